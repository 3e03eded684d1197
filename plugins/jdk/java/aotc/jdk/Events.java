package aotc.jdk;

/** Linux's system calls that wait for descriptors to be ready, in the manner of {@link Posix}. */
public final class Events {
    public static final int POLLIN = 0x1;
    public static final int POLLOUT = 0x4;
    public static final int POLLERR = 0x8;
    public static final int POLLHUP = 0x10;
    public static final int POLLNVAL = 0x20;

    private Events() {}

    /** Gives the events that one descriptor has, or 0 after the time or a signal. */
    public static int await(int descriptor, int events, long milliseconds) {
        // A struct pollfd: the events wished for, and those found, are halves of the second word.
        int[] wish = {descriptor, events & 0xffff};
        int limit = (int) Math.max(-1, Math.min(milliseconds, Integer.MAX_VALUE));
        int result = poll(wish, Memory.arrayBase(), 1, limit);
        return result > 0 ? wish[1] >>> Short.SIZE : result == -Posix.EINTR ? 0 : result;
    }

    @CFunction("aotc_posix_set_blocking")
    public static native int setBlocking(int descriptor, boolean blocks);

    /** Stores the end to read, then the end to write. */
    @CFunction("aotc_posix_pipe")
    public static native int pipe(int[] ends);

    @CFunction("aotc_posix_event_counter")
    public static native int eventCounter();

    @CFunction("aotc_posix_poll")
    public static native int poll(Object base, long offset, int count, int milliseconds);

    // epoll

    @CFunction("aotc_posix_event_size")
    public static native int eventSize();

    @CFunction("aotc_posix_event_data_offset")
    public static native int eventDataOffset();

    @CFunction("aotc_posix_poller")
    public static native int poller();

    @CFunction("aotc_posix_control_poller")
    public static native int controlPoller(int poller, int operation, int descriptor, int events);

    @CFunction("aotc_posix_await_events")
    public static native int awaitEvents(int poller, long events, int count, int milliseconds);

    // inotify

    @CFunction("aotc_posix_watcher")
    public static native int watcher();

    @CFunction("aotc_posix_add_watch")
    public static native int addWatch(int watcher, long path, int events);

    @CFunction("aotc_posix_remove_watch")
    public static native int removeWatch(int watcher, int watch);
}
