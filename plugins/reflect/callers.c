/* Spares Method.invoke, Field.get and their like the search for their caller, where any caller may
 * use the member. */
#include "reflect.h"

#include <string.h>

static bool is_named(const aotc_type *type, const char *name) {
    return strcmp(aotc_type_name(type), name) == 0;
}

/* The others that ask for their caller are the forms of setAccessible. */
static bool only_checks_access(const aotc_method *method) {
    const aotc_type *owner = aotc_method_owner(method);
    return (is_named(owner, "java/lang/reflect/Method") ||
            is_named(owner, "java/lang/reflect/Field") ||
            is_named(owner, "java/lang/reflect/Constructor")) &&
           strcmp(aotc_method_name(method), "setAccessible") != 0;
}

aotc_value *callers_fold(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (strcmp(aotc_method_name(call->method), "getCallerClass") != 0 ||
        !only_checks_access(aotc_graph_method(graph)))
        return NULL;
    aotc_value *member = aotc_graph_argument(graph, 0);
    aotc_method *stand_in = aotc_find_method(build, reflect_type(build, "Members"), "userOf", NULL);
    return aotc_emit_call(build, graph, stand_in, &member, 1);
}
