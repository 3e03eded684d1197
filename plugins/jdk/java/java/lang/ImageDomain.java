package java.lang;

import aotc.jdk.Launch;
import aotc.jdk.Platform;
import java.io.File;
import java.net.MalformedURLException;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import jdk.internal.loader.ClassLoaders;

/** The protection domain of the application's classes, whose code source is the image. */
final class ImageDomain {
    static final ProtectionDomain DOMAIN =
            new ProtectionDomain(source(), null, ClassLoaders.appClassLoader(), null);

    private ImageDomain() {}

    private static CodeSource source() {
        try {
            File image = new File(Launch.decode(Platform.executable()));
            return new CodeSource(image.toURI().toURL(), (Certificate[]) null);
        } catch (MalformedURLException e) {
            throw new InternalError(e);
        }
    }
}
