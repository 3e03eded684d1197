import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;

/** Prints the nanoseconds of each use of java.lang.foreign, once that is warm. */
public class Foreign {
    static final int COUNT = 1 << 22, ELEMENTS = 1 << 10;
    static final Linker LINKER = Linker.nativeLinker();
    static final SymbolLookup LIBRARY = SymbolLookup.libraryLookup("libcrossings.so", Arena.global());
    static final MemoryLayout PAIR = MemoryLayout.structLayout(JAVA_INT, JAVA_INT.withName("second"));
    static final VarHandle SECOND = PAIR.arrayElementVarHandle(MemoryLayout.PathElement.groupElement("second"));
    static final FunctionDescriptor STEP = FunctionDescriptor.of(JAVA_INT, JAVA_INT);
    static final MethodHandle EMPTY = function("empty", FunctionDescriptor.ofVoid());
    static final MethodHandle LENGTH = function("strlen", FunctionDescriptor.of(JAVA_LONG, ADDRESS));
    static final MethodHandle SWAP = function("swap", FunctionDescriptor.of(PAIR, PAIR));
    static final MethodHandle REPEAT = function("repeat", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT));

    static long sink;

    interface Round {
        void run() throws Throwable;
    }

    static MethodHandle function(String name, FunctionDescriptor type) {
        return LINKER.downcallHandle(LIBRARY.or(LINKER.defaultLookup()).findOrThrow(name), type);
    }

    static int next(int value) {
        return value + 1;
    }

    static void callEmpty() throws Throwable {
        for (int i = 0; i < COUNT; i++) {
            EMPTY.invokeExact();
        }
    }

    static void measure(MemorySegment text) throws Throwable {
        for (int i = 0; i < COUNT; i++) {
            sink += (long) LENGTH.invokeExact(text);
        }
    }

    static void swap(MemorySegment pair) throws Throwable {
        SegmentAllocator same = SegmentAllocator.prefixAllocator(pair);
        for (int i = 0; i < COUNT; i++) {
            pair = (MemorySegment) SWAP.invokeExact(same, pair);
        }
    }

    static int sum(MemorySegment numbers) {
        int sum = 0;
        for (int i = 0; i < ELEMENTS; i++) {
            sum += numbers.getAtIndex(JAVA_INT, i);
        }
        return sum;
    }

    static int fill(MemorySegment pairs) {
        for (int i = 0; i < ELEMENTS; i++) {
            SECOND.set(pairs, 0L, (long) i, i);
        }
        return 0;
    }

    static Round repeated(Round part) {
        return () -> {
            for (int i = 0; i < COUNT / ELEMENTS; i++) {
                part.run();
            }
        };
    }

    static double bestOf(Round round) throws Throwable {
        long best = Long.MAX_VALUE;
        for (int i = 0; i < 8; i++) {
            long start = System.nanoTime();
            round.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return (double) best / COUNT;
    }

    public static void main(String[] arguments) throws Throwable {
        Arena arena = Arena.ofConfined();
        MemorySegment text = arena.allocateFrom("text"), own = arena.allocate(PAIR, ELEMENTS);
        MemorySegment shared = Arena.ofShared().allocate(PAIR, ELEMENTS);
        MethodHandle next = MethodHandles.lookup().findStatic(Foreign.class, "next", STEP.toMethodType());
        MemorySegment stub = LINKER.upcallStub(next, STEP, arena);
        for (Round round : List.<Round>of(
                Foreign::callEmpty, () -> measure(text), () -> swap(own), () -> sink += (int) REPEAT.invokeExact(stub, COUNT),
                repeated(() -> sink += sum(own)), repeated(() -> sink += sum(shared)), repeated(() -> fill(own)))) {
            System.out.print(bestOf(round) + " ");
        }
        System.out.println();
    }
}
