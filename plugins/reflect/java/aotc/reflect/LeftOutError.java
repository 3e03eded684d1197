package aotc.reflect;

import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import java.util.HashSet;
import java.util.Set;

/**
 * Says that {@code java} would have an answer which this image lacks. It is no LinkageError, since
 * code takes those to mean "does not exist". In case it is swallowed anyway, it is printed once.
 * Under -Xmissing, the metadata that keeps the thing goes to a file.
 */
final class LeftOutError extends Error {
    private static final long serialVersionUID = 1;

    private static final String INSTANCES =
            ", \"allDeclaredConstructors\": true, \"unsafeAllocated\": true";
    private static final String EVERYTHING =
            INSTANCES + ", \"allDeclaredMethods\": true, \"allDeclaredFields\": true";

    private static Set<String> printed;

    private LeftOutError(String message) {
        super(message);
        print(message);
    }

    static void print(String message) {
        if (isNew(message)) {
            System.err.println("aotc: " + message);
        }
    }

    private static synchronized boolean isNew(String message) {
        if (printed == null) {
            printed = new HashSet<>();
        }
        return printed.add(message);
    }

    static LeftOutError ofClass(String name, boolean isInJdk) {
        return ofType("class " + name, name, isInJdk ? "" : EVERYTHING);
    }

    /** For a list, which any entry for the class brings. */
    static LeftOutError ofPart(String what, Class<?> type) {
        return ofType(what + " of " + type.getName(), type, "");
    }

    static LeftOutError ofInstances(String what, Class<?> type) {
        return ofType(what + " of " + type.getName(), type, INSTANCES);
    }

    static LeftOutError ofField(String what, Class<?> owner, String name) {
        return ofMember(what, owner, "fields", name);
    }

    static LeftOutError ofMethod(String what, Class<?> owner, String name) {
        return ofMember(what, owner, "methods", name);
    }

    static LeftOutError ofSerialization(Class<?> type) {
        String name = type.getName();
        return ofType("serialization of " + name, name, ", \"serializable\": true");
    }

    static LeftOutError ofProxy(Class<?>[] interfaces) {
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < interfaces.length; i++) {
            names.append(i > 0 ? ", " : "").append(quote(interfaces[i].getName(), ""));
        }
        String entry = "{\"type\": {\"proxy\": [" + names + "]}}";
        return of(
                "the proxy class for [" + names + "]",
                "{\"reflection\": [" + entry + "]} in FILE, and --plugin=reflect,config=FILE",
                "reflection",
                entry);
    }

    /** The prefix is empty or ends in a slash. */
    static LeftOutError ofListing(String prefix) {
        String quoted = quote(prefix, "*\\");
        return of(
                "some of what is in the folder /" + prefix,
                "--plugin=reflect,resources=" + prefix + "**",
                "resources",
                "{\"glob\": " + quoted.substring(0, quoted.length() - 1) + "**\"}");
    }

    static LeftOutError ofJar(String name) {
        String message = name + " is not whole in this image; rebuild with --plugin=reflect,jars";
        print(message);
        return new LeftOutError(message);
    }

    static LeftOutError ofResource(String name) {
        return of(
                "resource " + name,
                "--plugin=reflect,resources=" + name,
                "resources",
                "{\"glob\": " + quote(name, "*\\") + "}");
    }

    static LeftOutError unsupported(String what) {
        return new LeftOutError("an image does not support " + what);
    }

    private static LeftOutError ofMember(String what, Class<?> owner, String list, String name) {
        String keys = ", \"" + list + "\": [{\"name\": " + quote(name, "") + "}]";
        return ofType(what + " " + owner.getName() + "." + name, owner, keys);
    }

    /** A run may end at its first error, so asking for all of an application's class saves builds. */
    private static LeftOutError ofType(String what, Class<?> type, String keys) {
        return ofType(what, type.getName(), type.getModule().isNamed() ? keys : EVERYTHING);
    }

    private static LeftOutError ofType(String what, String name, String keys) {
        String entry = "{\"type\": " + quote(name, "") + keys + "}";
        return of(what, "--preserve=" + name, "reflection", entry);
    }

    private static LeftOutError of(String what, String option, String list, String entry) {
        String file = CStrings.read(addToFile(CStrings.encode(list), CStrings.encode(entry)));
        String remedy =
                file != null
                        ? "rebuild with --plugin=reflect,config=" + file
                        : "collect such things with AOTC_OPTS=-Xmissing:FILE, or rebuild with "
                                + option;
        return new LeftOutError(what + " was left out of this image; " + remedy);
    }

    /** A string of JSON, in whose value each special character follows a backslash. */
    private static String quote(String text, String special) {
        StringBuilder json = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            json.append(special.indexOf(unit) >= 0 ? "\\\\" : "");
            if (unit < ' ' || unit == '"' || unit == '\\') {
                json.append("\\u00").append(unit >> 4).append(Character.forDigit(unit & 15, 16));
            } else {
                json.append(unit);
            }
        }
        return json.append('"').toString();
    }

    /** Returns the address of the file's name, or 0 if nothing is written. */
    @CFunction("aotc_missing_add")
    private static native long addToFile(byte[] list, byte[] entry);
}
