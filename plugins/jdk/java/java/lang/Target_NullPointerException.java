package java.lang;

import aotc.substitute.Native;
import aotc.substitute.TargetClass;

@TargetClass(NullPointerException.class)
final class Target_NullPointerException {
    /** The build words these messages, and an exception gets its own when it is made. */
    @Native
    String getExtendedNPEMessage() {
        return null;
    }
}
