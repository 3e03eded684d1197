package aotc.jdk;

/** A user or a group. */
public final class Account {
    /** The id, or minus errno, which is {@link Posix#ENOENT} when there is no such account. */
    public final long result;

    /** Null after a failure. */
    public final byte[] name;

    /** Looks an account up by name or, if that is null, by id. */
    public Account(boolean isGroup, byte[] wantedName, int wantedId) {
        byte[] text = wantedName == null ? null : CStrings.terminate(wantedName);
        byte[] room = new byte[512];
        long found;
        do {
            room = new byte[2 * room.length];
            found = Posix.findAccount(isGroup, text, wantedId, room);
        } while (found == -Posix.ERANGE || found == -Posix.EINTR);
        result = found;
        name = found < 0 ? null : CStrings.withoutEnd(room, 0);
    }
}
