package aotc.jdk;

/** The orderings of {@code aotc_order}. */
public enum Order {
    PLAIN,
    OPAQUE,
    ACQUIRE,
    RELEASE,
    VOLATILE
}
