package aotc.interpret;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.ref.Finalizer")
final class Target_Finalizer {
    @Alias
    static native void register(Object object);
}
