package aotc.jdk.foreign;

import aotc.jdk.CFunction;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.lang.invoke.Code;
import java.lang.invoke.Handles;
import java.lang.invoke.MethodHandle;
import java.nio.Target_MemorySegment;
import java.util.Arrays;
import jdk.internal.misc.Unsafe;

/** A method handle that C can call, through a numbered thunk. */
@Effects(Effect.HIDDEN)
final class Upcall {
    // As in targets/foreign.h.
    private static final int THUNK_SIZE = 16;
    private static final int THUNKS_IN_BLOCK = 65536 / THUNK_SIZE;

    /** By their numbers. It is replaced under the class's lock, which guards the rest too. */
    private static volatile Upcall[] all = {};

    private static int count;
    private static Upcall firstFree;

    private final long address;
    private Upcall nextFree;
    private Signature signature;
    private volatile Code target;

    private Upcall(long address) {
        this.address = address;
    }

    static Target_MemorySegment stub(Signature signature, MethodHandle target, Target_Session session) {
        session.checkValidState();
        Upcall upcall = take();
        upcall.signature = signature;
        upcall.target = Handles.codeOf(target);
        try {
            session.addCloseAction(() -> free(upcall));
        } catch (RuntimeException closed) {
            free(upcall);
            throw closed;
        }
        return (Target_MemorySegment) (Object) new Target_Segment.InMemory(upcall.address, 0, false, session);
    }

    private static synchronized Upcall take() {
        Upcall upcall = firstFree;
        if (upcall != null) {
            firstFree = upcall.nextFree;
            return upcall;
        }
        long address = count % THUNKS_IN_BLOCK == 0 ? newThunks(count) : all[count - 1].address + THUNK_SIZE;
        if (address == 0) {
            throw new OutOfMemoryError("Failed to allocate upcall stub");
        }
        Upcall[] table = count < all.length ? all : Arrays.copyOf(all, 2 * count + 1);
        upcall = new Upcall(address);
        table[count++] = upcall;
        all = table;
        return upcall;
    }

    private static synchronized void free(Upcall upcall) {
        upcall.target = null;
        upcall.nextFree = firstFree;
        firstFree = upcall;
    }

    /** The plugin exports it once a stub can be made. No exception can pass through C. */
    static void receive(int number, long frame) {
        try {
            all[number].run(frame);
        } catch (Throwable failure) {
            try {
                failure.printStackTrace();
                System.err.println("Unrecoverable uncaught exception encountered. The VM will now exit");
            } finally {
                System.exit(1);
            }
        }
    }

    /** The groups among the arguments are copies, which last until the call returns. */
    private void run(long frame) throws Throwable {
        Code code = target;
        if (code == null) {
            throw new IllegalStateException("C has called an upcall stub whose arena is closed");
        }
        Place[] places = signature.arguments;
        Object[] values = new Object[places.length];
        Target_Session session = null;
        for (int i = 0; i < places.length; i++) {
            if (places[i].kind == Place.GROUP && session == null) {
                session = Target_Session.createConfined(Thread.currentThread());
            }
            values[i] = places[i].take(frame, places[i].kind == Place.GROUP ? allocate(places[i], session) : null);
        }
        Place result = signature.result;
        Object value = code.run(values);
        if (result != null) {
            result.put(frame, value);
        }
        if (session != null) {
            session.close();
        }
    }

    private static Target_Segment allocate(Place place, Target_Session session) {
        long size = place.layout.byteSize, address = Unsafe.getUnsafe().allocateMemory(size);
        session.addCloseAction(() -> Unsafe.getUnsafe().freeMemory(address));
        return new Target_Segment.InMemory(address, size, false, session);
    }

    @CFunction("aotc_foreign_new_thunks")
    private static native long newThunks(int first);
}
