package java.lang.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_getField;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;

import aotc.substitute.Before;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;

@TargetClass(MethodHandleNatives.class)
final class Target_MethodHandleNatives {
    @Native
    static void init(MemberName name, Object reflected) {
        Class<?> owner = ((Member) reflected).getDeclaringClass();
        boolean isConstructor = reflected instanceof Constructor;
        String text = isConstructor ? "<init>" : ((Member) reflected).getName();
        int kind = reflected instanceof Field ? REF_getField : REF_invokeVirtual;
        Class<?> result = reflected instanceof Method method ? method.getReturnType() : void.class;
        Linkage found =
                reflected instanceof Executable executable
                        ? Linkage.find(kind, owner, text, result, executable.getParameterTypes())
                        : Linkage.find(kind, owner, text, ((Field) reflected).getType(), null);
        Target_MemberName.link(name, found, kind, isConstructor);
    }

    @Native
    static MemberName resolve(MemberName member, Class<?> caller, int modes, boolean mayBeAbsent) {
        int kind = member.getReferenceKind();
        Class<?> type = member.getDeclaringClass();
        Class<?> result = member.isField() ? member.getFieldType() : member.getMethodType().returnType();
        Class<?>[] parameters = member.isField() ? null : member.getMethodType().ptypes();
        Target_MemberName.resolve(
                member, Linkage.find(kind, type, member.getName(), result, parameters), caller);
        return member;
    }

    /** Such a method sees the code that invokes the handle as its caller. */
    @Substitute
    static boolean isCallerSensitive(MemberName member) {
        return false;
    }

    @Substitute
    @Before(21)
    static Object classData(Class<?> type) {
        Classes.initialize(type);
        return SharedSecrets.getJavaLangAccess().classData(type);
    }

    @Native
    static void setCallSiteTargetNormal(CallSite site, MethodHandle target) {
        ((Target_CallSite) (Object) site).target = target;
    }

    @Native
    static void setCallSiteTargetVolatile(CallSite site, MethodHandle target) {
        Unsafe unsafe = Unsafe.getUnsafe();
        unsafe.putReferenceVolatile(
                site, unsafe.objectFieldOffset(CallSite.class, "target"), target);
    }
}
