import org.mozilla.javascript.*;

import java.nio.file.*;

/** An interpreter whose program comes from outside: Rhino, with its own compiler off. */
public class Main {
    public static void main(String[] args) throws Exception {
        Context context = Context.enter();
        context.setOptimizationLevel(-1);
        context.setLanguageVersion(Context.VERSION_ES6);
        Script script =
                context.compileString(Files.readString(Path.of("job.js")), "job.js", 1, null);
        Rounds.run(
                args,
                () ->
                        (long)
                                Context.toNumber(
                                        script.exec(context, context.initSafeStandardObjects())));
    }
}
