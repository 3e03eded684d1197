package aotc.reflect;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Tells whether the build saw a file, without the image holding the file's name. */
final class BuildFiles {
    private BuildFiles() {}

    static boolean jdkHad(String name) {
        return Arrays.binarySearch(Tables.jdkFiles, hash(name)) >= 0;
    }

    static boolean applicationHad(String name) {
        return Arrays.binarySearch(Tables.applicationFiles, hash(name)) >= 0;
    }

    /** FNV-1a, as in the plugin's files.c. */
    private static int hash(String name) {
        int hash = 0x811c9dc5;
        for (byte unit : name.getBytes(StandardCharsets.UTF_8)) {
            hash = (hash ^ (unit & 0xff)) * 0x01000193;
        }
        return hash;
    }
}
