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

    static LeftOutError ofConstructor(Class<?> type) {
        return of("the constructor " + type.getName() + "()", "--preserve=" + type.getName());
    }

    static LeftOutError ofResource(String name) {
        return of("resource " + name, "--plugin=reflect,resources=" + name);
    }

    static LeftOutError unsupported(String what, Class<?> type) {
        return new LeftOutError(
                "reflection on the " + what + " of " + type.getName() + " is not supported");
    }

    private static LeftOutError of(String what, String option) {
        return new LeftOutError(what + " was left out of this image; rebuild with " + option);
    }
}
