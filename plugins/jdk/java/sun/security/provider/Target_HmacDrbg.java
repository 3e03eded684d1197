package sun.security.provider;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import com.sun.crypto.provider.Engines;
import javax.crypto.Facades;
import javax.crypto.Mac;

/** Does not look its MAC up, or each SecureRandom would bring all MACs into an image. */
@TargetClass(HmacDrbg.class)
final class Target_HmacDrbg {
    @Alias private Mac mac;
    @Alias private String macAlg;

    @Substitute
    protected void initEngine() {
        String digest = ((HmacDrbg) (Object) this).algorithm;
        macAlg = "Hmac" + digest.replace("-", "");
        mac = Facades.mac(Engines.hmacOfSha2(digest), macAlg);
    }
}
