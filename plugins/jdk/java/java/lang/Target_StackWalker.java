package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Unsupported;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.function.Consumer;
import java.util.function.Function;

/** Its implementation needs the whole of java.lang.invoke. */
@TargetClass(StackWalker.class)
final class Target_StackWalker {
    @Alias boolean retainClassRef;

    @Substitute
    Object walk(Function<?, ?> function) {
        throw Unsupported.error("StackWalker.walk");
    }

    @Substitute
    void forEach(Consumer<?> action) {
        throw Unsupported.error("StackWalker.forEach");
    }

    @Substitute
    @Effects(Effect.HIDDEN)
    Class<?> getCallerClass() {
        if (!retainClassRef) {
            throw new UnsupportedOperationException(
                    "This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        Class<?> caller = Frames.callerClass();
        if (caller == null) {
            throw new IllegalCallerException("no caller frame");
        }
        return caller;
    }
}
