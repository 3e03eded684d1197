/* Puts shared libraries into the image, with all that they need beyond the C library. */
#include "compression.h"
#include "jni.h"

#include <elf.h>
#include <string.h>

/* The parts of glibc. */
static const char *const system_patterns[] = {"ld-linux*", "libc.so.*",       "libdl.so.*",
                                              "libm.so.*", "libpthread.so.*", "librt.so.*"};

static const char by_name;

static bool is_system(const char *name) {
    for (size_t i = 0; i < sizeof system_patterns / sizeof *system_patterns; i++)
        if (aotc_glob_matches(AOTC_GLOB_PLAIN, system_patterns[i], name)) return true;
    return false;
}

static const char *jdk_folder(aotc_build *build) {
    return aotc_format(build, "%s/lib", aotc_setting(build, "jdk-home"));
}

static bool try_path(aotc_build *build, Carried *library, const char *path) {
    library->path = path;
    library->file = aotc_read_file(build, path);
    return elf_is_for_target(build, library->file);
}

/* A run path counts only where it starts from the library's own folder. */
static bool search(aotc_build *build, Carried *library, const Carried *user) {
    const char *run_path = elf_dynamic_string(user->file, DT_RUNPATH, 0), *folder;
    if (!run_path) run_path = elf_dynamic_string(user->file, DT_RPATH, 0);
    int own = (int)(strrchr(user->path, '/') - user->path);
    for (char *rest = aotc_format(build, "%s", run_path ? run_path : "");
         (folder = strsep(&rest, ":"));)
        if (strncmp(folder, "$ORIGIN", strlen("$ORIGIN")) == 0 &&
            try_path(build, library,
                     aotc_format(build, "%.*s%s/%s", own, user->path, folder + strlen("$ORIGIN"),
                                 library->name)))
            return true;
    for (char *rest = elf_system_folders(build); (folder = strsep(&rest, ":"));)
        if (try_path(build, library, aotc_format(build, "%s/%s", folder, library->name)))
            return true;
    return false;
}

static bool locate(aotc_build *build, Carried *library, const Carried *user) {
    const char *name = library->name;
    library->is_of_jdk = true;
    if (strcmp(name, "libjava.so") == 0 || strcmp(name, "libjvm.so") == 0)
        return try_path(
            build, library,
            aotc_format(build, "%s/../%s/%.*s.shim", aotc_setting(build, "plugin-directory"),
                        aotc_setting(build, "architecture"), (int)strcspn(name, "."), name));
    if (try_path(build, library, aotc_format(build, "%s/%s", jdk_folder(build), name))) return true;
    library->is_of_jdk = false;
    return user && search(build, library, user);
}

static Carried *find(aotc_build *build, const char *name, const Carried *user) {
    Carried *library = aotc_recall(build, &by_name, name);
    if (library) return library;
    library = aotc_allocate(build, sizeof *library);
    library->name = aotc_format(build, "%s", name);
    aotc_remember(build, &by_name, name, library);
    if (!locate(build, library, user)) library->missing = library->name;
    const char *needed;
    for (size_t i = 0;
         !library->missing && (needed = elf_dynamic_string(library->file, DT_NEEDED, i)); i++)
        if (!is_system(needed)) carried_add_need(build, library, find(build, needed, library));
    return library;
}

Carried *carried_find(aotc_build *build, const char *name) {
    return find(build, name, NULL);
}

void carried_add_need(aotc_build *build, Carried *library, Carried *needed) {
    chain_add(build, &library->needs, needed);
    if (!library->missing) library->missing = needed->missing;
}

static void set(aotc_build *build, aotc_object *object, const char *field, aotc_constant value) {
    aotc_set_field(build, object, aotc_find_field(build, aotc_object_type(object), field), value);
}

static aotc_object *new_needs(aotc_build *build, const Carried *library, aotc_type *type) {
    size_t count = 0;
    for (const Link *link = library->needs.first; link; link = link->next)
        count++;
    aotc_object *needs = aotc_new_array(build, aotc_array_type(build, type), count);
    count = 0;
    for (const Link *link = library->needs.first; link; link = link->next)
        aotc_set_element(build, needs, count++, carried_object(build, link->item));
    return needs;
}

aotc_object *carried_object(aotc_build *build, Carried *library) {
    if (library->object) return library->object;
    aotc_type *type = jni_type(build, "CarriedLibrary");
    aotc_object *object = library->object = aotc_new_instance(build, type);
    aotc_bytes packed = compression_apply(build, library->file);
    aotc_object *file = aotc_new_array(build, aotc_find_type(build, "[B"), packed.size);
    memcpy(aotc_array_data(file), packed.data, packed.size);
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = "native code needs it",
                                          .name = library->name,
                                          .contents = file});
    aotc_report(build, AOTC_DETAIL, NULL, 0, "%s is carried in the image", library->path);
    aotc_note_library(build, library->path, library->file);
    jni_set_text(build, object, "name", library->name);
    set(build, object, "file", (aotc_constant){.object = file});
    set(build, object, "needs", (aotc_constant){.object = new_needs(build, library, type)});
    set(build, object, "isOfJdk", (aotc_constant){.integer = library->is_of_jdk});
    set(build, object, "isGlobal", (aotc_constant){.integer = library->is_global});
    return object;
}
