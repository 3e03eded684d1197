package aotc.interpret;

import aotc.jdk.CStrings;
import java.lang.reflect.Modifier;

/** A field or method of a {@link LinkedClass}. */
public abstract class LinkedMember {
    public final LinkedClass owner;
    public final String name, descriptor;
    public final ClassFile.Declaration declaration;
    final int number;

    /** The member that code means when it names this one, or null. */
    Listing.Pointer alias;

    /** The next of its owner's members that have this name. */
    LinkedMember namesake;

    /** What reflection has made of it. */
    public volatile Object description;

    LinkedMember(LinkedClass owner, int number, ClassFile.Declaration declaration) {
        this.owner = owner;
        this.number = number;
        this.declaration = declaration;
        name = CStrings.readName(declaration.name());
        descriptor = declaration.descriptor();
    }

    static LinkedMember of(LinkedClass owner, int number, ClassFile.Declaration declaration) {
        return declaration.descriptor().startsWith("(")
                ? new LinkedMethod(owner, number, declaration)
                : new LinkedField(owner, number, declaration);
    }

    /** Takes what the member table says of it. */
    abstract void place(int flags, int place);

    public int access() {
        return declaration.access();
    }

    /** Whether it has any of these flags. */
    public final boolean is(int flags) {
        return (access() & flags) != 0;
    }

    public final boolean isStatic() {
        return is(Modifier.STATIC);
    }

    /** What a plugin adds to a class file's members does not show. */
    public boolean isReflected() {
        return declaration.attributes() != 0 || !owner.file.exists();
    }

    final LinkedMember followAlias() {
        return alias == null ? this : alias.follow();
    }
}
