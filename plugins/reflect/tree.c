/* Puts the class path into the image's tree of files, where the program can come by a path there.
 * The jars are whole only if it may also open an archive, or load their classes. */
#include "reflect.h"

#include <string.h>

/* A call from the application of one of these may open a jar of its own class path. */
static const char *const archive_openers[] = {
    "java/net/JarURLConnection.get*",          "java/net/URLClassLoader.<init>",
    "java/nio/file/FileSystems.newFileSystem", "java/util/jar/JarFile.<init>",
    "java/util/jar/JarInputStream.<init>",     "java/util/zip/ZipFile.<init>",
};

static const char opens_archives[] = "opens archives";

void tree_note_call(aotc_build *build, const aotc_method *method) {
    const char *owner = aotc_type_name(aotc_method_owner(method));
    for (size_t i = 0; i < COUNT_OF(archive_openers); i++) {
        const char *name = strchr(archive_openers[i], '.');
        size_t length = (size_t)(name - archive_openers[i]);
        if (strncmp(owner, archive_openers[i], length) == 0 && !owner[length] &&
            aotc_glob_matches(AOTC_GLOB_PLAIN, name + 1, aotc_method_name(method)))
            reflect_mark(build, NULL, opens_archives);
    }
}

static void set_static(aotc_build *build, aotc_type *owner, const char *field, aotc_object *value) {
    aotc_initialize(build, owner);
    reflect_set(build, NULL, owner, field, (aotc_constant){.object = value});
}

static aotc_object *new_archive(aotc_build *build, aotc_entry *entry) {
    aotc_bytes bytes = aotc_entry_archive(entry);
    if (!bytes.data) return NULL;
    aotc_object *array = aotc_new_array(build, aotc_find_type(build, "[B"), bytes.size);
    memcpy(aotc_array_data(array), bytes.data, bytes.size);
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = "the program may open its own jars",
                                          .name = basename(aotc_entry_path(entry)),
                                          .contents = array,
                                          .entry = entry});
    return array;
}

static void include_archives(aotc_build *build) {
    List archives = {0};
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION)
            list_push(build, &archives, new_archive(build, entry));
    aotc_object *files = aotc_new_array(build, aotc_find_type(build, "[[B"), archives.count);
    for (size_t i = 0; i < archives.count; i++)
        aotc_set_element(build, files, i, archives.items[i]);
    aotc_type *type = reflect_type(build, "Archives");
    aotc_object *instance = aotc_new_instance(build, type);
    reflect_set_object(build, instance, "files", files);
    set_static(build, type, "included", instance);
}

void tree_keep(aotc_build *build) {
    bool is_asked_for = aotc_option(build, "jars", 0) || open_world_is_on(build);
    if (!is_asked_for && !aotc_reaches_method(build, "java/net/ImageUrls", "make") &&
        !facts_has_mention(build, "java.class.path"))
        return;
    aotc_type *type = reflect_type(build, "ClassPathTree");
    if (reflect_mark(build, type, "included"))
        set_static(build, aotc_type_super(type), "classPath", aotc_new_instance(build, type));
    if ((is_asked_for || aotc_recall(build, NULL, opens_archives)) &&
        reflect_mark(build, type, "archives"))
        include_archives(build);
}
