package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(StringUTF16.class)
final class Target_StringUTF16 {
    @Substitute
    static boolean isBigEndian() {
        return false;
    }
}
