package java.lang;

import aotc.jdk.CStrings;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the environment. */
@TargetClass(ProcessEnvironment.class)
final class Target_ProcessEnvironment {
    /** Names and values, in turn. */
    @Native
    private static byte[][] environ() {
        List<byte[]> parts = new ArrayList<>();
        for (int i = 0; Posix.environmentEntry(i) != 0; i++) {
            byte[] entry = CStrings.bytesAt(Posix.environmentEntry(i));
            int sign = 0;
            while (sign < entry.length && entry[sign] != '=') {
                sign++;
            }
            if (sign < entry.length) {
                parts.add(Arrays.copyOf(entry, sign));
                parts.add(Arrays.copyOfRange(entry, sign + 1, entry.length));
            }
        }
        return parts.toArray(new byte[0][]);
    }
}
