package aotc.reflect;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.io.ObjectStreamClass;

@TargetClass(className = "java.io.ObjectInputStream$FieldValues")
final class Target_FieldValues {
    @Alias byte[] primValues;
    @Alias Object[] objValues;

    /** Reads the values from the stream. */
    @Alias
    Target_FieldValues(
            Target_ObjectInputStream stream, ObjectStreamClass description, boolean notesHandles)
            throws IOException {}
}
