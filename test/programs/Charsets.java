// Only with: -O0

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.TreeSet;

/** Every charset of the JDK: its names, and what it makes of all characters and of byte pairs. */
public class Charsets {
    static String describe(String name) {
        try {
            return Charset.forName(name) + " " + Charset.isSupported(name);
        } catch (IllegalArgumentException e) {
            return e.toString();
        }
    }

    public static void main(String[] arguments) {
        char[] characters = new char[1 << 16];
        byte[] pairs = new byte[1 << 17];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) i;
            pairs[2 * i] = (byte) (i >> 8);
            pairs[2 * i + 1] = (byte) i;
        }
        String text = new String(characters);
        for (Charset charset : Charset.availableCharsets().values()) {
            StringBuilder line = new StringBuilder(charset.name());
            for (String alias : new TreeSet<>(charset.aliases())) {
                line.append(Charset.forName(alias).equals(charset) ? " " : " !").append(alias);
            }
            if (charset.canEncode()) {
                line.append(' ').append(Arrays.hashCode(text.getBytes(charset)));
            }
            System.out.println(line.append(' ').append(new String(pairs, charset).hashCode()));
        }
        for (String name : new String[] {"uTf8", "sjis", "GB18030-2000", "none", "a b", "", null}) {
            System.out.println(describe(name));
        }
    }
}
