package aotc.jdk.foreign;

/** The places of a C function's arguments and result. */
final class Signature implements Foreign.UpcallStubFactory {
    /** What a call may take of the stack. C runs on a reserve of four times as much. */
    private static final int STACK_LIMIT = 64 << 10;

    final Place[] arguments;

    /** Null for void. */
    final Place result;

    /** It is even, so that the stack stays aligned. */
    final int stackWords;

    /** With the copies of what is passed by reference, which follow the stack. */
    final int frameWords;

    Signature(Target_AbstractLinker.Descriptor function, int firstVariadic) {
        Convention convention = Convention.ofTarget();
        result = function.resLayout == null ? null : convention.result(limited(function.resLayout));
        int copyWords = result == null ? 0 : result.copyWords();
        arguments = new Place[function.argLayouts.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = convention.argument(limited(function.argLayouts.get(i)), i >= firstVariadic);
            copyWords += arguments[i].copyWords();
        }
        stackWords = convention.stackWords + 1 & -2;
        frameWords = Frame.STACK + stackWords + copyWords;
        if (stackWords > STACK_LIMIT / Long.BYTES) {
            throw new IllegalArgumentException("The arguments take over 64 KiB of stack: " + function);
        }
    }

    /** So that no sum of words overflows. */
    private static Target_Layout limited(Object layout) {
        if (((Target_Layout) layout).byteSize > Integer.MAX_VALUE >> Byte.SIZE) {
            throw new IllegalArgumentException("Too large to pass by value: " + layout);
        }
        return (Target_Layout) layout;
    }

    boolean returnsGroup() {
        return result != null && result.kind == Place.GROUP;
    }

    boolean takesGroup() {
        for (Place argument : arguments) {
            if (argument.kind == Place.GROUP) {
                return true;
            }
        }
        return false;
    }
}
