package java.lang;

import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.util.Arrays;

/** Steps through the Java frames of a list of return addresses, innermost first. */
public final class Frames {
    /** The length of the longest stack trace, as on HotSpot. */
    static final int TRACE_LIMIT = 1024;

    /** Leaves room for the frames that a trace does not show. */
    static final int DEPTH_LIMIT = TRACE_LIMIT + 64;

    // The slots that runtime/interface.h describes a frame in.
    private static final int TYPE = 0;
    private static final int METHOD_NAME = 1;
    private static final int FILE_NAME = 2;
    private static final int LINE = 3;
    private static final int IS_INLINED = 4;

    private final long[] slots = new long[5];
    private final long[] addresses;
    private int position;

    /** How many of the frames at this position, inlined in each other, have been passed. */
    private int passed;

    Frames(long[] addresses) {
        this.addresses = addresses;
    }

    /** The innermost return addresses of this thread. */
    @Effects(Effect.HIDDEN)
    static long[] capture(int limit) {
        long[] addresses = new long[depth(limit)];
        int count = fill(addresses);
        return count == addresses.length ? addresses : Arrays.copyOf(addresses, count);
    }

    /** The frames of any thread, of which there are none unless it is alive. */
    @Effects(Effect.HIDDEN)
    static Frames of(Thread thread) {
        long[] addresses = new long[DEPTH_LIMIT];
        return new Frames(Arrays.copyOf(addresses, fillFrom(thread, addresses)));
    }

    /** That of the innermost frame which is not of the boot or the platform loader, or null. */
    @Effects(Effect.HIDDEN)
    public static ClassLoader nearestUserLoader() {
        for (Frames frames = new Frames(capture(DEPTH_LIMIT)); frames.next(); ) {
            ClassLoader loader = frames.type().getClassLoader0();
            if (loader != null && loader != ClassLoader.getPlatformClassLoader()) {
                return loader;
            }
        }
        return null;
    }

    static boolean isReflection(Class<?> type) {
        return type.getName().equals("java.lang.reflect.Method")
                || type.getPackageName().equals("jdk.internal.reflect");
    }

    /** Such classes do a JVM's part. Code that passes over the JDK's frames does not know them. */
    private static boolean isMachinery(Class<?> type) {
        return type.getClassLoader0() == null && type.getName().startsWith("aotc.");
    }

    /** Moves to the next frame, if there is one. */
    boolean next() {
        for (; position < addresses.length; position++, passed = 0) {
            while ((passed == 0 || slots[IS_INLINED] != 0) && describe(addresses[position], passed++, slots)) {
                if (!isMachinery(type())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The whole stack trace, or null if there is no frame. */
    StackTraceElement[] traceOrNull() {
        return next() ? remaining() : null;
    }

    /** The stack trace that starts at this frame. */
    StackTraceElement[] remaining() {
        StackTraceElement[] trace = new StackTraceElement[16];
        int count = 0;
        do {
            if (count == trace.length) {
                trace = Arrays.copyOf(trace, 2 * count);
            }
            trace[count++] = toElement();
        } while (count < TRACE_LIMIT && next());
        return Arrays.copyOf(trace, count);
    }

    StackTraceElement toElement() {
        Class<?> type = type();
        ClassLoader loader = type.getClassLoader0();
        String module = type.getModule().getName();
        ProgramModule own = ProgramModule.of(type.getModule());
        return new StackTraceElement(
                loader == null ? null : loader.name(),
                module,
                own != null ? own.version : module == null ? null : Target_VersionProps.version,
                type.getName(),
                methodName(),
                CStrings.readName(slots[FILE_NAME]),
                (int) slots[LINE]);
    }

    Class<?> type() {
        return Classes.ofTypeId((int) slots[TYPE]);
    }

    private String methodName() {
        return CStrings.readName(slots[METHOD_NAME]);
    }

    /** Whether the frame is of a method with this name that the object has. */
    boolean isIn(Object object, String methodName) {
        return type().isInstance(object) && methodName().equals(methodName);
    }

    @CFunction("aotc_stack_depth")
    private static native int depth(int limit);

    @CFunction("aotc_stack_capture")
    private static native int fill(long[] addresses);

    @CFunction("aotc_stack_capture_of")
    private static native int fillFrom(Thread thread, long[] addresses);

    @CFunction("aotc_stack_describe")
    private static native boolean describe(long address, int index, long[] slots);
}
