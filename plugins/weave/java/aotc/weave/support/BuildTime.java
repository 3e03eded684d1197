package aotc.weave.support;

/** What woven code asks the plugin while an initialiser is evaluated. No image calls it. */
final class BuildTime {
    private BuildTime() {}

    /** Whether that initialiser is the class library's, and not the application's. */
    static native boolean isInitializingLibrary();
}
