package java.lang;

import aotc.jdk.Build;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(StackTraceElement.class)
final class Target_StackTraceElement {
    @Alias static byte BUILTIN_CLASS_LOADER;
    @Alias static byte JDK_NON_UPGRADEABLE_MODULE;

    @Alias byte format;

    @Before(21)
    @Substitute
    static StackTraceElement[] of(Throwable throwable, int unusedDepth) {
        return traceOf(throwable);
    }

    /** Of a thread. The elements are complete, and have no class to ask. */
    @Since(21)
    @Substitute
    static StackTraceElement[] of(StackTraceElement[] trace) {
        for (StackTraceElement element : trace) {
            shorten(element);
        }
        return trace;
    }

    @Since(21)
    @Substitute
    static StackTraceElement[] of(Object throwable, int unusedDepth) {
        return traceOf((Throwable) throwable);
    }

    private static StackTraceElement[] traceOf(Throwable throwable) {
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
        StackTraceElement[] trace = hasFrame ? frames.remaining() : new StackTraceElement[0];
        for (StackTraceElement element : trace) {
            shorten(element);
        }
        return trace;
    }

    /** A throwable's frames, and a walker's, are printed without a built-in loader, or the JDK's version. */
    static void shorten(StackTraceElement element) {
        String loader = element.getClassLoaderName();
        boolean isOwn = Build.isOpen() && !"app".equals(loader) && !"platform".equals(loader);
        boolean hasVersion = Build.hasModules() && ProgramModule.named(element.getModuleName()) != null;
        ((Target_StackTraceElement) (Object) element).format =
                (byte) ((isOwn ? 0 : BUILTIN_CLASS_LOADER) | (hasVersion ? 0 : JDK_NON_UPGRADEABLE_MODULE));
    }
}
