package javax.crypto;

import java.security.GeneralSecurityException;

/** Puts an engine behind its public class, without asking the providers. */
public final class Facades {
    private Facades() {}

    /** It neither chains nor pads its blocks. */
    public static Cipher blockCipher(CipherSpi engine, String algorithm) {
        try {
            engine.engineSetMode("ECB");
            engine.engineSetPadding("NoPadding");
        } catch (GeneralSecurityException e) {
            throw new InternalError(e);
        }
        return new Cipher(engine, algorithm + "/ECB/NoPadding");
    }

    public static Mac mac(MacSpi engine, String algorithm) {
        return new Mac(engine, null, algorithm);
    }
}
