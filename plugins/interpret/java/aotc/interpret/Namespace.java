package aotc.interpret;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.BuiltinClassLoader;

/**
 * The classes that a loader has defined, or has given when the linker asked (JVMS 5.3), by their
 * binary names. Those of the {@link Dictionary} are not among a built-in loader's.
 */
public final class Namespace {
    private static final Namespace BOOT = new Namespace();

    private final Map<String, Class<?>> classes = new ConcurrentHashMap<>();

    /** What names must come to mean, as code that shares them with another loader relies on it. */
    private final Map<String, Class<?>> constraints = new ConcurrentHashMap<>();

    /** What lives as long as the loader, under any key: its proxy classes, and some hidden ones. */
    public final Map<Object, Class<?>> nameless = new ConcurrentHashMap<>();

    private Namespace() {}

    public static Namespace of(ClassLoader loader) {
        if (loader == null) {
            return BOOT;
        }
        Target_ClassLoader inside = (Target_ClassLoader) (Object) loader;
        if (inside.namespace == null) {
            synchronized (BOOT) {
                inside.namespace = inside.namespace != null ? inside.namespace : new Namespace();
            }
        }
        return inside.namespace;
    }

    static boolean isBuiltIn(ClassLoader loader) {
        return loader == null || loader instanceof BuiltinClassLoader;
    }

    /** Null if there is none. */
    public Class<?> recorded(String name) {
        return classes.get(name);
    }

    /** Returns the class that has the name now, which is another if that came first. */
    public Class<?> record(Class<?> type) {
        Class<?> expected = constraints.get(type.getName());
        if (expected != null && expected != type) {
            throw violation(type, expected);
        }
        Class<?> earlier = classes.putIfAbsent(type.getName(), type);
        return earlier != null ? earlier : type;
    }

    /** JVMS 5.3.4: the classes in the member's descriptor are the same for its owner and this user. */
    static void constrain(Class<?> user, LinkedMember member) {
        ClassLoader loader = user.getClassLoader();
        if (loader == member.owner.mirror.getClassLoader() || isBuiltIn(loader)) {
            return;
        }
        for (String part : Descriptors.partsOf(member.descriptor)) {
            String element = part.substring(part.lastIndexOf('[') + 1);
            if (element.startsWith("L") && !element.startsWith("Ljava/")) {
                of(loader).expect(member.owner.pool.loadOrNull(Descriptors.nameIn(element)));
            }
        }
    }

    private void expect(Class<?> type) {
        Class<?> other = type == null ? null : classes.get(type.getName());
        if (type != null && other == null) {
            other = constraints.putIfAbsent(type.getName(), type);
        }
        if (other != null && other != type) {
            throw violation(other, type);
        }
    }

    private static LinkageError violation(Class<?> one, Class<?> other) {
        return new LinkageError(
                "loader constraint violation: loaders " + Mirrors.nameOf(one.getClassLoader()) + " and "
                        + Mirrors.nameOf(other.getClassLoader()) + " have different Class objects for the type "
                        + one.getName());
    }
}
