package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Its implementation needs the whole of java.lang.invoke. */
@TargetClass(StackWalker.class)
final class Target_StackWalker {
    @Alias boolean retainClassRef;

    @Alias
    private native boolean hasOption(StackWalker.Option option);

    @Substitute
    @Effects(Effect.HIDDEN)
    Object walk(Function<Stream<WalkedFrame>, ?> function) {
        Objects.requireNonNull(function);
        Frames frames = new Frames(Frames.capture(Integer.MAX_VALUE));
        boolean showsAll =
                hasOption(StackWalker.Option.SHOW_REFLECT_FRAMES)
                        || hasOption(StackWalker.Option.SHOW_HIDDEN_FRAMES);
        try (Stream<WalkedFrame> stream = WalkedFrame.stream(frames, retainClassRef, showsAll)) {
            return function.apply(stream);
        }
    }

    @Substitute
    @Effects(Effect.HIDDEN)
    void forEach(Consumer<WalkedFrame> action) {
        Objects.requireNonNull(action);
        walk(
                frames -> {
                    frames.forEach(action);
                    return null;
                });
    }

    @Substitute
    @Effects(Effect.HIDDEN)
    Class<?> getCallerClass() {
        if (!retainClassRef) {
            throw new UnsupportedOperationException(
                    "This stack walker does not have RETAIN_CLASS_REFERENCE access");
        }
        Class<?> caller = Callers.find();
        if (caller == null) {
            throw new IllegalCallerException("no caller frame");
        }
        return caller;
    }
}
