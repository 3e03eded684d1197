package java.lang;

import aotc.jdk.Accessor;
import aotc.jdk.Build;
import aotc.jdk.ClassPath;
import aotc.jdk.Launch;
import aotc.jdk.Platform;
import aotc.jdk.Posix;
import aotc.jdk.ProcessLocale;
import aotc.jdk.Tree;
import java.util.HashMap;
import java.util.Objects;
import java.util.Properties;

/**
 * The system properties. Until a program changes or lists them, each is worked out when it is asked
 * for, so that reading one does not cost a look at the user database.
 */
public final class SystemProperties {
    private static final String[] LOCALE_PARTS = {"language", "script", "country", "variant"};

    /** The keys that depend on the process, apart from those of the locale. */
    private static final String[] PROCESS_KEYS = {
        "native.encoding", "sun.jnu.encoding", "sun.stdout.encoding",
        "sun.stderr.encoding", "stdin.encoding", "stdout.encoding", "stderr.encoding", "os.version",
        "user.name", "user.home", "user.dir",
        "java.class.path", "java.home", "java.library.path", "sun.boot.library.path",
        "sun.java.command", "jdk.module.main", "jdk.module.main.class", "jdk.module.path"
    };

    private static final HashMap<String, String> FIXED = fixedProperties();

    /** Null until the program needs them as an object. */
    private static volatile Properties current;

    private static String lineSeparator;

    private SystemProperties() {}

    static String get(String key) {
        Properties properties = current;
        return properties != null ? properties.getProperty(key) : initial(key);
    }

    @Accessor(owner = "java.lang.System", field = "props")
    static Properties all() {
        Properties properties = current;
        return properties != null ? properties : create();
    }

    static synchronized void replace(Properties properties) {
        current = properties;
    }

    @Accessor(owner = "java.lang.System", field = "lineSeparator")
    static String lineSeparator() {
        String separator = lineSeparator;
        if (separator == null) {
            String given = Launch.property("line.separator");
            lineSeparator = separator = given != null ? given : "\n";
        }
        return separator;
    }

    /** The value that a property had when the process started, or null. */
    public static String initial(String key) {
        String value = key.equals("file.encoding") ? fileEncoding() : Launch.property(key);
        if (value == null) {
            value = FIXED.get(key);
        }
        return value != null ? value : ofProcess(key);
    }

    /** Those of the keys that had values when the process started, for what java reads by then. */
    public static Properties initial(String... keys) {
        Properties properties = new Properties();
        for (String key : keys) {
            String value = initial(key);
            if (value != null) {
                properties.put(key, value);
            }
        }
        return properties;
    }

    /** The name of the default charset. */
    public static String fileEncoding() {
        String name = Launch.property("file.encoding");
        if (Build.release() < 21) {
            return name != null ? name : ProcessLocale.encoding();
        }
        return name == null ? "UTF-8" : name.equals("COMPAT") ? ProcessLocale.encoding() : name;
    }

    /** The encoding of a standard output stream. Before JDK 21, null means the default charset. */
    static String streamEncoding(int descriptor) {
        String key = descriptor == 1 ? "stdout.encoding" : "stderr.encoding";
        String name = Build.release() < 21 ? null : Launch.property(key);
        if (name == null) {
            name = Launch.property(descriptor == 1 ? "sun.stdout.encoding" : "sun.stderr.encoding");
        }
        boolean followsLocale = name == null && (Build.release() >= 21 || Posix.isTerminal(descriptor));
        return followsLocale ? ProcessLocale.encoding() : name;
    }

    private static synchronized Properties create() {
        if (current == null) {
            Properties properties = new Properties();
            properties.putAll(FIXED);
            for (String key : PROCESS_KEYS) {
                putProcessValue(properties, key);
            }
            for (String part : LOCALE_PARTS) {
                putProcessValue(properties, "user." + part);
                putProcessValue(properties, "user." + part + ".format");
            }
            Launch.putProperties(properties);
            properties.put("file.encoding", fileEncoding());
            current = properties;
        }
        return current;
    }

    private static void putProcessValue(Properties properties, String key) {
        String value = ofProcess(key);
        if (value != null) {
            properties.put(key, value);
        }
    }

