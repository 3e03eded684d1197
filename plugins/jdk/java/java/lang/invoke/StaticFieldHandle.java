package java.lang.invoke;

/** The VarHandle of a static field. The plugin makes a subclass for each such field. */
abstract class StaticFieldHandle extends DirectHandle {
    StaticFieldHandle(Class<?> valueType, boolean isFinal) {
        super(null, valueType, isFinal ? READ_ONLY : 0);
    }

    public abstract long address();

    @Override
    final long offset(Object holder, int index, boolean isWrite) {
        return address();
    }
}
