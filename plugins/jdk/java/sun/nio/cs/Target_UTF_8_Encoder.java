package sun.nio.cs;

import aotc.jdk.CharRuns;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "sun.nio.cs.UTF_8$Encoder")
final class Target_UTF_8_Encoder {
    /** A redirect, since the first releases of JDK 17 have no such method to substitute. */
    @Redirect("jdk.internal.access.JavaLangAccess.encodeASCII")
    @Effects(Effect.HIDDEN)
    @Before(25)
    static int encodeAscii(Object access, char[] chars, int from, byte[] bytes, int to, int count) {
        if (CharRuns.canConvert(from, chars.length, to, bytes.length, count)) {
            return CharRuns.narrow(chars, from, bytes, to, count, CharRuns.ASCII);
        }
        int done = 0;
        for (; done < count && chars[from + done] <= CharRuns.ASCII; done++) {
            bytes[to + done] = (byte) chars[from + done];
        }
        return done;
    }

    @Since(25)
    @Redirect("jdk.internal.access.JavaLangAccess.uncheckedEncodeASCII")
    @Effects(Effect.HIDDEN)
    static int encodeUnchecked(
            Object access, char[] chars, int from, byte[] bytes, int to, int count) {
        return encodeAscii(access, chars, from, bytes, to, count);
    }
}