    private static String ofProcess(String key) {
        return switch (key) {
            case "native.encoding", "sun.jnu.encoding" -> ProcessLocale.encoding();
            case "sun.stdout.encoding" -> Build.release() < 21 ? streamEncoding(1) : null;
            case "sun.stderr.encoding" -> Build.release() < 21 ? streamEncoding(2) : null;
            case "stdin.encoding" -> Build.release() < 25 ? null : ProcessLocale.encoding();
            case "stdout.encoding" -> Build.release() < 21 ? null : streamEncoding(1);
            case "stderr.encoding" -> Build.release() < 21 ? null : streamEncoding(2);
            case "os.version" -> textAt(Platform.kernelRelease());
            case "user.name" -> textAt(Platform.userName());
            case "user.home" -> textAt(Platform.userHome());
            case "user.dir" -> textAt(Platform.workingDirectory());
            case "java.class.path" -> ClassPath.text(false);
            case "jdk.module.path" -> Build.hasModules() ? ClassPath.text(true) : null;
            case "jdk.module.main" -> Build.mainModule();
            case "jdk.module.main.class" -> Build.mainModule() == null ? null : Build.mainClass();
            case "java.home" -> Tree.home();
            case "java.library.path" -> libraryPath();
            case "sun.boot.library.path" -> Tree.home() + "/lib";
            case "sun.java.command" -> command();
            default -> key.startsWith("user.") ? ofLocale(key) : null;
        };
    }

    /** The folders of Debian's JDK, and those that others have in their place. */
    private static String libraryPath() {
        String given = textAt(Platform.libraryPath());
        String triple = Build.architecture() + "-linux-gnu";
        return (given == null ? "" : given + ":")
                + "/usr/java/packages/lib:/usr/lib/" + triple + "/jni:/lib/" + triple + ":/usr/lib/"
                + triple + ":/usr/lib/jni:/usr/lib64:/lib64:/lib:/usr/lib";
    }

    private static String command() {
        StringBuilder command = new StringBuilder(Build.mainModule() == null ? "" : Build.mainModule() + "/");
        command.append(Build.mainClass());
        for (String argument : Launch.arguments()) {
            command.append(' ').append(argument);
        }
        return command.toString();
    }

    private static String textAt(long address) {
        return address == 0 ? "?" : Launch.decode(address);
    }

    /** The locale for formats shows only where it differs, and no option has set the other. */
    private static String ofLocale(String key) {
        for (int index = 0; index < LOCALE_PARTS.length; index++) {
            String base = "user." + LOCALE_PARTS[index];
            if (key.equals(base)) {
                return ProcessLocale.parts(false)[index];
            } else if (key.equals(base + ".format") && Launch.property(base) == null) {
                String part = ProcessLocale.parts(true)[index];
                return Objects.equals(part, ProcessLocale.parts(false)[index]) ? null : part;
            }
        }
        return null;
    }

    private static HashMap<String, String> fixedProperties() {
        HashMap<String, String> fixed = new HashMap<>();
        VersionProps.init(fixed);
        fixed.put("java.vm.name", "aotc");
        fixed.put("java.vm.vendor", "aotc");
        fixed.put("java.vm.info", "compiled ahead of time");
        fixed.put("java.vm.version", fixed.get("java.runtime.version"));
        fixed.put("java.vm.specification.name", "Java Virtual Machine Specification");
        fixed.put("java.vm.specification.vendor", fixed.get("java.specification.vendor"));
        fixed.put("java.vm.specification.version", fixed.get("java.specification.version"));
        if (Build.isKeptClosed()) {
            // Libraries that see this avoid defining classes.
            fixed.put("org.graalvm.nativeimage.imagecode", "runtime");
        }
        fixed.put("java.io.tmpdir", "/tmp");
        fixed.put("jdk.debug", "release");
        fixed.put("os.name", "Linux");
        fixed.put("os.arch", Build.architecture().replace("x86_64", "amd64"));
        fixed.put("file.separator", "/");
        fixed.put("path.separator", ":");
        fixed.put("line.separator", "\n");
        fixed.put("sun.arch.data.model", "64");
        fixed.put("sun.cpu.endian", "little");
        fixed.put("sun.java.launcher", "SUN_STANDARD");
        fixed.put("sun.io.unicode.encoding", "UnicodeLittle");
        return fixed;
    }
}
