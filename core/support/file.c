/* Whole files and directories. */
#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* The size in the status is only a hint: that of a pipe is 0. */
static bool read_to_end(Arena *arena, int descriptor, size_t limit, Bytes *contents) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return false;
    Buffer buffer = {.arena = arena};
    size_t expected = (size_t)status.st_size + 1;
    size_t size = 0;
    while (expected <= limit + 1) {
        buffer_extend(&buffer, expected - buffer.size);
        ssize_t count = read(descriptor, buffer.data + size, expected - size);
        if (count < 0 && errno != EINTR) return false;
        if (count == 0) {
            *contents = (Bytes){buffer.data, size};
            return true;
        }
        if (count > 0) size += (size_t)count;
        if (size == expected) expected *= 2;
    }
    errno = EFBIG;
    return false;
}

bool file_read(Arena *arena, const char *path, Bytes *contents) {
    return file_read_at_most(arena, path, FILE_SIZE_LIMIT, contents);
}

bool file_read_at_most(Arena *arena, const char *path, size_t limit, Bytes *contents) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    bool is_read = read_to_end(arena, descriptor, limit, contents);
    close(descriptor);
    return is_read;
}

/* A pipe or a device has the size 0, and so passes for an empty file. */
static bool map_whole(int descriptor, Bytes *mapping) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return false;
    *mapping = (Bytes){(const uint8_t *)"", (size_t)status.st_size};
    if (mapping->size == 0) return true;
    mapping->data = mmap(NULL, mapping->size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (mapping->data == MAP_FAILED && errno == ENOMEM) arena_out_of_memory();
    return mapping->data != MAP_FAILED;
}

bool file_map(const char *path, Bytes *mapping) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return false;
    bool is_mapped = map_whole(descriptor, mapping);
    close(descriptor);
    return is_mapped;
}

void file_page_out(Bytes mapping) {
    if (mapping.size > 0) madvise((void *)mapping.data, mapping.size, MADV_DONTNEED);
}

void file_unmap(Bytes mapping) {
    if (mapping.size > 0) munmap((void *)mapping.data, mapping.size);
}

bool file_write_all(int descriptor, Bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        ssize_t count = write(descriptor, contents.data + done, contents.size - done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool file_write(const char *path, Bytes contents) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) return false;
    bool is_written = file_write_all(descriptor, contents);
    return close(descriptor) == 0 && is_written;
}

bool file_replace(Arena *arena, const char *path, Bytes contents, mode_t mode) {
    uint64_t salt = 0;
    if (getentropy(&salt, sizeof salt) != 0) return false;
    const char *temporary =
        arena_format(arena, "%s/.aotc-%" PRIx64, file_directory_name(arena, path), salt);
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0) return false;
    bool is_written = file_write_all(descriptor, contents);
    if (close(descriptor) == 0 && is_written && rename(temporary, path) == 0) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool file_is_directory(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_same(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

const char *file_directory_name(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : arena_substring(arena, path, (size_t)(slash - path));
}

const char *file_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_make_temporary_directory(Arena *arena) {
    const char *parent = getenv("TMPDIR");
    return mkdtemp(arena_format(arena, "%s/aotc-XXXXXX", parent && *parent ? parent : P_tmpdir));
}

static int remove_visited(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

bool file_remove_tree(const char *path) {
    enum { OPEN_DIRECTORY_LIMIT = 16 };
    return nftw(path, remove_visited, OPEN_DIRECTORY_LIMIT, FTW_DEPTH | FTW_PHYS) == 0;
}
