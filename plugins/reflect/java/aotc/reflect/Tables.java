package aotc.reflect;

/** What the reflect plugin knows once analysis is over. It fills the fields that code reads. */
final class Tables {
    /** The classes of the image, sorted by name. */
    static Class<?>[] classes;

    /** Triples of a class that cannot be loaded, its error's simple name, and the message. */
    static String[] unloadableClasses;

    /** Sorted by name, and then in the order of the class path. */
    static Resource[] resources;

    /** Pairs of a service and a provider that a JDK module has for it. */
    static String[] moduleProviders;

    /** The proxy classes. */
    static Class<?>[] proxies;

    /** Sorted hashes of the names of the JDK's files. */
    static int[] jdkFiles;

    /** Sorted marks of the files and folders of the class path: see {@link BuildFiles}. */
    static long[] applicationFiles;

    private Tables() {}
}
