/* Keeps track of the reachable types, packages and strings.
 *
 * The JDK's own strings name many of its classes for other reasons than to load them. So only a
 * *mention* counts as a possible class name: a reachable string that an application's class holds.
 */
#include "reflect.h"

#include <string.h>

/* Handles for sets of names. */
static const char reachable, spelt_by_application, packages;

static void note_spelling(aotc_build *build, const char *text) {
    State *state = aotc_state(build);
    if (reflect_mark(build, &spelt_by_application, text) && facts_has_string(build, text))
        list_push(build, &state->mentions, text);
}

/* In the recipe of a concatenation, a \1 stands for each value. */
static void note_constant(aotc_build *build, const char *text) {
    const char *value = strchr(text, '\1');
    note_spelling(build, value ? aotc_format(build, "%.*s", (int)(value - text), text) : text);
}

/* The class for a method reference calls its target without the invocation hook. */
static void note_handle(aotc_build *build, aotc_pool_entry handle) {
    if (handle.descriptor[0] != '(' || reflect_ends_with(handle.text, "/LambdaMetafactory") ||
        reflect_ends_with(handle.text, "/StringConcatFactory"))
        return;
    aotc_type *owner = aotc_find_type(build, handle.text);
    aotc_method *method =
        owner ? aotc_resolve_method(build, owner, handle.name, handle.descriptor) : NULL;
    if (method) lookups_note_unseen_call(build, method);
}

void facts_note_type(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    list_push(build, &state->types, type);
    if (aotc_type_pool_size(type) == 0) return;

    const char *name = aotc_type_name(type), *slash = strrchr(name, '/');
    reflect_mark(build, &packages,
                 aotc_format(build, "%.*s", slash ? (int)(slash + 1 - name) : 0, name));
    if (!reflect_is_application(type) || reflect_is_exact(build)) return;
    for (size_t i = 0; i < aotc_type_pool_size(type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, i);
        if (entry.tag == CONSTANT_STRING) note_constant(build, entry.text);
        if (entry.tag == CONSTANT_METHOD_HANDLE) note_handle(build, entry);
    }
}

void facts_note_method(aotc_build *build, aotc_method *method) {
    State *state = aotc_state(build);
    if (reflect_is_application(aotc_method_owner(method)))
        list_push(build, &state->methods, method);
}

void facts_note_object(aotc_build *build, aotc_object *object) {
    State *state = aotc_state(build);
    const char *text = aotc_object_text(object);
    if (!text || !reflect_mark(build, &reachable, text)) return;
    state->string_count++;
    if (aotc_recall(build, &spelt_by_application, text)) list_push(build, &state->mentions, text);
}

bool facts_has_string(aotc_build *build, const char *text) {
    return aotc_recall(build, &reachable, text) != NULL;
}

bool facts_has_mention(aotc_build *build, const char *text) {
    return facts_has_string(build, text) && aotc_recall(build, &spelt_by_application, text);
}

bool facts_has_package(aotc_build *build, const char *folder) {
    return aotc_recall(build, &packages, folder) != NULL;
}
