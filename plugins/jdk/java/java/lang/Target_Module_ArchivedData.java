package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** There is no class-data archive. */
@TargetClass(className = "java.lang.Module$ArchivedData")
@Substitute
final class Target_Module_ArchivedData {
    @Substitute
    static Target_Module_ArchivedData get() {
        return null;
    }

    @Substitute
    static void archive() {}
}
