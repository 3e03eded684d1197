/* Binds the natives of java.desktop to the JDK's own libraries: Java 2D's loops, JPEG, colour
 * management and fonts. An image carries one only if it reaches a native there that does real work,
 * so what is plain Java needs none. */
#include "jni.h"

#include <string.h>

#define TOOLKIT "libawt_headless.so"

/* On `java`, the Java code and libawt's JNI_OnLoad load them in this order. */
static const struct {
    const char *name;
    const char *loaded_as;  /* another library, which needs it, or NULL */
    const char *also_needs; /* though it is not linked against that; or NULL */
} parts[] = {
    {"libawt.so", TOOLKIT, NULL},         {TOOLKIT, NULL, NULL},
    {"libjavajpeg.so", NULL, NULL},       {"liblcms.so", NULL, TOOLKIT},
    {"libfontmanager.so", NULL, TOOLKIT},
};

enum { PART_COUNT = sizeof parts / sizeof *parts };

bool desktop_owns(const aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_JDK || aotc_type_component(type)) return false;
    const aotc_entry *entry = aotc_type_entry(type);
    const char *module = entry ? aotc_entry_module(entry) : NULL;
    return module && strcmp(module, "java.desktop") == 0;
}

/* Its strings can be read whichever CPU it is for. NULL if the JDK lacks it. */
static Library *strings_of(aotc_build *build, const char *name) {
    Library *library = aotc_recall(build, parts, name);
    if (library || !jni_mark(build, &parts[1], name)) return library;
    const char *path = aotc_format(build, "%s/lib/%s", aotc_setting(build, "jdk-home"), name);
    aotc_bytes file = aotc_read_file(build, path);
    if (!file.data) return NULL;
    library = libraries_add(build, path, file);
    library->is_of_jdk = true;
    aotc_remember(build, parts, name, library);
    return library;
}

/* PART_COUNT if none has it. */
static size_t part_with(aotc_build *build, aotc_method *method) {
    for (size_t index = 0; index < PART_COUNT; index++) {
        const Library *library = strings_of(build, parts[index].name);
        if (library && (libraries_has_string(build, library, stubs_symbol(build, method, false)) ||
                        libraries_has_string(build, library, stubs_symbol(build, method, true))))
            return index;
    }
    return PART_COUNT;
}

static Carried *carried_for(aotc_build *build, size_t index) {
    carried_find(build, TOOLKIT)->is_global = true;
    Carried *library =
        carried_find(build, parts[index].loaded_as ? parts[index].loaded_as : parts[index].name);
    if (parts[index].also_needs && jni_mark(build, library, "is complete"))
        carried_add_need(build, library, carried_find(build, parts[index].also_needs));
    return library;
}

/* libawt opens this by its name when it first filters an image. */
static Carried *with_filters(aotc_build *build, Carried *toolkit) {
    Carried *library = carried_find(build, "libmlib_image.so");
    if (jni_mark(build, library, "is complete")) carried_add_need(build, library, toolkit);
    return library;
}

static void mark_used(aotc_build *build, const Carried *carried) {
    if (!carried->is_of_jdk || !jni_mark(build, carried, "is used")) return;
    Library *library = strstr(carried->path, ".shim")
                           ? libraries_add(build, carried->path, carried->file)
                           : strings_of(build, carried->name);
    library->is_used = library->is_of_jdk = true;
    for (const Link *link = carried->needs.first; link; link = link->next)
        mark_used(build, link->item);
}

static const char *absence_of(aotc_build *build, const char *name, const Carried *library) {
    const char *target = aotc_setting(build, "architecture");
    if (aotc_setting(build, "static"))
        return aotc_format(
            build, "a static image cannot load the JDK's %s; build it without --static", name);
    if (!library->missing) return NULL;
    return carried_find(build, name)->is_of_jdk
               ? aotc_format(build,
                             "the JDK's %s needs %s, which the build did not find for %s; install "
                             "it, or give --sysroot",
                             name, library->missing, target)
               : aotc_format(build,
                             "the JDK has no %s for %s; give --jdk one for that CPU, with its "
                             "libraries for images",
                             name, target);
}

void desktop_bind(aotc_build *build, aotc_method *method) {
    size_t index = part_with(build, method);
    aotc_object *record = stubs_record(build, method);
    if (index == PART_COUNT) {
        jni_set_text(build, record, "absence",
                     aotc_format(build, "no library of the JDK for headless images has %s",
                                 aotc_method_display_name(build, method)));
        return;
    }
    Carried *library = carried_for(build, index);
    if (strcmp(aotc_type_name(aotc_method_owner(method)), "sun/awt/image/ImagingLib") == 0)
        library = with_filters(build, library);
    const char *absence = absence_of(build, parts[index].name, library);
    if (absence) {
        if (jni_mark(build, &parts[index], NULL))
            aotc_report(build, AOTC_WARNING, NULL, 0, "%s; until then, what uses it throws",
                        absence);
        jni_set_text(build, record, "absence", absence);
        return;
    }
    mark_used(build, library);
    aotc_set_field(build, record, aotc_find_field(build, aotc_object_type(record), "library"),
                   (aotc_constant){.object = carried_object(build, library)});
}

/* The jdk plugin has sent the calls of these to LibraryLoader.introduce. */
static bool is_prelude(const aotc_method *method) {
    return aotc_method_access(method) & AOTC_ACC_STATIC && stubs_is_unbound(method) &&
           strcmp(aotc_method_descriptor(method), "()V") == 0;
}

void desktop_introduce(aotc_build *build, aotc_type *owner) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(owner, i)); i++) {
        size_t index = is_prelude(method) ? part_with(build, method) : PART_COUNT;
        if (index == PART_COUNT || !strings_of(build, parts[index].name)->is_used ||
            !jni_mark(build, method, "is introduced"))
            continue;
        desktop_bind(build, method);
        jni_enlist(build, "NativeMethod", stubs_record(build, method));
        lookups_keep_owner(build, owner);
    }
}
