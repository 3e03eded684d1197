// Since: 25
// Also with: -O0
// Also under: -Xgc:stress
import static java.lang.foreign.MemoryLayout.PathElement.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;

/** Segments, their VarHandles and arenas; and calls of the C library. */
@SuppressWarnings("restricted")
public class ForeignMemory {
    static final StructLayout POINT = MemoryLayout.structLayout(JAVA_INT.withName("x"), JAVA_FLOAT.withName("y"),
            ADDRESS.withTargetLayout(JAVA_LONG).withName("next"));
    static final VarHandle X = POINT.varHandle(groupElement("x"));
    static final VarHandle EACH_Y = POINT.arrayElementVarHandle(groupElement("y"));
    static final VarHandle NEXT = POINT.varHandle(groupElement("next"));
    static final VarHandle BEYOND = POINT.varHandle(groupElement("next"), dereferenceElement());
    static final VarHandle ROW = MemoryLayout.sequenceLayout(4, JAVA_SHORT).varHandle(sequenceElement(3, -2));
    static final VarHandle GRID = MemoryLayout.sequenceLayout(2, MemoryLayout.sequenceLayout(3, JAVA_INT))
            .varHandle(sequenceElement(), sequenceElement());

    interface Step {
        Object run() throws Throwable;
    }

    static void show(Step step) {
        Object result;
        try {
            result = step.run();
        } catch (Throwable failure) {
            result = failure instanceof NullPointerException ? "null pointer" : failure;
        }
        System.out.println(String.valueOf(result).replaceAll("0x[0-9a-f]+|@[0-9a-f]+", "#"));
    }

    static String bytes(MemorySegment segment) {
        return Arrays.toString(segment.toArray(JAVA_BYTE));
    }

    static void values(MemorySegment segment, ByteOrder order) {
        segment.set(JAVA_BOOLEAN, 0, true);
        segment.set(JAVA_BYTE, 1, (byte) -2);
        segment.setAtIndex(JAVA_CHAR.withOrder(order), 1, '\ufe01');
        segment.set(JAVA_SHORT.withOrder(order), 4, (short) -300);
        segment.set(JAVA_INT_UNALIGNED.withOrder(order), 7, 0x81020304);
        segment.setAtIndex(JAVA_FLOAT.withOrder(order), 3, -1.5f);
        segment.set(JAVA_LONG.withOrder(order), 16, 0x8102030405060708L);
        segment.set(JAVA_DOUBLE.withOrder(order), 24, Math.PI);
        show(() -> bytes(segment));
        show(() -> List.of(segment.get(JAVA_BOOLEAN, 1), segment.getAtIndex(JAVA_BYTE, 1),
                +segment.get(JAVA_CHAR.withOrder(order), 2), segment.get(JAVA_SHORT.withOrder(order), 4),
                segment.get(JAVA_INT_UNALIGNED.withOrder(order), 7), segment.get(JAVA_FLOAT.withOrder(order), 12),
                segment.getAtIndex(JAVA_LONG.withOrder(order), 2), segment.get(JAVA_DOUBLE.withOrder(order), 24),
                segment.get(ADDRESS.withOrder(order), 16).address()));
        for (long offset : new long[] {-4, 2, 28, 32, Long.MAX_VALUE - 3, Long.MIN_VALUE}) {
            show(() -> segment.get(JAVA_INT, offset));
        }
        show(() -> segment.getAtIndex(JAVA_INT.withByteAlignment(8), 0));
        show(() -> segment.asReadOnly().fill((byte) 0));
        show(() -> X.getAndSet(segment.asReadOnly(), 0L, 1));
    }

    /** Each mode, through the handle for it, for each kind of layout. */
    static void modes(Arena arena) {
        for (ValueLayout layout : List.of(JAVA_BOOLEAN, JAVA_CHAR, JAVA_INT, JAVA_INT_UNALIGNED, JAVA_DOUBLE,
                JAVA_LONG.withOrder(ByteOrder.BIG_ENDIAN), ADDRESS)) {
            VarHandle handle = layout.varHandle();
            MemorySegment segment = arena.allocate(8, 8).fill((byte) 1);
            Object other = handle.get(arena.allocate(8, 8).fill((byte) 6), 0L);
            StringBuilder line = new StringBuilder(handle + ":");
            for (VarHandle.AccessMode mode : VarHandle.AccessMode.values()) {
                List<Object> arguments = new ArrayList<>(List.of(segment, 0L, handle.get(segment, 0L), other));
                arguments.subList(2, 6 - handle.accessModeType(mode).parameterCount()).clear();
                try {
                    Object result = handle.toMethodHandle(mode).invokeWithArguments(arguments);
                    line.append(' ').append(result instanceof MemorySegment pointer ? pointer.address() : result);
                } catch (Throwable failure) {
                    line.append(failure instanceof UnsupportedOperationException ? " -" : failure);
                }
            }
            show(() -> line);
        }
    }

