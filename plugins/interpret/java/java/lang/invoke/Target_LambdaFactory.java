package java.lang.invoke;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** An open image defines a class for each lambda that is linked at run time. */
@TargetClass(LambdaFactory.class)
final class Target_LambdaFactory {
    @Alias AbstractValidatingLambdaMetafactory request;

    @Substitute
    CallSite link() {
        return new LambdaClass((LambdaFactory) (Object) this, request).link();
    }
}
