package aotc.jdk;

/** What the calls of aotc/image.h need of Java. */
final class ImageApi {
    private ImageApi() {}

    @Export("aotc_java_new_bytes")
    static byte[] newBytes(int count) {
        return new byte[count];
    }

    @Export("aotc_java_decode_text")
    static String decode(long address) {
        return CStrings.read(address);
    }

    @Export("aotc_java_encode_text")
    static byte[] encode(String text) {
        return CStrings.encode(text);
    }
}
