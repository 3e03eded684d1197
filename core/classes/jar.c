/* Reads jars through libzip. */
#include "classes/jar.h"

#include "support/file.h"
#include "support/text.h"

#include <ctype.h>
#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zip.h>

enum { OLDEST_VERSIONED_RELEASE = 8 };

enum { MANIFEST_SIZE_LIMIT = 16 << 20 };

typedef struct {
    const char *name;
    unsigned long release; /* 0 outside META-INF/versions */
    zip_uint64_t index;
} JarFile;

typedef struct {
    JarReader *reader;
    const char *path;
    Bytes contents;
    zip_t *zip;
    bool *was_read;     /* by index */
    uint64_t allowance; /* what its files may yet inflate to */
} Archive;

struct Jar {
    Archive *archive;
    bool is_folder;
    Manifest manifest;
    VECTOR(JarFile) files; /* sorted, each name once */
};

/* ---- Reading files ---- */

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

static bool may_inflate(Archive *archive, zip_uint64_t index, uint64_t size) {
    if (archive->was_read[index]) return true;
    uint64_t allowed = size < archive->allowance ? size : archive->allowance;
    archive->allowance -= allowed;
    archive->reader->excess += size - allowed;
    return archive->was_read[index] =
               size == allowed || archive->reader->excess <= JAR_EXCESS_LIMIT;
}

static bool read_at(Archive *archive, zip_uint64_t index, uint32_t limit, Arena *arena,
                    Bytes *contents) {
    Diagnostics *diagnostics = archive->reader->diagnostics;
    if (archive->reader->excess > JAR_EXCESS_LIMIT) return false;
    zip_stat_t status;
    zip_stat_init(&status);
    zip_stat_index(archive->zip, index, ZIP_FL_ENC_RAW, &status);
    if (status.size > limit)
        return diagnostics_error(diagnostics,
                                 "%s(%s): larger than the limit of %u MiB; take it out of the jar",
                                 archive->path, status.name, limit >> 20);
    if (!may_inflate(archive, index, status.size))
        return diagnostics_error(diagnostics,
                                 "%s(%s): the jar inflates past the limit of %d times its size; "
                                 "take the file out, or store it uncompressed",
                                 archive->path, status.name, JAR_INFLATION_RATIO);
    zip_file_t *file = zip_fopen_index(archive->zip, index, 0);
    const char *fault =
        file ? inflate_file(file, status.size, arena, contents) : zip_strerror(archive->zip);
    if (fault)
        diagnostics_error(diagnostics, "%s(%s): damaged jar: %s; build or download it again",
                          archive->path, status.name, fault);
    if (file) zip_fclose(file);
    return !fault;
}

static bool read_manifest(Jar *jar, Arena *arena) {
    zip_int64_t index = zip_name_locate(jar->archive->zip, "META-INF/MANIFEST.MF", ZIP_FL_NOCASE);
    if (index < 0) return true;
    Arena *scratch = arena_new();
    Bytes contents = {0};
    bool is_read =
        read_at(jar->archive, (zip_uint64_t)index, MANIFEST_SIZE_LIMIT, scratch, &contents);
    if (is_read) jar->manifest = manifest_parse(arena, contents);
    arena_free(scratch);
    return is_read;
}

