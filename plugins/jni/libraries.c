/* Finds the shared libraries that the program may load, and reads their strings. */
#include "jni.h"

#include <errno.h>
#include <glob.h>
#include <string.h>

/* Those with "/jni" at their end hold nothing else, so all that they have is a candidate. */
static const char system_folders[] = "/usr/java/packages/lib:/usr/lib/*-linux-gnu/jni:/usr/lib/jni:"
                                     "/usr/lib/*-linux-gnu:/usr/lib64:/usr/lib";

/* ---- Strings ---- */

static aotc_bytes strings_in(aotc_build *build, aotc_bytes contents) {
    uint8_t *strings = aotc_allocate(build, contents.size + 1);
    size_t kept = 0, end = 0;
    for (size_t i = 0; i < contents.size; i++) {
        uint8_t byte = contents.data[i];
        strings[end] = byte;
        if (byte == '\0' && end > kept)
            kept = ++end;
        else
            end = byte > ' ' ? end + 1 : kept;
    }
    return (aotc_bytes){strings, kept};
}

Library *libraries_add(aotc_build *build, const char *path, aotc_bytes contents) {
    State *state = aotc_state(build);
    Library *library = aotc_allocate(build, sizeof *library);
    *library = (Library){.path = path, .strings = strings_in(build, contents)};
    chain_add(build, &state->libraries, library);
    return library;
}

bool libraries_has_string(aotc_build *build, const Library *library, const char *text) {
    static char absent;
    void *found = aotc_recall(build, library, text);
    if (!found)
        found = memmem(library->strings.data, library->strings.size, text, strlen(text) + 1);
    aotc_remember(build, library, text, found ? found : &absent);
    return found && found != &absent;
}

/* ---- Finding them ---- */

static bool is_elf(aotc_bytes contents) {
    return contents.size > 4 && memcmp(contents.data, "\177ELF", 4) == 0;
}

/* NULL if there is no such library. */
static Library *library_at(aotc_build *build, const char *path) {
    Library *library = aotc_recall(build, system_folders, path);
    if (library) return library;
    aotc_bytes contents = aotc_read_file(build, path);
    if (!is_elf(contents)) return NULL;
    library = libraries_add(build, aotc_format(build, "%s", path), contents);
    aotc_remember(build, system_folders, path, library);
    return library;
}

/* Adds the files that match in each of the folders, which are parted by colons. */
static void add_matches(aotc_build *build, const char *folders, const char *pattern,
                        bool are_used) {
    char *rest = aotc_format(build, "%s", folders);
    for (const char *folder; (folder = strsep(&rest, ":"));) {
        glob_t paths;
        if (!aotc_file_exists(build, folder) ||
            glob(aotc_format(build, "%s/%s", folder, pattern), 0, NULL, &paths) != 0)
            continue;
        for (size_t i = 0; i < paths.gl_pathc; i++) {
            Library *library = library_at(build, paths.gl_pathv[i]);
            if (library) library->is_used |= are_used;
        }
        globfree(&paths);
    }
}

/* The folders of -Djava.library.path. */
static const char *given_folders(aotc_build *build) {
    static const char option[] = "-Djava.library.path=";
    const char *options = aotc_setting(build, "run-time-options"), *folders = "";
    char *rest = aotc_format(build, "%s", options ? options : "");
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (strncmp(line, option, strlen(option)) == 0) folders = line + strlen(option);
    return folders;
}

static void add_from_entry(aotc_build *build, aotc_entry *entry) {
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++) {
        if (!aotc_glob_matches(AOTC_GLOB_PLAIN, "*.so", file) && !strstr(file, ".so.")) continue;
        aotc_bytes contents = aotc_entry_read(build, entry, file);
        if (is_elf(contents))
            libraries_add(build, aotc_format(build, "%s/%s", aotc_entry_path(entry), file),
                          contents);
    }
}

void libraries_gather(aotc_build *build) {
    const char *path;
    for (size_t i = 0; (path = aotc_option(build, "library", i)); i++) {
        errno = 0;
        Library *library = library_at(build, path);
        if (library)
            library->is_used = true;
        else
            aotc_report(build, AOTC_ERROR, NULL, 0, "library=%s: %s", path,
                        errno ? strerror(errno) : "not a shared library for Linux");
    }
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION && !aotc_entry_is_implied(entry))
            add_from_entry(build, entry);
    add_matches(build, given_folders(build), "*.so", false);
    add_matches(build, "/usr/lib/*-linux-gnu/jni:/usr/lib/jni", "*.so", false);
}

static void follow_argument(aotc_build *build, const char *owner, size_t position) {
    aotc_method *method =
        aotc_find_method(build, aotc_find_type(build, owner), "loadLibrary", NULL);
    aotc_trace names = aotc_trace_argument(build, method, position);
    for (size_t i = 0; i < names.constant_count; i++) {
        const char *name = aotc_object_text(names.constants[i]);
        if (!name || strpbrk(name, "/*?[\\") || !jni_mark(build, method, name)) continue;
        add_matches(build, aotc_format(build, "%s:%s", given_folders(build), system_folders),
                    aotc_format(build, "lib%s.so", name), false);
    }
}

void libraries_follow_loads(aotc_build *build) {
    follow_argument(build, "java/lang/System", 0);
    follow_argument(build, "java/lang/Runtime", 1);
}
