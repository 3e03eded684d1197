package java.security;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(SecureClassLoader.class)
final class Target_SecureClassLoader {
    /** The built-in loaders are made at build time. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    /** It is needed only to define a class, which then fails. */
    @Substitute
    ProtectionDomain getProtectionDomain(CodeSource source) {
        return null;
    }
}
