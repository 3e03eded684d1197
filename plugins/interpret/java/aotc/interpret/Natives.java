package aotc.interpret;

import aotc.jdk.LibraryLoader;
import aotc.jdk.Unsupported;
import aotc.jni.LateNative;
import java.lang.reflect.Modifier;
import java.util.List;

/** Finds the body of a method that has neither compiled code nor bytecode. */
final class Natives {
    /** The JDK's static natives that only set JNI up, as in the jdk plugin's natives.c. */
    private static final List<String> PRELUDES = List.of("registerNatives", "init", "init0", "initIDs", "initNative");

    private Natives() {}

    static boolean isOfDesktop(LinkedClass type) {
        return "java.desktop".equals(type.mirror.getModule().getName());
    }

    static Routine bodyOf(LinkedMethod method) {
        LinkedClass owner = method.owner;
        if (method.is(Modifier.NATIVE) && !owner.isTrusted()) {
            return new LateNative(method, method.shape());
        } else if (method.is(Modifier.NATIVE) && method.descriptor.equals("()V") && PRELUDES.contains(method.name)) {
            return Routine.of(() -> LibraryLoader.introduce(owner.mirror, method.name));
        }
        return Routine.of(() -> refuse(method));
    }

    private static void refuse(LinkedMethod method) {
        if (method.isSignaturePolymorphic()) {
            throw new UnsupportedOperationException(
                    method.owner.mirror.getSimpleName() + "." + method.name + " cannot be invoked reflectively");
        } else if (isOfDesktop(method.owner)) {
            throw Unsupported.error("the native method '" + method + "' where only interpreted code calls it");
        } else if (method.is(Modifier.NATIVE)) {
            throw new UnsatisfiedLinkError("'" + method + "'");
        } else if (method.is(Modifier.ABSTRACT)) {
            throw new AbstractMethodError("'" + method + "'");
        }
        throw new InternalError("the body that a plugin gives '" + method + "' is not in this image");
    }
}
