package aotc.jdk;

import java.io.IOException;

/** What the system knows of a file. The other fields are zero when {@link #result} is a failure. */
public final class FileStatus {
    private static final int SLOT_COUNT = 16;
    private static final int TYPE_MASK = 0170000;
    private static final int DIRECTORY = 0040000;
    private static final int BLOCK_DEVICE = 0060000;
    private static final int REGULAR = 0100000;

    public final int result;
    public final int mode;
    public final long inode;
    public final long device;
    public final long representedDevice;
    public final int linkCount;
    public final int user;
    public final int group;
    public final long size;
    public final long accessedSeconds;
    public final long accessedNanos;
    public final long modifiedSeconds;
    public final long modifiedNanos;
    public final long changedSeconds;
    public final long changedNanos;
    public final long createdSeconds;
    public final long createdNanos;

    /** Asks about a path from a directory, or about the descriptor itself if the path is null. */
    public FileStatus(int directory, byte[] path, int flags) {
        long[] slots = new long[SLOT_COUNT];
        result = Posix.status(directory, path, flags, slots);
        int next = 0;
        mode = (int) slots[next++];
        inode = slots[next++];
        device = slots[next++];
        representedDevice = slots[next++];
        linkCount = (int) slots[next++];
        user = (int) slots[next++];
        group = (int) slots[next++];
        size = slots[next++];
        accessedSeconds = slots[next++];
        accessedNanos = slots[next++];
        modifiedSeconds = slots[next++];
        modifiedNanos = slots[next++];
        changedSeconds = slots[next++];
        changedNanos = slots[next++];
        createdSeconds = slots[next++];
        createdNanos = slots[next];
    }

    public static FileStatus of(String path) {
        return new FileStatus(Posix.AT_FDCWD, Posix.path(path), 0);
    }

    public static FileStatus of(int descriptor) throws IOException {
        FileStatus status = new FileStatus(descriptor, null, 0);
        Posix.check(status.result);
        return status;
    }

    /** The size of an open file, or the capacity of a disk. */
    public static long sizeOf(int descriptor) throws IOException {
        FileStatus status = of(descriptor);
        if (!status.isBlockDevice()) {
            return status.size;
        }
        long position = Posix.check(Posix.seek(descriptor, 0, Posix.SEEK_CUR));
        long end = Posix.check(Posix.seek(descriptor, 0, Posix.SEEK_END));
        Posix.check(Posix.seek(descriptor, position, Posix.SEEK_SET));
        return end;
    }

    public boolean exists() {
        return result == 0;
    }

    public boolean isRegular() {
        return (mode & TYPE_MASK) == REGULAR;
    }

    public boolean isDirectory() {
        return (mode & TYPE_MASK) == DIRECTORY;
    }

    public boolean isBlockDevice() {
        return (mode & TYPE_MASK) == BLOCK_DEVICE;
    }
}
