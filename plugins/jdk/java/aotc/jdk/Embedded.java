package aotc.jdk;

import jdk.internal.util.StaticProperty;

/** Data of the JDK that the image carries. The build adds an item when it reaches its reader. */
public final class Embedded {
    private static Embedded first;

    private String name;
    private byte[] bytes;
    private Embedded next;

    private Embedded() {}

    /** The bytes of an item, which must not be changed, or null. */
    public static byte[] find(String name) {
        for (Embedded item = first; item != null; item = item.next) {
            if (item.name.equals(name)) {
                return item.bytes;
            }
        }
        return null;
    }

    /** The same, for an absolute path under java.home. Such an item's name starts with a slash. */
    public static byte[] homeFile(String path) {
        String home = StaticProperty.javaHome();
        return path.startsWith(home + "/") ? find(path.substring(home.length())) : null;
    }
}
