/* Lists the files of the class path, and lets an image tell which of them existed. */
#include "reflect.h"

#include <stdlib.h>
#include <string.h>

/* An earlier build's image may lie on the class path, and must not change this one. */
static bool is_output(aotc_build *build, aotc_entry *entry, const char *name) {
    const char *output = aotc_setting(build, "output");
    if (!output || !aotc_entry_is_directory(entry) || strcmp(basename(name), basename(output)) != 0)
        return false;
    char *first = realpath(aotc_format(build, "%s/%s", aotc_entry_path(entry), name), NULL);
    char *second = realpath(output, NULL);
    bool is_same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return is_same;
}

const List *files_of_class_path(aotc_build *build) {
    State *state = aotc_state(build);
    if (state->files.count) return &state->files;
    aotc_entry *entry = NULL;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        if (aotc_entry_origin(entry) == AOTC_FROM_PLUGIN) continue;
        const char *name = NULL;
        for (size_t j = 0; (name = aotc_entry_file(build, entry, j)); j++) {
            if (is_output(build, entry, name)) continue;
            File *file = aotc_allocate(build, sizeof *file);
            *file = (File){.name = name, .entry = entry, .entry_index = i};
            list_push(build, &state->files, file);
        }
    }
    return &state->files;
}

const char *files_class_name(aotc_build *build, const File *file) {
    if (!reflect_ends_with(file->name, ".class")) return NULL;
    char *name = reflect_replace(build, file->name, '/', '.');
    name[strlen(name) - strlen(".class")] = '\0';
    return name;
}

/* With no room in `items`, hashes are only counted. */
typedef struct {
    int32_t *items;
    size_t count;
} Hashes;

/* FNV-1a, as in BuildFiles.java. */
static void add_hash(Hashes *hashes, const char *name, size_t length) {
    uint32_t hash = 0x811c9dc5;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)name[i]) * 0x01000193;
    if (hashes->items) hashes->items[hashes->count] = (int32_t)hash;
    hashes->count++;
}

/* The class path's folders are resources too, with or without a final slash. */
static void add_new_folders(Hashes *hashes, const char *name, const char *previous) {
    for (const char *slash = name; (slash = strchr(slash, '/')); slash++) {
        size_t length = slash - name;
        if (strncmp(name, previous, length + 1) == 0) continue;
        add_hash(hashes, name, length);
        add_hash(hashes, name, length + 1);
    }
}

static void add_hashes(Hashes *hashes, const List *files, aotc_origin origin) {
    const char *previous = "";
    bool has_directory = false;
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        if (aotc_entry_origin(file->entry) != origin) continue;
        add_hash(hashes, file->name, strlen(file->name));
        if (origin == AOTC_FROM_APPLICATION) add_new_folders(hashes, file->name, previous);
        has_directory |= aotc_entry_is_directory(file->entry);
        previous = file->name;
    }
    if (has_directory) add_hash(hashes, "", 0);
}

static int compare_hashes(const void *first, const void *second) {
    int32_t left = *(const int32_t *)first, right = *(const int32_t *)second;
    return (left > right) - (left < right);
}

static void write_hashes(aotc_build *build, const char *table, aotc_origin origin) {
    if (!reflect_is_read(build, "Tables", table)) return;
    const List *files = files_of_class_path(build);
    Hashes hashes = {0};
    add_hashes(&hashes, files, origin);
    hashes = (Hashes){.items = aotc_array_data(reflect_new_table(build, table, hashes.count))};
    if (!hashes.items) return;
    add_hashes(&hashes, files, origin);
    qsort(hashes.items, hashes.count, sizeof *hashes.items, compare_hashes);
}

void files_write_tables(aotc_build *build) {
    write_hashes(build, "jdkFiles", AOTC_FROM_JDK);
    write_hashes(build, "applicationFiles", AOTC_FROM_APPLICATION);
}
