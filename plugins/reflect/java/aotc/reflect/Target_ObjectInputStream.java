package aotc.reflect;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;

@TargetClass(ObjectInputStream.class)
final class Target_ObjectInputStream {
    /** The stream may have data for superclasses, from before the class was a record. */
    @Substitute
    private Object readRecord(ObjectStreamClass description) throws IOException {
        Target_ClassDataSlot[] slots =
                ((Target_ObjectStreamClass) (Object) description).getClassDataLayout();
        for (int i = 0; i + 1 < slots.length; i++) {
            if (slots[i].hasData) {
                new Target_FieldValues(this, slots[i].desc, true);
            }
        }
        return StreamedRecords.make(description, new Target_FieldValues(this, description, true));
    }
}
