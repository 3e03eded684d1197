package aotc.jdk;

/** Knows which classes C are declared to implement {@code Comparable<C>}. */
public final class SelfComparable {
    /** The build lists those that have instances. */
    private static Class<?>[] classes = {};

    private SelfComparable() {}

    /** The object's class if it is one of them, else null. */
    public static Class<?> classOf(Object object) {
        if (object instanceof Comparable) {
            for (Class<?> candidate : classes) {
                if (candidate == object.getClass()) {
                    return candidate;
                }
            }
        }
        return null;
    }
}
