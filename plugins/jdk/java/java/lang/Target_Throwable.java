package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(Throwable.class)
public final class Target_Throwable {
    /** The return addresses, as a long[]. */
    @Alias Object backtrace;

    @Alias String detailMessage;

    private Target_Throwable() {}

    /** A new throwable of the same class with this as its cause, if a public constructor allows. */
    @Inject
    @TargetElement(name = "aotc$wrapInOwnClass")
    public Throwable wrapInOwnClass() {
        Throwable self = (Throwable) (Object) this;
        return new Throwable(self);
    }

    @Native
    Throwable fillInStackTrace(int unused) {
        backtrace = Frames.capture(Frames.DEPTH_LIMIT);
        return (Throwable) (Object) this;
    }
}
