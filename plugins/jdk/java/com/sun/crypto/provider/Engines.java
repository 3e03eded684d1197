package com.sun.crypto.provider;

import java.security.AlgorithmParameters;
import java.security.NoSuchAlgorithmException;
import javax.crypto.CipherSpi;
import javax.crypto.MacSpi;

/** Gives other packages those of SunJCE's algorithms that random generators are built on. */
public final class Engines {
    private static final int ANY_KEY_SIZE = -1;

    private Engines() {}

    /** For single blocks, which need no parameters. Those would bring elliptic curves with them. */
    public static CipherSpi aes() {
        return new AESCipher(ANY_KEY_SIZE) {
            @Override
            protected AlgorithmParameters engineGetParameters() {
                return null;
            }
        };
    }

    public static MacSpi hmacOfSha2(String digest) {
        int blockSize = digest.equals("SHA-224") || digest.equals("SHA-256") ? 64 : 128;
        try {
            return new HmacCore(digest, blockSize) {};
        } catch (NoSuchAlgorithmException e) {
            throw new InternalError(e);
        }
    }
}
