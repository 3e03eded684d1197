package java.lang.invoke;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/** Every VarHandle is a {@link DirectHandle}, and the plugin rewrites each access. */
@TargetClass(VarHandle.class)
final class Target_VarHandle {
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
