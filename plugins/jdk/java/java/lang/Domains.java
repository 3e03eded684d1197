package java.lang;

import aotc.jdk.ClassPath;
import java.net.ImageUrls;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import jdk.internal.loader.ClassLoaders;

/** The protection domains of the entries of the class path. */
public final class Domains {
    private static final ProtectionDomain[] MADE = new ProtectionDomain[ClassPath.entryNames().length];

    private Domains() {}

    public static synchronized ProtectionDomain of(int entry) {
        if (MADE[entry] == null) {
            CodeSource source = new CodeSource(ImageUrls.ofEntry(entry), (Certificate[]) null);
            MADE[entry] = new ProtectionDomain(source, null, ClassLoaders.appClassLoader(), null);
        }
        return MADE[entry];
    }
}
