package aotc.interpret;

import aotc.jdk.Build;
import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import aotc.jdk.Memory;

/** A class file, as the runtime has read and checked it. The runtime frees it with its type. */
public final class ClassFile {
    // The tags of constants (JVMS 4.4).
    public static final int UTF8 = 1;
    public static final int INTEGER = 3;
    public static final int FLOAT = 4;
    public static final int LONG = 5;
    public static final int DOUBLE = 6;
    static final int CLASS = 7;
    static final int STRING = 8;
    static final int FIELD = 9;
    static final int METHOD = 10;
    static final int INTERFACE_METHOD = 11;
    static final int NAME_AND_TYPE = 12;
    static final int METHOD_HANDLE = 15;
    static final int METHOD_TYPE = 16;
    static final int DYNAMIC = 17;

    private static final int VERSION_OF_RELEASE_0 = 44;

    /** An entry of the pool, with its indirections followed. */
    public record Constant(
            int tag, int handleKind, int index, long bits, String text, String name, String descriptor) {}

    /** A member or a record's component. The longs are addresses. */
    public record Declaration(
            int access, long name, String descriptor, long attributes, long code, int constantValue) {}

    final long handle;
    final int access, majorVersion, constantCount, fieldCount, methodCount, componentCount;
    final String name, superName, nestHost;
    public final long attributes;
    private final long[] slots = new long[17];

    /** Null bytes stand for a class that has no file. The name is for messages, and may be null. */
    ClassFile(byte[] bytes, String expectedName) {
        this(bytes, expectedName, false, 0);
    }

    /** A serial number other than 0 is added to the class's name, as in "a/B+0x0000000000000001". */
    ClassFile(byte[] bytes, String expectedName, boolean isDefined, long serial) {
        handle = open(bytes, Build.release(), Build.hasPreview(), isDefined, serial);
        describeClass(handle, slots);
        if (slots[0] != 0) {
            String fault = CStrings.readName(slots[0]);
            close();
            throw refusal(bytes, expectedName == null ? "<Unknown>" : expectedName, fault);
        }
        access = (int) slots[1];
        majorVersion = (int) slots[2];
        name = CStrings.readName(slots[3]);
        superName = CStrings.readName(slots[4]);
        nestHost = CStrings.readName(slots[5]);
        attributes = slots[6];
        constantCount = (int) slots[7];
        fieldCount = (int) slots[8];
        methodCount = (int) slots[9];
        componentCount = (int) slots[10];
    }

    private static ClassFormatError refusal(byte[] bytes, String name, String fault) {
        int newest = Build.release() + VERSION_OF_RELEASE_0;
        int magic = bytes.length < 8 ? 0 : unsignedShort(bytes, 0) << 16 | unsignedShort(bytes, 2);
        if (bytes.length >= 8 && magic != 0xcafebabe) {
            return new ClassFormatError(
                    "Incompatible magic value " + Integer.toUnsignedLong(magic) + " in class file " + name);
        } else if (bytes.length >= 8 && unsignedShort(bytes, 6) > newest) {
            return new UnsupportedClassVersionError(
                    name + " has been compiled by a more recent version of the Java Runtime (class file version "
                            + unsignedShort(bytes, 6) + "." + unsignedShort(bytes, 4)
                            + "), this version of the Java Runtime only recognizes class file versions up to "
                            + newest + ".0");
        } else if (fault.contains("file version") || fault.contains("uses preview features")) {
            return new UnsupportedClassVersionError(name + ": " + fault);
        }
        return new ClassFormatError(
                fault.equals("the file ends too soon") ? "Truncated class file" : fault + " in class file " + name);
    }

    static int unsignedShort(byte[] bytes, int offset) {
        return (bytes[offset] & 0xff) << 8 | bytes[offset + 1] & 0xff;
    }

    /** For a file that no type has taken. */
    void close() {
        close(handle);
    }

    public boolean exists() {
        return name != null;
    }

    String[] interfaces() {
        return namesAt(11);
    }

    String[] nestMembers() {
        return namesAt(13);
    }

    String[] permittedSubclasses() {
        return namesAt(15);
    }

    private String[] namesAt(int slot) {
        String[] names = new String[(int) slots[slot + 1]];
        for (int i = 0; i < names.length; i++) {
            names[i] = CStrings.readName(Memory.getLong(null, slots[slot] + (long) i * Long.BYTES));
        }
        return names;
    }

    /** The fields come first, then the methods, and then a record's components. */
    Declaration declaration(int index) {
        long[] parts = new long[6];
        describeMember(handle, index, parts);
        return new Declaration(
                (int) parts[0], parts[1], CStrings.readName(parts[2]), parts[3], parts[4], (int) parts[5]);
    }

    public Declaration[] components() {
        Declaration[] components = new Declaration[componentCount];
        for (int i = 0; i < components.length; i++) {
            components[i] = declaration(fieldCount + methodCount + i);
        }
        return components;
    }

    /** Its tag is 0 where there is none. */
    public Constant constant(int index) {
        long[] parts = new long[7];
        describeConstant(handle, index, parts);
        return new Constant(
                (int) parts[0], (int) parts[1], (int) parts[2], parts[3], CStrings.readName(parts[4]),
                CStrings.readName(parts[5]), CStrings.readName(parts[6]));
    }

    /** The text of the constant whose index lies at that offset, or null. */
    public String textAt(byte[] attribute, int offset) {
        return attribute == null || offset + 2 > attribute.length
                ? null
                : constant(unsignedShort(attribute, offset)).text();
    }

    /** The index of a bootstrap method's handle, and from 1 those of its arguments. 0 past the end. */
    int bootstrap(int row, int position) {
        return bootstrap(handle, row, position);
    }

    /** Null if there is none. */
    public static byte[] attribute(long attributes, String name) {
        if (attributes == 0) {
            return null;
        }
        long[] place = new long[2];
        describeAttribute(attributes, CStrings.encodeName(name), place);
        if (place[1] < 0) {
            return null;
        }
        byte[] bytes = new byte[(int) place[1]];
        Memory.copy(null, place[0], bytes, Memory.arrayBase(), bytes.length);
        return bytes;
    }

    @CFunction("aotc_late_open")
    private static native long open(byte[] bytes, int release, boolean allowsPreview, boolean isDefined, long serial);

    @CFunction("aotc_late_close")
    private static native void close(long file);

    @CFunction("aotc_late_describe_class")
    private static native void describeClass(long file, long[] slots);

    @CFunction("aotc_late_describe_member")
    private static native void describeMember(long file, int index, long[] slots);

    @CFunction("aotc_late_describe_constant")
    private static native void describeConstant(long file, int index, long[] slots);

    @CFunction("aotc_late_describe_attribute")
    private static native void describeAttribute(long attributes, byte[] name, long[] slots);

    @CFunction("aotc_late_bootstrap")
    private static native int bootstrap(long file, int row, int position);
}
