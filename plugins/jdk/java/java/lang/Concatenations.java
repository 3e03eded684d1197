package java.lang;

/** Holds the methods that the plugin generates for string concatenation, and their first steps. */
final class Concatenations {
    private Concatenations() {}

    /** Room for the text that StringConcatHelper has measured: a coder above a length. */
    static byte[] allocate(long measure) {
        int size = (int) measure << (int) (measure >> 32);
        if (size < 0) {
            throw new OutOfMemoryError("Overflow: String length out of range");
        }
        return new byte[size];
    }

    static String finish(byte[] bytes, long measure) {
        return new String(bytes, (byte) (measure >> 32));
    }
}
