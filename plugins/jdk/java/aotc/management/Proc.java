package aotc.management;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Reads the kernel's statistics in /proc. What it cannot read is -1. */
final class Proc {
    // Positions in /proc/self/stat after the command, as proc(5) lists them.
    static final int START_TICKS = 19;
    static final int VIRTUAL_SIZE = 20;

    /** The last times that each load was measured at, by the name of a row. */
    private static final Map<String, long[]> SAMPLES = new HashMap<>();

    private Proc() {}

    private static String read(String path) {
        try (FileInputStream file = new FileInputStream(path)) {
            return new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException absent) {
            return "";
        }
    }

    static long ofProcess(int position) {
        String line = read("/proc/self/stat");
        return line.isEmpty()
                ? -1
                : Long.parseLong(line.substring(line.lastIndexOf(')') + 2).split(" ")[position]);
    }

    /** The listing's own descriptor does not count. */
    static long openDescriptors() {
        String[] names = new File("/proc/self/fd").list();
        return names == null ? -1 : names.length - 1;
    }

    /** The busy and the total time in a row of /proc/stat, such as "cpu3"; or null. */
    static long[] timesOf(String row) {
        for (String line : read("/proc/stat").split("\n")) {
            if (line.startsWith(row + " ")) {
                String[] ticks = line.substring(row.length()).trim().split(" ");
                long total = 0;
                for (int i = 0; i < Math.min(ticks.length, 8); i++) {
                    total += Long.parseLong(ticks[i]);
                }
                long idle = Long.parseLong(ticks[3]) + Long.parseLong(ticks[4]);
                long tick = Figure.CLOCK_TICK.read();
                return new long[] {(total - idle) * tick, total * tick};
            }
        }
        return null;
    }

    /** The busy share of the time since the last call with this key. */
    static synchronized double load(String key, long[] times) {
        if (times == null) {
            return -1;
        }
        long[] last = SAMPLES.getOrDefault(key, new long[2]);
        SAMPLES.put(key, times);
        return times[1] == last[1]
                ? 0
                : Math.min(Math.max((double) (times[0] - last[0]) / (times[1] - last[1]), 0), 1);
    }
}
