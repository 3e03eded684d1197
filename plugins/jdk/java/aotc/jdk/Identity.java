package aotc.jdk;

/** The user and the groups that the process runs as. */
public final class Identity {
    // The positions in ids(), after which the supplementary groups follow.
    public static final int USER = 0;
    public static final int EFFECTIVE_USER = 1;
    public static final int GROUP = 2;
    public static final int EFFECTIVE_GROUP = 3;
    static final int FIRST_SUPPLEMENTARY = 4;

    private Identity() {}

    public static long[] ids() {
        int[] found = new int[0];
        int count;
        while ((count = fill(found)) > found.length) {
            found = new int[count];
        }
        long[] ids = new long[count];
        for (int i = 0; i < count; i++) {
            ids[i] = Integer.toUnsignedLong(found[i]);
        }
        return ids;
    }

    @CFunction("aotc_posix_identity")
    private static native int fill(int[] ids);
}
