package aotc.interpret;

import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Primitives;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/** A method, and its body: compiled code, or else a {@link Routine}, or else bytecode. */
public final class LinkedMethod extends LinkedMember {
    /** The method whose file has its bytecode, or null for its own. */
    Listing.Pointer donor;

    private int flags;
    private long entry;
    private Routine routine;

    /** By offset, the static members that stand in for what its instructions name; or null. */
    private Map<Integer, Listing.Pointer> diversions;

    private volatile long handle;

    /** Set before the handle is, for the calls that reflection makes. */
    private char resultKind;

    private boolean mayBeOverridden;

    LinkedMethod(LinkedClass owner, int number, ClassFile.Declaration declaration) {
        super(owner, number, declaration);
        flags = is(Modifier.SYNCHRONIZED) ? Listing.IS_SYNCHRONIZED : 0;
    }

    @Override
    void place(int flags, int place) {
        this.flags = flags;
        entry = (flags & Listing.IS_PLACED) != 0 ? Listing.codeAt(place) : 0;
    }

    void divert(int offset, Listing.Pointer other) {
        if (diversions == null) {
            diversions = new HashMap<>();
        }
        diversions.put(offset, other);
    }

    LinkedMember diversionAt(int offset) {
        Listing.Pointer other = diversions == null ? null : diversions.get(offset);
        return other == null ? null : other.follow().followAlias();
    }

    /** Gives a body to a native method of a generated class. */
    void implement(Routine body) {
        routine = body;
    }

    /** Only an alias leads to a variant. */
    boolean isVariant() {
        return (flags & Listing.IS_VARIANT) != 0;
    }

    @Override
    public boolean isReflected() {
        return super.isReflected() && !isVariant() && routine == null && !name.equals("<clinit>");
    }

    boolean isInitializer() {
        return name.charAt(0) == '<';
    }

    boolean isInherited() {
        return !is(Modifier.PRIVATE | Modifier.STATIC);
    }

    /** The helpers of an aliased class are not members of the class that it stands for. */
    boolean isNeverOverridden() {
        return !isInherited() || isInitializer() || isVariant() || owner.alias != null;
    }

    /** JVMS 2.9.3. */
    boolean isSignaturePolymorphic() {
        return is(Modifier.NATIVE)
                && descriptor.startsWith("([Ljava/lang/Object;)")
                && (owner.mirror == MethodHandle.class || owner.mirror == VarHandle.class);
    }

    boolean isUnimplemented() {
        return is(Modifier.ABSTRACT) && entry == 0 && donor == null;
    }

    /** The method whose file has the code, and the constants that the code names. */
    LinkedMethod source() {
        return donor == null ? this : (LinkedMethod) donor.follow();
    }

    /** The interpreter's record of it. */
    long handle() {
        long known = handle;
        return known != 0 ? known : makeHandle();
    }

    private long makeHandle() {
        LinkedMethod source = entry != 0 ? this : source();
        long code = entry != 0 || (flags & Listing.LACKS_BYTECODE) != 0 ? 0 : source.declaration.code();
        int body = entry != 0 || code != 0 ? -1 : owner.keep(routine != null ? routine : Natives.bodyOf(this));
        int traits =
                (isStatic() ? Interpreter.IS_STATIC : 0)
                        | ((flags & Listing.IS_SYNCHRONIZED) != 0 ? Interpreter.IS_SYNCHRONIZED : 0)
                        | ((flags & Listing.IS_HIDDEN) != 0 || owner.mirror.isHidden() ? Interpreter.IS_HIDDEN : 0)
                        | (source.owner.isTrusted() ? Interpreter.IS_TRUSTED : 0);
        byte[] shape = CStrings.encodeName(shape());
        synchronized (this) {
            if (handle == 0) {
                resultKind = (char) shape[0];
                mayBeOverridden = !isNeverOverridden();
                handle = Interpreter.addMethod(owner.id(), number, declaration.name(), shape, traits, entry, body, code);
            }
        }
        return handle;
    }

    /** The kind of its result, and then those of its arguments. */
    String shape() {
        return Descriptors.shapeOf(descriptor, !isStatic());
    }

    /** As {@code aotc.reflect.Invoker.run}. A direct call does not dispatch. */
    @Effects(Effect.ALWAYS_INLINE)
    public Object invoke(boolean isDirect, Object receiver, Object[] arguments, int first) {
        if (isDirect && isUnimplemented()) {
            throw new AbstractMethodError("'" + this + "'");
        }
        long method = handle();
        boolean dispatches = mayBeOverridden && !isDirect;
        return resultKind == 'L' || resultKind == 'V'
                ? Interpreter.invokeForObject(method, dispatches, receiver, arguments, first)
                : Primitives.box(Interpreter.invoke(method, dispatches, receiver, arguments, first), resultKind);
    }

    /** Calls a static method that has no parameters. */
    public Object invoke() {
        return invoke(true, null, null, 0);
    }

    /** As HotSpot's messages have it. */
    @Override
    public String toString() {
        return Descriptors.display(owner + "." + name, descriptor);
    }
}
