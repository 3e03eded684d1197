package aotc.jni;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;

/** The runtime's side of JNI: see runtime/jni/interface.h. */
final class Jni {
    private Jni() {}

    @CFunction("aotc_jni_start")
    static native long start(int version);

    @CFunction("aotc_jni_supports")
    static native boolean supports(int version);

    private static boolean isBusy(long environment) {
        return Memory.getByte(null, environment + Long.BYTES) != 0;
    }

    /** Comes before a call of native code, and gives the JNIEnv. */
    @Effects(Effect.ALWAYS_INLINE)
    static long begin() {
        long environment = ((Target_Thread) (Object) Threads.currentCarrier()).jniEnvironment;
        return environment != 0 && !isBusy(environment) ? environment : beginBusily();
    }

    @Effects(Effect.NEVER_INLINE)
    private static long beginBusily() {
        long environment = beginCall();
        ((Target_Thread) (Object) Threads.currentCarrier()).jniEnvironment = environment;
        return environment;
    }

    /** Comes after it, where the result is no reference. */
    @Effects({Effect.ALWAYS_INLINE, Effect.HIDDEN})
    static void finish(long environment) {
        if (isBusy(environment)) {
            end(0);
        }
    }

    @CFunction("aotc_jni_begin")
    @Effects(Effect.LEAF)
    private static native long beginCall();

    @CFunction("aotc_jni_end")
    static native Object end(long handle);

    @CFunction("aotc_jni_pass")
    @Effects(Effect.LEAF)
    static native long pass(Object object);

    @CFunction("aotc_jni_object_of")
    @Effects(Effect.LEAF)
    static native Object objectOf(long handle);

    @CFunction("aotc_jni_new_member")
    static native long newMember(
            Object member, char kind, byte[] kinds, Object base, long offset, boolean isStatic, boolean isVolatile);

    // The plugin binds these.

    static native void callPrelude(long function, long environment, long owner);

    static native int callOnLoad(long function, long machine, long reserved);
}
