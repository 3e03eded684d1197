package aotc.reflect;

import aotc.jdk.FileNames;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Tells whether the build saw a file, without the image holding the file's name. A file of the
 * application has a mark: the hash of its name in the upper half, then its entry and three flags.
 */
final class BuildFiles {
    private static final int IS_FOLDER = 1;
    private static final int IS_IN_DIRECTORY = 2;
    private static final int IS_WHOLE = 4;
    private static final int ENTRY_SHIFT = 3;

    private BuildFiles() {}

    static boolean jdkHad(String name) {
        return Arrays.binarySearch(Tables.jdkFiles, hash(name)) >= 0;
    }

    static boolean applicationHad(String name) {
        return marksOf(name).length > 0;
    }

    /** In the order of the class path. */
    static long[] marksOf(String name) {
        long[] marks = Tables.applicationFiles;
        long hash = hash(name);
        int start = Arrays.binarySearch(marks, hash << 32);
        start = start < 0 ? -start - 1 : start;
        int end = start;
        while (end < marks.length && marks[end] >> 32 == hash) {
            end++;
        }
        return Arrays.copyOfRange(marks, start, end);
    }

    static int entryOf(long mark) {
        return (int) mark >>> ENTRY_SHIFT;
    }

    static boolean isFolder(long mark) {
        return (mark & IS_FOLDER) != 0;
    }

    static boolean isWhole(long mark) {
        return (mark & IS_WHOLE) != 0;
    }

    static boolean isInDirectory(long mark) {
        return (mark & IS_IN_DIRECTORY) != 0;
    }

    private static int hash(String name) {
        return FileNames.hash(name.getBytes(StandardCharsets.UTF_8));
    }
}
