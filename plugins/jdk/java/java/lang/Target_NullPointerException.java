package java.lang;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(NullPointerException.class)
final class Target_NullPointerException {
    /** As on java with -XX:-ShowCodeDetailsInExceptionMessages. */
    @Substitute
    String getExtendedNPEMessage() {
        return null;
    }
}
