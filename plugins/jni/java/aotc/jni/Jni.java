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

    /** The plugin binds it. */
    static native int callOnLoad(long function, long machine, long reserved);
}
