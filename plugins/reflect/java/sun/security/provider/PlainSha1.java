package sun.security.provider;

import java.security.MessageDigest;

/** The JDK's SHA-1, without the security providers that lead to it. */
public final class PlainSha1 extends MessageDigest {
    private final SHA engine = new SHA();

    public PlainSha1() {
        super("SHA");
    }

    @Override
    protected void engineUpdate(byte input) {
        engine.engineUpdate(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        engine.engineUpdate(input, offset, length);
    }

    @Override
    protected byte[] engineDigest() {
        return engine.engineDigest();
    }

    @Override
    protected void engineReset() {
        engine.engineReset();
    }
}
