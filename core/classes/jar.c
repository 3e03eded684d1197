/* Reads jars through libzip. */
#include "classes/jar.h"

#include "support/file.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zip.h>

enum { OLDEST_VERSIONED_RELEASE = 8 };

typedef struct {
    const char *name;
    unsigned long release; /* 0 outside META-INF/versions */
    zip_uint64_t index;
} JarFile;

struct Jar {
    Diagnostics *diagnostics;
    const char *path;
    zip_t *archive;
    Manifest manifest;
    VECTOR(JarFile) files; /* sorted, each name once */
};

/* Reading on past the stated size makes libzip check the CRC, and never inflates without end. */
static const char *inflate_file(zip_file_t *file, size_t size, Arena *arena, Bytes *contents) {
    uint8_t *data = arena_allocate(arena, size + 1);
    zip_int64_t count = zip_fread(file, data, size);
    zip_int64_t excess = count < 0 ? count : zip_fread(file, data + size, 1);
    if (excess < 0) return arena_format(arena, "%s", zip_file_strerror(file));
    if ((size_t)count != size || excess != 0) return "its size is not the one stated";
    *contents = (Bytes){data, size};
    return NULL;
}

static bool read_at(const Jar *jar, zip_uint64_t index, Arena *arena, Bytes *contents) {
    zip_stat_t status;
    zip_stat_init(&status);
    zip_stat_index(jar->archive, index, ZIP_FL_ENC_RAW, &status);
    if (status.size > FILE_SIZE_LIMIT)
        return diagnostics_error(jar->diagnostics,
                                 "%s(%s): larger than the limit of %d MiB; take it out of the jar",
                                 jar->path, status.name, FILE_SIZE_LIMIT >> 20);
    zip_file_t *file = zip_fopen_index(jar->archive, index, 0);
    const char *fault =
        file ? inflate_file(file, status.size, arena, contents) : zip_strerror(jar->archive);
    if (fault)
        diagnostics_error(jar->diagnostics, "%s(%s): damaged jar: %s; build or download it again",
                          jar->path, status.name, fault);
    if (file) zip_fclose(file);
    return !fault;
}

static bool read_manifest(Jar *jar, Arena *arena) {
    zip_int64_t index = zip_name_locate(jar->archive, "META-INF/MANIFEST.MF", ZIP_FL_NOCASE);
    if (index < 0) return true;
    Bytes contents = {0};
    if (!read_at(jar, (zip_uint64_t)index, arena, &contents)) return false;
    jar->manifest = manifest_parse(arena, contents);
    return true;
}

/* Moves META-INF/versions/N/name to its plain name. False when the release cannot see the file. */
static bool apply_version(JarFile *file, uint32_t release) {
    static const char prefix[] = "META-INF/versions/";
    if (!text_starts_with(file->name, prefix)) return true;
    const char *number = file->name + strlen(prefix);
    if (!isdigit((unsigned char)*number) || *number == '0') return false;
    char *end = NULL;
    file->release = strtoul(number, &end, 10);
    if (*end != '/') return false;
    file->name = end + 1;
    return file->release >= OLDEST_VERSIONED_RELEASE && file->release <= release && *file->name &&
           !text_starts_with(file->name, "META-INF/");
}

static int compare_names(const void *left, const void *right) {
    return strcmp(((const JarFile *)left)->name, ((const JarFile *)right)->name);
}

/* Of files with one name, the one that `java` takes comes first: the newest, and then the last. */
static int compare_files(const void *left, const void *right) {
    const JarFile *first = left;
    const JarFile *second = right;
    int order = compare_names(first, second);
    if (order != 0) return order;
    if (first->release != second->release) return first->release > second->release ? -1 : 1;
    return first->index > second->index ? -1 : 1;
}

static void index_files(Jar *jar, Arena *arena, uint32_t release) {
    const char *flag = manifest_value(&jar->manifest, "Multi-Release");
    bool is_multi_release = flag && strcasecmp(flag, "true") == 0;
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(jar->archive, 0);
    VECTOR_RESERVE(arena, jar->files, (uint32_t)count + 1);
    for (zip_uint64_t i = 0; i < count; i++) {
        JarFile file = {zip_get_name(jar->archive, i, ZIP_FL_ENC_RAW), 0, i};
        if (file.name && (!is_multi_release || apply_version(&file, release)))
            VECTOR_PUSH(arena, jar->files, file);
    }
    JarFile *files = jar->files.items;
    qsort(files, jar->files.count, sizeof *files, compare_files);
    uint32_t kept = 0;
    VECTOR_EACH(file, jar->files)
        if (kept == 0 || compare_names(&files[kept - 1], &file) != 0) files[kept++] = file;
    jar->files.count = kept;
}

static zip_t *open_archive(Diagnostics *diagnostics, const char *path) {
    int code = 0;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (archive) return archive;
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    bool is_system_error = zip_error_system_type(&error) == ZIP_ET_SYS;
    diagnostics_error(diagnostics, "%s: cannot read the jar: %s; %s", path,
                      zip_error_strerror(&error),
                      is_system_error ? "check its permissions" : "build or download it again");
    zip_error_fini(&error);
    return NULL;
}

Jar *jar_open(Arena *arena, Diagnostics *diagnostics, const char *path, uint32_t release) {
    Jar *jar = ARENA_NEW(arena, Jar);
    *jar = (Jar){diagnostics, path, .archive = open_archive(diagnostics, path)};
    if (!jar->archive) return NULL;
    if (!read_manifest(jar, arena)) {
        jar_close(jar);
        return NULL;
    }
    index_files(jar, arena, release);
    return jar;
}

void jar_close(Jar *jar) {
    zip_discard(jar->archive);
}

const Manifest *jar_manifest(const Jar *jar) {
    return &jar->manifest;
}

const char *jar_name_at(const Jar *jar, uint32_t index) {
    return index < jar->files.count ? jar->files.items[index].name : NULL;
}

static const JarFile *find_file(const Jar *jar, const char *name) {
    JarFile key = {.name = name};
    return bsearch(&key, jar->files.items, jar->files.count, sizeof key, compare_names);
}

bool jar_contains(const Jar *jar, const char *name) {
    return find_file(jar, name) != NULL;
}

bool jar_read(const Jar *jar, const char *name, Arena *arena, Bytes *contents) {
    const JarFile *file = find_file(jar, name);
    return file && read_at(jar, file->index, arena, contents);
}
