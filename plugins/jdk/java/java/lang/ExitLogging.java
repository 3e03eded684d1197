package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;

/**
 * Runtime.exit tells a logger, from JDK 21 on. Only a program that logs can have one that listens:
 * see plugins/jdk/optional/parts.c.
 */
abstract class ExitLogging {
    private static ExitLogging included;

    @Effects(Effect.NEVER_INLINE)
    private static void need() {}

    static void logIfIncluded(int status) {
        if (included != null) {
            included.log(status);
        }
    }

    abstract void log(int status);

    private static final class Included extends ExitLogging {
        @Override
        void log(int status) {
            Target_Shutdown.plainLog(status);
        }
    }
}
