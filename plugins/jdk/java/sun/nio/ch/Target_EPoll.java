package sun.nio.ch;

import aotc.jdk.Events;
import aotc.jdk.Posix;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.io.IOException;

/** The natives of selectors. */
@TargetClass(EPoll.class)
final class Target_EPoll {
    @Native
    private static int eventSize() {
        return Events.eventSize();
    }

    @Native
    private static int eventsOffset() {
        return 0;
    }

    @Native
    private static int dataOffset() {
        return Events.eventDataOffset();
    }

    @Native
    static int create() throws IOException {
        return (int) Posix.check(Events.poller());
    }

    /** Gives errno, or 0. */
    @Native
    static int ctl(int poller, int operation, int descriptor, int events) {
        return -Events.controlPoller(poller, operation, descriptor, events);
    }

    @Native
    static int wait(int poller, long events, int count, int milliseconds) throws IOException {
        int result = Events.awaitEvents(poller, events, count, milliseconds);
        return (int) Target_FileDispatcherImpl.status(result);
    }
}
