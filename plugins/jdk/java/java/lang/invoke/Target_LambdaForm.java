package java.lang.invoke;

import aotc.jdk.Stable;
import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** A form only holds the {@link Code} that handles of several types may share. */
@TargetClass(LambdaForm.class)
@Substitute
final class Target_LambdaForm {
    @Inject @Stable Code code;

    @Inject
    Target_LambdaForm(Code code) {
        this.code = code;
    }

    @Substitute
    LambdaForm uncustomize() {
        return (LambdaForm) (Object) this;
    }

    @Substitute
    void prepare() {}
}
