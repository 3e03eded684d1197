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
    for (size_t i = 0, first = 0; (entry = aotc_entry_at(build, i)); i++) {
        if (aotc_entry_origin(entry) != AOTC_FROM_APPLICATION) first = i + 1;
        if (aotc_entry_origin(entry) == AOTC_FROM_PLUGIN) continue;
        const char *name = NULL;
        for (size_t j = 0; (name = aotc_entry_file(build, entry, j)); j++) {
            if (is_output(build, entry, name)) continue;
            File *file = aotc_allocate(build, sizeof *file);
            *file = (File){.name = name, .entry = entry, .entry_index = i < first ? i : i - first};
            list_push(build, &state->files, file);
        }
    }
    return &state->files;
}

const char *files_class_name(aotc_build *build, const File *file) {
    if (!reflect_ends_with(file->name, ".class")) return NULL;
    char *name = aotc_replace_character(build, file->name, '/', '.');
    name[strlen(name) - strlen(".class")] = '\0';
    return name;
}

/* FNV-1a, as in FileNames.java. */
static int32_t hash_of(const char *name, size_t length) {
    uint32_t hash = 0x811c9dc5;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)name[i]) * 0x01000193;
    return (int32_t)hash;
}

static int compare_hashes(const void *first, const void *second) {
    int32_t left = *(const int32_t *)first, right = *(const int32_t *)second;
    return (left > right) - (left < right);
}

static void write_jdk_files(aotc_build *build, const List *files) {
    size_t count = 0;
    int32_t *hashes = aotc_allocate(build, files->count * sizeof *hashes);
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        if (aotc_entry_origin(file->entry) == AOTC_FROM_JDK)
            hashes[count++] = hash_of(file->name, strlen(file->name));
    }
    qsort(hashes, count, sizeof *hashes, compare_hashes);
    memcpy(aotc_array_data(reflect_new_table(build, "jdkFiles", count)), hashes,
           count * sizeof *hashes);
}

/* ---- The application's files and folders, as BuildFiles.java describes them ---- */

enum { IS_FOLDER = 1, IS_IN_DIRECTORY = 2, IS_WHOLE = 4, ENTRY_SHIFT = 3 };

/* With no room in `items`, marks are only counted. */
typedef struct {
    int64_t *items;
    size_t count;
} Marks;

static void add_mark(Marks *marks, const File *file, size_t length, unsigned flags) {
    if (!aotc_entry_archive(file->entry).data) flags |= IS_IN_DIRECTORY;
    if (marks->items)
        marks->items[marks->count] = hash_of(file->name, length) * ((int64_t)1 << 32) +
                                     (int64_t)(file->entry_index << ENTRY_SHIFT | flags);
    marks->count++;
}

/* Of the folder whose first file is at the index. Its name, with its slash, has that length. */
static unsigned folder_flags(const List *files, size_t index, size_t length) {
    const File *first = files->items[index];
    for (; index < files->count; index++) {
        const File *file = files->items[index];
        if (file->entry != first->entry || strncmp(file->name, first->name, length) != 0) break;
        if (!file->is_embedded) return IS_FOLDER;
    }
    return IS_FOLDER | IS_WHOLE;
}

/* Folders are resources too, with or without a final slash, and so is a directory itself. */
static void add_new_folders(Marks *marks, const List *files, size_t index) {
    const File *file = files->items[index], *previous = index > 0 ? files->items[index - 1] : NULL;
    bool is_first = !previous || previous->entry != file->entry;
    if (is_first && !aotc_entry_archive(file->entry).data)
        add_mark(marks, file, 0, folder_flags(files, index, 0));
    for (const char *slash = file->name; (slash = strchr(slash, '/')); slash++) {
        size_t length = slash - file->name;
        if (!is_first && strncmp(file->name, previous->name, length + 1) == 0) continue;
        unsigned flags = folder_flags(files, index, length + 1);
        add_mark(marks, file, length, flags);
        add_mark(marks, file, length + 1, flags);
    }
}

static void add_marks(Marks *marks, const List *files) {
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        if (aotc_entry_origin(file->entry) != AOTC_FROM_APPLICATION) continue;
        add_mark(marks, file, strlen(file->name), 0);
        add_new_folders(marks, files, i);
    }
}

static int compare_marks(const void *first, const void *second) {
    int64_t left = *(const int64_t *)first, right = *(const int64_t *)second;
    return (left > right) - (left < right);
}

static void write_application_files(aotc_build *build, const List *files) {
    Marks marks = {0};
    add_marks(&marks, files);
    aotc_object *table = reflect_new_table(build, "applicationFiles", marks.count);
    marks = (Marks){.items = aotc_array_data(table)};
    if (!marks.items) return;
    add_marks(&marks, files);
    qsort(marks.items, marks.count, sizeof *marks.items, compare_marks);
}

void files_write_tables(aotc_build *build) {
    if (reflect_is_read(build, "Tables", "jdkFiles"))
        write_jdk_files(build, files_of_class_path(build));
    if (reflect_is_read(build, "Tables", "applicationFiles"))
        write_application_files(build, files_of_class_path(build));
}
