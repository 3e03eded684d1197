package sun.nio.fs;

import static aotc.jdk.Posix.AT_FDCWD;
import static aotc.jdk.Posix.AT_REMOVEDIR;
import static aotc.jdk.Posix.AT_SYMLINK_NOFOLLOW;

import aotc.jdk.Account;
import aotc.jdk.CStrings;
import aotc.jdk.Directories;
import aotc.jdk.FileStatus;
import aotc.jdk.Posix;
import aotc.jdk.VolumeStatus;
import aotc.substitute.IfDeclared;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.util.Arrays;

/** The system calls of the default file system. Paths go straight from the heap, unbuffered. */
@TargetClass(UnixNativeDispatcher.class)
final class Target_UnixNativeDispatcher {
    private static final long MICROSECOND = 1000;

    /** Linux has every capability that the class asks about. */
    @Native
    private static int init() {
        return -1;
    }

    // Descriptors

    @Substitute
    static int open(UnixPath path, int flags, int mode) throws UnixException {
        return check(Posix.open(AT_FDCWD, text(path), flags, mode));
    }

    @Substitute
    static int openat(int directory, byte[] path, int flags, int mode) throws UnixException {
        return check(Posix.open(directory, text(path), flags, mode));
    }

    @Native
    static int dup(int descriptor) throws UnixException {
        return check(Posix.duplicate(descriptor));
    }

    @Native
    private static void close0(int descriptor) {
        Posix.close(descriptor);
    }

    @Native
    @Renamed("read0")
    static int read(int descriptor, long address, int count) throws UnixException {
        int result;
        do {
            result = Posix.read(descriptor, null, address, count);
        } while (result == -Posix.EINTR);
        return check(result);
    }

    @Native
    @Renamed("write0")
    static int write(int descriptor, long address, int count) throws UnixException {
        int result;
        do {
            result = Posix.write(descriptor, null, address, count);
        } while (result == -Posix.EINTR);
        return check(result);
    }

    // Names

    @Native
    static byte[] getcwd() throws UnixException {
        byte[] path = new byte[Posix.PATH_MAX];
        return Arrays.copyOf(path, check(Posix.workingDirectory(path)));
    }

    @Substitute
    static byte[] readlink(UnixPath path) throws UnixException {
        byte[] target = new byte[Posix.PATH_MAX];
        return Arrays.copyOf(target, check(Posix.readLink(text(path), target)));
    }

    @Substitute
    static byte[] realpath(UnixPath path) throws UnixException {
        byte[] real = new byte[Posix.PATH_MAX];
        return Arrays.copyOf(real, check(Posix.realPath(text(path), real)));
    }

    @Substitute
    static void link(UnixPath target, UnixPath path) throws UnixException {
        check(Posix.link(text(target), text(path)));
    }

    @Substitute
    static void symlink(byte[] target, UnixPath path) throws UnixException {
        check(Posix.symbolicLink(text(target), text(path)));
    }

    @Substitute
    static void mkdir(UnixPath path, int mode) throws UnixException {
        check(Posix.makeDirectory(text(path), mode));
    }

    @Substitute
    static void mknod(UnixPath path, int mode, long device) throws UnixException {
        check(Posix.makeNode(text(path), mode, device));
    }

    @Substitute
    static void unlink(UnixPath path) throws UnixException {
        check(Posix.unlink(AT_FDCWD, text(path), 0));
    }

    @Substitute
    static void unlinkat(int directory, byte[] path, int flags) throws UnixException {
        check(Posix.unlink(directory, text(path), flags));
    }

    @Substitute
    static void rmdir(UnixPath path) throws UnixException {
        check(Posix.unlink(AT_FDCWD, text(path), AT_REMOVEDIR));
    }

    @Substitute
    static void rename(UnixPath from, UnixPath to) throws UnixException {
        check(Posix.rename(AT_FDCWD, text(from), AT_FDCWD, text(to)));
    }

