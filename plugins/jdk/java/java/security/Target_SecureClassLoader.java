package java.security;

import aotc.jdk.Build;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(SecureClassLoader.class)
final class Target_SecureClassLoader {
    /** The built-in loaders are made at build time. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Original("getProtectionDomain")
    private native ProtectionDomain makeDomain(CodeSource source);

    /** It is needed only to define a class. */
    @Substitute
    ProtectionDomain getProtectionDomain(CodeSource source) {
        return Build.isOpen() ? makeDomain(source) : null;
    }
}
