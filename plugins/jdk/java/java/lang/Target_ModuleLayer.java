package java.lang;

import aotc.jdk.Unsupported;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(ModuleLayer.class)
@Substitute
final class Target_ModuleLayer {
    @Substitute
    static ModuleLayer boot() {
        throw Unsupported.error("module layers");
    }
}
