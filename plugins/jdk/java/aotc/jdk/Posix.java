package aotc.jdk;

import java.io.IOException;

/**
 * Linux's system calls. Each gives its result, or minus errno, and a path ends in a NUL. The
 * constants are those of x86_64, which the natives translate where another CPU differs.
 */
public final class Posix {
    public static final int ENOENT = 2;
    public static final int EINTR = 4;
    public static final int ECHILD = 10;
    public static final int EAGAIN = 11;
    public static final int ENOMEM = 12;
    public static final int EACCES = 13;
    public static final int EEXIST = 17;
    public static final int ENOTDIR = 20;
    public static final int EISDIR = 21;
    public static final int EINVAL = 22;
    public static final int ERANGE = 34;

    public static final int O_RDONLY = 0;
    public static final int O_WRONLY = 01;
    public static final int O_RDWR = 02;
    public static final int O_CREAT = 0100;
    public static final int O_EXCL = 0200;
    public static final int O_TRUNC = 01000;
    public static final int O_APPEND = 02000;
    public static final int O_DSYNC = 010000;
    public static final int O_DIRECTORY = 0200000;
    public static final int O_SYNC = 04010000;

    public static final int AT_FDCWD = -100;
    public static final int AT_SYMLINK_NOFOLLOW = 0x100;
    public static final int AT_REMOVEDIR = 0x200;

    public static final int SEEK_SET = 0;
    public static final int SEEK_CUR = 1;
    public static final int SEEK_END = 2;

    public static final int F_RDLCK = 0;
    public static final int F_WRLCK = 1;
    public static final int F_UNLCK = 2;

    public static final int SIGKILL = 9;
    public static final int SIGTERM = 15;

    public static final int PATH_MAX = 4096;
    public static final int UTIME_OMIT = (1 << 30) - 2;

    private Posix() {}

    /** A file's name as the calls take it. */
    public static byte[] path(String name) {
        return CStrings.terminate(name.getBytes(ProcessLocale.charset()));
    }

    /** What a failed call's result means, in the process's language. */
    public static byte[] describe(long result) {
        return CStrings.bytesAt(errorText((int) -result));
    }

    /** The same as text. */
    public static String message(long result) {
        return new String(describe(result), ProcessLocale.charset());
    }

    /** Gives back a result that is no failure. */
    public static long check(long result) throws IOException {
        if (result < 0) {
            throw new IOException(message(result));
        }
        return result;
    }

    // Descriptors

    @CFunction("aotc_posix_close")
    public static native int close(int descriptor);

    /** Gives 0 at the end of the file. It and the other reads and writes may give minus EINTR. */
    @CFunction("aotc_posix_read")
    public static native int read(int descriptor, Object base, long offset, int count);

    /** What is written may come from a mapped file that has failed. */
    public static int write(int descriptor, Object base, long offset, int count) {
        MappingFaults.check();
        return writeNow(descriptor, base, offset, count);
    }

    @CFunction("aotc_posix_write")
    private static native int writeNow(int descriptor, Object base, long offset, int count);

    @CFunction("aotc_posix_read_at")
    public static native int readAt(int descriptor, long address, int count, long position);

    public static int writeAt(int descriptor, long address, int count, long position) {
        MappingFaults.check();
        return writeNowAt(descriptor, address, count, position);
    }

    @CFunction("aotc_posix_write_at")
    private static native int writeNowAt(int descriptor, long address, int count, long position);

    @CFunction("aotc_posix_read_vector")
    public static native long readVector(int descriptor, long parts, int count);

    public static long writeVector(int descriptor, long parts, int count) {
        MappingFaults.check();
        return writeVectorNow(descriptor, parts, count);
    }

    @CFunction("aotc_posix_write_vector")
    private static native long writeVectorNow(int descriptor, long parts, int count);

    /** Copies within the kernel, and leaves the position of the source as it is. */
    @CFunction("aotc_posix_transfer")
    public static native long transfer(int from, long position, long count, int to);

    @CFunction("aotc_posix_seek")
    public static native long seek(int descriptor, long offset, int whence);

    @CFunction("aotc_posix_truncate")
    public static native int truncate(int descriptor, long size);

    @CFunction("aotc_posix_sync")
    public static native int sync(int descriptor, boolean withMetadata);

    @CFunction("aotc_posix_duplicate")
    public static native int duplicate(int descriptor);

    /** Makes the descriptor name the replacement's file. */
    @CFunction("aotc_posix_replace")
    public static native int replace(int descriptor, int replacement);

    @CFunction("aotc_posix_is_appending")
    public static native boolean isAppending(int descriptor);

    /** How many bytes a pipe, socket or terminal holds. */
    @CFunction("aotc_posix_pending_bytes")
    public static native int pendingBytes(int descriptor);

    /** A size of 0 reaches past the end of the file. */
    @CFunction("aotc_posix_lock")
    public static native int lock(int descriptor, int type, long start, long size, boolean wait);

    @CFunction("aotc_posix_is_terminal")
    public static native boolean isTerminal(int descriptor);

    /** Gives 1 if the terminal echoed before, else 0. */
    @CFunction("aotc_posix_set_echo")
    public static native int setEcho(int descriptor, boolean on);

    /** Opens a file that has no name, lives in memory, and cannot be changed. */
    @CFunction("aotc_posix_memory_file")
    static native int memoryFile(byte[] contents);

    // Mappings

    @CFunction("aotc_posix_map")
    public static native long map(
            int descriptor, long position, long size, boolean isWritable, boolean isShared);

    @CFunction("aotc_posix_unmap")
    public static native int unmap(long address, long size);

    @CFunction("aotc_posix_sync_mapping")
    public static native int syncMapping(long address, long size);

