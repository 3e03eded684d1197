package jdk.internal.util;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.List;

@TargetClass(Preconditions.class)
final class Target_Preconditions {
    /** The same messages, without String.format and all that it needs. */
    @Substitute
    static String outOfBoundsMessage(String check, List<? extends Number> values) {
        int last = values.size() - 1;
        String subject;
        if (last == 1) {
            subject = "Index " + values.get(0);
        } else {
            String start = check.equals("checkFromIndexSize") ? values.get(0) + " + " : "";
            subject = "Range [" + values.get(0) + ", " + start + values.get(1) + ")";
        }
        return subject + " out of bounds for length " + values.get(last);
    }
}
