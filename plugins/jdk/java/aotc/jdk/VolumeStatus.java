package aotc.jdk;

/** What the system knows of the file system that holds a path. All is zero after a failure. */
public final class VolumeStatus {
    private static final int SLOT_COUNT = 5;

    public final int result;
    public final long blockSize;
    public final long totalBlocks;
    public final long freeBlocks;
    public final long usableBlocks;
    public final long nameLimit;

    public VolumeStatus(byte[] path) {
        long[] slots = new long[SLOT_COUNT];
        result = Posix.volumeStatus(path, slots);
        int next = 0;
        blockSize = slots[next++];
        totalBlocks = slots[next++];
        freeBlocks = slots[next++];
        usableBlocks = slots[next++];
        nameLimit = slots[next];
    }
}
