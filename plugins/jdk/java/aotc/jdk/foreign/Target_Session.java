package aotc.jdk.foreign;

import aotc.substitute.Alias;
import aotc.substitute.Since;
import aotc.substitute.TargetClass;

@TargetClass(className = "jdk.internal.foreign.MemorySessionImpl")
@Since(21)
class Target_Session {
    @Alias Thread owner;

    /** It is negative once the session is closed. */
    @Alias int state;

    @Alias
    static native Target_Session createConfined(Thread owner);

    @Alias
    static native Target_Session toMemorySession(Foreign.Arena arena);

    @Alias
    native void addCloseAction(Runnable action);

    @Alias
    native void checkValidState();

    @Alias
    native void acquire0();

    @Alias
    native void release0();

    @Alias
    native void close();

    @TargetClass(className = "jdk.internal.foreign.GlobalSession")
    @Since(21)
    static final class Global extends Target_Session {}

    @TargetClass(className = "jdk.internal.foreign.SharedSession")
    @Since(21)
    static class Shared extends Target_Session {}

    @TargetClass(className = "jdk.internal.foreign.ImplicitSession")
    @Since(21)
    static final class Automatic extends Shared {}
}