/* ---- The index ---- */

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
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(jar->archive->zip, 0);
    VECTOR_RESERVE(arena, jar->files, (uint32_t)count + 1);
    for (zip_uint64_t i = 0; i < count; i++) {
        JarFile file = {zip_get_name(jar->archive->zip, i, ZIP_FL_ENC_RAW), 0, i};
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

/* ---- Opening ---- */

/* The records that end a zip file (APPNOTE 4.3.14 to 4.3.16), and the places of their fields. */
enum { END_SIZE = 22, END_DIRECTORY_SIZE = 12, END_DIRECTORY_OFFSET = 16 };
enum { ZIP64_END_SIZE = 56, ZIP64_DIRECTORY_SIZE = 40, ZIP64_DIRECTORY_OFFSET = 48 };
enum { ZIP64_LOCATOR_SIZE = 20 };

static bool has_signature(Bytes file, uint64_t offset, const char *signature) {
    return offset < file.size && file.size - offset >= 4 &&
           memcmp(file.data + offset, signature, 4) == 0;
}

static uint64_t number_at(Bytes file, size_t offset, size_t size) {
    uint64_t value = 0;
    memcpy(&value, file.data + offset, size);
    return le64toh(value);
}

/* Where the archive that ends in the record at `end` starts, or SIZE_MAX if there is none. */
static size_t archive_start(Bytes file, size_t end) {
    uint64_t size = number_at(file, end + END_DIRECTORY_SIZE, 4);
    uint64_t offset = number_at(file, end + END_DIRECTORY_OFFSET, 4);
    if (has_signature(file, end - ZIP64_LOCATOR_SIZE - ZIP64_END_SIZE, "PK\6\6")) {
        end -= ZIP64_LOCATOR_SIZE + ZIP64_END_SIZE;
        size = number_at(file, end + ZIP64_DIRECTORY_SIZE, 8);
        offset = number_at(file, end + ZIP64_DIRECTORY_OFFSET, 8);
    }
    bool has_directory = size <= end && has_signature(file, end - size, "PK\1\2");
    return has_directory && offset <= end - size ? end - size - offset : SIZE_MAX;
}

/* A launch script may stand before the archive, whose offsets then do not count it. A comment may
 * follow the last record. */
static size_t find_start(Bytes file) {
    for (size_t tail = END_SIZE; tail <= file.size && tail <= END_SIZE + UINT16_MAX; tail++) {
        if (!has_signature(file, file.size - tail, "PK\5\6")) continue;
        size_t start = archive_start(file, file.size - tail);
        if (start != SIZE_MAX) return start;
    }
    return SIZE_MAX;
}

bool jar_is_archive(Bytes contents) {
    return has_signature(contents, 0, "PK\3\4") || has_signature(contents, 0, "PK\5\6") ||
           find_start(contents) != SIZE_MAX;
}

static zip_t *open_zip(Diagnostics *diagnostics, const char *path, Bytes contents) {
    size_t start = find_start(contents);
    if (start == SIZE_MAX) start = 0;
    zip_error_t error;
    zip_error_init_with_code(&error, ZIP_ER_NOZIP);
    zip_source_t *source =
        contents.size > 0
            ? zip_source_buffer_create(contents.data + start, contents.size - start, 0, &error)
            : NULL;
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        diagnostics_error(diagnostics, "%s: cannot read the jar: %s; build or download it again",
                          path, zip_error_strerror(&error));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return zip;
}

static Jar *open_jar(JarReader *reader, const char *path, Bytes contents, uint64_t allowance) {
    zip_t *zip = open_zip(reader->diagnostics, path, contents);
    if (!zip) return NULL;
    Arena *arena = reader->arena;
    Jar *jar = ARENA_NEW(arena, Jar);
    jar->archive = ARENA_NEW(arena, Archive);
    bool *was_read = ARENA_ARRAY(arena, bool, (size_t)zip_get_num_entries(zip, 0));
    *jar->archive = (Archive){reader, path, contents, zip, was_read, allowance};
    if (!read_manifest(jar, arena)) {
        jar_close(jar);
        return NULL;
    }
    index_files(jar, arena, reader->release);
    return jar;
}

Jar *jar_open(JarReader *reader, const char *path, Bytes contents) {
    return open_jar(reader, path, contents, (uint64_t)contents.size * JAR_INFLATION_RATIO);
}

void jar_close(Jar *jar) {
    if (!jar->is_folder) zip_discard(jar->archive->zip);
}

/* ---- Looking inside ---- */

const Manifest *jar_manifest(const Jar *jar) {
    return &jar->manifest;
}

const char *jar_name_at(const Jar *jar, uint32_t index) {
    return index < jar->files.count ? jar->files.items[index].name : NULL;
}

static int compare_places(const void *left, const void *right) {
    return ((const JarFile *)left)->index < ((const JarFile *)right)->index ? -1 : 1;
}

const char *const *jar_names_as_stored(const Jar *jar) {
    Arena *arena = jar->archive->reader->arena;
    JarFile *files = arena_copy(arena, jar->files.items, jar->files.count * sizeof *files);
    qsort(files, jar->files.count, sizeof *files, compare_places);
    const char **names = ARENA_ARRAY(arena, const char *, jar->files.count + 1);
    for (uint32_t i = 0; i < jar->files.count; i++)
        names[i] = files[i].name;
    return names;
}

static const JarFile *find_file(const Jar *jar, const char *name) {
    JarFile key = {.name = name};
    return bsearch(&key, jar->files.items, jar->files.count, sizeof key, compare_names);
}

bool jar_contains(const Jar *jar, const char *name) {
    return find_file(jar, name) != NULL;
}

bool jar_read(Jar *jar, const char *name, Arena *arena, Bytes *contents) {
    const JarFile *file = find_file(jar, name);
    return file && read_at(jar->archive, file->index, FILE_SIZE_LIMIT, arena, contents);
}

/* The inner jar gets its allowance from the outer, so that nesting does not multiply it. */
Jar *jar_open_nested(Jar *outer, const char *name, const char *path) {
    Archive *archive = outer->archive;
    Bytes contents = {0};
    if (!jar_read(outer, name, archive->reader->arena, &contents)) return NULL;
    uint64_t allowance = (uint64_t)contents.size * (JAR_INFLATION_RATIO - 1);
    if (allowance > archive->allowance) allowance = archive->allowance;
    archive->allowance -= allowance;
    return open_jar(archive->reader, path, contents, allowance);
}

Bytes jar_contents(const Jar *jar) {
    return jar->is_folder ? (Bytes){0} : jar->archive->contents;
}

Jar *jar_take_folder(Jar *jar, const char *prefix) {
    Arena *arena = jar->archive->reader->arena;
    Jar *folder = ARENA_NEW(arena, Jar);
    *folder = (Jar){jar->archive, .is_folder = true};
    VECTOR_RESERVE(arena, folder->files, 1);
    uint32_t kept = 0;
    VECTOR_EACH(file, jar->files) {
        if (text_starts_with(file.name, prefix)) {
            file.name += strlen(prefix);
            if (*file.name) VECTOR_PUSH(arena, folder->files, file);
        } else {
            jar->files.items[kept++] = file;
        }
    }
    jar->files.count = kept;
    return folder;
}
