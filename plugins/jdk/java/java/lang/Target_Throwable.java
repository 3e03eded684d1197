package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(Throwable.class)
final class Target_Throwable {
    /** The return addresses, as a long[]. */
    @Alias Object backtrace;

    @Alias String detailMessage;

    @Substitute
    Throwable fillInStackTrace(int unused) {
        backtrace = Frames.capture(Frames.DEPTH_LIMIT);
        return (Throwable) (Object) this;
    }
}
