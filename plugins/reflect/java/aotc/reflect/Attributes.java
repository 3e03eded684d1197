package aotc.reflect;

/** The attributes that the JDK parses at run time, in the order of the plugin's attributes.c. */
final class Attributes {
    static final int ANNOTATIONS = 0;
    static final int TYPE_ANNOTATIONS = 1;
    static final int PARAMETER_ANNOTATIONS = 2;
    static final int DEFAULT_VALUE = 3;
    static final int PARAMETERS = 4;

    private Attributes() {}

    static byte[] get(byte[][] attributes, int which) {
        return attributes == null ? null : attributes[which];
    }

    static int unsignedShort(byte[] bytes, int offset) {
        return (bytes[offset] & 0xff) << 8 | bytes[offset + 1] & 0xff;
    }
}
