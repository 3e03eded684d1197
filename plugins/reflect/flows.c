/* Finds the constants that reach a lookup: directly, or handed on from parameter to parameter.
 *
 * Each call notes where its String and Class arguments come from. A trace goes backwards from a
 * lookup, through the callers that are reachable. */
#include "reflect.h"

#include <string.h>

struct Parameter {
    aotc_method *method;
    size_t position; /* the receiver is first */
    List sources;
    Lookup lookup;     /* if the method is one of the JDK's lookups */
    const void *trace; /* the last one that came here */
};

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

static void add_lookup(aotc_build *build, Parameter *parameter, Lookup lookup) {
    State *state = aotc_state(build);
    parameter->lookup = lookup;
    list_push(build, &state->lookup_parameters, parameter);
}

void flows_note_class(aotc_build *build, aotc_type *type) {
    for (const LookupMethod *row = lookup_methods; row < lookup_methods + COUNT_OF(lookup_methods);
         row++) {
        if (strcmp(row->owner, aotc_type_name(type)) != 0) continue;
        aotc_method *method = NULL;
        for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
            if (strcmp(aotc_method_name(method), row->name) == 0 &&
                reflect_starts_with(aotc_method_descriptor(method), row->descriptor_start))
                add_lookup(build, parameter_of(build, method, row->position), row->lookup);
    }
}

/* ---- Calls ---- */

/* Whether the method declares a String or a Class at this position. Only those are traced. */
static bool is_traced(const aotc_method *method, size_t position) {
    if (!(aotc_method_access(method) & ACC_STATIC) && position-- == 0)
        return strcmp(aotc_type_name(aotc_method_owner(method)), "java/lang/Class") == 0;
    const char *next = aotc_method_descriptor(method) + 1;
    for (; position > 0 && *next != ')'; position--) {
        next += strspn(next, "[");
        next = (*next == 'L' ? strchr(next, ';') : next) + 1;
    }
    return position == 0 && (reflect_starts_with(next, STRING) || reflect_starts_with(next, CLASS));
}

Source flows_source_of(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    Source source = {.caller = aotc_graph_method(graph)};
    aotc_constant constant;
    if (aotc_value_constant(build, value, &constant)) source.constant = constant.object;
    /* No call that this plugin sees leads to a lambda's body. */
    if (aotc_method_access(source.caller) & ACC_SYNTHETIC) return source;
    /* Callers name the method, even when its code has moved to a variant behind a wrapper. */
    aotc_method *named =
        aotc_find_method(build, aotc_method_owner(source.caller), aotc_method_name(source.caller),
                         aotc_method_descriptor(source.caller));
    aotc_value *argument = NULL;
    for (size_t i = 0; named && (argument = aotc_graph_argument(graph, i)); i++)
        if (aotc_same_value(value, argument) && is_traced(named, i))
            source.parameter = parameter_of(build, named, i);
    return source;
}

static void add_source(aotc_build *build, aotc_method *method, size_t position, Source source) {
    Source *copy = aotc_allocate(build, sizeof *copy);
    *copy = source;
    list_push(build, &parameter_of(build, method, position)->sources, copy);
}

void flows_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    /* What String's methods are given goes no further, and they are called very often. */
    const char *owner = aotc_type_name(aotc_method_owner(call->method));
    if (reflect_starts_with(owner, "java/lang/String")) return;

    bool is_by_application = reflect_is_application(aotc_method_owner(aotc_graph_method(graph)));
    for (size_t i = 0; i < call->argument_count; i++) {
        aotc_value *value = call->arguments[i];
        if (is_traced(call->method, i))
            add_source(build, call->method, i, flows_source_of(build, graph, value));
        aotc_constant constant;
        if (is_by_application && aotc_value_kind(value) == 'L' &&
            aotc_value_constant(build, value, &constant) &&
            aotc_object_mirrored_type(constant.object))
            reflect_mark(build, aotc_object_mirrored_type(constant.object), "literal");
    }
}

bool flows_is_literal(aotc_build *build, aotc_type *type) {
    return aotc_recall(build, type, "literal") != NULL;
}

void flows_note_unseen_call(aotc_build *build, aotc_method *method) {
    size_t count = aotc_method_access(method) & ACC_STATIC ? 0 : 1;
    for (size_t i = 0; aotc_parameter_descriptor(build, aotc_method_descriptor(method), i); i++)
        count++;
    while (count-- > 0)
        if (is_traced(method, count))
            add_source(build, method, count, (Source){.caller = method, .is_unseen = true});
}

/* ---- Tracing ---- */

typedef struct {
    aotc_build *build;
    Flow *flow;
    const void *identity;
} Trace;

static void arrive(const Trace *trace, const Source *source) {
    Flow *flow = trace->flow;
    aotc_type *type = aotc_object_mirrored_type(source->constant);
    const char *name = type ? aotc_type_name(type) : aotc_object_text(source->constant);
    if (name) {
        if (reflect_mark(trace->build, flow, name))
            list_push(trace->build, &flow->constants, source->constant);
    } else if (source->is_unseen || reflect_is_application(aotc_method_owner(source->caller))) {
        flow->computed_by_application = true;
    } else {
        flow->computed_by_jdk = true;
    }
}

static void trace_source(const Trace *trace, const Source *source);

static void trace_parameter(const Trace *trace, Parameter *parameter) {
    if (parameter->trace == trace->identity) return;
    parameter->trace = trace->identity;
    for (size_t i = 0; i < parameter->sources.count; i++)
        trace_source(trace, parameter->sources.items[i]);
}

/* A call that names a supertype's method may run the parameter's own. */
static void trace_inherited(const Trace *trace, aotc_type *type, const Parameter *parameter) {
    const char *name = aotc_method_name(parameter->method);
    aotc_method *overridden =
        aotc_find_method(trace->build, type, name, aotc_method_descriptor(parameter->method));
    if (overridden)
        trace_parameter(trace, parameter_of(trace->build, overridden, parameter->position));
    if (aotc_method_access(parameter->method) & ACC_STATIC || name[0] == '<') return;

    aotc_type *supertype = aotc_type_super(type);
    if (supertype) trace_inherited(trace, supertype, parameter);
    for (size_t i = 0; (supertype = aotc_type_interface(type, i)); i++)
        trace_inherited(trace, supertype, parameter);
}

static void trace_source(const Trace *trace, const Source *source) {
    if (!aotc_method_is_reachable(trace->build, source->caller)) return;
    if (!source->parameter) {
        arrive(trace, source);
    } else {
        trace_parameter(trace, source->parameter);
        trace_inherited(trace, aotc_method_owner(source->caller), source->parameter);
    }
}

void flows_trace(aotc_build *build, const Source *source, Flow *flow) {
    trace_source(&(Trace){build, flow, aotc_allocate(build, 1)}, source);
}

void flows_propagate(aotc_build *build) {
    State *state = aotc_state(build);
    for (size_t i = 0; i < state->lookup_parameters.count; i++) {
        Parameter *parameter = state->lookup_parameters.items[i];
        trace_parameter(&(Trace){build, &state->flows[parameter->lookup], aotc_allocate(build, 1)},
                        parameter);
    }
}

bool flows_has_name(aotc_build *build, Lookup lookup, const char *name) {
    const State *state = aotc_state(build);
    return state->flows[lookup].constants.count && aotc_recall(build, &state->flows[lookup], name);
}
