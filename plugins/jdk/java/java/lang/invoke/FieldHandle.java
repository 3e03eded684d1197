package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import java.util.Objects;

/** The VarHandle of an instance field. */
final class FieldHandle extends DirectHandle {
    private final long offset;

    FieldHandle(Class<?> holderType, Class<?> valueType, boolean isFinal, long offset) {
        super(holderType, valueType, ONE_COORDINATE | (isFinal ? READ_ONLY : 0));
        this.offset = offset;
    }

    @Override
    @Effects(Effect.ALWAYS_INLINE)
    long offset(Object holder, int index, boolean isWrite) {
        holderType.cast(Objects.requireNonNull(holder));
        return offset;
    }
}
