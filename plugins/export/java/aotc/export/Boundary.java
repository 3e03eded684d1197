package aotc.export;

import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import java.nio.BufferPlaces;
import java.nio.ByteBuffer;
import jdk.internal.misc.Unsafe;

/** Converts what passes between a library's entry points and C. An address of 0 stands for null. */
@Effects(Effect.HIDDEN)
final class Boundary {
    private Boundary() {}

    static String takeString(long address) {
        return CStrings.read(address);
    }

    private static int checkSize(long address, long size) {
        if (size < 0 || size > Integer.MAX_VALUE || address == 0 && size > 0) {
            throw new IllegalArgumentException(
                    address == 0
                            ? "a null pointer is given with a size"
                            : Long.toUnsignedString(size) + " bytes are too many for Java");
        }
        return (int) size;
    }

    static byte[] takeBytes(long address, long size) {
        byte[] bytes = new byte[checkSize(address, size)];
        Memory.copy(null, address, bytes, Memory.arrayBase(), size);
        return address == 0 ? null : bytes;
    }

    static ByteBuffer takeBuffer(long address, long size) {
        checkSize(address, size);
        return address == 0 ? null : BufferPlaces.at(address, size);
    }

    static long giveString(String text) {
        if (text != null && text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("a result with a NUL in it would be cut short; return a byte[]");
        }
        return text == null ? 0 : copy(CStrings.encode(text));
    }

    static long giveBytes(byte[] bytes, long sizeAddress) {
        long address = bytes == null ? 0 : copy(bytes);
        giveSize(sizeAddress, bytes == null ? 0 : bytes.length);
        return address;
    }

    static void giveSize(long address, long size) {
        if (address != 0) {
            Memory.putLong(null, address, size);
        }
    }

    private static long copy(byte[] bytes) {
        long address = Unsafe.getUnsafe().allocateMemory(Math.max(bytes.length, 1));
        Memory.copy(bytes, Memory.arrayBase(), null, address, bytes.length);
        return address;
    }

    /** Never throws. */
    @Effects({Effect.COLD, Effect.NEVER_INLINE})
    static void fail(Throwable failure) {
        byte[] text = null;
        try {
            text = CStrings.encode(failure.getClass().getName());
            text = CStrings.encode(failure.toString());
        } catch (Throwable second) {
            // The best text so far must do.
        }
        setError(text);
    }

    // The plugin exports these three under the library's name.

    static long error() {
        return lastError();
    }

    static void free(long address) {
        Unsafe.getUnsafe().freeMemory(address);
    }

    static void release(long handle) {
        if (handle != 0) {
            HandleTable.remove(handle);
        }
    }

    @CFunction("aotc_last_error_clear")
    @Effects(Effect.LEAF)
    static native void succeed();

    @CFunction("aotc_last_error_set")
    @Effects(Effect.LEAF)
    private static native void setError(byte[] text);

    @CFunction("aotc_last_error")
    @Effects(Effect.LEAF)
    private static native long lastError();
}
