package sun.util.resources;

import aotc.jdk.Embedded;
import aotc.jdk.Packed;
import aotc.jdk.Unsupported;
import java.util.Locale;
import java.util.ResourceBundle;

/** The bundles of one base name, in the form that plugins/jdk/data/locales.c gives. */
final class BundleFamily {
    private static final int FIRST_KEY = 0x80;
    private static final int LEFT_OUT = Character.MAX_VALUE;

    private final String[] keys;
    private final String[] suffixes;
    private final char[] blockOfEach;
    private final char[] blockSizes;
    private final byte[] blocks;

    BundleFamily(String baseName) {
        String name = baseName.replace('.', '/');
        blocks = Embedded.find(name + ".blocks");
        if (blocks == null) {
            throw Unsupported.error("the JDK's bundle " + baseName);
        }
        Object[] directory = (Object[]) Packed.unpack(Embedded.find(name), 0);
        keys = (String[]) directory[0];
        suffixes = (String[]) directory[1];
        blockOfEach = (char[]) directory[2];
        blockSizes = (char[]) directory[3];
    }

    /** What the JDK's class holds whose name ends in the suffix, or null if there is none. */
    Contents find(String suffix, Locale locale) {
        for (int i = 0; i < suffixes.length; i++) {
            if (!suffixes[i].equals(suffix)) {
                continue;
            }
            if (blockOfEach[i] == LEFT_OUT) {
                throw new LinkageError(
                        "the data of the locale "
                                + locale
                                + " is not in this image; build with --plugin=jdk,language="
                                + locale.getLanguage());
            }
            return contentsOf(unpack(i));
        }
        return null;
    }

    private Object[] unpack(int index) {
        int block = blockOfEach[index];
        int start = 0;
        for (int i = 0; i < block; i++) {
            start += blockSizes[i];
        }
        int place = 0;
        for (int i = 0; i < index; i++) {
            place += blockOfEach[i] == block ? 1 : 0;
        }
        return (Object[]) ((Object[]) Packed.unpack(blocks, start))[place];
    }

    private Contents contentsOf(Object[] bundle) {
        char[] keyNumbers = (char[]) bundle[2];
        Object[] values = (Object[]) bundle[3];
        Object[][] rows = new Object[values.length][];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new Object[] {keys[keyNumbers[i] - FIRST_KEY], values[i]};
        }
        Locale parent = "TAIWAN".equals(bundle[1]) ? Locale.TAIWAN : Locale.CHINA;
        return new Contents((String) bundle[0], bundle[1] == null ? null : parent, rows);
    }

    /** The simple name of a bundle's superclass, the locale that it makes its parent, its table. */
    record Contents(String kind, Locale parent, Object[][] rows) {
        ResourceBundle toBundle() {
            return switch (kind) {
                case "TimeZoneNamesBundle" ->
                        new TimeZoneNamesBundle() {
                            @Override
                            protected Object[][] getContents() {
                                return rows;
                            }
                        };
                case "ParallelListResourceBundle" ->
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
}
