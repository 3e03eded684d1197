package java.lang.invoke;

/** A VarHandle that refuses any call which would need a conversion. */
final class ExactHandle extends DirectHandle {
    private final DirectHandle lenient;

    ExactHandle(DirectHandle lenient) {
        super(lenient.holderType, lenient.valueType, lenient.traits | EXACT);
        this.lenient = lenient;
    }

    public VarHandle withInvokeBehavior() {
        return lenient.self();
    }

    @Override
    long offset(Object holder, int index, boolean isWrite) {
        return lenient.offset(holder, index, isWrite);
    }

    @Override
    void leave(Object holder) {
        lenient.leave(holder);
    }

    @Override
    Object base(Object holder) {
        return lenient.base(holder);
    }

    @Override
    void checkStore(Object holder, Object value) {
        lenient.checkStore(holder, value);
    }

    @Override
    void checkAlignment(Object holder, long offset, int index) {
        lenient.checkAlignment(holder, offset, index);
    }

    @Override
    boolean hasOrderedModes() {
        return lenient.hasOrderedModes();
    }
}
