package aotc.interpret;

/** Where a class file comes from, which decides how its names resolve and what it may do. */
enum Origin {
    /** A plugin's class, which programs cannot look up. Any class may link to it. */
    PLUGIN,
    JDK,
    CLASS_PATH,
    /** The program has handed over its bytes. */
    DEFINED,
    /** The linker has written it. */
    GENERATED;

    boolean isBuiltIn() {
        return this != DEFINED && this != GENERATED;
    }
}
