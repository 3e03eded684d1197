package java.lang.invoke;

import static java.lang.invoke.MethodHandleInfo.REF_invokeSpecial;
import static java.lang.invoke.MethodHandleInfo.REF_newInvokeSpecial;

import aotc.jdk.Stable;
import aotc.substitute.Alias;
import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** The handle of a member, which runs the code of its {@link Linkage}. */
@TargetClass(DirectMethodHandle.class)
@Substitute
final class Target_DirectMethodHandle extends Target_MethodHandle {
    @Alias MemberName member;

    @Inject @Stable boolean isSpecial;

    @Substitute
    Target_DirectMethodHandle(
            MethodType type, LambdaForm form, MemberName member, boolean isSpecial) {
        super(type, form);
        this.member = member;
        this.isSpecial = isSpecial;
    }

    private static DirectMethodHandle create(MethodType type, MemberName member, int kind) {
        LambdaForm form = Handles.formOf(Target_MemberName.of(member).linkage.code(kind));
        Object made = new Target_DirectMethodHandle(type, form, member, kind == REF_invokeSpecial);
        return (DirectMethodHandle) made;
    }

    @Substitute
    static DirectMethodHandle make(byte kind, Class<?> named, MemberName member, Class<?> caller) {
        MethodType type = member.getMethodOrFieldType();
        return create(
                member.isStatic() ? type : type.insertParameterTypes(0, named),
                kind == REF_invokeSpecial ? member.asSpecial() : member,
                kind);
    }

    @Substitute
    static DirectMethodHandle make(Class<?> named, MemberName field) {
        return make(field.getReferenceKind(), named, field, null);
    }

    @Substitute
    static DirectMethodHandle make(MemberName constructor) {
        MemberName member = constructor.asConstructor();
        return create(member.getInvocationType(), member, REF_newInvokeSpecial);
    }

    @Substitute
    MethodHandle copyWith(MethodType type, LambdaForm form) {
        return Target_MethodHandle.self(new Target_DirectMethodHandle(type, form, member, isSpecial));
    }

    @Substitute
    BoundMethodHandle rebind() {
        MethodHandle handle = Target_MethodHandle.self(this);
        return SimpleMethodHandle.make(handle.type(), handle.form);
    }

    @Substitute
    MemberName internalMemberName() {
        return member;
    }

    @Substitute
    boolean isCrackable() {
        return true;
    }

    @Inject
    boolean isInvokeSpecial() {
        return isSpecial;
    }
}