    @Substitute
    static void renameat(int fromDirectory, byte[] from, int toDirectory, byte[] to)
            throws UnixException {
        check(Posix.rename(fromDirectory, text(from), toDirectory, text(to)));
    }

    // Reading attributes

    @Substitute
    @IfDeclared
    static void access(UnixPath path, int mode) throws UnixException {
        check(Posix.access(text(path), mode));
    }

    @Substitute
    @IfDeclared
    @TargetElement(name = "access")
    static int errorOfAccess(UnixPath path, int mode) {
        return -Posix.access(text(path), mode);
    }

    @Substitute
    @IfDeclared
    static int stat2(UnixPath path, Target_UnixFileAttributes into) throws UnixException {
        FileStatus status = new FileStatus(AT_FDCWD, text(path), 0);
        if (status.exists()) {
            into.set(status);
        }
        return -status.result;
    }

    @Substitute
    @IfDeclared
    static boolean exists(UnixPath path) {
        return Posix.access(text(path), UnixConstants.F_OK) == 0;
    }

    @Substitute
    @IfDeclared
    static int stat(UnixPath path) {
        return new FileStatus(AT_FDCWD, text(path), 0).mode;
    }

    @Substitute
    static void stat(UnixPath path, Target_UnixFileAttributes into) throws UnixException {
        into.set(new FileStatus(AT_FDCWD, text(path), 0));
    }

    @Substitute
    static void lstat(UnixPath path, Target_UnixFileAttributes into) throws UnixException {
        into.set(new FileStatus(AT_FDCWD, text(path), AT_SYMLINK_NOFOLLOW));
    }

    @Native
    @Renamed("fstat0")
    static void fstat(int descriptor, Target_UnixFileAttributes into) throws UnixException {
        into.set(new FileStatus(descriptor, null, 0));
    }

    @Substitute
    static void fstatat(int directory, byte[] path, int flags, Target_UnixFileAttributes into)
            throws UnixException {
        into.set(new FileStatus(directory, text(path), flags));
    }

    @Substitute
    static void statvfs(UnixPath path, Target_UnixFileStoreAttributes into) throws UnixException {
        VolumeStatus volume = new VolumeStatus(text(path));
        check(volume.result);
        into.f_frsize = volume.blockSize;
        into.f_blocks = volume.totalBlocks;
        into.f_bfree = volume.freeBlocks;
        into.f_bavail = volume.usableBlocks;
    }

    // Changing attributes

    @Substitute
    static void chown(UnixPath path, int user, int group) throws UnixException {
        check(Posix.changeOwner(AT_FDCWD, text(path), 0, user, group));
    }

    @Substitute
    static void lchown(UnixPath path, int user, int group) throws UnixException {
        check(Posix.changeOwner(AT_FDCWD, text(path), AT_SYMLINK_NOFOLLOW, user, group));
    }

    @Native
    @Renamed("fchown0")
    static void fchown(int descriptor, int user, int group) throws UnixException {
        check(Posix.changeOwner(descriptor, null, 0, user, group));
    }

    @Substitute
    static void chmod(UnixPath path, int mode) throws UnixException {
        check(Posix.changeMode(AT_FDCWD, text(path), 0, mode));
    }

    @Native
    @Renamed("fchmod0")
    static void fchmod(int descriptor, int mode) throws UnixException {
        check(Posix.changeMode(descriptor, null, 0, mode));
    }

    @Substitute
    @IfDeclared
    static void fchmodat(int directory, UnixPath path, int mode, int flags) throws UnixException {
        check(Posix.changeMode(directory, text(path), flags, mode));
    }

    /** Linux's links have no mode of their own. */
    @Native
    private static boolean fchmodatNoFollowSupported0() {
        return false;
    }

    @Substitute
    @IfDeclared
    static void utimensat(int directory, UnixPath path, long accessed, long modified, int flags)
            throws UnixException {
        check(Posix.changeTimes(directory, text(path), flags, times(accessed, modified, 1)));
    }

