package sun.nio.ch;

import aotc.substitute.Alias;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Finds the handle of a key's interests in the way that the build folds. */
@TargetClass(SelectionKeyImpl.class)
final class Target_SelectionKeyImpl {
    @Alias private static VarHandle INTERESTOPS;

    @Substitute
    @TargetElement(name = "<clinit>")
    private static void initialize() throws ReflectiveOperationException {
        INTERESTOPS =
                MethodHandles.lookup()
                        .findVarHandle(SelectionKeyImpl.class, "interestOps", int.class);
    }
}
