package aotc.reflect;

import java.util.HashSet;
import java.util.Set;

/**
 * Says that {@code java} would have an answer which this image lacks. It is no LinkageError, since
 * code takes those to mean "does not exist". In case it is swallowed anyway, it is printed once.
 */
final class LeftOutError extends Error {
    private static final long serialVersionUID = 1;
    private static Set<String> printed;

    private LeftOutError(String message) {
        super(message);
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

    static LeftOutError ofClass(String name) {
        return of("class " + name, "--preserve=" + name);
    }

    static LeftOutError ofPart(String what, Class<?> type) {
        return of(what + " of " + type.getName(), "--preserve=" + type.getName());
    }

    static LeftOutError ofMember(String what, Class<?> owner, String name) {
        return of(what + " " + owner.getName() + "." + name, "--preserve=" + owner.getName());
    }

    static LeftOutError ofProxy(Class<?>[] interfaces) {
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < interfaces.length; i++) {
            names.append(i > 0 ? ", \"" : "\"").append(interfaces[i].getName()).append('"');
        }
        return of(
                "the proxy class for [" + names + "]",
                "{\"reflection\": [{\"type\": {\"proxy\": [" + names + "]}}]} in"
                        + " DIR/reachability-metadata.json, and --plugin=reflect,config=DIR");
    }

    static LeftOutError ofResource(String name) {
        return of("resource " + name, "--plugin=reflect,resources=" + name);
    }

    static LeftOutError unsupported(String what) {
        return new LeftOutError("an image does not support " + what);
    }

    private static LeftOutError of(String what, String option) {
        return new LeftOutError(what + " was left out of this image; rebuild with " + option);
    }
}
