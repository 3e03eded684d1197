package sun.security.jca;

import aotc.jdk.Build;
import aotc.jdk.Maker;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.security.Provider;

/** Makes the providers from outside java.base without the service loader, which has them all. */
@TargetClass(ProviderConfig.class)
final class Target_ProviderConfig {
    @Alias private String provName;
    @Alias private String argument;

    @Substitute
    private Provider doLoadProvider() {
        if (!isResolved(provName)) {
            return null;
        }
        String className =
                switch (provName) {
                    case "SunEC" -> "sun.security.ec.SunEC";
                    case "SunJGSS" -> "sun.security.jgss.SunProvider";
                    case "SunSASL" -> "com.sun.security.sasl.Provider";
                    case "XMLDSig" -> "org.jcp.xml.dsig.internal.dom.XMLDSigRI";
                    case "SunPCSC" -> "sun.security.smartcardio.SunPCSC";
                    case "JdkLDAP" -> "sun.security.provider.certpath.ldap.JdkLDAP";
                    case "JdkSASL" -> "com.sun.security.sasl.gsskerb.JdkSASL";
                    case "SunPKCS11" -> "sun.security.pkcs11.SunPKCS11";
                    default -> null;
                };
        Provider provider =
                className == null ? makeByClassName(provName) : make(className, provName);
        return argument.isEmpty() ? provider : provider.configure(argument);
    }

    private static boolean isResolved(String name) {
        return switch (name) {
            case "SunEC" -> Build.release() >= 22 || Build.hasModule("jdk.crypto.ec");
            case "SunJGSS" -> Build.hasModule("java.security.jgss");
            case "SunSASL" -> Build.hasModule("java.security.sasl");
            case "XMLDSig" -> Build.hasModule("java.xml.crypto");
            case "SunPCSC" -> Build.hasModule("java.smartcardio");
            case "JdkLDAP" -> Build.hasModule("java.naming");
            case "JdkSASL" -> Build.hasModule("jdk.security.jgss");
            case "SunPKCS11" -> Build.hasModule("jdk.crypto.cryptoki");
            default -> true;
        };
    }

    private static Provider make(String className, String name) {
        Maker maker = Build.isOpen() ? Maker.of(className, 0) : Maker.find(className, 0);
        return maker != null ? (Provider) maker.make() : new EmptyProvider(name);
    }

    private static Provider makeByClassName(String name) {
        try {
            Class<?> type = ClassLoader.getSystemClassLoader().loadClass(name);
            return (Provider) type.getConstructor().newInstance();
        } catch (ReflectiveOperationException failure) {
            throw Unsupported.error("the provider " + name + " by any name but its class's");
        }
    }
}
