package java.lang.invoke;

import aotc.jdk.Cache;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(MethodHandle.class)
class Target_MethodHandle {
    /** MethodHandle is sealed, so the stand-ins of its subclasses extend this class. */
    @Alias
    Target_MethodHandle(MethodType type, LambdaForm form) {}

    /** No class is ever unloaded, so the cache need not be soft. */
    @Since(21)
    @Redirect("java.lang.invoke.MethodHandle.isSafeToCache")
    static final boolean IS_SAFE_TO_CACHE = true;

    @Alias @Cache MethodHandle asTypeCache;

    @Alias
    private native MethodType asSpreaderChecks(Class<?> arrayType, int position, int length);

    static MethodHandle self(Target_MethodHandle handle) {
        return (MethodHandle) (Object) handle;
    }

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    Object invokeWithArguments(Object[] arguments) throws Throwable {
        Object[] given = arguments == null ? new Object[0] : arguments.clone();
        return Handles.invoke(self(this), MethodType.genericMethodType(given.length)).run(given);
    }

    @Substitute
    MethodHandle asSpreader(int position, Class<?> arrayType, int length) {
        MethodHandle spread = self(this).asType(asSpreaderChecks(arrayType, position, length));
        return Combinators.spread(spread, position, arrayType, length);
    }

    @Substitute
    MethodHandle asCollector(int position, Class<?> arrayType, int length) {
        self(this).asCollectorChecks(arrayType, position, length);
        return Combinators.gather(self(this), position, arrayType, length);
    }

    @Substitute
    BoundMethodHandle bindArgumentL(int position, Object value) {
        return Combinators.insert(self(this), position, new Object[] {value});
    }

    @Substitute
    MethodHandle viewAsType(MethodType type, boolean isStrict) {
        return SimpleMethodHandle.make(type, self(this).form);
    }
}
