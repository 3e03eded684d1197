/* The cache on disk. A file is named by its key, and holds a seal and then the contents. The seal
 * is a digest of both, so a file that is cut short, changed or renamed is a miss. That lets a file
 * be written in place, with no temporary one for an interrupt to leave behind. */
#include "support/file_cache.h"

#include "support/file.h"
#include "support/vector.h"

#include <dirent.h>
#include <endian.h>
#include <fcntl.h>
#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct FileCache {
    const char *directory;
};

/* By the XDG Base Directory Specification, which ignores relative paths. */
static const char *cache_home(Arena *arena) {
    const char *chosen = getenv("XDG_CACHE_HOME");
    if (chosen && chosen[0] == '/') return chosen;
    const char *home = getenv("HOME");
    return home && home[0] == '/' ? arena_format(arena, "%s/.cache", home) : NULL;
}

/* Cached objects are linked into images, so nobody else may have put them there. */
static bool is_private_directory(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

FileCache *file_cache_open(Arena *arena) {
    const char *home = cache_home(arena);
    if (!home) return NULL;
    FileCache *cache = ARENA_NEW(arena, FileCache);
    cache->directory = arena_format(arena, "%s/aotc", home);
    mkdir(home, S_IRWXU);
    mkdir(cache->directory, S_IRWXU);
    return is_private_directory(cache->directory) ? cache : NULL;
}

FileCacheKey file_cache_key(const Bytes *parts, size_t count) {
    struct sha256_ctx state;
    sha256_init(&state);
    for (size_t i = 0; i < count; i++) {
        uint64_t size = htole64(parts[i].size);
        sha256_update(&state, sizeof size, (const uint8_t *)&size);
        sha256_update(&state, parts[i].size, parts[i].data);
    }
    FileCacheKey key;
    sha256_digest(&state, sizeof key.digest, key.digest);
    return key;
}

static FileCacheKey seal_of(FileCacheKey key, Bytes head, Bytes tail) {
    struct sha256_ctx state;
    sha256_init(&state);
    sha256_update(&state, sizeof key.digest, key.digest);
    sha256_update(&state, head.size, head.data);
    if (tail.size) sha256_update(&state, tail.size, tail.data);
    sha256_digest(&state, sizeof key.digest, key.digest);
    return key;
}

static const char *path_of(const FileCache *cache, FileCacheKey key, Arena *arena) {
    char name[BASE16_ENCODE_LENGTH(sizeof key.digest) + 1] = "";
    base16_encode_update(name, sizeof key.digest, key.digest);
    return arena_format(arena, "%s/%s", cache->directory, name);
}

bool file_cache_load(const FileCache *cache, FileCacheKey key, Arena *arena, Bytes *contents) {
    Bytes file;
    const char *path = cache ? path_of(cache, key, arena) : NULL;
    if (!path || !file_read(arena, path, &file) || file.size < sizeof key) return false;
    Bytes stored = {file.data + sizeof key, file.size - sizeof key};
    FileCacheKey seal = seal_of(key, stored, (Bytes){0});
    if (memcmp(file.data, seal.digest, sizeof seal.digest) != 0) return false;
    utimensat(AT_FDCWD, path, NULL, 0);
    *contents = stored;
    return true;
}

void file_cache_store(const FileCache *cache, FileCacheKey key, Bytes contents) {
    file_cache_store_parts(cache, key, contents, (Bytes){0});
}

void file_cache_store_parts(const FileCache *cache, FileCacheKey key, Bytes head, Bytes tail) {
    if (!cache) return;
    Arena *scratch = arena_new();
    const char *path = path_of(cache, key, scratch);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor >= 0) {
        FileCacheKey seal = seal_of(key, head, tail);
        bool is_written = file_write_all(descriptor, (Bytes){seal.digest, sizeof seal.digest}) &&
                          file_write_all(descriptor, head) && file_write_all(descriptor, tail);
        if (close(descriptor) != 0 || !is_written) unlink(path);
    }
    arena_free(scratch);
}

typedef struct {
    const char *path;
    uint64_t size;
    struct timespec used;
} CachedFile;

static int compare_last_uses(const void *first, const void *second) {
    struct timespec left = ((const CachedFile *)first)->used;
    struct timespec right = ((const CachedFile *)second)->used;
    if (left.tv_sec != right.tv_sec) return left.tv_sec < right.tv_sec ? -1 : 1;
    return (int)(left.tv_nsec - right.tv_nsec);
}

void file_cache_trim(const FileCache *cache, uint64_t limit) {
    DIR *directory = cache ? opendir(cache->directory) : NULL;
    if (!directory) return;
    Arena *scratch = arena_new();
    VECTOR(CachedFile) files = {0};
    uint64_t total = 0;
    struct stat status;
    for (const struct dirent *file; (file = readdir(directory));) {
        const char *path = arena_format(scratch, "%s/%s", cache->directory, file->d_name);
        if (strspn(file->d_name, "0123456789abcdef") !=
                BASE16_ENCODE_LENGTH(sizeof(FileCacheKey)) ||
            lstat(path, &status) != 0)
            continue;
        VECTOR_PUSH(scratch, files, (CachedFile){path, (uint64_t)status.st_size, status.st_mtim});
        total += (uint64_t)status.st_size;
    }
    if (total > limit) qsort(files.items, files.count, sizeof(CachedFile), compare_last_uses);
    for (uint32_t i = 0; total > limit; total -= files.items[i++].size)
        unlink(files.items[i].path);
    closedir(directory);
    arena_free(scratch);
}
