package aotc.jdk;

/** The flags of {@code aotc_method_flag}. */
public enum Effect {
    /** Absent from stack traces. */
    HIDDEN,
    ALWAYS_INLINE,
    NEVER_INLINE,
    COLD,
    NO_RETURN,
    /** Never throws, blocks, allocates or calls Java. */
    LEAF,
    /** A leaf whose result follows from its arguments' values. */
    PURE,
    /** At build time, the plugins' {@code evaluate} hook runs in its place. */
    EVALUATED,
    /** Asks for a collection, so its callers' local variables count exactly. */
    COLLECTS,
    /** Once it is in an image, any call may return on another thread. */
    SWITCHES_STACKS
}
