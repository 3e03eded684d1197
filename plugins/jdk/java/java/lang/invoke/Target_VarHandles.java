package java.lang.invoke;

import aotc.substitute.IfDeclared;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

@TargetClass(VarHandles.class)
@Substitute
final class Target_VarHandles {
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
