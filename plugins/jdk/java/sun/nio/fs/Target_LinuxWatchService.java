package sun.nio.fs;

import static sun.nio.fs.Target_UnixNativeDispatcher.check;

import aotc.jdk.Events;
import aotc.jdk.Memory;
import aotc.jdk.Posix;
import aotc.jdk.Sockets;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;

/** The natives of watching directories. */
@TargetClass(LinuxWatchService.class)
final class Target_LinuxWatchService {
    /** A struct inotify_event is four words, and then a name. */
    @Native
    private static int eventSize() {
        return 16;
    }

    @Native
    private static int[] eventOffsets() {
        return new int[] {0, 4, 8, 12, 16};
    }

    @Native
    private static int inotifyInit() throws UnixException {
        return check(Events.watcher());
    }

    @Native
    private static int inotifyAddWatch(int watcher, long path, int events) throws UnixException {
        return check(Events.addWatch(watcher, path, events));
    }

    @Native
    private static void inotifyRmWatch(int watcher, int watch) throws UnixException {
        check(Events.removeWatch(watcher, watch));
    }

    @Native
    private static void configureBlocking(int descriptor, boolean blocks) throws UnixException {
        check(Events.setBlocking(descriptor, blocks));
    }

    @Native
    private static void socketpair(int[] ends) throws UnixException {
        check(Sockets.socketPair(ends));
    }

    /** Gives how many of the two can be read. */
    @Native
    private static int poll(int first, int second) throws UnixException {
        int[] wishes = {first, Events.POLLIN, second, Events.POLLIN};
        int result = Events.poll(wishes, Memory.arrayBase(), 2, -1);
        return result == -Posix.EINTR ? 0 : check(result);
    }
}
