/* A record is kept under a digest of the command. It holds texts that each end in a NUL:
 *
 *     record = fingerprint  path* ""  warning* ""  image
 *
 * The fingerprint is a digest of the files at those paths, and of the names in the class path. A
 * small file counts by its contents, as javac writes every class again. Any other counts by its
 * status: no change leaves the time of last change as it was, and nobody can set that back. */
#include "driver/image_cache.h"

#include "config.h"
#include "driver/depfile.h"
#include "support/file.h"

#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

ImageCache image_cache_start(Arena *arena) {
    ImageCache cache = {.arena = arena};
    clock_gettime(CLOCK_REALTIME_COARSE, &cache.start); /* the clock of the files' times */
    return cache;
}

static void append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text) + 1);
}

static FileCacheKey digest_of(const Buffer *buffer) {
    return file_cache_key(&(Bytes){buffer->data, buffer->size}, 1);
}

/* ---- The command ---- */

static bool makes_only_image(const Build *build) {
    const Options *options = &build->options;
    return !options->verbose && !options->depfile && !options->dump_glob && !options->emit_llvm &&
           !options->why.count && !options->reports.count && !options->trainings.count &&
           !options->source_path && !options->sources.count && !options->is_shared &&
           plugins_are_repeatable(build->plugins);
}

static int append_library(struct dl_phdr_info *library, size_t size, void *command) {
    (void)size;
    append_text(command, library->dlpi_name);
    return 0;
}

static FileCacheKey key_of(const Build *build) {
    Buffer command = {.arena = build->arena};
    char folder[PATH_MAX];
    const char *date = getenv("SOURCE_DATE_EPOCH");
    append_text(&command, getcwd(folder, sizeof folder) ? folder : "");
    append_text(&command, date ? date : "");
    append_text(&command, build->jdk_home);
    dl_iterate_phdr(append_library, &command);
    VECTOR_EACH(word, build->options.words)
        append_text(&command, word);
    return digest_of(&command);
}

/* ---- The fingerprint ---- */

enum { LARGEST_SMALL_FILE = 1 << 20 };

typedef struct {
    const ImageCache *cache;
    const Build *build;
    Arena *scratch;
    Buffer facts;
    const char *directory; /* that is being listed */
    bool is_doubtful;
} Survey;

/* A file system that keeps whole seconds cannot tell two changes within one apart. */
static bool has_settled(struct timespec change, struct timespec start) {
    if (change.tv_nsec == 0) return change.tv_sec + 2 < start.tv_sec;
    return change.tv_sec == start.tv_sec ? change.tv_nsec < start.tv_nsec
                                         : change.tv_sec < start.tv_sec;
}

/* False if there is no such file. */
static bool survey_name(Survey *survey, const char *path, struct stat *status) {
    append_text(&survey->facts, path);
    if (stat(path, status) != 0) return false;
    buffer_append(&survey->facts, &status->st_mode, sizeof status->st_mode);
    survey->is_doubtful |= !has_settled(status->st_ctim, survey->cache->start) ||
                           !(S_ISREG(status->st_mode) || S_ISDIR(status->st_mode));
    return true;
}

