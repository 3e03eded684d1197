package aotc.interpret;

import aotc.jdk.Maker;

/** A constructor of the library that the build has made no {@link Maker} for. It takes references. */
public final class LateMaker extends Maker {
    private final LinkedMethod constructor;

    public LateMaker(String className, int parameterCount) {
        Class<?> type = Dictionary.find(className.replace('.', '/'));
        LinkedMember member = type == null ? null : LinkedClass.of(type).named("<init>");
        String shape = "VL" + "L".repeat(parameterCount);
        while (member != null && !((LinkedMethod) member).shape().equals(shape)) {
            member = member.namesake;
        }
        if (member == null) {
            throw new NoSuchMethodError(className + ".<init>");
        }
        constructor = (LinkedMethod) member;
    }

    @Override
    public Object make(Object... arguments) {
        Object made = constructor.owner.allocate();
        constructor.invoke(true, made, arguments, 0);
        return made;
    }
}
