package java.util;

import aotc.jdk.CFunction;
import aotc.jdk.Posix;
import aotc.jdk.ProcessLocale;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Finds the time zone of the running process. */
@TargetClass(TimeZone.class)
final class Target_TimeZone {
    private static final String LOCAL_ZONE = "/etc/localtime";
    private static final String ZONES = "zoneinfo/";

    @Native
    private static String getSystemTimeZoneID(String javaHome) {
        String name = System.getenv("TZ");
        if (name == null || name.isEmpty()) {
            name = zoneOfSystem();
        }
        return name == null ? null : withoutPrefix(withoutPrefix(name, ":"), "posix/");
    }

    @Native
    private static String getSystemGMTOffsetID() {
        int minutes = localOffsetSeconds() / 60;
        if (minutes == 0) {
            return "GMT";
        }
        int size = Math.abs(minutes);
        return (minutes < 0 ? "GMT-" : "GMT+") + twoDigits(size / 60) + ":" + twoDigits(size % 60);
    }

    /** The system's zone is a link into the zone files, or else a copy of one. */
    private static String zoneOfSystem() {
        byte[] buffer = new byte[Posix.PATH_MAX];
        int length = Posix.readLink(Posix.path(LOCAL_ZONE), buffer);
        String target = new String(buffer, 0, Math.max(length, 0), ProcessLocale.charset());
        if (target.contains(ZONES)) {
            return new File(target.substring(target.indexOf(ZONES) + ZONES.length())).getPath();
        }
        byte[] rules = read(LOCAL_ZONE);
        if (rules == null) {
            return null;
        }
        List<String> names = new ArrayList<>(List.of("UTC", "GMT"));
        Collections.addAll(names, TimeZone.getAvailableIDs());
        for (String name : names) {
            if (Arrays.equals(rules, read("/usr/share/" + ZONES + name))) {
                return name;
            }
        }
        return null;
    }

    private static byte[] read(String path) {
        try (InputStream in = new FileInputStream(path)) {
            return in.readAllBytes();
        } catch (IOException absent) {
            return null;
        }
    }

    private static String withoutPrefix(String text, String prefix) {
        return text.startsWith(prefix) ? text.substring(prefix.length()) : text;
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }

    @CFunction("aotc_locale_offset_seconds")
    private static native int localOffsetSeconds();
}
