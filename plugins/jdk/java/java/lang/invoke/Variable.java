package java.lang.invoke;

import aotc.jdk.Primitives;
import jdk.internal.misc.Unsafe;

/** A primitive variable, for the accesses of a VarHandle that need conversions. */
final class Variable {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private final Object base;
    private final long offset;
    private final char kind;
    private final int size;
    private final boolean isSwapped;

    Variable(Object base, long offset, char kind, boolean isSwapped) {
        this.base = base;
        this.offset = offset;
        this.kind = kind;
        this.size = Primitives.sizeOf(kind);
        this.isSwapped = isSwapped;
    }

    Object access(DirectHandle.Operation operation, boolean isPlain, Object first, Object second) {
        if (operation == DirectHandle.Operation.GET) {
            return Primitives.box(load(isPlain), kind);
        }
        long operand = bitsOf(first);
        if (isPlain) {
            store(operand);
            return null;
        }
        boolean wantsSuccess = operation == DirectHandle.Operation.COMPARE_AND_SET;
        if (wantsSuccess || operation == DirectHandle.Operation.COMPARE_AND_EXCHANGE) {
            long witness = compareAndExchange(operand, bitsOf(second));
            return wantsSuccess ? (Object) (witness == operand) : Primitives.box(witness, kind);
        }
        long old;
        do {
            old = load(false);
        } while (compareAndExchange(old, combine(operation, old, operand)) != old);
        return Primitives.box(old, kind);
    }

    private long combine(DirectHandle.Operation operation, long old, long operand) {
        return switch (operation) {
            case ADD -> add(old, operand);
            case AND -> old & operand;
            case OR -> old | operand;
            case XOR -> old ^ operand;
            default -> operand;
        };
    }

    private long add(long left, long right) {
        if (kind == 'F') {
            return Float.floatToRawIntBits(
                    Float.intBitsToFloat((int) left) + Float.intBitsToFloat((int) right));
        } else if (kind == 'D') {
            return Double.doubleToRawLongBits(
                    Double.longBitsToDouble(left) + Double.longBitsToDouble(right));
        }
        return left + right;
    }

    /** Sign-extended from the variable's size, as all bits here are. */
    private long bitsOf(Object box) {
        int unused = Long.SIZE - Byte.SIZE * size;
        return Primitives.bitsOf(DirectHandle.widen(box, kind), kind) << unused >> unused;
    }

    /** Between the order of memory and that of the value. */
    private long reorder(long bits) {
        return isSwapped ? Long.reverseBytes(bits) >> Long.SIZE - Byte.SIZE * size : bits;
    }

    /** Only a plain access may be unaligned. */
    private long load(boolean isPlain) {
        if (!isPlain) {
            return loadVolatile();
        }
        return reorder(
                switch (size) {
                    case 1 -> UNSAFE.getByte(base, offset);
                    case 2 -> UNSAFE.getShortUnaligned(base, offset);
                    case 4 -> UNSAFE.getIntUnaligned(base, offset);
                    default -> UNSAFE.getLongUnaligned(base, offset);
                });
    }

    private long loadVolatile() {
        return reorder(
                switch (size) {
                    case 1 -> UNSAFE.getByteVolatile(base, offset);
                    case 2 -> UNSAFE.getShortVolatile(base, offset);
                    case 4 -> UNSAFE.getIntVolatile(base, offset);
                    default -> UNSAFE.getLongVolatile(base, offset);
                });
    }

    private void store(long value) {
        long bits = reorder(value);
        switch (size) {
            case 1 -> UNSAFE.putByte(base, offset, (byte) bits);
            case 2 -> UNSAFE.putShortUnaligned(base, offset, (short) bits);
            case 4 -> UNSAFE.putIntUnaligned(base, offset, (int) bits);
            default -> UNSAFE.putLongUnaligned(base, offset, bits);
        }
    }

    private long compareAndExchange(long expected, long value) {
        long old = reorder(expected);
        long bits = reorder(value);
        return reorder(
                switch (size) {
                    case 1 -> UNSAFE.compareAndExchangeByte(base, offset, (byte) old, (byte) bits);
                    case 2 ->
                            UNSAFE.compareAndExchangeShort(base, offset, (short) old, (short) bits);
                    case 4 -> UNSAFE.compareAndExchangeInt(base, offset, (int) old, (int) bits);
                    default -> UNSAFE.compareAndExchangeLong(base, offset, old, bits);
                });
    }
}