/* The contents come first, so that the status tells of any change up to their reading. */
static void survey_file(Survey *survey, const char *path) {
    Bytes contents;
    struct stat status;
    arena_reset(survey->scratch);
    bool is_small = file_is_regular(path) &&
                    file_read_at_most(survey->scratch, path, LARGEST_SMALL_FILE, &contents);
    if (!survey_name(survey, path, &status)) return;
    if (!is_small) {
        int64_t facts[] = {(int64_t)status.st_dev, (int64_t)status.st_ino, status.st_size,
                           status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
        contents = (Bytes){arena_copy(survey->scratch, facts, sizeof facts), sizeof facts};
    }
    FileCacheKey digest = file_cache_key(&contents, 1);
    buffer_append(&survey->facts, &digest, sizeof digest);
}

static void survey_listed(void *context, const char *name) {
    Survey *survey = context;
    const char *path = arena_format(survey->build->arena, "%s/%s", survey->directory, name);
    if (!file_is_same(path, survey->build->output)) survey_name(survey, path, &(struct stat){0});
}

static int survey_library(struct dl_phdr_info *library, size_t size, void *survey) {
    (void)size;
    survey_file(survey, library->dlpi_name);
    return 0;
}

/* What the build has read of the class path is among the paths. Of the rest, it knows the names. */
static void survey_class_path(Survey *survey) {
    ClassPath *class_path = survey->build->class_path;
    for (uint32_t i = 0; i < class_path_entry_count(class_path) && !survey->is_doubtful; i++) {
        const ClassPathEntry *entry = class_path_entry(class_path, i);
        if (entry->origin != ORIGIN_APPLICATION || entry->is_nested) continue;
        if (entry->declaration) append_text(&survey->facts, entry->declaration->name);
        survey->directory = entry->path;
        if (entry->is_implied)
            survey->is_doubtful = true; /* it may hold a whole disk */
        else if (entry->is_directory)
            class_path_list(class_path, entry, survey_listed, survey);
        else
            survey_name(survey, entry->path, &(struct stat){0});
    }
}

/* False if a file may have changed while the build read it. */
static bool take_fingerprint(const ImageCache *cache, const Build *build, Words paths,
                             FileCacheKey *fingerprint) {
    Survey survey = {cache, build, arena_new(), .facts.arena = build->arena};
    VECTOR_EACH(path, paths)
        survey_file(&survey, path);
    survey_file(&survey, AOTC_CLANG);
    survey_file(&survey, AOTC_LLD);
    dl_iterate_phdr(survey_library, &survey);
    survey_class_path(&survey);
    arena_free(survey.scratch);
    *fingerprint = digest_of(&survey.facts);
    return !survey.is_doubtful;
}

/* ---- Records ---- */

static void append_texts(Buffer *record, Words texts) {
    VECTOR_EACH(text, texts)
        append_text(record, text);
    append_text(record, "");
}

static Words take_texts(Arena *arena, const char **cursor) {
    Words texts = {0};
    for (; **cursor; *cursor += strlen(*cursor) + 1)
        VECTOR_PUSH(arena, texts, *cursor);
    ++*cursor;
    return texts;
}

static bool restore(const ImageCache *cache, const Build *build, Bytes record) {
    FileCacheKey fingerprint;
    const char *cursor = (const char *)record.data + sizeof fingerprint;
    Words paths = take_texts(build->arena, &cursor), warnings = take_texts(build->arena, &cursor);
    const uint8_t *start = (const uint8_t *)cursor;
    Bytes image = {start, (size_t)(record.data + record.size - start)};
    if (!take_fingerprint(cache, build, paths, &fingerprint) ||
        memcmp(record.data, fingerprint.digest, sizeof fingerprint) != 0 ||
        !file_replace(build->arena, build->output, image, 0777))
        return false;
    VECTOR_EACH(warning, warnings)
        diagnostics_report(build->diagnostics, SEVERITY_WARNING, "%s", warning);
    return true;
}

bool image_cache_restore(ImageCache *cache, const Build *build) {
    if (cache->is_consulted) return false;
    cache->is_consulted = true;
    if (build->options.no_cache || !makes_only_image(build)) return false;
    cache->files = file_cache_open(cache->arena);
    cache->key = key_of(build);
    Arena *arena = arena_new();
    Bytes record;
    bool is_restored =
        file_cache_load(cache->files, cache->key, arena, &record) && restore(cache, build, record);
    arena_free(arena);
    return is_restored;
}

void image_cache_store(const ImageCache *cache, const Build *build) {
    if (!cache->files) return;
    Words paths = depfile_inputs(build);
    const char *path;
    for (uint32_t i = 0; (path = plugins_file_sought(build->plugins, i)); i++)
        if (*path) VECTOR_PUSH(build->arena, paths, path);
    FileCacheKey fingerprint;
    Bytes image;
    if (!take_fingerprint(cache, build, paths, &fingerprint) || !file_map(build->output, &image))
        return;
    Buffer head = {.arena = build->arena};
    buffer_append(&head, &fingerprint, sizeof fingerprint);
    append_texts(&head, paths);
    append_texts(&head, progress_warnings(build->progress));
    /* A larger one would drive out the objects, which serve more builds. */
    if (image.size < build->options.cache_limit / 4)
        file_cache_store_parts(cache->files, cache->key, (Bytes){head.data, head.size}, image);
    file_unmap(image);
    file_cache_trim(cache->files, build->options.cache_limit);
}
