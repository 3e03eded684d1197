package aotc.jdk;

/** Questions about the application's class path, which the build answers. */
public final class ClassPath {
    private ClassPath() {}

    /**
     * Whether it declares a provider of a service, whose name must be a constant. A name that ends
     * in a dot stands for all of a package.
     */
    public static native boolean provides(String service);

    /** The last part of each entry's path in the {@link Tree}. It must not be changed. */
    public static native String[] entryNames();

    /** Whether any manifest mentions sealing. */
    public static native boolean sealsPackages();

    /** The seconds of SOURCE_DATE_EPOCH, or 0. */
    static native long date();

    public static boolean isDirectory(int entry) {
        return entryNames()[entry].endsWith("/");
    }

    /** The value of java.class.path, or else of jdk.module.path. */
    public static String text(boolean ofModules) {
        StringBuilder text = new StringBuilder();
        for (int entry = 0; entry < entryNames().length; entry++) {
            if ((ProgramModule.at(entry) != null) == ofModules) {
                text.append(text.length() > 0 ? ":" : "").append(Tree.withoutDots(Tree.pathOfEntry(entry)));
            }
        }
        return text.toString();
    }
}
