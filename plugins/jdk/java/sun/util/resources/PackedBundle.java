package sun.util.resources;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ResourceBundle;

/** Reads a bundle in the form that plugins/jdk/locales_packing.c describes. */
final class PackedBundle {
    private PackedBundle() {}

    static ResourceBundle unpack(byte[] packed) {
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(packed));
            return withContents(in.readByte(), readRows(in));
        } catch (IOException damaged) {
            throw new InternalError(damaged);
        }
    }

    private static Object[][] readRows(DataInputStream in) throws IOException {
        Object[][] rows = new Object[in.readUnsignedShort()][];
        for (int i = 0; i < rows.length; i++) {
            String key = in.readUTF();
            Object value =
                    switch (in.readByte()) {
                        case 'S' -> in.readUTF();
                        case 'A' -> readStrings(in);
                        default -> rows[in.readUnsignedShort()][1];
                    };
            rows[i] = new Object[] {key, value};
        }
        return rows;
    }

    private static String[] readStrings(DataInputStream in) throws IOException {
        String[] strings = new String[in.readUnsignedShort()];
        for (int i = 0; i < strings.length; i++) {
            strings[i] = in.readUTF();
        }
        return strings;
    }

    private static ResourceBundle withContents(byte kind, Object[][] rows) {
        return switch (kind) {
            case 'T' ->
                    new TimeZoneNamesBundle() {
                        @Override
                        protected Object[][] getContents() {
                            return rows;
                        }
                    };
            case 'P' ->
                    new ParallelListResourceBundle() {
                        @Override
                        protected Object[][] getContents() {
                            return rows;
                        }
                    };
            default ->
                    new OpenListResourceBundle() {
                        @Override
                        protected Object[][] getContents() {
                            return rows;
                        }
                    };
        };
    }
}
