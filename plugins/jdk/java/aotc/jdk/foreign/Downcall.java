package aotc.jdk.foreign;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import java.lang.invoke.Code;
import java.lang.invoke.Handles;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.ref.Reference;
import java.nio.Target_MemorySegment;

/**
 * Calls a C function of any signature. Its handle takes the function, then an allocator if the result
 * is a group, then a segment for errno if that is asked for, and then the function's arguments.
 */
@Effects(Effect.HIDDEN)
final class Downcall implements Code {
    final Signature signature;
    private final boolean capturesErrno, takesArrays, isVariadic;

    private Downcall(Target_AbstractLinker.Descriptor function, Target_AbstractLinker.Options options) {
        isVariadic = options.isVariadicFunction();
        signature = new Signature(function, isVariadic ? options.firstVariadicArgIndex() : Integer.MAX_VALUE);
        capturesErrno = options.hasCapturedCallState();
        takesArrays = Build.release() >= 25 && options.allowsHeapAccess();
    }

    static MethodHandle handle(
            MethodType type, Target_AbstractLinker.Descriptor function, Target_AbstractLinker.Options options) {
        Downcall call = new Downcall(function, options);
        if (call.capturesErrno) {
            type = type.insertParameterTypes(0, Target_MemorySegment.class);
        }
        if (call.signature.returnsGroup()) {
            type = type.insertParameterTypes(0, Foreign.SegmentAllocator.class);
        }
        prepare();
        return Handles.of(type.insertParameterTypes(0, Target_MemorySegment.class), call);
    }

    /** Whether the Java types of its arguments and result say all about the call. */
    boolean isPlain() {
        return !capturesErrno && !isVariadic && !signature.returnsGroup() && !signature.takesGroup();
    }

    @Override
    public Object run(Object[] values) {
        Target_SharedUtils.checkSymbol((Target_MemorySegment) values[0]);
        return call((Target_Segment) values[0], values);
    }

    /** The values that come before the allocator, if any, are not looked at. */
    Object call(Target_Segment function, Object[] values) {
        int first = values.length - signature.arguments.length;
        Target_Segment errno = null, result = null;
        if (capturesErrno) {
            errno = (Target_Segment) (Object) Target_SharedUtils.checkCaptureSegment((Target_MemorySegment) values[first - 1]);
        }
        if (signature.returnsGroup()) {
            Foreign.SegmentAllocator allocator = (Foreign.SegmentAllocator) values[first - (capturesErrno ? 2 : 1)];
            Target_Layout layout = signature.result.layout;
            result = (Target_Segment) (Object) allocator.allocate(layout.byteSize, layout.byteAlignment);
        }
        long[] words = new long[signature.frameWords];
        long frame = Frame.addressOf(words) + Memory.arrayBase();
        long resultCopy = frame + (long) (Frame.STACK + signature.stackWords) * Long.BYTES;
        long free = signature.result == null ? resultCopy : signature.result.reserve(frame, resultCopy);
        words[Frame.STACK_COUNT] = signature.stackWords;
        for (int i = 0; i < signature.arguments.length; i++) {
            Place place = signature.arguments[i];
            free = place.reserve(frame, free);
            if (place.kind != 'L') {
                place.put(frame, values[first + i]);
            }
        }
        function.scope.acquire0();
        try {
            callHolding(Segments.addressOf(function), words, values, 0, errno);
        } finally {
            function.scope.release0();
        }
        if (signature.result == null) {
            return null;
        }
        signature.result.reserve(frame, resultCopy);
        Object value = signature.result.take(frame, result);
        Reference.reachabilityFence(words);
        return value;
    }

    /**
     * Passes the addresses, from an index on. Each has an activation of this method, which keeps its
     * session open and its array, if it has one, in place.
     */
    private void callHolding(long function, long[] words, Object[] values, int index, Target_Segment errno) {
        Place[] places = signature.arguments;
        while (index < places.length && places[index].kind != 'L') {
            index++;
        }
        if (index == places.length && errno == null) {
            enter(function, words);
            return;
        }
        Target_Segment segment =
                index < places.length ? (Target_Segment) values[values.length - places.length + index] : errno;
        Object array = takesArrays ? Segments.baseOf(segment) : null;
        long address = array == null ? Segments.addressOf(segment) : Frame.addressOf(array) + Segments.startOf(segment);
        segment.scope.acquire0();
        try {
            if (index < places.length) {
                places[index].putWord(Frame.addressOf(words) + Memory.arrayBase(), address);
                callHolding(function, words, values, index + 1, errno);
            } else {
                Memory.putInt(null, address, enter(function, words));
            }
        } finally {
            segment.scope.release0();
            Reference.reachabilityFence(array);
            Reference.reachabilityFence(segment);
        }
    }

    @CFunction("aotc_foreign_expect_downcalls")
    private static native void prepare();

    /** Returns errno. */
    @CFunction("aotc_foreign_downcall")
    private static native int enter(long function, long[] frame);
}
