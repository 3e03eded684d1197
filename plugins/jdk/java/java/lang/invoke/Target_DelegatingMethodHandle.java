package java.lang.invoke;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;

@TargetClass(DelegatingMethodHandle.class)
final class Target_DelegatingMethodHandle {
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Substitute
    private static LambdaForm chooseDelegatingForm(MethodHandle target) {
        return target.form;
    }
}
