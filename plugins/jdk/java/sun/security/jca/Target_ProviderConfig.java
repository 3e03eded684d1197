package sun.security.jca;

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
        String className =
                switch (provName) {
                    case "SunEC" -> "sun.security.ec.SunEC";
                    case "SunJGSS" -> "sun.security.jgss.SunProvider";
                    case "SunSASL" -> "com.sun.security.sasl.Provider";
                    case "XMLDSig" -> "org.jcp.xml.dsig.internal.dom.XMLDSigRI";
                    case "SunPCSC", "JdkLDAP", "JdkSASL", "SunPKCS11" -> "";
                    default -> throw Unsupported.error("the provider " + provName + " by name");
                };
        Maker maker = Maker.find(className, 0);
        Provider provider = maker != null ? (Provider) maker.make() : new EmptyProvider(provName);
        return argument.isEmpty() ? provider : provider.configure(argument);
    }
}
