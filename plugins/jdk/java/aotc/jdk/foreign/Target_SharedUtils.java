package aotc.jdk.foreign;

import aotc.jdk.Redirect;
import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.lang.invoke.Handles;
import java.lang.invoke.MethodHandle;
import java.nio.Target_MemorySegment;

@TargetClass(className = "jdk.internal.foreign.abi.SharedUtils")
@Since(21)
final class Target_SharedUtils {
    /** It prepares the JDK's own way to make calls. */
    @Substitute
    @TargetElement(name = "<clinit>")
    static void initialize() {}

    @Redirect("jdk.internal.access.JavaLangInvokeAccess.exceptionTypes")
    static Class<?>[] exceptionsOf(Object access, MethodHandle handle) {
        return Handles.exceptionsOf(handle);
    }

    @Alias
    static native void checkSymbol(Target_MemorySegment symbol);

    @Alias
    static native Target_MemorySegment checkCaptureSegment(Target_MemorySegment state);
}
