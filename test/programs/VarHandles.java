// Also with: -O0
// Also under: -Xgc:stress

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;
import java.util.concurrent.atomic.LongAdder;

/** VarHandles of every shape, with and without conversions, and the field updaters. */
public class VarHandles {
    static final VarHandle FLAG, SMALL, LETTER, COUNT, TOTAL, RATIO, TEXT, FIXED, SHARED, OWNER;
    static final AtomicIntegerFieldUpdater<VarHandles> COUNT_UPDATER =
            AtomicIntegerFieldUpdater.newUpdater(VarHandles.class, "count");
    static final AtomicLongFieldUpdater<VarHandles> TOTAL_UPDATER =
            AtomicLongFieldUpdater.newUpdater(VarHandles.class, "total");
    static final AtomicReferenceFieldUpdater<VarHandles, String> TEXT_UPDATER =
            AtomicReferenceFieldUpdater.newUpdater(VarHandles.class, String.class, "text");

    static long shared = 5;
    static Object owner;

    boolean flag;
    byte small;
    char letter = 'a';
    volatile int count;
    volatile long total;
    double ratio;
    volatile String text = "old";
    final int fixed = Integer.parseInt("9");

    static {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            FLAG = lookup.findVarHandle(VarHandles.class, "flag", boolean.class);
            SMALL = lookup.findVarHandle(VarHandles.class, "small", byte.class);
            LETTER = lookup.findVarHandle(VarHandles.class, "letter", char.class);
            COUNT = lookup.findVarHandle(VarHandles.class, "count", int.class);
            TOTAL = lookup.findVarHandle(VarHandles.class, "total", long.class);
            RATIO = lookup.findVarHandle(VarHandles.class, "ratio", double.class);
            TEXT = lookup.findVarHandle(VarHandles.class, "text", String.class);
            FIXED = lookup.findVarHandle(VarHandles.class, "fixed", int.class);
            SHARED = lookup.findStaticVarHandle(VarHandles.class, "shared", long.class);
            OWNER = lookup.findStaticVarHandle(VarHandles.class, "owner", Object.class);
        } catch (ReflectiveOperationException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    /** A private field of a nestmate. */
    static class Counter {
        private volatile int value;
    }

    interface Action {
        void run() throws Exception;
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void attempt(Action action) {
        try {
            action.run();
            show("returned");
        } catch (Exception e) {
            show(e.getClass());
        }
    }

    void fields() {
        show(FLAG.compareAndSet(this, false, true), (boolean) FLAG.getAndBitwiseXor(this, true),
                flag);
        show((byte) SMALL.getAndAdd(this, (byte) -3),
                (byte) SMALL.getAndBitwiseAnd(this, (byte) 0x7e), small);
        show((char) LETTER.getAndSet(this, 'b'), (char) LETTER.compareAndExchange(this, 'b', 'c'),
                letter);
        COUNT.setRelease(this, 4);
        show((int) COUNT.getAcquire(this), (int) COUNT.getAndBitwiseOrRelease(this, 3),
                (int) COUNT.getOpaque(this));
        show((long) TOTAL.getAndAddAcquire(this, 1L << 40),
                (long) TOTAL.compareAndExchangeRelease(this, 0L, 1L), total);
        show((double) RATIO.getAndAdd(this, 0.5), RATIO.compareAndSet(this, 0.5, -0.0),
                RATIO.compareAndSet(this, 0.0, 1.0), ratio);
        show(TEXT.compareAndSet(this, "old", null), (String) TEXT.getAndSet(this, "new"), text);
        show((int) FIXED.get(this), FIXED.isAccessModeSupported(VarHandle.AccessMode.SET));
        show((long) SHARED.getAndAdd(2L), shared,
                OWNER.compareAndSet(null, new StringBuilder("mine")));
        System.gc();
        show(owner, TEXT, SHARED, TEXT.varType(), COUNT.coordinateTypes());
    }

    void conversions() {
        TOTAL.set(this, 3);
        show(TOTAL.compareAndSet(this, 3, 'a'), TOTAL.getAndAdd(this, Integer.valueOf(1)),
                (double) TOTAL.get(this));
        show(SMALL.getAndAdd(this, (Object) (byte) 100), SMALL.getVolatile(this),
                (long) LETTER.get(this));
        show(RATIO.getAndAdd(this, 2), RATIO.getAndSet(this, 1.5f),
                FLAG.getAndBitwiseOr(this, Boolean.TRUE), flag);
        show(LETTER.getAndSet(this, (Object) '\uffff') + "",
                LETTER.compareAndSet(this, (Object) '\uffff', (Object) 'd'), letter);
    }

    void failures() {
        attempt(() -> FIXED.set(this, 1));
        attempt(() -> TEXT.getAndAdd(this, "more"));
        attempt(() -> RATIO.getAndBitwiseOr(this, 1.0));
        attempt(() -> TEXT.set(this, (Object) 1));
        attempt(() -> COUNT.set((Object) "other", 1));
        attempt(() -> COUNT.set((VarHandles) null, 1));
        attempt(() -> COUNT.set(this, (Object) "text"));
        attempt(() -> COUNT.set(this, 0, 1));
        attempt(()
                        -> MethodHandles.publicLookup().findVarHandle(
                                VarHandles.class, "count", int.class));
        attempt(() -> MethodHandles.lookup().findVarHandle(String.class, "hash", int.class));
        attempt(() -> MethodHandles.privateLookupIn(String.class, MethodHandles.lookup()));
    }

    static void arrays() {
        VarHandle longs = MethodHandles.arrayElementVarHandle(long[].class);
        VarHandle objects = MethodHandles.arrayElementVarHandle(Object[].class);
        long[] numbers = {1, 2, 3};
        String[] texts = {"a", "b"};
        show((long) longs.getAndAdd(numbers, 2, 10L), longs.compareAndSet(numbers, 0, 1, -1),
                Arrays.toString(numbers));
        show(objects.getAndSet(texts, 1, "c"), Arrays.toString(texts), longs);
        attempt(() -> longs.set(numbers, 3, 0L));
        attempt(() -> longs.set(new int[4], 0, 0L));
        attempt(() -> objects.set(texts, 0, 1));
    }

    static void views(ByteOrder order) {
        VarHandle shorts = MethodHandles.byteArrayViewVarHandle(short[].class, order);
        VarHandle ints = MethodHandles.byteArrayViewVarHandle(int[].class, order);
        VarHandle doubles = MethodHandles.byteArrayViewVarHandle(double[].class, order);
        byte[] bytes = new byte[16];
        ints.set(bytes, 1, 0x01028384);
        doubles.set(bytes, 7, -1.1);
        show(Arrays.toString(bytes), (short) shorts.get(bytes, 3), (double) doubles.get(bytes, 7));
        attempt(() -> show((int) ints.getAndAdd(bytes, 4, 0x1ff), (int) ints.getVolatile(bytes, 4)));
        show((int) ints.get(bytes, 4), ints.isAccessModeSupported(VarHandle.AccessMode.GET_OPAQUE));
        attempt(() -> ints.set(bytes, 13, 0));
        attempt(() -> ints.setVolatile(bytes, 1, 0));
        attempt(() -> shorts.getAndAdd(bytes, 0, (short) 1));

        VarHandle longs = MethodHandles.byteBufferViewVarHandle(long[].class, order);
        for (ByteBuffer buffer :
                new ByteBuffer[] {ByteBuffer.wrap(bytes), ByteBuffer.allocateDirect(16)}) {
            ByteBuffer slice = buffer.position(3).slice();
            longs.set(slice, 2, 0x0102030405060708L);
            show(buffer.get(5), (long) longs.get(slice, 1));
            attempt(() -> longs.set(slice.asReadOnlyBuffer(), 0, 0L));
            attempt(() -> longs.set(slice, 6, 0L));
            attempt(() -> show((long) longs.getVolatile(buffer, 8)));
        }
    }

    void contend() throws InterruptedException {
        count = 0;
        total = 0;
        small = 0;
        LongAdder adder = new LongAdder();
        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(() -> addMany(adder));
            threads[i].start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        show(count, total, small, adder, TEXT_UPDATER.getAndSet(this, "last"), text);
    }

    void addMany(LongAdder adder) {
        for (int i = 0; i < 20_000; i++) {
            COUNT.getAndAdd(this, 1);
            COUNT_UPDATER.incrementAndGet(this);
            TOTAL.getAndAdd(this, 2);
            TOTAL_UPDATER.addAndGet(this, 3);
            SMALL.getAndAdd(this, (byte) 1);
            adder.increment();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        VarHandles holder = new VarHandles();
        holder.fields();
        holder.conversions();
        holder.failures();
        arrays();
        views(ByteOrder.BIG_ENDIAN);
        views(ByteOrder.LITTLE_ENDIAN);
        holder.contend();
        show(AtomicIntegerFieldUpdater.newUpdater(Counter.class, "value")
                        .addAndGet(new Counter(), 2));
    }
}
