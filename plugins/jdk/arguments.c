/* Matches calls and method references against a table of parameters. */
#include "arguments.h"

#include <string.h>

void arguments_rely_on(aotc_build *build, const WatchedParameter *list) {
    for (; list->owner; list++)
        if (list->name)
            aotc_rely_on(build, list->owner, list->name,
                         aotc_format(build, "(%s", list->parameters));
}

static const WatchedParameter *find_parameter(const WatchedParameter *list, const char *owner,
                                              const char *name, const char *descriptor) {
    for (; list->owner; list++)
        if (list->name && strcmp(list->name, name) == 0 && strcmp(list->owner, owner) == 0 &&
            jdk_starts_with(descriptor + 1, list->parameters))
            return list;
    return NULL;
}

aotc_value *arguments_find(const WatchedParameter *list, const aotc_graph *graph,
                           const aotc_invocation *call) {
    const WatchedParameter *parameter =
        find_parameter(list, aotc_type_name(aotc_method_owner(call->method)),
                       aotc_method_name(call->method), call->descriptor);
    if (!parameter) return NULL;
    const char *caller = aotc_type_name(aotc_method_owner(aotc_graph_method(graph)));
    for (; list->owner; list++)
        if (list->name ? strcmp(caller, list->owner) == 0 : jdk_starts_with(caller, list->owner))
            return NULL;
    return call->arguments[parameter->argument];
}

bool arguments_have_method_reference(const WatchedParameter *list, const aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION) return false;
    for (size_t i = 1; i < aotc_type_pool_size(type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, i);
        if (entry.handle_kind && find_parameter(list, entry.text, entry.name, entry.descriptor))
            return true;
    }
    return false;
}

void arguments_add_pending(aotc_build *build, PendingName **pending, aotc_graph *graph,
                           const char *name) {
    PendingName *mention = aotc_allocate(build, sizeof *mention);
    *mention = (PendingName){name, aotc_graph_method(graph), *pending};
    *pending = mention;
}

const char *arguments_take_reached(aotc_build *build, PendingName **pending) {
    for (PendingName **link = pending; *link; link = &(*link)->next) {
        PendingName *mention = *link;
        /* An initialiser that was evaluated is not reachable, but what it made may be. */
        if (aotc_method_is_reachable(build, mention->method) ||
            strcmp(aotc_method_name(mention->method), "<clinit>") == 0) {
            *link = mention->next;
            return mention->name;
        }
    }
    return NULL;
}
