/* System calls on open file descriptors. */
#include "runtime/natives/posix.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/uio.h>
#include <termios.h>

int32_t aotc_posix_close(int32_t descriptor) {
    /* Linux releases the descriptor even when a signal interrupts the call. */
    int64_t result = POSIX_INTERRUPTIBLE(close(descriptor));
    return result == -EINTR ? 0 : (int32_t)result;
}

int32_t aotc_posix_read(int32_t descriptor, Ref base, int64_t offset, int32_t count) {
    void *bytes = posix_place(base, offset);
    return (int32_t)POSIX_INTERRUPTIBLE(read(descriptor, bytes, (size_t)count), base);
}

int32_t aotc_posix_write(int32_t descriptor, Ref base, int64_t offset, int32_t count) {
    const void *bytes = posix_place(base, offset);
    return (int32_t)POSIX_INTERRUPTIBLE(write(descriptor, bytes, (size_t)count), base);
}

int32_t aotc_posix_read_at(int32_t descriptor, void *bytes, int32_t count, int64_t position) {
    return (int32_t)POSIX_INTERRUPTIBLE(pread(descriptor, bytes, (size_t)count, position));
}

int32_t aotc_posix_write_at(int32_t descriptor, void *bytes, int32_t count, int64_t position) {
    return (int32_t)POSIX_INTERRUPTIBLE(pwrite(descriptor, bytes, (size_t)count, position));
}

int64_t aotc_posix_read_vector(int32_t descriptor, const struct iovec *parts, int32_t count) {
    return POSIX_INTERRUPTIBLE(readv(descriptor, parts, count));
}

int64_t aotc_posix_write_vector(int32_t descriptor, const struct iovec *parts, int32_t count) {
    return POSIX_INTERRUPTIBLE(writev(descriptor, parts, count));
}

int64_t aotc_posix_transfer(int32_t from, int64_t position, int64_t count, int32_t to) {
    return POSIX_INTERRUPTIBLE(sendfile(to, from, &(off_t){position}, (size_t)count));
}

int64_t aotc_posix_seek(int32_t descriptor, int64_t offset, int32_t whence) {
    return POSIX_CALL(lseek(descriptor, offset, whence));
}

int32_t aotc_posix_truncate(int32_t descriptor, int64_t size) {
    return (int32_t)POSIX_CALL(ftruncate(descriptor, size));
}

int32_t aotc_posix_sync(int32_t descriptor, int32_t with_metadata) {
    return (int32_t)POSIX_INTERRUPTIBLE(with_metadata ? fsync(descriptor) : fdatasync(descriptor));
}

int32_t aotc_posix_duplicate(int32_t descriptor) {
    return (int32_t)POSIX_CALL(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
}

int32_t aotc_posix_replace(int32_t descriptor, int32_t replacement) {
    return (int32_t)POSIX_CALL(dup2(replacement, descriptor));
}

int32_t aotc_posix_is_appending(int32_t descriptor) {
    int flags = fcntl(descriptor, F_GETFL);
    return flags >= 0 && (flags & O_APPEND) != 0;
}

int32_t aotc_posix_pending_bytes(int32_t descriptor) {
    int count = 0;
    int64_t result = POSIX_CALL(ioctl(descriptor, FIONREAD, &count));
    return result < 0 ? (int32_t)result : count;
}

int32_t aotc_posix_lock(int32_t descriptor, int32_t type, int64_t start, int64_t size,
                        int32_t wait) {
    struct flock range = {
        .l_type = (short)type, .l_whence = SEEK_SET, .l_start = start, .l_len = size};
    return (int32_t)POSIX_INTERRUPTIBLE(fcntl(descriptor, wait ? F_SETLKW : F_SETLK, &range));
}

/* ---- Terminals ---- */

int32_t aotc_posix_is_terminal(int32_t descriptor) {
    return isatty(descriptor);
}

int32_t aotc_posix_set_echo(int32_t descriptor, int32_t on) {
    struct termios settings;
    if (tcgetattr(descriptor, &settings) < 0) return -errno;
    int32_t was_on = (settings.c_lflag & ECHO) != 0;
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~(tcflag_t)ECHO;
    return tcsetattr(descriptor, TCSANOW, &settings) < 0 ? -errno : was_on;
}

int32_t aotc_posix_memory_file(Ref contents) {
    size_t size = (size_t)array_length(contents);
    return (int32_t)POSIX_CALL(posix_memory_file("aotc", array_data(contents), size), contents);
}

int posix_memory_file(const char *name, const void *bytes, size_t size) {
    int file = memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    for (size_t done = 0; file >= 0 && done < size;) {
        ssize_t count =
            TEMP_FAILURE_RETRY(pwrite(file, (const char *)bytes + done, size - done, (off_t)done));
        if (count < 0) {
            int error = errno;
            close(file);
            errno = error;
            return -1;
        }
        done += (size_t)count;
    }
    if (file >= 0) fcntl(file, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW);
    return file;
}
