/* A directory of results, each stored under a digest of all that determines it.
 *
 * The cache is an aid: when it cannot be read or written, lookups miss and stores do nothing. Any
 * number of threads and processes may share it. */
#ifndef AOTC_SUPPORT_FILE_CACHE_H
#define AOTC_SUPPORT_FILE_CACHE_H

#include "support/bytes.h"

#include <stdbool.h>

typedef struct FileCache FileCache;

typedef struct {
    uint8_t digest[32];
} FileCacheKey;

/* The user's cache, in $XDG_CACHE_HOME/aotc. NULL, where there is none, is a valid empty cache. */
FileCache *file_cache_open(Arena *arena);
FileCacheKey file_cache_key(const Bytes *parts, size_t count);
bool file_cache_load(const FileCache *cache, FileCacheKey key, Arena *arena, Bytes *contents);
void file_cache_store(const FileCache *cache, FileCacheKey key, Bytes contents);
/* The same for contents that lie in two places. */
void file_cache_store_parts(const FileCache *cache, FileCacheKey key, Bytes head, Bytes tail);
/* Removes the results that were used longest ago, until the rest take at most `limit` bytes. */
void file_cache_trim(const FileCache *cache, uint64_t limit);

#endif
