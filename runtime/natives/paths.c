/* System calls that name files, and that read directories. */
#include "runtime/natives/posix.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <sys/xattr.h>

/* The flags of open that differ between CPUs. */
enum { JAVA_O_DIRECT = 040000, JAVA_O_DIRECTORY = 0200000, JAVA_O_NOFOLLOW = 0400000 };

static int native_open_flags(int32_t flags) {
    return (flags & ~(JAVA_O_DIRECT | JAVA_O_DIRECTORY | JAVA_O_NOFOLLOW)) |
           (flags & JAVA_O_DIRECT ? O_DIRECT : 0) | (flags & JAVA_O_DIRECTORY ? O_DIRECTORY : 0) |
           (flags & JAVA_O_NOFOLLOW ? O_NOFOLLOW : 0);
}

int32_t aotc_posix_open(int32_t directory, Ref path, int32_t flags, int32_t mode) {
    int native_flags = native_open_flags(flags) | O_CLOEXEC;
    return (int32_t)POSIX_CALL(openat(directory, array_data(path), native_flags, mode), path);
}

int32_t aotc_posix_access(Ref path, int32_t mode) {
    return (int32_t)POSIX_CALL(access(array_data(path), mode), path);
}

/* ---- Names ---- */

int32_t aotc_posix_make_directory(Ref path, int32_t mode) {
    return (int32_t)POSIX_CALL(mkdir(array_data(path), (mode_t)mode), path);
}

int32_t aotc_posix_make_node(Ref path, int32_t mode, int64_t device) {
    return (int32_t)POSIX_CALL(mknod(array_data(path), (mode_t)mode, (dev_t)device), path);
}

int32_t aotc_posix_link(Ref target, Ref path) {
    return (int32_t)POSIX_CALL(link(array_data(target), array_data(path)), target, path);
}

int32_t aotc_posix_symbolic_link(Ref target, Ref path) {
    return (int32_t)POSIX_CALL(symlink(array_data(target), array_data(path)), target, path);
}

int32_t aotc_posix_unlink(int32_t directory, Ref path, int32_t flags) {
    return (int32_t)POSIX_CALL(unlinkat(directory, array_data(path), flags), path);
}

int32_t aotc_posix_rename(int32_t from_directory, Ref from, int32_t to_directory, Ref to) {
    return (int32_t)POSIX_CALL(
        renameat(from_directory, array_data(from), to_directory, array_data(to)), from, to);
}

int32_t aotc_posix_read_link(Ref path, Ref target) {
    size_t size = (size_t)array_length(target);
    return (int32_t)POSIX_CALL(readlink(array_data(path), array_data(target), size), path, target);
}

/* `real` holds PATH_MAX bytes. */
int32_t aotc_posix_real_path(Ref path, Ref real) {
    const char *text = BLOCKING_CALL(realpath(array_data(path), array_data(real)), path, real);
    return text ? (int32_t)strlen(text) : -errno;
}

int32_t aotc_posix_working_directory(Ref path) {
    const char *text = getcwd(array_data(path), (size_t)array_length(path));
    return text ? (int32_t)strlen(text) : -errno;
}

/* ---- Attributes. Where the path is null, they are those of the descriptor. ---- */

static const char *path_or_empty(Ref path) {
    return ref_is_null(path) ? "" : array_data(path);
}

static int flags_for(Ref path, int32_t flags) {
    return ref_is_null(path) ? flags | AT_EMPTY_PATH : flags;
}

static struct statx_timestamp timestamp_of(struct timespec time) {
    return (struct statx_timestamp){.tv_sec = time.tv_sec, .tv_nsec = (uint32_t)time.tv_nsec};
}

/* Older seccomp filters, such as Docker's, refuse statx with EPERM, which no file gives. */
static int read_status(int directory, const char *path, int flags, struct statx *status) {
    if (statx(directory, path, flags, STATX_BASIC_STATS | STATX_BTIME, status) == 0) return 0;
    struct stat old;
    if (errno != EPERM || fstatat(directory, path, &old, flags) != 0) return -1;
    *status = (struct statx){
        .stx_mode = (uint16_t)old.st_mode,
        .stx_ino = old.st_ino,
        .stx_dev_major = major(old.st_dev),
        .stx_dev_minor = minor(old.st_dev),
        .stx_rdev_major = major(old.st_rdev),
        .stx_rdev_minor = minor(old.st_rdev),
        .stx_nlink = (uint32_t)old.st_nlink,
        .stx_uid = old.st_uid,
        .stx_gid = old.st_gid,
        .stx_size = (uint64_t)old.st_size,
        .stx_atime = timestamp_of(old.st_atim),
        .stx_mtime = timestamp_of(old.st_mtim),
        .stx_ctime = timestamp_of(old.st_ctim),
    };
    return 0;
}

