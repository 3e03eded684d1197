/* Finds the constants that reach a lookup: directly, or handed on from parameter to parameter.
 *
 * Each call notes where its String and Class arguments come from. Uses then spread backwards from
 * the JDK's lookup methods, through the callers that are reachable. */
#include "reflect.h"

#include <string.h>

typedef struct {
    aotc_method *method;
    size_t position;  /* the receiver is first */
    unsigned lookups; /* a bit for each Lookup that it is used for */
    List sources;
} Parameter;

/* An argument. One that is neither a constant nor a parameter is computed. */
typedef struct {
    aotc_method *caller;
    aotc_object *constant;
    Parameter *parameter;
    unsigned delivered; /* the lookups that have heard of it */
} Source;

typedef struct {
    const char *owner, *name, *descriptor_start;
    size_t position;
    Lookup lookup;
} LookupMethod;

#define STRING "Ljava/lang/String;"
#define CLASS "Ljava/lang/Class;"

static const LookupMethod lookup_methods[] = {
    {"java/lang/Class", "forName", "(" STRING, 0, LOOKUP_CLASS},
    {"java/lang/Class", "forName", "(Ljava/lang/Module", 1, LOOKUP_CLASS},
    {"java/lang/ClassLoader", "loadClass", "(" STRING, 1, LOOKUP_CLASS},
    {"java/lang/Class", "getResource", "(", 1, LOOKUP_RELATIVE},
    {"java/lang/Class", "getResourceAsStream", "(", 1, LOOKUP_RELATIVE},
    {"java/lang/Module", "getResourceAsStream", "(", 1, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "getResource", "(", 1, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "getResources", "(", 1, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "getResourceAsStream", "(", 1, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "resources", "(", 1, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "getSystemResource", "(", 0, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "getSystemResources", "(", 0, LOOKUP_RESOURCE},
    {"java/lang/ClassLoader", "getSystemResourceAsStream", "(", 0, LOOKUP_RESOURCE},
    {"java/util/ResourceBundle", "getBundle", "(", 0, LOOKUP_BUNDLE},
    {"java/util/ServiceLoader", "load", "(" CLASS, 0, LOOKUP_SERVICE},
    {"java/util/ServiceLoader", "load", "(Ljava/lang/Module", 1, LOOKUP_SERVICE},
    {"java/util/ServiceLoader", "loadInstalled", "(", 0, LOOKUP_SERVICE},
    {"java/lang/Class", "newInstance", "(", 0, LOOKUP_CONSTRUCTOR},
    {"java/lang/Class", "getConstructor", "(", 0, LOOKUP_CONSTRUCTOR},
    {"java/lang/Class", "getDeclaredConstructor", "(", 0, LOOKUP_CONSTRUCTOR},
    {"java/lang/Class", "arrayType", "(", 0, LOOKUP_ARRAY},
    {"java/lang/reflect/Array", "newInstance", "(" CLASS "I", 0, LOOKUP_ARRAY},
    {"java/lang/reflect/Array", "newInstance", "(" CLASS "[", 0, LOOKUP_NESTED_ARRAY},
};

static Parameter *parameter_of(aotc_build *build, aotc_method *method, size_t position) {
    const char key[] = {'#', (char)('0' + position / 16), (char)('0' + position % 16), '\0'};
    Parameter *parameter = aotc_recall(build, method, key);
    if (parameter) return parameter;
    parameter = aotc_allocate(build, sizeof *parameter);
    *parameter = (Parameter){.method = method, .position = position};
    aotc_remember(build, method, key, parameter);
    return parameter;
}

static void add_uses(aotc_build *build, Parameter *parameter, unsigned lookups) {
    State *state = aotc_state(build);
    if (!parameter->lookups) list_push(build, &state->lookup_parameters, parameter);
    parameter->lookups |= lookups;
}

void flows_note_class(aotc_build *build, aotc_type *type) {
    for (const LookupMethod *row = lookup_methods; row < lookup_methods + COUNT_OF(lookup_methods);
         row++) {
        if (strcmp(row->owner, aotc_type_name(type)) != 0) continue;
        aotc_method *method = NULL;
        for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
            if (strcmp(aotc_method_name(method), row->name) == 0 &&
                reflect_starts_with(aotc_method_descriptor(method), row->descriptor_start))
                add_uses(build, parameter_of(build, method, row->position), 1U << row->lookup);
    }
}

