package aotc.reflect;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.FieldAccessor;

/** What {@code Field.get} and {@code set} do once access is checked, where the JDK uses handles. */
final class FieldAccess implements FieldAccessor {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();

    private final Field field;
    private final char kind;
    private final boolean isStatic;
    private final boolean isReadOnly;
    private final Object staticBase;
    private final long offset;

    FieldAccess(Field field, boolean isAccessible) {
        this.field = field;
        kind = Primitives.kindOf(field.getType());
        isStatic = Modifier.isStatic(field.getModifiers());
        isReadOnly =
                Modifier.isFinal(field.getModifiers())
                        && (!isAccessible || ((Target_Field) (Object) field).isTrustedFinal());
        UNSAFE.ensureClassInitialized(field.getDeclaringClass());
        staticBase = Target_Field.dataOf(field).base;
        offset = Members.locate(field.getDeclaringClass(), Target_Field.dataOf(field));
    }

    // Reading. It is volatile whether or not the field is, which costs little.

    @Override
    public Object get(Object holder) {
        Object base = baseToRead(holder);
        return kind == 'L' ? UNSAFE.getReferenceVolatile(base, offset) : Primitives.box(load(base), kind);
    }

    @Override
    public boolean getBoolean(Object holder) {
        return (boolean) getAs('Z', "boolean", holder);
    }

    @Override
    public byte getByte(Object holder) {
        return (byte) getAs('B', "byte", holder);
    }

    @Override
    public char getChar(Object holder) {
        return (char) getAs('C', "char", holder);
    }

    @Override
    public short getShort(Object holder) {
        return (short) getAs('S', "short", holder);
    }

    @Override
    public int getInt(Object holder) {
        return (int) getAs('I', "int", holder);
    }

    @Override
    public long getLong(Object holder) {
        return (long) getAs('J', "long", holder);
    }

    @Override
    public float getFloat(Object holder) {
        return (float) getAs('F', "float", holder);
    }

    @Override
    public double getDouble(Object holder) {
        return (double) getAs('D', "double", holder);
    }

    @Effects(Effect.ALWAYS_INLINE)
    private Object getAs(char wanted, String keyword, Object holder) {
        if (!Primitives.widens(kind, wanted)) {
            throw new IllegalArgumentException(
                    "Attempt to get " + field.getType().getName() + " field \"" + name()
                            + "\" with illegal data type conversion to " + keyword);
        }
        long bits = load(baseToRead(holder));
        return Primitives.box(
                kind == wanted ? bits : Primitives.bitsOf(Primitives.box(bits, kind), wanted), wanted);
    }

    private Object baseToRead(Object holder) {
        if (!isStatic && !field.getDeclaringClass().isInstance(Objects.requireNonNull(holder))) {
            throw new IllegalArgumentException(refusal("get") + " on " + holder.getClass().getName());
        }
        return isStatic ? staticBase : holder;
    }

    private long load(Object base) {
        return switch (kind) {
            case 'Z', 'B' -> UNSAFE.getByteVolatile(base, offset);
            case 'C' -> UNSAFE.getCharVolatile(base, offset);
            case 'S' -> UNSAFE.getShortVolatile(base, offset);
            case 'I', 'F' -> UNSAFE.getIntVolatile(base, offset);
            default -> UNSAFE.getLongVolatile(base, offset);
        };
    }

    // Writing

    @Override
    public void set(Object holder, Object value) throws IllegalAccessException {
        Object base = baseToWrite(holder);
        boolean fits =
                kind == 'L'
                        ? value == null || field.getType().isInstance(value)
                        : value != null && Primitives.widens(Primitives.kindOfBox(value), kind);
        if (isReadOnly || !fits) {
            refuse(value == null ? "null value" : value.getClass().getName(), isReadOnly);
        }
        store(base, value);
    }

    @Override
    public void setBoolean(Object holder, boolean value) throws IllegalAccessException {
        setFrom('Z', "boolean", holder, value);
    }

    @Override
    public void setByte(Object holder, byte value) throws IllegalAccessException {
        setFrom('B', "byte", holder, value);
    }

    @Override
    public void setChar(Object holder, char value) throws IllegalAccessException {
        setFrom('C', "char", holder, value);
    }

    @Override
    public void setShort(Object holder, short value) throws IllegalAccessException {
        setFrom('S', "short", holder, value);
    }

    @Override
    public void setInt(Object holder, int value) throws IllegalAccessException {
        setFrom('I', "int", holder, value);
    }

    @Override
    public void setLong(Object holder, long value) throws IllegalAccessException {
        setFrom('J', "long", holder, value);
    }

    @Override
    public void setFloat(Object holder, float value) throws IllegalAccessException {
        setFrom('F', "float", holder, value);
    }

    @Override
    public void setDouble(Object holder, double value) throws IllegalAccessException {
        setFrom('D', "double", holder, value);
    }

    /** A final field's message shows the value as it would have been stored. */
    private void setFrom(char given, String keyword, Object holder, Object box)
            throws IllegalAccessException {
        if (!Primitives.widens(given, kind)) {
            refuse("(" + keyword + ")" + box, false);
        }
        Object base = baseToWrite(holder);
        if (isReadOnly) {
            refuse("(" + field.getType() + ")" + Primitives.box(Primitives.bitsOf(box, kind), kind), true);
        }
        store(base, box);
    }

    private Object baseToWrite(Object o) throws IllegalAccessException {
        if (!isStatic && !field.getDeclaringClass().isAssignableFrom(o.getClass())) {
            refuse(o.getClass().getName(), false);
        }
        return isStatic ? staticBase : o;
    }

    private void store(Object base, Object value) {
        long bits = kind == 'L' ? 0 : Primitives.bitsOf(value, kind);
        switch (kind) {
            case 'L' -> UNSAFE.putReferenceRelease(base, offset, value);
            case 'Z', 'B' -> UNSAFE.putByteRelease(base, offset, (byte) bits);
            case 'C', 'S' -> UNSAFE.putShortRelease(base, offset, (short) bits);
            case 'I', 'F' -> UNSAFE.putIntRelease(base, offset, (int) bits);
            default -> UNSAFE.putLongRelease(base, offset, bits);
        }
        if (Modifier.isVolatile(field.getModifiers())) {
            UNSAFE.fullFence();
        }
    }

    // Messages

    @Effects({Effect.COLD, Effect.NO_RETURN})
    private void refuse(String value, boolean isForAccess) throws IllegalAccessException {
        String message = refusal("set") + " to " + value;
        if (isForAccess) {
            throw new IllegalAccessException(message);
        }
        throw new IllegalArgumentException(message);
    }

    private String refusal(String verb) {
        String finality = Modifier.isFinal(field.getModifiers()) ? " final " : " ";
        return "Can not " + verb + (isStatic ? " static" : "") + finality
                + field.getType().getName() + " field " + name();
    }

    private String name() {
        return field.getDeclaringClass().getName() + "." + field.getName();
    }
}
