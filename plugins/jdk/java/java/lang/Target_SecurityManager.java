package java.lang;

import aotc.jdk.Effect;
import aotc.jdk.Effects;
import aotc.jdk.Redirect;
import aotc.substitute.Before;
import aotc.substitute.Native;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.ArrayList;
import java.util.List;

/** The cryptographic policy extends this class, which would list the packages of all modules. */
@TargetClass(className = "java.lang.SecurityManager")
final class Target_SecurityManager {
    @Redirect("java.lang.ModuleLayer.boot")
    @Before(25)
    static final ModuleLayer NO_LAYER = null;

    @Substitute
    @Before(25)
    static void addNonExportedPackages(ModuleLayer layer) {}

    /** Logging libraries make an instance only to ask this. */
    @Native
    @Effects(Effect.HIDDEN)
    Class<?>[] getClassContext() {
        List<Class<?>> classes = new ArrayList<>();
        for (Frames frames = new Frames(Frames.capture(Integer.MAX_VALUE)); frames.next(); ) {
            if (!Frames.isReflection(frames.type())) {
                classes.add(frames.type());
            }
        }
        return classes.toArray(new Class<?>[0]);
    }
}
