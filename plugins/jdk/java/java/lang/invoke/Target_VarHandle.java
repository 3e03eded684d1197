package java.lang.invoke;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

/**
 * The plugin rewrites each access. A VarHandle is a {@link DirectHandle}, or from JDK 21 on a {@link
 * SegmentHandle} or one of the JDK's adapters, which override the two methods that cast.
 */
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
    String text() {
        return describe();
    }

    @Inject
    String describe() {
        VarHandle handle = (VarHandle) (Object) this;
        return "VarHandle[varType=" + handle.varType().getName() + ", coord=" + handle.coordinateTypes() + "]";
    }

    @Substitute
    private MethodHandle getMethodHandleUncached(int mode) {
        return ((DirectHandle) (Object) this).handleFor(VarHandle.AccessMode.values()[mode]);
    }
}
