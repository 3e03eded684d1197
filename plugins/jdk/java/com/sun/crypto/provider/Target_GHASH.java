package com.sun.crypto.provider;

import aotc.jdk.Accelerators;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Original;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(GHASH.class)
final class Target_GHASH {
    @Substitute
    @Effects(Effect.HIDDEN)
    private static void processBlocks(
            byte[] bytes, int start, int blocks, long[] state, long[] key) {
        if (Accelerators.hasCiphers()) {
            Accelerators.ghash(state, key, bytes, start, blocks);
        } else {
            plainProcess(bytes, start, blocks, state, key);
        }
    }

    @Original("processBlocks")
    private static native void plainProcess(
            byte[] bytes, int start, int blocks, long[] state, long[] key);
}
