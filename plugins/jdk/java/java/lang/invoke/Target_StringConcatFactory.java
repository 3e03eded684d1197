package java.lang.invoke;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Before;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.ArrayList;
import java.util.List;

/** For interpreted code, and a program that calls the factory itself. The build links other sites. */
@TargetClass(StringConcatFactory.class)
@Effects(Effect.HIDDEN)
final class Target_StringConcatFactory {
    /** In JDK 21 this is no constant, so it needs the initialiser. */
    @Alias static int MAX_INDY_CONCAT_ARG_SLOTS;

    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {
        MAX_INDY_CONCAT_ARG_SLOTS = 200;
    }

    /** A null piece stands for the next argument. */
    @Substitute
    @Before(21)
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

    /** Each text, which may be null, comes before the argument of its index. */
    @Since(21)
    @Substitute
    private static MethodHandle generateMHInlineCopy(MethodType type, String[] texts) {
        List<String> pieces = new ArrayList<>();
        for (String text : texts) {
            pieces.add(text == null ? "" : text);
            pieces.add(null);
        }
        return generateMHInlineCopy(type, pieces.subList(0, pieces.size() - 1));
    }

    @Since(25)
    @Substitute
    private static MethodHandle makeSimpleConcat(MethodType type, String[] texts) {
        return generateMHInlineCopy(type, texts);
    }

    @Since(25)
    @Redirect("java.lang.invoke.StringConcatFactory$InlineHiddenClassStrategy.generate")
    static final MethodHandle NEVER_NEEDED = null;
}
