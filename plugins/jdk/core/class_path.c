/* Answers the natives of aotc.jdk.ClassPath at build time. So the library looks for the providers
 * of a service, for example, only where the class path has one. */
#include "core/objects.h"
#include "emit.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool has_file_starting(aotc_build *build, aotc_entry *entry, const char *prefix) {
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++)
        if (jdk_starts_with(file, prefix)) return true;
    return false;
}

static bool module_provides(aotc_build *build, aotc_entry *entry, const char *service) {
    const char *start = jdk_internal_name(build, service);
    const aotc_provision *provision;
    for (size_t i = 0; (provision = aotc_entry_provision(build, entry, i)); i++)
        if (jdk_starts_with(provision->service, start)) return true;
    return false;
}

static bool class_path_provides(aotc_build *build, const char *service) {
    const char *file = aotc_format(build, "META-INF/services/%s", service);
    bool is_package = service[strlen(service) - 1] == '.';
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION &&
            (module_provides(build, entry, service) ||
             (is_package ? has_file_starting(build, entry, file)
                         : aotc_entry_read(build, entry, file).data != NULL)))
            return true;
    return false;
}

aotc_entry *jdk_application_entry(aotc_build *build, size_t number) {
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION)
            return aotc_entry_at(build, i + number);
    return NULL;
}

size_t jdk_entry_number(aotc_build *build, const aotc_entry *entry) {
    if (!aotc_recall(build, entry, "number")) {
        aotc_entry *each;
        for (size_t i = 0; (each = jdk_application_entry(build, i)); i++)
            aotc_remember(build, each, "number", (void *)(i + 1));
    }
    size_t successor = (size_t)aotc_recall(build, entry, "number");
    return successor ? successor - 1 : 0;
}

/* Frameworks look at the names of jars. A directory's would only tell of the build machine. */
static const char *entry_name(aotc_build *build, const aotc_entry *entry) {
    if (!aotc_entry_archive(entry).data) return "classes/";
    char *name = aotc_format(build, "%s", basename(aotc_entry_path(entry)));
    name[strcspn(name, ")")] = '\0';
    for (char *next = name; *next; next++)
        if (*next < 0 || (!isalnum((unsigned char)*next) && !strchr("+-.", *next))) *next = '_';
    return name;
}

static aotc_object *entry_names(aotc_build *build) {
    aotc_object *names = aotc_recall(build, NULL, "entry names");
    if (names) return names;
    size_t count = 0;
    while (jdk_application_entry(build, count))
        count++;
    names = jdk_new_array(build, "java/lang/String", count);
    for (size_t i = 0; i < count; i++)
        aotc_set_element(build, names, i,
                         aotc_string(build, entry_name(build, jdk_application_entry(build, i))));
    aotc_remember(build, NULL, "entry names", names);
    return names;
}

static bool seals_packages(aotc_build *build) {
    aotc_entry *entry;
    for (size_t i = 0; (entry = jdk_application_entry(build, i)); i++) {
        aotc_bytes manifest = aotc_entry_read(build, entry, "META-INF/MANIFEST.MF");
        if (manifest.data &&
            strcasestr(aotc_format(build, "%.*s", (int)manifest.size, manifest.data), "Sealed:"))
            return true;
    }
    return false;
}

static aotc_value *answer_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_is_type(aotc_method_owner(call->method), "aotc/jdk/ClassPath")) return NULL;
    const char *name = aotc_method_name(call->method), *date = aotc_setting(build, "source-date");
    if (strcmp(name, "entryNames") == 0) return aotc_emit_object(build, graph, entry_names(build));
    if (strcmp(name, "sealsPackages") == 0)
        return aotc_emit_integer(build, graph, 'Z', seals_packages(build));
    if (strcmp(name, "date") == 0)
        return aotc_emit_integer(build, graph, 'J', date ? strtoll(date, NULL, 10) : 0);
    const char *service =
        strcmp(name, "provides") == 0 ? jdk_constant_text(build, call->arguments[0]) : NULL;
    return service ? aotc_emit_integer(build, graph, 'Z', class_path_provides(build, service))
                   : NULL;
}

const JdkFeature jdk_class_path_feature = {.invocation = answer_call};