    static void paths(Arena arena) {
        MemorySegment points = arena.allocate(POINT, 2), cell = arena.allocateFrom(JAVA_LONG, 77);
        X.setRelease(points, 16L, 5);
        EACH_Y.set(points, 0L, 1, 2.5f);
        NEXT.set(points, 0L, cell);
        show(() -> List.of((int) X.getAndAdd(points, 16L, 2), X.compareAndSet(points, 16, 7, 8), (long) X.get(points, 16L),
                (float) EACH_Y.getVolatile(points, 16L, 0L), (MemorySegment) NEXT.get(points, 0L), BEYOND.get(points, 0L)));
        show(() -> (int) X.get(points, 20L));
        show(() -> (int) X.get(points, 4L));
        show(() -> (int) X.get((MemorySegment) null, 0L));
        show(() -> (long) X.withInvokeExactBehavior().get(points, 0L));
        show(() -> (float) EACH_Y.get(points, 0L, -1L));
        show(() -> (float) EACH_Y.get(points, 0L, 2L));
        show(() -> NEXT.getAndSet(points, 0L, MemorySegment.ofArray(new byte[1])));
        MemorySegment numbers = arena.allocateFrom(JAVA_INT, 1, 2, 3, 4, 5, 6);
        show(() -> List.of((short) ROW.get(numbers, 2L, 0L), (short) ROW.get(numbers, 2L, 1L), (int) GRID.get(numbers, 0L, 1L, 1L), GRID));
        show(() -> (short) ROW.get(numbers, 0L, 2L));
        show(() -> (int) GRID.get(numbers, 0L, 0L, 3L));
        VarHandle third = MethodHandles.insertCoordinates(JAVA_INT.varHandle(), 1, 8L);
        VarHandle text = MethodHandles.filterValue(third, function("parseInt", int.class, String.class),
                function("toString", String.class, int.class));
        show(() -> List.of((int) third.getAndAdd(numbers, 10), (String) text.getAndSet(numbers, "9"), text.get(numbers), text));
        show(() -> MemorySegment.ofArray(new byte[8]).get(JAVA_INT, 0));
        show(() -> MemorySegment.ofArray(new int[4]).get(JAVA_LONG, 0));
        show(() -> MemorySegment.ofBuffer(ByteBuffer.allocate(8).asIntBuffer()).get(JAVA_INT, 0));
    }

    static MethodHandle function(String name, Class<?> result, Class<?> parameter) {
        try {
            return MethodHandles.lookup().findStatic(Integer.class, name, MethodType.methodType(result, parameter));
        } catch (ReflectiveOperationException absent) {
            throw new AssertionError(absent);
        }
    }

