package java.lang.invoke;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** Every VarHandle is a {@link DirectHandle}, and the plugin rewrites each access. */
@TargetClass(VarHandle.class)
class Target_VarHandle {
    /** VarHandle is sealed, so {@link DirectHandle} extends it by way of this class. */
    @Alias
    Target_VarHandle(VarForm form, boolean isExact) {}

    @Alias
    native boolean hasInvokeExactBehavior();

    @Alias
    native MethodType accessModeType(VarHandle.AccessMode mode);

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    boolean isAccessModeSupported(VarHandle.AccessMode mode) {
        return ((DirectHandle) (Object) this).supports(mode);
    }

    /** The same text, without String.format and MethodType. */
    @Substitute
    @TargetElement(name = "toString")
    String describe() {
        return ((DirectHandle) (Object) this).describe();
    }

    @Substitute
    private MethodHandle getMethodHandleUncached(int mode) {
        return ((DirectHandle) (Object) this).handleFor(VarHandle.AccessMode.values()[mode]);
    }
}
