package aotc.reflect;

import aotc.interpret.LinkedField;
import aotc.interpret.LinkedMember;
import aotc.interpret.LinkedMethod;

/** Runs any member, through the linker. */
final class LateInvoker extends Invoker {
    final LinkedMember member;
    private final boolean isDirect;

    private LateInvoker(LinkedMember member, boolean isDirect) {
        this.member = member;
        this.isDirect = isDirect;
    }

    static void equip(MemberData data, LinkedMember member) {
        data.invoker = new LateInvoker(member, false);
        data.directInvoker = new LateInvoker(member, true);
        data.base = member instanceof LinkedField field ? field.base() : null;
    }

    @Override
    public Object run(Object receiver, Object[] arguments, int first) {
        return member instanceof LinkedMethod method
                ? method.invoke(isDirect, receiver, arguments, first)
                : (Object) ((LinkedField) member).offset();
    }
}
