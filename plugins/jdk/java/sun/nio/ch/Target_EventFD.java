package sun.nio.ch;

import aotc.jdk.Events;
import aotc.jdk.Memory;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;

/** The counter that wakes a selector. */
@TargetClass(EventFD.class)
final class Target_EventFD {
    @Native
    private static int eventfd0() throws IOException {
        return (int) Posix.check(Events.eventCounter());
    }

    @Native
    private static int set0(int counter) throws IOException {
        int result = Posix.write(counter, new long[] {1}, Memory.arrayBase(), Long.BYTES);
        return (int) Target_FileDispatcherImpl.status(result);
    }
}
