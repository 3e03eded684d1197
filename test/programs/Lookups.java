import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.concurrent.Callable;

/** Classes by name, their plain constructors, enum constants and reflective arrays. */
// Without: Lookups$Gone
public class Lookups {
    static class Noisy {
        static {
            System.out.println("Noisy is initialised");
        }
    }

    static class Listed {
        static {
            System.out.println("Listed is initialised");
        }
    }

    static class Gone {}

    static class Orphan extends Gone {}

    abstract static class Abstract {}

    static class Failing {
        Failing() throws java.io.IOException {
            throw new java.io.IOException("from the constructor");
        }
    }

    static class FailingEarly {
        static final int VALUE = Integer.parseInt("early");
    }

    static class Demanding {
        Demanding(int value) {}
    }

    static class Element {}

    enum Planet {
        MERCURY,
        VENUS {},
        EARTH
    }

    static final EnumSet<Planet> INNER = EnumSet.range(Planet.MERCURY, Planet.VENUS);

    static final String[] NAMES = {
        "Lookups$Listed", "Lookups$Orphan", "Lookups$Gone", "java.util.ArrayDeque", "int", "", "[I",
        "[[I", "[V", "[", "[Ljava.lang.String;", "[LAbsent;", "java/lang/String", "no.such.Class"
    };

    static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (InvocationTargetException failure) {
            System.out.println("wrapped " + failure.getCause());
        } catch (Exception | LinkageError failure) {
            System.out.println(failure);
        }
    }

    static Class<?> make(Class<?> type) throws ReflectiveOperationException {
        return type.getDeclaredConstructor().newInstance().getClass();
    }

    static void classes() {
        ClassLoader own = Lookups.class.getClassLoader();
        show(() -> Class.forName("Lookups$Noisy", false, own));
        show(() -> own.loadClass("Lookups$Noisy"));
        show(() -> Class.forName("Lookups$Noisy"));
        show(() -> Class.forName("Lookups$Noisy", true, null));
        show(() -> own.getParent().loadClass("Lookups$Noisy"));
        show(() -> new ClassLoader(own) {}.loadClass("Lookups$Noisy"));
        show(() -> new ClassLoader(null) {}.loadClass("Lookups$Noisy"));
        show(() -> Class.forName(Object.class.getModule(), "java.util.BitSet"));
        show(() -> new int[0][0].getClass());
        for (String name : NAMES) {
            show(() -> Class.forName(name));
        }
    }

    @SuppressWarnings("deprecation")
    static void constructors() {
        show(() -> make(Class.forName(NAMES[0])));
        show(() -> make(Class.forName(NAMES[3])));
        show(() -> make(Class.forName("java.util.TreeMap")));
        show(() -> make(Abstract.class));
        show(() -> make(Failing.class));
        show(() -> make(FailingEarly.class));
        show(() -> make(Demanding.class));
        show(() -> make(Runnable.class));
        show(() -> Failing.class.getConstructor());
        show(() -> Failing.class.getDeclaredConstructor());
        show(() -> Failing.class.newInstance());
        show(() -> Demanding.class.newInstance());
        show(() -> Element.class.getDeclaredConstructor().newInstance(1));
        show(() -> Math.class.newInstance());
    }

    static void enums() {
        show(() -> EnumSet.complementOf(INNER));
        show(() -> new EnumMap<>(java.util.Map.of(Planet.EARTH, 3)));
        show(() -> Arrays.toString(Planet.class.getEnumConstants()));
        show(() -> Planet.VENUS.getClass().getEnumConstants());
        show(() -> Planet.valueOf("VENUS"));
        show(() -> Planet.valueOf("PLUTO"));
        show(() -> EnumSet.allOf(Thread.State.class));
    }

    public static void main(String[] arguments) {
        classes();
        constructors();
        enums();
        show(() -> Array.newInstance(Element.class, 2).getClass());
        show(() -> Array.newInstance(Noisy.class, 2, 3, 4).getClass());
    }
}