    /** The memory is unmapped when the arena closes, so a late access would crash. */
    static void closeUnderReaders() throws InterruptedException {
        VarHandle view = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());
        Arena arena = Arena.ofShared();
        MemorySegment segment = arena.allocate(40 << 20);
        ByteBuffer buffer = segment.asByteBuffer();
        List<Step> readers = List.of(() -> segment.get(JAVA_LONG, 1 << 20), () -> segment.asSlice(0, 4 << 20).fill((byte) 1),
                () -> buffer.getLong(1 << 20), () -> (long) view.get(buffer, 1 << 20));
        CountDownLatch started = new CountDownLatch(readers.size());
        List<Thread> threads = new ArrayList<>();
        for (Step reader : readers) {
            threads.add(Thread.ofPlatform().start(() -> show(() -> {
                for (started.countDown(); ; ) {
                    reader.run();
                }
            })));
        }
        started.await();
        arena.close();
        for (Thread thread : threads) {
            thread.join();
        }
    }

    static MethodHandle c(String name, FunctionDescriptor type, Linker.Option... options) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), type, options);
    }

    static MemorySegment stub(String name, FunctionDescriptor type, Arena arena) throws Exception {
        return Linker.nativeLinker().upcallStub(MethodHandles.lookup().findStatic(ForeignMemory.class, name, type.toMethodType()), type, arena);
    }

    static Arena inUse;

    static int compare(MemorySegment left, MemorySegment right) {
        show(() -> StackWalker.getInstance().walk(frames -> frames.anyMatch(each -> each.getMethodName().equals("calls"))));
        show(() -> {
            inUse.close();
            return "closed";
        });
        System.gc();
        return left.get(JAVA_INT, 0) - right.get(JAVA_INT, 0);
    }

    static MemorySegment greet(MemorySegment argument) {
        show(() -> "daemon " + Thread.currentThread().isDaemon());
        System.gc();
        return MemorySegment.ofAddress(argument.address() + 1);
    }

    static void declares() throws Exception {}

    static void calls(Arena arena) throws Throwable {
        MethodHandle length = c("strlen", FunctionDescriptor.of(JAVA_LONG, ADDRESS));
        MethodHandle differ = c("strcmp", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS));
        MemorySegment text = arena.allocateFrom("four"), array = MemorySegment.ofArray("ab\0".getBytes()), closed;
        try (Arena brief = Arena.ofConfined()) {
            closed = brief.allocateFrom("gone");
        }
        show(() -> List.of((long) length.invokeExact(text), length.invoke(text), length));
        show(() -> (long) length.invokeExact(array));
        show(() -> (long) length.invokeExact((MemorySegment) null));
        show(() -> (int) differ.invokeExact(text, closed));
        show(() -> (long) c("strlen", FunctionDescriptor.of(JAVA_LONG, ADDRESS), Linker.Option.critical(true)).invokeExact(array.asSlice(1)));
        show(() -> (MemorySegment) c("strchr", FunctionDescriptor.of(ADDRESS.withTargetLayout(JAVA_BYTE), ADDRESS, JAVA_INT)).invokeExact(text, (int) 'u'));
        show(() -> (float) c("ldexpf", FunctionDescriptor.of(JAVA_FLOAT, JAVA_FLOAT, JAVA_INT)).invokeExact(1.5f, 3));
        show(() -> (byte) c("abs", FunctionDescriptor.of(JAVA_BYTE, JAVA_SHORT)).invokeExact((short) -200));
        show(() -> (boolean) c("abs", FunctionDescriptor.of(JAVA_BOOLEAN, JAVA_INT)).invokeExact(256));
        show(() -> Linker.nativeLinker().downcallHandle(FunctionDescriptor.ofVoid()).invoke(MemorySegment.NULL));
        show(() -> Linker.nativeLinker().defaultLookup().find("absent") + " " + SymbolLookup.loaderLookup().find("strlen"));
        show(() -> SymbolLookup.libraryLookup("libabsent.so", arena));
        show(() -> stub("declares", FunctionDescriptor.ofVoid(), arena));

        MemorySegment state = arena.allocate(Linker.Option.captureStateLayout());
        StructLayout quotient = MemoryLayout.structLayout(JAVA_LONG, JAVA_LONG);
        show(() -> c("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT), Linker.Option.captureCallState("errno")).invoke(state, -1) + " " + bytes(state));
        show(() -> bytes((MemorySegment) c("ldiv", FunctionDescriptor.of(quotient, JAVA_LONG, JAVA_LONG), Linker.Option.captureCallState("errno")).invoke(arena, state, 17L, 5L)));

        inUse = arena;
        MemorySegment numbers = arena.allocateFrom(JAVA_INT, 2, 1), handle = arena.allocate(JAVA_LONG);
        AddressLayout cell = ADDRESS.withTargetLayout(JAVA_INT);
        c("qsort", FunctionDescriptor.ofVoid(ADDRESS, JAVA_LONG, JAVA_LONG, ADDRESS))
                .invokeExact(numbers, 2L, 4L, stub("compare", FunctionDescriptor.of(JAVA_INT, cell, cell), Arena.ofAuto()));
        c("pthread_create", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_LONG, ADDRESS, JAVA_LONG))
                .invoke(handle, 0L, stub("greet", FunctionDescriptor.of(ADDRESS, ADDRESS), arena), 41L);
        c("pthread_join", FunctionDescriptor.of(JAVA_INT, JAVA_LONG, ADDRESS)).invoke(handle.get(JAVA_LONG, 0), handle);
        show(() -> bytes(numbers) + handle.get(JAVA_LONG, 0));
    }

    public static void main(String[] arguments) throws Throwable {
        MemorySegment late;
        try (Arena arena = Arena.ofConfined()) {
            values(late = arena.allocate(32, 8), ByteOrder.LITTLE_ENDIAN);
            values(MemorySegment.ofArray(new long[4]), ByteOrder.BIG_ENDIAN);
            modes(arena);
            paths(arena);
            calls(arena);
            Thread.ofVirtual().start(() -> show(() -> late.get(JAVA_INT, 0))).join();
        }
        show(() -> late.get(JAVA_INT, 0));
        show(() -> late.asByteBuffer().get(0));
        closeUnderReaders();
    }
}
