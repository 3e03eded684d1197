/* Keeps String.format, with its locales and patterns, out of programs that only use the core of the
 * library, whose messages need nothing but %s, %d and %X. */
#include "emit.h"

#include <string.h>

static bool is_plain(const char *format) {
    for (; (format = strchr(format, '%')); format += 2)
        if (format[1] != 's' && format[1] != 'd' && format[1] != 'X') return false;
    return true;
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    const char *caller = aotc_type_name(aotc_method_owner(aotc_graph_method(graph)));
    if (!jdk_is_method(call->method, "java/lang/String", "format") || call->argument_count != 2 ||
        !(jdk_starts_with(caller, "java/lang/") || jdk_starts_with(caller, "java/util/")))
        return NULL;
    const char *format = jdk_constant_text(build, call->arguments[0]);
    if (!format || !is_plain(format)) return NULL;
    return aotc_emit_call(build, graph, jdk_method(build, "aotc/jdk/PlainFormat", "format", NULL),
                          call->arguments, call->argument_count);
}

const JdkFeature jdk_plain_messages_feature = {.invocation = invocation};
