package aotc.interpret;

import aotc.substitute.Alias;
import aotc.substitute.TargetClass;

@TargetClass(className = "java.lang.ClassInitialization")
final class Target_ClassInitialization {
    @Alias
    static native boolean beginInitialization(Class<?> type);

    @Alias
    static native void endInitialization(Class<?> type);

    @Alias
    static native Throwable failInitialization(Class<?> type, Throwable failure);
}