/* ---- Calls ---- */

static bool is_name_or_class(aotc_build *build, aotc_value *value) {
    aotc_type *type = aotc_value_kind(value) == 'L' ? aotc_value_type(build, value) : NULL;
    return type && (strcmp(aotc_type_name(type), "java/lang/String") == 0 ||
                    strcmp(aotc_type_name(type), "java/lang/Class") == 0);
}

static Source source_of(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    Source source = {.caller = aotc_graph_method(graph)};
    aotc_constant constant;
    if (aotc_value_constant(build, value, &constant)) source.constant = constant.object;
    /* No call that this plugin sees leads to a lambda's body. */
    if (aotc_method_access(source.caller) & ACC_SYNTHETIC) return source;
    aotc_value *argument = NULL;
    for (size_t i = 0; (argument = aotc_graph_argument(graph, i)); i++)
        if (aotc_same_value(value, argument))
            source.parameter = parameter_of(build, source.caller, i);
    return source;
}

void flows_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    /* What String's methods are given goes no further, and they are called very often. */
    const char *owner = aotc_type_name(aotc_method_owner(call->method));
    if (reflect_starts_with(owner, "java/lang/String")) return;

    for (size_t i = 0; i < call->argument_count; i++) {
        if (!is_name_or_class(build, call->arguments[i])) continue;
        Source *source = aotc_allocate(build, sizeof *source);
        *source = source_of(build, graph, call->arguments[i]);
        list_push(build, &parameter_of(build, call->method, i)->sources, source);
    }
}

/* ---- Spreading ---- */

/* A call that names a supertype's method may run this one. */
static void add_inherited_uses(aotc_build *build, aotc_type *type, const Parameter *parameter) {
    const char *name = aotc_method_name(parameter->method);
    aotc_method *overridden =
        aotc_find_method(build, type, name, aotc_method_descriptor(parameter->method));
    if (overridden)
        add_uses(build, parameter_of(build, overridden, parameter->position), parameter->lookups);
    if (aotc_method_access(parameter->method) & ACC_STATIC || name[0] == '<') return;

    aotc_type *supertype = aotc_type_super(type);
    if (supertype) add_inherited_uses(build, supertype, parameter);
    for (size_t i = 0; (supertype = aotc_type_interface(type, i)); i++)
        add_inherited_uses(build, supertype, parameter);
}

static void arrive(aotc_build *build, const Source *source, Flow *flow) {
    aotc_type *type = aotc_object_mirrored_type(source->constant);
    const char *name = type ? aotc_type_name(type) : aotc_object_text(source->constant);
    if (name) {
        if (reflect_mark(build, flow, name)) list_push(build, &flow->constants, source->constant);
    } else if (reflect_is_application(aotc_method_owner(source->caller))) {
        flow->computed_by_application = true;
    } else {
        flow->computed_by_jdk = true;
    }
}

static bool deliver(aotc_build *build, Source *source, unsigned lookups) {
    if (source->delivered == lookups || !aotc_method_is_reachable(build, source->caller))
        return false;
    source->delivered = lookups;
    if (source->parameter) {
        add_uses(build, source->parameter, lookups);
        add_inherited_uses(build, aotc_method_owner(source->caller), source->parameter);
        return true;
    }
    State *state = aotc_state(build);
    for (Lookup lookup = 0; lookup < LOOKUP_COUNT; lookup++)
        if (lookups & 1U << lookup) arrive(build, source, &state->flows[lookup]);
    return true;
}

void flows_propagate(aotc_build *build) {
    const State *state = aotc_state(build);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 0; i < state->lookup_parameters.count; i++) {
            const Parameter *parameter = state->lookup_parameters.items[i];
            for (size_t j = 0; j < parameter->sources.count; j++)
                has_changed |= deliver(build, parameter->sources.items[j], parameter->lookups);
        }
    }
}

bool flows_has_name(aotc_build *build, Lookup lookup, const char *name) {
    const State *state = aotc_state(build);
    return state->flows[lookup].constants.count && aotc_recall(build, &state->flows[lookup], name);
}
