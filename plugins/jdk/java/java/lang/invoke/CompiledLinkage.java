package java.lang.invoke;

/** A member that the build has resolved, for one kind of reference. */
abstract class CompiledLinkage extends Linkage implements Code {
    private Class<?>[] exceptions;

    private CompiledLinkage() {
        super(null, 0);
    }

    @Override
    public final Class<?>[] exceptions() {
        return exceptions;
    }

    @Override
    public final Code code(int kind) {
        return this;
    }
}
