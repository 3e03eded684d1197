package java.io;

import aotc.jdk.Directories;
import aotc.jdk.FileStatus;
import aotc.jdk.Posix;
import aotc.jdk.ProcessLocale;
import aotc.jdk.Redirect;
import aotc.jdk.Tree;
import aotc.jdk.VolumeStatus;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.Renamed;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import java.util.List;
import jdk.internal.util.StaticProperty;

/** The natives behind {@link File}, and a file system that can be made at build time. */
@TargetClass(UnixFileSystem.class)
final class Target_UnixFileSystem {
    private static final int OWNER_SHIFT = 6;
    private static final int EVERYONE = 0111;
    private static final int NAME_MAX = 255;

    @Alias private char slash;
    @Alias private char colon;

    @Substitute
    Target_UnixFileSystem() {
        slash = '/';
        colon = ':';
    }

    @Redirect("java.io.UnixFileSystem.userDir")
    static String workingDirectory(UnixFileSystem system) {
        return StaticProperty.userDir();
    }

    /** Resolves the links in as much of an absolute path as exists, and tidies the rest. */
    @Native
    private String canonicalize0(String path) throws IOException {
        byte[] real = new byte[Posix.PATH_MAX];
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            int result = Posix.realPath(Posix.path(path.substring(0, end)), real);
            if (result >= 0) {
                String start = new String(real, 0, result, ProcessLocale.charset());
                return Tree.withoutDots(start + path.substring(end));
            }
            boolean isAbsent =
                    result == -Posix.ENOENT || result == -Posix.ENOTDIR || result == -Posix.EACCES;
            if (!isAbsent && (end < path.length() || path.length() >= Posix.PATH_MAX)) {
                Posix.check(result);
            }
        }
        return Tree.withoutDots(path);
    }

    @Native
    public int getBooleanAttributes0(File file) {
        FileStatus status = FileStatus.of(name(file));
        return (status.exists() ? FileSystem.BA_EXISTS : 0)
                | (status.isRegular() ? FileSystem.BA_REGULAR : 0)
                | (status.isDirectory() ? FileSystem.BA_DIRECTORY : 0);
    }

    /** The kinds of access have the values of the permission bits. */
    @Native
    @Renamed("checkAccess0")
    public boolean checkAccess(File file, int access) {
        return Posix.access(path(file), access) == 0;
    }

    @Native
    @Renamed("getLastModifiedTime0")
    public long getLastModifiedTime(File file) {
        FileStatus status = FileStatus.of(name(file));
        return status.modifiedSeconds * 1000 + status.modifiedNanos / 1_000_000;
    }

    @Native
    @Renamed("setLastModifiedTime0")
    public boolean setLastModifiedTime(File file, long millis) {
        long[] times = {0, Posix.UTIME_OMIT, millis / 1000, millis % 1000 * 1_000_000};
        return Posix.changeTimes(Posix.AT_FDCWD, path(file), 0, times) == 0;
    }

    @Native
    @Renamed("getLength0")
    public long getLength(File file) {
        return FileStatus.of(name(file)).size;
    }

    @Native
    @Renamed("setPermission0")
    public boolean setPermission(File file, int access, boolean enable, boolean ownerOnly) {
        FileStatus status = FileStatus.of(name(file));
        int bits = ownerOnly ? access << OWNER_SHIFT : access * EVERYONE;
        int mode = enable ? status.mode | bits : status.mode & ~bits;
        return status.exists() && Posix.changeMode(Posix.AT_FDCWD, path(file), 0, mode) == 0;
    }

    @Native
    @Renamed("setReadOnly0")
    public boolean setReadOnly(File file) {
        return setPermission(file, FileSystem.ACCESS_WRITE, false, false);
    }

    @Native
    @Renamed("createFileExclusively0")
    public boolean createFileExclusively(String path) throws IOException {
        int flags = Posix.O_RDWR | Posix.O_CREAT | Posix.O_EXCL;
        int result = Posix.open(Posix.AT_FDCWD, Posix.path(path), flags, 0666);
        if (result == -Posix.EEXIST) {
            return false;
        }
        Posix.check(Posix.close((int) Posix.check(result)));
        return true;
    }

    @Native
    @Renamed("createDirectory0")
    public boolean createDirectory(File file) {
        return Posix.makeDirectory(path(file), 0777) == 0;
    }

    @Native
    private boolean delete0(File file) {
        return Posix.unlink(Posix.AT_FDCWD, path(file), 0) == 0
                || Posix.unlink(Posix.AT_FDCWD, path(file), Posix.AT_REMOVEDIR) == 0;
    }

    @Native
    private boolean rename0(File from, File to) {
        return Posix.rename(Posix.AT_FDCWD, path(from), Posix.AT_FDCWD, path(to)) == 0;
    }

    @Native
    @Renamed("list0")
    public String[] list(File directory) {
        long stream = Directories.open(path(directory));
        if (stream < 0) {
            return null;
        }
        List<String> names = Directories.names(stream);
        return names.toArray(new String[0]);
    }

    @Native
    @Renamed("getSpace0")
    public long getSpace(File file, int kind) {
        VolumeStatus volume = new VolumeStatus(path(file));
        long blocks =
                switch (kind) {
                    case FileSystem.SPACE_TOTAL -> volume.totalBlocks;
                    case FileSystem.SPACE_FREE -> volume.freeBlocks;
                    default -> volume.usableBlocks;
                };
        return blocks * volume.blockSize;
    }

    @Native
    private long getNameMax0(String path) {
        long limit = path == null ? 0 : new VolumeStatus(Posix.path(path)).nameLimit;
        return limit > 0 ? limit : NAME_MAX;
    }

    /** The field, since a subclass may override the method. */
    private static String name(File file) {
        return ((Target_File) (Object) file).path;
    }

    private static byte[] path(File file) {
        return Posix.path(name(file));
    }
}
