package java.lang;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(StackTraceElement.class)
final class Target_StackTraceElement {
    @Alias static byte BUILTIN_CLASS_LOADER;
    @Alias static byte JDK_NON_UPGRADEABLE_MODULE;

    @Alias byte format;

    @Substitute
    static StackTraceElement[] of(Throwable throwable, int unusedDepth) {
        long[] addresses = (long[]) ((Target_Throwable) (Object) throwable).backtrace;
        if (addresses == null) {
            return new StackTraceElement[0];
        }
        Frames frames = new Frames(addresses);
        boolean hasFrame = frames.next();
        // A trace starts where the throwable was made, not inside it.
        while (hasFrame && frames.isIn(throwable, "fillInStackTrace")) {
            hasFrame = frames.next();
        }
        while (hasFrame && frames.isIn(throwable, "<init>")) {
            hasFrame = frames.next();
        }
        return hasFrame ? frames.remaining() : new StackTraceElement[0];
    }

    static StackTraceElement describe(Frames frame) {
        Class<?> type = frame.type();
        ClassLoader loader = type.getClassLoader0();
        String module = type.getModule().getName();
        StackTraceElement element =
                new StackTraceElement(
                        loader == null ? null : loader.name(),
                        module,
                        module == null ? null : Target_VersionProps.version,
                        type.getName(),
                        frame.methodName(),
                        frame.fileName(),
                        frame.line());
        ((Target_StackTraceElement) (Object) element).format =
                (byte) (BUILTIN_CLASS_LOADER | JDK_NON_UPGRADEABLE_MODULE);
        return element;
    }
}
