package sun.nio.fs;

import aotc.jdk.FileStatus;
import aotc.substitute.Alias;
import aotc.substitute.IfDeclared;
import aotc.substitute.Inject;
import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;
import aotc.substitute.TargetElement;
import java.nio.file.attribute.FileTime;

/** Lets the dispatcher fill in a file's attributes. */
@TargetClass(UnixFileAttributes.class)
final class Target_UnixFileAttributes {
    @Alias private int st_mode;
    @Alias private long st_ino;
    @Alias private long st_dev;
    @Alias private long st_rdev;
    @Alias private int st_nlink;
    @Alias private int st_uid;
    @Alias private int st_gid;
    @Alias private long st_size;
    @Alias private long st_atime_sec;
    @Alias private long st_atime_nsec;
    @Alias private long st_mtime_sec;
    @Alias private long st_mtime_nsec;
    @Alias private long st_ctime_sec;
    @Alias private long st_ctime_nsec;
    @Alias private long st_birthtime_sec;
    @Alias private long st_birthtime_nsec;

    /** Gives the alias above a field, which the JDK never reads. */
    @Inject
    @IfDeclared("!st_birthtime_nsec")
    @TargetElement(name = "st_birthtime_nsec")
    private long unusedNanos;

    /** A JDK that has no place for all of the time does not ask Linux for it. */
    @Substitute
    @IfDeclared("!st_birthtime_nsec")
    FileTime creationTime() {
        return lastModifiedTime();
    }

    @Alias
    native FileTime lastModifiedTime();

    @Alias private boolean birthtime_available;

    @Inject
    @IfDeclared("!birthtime_available")
    @TargetElement(name = "birthtime_available")
    private boolean unusedFlag;

    /** A file without a time of birth has that of its last change instead. */
    @Inject
    void set(FileStatus status) throws UnixException {
        Target_UnixNativeDispatcher.check(status.result);
        st_mode = status.mode;
        st_ino = status.inode;
        st_dev = status.device;
        st_rdev = status.representedDevice;
        st_nlink = status.linkCount;
        st_uid = status.user;
        st_gid = status.group;
        st_size = status.size;
        st_atime_sec = status.accessedSeconds;
        st_atime_nsec = status.accessedNanos;
        st_mtime_sec = status.modifiedSeconds;
        st_mtime_nsec = status.modifiedNanos;
        st_ctime_sec = status.changedSeconds;
        st_ctime_nsec = status.changedNanos;
        st_birthtime_sec = status.createdSeconds;
        st_birthtime_nsec = status.createdNanos;
        birthtime_available = true;
    }
}
