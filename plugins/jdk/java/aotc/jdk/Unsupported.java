package aotc.jdk;

/** Thrown where a program needs something that an image cannot do. */
public final class Unsupported extends LinkageError {
    private static final long serialVersionUID = 1;

    private Unsupported(String message) {
        super(message);
    }

    /** The error for a noun phrase, such as "defining a class at run time". */
    @Effects({Effect.HIDDEN, Effect.COLD, Effect.NEVER_INLINE})
    public static Error error(String what) {
        return new Unsupported("an image made by aotc does not support " + what);
    }
}
