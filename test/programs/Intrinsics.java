// Also on an old CPU: Nehalem
// Also on other targets: -O0

import java.io.ByteArrayOutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** The library's methods that work on words or vectors, at seeded lengths and offsets. */
public class Intrinsics {
    static final Random random = new Random(1);
    static long digest;

    static void note(long value) {
        digest = (digest ^ value) * 0x9e3779b97f4a7c15L + 1;
    }

    static void note(byte[] bytes) {
        for (byte value : bytes) note(value);
    }

    static void note(CharSequence text) {
        for (int i = 0; i < text.length(); i++) note(text.charAt(i));
    }

    static void report(String what) {
        System.out.println(what + " " + digest);
    }

    static int length() {
        return random.nextInt(random.nextInt(8) == 0 ? 1200 : random.nextBoolean() ? 90 : 12);
    }

    /** Mostly two letters, so that searches nearly succeed. */
    static String text(int length) {
        String[] kinds = {"c", "\0\1", "\u00e9\u00ff\u0080", "\u0100\u20ac"};
        String rare = kinds[random.nextInt(kinds.length)];
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            String from = random.nextInt(40) == 0 ? rare : "ab";
            chars[i] = from.charAt(random.nextInt(from.length()));
        }
        return new String(chars);
    }

    static void search(String text) {
        int start = random.nextInt(text.length() + 1);
        int end = start + random.nextInt(text.length() - start + 1);
        String changed = text.substring(0, start) + text(end - start) + text.substring(end);
        note(text.hashCode());
        note(text.equals(changed) ? 1 : 0);
        note(text.compareTo(changed));
        note(text.compareTo(text.substring(0, end)));
        for (char wanted : "bc\0\u00ff\u0100".toCharArray()) note(text.indexOf(wanted, start - 1));
        note(text.indexOf(text.substring(start, end)));
        note(text.indexOf(text(1 + random.nextInt(9)), start - 1));
        note(new StringBuilder(text).append("ab").delete(end, Integer.MAX_VALUE).indexOf("aab"));
        note((text + "\u20ac").compareTo(changed + "\u20ac"));
        note((text + "\u20ac").indexOf(changed.substring(end) + "\u20ac", start));
        note((text + "\u20ac").indexOf(text(1 + random.nextInt(5)), start - 1));
        note(Arrays.mismatch(text.toCharArray(), changed.toCharArray()));
        note(Arrays.compare(text.chars().toArray(), changed.chars().toArray()));
    }

    static void convert(String text) throws Exception {
        int start = random.nextInt(text.length() + 1);
        char[] chars = new char[text.length() + 5];
        text.getChars(start, text.length(), chars, 3);
        note(new String(chars, 1, chars.length - 2));
        note(text.substring(start) + "\u20ac");
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        note(bytes);
        note(new String(bytes, start, bytes.length - start, StandardCharsets.UTF_8));
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        try (Writer writer = new OutputStreamWriter(written, StandardCharsets.UTF_8)) {
            writer.write(text, start, text.length() - start);
        }
        note(written.toByteArray());
        StringBuilder builder = new StringBuilder(start);
        for (char next : text.toCharArray()) builder.append(next);
        note(builder.append(text).append((String) null));
    }

    /** What a refused text leaves in the output counts too. */
    static void code(Base64.Encoder encoder, Base64.Decoder decoder) {
        byte[] bytes = new byte[length()];
        random.nextBytes(bytes);
        byte[] text = encoder.encode(bytes);
        note(text);
        if (text.length > 0 && random.nextInt(3) == 0) text[random.nextInt(text.length)] = (byte) random.nextInt();
        byte[] decoded = random.nextInt(8) == 0 ? text : new byte[bytes.length + 3];
        try {
            note(decoder.decode(text, decoded));
        } catch (IllegalArgumentException e) {
            note(e.getMessage());
        }
        note(decoded);
    }

    static void multiplyExactly(long value) {
        try {
            note(Math.multiplyExact(value, random.nextLong() >> random.nextInt(64)));
        } catch (ArithmeticException e) {
            note(e.getMessage() + e.getStackTrace()[0]);
        }
    }

    /** Compiled at build time. Its classes are asked often enough to remember their answers. */
    static final class Words {
        static final Pattern ALL =
                Pattern.compile("[a\u00e9\u0100]+[^a]|(?i:\u00ffB*)|[^b&&[^c]]*?c.");
    }

    static BigInteger number() {
        int bits = 1 + random.nextInt(random.nextInt(6) == 0 ? 20000 : 1500);
        return random.nextInt(4) == 0
                ? BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE)
                : new BigInteger(bits, random);
    }

    static void calculate() {
        BigInteger left = number();
        BigInteger right = number();
        note(left.multiply(right).hashCode());
        note(left.multiply(left).hashCode());
        note(left.add(right).hashCode());
        note(left.subtract(right).hashCode());
        note(Arrays.hashCode(left.multiply(left).divideAndRemainder(right.setBit(0))));
        note(left.gcd(right.shiftLeft(left.bitLength() - right.bitLength())).hashCode());
        note(left.modPow(new BigInteger(12, random), right.setBit(0)).hashCode());
    }

    static void readDecimal() {
        StringBuilder text = new StringBuilder(random.nextInt(4) == 0 ? "-" : "");
        for (int count = random.nextInt(19); count > 0; count--) {
            text.append(random.nextInt(9) == 0 ? "....0e -".charAt(random.nextInt(8)) : (char) ('0' + random.nextInt(10)));
        }
        try {
            note(Double.doubleToRawLongBits(Double.parseDouble(text.toString())));
        } catch (NumberFormatException refusal) {
            note(refusal.getMessage());
        }
    }

    static void check(Checksum checksum) {
        byte[] bytes = new byte[length() * (random.nextInt(9) == 0 ? 20 : 1)];
        random.nextBytes(bytes);
        if (random.nextInt(4) == 0) Arrays.fill(bytes, (byte) -1);
        int start = random.nextInt(bytes.length / 8 + 1);
        checksum.update(bytes, start, bytes.length - start);
        checksum.update(start * 37);
        if (start % 8 == 0) {
            checksum.update(ByteBuffer.allocateDirect(bytes.length).put(bytes).position(start));
        }
        note(checksum.getValue());
    }

    public static void main(String[] arguments) throws Exception {
        for (int run = 0; run < 3000; run++) search(text(length()));
        report("searches");
        for (int run = 0; run < 500; run++) convert(text(length()));
        report("conversions");
        for (int run = 0; run < 500; run++) {
            code(Base64.getEncoder(), Base64.getDecoder());
            code(Base64.getUrlEncoder().withoutPadding(), Base64.getUrlDecoder());
            code(Base64.getMimeEncoder(), Base64.getMimeDecoder());
        }
        report("Base64");
        for (int run = 0; run < 300; run++) {
            note(Words.ALL.matcher(text(length()) + "\ud83d\ude00cc").replaceAll("<$0>"));
        }
        report("matches");
        for (int run = 0; run < 2000; run++) multiplyExactly(random.nextLong() >> run);
        for (int run = 0; run < 2000; run++) multiplyExactly(-1L << run);
        report("exact products");
        for (int run = 0; run < 5000; run++) readDecimal();
        report("decimals");
        for (int run = 0; run < 150; run++) calculate();
        report("big numbers");
        for (Checksum checksum : new Checksum[] {new CRC32(), new CRC32C(), new Adler32()}) {
            for (int run = 0; run < 300; run++) check(checksum);
            report(checksum.getClass().getSimpleName());
        }
        for (String text : new String[] {"abc", "\u20acbc"}) {
            try {
                text.charAt(3 + arguments.length);
            } catch (IndexOutOfBoundsException e) {
                System.out.println(e + " " + Arrays.toString(e.getStackTrace()));
            }
        }
    }
}
