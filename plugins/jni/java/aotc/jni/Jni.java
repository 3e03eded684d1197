package aotc.jni;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** The runtime's side of JNI: see runtime/jni/interface.h. */
final class Jni {
    private Jni() {}

    @CFunction("aotc_jni_start")
    static native long start(int version);

    @CFunction("aotc_jni_supports")
    static native boolean supports(int version);

    @CFunction("aotc_jni_begin")
    @Effects(Effect.LEAF)
    static native long begin();

    @CFunction("aotc_jni_end")
    static native Object end(long handle);

    @CFunction("aotc_jni_new_local")
    @Effects(Effect.LEAF)
    static native long newLocal(Object object);

    @CFunction("aotc_jni_object_of")
    @Effects(Effect.LEAF)
    static native Object objectOf(long handle);

    @CFunction("aotc_jni_new_member")
    static native long newMember(
            Object member, char kind, byte[] kinds, long offset, boolean isStatic, boolean isVolatile);

    @CFunction("aotc_jni_open")
    static native long open(byte[] path);

    @CFunction("aotc_jni_failure")
    static native long failure();

    @CFunction("aotc_jni_find")
    static native long find(long library, byte[] symbol);

    /** The plugin binds it. */
    static native int callOnLoad(long function, long machine, long reserved);
}
