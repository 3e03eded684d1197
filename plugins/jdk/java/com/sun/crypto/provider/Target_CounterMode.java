package com.sun.crypto.provider;

import aotc.jdk.Accelerators;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(CounterMode.class)
final class Target_CounterMode {
    @Alias SymmetricCipher embeddedCipher;
    @Alias byte[] counter;
    @Alias private int used;

    /** The original finishes the block that is begun, and begins the last. */
    @Substitute
    @Effects(Effect.HIDDEN)
    private int implCrypt(byte[] input, int from, int count, byte[] output, int to) {
        int done = 0;
        if (Accelerators.hasCiphers() && (Object) embeddedCipher instanceof Target_AESCrypt aes) {
            done = Math.min(count, Accelerators.BLOCK_SIZE - used);
            plainCrypt(input, from, done, output, to);
            int blocks = (count - done) / Accelerators.BLOCK_SIZE;
            Accelerators.count(aes.K, counter, input, from + done, output, to + done, blocks);
            done += blocks * Accelerators.BLOCK_SIZE;
        }
        return done + plainCrypt(input, from + done, count - done, output, to + done);
    }

    @Original("implCrypt")
    private native int plainCrypt(byte[] input, int from, int count, byte[] output, int to);
}
