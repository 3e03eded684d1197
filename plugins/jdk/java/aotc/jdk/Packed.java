package aotc.jdk;

import java.util.ArrayList;

/** Unpacks the tables that the build has packed. plugins/jdk/data/packing.c gives their form. */
public final class Packed {
    private static final int NULL = 0;
    private static final int SAME = 1;
    private static final int STRINGS = 2;
    private static final int OBJECTS = 3;
    private static final int ROWS = 4;
    private static final int CHARS = 5;
    private static final int SHORTS = 6;
    private static final int TEXT = 7;

    private static final int ASCII_LIMIT = 0x80;
    private static final int LONGEST_STEP = 63;
    private static final int WHOLE_UNIT = 0xff;

    private final byte[] bytes;
    private final ArrayList<Object> arrays = new ArrayList<>();
    private int position;
    private int lastUnit;

    private Packed(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The bytes that are compressed at an index. */
    public static byte[] expand(byte[] packed, int start) {
        long header = Memory.arrayBase() + start;
        byte[] bytes = new byte[Memory.getInt(packed, header)];
        long stream = Inflation.open(true);
        int available = packed.length - start - Integer.BYTES;
        Inflation.run(stream, packed, header + Integer.BYTES, available, bytes, Memory.arrayBase(), bytes.length);
        Inflation.free(stream);
        return bytes;
    }

    /** A new copy of the string or array that is packed at an index. */
    @Effects(Effect.NEVER_INLINE)
    public static Object unpack(byte[] packed, int start) {
        return new Packed(expand(packed, start)).value();
    }

    private Object value() {
        int tag = number();
        return switch (tag) {
            case NULL -> null;
            case SAME -> arrays.get(number());
            case STRINGS -> filled(new String[number()]);
            case OBJECTS -> filled(new Object[number()]);
            case ROWS -> filled(new Object[number()][]);
            case CHARS -> noted(units(number()));
            case SHORTS -> noted(shorts(units(number())));
            default -> new String(units(tag - TEXT));
        };
    }

    private Object noted(Object array) {
        arrays.add(array);
        return array;
    }

    private Object filled(Object[] array) {
        noted(array);
        for (int i = 0; i < array.length; i++) {
            array[i] = value();
        }
        return array;
    }

    private char[] units(int length) {
        char[] units = new char[length];
        for (int i = 0; i < length; i++) {
            int unit = nextByte();
            if (unit == WHOLE_UNIT) {
                unit = lastUnit = nextByte() << Byte.SIZE | nextByte();
            } else if (unit >= ASCII_LIMIT) {
                unit = lastUnit += unit - ASCII_LIMIT - LONGEST_STEP;
            }
            units[i] = (char) unit;
        }
        return units;
    }

    private static short[] shorts(char[] units) {
        short[] shorts = new short[units.length];
        for (int i = 0; i < units.length; i++) {
            shorts[i] = (short) units[i];
        }
        return shorts;
    }

    private int number() {
        int low = nextByte();
        return low < 0x80 ? low : low - 0x80 | number() << 7;
    }

    private int nextByte() {
        return bytes[position++] & 0xff;
    }
}
