package java.lang;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/**
 * What JDK 21 does so that virtual threads do not hold up their carriers: its streams have locks in
 * place of monitors, and a carrier that blocks is replaced. An image without virtual threads needs
 * neither: see plugins/jdk/optional/parts.c.
 */
abstract class PinningRemedies {
    private static PinningRemedies included;

    @Effects(Effect.NEVER_INLINE)
    static void need() {}

    /** Null unless the image can have virtual threads. */
    static PinningRemedies get() {
        return Build.isRunning() ? null : included;
    }

    abstract Target_InternalLock newLock();

    abstract long beginBlocking();

    abstract void endBlocking(long token);

    private static final class Included extends PinningRemedies {
        @Override
        Target_InternalLock newLock() {
            return new Target_InternalLock();
        }

        @Override
        long beginBlocking() {
            return Target_Blocker.plainBegin();
        }

        @Override
        void endBlocking(long token) {
            Target_Blocker.plainEnd(token);
        }
    }
}
