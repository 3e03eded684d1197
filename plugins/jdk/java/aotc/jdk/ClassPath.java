package aotc.jdk;

/** Questions about the application's class path, which the build answers. */
public final class ClassPath {
    private ClassPath() {}

    /**
     * Whether it declares a provider of a service, whose name must be a constant. A name that ends
     * in a dot stands for all of a package.
     */
    public static native boolean provides(String service);
}
