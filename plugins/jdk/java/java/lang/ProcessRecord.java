package java.lang;

import aotc.jdk.Posix;
import aotc.jdk.ProcessLocale;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** What /proc says of a process: see proc(5). */
final class ProcessRecord {
    // The fields of /proc/PID/stat, counted from the one after the command's name.
    private static final int PARENT = 1;
    private static final int USER_TICKS = 11;
    private static final int SYSTEM_TICKS = 12;
    private static final int START_TICKS = 19;

    private static final String BOOT_TIME_KEY = "\nbtime ";
    private static final long BOOT_MILLIS = readBootMillis();

    final long parent;
    final long startMillis;
    final long cpuNanos;

    private ProcessRecord(List<String> fields) {
        long second = Posix.ticksPerSecond();
        long ticks = number(fields, USER_TICKS) + number(fields, SYSTEM_TICKS);
        parent = number(fields, PARENT);
        startMillis = BOOT_MILLIS + number(fields, START_TICKS) * 1000 / second;
        cpuNanos = ticks * (1_000_000_000 / second);
    }

    /** Null when there is no such process. */
    static ProcessRecord of(long process) {
        String text = read("/proc/" + process + "/stat");
        int nameEnd = text.lastIndexOf(") ");
        return nameEnd < 0 ? null : new ProcessRecord(split(text.substring(nameEnd + 2), ' '));
    }

    /** The command, then its arguments. */
    static List<String> commandLine(long process) {
        return split(read("/proc/" + process + "/cmdline"), '\0');
    }

    private static long readBootMillis() {
        String text = read("/proc/stat");
        int key = text.indexOf(BOOT_TIME_KEY);
        int start = key + BOOT_TIME_KEY.length();
        return key < 0 ? 0 : Long.parseLong(text, start, text.indexOf('\n', start), 10) * 1000;
    }

    private static long number(List<String> fields, int index) {
        return Long.parseLong(fields.get(index));
    }

    /** The parts that the terminator ends. */
    private static List<String> split(String text, char terminator) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end; (end = text.indexOf(terminator, start)) >= 0; start = end + 1) {
            parts.add(text.substring(start, end));
        }
        return parts;
    }

    /** Empty when the process has gone. */
    private static String read(String path) {
        try (InputStream in = new FileInputStream(path)) {
            return new String(in.readAllBytes(), ProcessLocale.charset());
        } catch (IOException gone) {
            return "";
        }
    }
}
