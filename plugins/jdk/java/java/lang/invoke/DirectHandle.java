package java.lang.invoke;

import aotc.jdk.Build;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.invoke.VarHandle.AccessType;
import java.util.Objects;
import jdk.internal.misc.Unsafe;

/**
 * A VarHandle that names a place for Unsafe. The plugin turns a call whose types fit the handle
 * into {@link #offset}, {@link #base} and one access, and any other into a call of
 * the mode's method handle. The JDK's own calls, whose types are right, use {@link #accessBoxed}.
 */
abstract class DirectHandle extends Target_VarHandle {
    enum Operation {
        GET,
        SET,
        COMPARE_AND_SET,
        COMPARE_AND_EXCHANGE,
        EXCHANGE,
        ADD,
        AND,
        OR,
        XOR
    }

    // The traits above the kind, which var_handles.c tests.
    static final int ONE_COORDINATE = 1 << 8;
    static final int TWO_COORDINATES = 2 << 8;
    static final int READ_ONLY = 1 << 10;
    static final int VIEW = 1 << 11;
    static final int SWAPPED = 1 << 12;
    static final int EXACT = 1 << 13;

    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    /** The type of the first coordinate, or null. */
    final Class<?> holderType;

    final Class<?> valueType;
    final int traits;

    DirectHandle(Class<?> holderType, Class<?> valueType, int traits) {
        super(null, (traits & EXACT) != 0);
        this.holderType = holderType;
        this.valueType = valueType;
        this.traits = traits | Primitives.kindOf(valueType);
    }

    /** Checks the coordinates, and gives the variable's offset from its base. */
    abstract long offset(Object holder, int index, boolean isWrite);

    /** Follows the access, in a handle that has two coordinates. */
    void leave(Object holder) {}

    Object base(Object holder) {
        return holder;
    }

    void checkStore(Object holder, Object value) {
        valueType.cast(value);
    }

    /** Checks that an access other than a plain one can be atomic. */
    void checkAlignment(Object holder, long offset, int index) {}

    /** Whether it has modes other than plain reads and writes. */
    boolean hasOrderedModes() {
        return true;
    }

