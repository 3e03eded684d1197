package com.sun.crypto.provider;

import aotc.jdk.Accelerators;
import aotc.jdk.ByteRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(AESCrypt.class)
final class Target_AESCrypt {
    @Alias int[] K;

    @Substitute
    @Effects(Effect.HIDDEN)
    private void implEncryptBlock(byte[] input, int from, byte[] output, int to) {
        if (canAccelerate(K, input, from, output, to)) {
            Accelerators.encrypt(K, input, from, output, to);
        } else {
            plainEncrypt(input, from, output, to);
        }
    }

    @Original("implEncryptBlock")
    private native void plainEncrypt(byte[] input, int from, byte[] output, int to);

    @Substitute
    @Effects(Effect.HIDDEN)
    private void implDecryptBlock(byte[] input, int from, byte[] output, int to) {
        if (canAccelerate(K, input, from, output, to)) {
            Accelerators.decrypt(K, input, from, output, to);
        } else {
            plainDecrypt(input, from, output, to);
        }
    }

    @Original("implDecryptBlock")
    private native void plainDecrypt(byte[] input, int from, byte[] output, int to);

    private static boolean canAccelerate(
            int[] keys, byte[] input, int from, byte[] output, int to) {
        return Accelerators.hasCiphers()
                && keys != null
                && ByteRuns.canScan(input, from, Accelerators.BLOCK_SIZE)
                && ByteRuns.canScan(output, to, Accelerators.BLOCK_SIZE);
    }
}
