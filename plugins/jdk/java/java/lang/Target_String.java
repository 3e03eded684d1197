package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(String.class)
final class Target_String {
    @Substitute
    String intern() {
        return InternTable.intern((String) (Object) this);
    }
}
