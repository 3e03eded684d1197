package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.List;

/** For a program that calls the factory itself. The build links the sites that javac writes. */
@TargetClass(StringConcatFactory.class)
@Effects(Effect.HIDDEN)
final class Target_StringConcatFactory {
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    /** A null piece stands for the next argument. */
    @Substitute
    private static MethodHandle generateMHInlineCopy(MethodType type, List<String> pieces) {
        return Handles.make(
                type,
                arguments -> {
                    StringBuilder text = new StringBuilder();
                    int next = 0;
                    for (String piece : pieces) {
                        text.append(piece != null ? piece : arguments[next++]);
                    }
                    return text.toString();
                });
    }
}
