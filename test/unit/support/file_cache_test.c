/* The cache gives back exactly what was stored, or nothing. */
#include "support/file.h"
#include "support/file_cache.h"
#include "test/unit/support/recorder.h"
#include "test/unit/unit.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <utime.h>

static Bytes bytes_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static FileCacheKey key_of(const char *first, const char *second) {
    return file_cache_key((Bytes[]){bytes_of(first), bytes_of(second)}, 2);
}

static FileCache *open_cache(Recorder *recorder) {
    setenv("XDG_CACHE_HOME", recorder->directory, 1);
    return file_cache_open(recorder->arena);
}

static const char *only_file(Recorder *recorder) {
    glob_t files;
    glob(recorder_path(recorder, "aotc/*"), 0, NULL, &files);
    CU_ASSERT_EQUAL_FATAL(files.gl_pathc, 1);
    const char *path = arena_format(recorder->arena, "%s", files.gl_pathv[0]);
    globfree(&files);
    return path;
}

UNIT_TEST(what_is_stored_is_found_under_its_key_alone) {
    Recorder *recorder = recorder_new();
    FileCache *cache = open_cache(recorder);
    Bytes found = {0};
    file_cache_store(cache, key_of("ab", "c"), bytes_of("object"));
    CU_ASSERT_FALSE(file_cache_load(cache, key_of("a", "bc"), recorder->arena, &found));
    CU_ASSERT(file_cache_load(cache, key_of("ab", "c"), recorder->arena, &found));
    CU_ASSERT(found.size == 6 && memcmp(found.data, "object", 6) == 0);

    struct stat status;
    CU_ASSERT(stat(only_file(recorder), &status) == 0 && (status.st_mode & 077) == 0);
    recorder_free(recorder);
}

UNIT_TEST(a_file_that_is_cut_or_changed_is_a_miss) {
    Recorder *recorder = recorder_new();
    FileCache *cache = open_cache(recorder);
    FileCacheKey key = key_of("a", "b");
    file_cache_store(cache, key, bytes_of("object"));
    const char *path = only_file(recorder);
    Bytes file = {0};
    Bytes found = {0};
    CU_ASSERT(file_read(recorder->arena, path, &file));
    for (size_t i = 0; i < file.size; i++) {
        file_write(path, (Bytes){file.data, i});
        CU_ASSERT_FALSE(file_cache_load(cache, key, recorder->arena, &found));
        uint8_t *changed = arena_copy(recorder->arena, file.data, file.size);
        changed[i] ^= 1;
        file_write(path, (Bytes){changed, file.size});
        CU_ASSERT_FALSE(file_cache_load(cache, key, recorder->arena, &found));
    }
    recorder_free(recorder);
}

UNIT_TEST(a_directory_that_others_can_write_is_no_cache) {
    Recorder *recorder = recorder_new();
    CU_ASSERT_PTR_NOT_NULL(open_cache(recorder));
    chmod(recorder_path(recorder, "aotc"), 0777);
    FileCache *cache = open_cache(recorder);
    CU_ASSERT_PTR_NULL(cache);
    Bytes found;
    file_cache_store(cache, key_of("a", "b"), bytes_of("object"));
    CU_ASSERT_FALSE(file_cache_load(cache, key_of("a", "b"), recorder->arena, &found));
    recorder_free(recorder);
}

UNIT_TEST(trimming_drops_what_was_used_longest_ago) {
    Recorder *recorder = recorder_new();
    FileCache *cache = open_cache(recorder);
    Bytes found;
    file_cache_store(cache, key_of("used", ""), bytes_of("object"));
    utime(only_file(recorder), &(struct utimbuf){0, 1});
    const char *used = only_file(recorder), *aside = recorder_path(recorder, "aside");
    rename(used, aside);
    file_cache_store(cache, key_of("unused", ""), bytes_of("object"));
    utime(only_file(recorder), &(struct utimbuf){0, 2});
    rename(aside, used);

    CU_ASSERT(file_cache_load(cache, key_of("used", ""), recorder->arena, &found));
    file_cache_trim(cache, sizeof(FileCacheKey) + found.size);
    CU_ASSERT_STRING_EQUAL(only_file(recorder), used);
    recorder_free(recorder);
}
