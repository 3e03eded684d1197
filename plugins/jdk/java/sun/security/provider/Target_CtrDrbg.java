package sun.security.provider;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import com.sun.crypto.provider.Engines;
import javax.crypto.Cipher;
import javax.crypto.Facades;

/** Does not look its cipher up, or each SecureRandom would bring all ciphers into an image. */
@TargetClass(CtrDrbg.class)
final class Target_CtrDrbg {
    @Alias private Cipher cipher;

    @Substitute
    protected void initEngine() {
        cipher = Facades.blockCipher(Engines.aes(), "AES");
    }
}
