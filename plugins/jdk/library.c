/* The helpers of library.h, and the answers that the build gives to the library's Java code. */
#include "library.h"

#include <string.h>

aotc_entry *library_module(aotc_build *build, const char *name) {
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        const char *module = aotc_entry_module(entry);
        if (module && strcmp(module, name) == 0) return entry;
    }
    return NULL;
}

bool library_initialize(aotc_build *build, aotc_type *type) {
    const char *obstacle = aotc_initialize(build, type);
    if (obstacle)
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s cannot be initialised at build time: %s",
                    aotc_type_name(type), obstacle);
    return !obstacle;
}

aotc_object *library_get(aotc_build *build, aotc_object *object, const char *field) {
    aotc_field *found = jdk_field(build, aotc_type_name(aotc_object_type(object)), field);
    return aotc_get_field(build, object, found).object;
}

void library_set(aotc_build *build, aotc_object *object, const char *field, aotc_object *value) {
    aotc_field *found = jdk_field(build, aotc_type_name(aotc_object_type(object)), field);
    aotc_set_field(build, object, found, (aotc_constant){.object = value});
}

void library_rely_on_parameters(aotc_build *build, const LibraryParameter *list) {
    for (; list->owner; list++)
        if (list->name)
            aotc_rely_on(build, list->owner, list->name,
                         aotc_format(build, "(%s", list->parameters));
}

static const LibraryParameter *find_parameter(const LibraryParameter *list, const char *owner,
                                              const char *name, const char *descriptor) {
    for (; list->owner; list++)
        if (list->name && strcmp(list->name, name) == 0 && strcmp(list->owner, owner) == 0 &&
            jdk_starts_with(descriptor + 1, list->parameters))
            return list;
    return NULL;
}

aotc_value *library_argument(const LibraryParameter *list, const aotc_graph *graph,
                             const aotc_invocation *call) {
    const LibraryParameter *parameter =
        find_parameter(list, aotc_type_name(aotc_method_owner(call->method)),
                       aotc_method_name(call->method), call->descriptor);
    if (!parameter) return NULL;
    const char *caller = aotc_type_name(aotc_method_owner(aotc_graph_method(graph)));
    for (; list->owner; list++)
        if (list->name ? strcmp(caller, list->owner) == 0 : jdk_starts_with(caller, list->owner))
            return NULL;
    return call->arguments[parameter->argument];
}

bool library_has_reference(const LibraryParameter *list, const aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION) return false;
    for (size_t i = 1; i < aotc_type_pool_size(type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, i);
        if (entry.handle_kind && find_parameter(list, entry.text, entry.name, entry.descriptor))
            return true;
    }
    return false;
}

void library_add_wish(aotc_build *build, LibraryWish **wishes, aotc_graph *graph,
                      const char *name) {
    LibraryWish *wish = aotc_allocate(build, sizeof *wish);
    *wish = (LibraryWish){name, aotc_graph_method(graph), *wishes};
    *wishes = wish;
}

const char *library_take_wish(aotc_build *build, LibraryWish **wishes) {
    for (LibraryWish **link = wishes; *link; link = &(*link)->next) {
        LibraryWish *wish = *link;
        /* An initialiser that was evaluated is not reachable, but what it made may be. */
        if (aotc_method_is_reachable(build, wish->method) ||
            strcmp(aotc_method_name(wish->method), "<clinit>") == 0) {
            *link = wish->next;
            return wish->name;
        }
    }
    return NULL;
}

/* ---- aotc.jdk.ClassPath ---- */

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

/* ---- aotc.jdk.SelfComparable ---- */

typedef struct Comparable {
    aotc_type *type;
    struct Comparable *next;
} Comparable;

typedef struct {
    Comparable *comparables;
} State;

/* JVMS 4.7.9.1. An interface follows the ';' of a supertype, and a type's bound does not. */
static bool is_self_comparable(aotc_build *build, aotc_type *type) {
    aotc_bytes index = aotc_type_attribute(type, "Signature");
    if (index.size != 2) return false;
    const char *signature = aotc_type_pool_entry(type, index.data[0] << 8 | index.data[1]).text;
    return signature && strstr(signature, aotc_format(build, ";Ljava/lang/Comparable<L%s;>;",
                                                      aotc_type_name(type)));
}

static void note_comparable(aotc_build *build, aotc_type *type) {
    if (!is_self_comparable(build, type)) return;
    State *state = jdk_state(build, &jdk_library_feature);
    Comparable *comparable = aotc_allocate(build, sizeof *comparable);
    *comparable = (Comparable){type, state->comparables};
    state->comparables = comparable;
}

static void list_comparables(aotc_build *build) {
    if (!aotc_reaches_method(build, "aotc/jdk/SelfComparable", "classOf")) return;
    State *state = jdk_state(build, &jdk_library_feature);
    size_t count = 0;
    for (Comparable *each = state->comparables; each; each = each->next)
        count += aotc_type_is_instantiated(build, each->type);

    aotc_field *field = jdk_field(build, "aotc/jdk/SelfComparable", "classes");
    aotc_type *array_type = aotc_object_type(aotc_get_field(build, NULL, field).object);
    aotc_object *classes = aotc_new_array(build, array_type, count);
    for (Comparable *each = state->comparables; each; each = each->next)
        if (aotc_type_is_instantiated(build, each->type))
            aotc_set_element(build, classes, --count, aotc_class_object(build, each->type));
    aotc_set_field(build, NULL, field, (aotc_constant){.object = classes});
}

const JdkFeature jdk_library_feature = {
    .state_size = sizeof(State),
    .type_reachable = note_comparable,
    .after_analysis = list_comparables,
    .invocation = answer_call,
};
