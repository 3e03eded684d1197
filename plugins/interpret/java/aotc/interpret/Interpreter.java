package aotc.interpret;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;

/** The runtime's types and methods: see runtime/interpreter/interface.h. */
final class Interpreter {
    static final int IS_STATIC = 1;
    static final int IS_SYNCHRONIZED = 2;
    static final int IS_HIDDEN = 4;
    static final int IS_TRUSTED = 8;

    private Interpreter() {}

    @CFunction("aotc_late_start")
    static native void start(int objectsOffset, int booleanArray);

    @CFunction("aotc_late_add_map")
    static native int addMap(int[] offsets);

    @CFunction("aotc_late_add_class")
    static native int addClass(Class<?> mirror, int[] supertypes, int size, int map, boolean isTwin);

    @CFunction("aotc_late_add_array")
    static native int addArray(Class<?> mirror, int[] supertypes, int component, int elementSize);

    @CFunction("aotc_late_has_instances")
    @Effects(Effect.LEAF)
    static native boolean hasInstances(int type);

    @CFunction("aotc_late_attach")
    static native void attach(long file, int type, int memberCount);

    @CFunction("aotc_late_name_fields")
    static native void nameFields(int type, int[] offsets);

    @CFunction("aotc_late_add_method")
    static native long addMethod(
            int type, int number, long name, byte[] shape, int flags, long entry, int routine, long code);

    @CFunction("aotc_late_verify")
    static native void verify(long method);

    @CFunction("aotc_late_invoke")
    static native long invoke(long method, boolean dispatches, Object receiver, Object[] arguments, int first);

    @CFunction("aotc_late_invoke_for_object")
    static native Object invokeForObject(long method, boolean dispatches, Object receiver, Object[] arguments, int first);

    @CFunction("aotc_late_resume")
    static native void resume(long activation);

    @CFunction("aotc_late_type_of_frame")
    @Effects(Effect.LEAF)
    static native int typeOfFrame(long identity);

    @CFunction("aotc_late_allocate")
    static native Object allocate(int type);
}