    @CFunction("aotc_posix_advise")
    public static native int advise(long address, long size, boolean isNeeded);

    /** Sets the lowest bit of the byte of each page that is in memory. */
    @CFunction("aotc_posix_resident_pages")
    public static native int residentPages(long address, long size, byte[] pages);

    // Names

    /** This, access, realPath and status also serve the image's {@link Tree}. */
    public static int open(int directory, byte[] path, int flags, int mode) {
        int result = openReal(directory, path, flags, mode);
        return result < 0 ? Tree.open(path, flags, result) : result;
    }

    @CFunction("aotc_posix_open")
    private static native int openReal(int directory, byte[] path, int flags, int mode);

    public static int access(byte[] path, int mode) {
        int result = accessReal(path, mode);
        return result < 0 ? Tree.access(path, mode, result) : result;
    }

    @CFunction("aotc_posix_access")
    private static native int accessReal(byte[] path, int mode);

    @CFunction("aotc_posix_make_directory")
    public static native int makeDirectory(byte[] path, int mode);

    @CFunction("aotc_posix_make_node")
    public static native int makeNode(byte[] path, int mode, long device);

    @CFunction("aotc_posix_link")
    public static native int link(byte[] target, byte[] path);

    @CFunction("aotc_posix_symbolic_link")
    public static native int symbolicLink(byte[] target, byte[] path);

    @CFunction("aotc_posix_unlink")
    public static native int unlink(int directory, byte[] path, int flags);

    @CFunction("aotc_posix_rename")
    public static native int rename(int fromDirectory, byte[] from, int toDirectory, byte[] to);

    /** Fills an array of {@link #PATH_MAX} bytes and gives the length, as do the next two. */
    @CFunction("aotc_posix_read_link")
    public static native int readLink(byte[] path, byte[] target);

    public static int realPath(byte[] path, byte[] real) {
        int result = resolveReal(path, real);
        return result < 0 ? Tree.realPath(path, real, result) : result;
    }

    @CFunction("aotc_posix_real_path")
    private static native int resolveReal(byte[] path, byte[] real);

    @CFunction("aotc_posix_working_directory")
    public static native int workingDirectory(byte[] path);

    // Attributes. Where the path is null, they are those of the descriptor itself

    static int status(int directory, byte[] path, int flags, long[] slots) {
        int result = statusReal(directory, path, flags, slots);
        return result < 0 ? Tree.status(path, slots, result) : result;
    }

    @CFunction("aotc_posix_status")
    private static native int statusReal(int directory, byte[] path, int flags, long[] slots);

    @CFunction("aotc_posix_volume_status")
    static native int volumeStatus(byte[] path, long[] slots);

    @CFunction("aotc_posix_change_mode")
    public static native int changeMode(int directory, byte[] path, int flags, int mode);

    @CFunction("aotc_posix_change_owner")
    public static native int changeOwner(
            int directory, byte[] path, int flags, int user, int group);

    /** The times are the seconds and nanoseconds of the last access and modification. */
    @CFunction("aotc_posix_change_times")
    public static native int changeTimes(int directory, byte[] path, int flags, long[] times);

    @CFunction("aotc_posix_get_attribute")
    public static native int getAttribute(int descriptor, byte[] name, long value, int size);

    @CFunction("aotc_posix_set_attribute")
    public static native int setAttribute(int descriptor, byte[] name, long value, int size);

    @CFunction("aotc_posix_remove_attribute")
    public static native int removeAttribute(int descriptor, byte[] name);

    @CFunction("aotc_posix_list_attributes")
    public static native int listAttributes(int descriptor, long names, int size);

    // Directories

    /** Gives a stream, which owns the descriptor. */
    @CFunction("aotc_posix_open_directory")
    public static native long openDirectory(int descriptor);

    /** The same for a list of names, each of which ends in a NUL. */
    @CFunction("aotc_posix_open_listing")
    static native long openListing(byte[] names);

    /** Gives the address of a C string, or 0 at the end. */
    @CFunction("aotc_posix_next_name")
    public static native long nextName(long stream);

    @CFunction("aotc_posix_close_directory")
    public static native int closeDirectory(long stream);

    // The process

    /** The address of a "name=value", or 0 at the end. */
    @CFunction("aotc_posix_environment_entry")
    public static native long environmentEntry(int index);

    /** Fills up to 256 bytes from the kernel's secure generator. */
    @CFunction("aotc_posix_random_bytes")
    public static native int randomBytes(byte[] bytes);

    @CFunction("getpid")
    public static native int processId();

    @CFunction("getdtablesize")
    public static native int descriptorLimit();

    @CFunction("aotc_posix_ticks_per_second")
    public static native int ticksPerSecond();

    @CFunction("aotc_posix_kill")
    public static native int kill(int process, int signal);

    /**
     * Starts a program, and gives its id. The arguments and the variables are C strings in a row.
     * Null variables, or a null directory, are this process's own.
     */
    @CFunction("aotc_posix_spawn")
    public static native int spawn(
            byte[] arguments,
            int argumentCount,
            byte[] variables,
            int variableCount,
            byte[] directory,
            int[] standardDescriptors);

    /** Gives the exit status of a child, as a shell would. */
    @CFunction("aotc_posix_wait")
    public static native int waitFor(int process, boolean reap);

    @CFunction("pthread_self")
    public static native long currentThread();

    /** Ends the system call in which a thread is blocked. */
    @CFunction("aotc_posix_interrupt_thread")
    public static native void interruptThread(long thread);

    /** Gives the id of the account with this name, or else this id, and its name in the room. */
    @CFunction("aotc_posix_find_account")
    static native long findAccount(boolean isGroup, byte[] name, int id, byte[] room);

    @CFunction("aotc_posix_error_text")
    private static native long errorText(int number);
}
