package aotc.interpret;

import aotc.jdk.Memory;
import java.lang.reflect.Modifier;
import jdk.internal.misc.Unsafe;

/** A field, and its place: an offset from an instance, or for a static one from {@link #base}. */
public final class LinkedField extends LinkedMember {
    final char kind;

    /** What interpreted code calls in place of a read, or null. */
    Listing.Pointer getter;

    /** 0 until it has a place. */
    long offset;

    /** The array that holds a static field for which the image has no room; or null. */
    Object base;

    LinkedField(LinkedClass owner, int number, ClassFile.Declaration declaration) {
        super(owner, number, declaration);
        kind = Descriptors.kindAt(descriptor, 0);
    }

    @Override
    void place(int flags, int place) {
        offset = isStatic() ? Listing.staticAt(place, kind == 'L') : place;
    }

    public Object base() {
        return base;
    }

    public long offset() {
        if (offset == 0) {
            throw new InternalError(this + " has no place in this image");
        }
        return offset;
    }

    boolean isVolatile() {
        return is(Modifier.VOLATILE);
    }

    /** JVMS 4.7.2. Targets are little-endian, so a narrow value lies at the start of its long. */
    void takeConstantValue() {
        if (declaration.constantValue() == 0) {
            return;
        }
        ClassFile.Constant value = owner.file.constant(declaration.constantValue());
        if (kind == 'L') {
            Unsafe.getUnsafe().putReference(base, offset, value.text().intern());
        } else {
            Memory.putLong(base, offset, value.bits());
        }
    }

    @Override
    public String toString() {
        return owner + "." + name;
    }
}