/* The slots are in the order of the fields of aotc.jdk.FileStatus. */
int32_t aotc_posix_status(int32_t directory, Ref path, int32_t flags, Ref slots) {
    struct statx status;
    int64_t result = POSIX_CALL(
        read_status(directory, path_or_empty(path), flags_for(path, flags), &status), path, slots);
    if (result < 0) return (int32_t)result;
    struct statx_timestamp birth =
        status.stx_mask & STATX_BTIME ? status.stx_btime : status.stx_mtime;
    const int64_t values[] = {
        status.stx_mode,
        (int64_t)status.stx_ino,
        (int64_t)makedev(status.stx_dev_major, status.stx_dev_minor),
        (int64_t)makedev(status.stx_rdev_major, status.stx_rdev_minor),
        status.stx_nlink,
        status.stx_uid,
        status.stx_gid,
        (int64_t)status.stx_size,
        status.stx_atime.tv_sec,
        status.stx_atime.tv_nsec,
        status.stx_mtime.tv_sec,
        status.stx_mtime.tv_nsec,
        status.stx_ctime.tv_sec,
        status.stx_ctime.tv_nsec,
        birth.tv_sec,
        birth.tv_nsec,
    };
    memcpy(array_data(slots), values, sizeof values);
    return 0;
}

int32_t aotc_posix_volume_status(Ref path, Ref slots) {
    struct statvfs status;
    int64_t result = POSIX_CALL(statvfs(array_data(path), &status), path, slots);
    if (result < 0) return (int32_t)result;
    const uint64_t values[] = {status.f_frsize, status.f_blocks, status.f_bfree, status.f_bavail,
                               status.f_namemax};
    memcpy(array_data(slots), values, sizeof values);
    return 0;
}

int32_t aotc_posix_change_mode(int32_t directory, Ref path, int32_t flags, int32_t mode) {
    return (int32_t)POSIX_CALL(ref_is_null(path)
                                   ? fchmod(directory, (mode_t)mode)
                                   : fchmodat(directory, array_data(path), (mode_t)mode, flags),
                               path);
}

int32_t aotc_posix_change_owner(int32_t directory, Ref path, int32_t flags, int32_t user,
                                int32_t group) {
    return (int32_t)POSIX_CALL(
        fchownat(directory, path_or_empty(path), (uid_t)user, (gid_t)group, flags_for(path, flags)),
        path);
}

/* `times` is a long[] with the seconds and nanoseconds of the last access and modification. */
int32_t aotc_posix_change_times(int32_t directory, Ref path, int32_t flags, Ref times) {
    const int64_t *slots = array_data(times);
    const struct timespec pair[] = {{slots[0], slots[1]}, {slots[2], slots[3]}};
    return (int32_t)POSIX_CALL(ref_is_null(path)
                                   ? futimens(directory, pair)
                                   : utimensat(directory, array_data(path), pair, flags),
                               path);
}

int32_t aotc_posix_get_attribute(int32_t descriptor, Ref name, void *value, int32_t size) {
    return (int32_t)POSIX_CALL(fgetxattr(descriptor, array_data(name), value, (size_t)size), name);
}

int32_t aotc_posix_set_attribute(int32_t descriptor, Ref name, void *value, int32_t size) {
    return (int32_t)POSIX_CALL(fsetxattr(descriptor, array_data(name), value, (size_t)size, 0),
                               name);
}

int32_t aotc_posix_remove_attribute(int32_t descriptor, Ref name) {
    return (int32_t)POSIX_CALL(fremovexattr(descriptor, array_data(name)), name);
}

int32_t aotc_posix_list_attributes(int32_t descriptor, char *names, int32_t size) {
    return (int32_t)POSIX_CALL(flistxattr(descriptor, names, (size_t)size));
}

/* ---- Directories ---- */

int64_t aotc_posix_open_directory(int32_t descriptor) {
    DIR *directory = BLOCKING_CALL(fdopendir(descriptor));
    return directory ? (int64_t)directory : -errno;
}

/* A stream whose address is odd is one of these. */
typedef struct {
    size_t next, size;
    char names[];
} Listing;

static Listing *listing_of(DIR *directory) {
    return (uintptr_t)directory & 1 ? (Listing *)((char *)directory - 1) : NULL;
}

int64_t aotc_posix_open_listing(Ref names) {
    size_t size = (size_t)array_length(names);
    Listing *listing = malloc(sizeof *listing + size);
    if (!listing) return -ENOMEM;
    *listing = (Listing){0, size};
    memcpy(listing->names, array_data(names), size);
    return (intptr_t)listing + 1;
}

static int64_t next_listed(Listing *listing) {
    if (listing->next == listing->size) return 0;
    const char *name = listing->names + listing->next;
    listing->next += strlen(name) + 1;
    return (intptr_t)name;
}

__attribute__((nonnull)) int64_t aotc_posix_next_name(DIR *directory) {
    if (listing_of(directory)) return next_listed(listing_of(directory));
    errno = 0;
    const struct dirent *entry = BLOCKING_CALL(readdir(directory));
    return entry ? (int64_t)entry->d_name : -errno;
}

__attribute__((nonnull)) int32_t aotc_posix_close_directory(DIR *directory) {
    if (listing_of(directory)) {
        free(listing_of(directory));
        return 0;
    }
    int64_t result = POSIX_INTERRUPTIBLE(closedir(directory));
    return result == -EINTR ? 0 : (int32_t)result;
}
