package aotc.reflect;

import aotc.jdk.Primitives;
import java.io.InvalidObjectException;
import java.io.ObjectStreamClass;
import java.io.ObjectStreamField;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;

/** Makes a record from the values that an object stream has for its components. */
final class StreamedRecords {
    private StreamedRecords() {}

    static Object make(ObjectStreamClass description, Target_FieldValues values)
            throws InvalidObjectException {
        Class<?> type = description.forClass();
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] arguments = new Object[components.length];
        try {
            for (int i = 0; i < components.length; i++) {
                types[i] = components[i].getType();
                arguments[i] = valueOf(components[i], description.getFields(), values);
            }
            MemberData canonical =
                    Target_Constructor.dataOf(Members.constructor(type, types, false));
            return new Construction(type, canonical).newInstance(arguments);
        } catch (ReflectiveOperationException | ClassCastException failure) {
            Throwable cause =
                    failure instanceof InvocationTargetException ? failure.getCause() : failure;
            if (cause instanceof Error error) {
                throw error;
            }
            InvalidObjectException invalid = new InvalidObjectException(cause.getMessage());
            invalid.initCause(cause);
            throw invalid;
        }
    }

    /** A component that the stream lacks is zero or null. */
    private static Object valueOf(
            RecordComponent component, ObjectStreamField[] fields, Target_FieldValues values) {
        char kind = Primitives.kindOf(component.getType());
        for (ObjectStreamField field : fields) {
            if (!field.getName().equals(component.getName())) {
                continue;
            } else if (kind == 'L') {
                return component.getType().cast(values.objValues[field.getOffset()]);
            }
            long bits = 0;
            for (int i = 0; i < Primitives.sizeOf(kind); i++) {
                bits = bits << 8 | values.primValues[field.getOffset() + i] & 0xff;
            }
            return Primitives.box(bits, kind);
        }
        return kind == 'L' ? null : Primitives.box(0, kind);
    }
}
