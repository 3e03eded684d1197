package java.lang.invoke;

/** The VarHandle of a static field. No object of the image can hold its address, but code can. */
final class StaticFieldHandle extends DirectHandle {
    private final Linkage field;

    StaticFieldHandle(Class<?> valueType, boolean isFinal, Linkage field) {
        super(null, valueType, isFinal ? READ_ONLY : 0);
        this.field = field;
    }

    @Override
    Object base(Object holder) {
        return field.base();
    }

    @Override
    long offset(Object holder, int index, boolean isWrite) {
        return field.offset();
    }
}
