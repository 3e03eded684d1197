package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(NullPointerException.class)
final class Target_NullPointerException {
    /** The build words these messages, and an exception gets its own when it is made. */
    @Substitute
    String getExtendedNPEMessage() {
        return null;
    }
}
