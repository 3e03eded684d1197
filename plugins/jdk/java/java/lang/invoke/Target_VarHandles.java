package java.lang.invoke;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.IfDeclared;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(VarHandles.class)
final class Target_VarHandles {
    @Since(21)
    @Substitute
    static Class<?>[] exceptionTypes(MethodHandle handle) {
        return Handles.exceptionsOf(handle);
    }

    @Since(21)
    @Alias
    static native void handleCheckedExceptions(Throwable thrown) throws Throwable;

    @Since(21)
    @Redirect("java.lang.invoke.MethodHandleImpl.getConstantHandle")
    static MethodHandle checkedExceptionHandler(int which) {
        return Handles.make(
                MethodType.methodType(void.class, Throwable.class),
                arguments -> {
                    handleCheckedExceptions((Throwable) arguments[0]);
                    return null;
                });
    }

    @Substitute
    @IfDeclared
    static VarHandle makeFieldHandle(
            MemberName field, Class<?> holder, Class<?> type, boolean mayWriteFinal) {
        Linkage linkage = Target_MemberName.of(field).linkage;
        boolean isFinal = field.isFinal() && !mayWriteFinal;
        if (!field.isStatic()) {
            return new FieldHandle(holder, type, isFinal, linkage.offset()).self();
        }
        Classes.initialize(linkage.owner);
        return new StaticFieldHandle(type, isFinal, linkage).self();
    }

    @Substitute
    @IfDeclared
    static VarHandle makeFieldHandle(MemberName field, Class<?> holder, boolean mayWriteFinal) {
        return makeFieldHandle(field, holder, field.getFieldType(), mayWriteFinal);
    }
}
