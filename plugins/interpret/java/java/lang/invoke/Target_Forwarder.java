package java.lang.invoke;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** An open image makes a forwarder for any interface, so it needs no blanks from the build. */
@TargetClass(Forwarder.class)
final class Target_Forwarder {
    @Substitute
    static boolean canServe(Class<?> type) {
        return !LateForwarders.methodsOf(type).isEmpty();
    }

    @Substitute
    static Forwarder blankFor(Class<?> type, boolean isSerializable) {
        return LateForwarders.blankFor(type);
    }
}
