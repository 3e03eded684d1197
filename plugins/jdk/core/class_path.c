/* Answers aotc.jdk.ClassPath.provides at build time, so that the library looks for the providers of
 * a service only where the class path has one. */
#include "emit.h"

#include <string.h>

static bool has_file_starting(aotc_build *build, aotc_entry *entry, const char *prefix) {
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++)
        if (jdk_starts_with(file, prefix)) return true;
    return false;
}

static bool class_path_provides(aotc_build *build, const char *service) {
    const char *file = aotc_format(build, "META-INF/services/%s", service);
    bool is_package = service[strlen(service) - 1] == '.';
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION &&
            (is_package ? has_file_starting(build, entry, file)
                        : aotc_entry_read(build, entry, file).data != NULL))
            return true;
    return false;
}

static aotc_value *answer_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_is_method(call->method, "aotc/jdk/ClassPath", "provides")) return NULL;
    const char *service = jdk_constant_text(build, call->arguments[0]);
    if (!service) return NULL;
    return aotc_emit_integer(build, graph, 'Z', class_path_provides(build, service));
}

const JdkFeature jdk_class_path_feature = {.invocation = answer_call};
