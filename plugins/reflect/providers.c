/* Keeps the application's classes that the JDK makes from names which it is handed at run time: the
 * algorithms of a security provider, and the handlers of URLs. */
#include "reflect.h"

#include <string.h>

static const char handled; /* a handle for the set of rules that have run */

/* Each engine of the JDK, such as Cipher, has a class such as CipherSpi for its implementations. */
static bool is_algorithm(const aotc_type *type) {
    if (!reflect_is_application(type) || aotc_type_access(type) & AOTC_ACC_ABSTRACT) return false;
    for (; type; type = aotc_type_super(type))
        if (!reflect_is_application(type) && reflect_ends_with(aotc_type_name(type), "Spi"))
            return true;
    return false;
}

static void keep_algorithm(aotc_build *build, aotc_type *type) {
    if (!type || !is_algorithm(type) || !reflect_mark(build, type, "algorithm")) return;
    classes_keep_named(build, aotc_replace_character(build, aotc_type_name(type), '/', '.'),
                       "it is an algorithm of a security provider");
    members_keep(build, type, CONSTRUCTORS, NULL, members_public);
}

static void keep_algorithms_in(aotc_build *build, aotc_entry *entry) {
    const List *files = files_of_class_path(build);
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        const char *name = file->entry == entry ? files_class_name(build, file) : NULL;
        if (name) keep_algorithm(build, classes_named(build, name));
    }
}

/* A provider may spell its algorithms' names in any way, but they lie in its own jar or else it has
 * made them reachable. */
static void keep_algorithms(aotc_build *build) {
    const State *state = aotc_state(build);
    bool has_provider = false;
    for (size_t i = 0; i < state->types.count; i++) {
        aotc_type *type = state->types.items[i];
        if (!reflect_is_application(type) || !aotc_type_is_instantiated(build, type) ||
            !reflect_is_subtype(build, type, "java/security/Provider"))
            continue;
        has_provider = true;
        if (reflect_mark(build, aotc_type_entry(type), "algorithms"))
            keep_algorithms_in(build, aotc_type_entry(type));
    }
    for (size_t i = 0; has_provider && i < state->types.count; i++)
        keep_algorithm(build, state->types.items[i]);
}

/* URL looks for PACKAGE.PROTOCOL.Handler in the packages that a property lists. */
static void keep_handlers(aotc_build *build) {
    if (!reflect_mark(build, &handled, "handlers")) return;
    const List *files = files_of_class_path(build);
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        if (aotc_entry_origin(file->entry) != AOTC_FROM_APPLICATION ||
            !reflect_ends_with(file->name, "/Handler.class"))
            continue;
        aotc_type *type = classes_named(build, files_class_name(build, file));
        if (type && reflect_is_subtype(build, type, "java/net/URLStreamHandler"))
            classes_keep_named(build, files_class_name(build, file), "it handles a protocol");
    }
}

void providers_keep(aotc_build *build) {
    if (reflect_is_exact(build)) return;
    if (aotc_reaches_method(build, "java/security/Provider$Service", "getImplClass"))
        keep_algorithms(build);
    if (aotc_reaches_method(build, "java/net/URL", "lookupViaProperty")) keep_handlers(build);
}
