package aotc.jni;

import aotc.interpret.LinkedClass;
import aotc.interpret.LinkedMethod;
import aotc.interpret.Routine;
import aotc.jdk.CFunction;
import aotc.jdk.CStrings;
import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Memory;
import aotc.jdk.Primitives;

/** The body of a native method for which the build has made no stub. It does what stubs.c emits. */
public final class LateNative extends Routine {
    // The words of a ForeignFrame, which targets/foreign.h defines.
    private static final int FIRST_FLOAT = 8;
    private static final int WORDS_BEFORE_STACK = 20;

    private final NativeMethod method;
    private final String shape, display;
    private final boolean isStatic;

    /** With a long for each reference, and for the JNIEnv. */
    private final byte[] nativeShape;

    public LateNative(LinkedMethod declared, String shape) {
        method = NativeMethod.find(declared.owner.mirror, declared.name, declared.descriptor);
        this.shape = shape;
        display = "'" + declared + "'";
        isStatic = declared.isStatic();
        nativeShape = CStrings.encodeName((isStatic ? "JJ" : "J") + shape.substring(1).replace('L', 'J'));
        expectDowncalls();
    }

    /** A record for a native that the build has not listed, or null if the class declares none such. */
    static NativeMethod describe(Class<?> type, String name, String descriptor) {
        if (!(LinkedClass.of(type).declared(name, descriptor) instanceof LinkedMethod method)
                || !method.is(java.lang.reflect.Modifier.NATIVE)) {
            return null;
        }
        String symbol = "Java_" + mangle(type.getName().replace('.', '/')) + "_" + mangle(name);
        return new NativeMethod(type, name, descriptor, symbol, mangle(descriptor.substring(1, descriptor.indexOf(')'))));
    }

    /** "Resolving Native Method Names" in the JNI specification. */
    private static String mangle(String text) {
        StringBuilder mangled = new StringBuilder();
        for (char unit : text.toCharArray()) {
            int escape = "_;[".indexOf(unit);
            if (unit == '/' || escape >= 0) {
                mangled.append('_').append(escape < 0 ? "" : escape + 1);
            } else if (unit < 0x80 && Character.isLetterOrDigit(unit)) {
                mangled.append(unit);
            } else {
                mangled.append("_0").append(Integer.toHexString(0x10000 | unit).substring(1));
            }
        }
        return mangled.toString();
    }

    @Override
    protected void run(long arguments, long result) {
        long function = method.address();
        if (function == 0) {
            throw new UnsatisfiedLinkError(display);
        }
        long[] values = new long[nativeShape.length];
        int count = 0;
        long environment = values[count++] = Jni.begin();
        if (isStatic) {
            values[count++] = method.passOwner();
        }
        for (int i = 1; i < shape.length(); arguments = after(arguments, shape.charAt(i++))) {
            values[count++] = shape.charAt(i) == 'L' ? Jni.pass(referenceAt(arguments)) : Memory.getLong(null, arguments);
        }
        long[] frame = new long[WORDS_BEFORE_STACK + values.length];
        arrange(nativeShape, values, frame);
        call(function, frame);
        char kind = shape.charAt(0);
        if (kind == 'L') {
            setReference(result, Jni.end(frame[0]));
            return;
        }
        Jni.finish(environment);
        long bits = frame[kind == 'F' || kind == 'D' ? FIRST_FLOAT : 0];
        Memory.putLong(null, result, kind == 'V' ? 0 : Primitives.bitsOf(Primitives.box(bits, kind), kind));
    }

    @CFunction("aotc_late_arrange")
    @Effects(Effect.LEAF)
    private static native void arrange(byte[] kinds, long[] values, long[] frame);

    @CFunction("aotc_foreign_expect_downcalls")
    private static native void expectDowncalls();

    @CFunction("aotc_foreign_downcall")
    private static native int call(long function, long[] frame);
}