    static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            refuseIndex(index, length);
        }
        return index;
    }

    @Effects({Effect.HIDDEN, Effect.COLD, Effect.NO_RETURN})
    private static void refuseIndex(int index, int length) {
        throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    /** The box of a value as a kind that it must widen to. */
    static Object widen(Object box, char kind) {
        if (!Primitives.widens(Primitives.kindOfBox(Objects.requireNonNull(box)), kind)) {
            throw new ClassCastException(box.getClass().getName() + " does not fit the VarHandle");
        }
        return Primitives.box(Primitives.bitsOf(box, kind), kind);
    }

    final char kind() {
        return (char) (traits & 0xff);
    }

    private int coordinateCount() {
        return traits / ONE_COORDINATE & 3;
    }

    final VarHandle self() {
        return (VarHandle) (Object) this;
    }

    // These three implement VarHandle's abstract methods.

    public final VarHandle withInvokeExactBehavior() {
        return (hasInvokeExactBehavior() ? this : new ExactHandle(this)).self();
    }

    public VarHandle withInvokeBehavior() {
        return self();
    }

    final MethodType accessModeTypeUncached(AccessType access) {
        return coordinateCount() == 2
                ? access.accessModeType(holderType, valueType, int.class)
                : access.accessModeType(holderType, valueType);
    }

    @Override
    final String describe() {
        String holder = holderType == null ? "" : holderType.toString();
        String index = coordinateCount() == 2 ? ", int" : "";
        return "VarHandle[varType=" + valueType.getName() + ", coord=[" + holder + index + "]]";
    }

    static Operation operationOf(AccessMode mode) {
        String name = mode.methodName();
        if (mode.at == AccessType.GET_AND_UPDATE) {
            if (name.startsWith("getAndBitwise")) {
                boolean isXor = name.contains("Xor");
                return isXor ? Operation.XOR : name.contains("Or") ? Operation.OR : Operation.AND;
            }
            return name.startsWith("getAndAdd") ? Operation.ADD : Operation.EXCHANGE;
        } else if (mode.at == AccessType.COMPARE_AND_SET) {
            return Operation.COMPARE_AND_SET;
        } else if (mode.at == AccessType.COMPARE_AND_EXCHANGE) {
            return Operation.COMPARE_AND_EXCHANGE;
        }
        return mode.at == AccessType.GET ? Operation.GET : Operation.SET;
    }

    final boolean supports(AccessMode mode) {
        return supports(operationOf(mode))
                && (hasOrderedModes() || mode == AccessMode.GET || mode == AccessMode.SET);
    }

    /** The handle for a mode, whose first argument is this VarHandle. */
    @Effects(Effect.HIDDEN)
    final MethodHandle handleFor(AccessMode mode) {
        Operation operation = operationOf(mode);
        if (!supports(mode)) {
            throw refusal(mode);
        }
        boolean isPlain = mode == AccessMode.GET || mode == AccessMode.SET;
        int count = coordinateCount();
        return Handles.make(
                accessModeType(mode).insertParameterTypes(0, VarHandle.class),
                arguments -> {
                    Object holder = count > 0 ? arguments[1] : null;
                    int index = count > 1 ? (int) arguments[2] : 0;
                    Object first = arguments.length > count + 1 ? arguments[count + 1] : null;
                    Object last = arguments[arguments.length - 1];
                    return accessBoxed(operation, isPlain, holder, index, first, last);
                });
    }

    static UnsupportedOperationException refusal(AccessMode mode) {
        return new UnsupportedOperationException(Build.release() < 21 ? null : mode.methodName());
    }

    private boolean supports(Operation operation) {
        return supports(operation, kind(), (traits & VIEW) != 0)
                && (operation == Operation.GET || (traits & READ_ONLY) == 0);
    }

    static boolean supports(Operation operation, char kind, boolean isView) {
        String kinds =
                switch (operation) {
                    case GET, SET -> "ZBCSIJFDL";
                    case ADD -> isView ? "IJ" : "BCSIJFD";
                    case AND, OR, XOR -> isView ? "IJ" : "ZBCSIJ";
                    default -> isView ? "IJFD" : "ZBCSIJFDL";
                };
        return kinds.indexOf(kind) >= 0;
    }

    /** Does any access, with all the ordering that one can ask for. */
    final Object accessBoxed(
            Operation operation,
            boolean isPlain,
            Object holder,
            int index,
            Object first,
            Object second) {
        if (!supports(operation)) {
            throw new UnsupportedOperationException();
        }
        long offset = offset(holder, index, operation != Operation.GET);
        try {
            if (!isPlain) {
                checkAlignment(holder, offset, index);
            }
            boolean isSwapped = (traits & SWAPPED) != 0;
            Object result =
                    kind() == 'L'
                            ? accessReference(operation, holder, offset, first, second)
                            : new Variable(base(holder), offset, kind(), isSwapped)
                                    .access(operation, isPlain, first, second);
            return operation == Operation.SET ? null : result;
        } finally {
            leave(holder);
        }
    }

    private Object accessReference(
            Operation operation, Object holder, long offset, Object first, Object second) {
        Object base = base(holder);
        if (operation == Operation.GET) {
            return UNSAFE.getReferenceVolatile(base, offset);
        } else if (operation == Operation.SET || operation == Operation.EXCHANGE) {
            checkStore(holder, first);
            return UNSAFE.getAndSetReference(base, offset, first);
        }
        checkStore(holder, second);
        Object witness = UNSAFE.compareAndExchangeReference(base, offset, first, second);
        return operation == Operation.COMPARE_AND_SET ? (Object) (witness == first) : witness;
    }
}
