package java.lang;

import aotc.interpret.Types;
import aotc.jdk.Build;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Native;
import aotc.substitute.Since;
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
    public Throwable wrapInOwnClass() throws ReflectiveOperationException {
        Throwable self = (Throwable) (Object) this;
        return Build.isOpen() ? wrapByReflection(self) : new Throwable(self);
    }

    private static Throwable wrapByReflection(Throwable cause) throws ReflectiveOperationException {
        try {
            return cause.getClass().getConstructor(Throwable.class).newInstance(cause);
        } catch (NoSuchMethodException absent) {
            return cause.getClass().getConstructor().newInstance().initCause(cause);
        }
    }

    /** A trace depends on the class of its throwable too. */
    @Since(21)
    @Redirect(value = "java.lang.Throwable.backtrace", in = "getOurStackTrace")
    static Object holderOfBacktrace(Target_Throwable throwable) {
        return throwable.backtrace == null ? null : throwable;
    }

    @Native
    Throwable fillInStackTrace(int unused) {
        long[] frames = Frames.capture(Frames.DEPTH_LIMIT);
        backtrace = frames;
        if (Build.isOpen()) {
            Types.keepClasses((Throwable) (Object) this, frames);
        }
        return (Throwable) (Object) this;
    }
}