    @Substitute
    @IfDeclared
    static void utimes(UnixPath path, long accessed, long modified) throws UnixException {
        check(Posix.changeTimes(AT_FDCWD, text(path), 0, times(accessed, modified, MICROSECOND)));
    }

    @Substitute
    @IfDeclared
    static void lutimes(UnixPath path, long accessed, long modified) throws UnixException {
        long[] times = times(accessed, modified, MICROSECOND);
        check(Posix.changeTimes(AT_FDCWD, text(path), AT_SYMLINK_NOFOLLOW, times));
    }

    @Native
    @Renamed("futimes0")
    static void futimes(int descriptor, long accessed, long modified) throws UnixException {
        check(Posix.changeTimes(descriptor, null, 0, times(accessed, modified, MICROSECOND)));
    }

    @Native
    @Renamed("futimens0")
    static void futimens(int descriptor, long accessed, long modified) throws UnixException {
        check(Posix.changeTimes(descriptor, null, 0, times(accessed, modified, 1)));
    }

    // Extended attributes

    @Substitute
    static int fgetxattr(int descriptor, byte[] name, long value, int size) throws UnixException {
        return check(Posix.getAttribute(descriptor, text(name), value, size));
    }

    @Substitute
    static void fsetxattr(int descriptor, byte[] name, long value, int size) throws UnixException {
        check(Posix.setAttribute(descriptor, text(name), value, size));
    }

    @Substitute
    static void fremovexattr(int descriptor, byte[] name) throws UnixException {
        check(Posix.removeAttribute(descriptor, text(name)));
    }

    @Native
    static int flistxattr(int descriptor, long names, int size) throws UnixException {
        return check(Posix.listAttributes(descriptor, names, size));
    }

    // Directories

    @Substitute
    static long opendir(UnixPath path) throws UnixException {
        return check(Directories.open(text(path)));
    }

    @Native
    static long fdopendir(int descriptor) throws UnixException {
        return check(Posix.openDirectory(descriptor));
    }

    @Native
    @Renamed("readdir0")
    static byte[] readdir(long stream) throws UnixException {
        long name = check(Posix.nextName(stream));
        return name == 0 ? null : CStrings.bytesAt(name);
    }

    @Native
    static void closedir(long stream) throws UnixException {
        check(Posix.closeDirectory(stream));
    }

    // Accounts

    @Native
    static byte[] getpwuid(int id) throws UnixException {
        return accountName(new Account(false, null, id));
    }

    @Native
    static byte[] getgrgid(int id) throws UnixException {
        return accountName(new Account(true, null, id));
    }

    @Substitute
    static int getpwnam(String name) throws UnixException {
        return accountId(new Account(false, Util.toBytes(name), 0));
    }

    @Substitute
    static int getgrnam(String name) throws UnixException {
        return accountId(new Account(true, Util.toBytes(name), 0));
    }

    @Native
    static byte[] strerror(int number) {
        return Posix.describe(-number);
    }

    private static byte[] accountName(Account account) throws UnixException {
        check(account.result);
        return account.name;
    }

    private static int accountId(Account account) throws UnixException {
        return account.result == -Posix.ENOENT ? -1 : (int) check(account.result);
    }

    /** Splits two times, whose unit is so many nanoseconds, into seconds and nanoseconds. */
    private static long[] times(long accessed, long modified, long unit) {
        long second = 1_000_000_000 / unit;
        return new long[] {
            accessed / second, accessed % second * unit, modified / second, modified % second * unit
        };
    }

    private static byte[] text(UnixPath path) {
        return text(path.getByteArrayForSysCalls());
    }

    private static byte[] text(byte[] bytes) {
        return CStrings.terminate(bytes);
    }

    static int check(int result) throws UnixException {
        return (int) check((long) result);
    }

    private static long check(long result) throws UnixException {
        if (result < 0) {
            throw new UnixException((int) -result);
        }
        return result;
    }
}
