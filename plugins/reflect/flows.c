/* Finds what can reach a lookup, by tracing the descriptions of values backwards from it. */
#include "reflect.h"

#include <string.h>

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

void flows_rely_on_jdk(aotc_build *build) {
    for (const LookupMethod *row = lookup_methods; row < lookup_methods + COUNT_OF(lookup_methods);
         row++)
        aotc_rely_on(build, row->owner, row->name, row->descriptor_start);
}

static void add_lookup(aotc_build *build, Place *parameter, Lookup lookup) {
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
                add_lookup(build, sources_parameter(build, method, row->position), row->lookup);
    }
}

/* ---- Values ---- */

enum { ALTERNATIVE_LIMIT = 64, STEP_LIMIT = 20000 };

/* A text or template, or a class. With neither, it is unknown. */
typedef struct {
    const char *text;
    aotc_type *type;
    bool is_bound; /* it may be any subtype */
} Value;

typedef struct {
    Value items[ALTERNATIVE_LIMIT + 1]; /* with room for the unknown */
    size_t count;
} Values;

/* The outermost trace ends in a flow. Those within it gather the parts of a value. */
typedef struct {
    aotc_build *build;
    Flow *flow;
    Values *values;
    size_t number, depth, *steps;
} Trace;

static void gather(Values *values, Value value) {
    if (values->count >= ALTERNATIVE_LIMIT) value = (Value){0};
    for (const Value *known = values->items; known < values->items + values->count; known++)
        if (known->type == value.type && known->is_bound == value.is_bound &&
            (known->text && value.text ? strcmp(known->text, value.text) == 0
                                       : known->text == value.text))
            return;
    values->items[values->count++] = value;
}

static void add_computed(aotc_build *build, Flow *flow, const Source *source, Value value) {
    bool is_own = reflect_is_application(aotc_method_owner(source->caller));
    if (is_own && !flow->computed_in) flow->computed_in = source->caller;
    if (!is_own && !source->is_unseen) {
        flow->computed_by_jdk = true;
        return;
    }
    flow->computed_by_application = true;
    if (value.type && reflect_mark(build, &flow->bounds, aotc_type_name(value.type)))
        list_push(build, &flow->bounds, value.type);
    else if (value.text && reflect_mark(build, &flow->templates, value.text))
        list_push(build, &flow->templates, value.text);
    else if (!value.type && !value.text && !flow->unknown_in)
        flow->unknown_in = source->caller;
}

static void arrive(const Trace *trace, const Source *source, Value value) {
    aotc_build *build = trace->build;
    if (value.text && value.text[0] && value.text[strspn(value.text, AOTC_ANY_TEXT)] == '\0')
        value.text = NULL;
    if (trace->values)
        gather(trace->values, value);
    else if (value.type ? value.is_bound : !value.text || strstr(value.text, AOTC_ANY_TEXT))
        add_computed(build, trace->flow, source, value);
    else if (reflect_mark(build, trace->flow, value.type ? aotc_type_name(value.type) : value.text))
        list_push(build, &trace->flow->constants,
                  value.type ? aotc_class_object(build, value.type)
                             : aotc_string(build, value.text));
}

static Trace new_trace(aotc_build *build, size_t *steps) {
    State *state = aotc_state(build);
    return (Trace){.build = build, .number = ++state->trace_count, .steps = steps};
}

static void trace_source(const Trace *trace, const Source *source);

static Values values_of_part(const Trace *outer, const Source *source, size_t index) {
    Values values = {.count = 0};
    Trace trace = new_trace(outer->build, outer->steps);
    trace.values = &values;
    trace.depth = outer->depth + 1;
    if (trace.depth < TRACE_DEPTH_LIMIT)
        trace_source(&trace, source->parts.items[index]);
    else
        gather(&values, (Value){0});
    return values;
}

/* ---- Values that are made from others ---- */

static const char *joined(aotc_build *build, const char *start, const char *next) {
    if (!next) next = AOTC_ANY_TEXT;
    next += reflect_ends_with(start, AOTC_ANY_TEXT) && reflect_starts_with(next, AOTC_ANY_TEXT);
    return aotc_format(build, "%s%s", start, next);
}

static void trace_joined(const Trace *trace, const Source *source) {
    Values starts = {.items = {{.text = ""}}, .count = 1};
    for (size_t i = 0; i < source->parts.count; i++) {
        Values part = values_of_part(trace, source, i), longer = {.count = 0};
        if (starts.count * part.count > ALTERNATIVE_LIMIT) part = (Values){.count = 1};
        for (size_t j = 0; j < starts.count; j++)
            for (size_t k = 0; k < part.count; k++)
                gather(&longer, (Value){.text = joined(trace->build, starts.items[j].text,
                                                       part.items[k].text)});
        starts = longer;
    }
    for (size_t i = 0; i < starts.count; i++)
        arrive(trace, source, starts.items[i]);
}

static char only_character(const Source *source) {
    const char *text = source->kind == SOURCE_CONSTANT ? aotc_object_text(source->constant) : NULL;
    return (char)(text && strlen(text) == 1 ? text[0] : '\0');
}

static const char *replaced(aotc_build *build, const Source *source, const char *text) {
    char from = only_character(source->parts.items[1]), to = only_character(source->parts.items[2]);
    return from && to ? aotc_replace_character(build, text, from, to) : NULL;
}

static const char *name_of(aotc_build *build, SourceKind kind, const aotc_type *type) {
    char *name = aotc_replace_character(build, aotc_type_name(type), '/', '.'),
         *dot = strrchr(name, '.');
    if (kind == SOURCE_PACKAGE_NAME) *(dot ? dot : name) = '\0';
    if (kind != SOURCE_SIMPLE_NAME) return name;
    const char *end_of_outer = strrchr(name, '$') ? strrchr(name, '$') : dot;
    return end_of_outer ? end_of_outer + 1 : name;
}

static void derive(const Trace *trace, const Source *source, Value from) {
    aotc_build *build = trace->build;
    Value value = {0};
    if (source->kind == SOURCE_FORMATTED && from.text) {
        value.text = templates_of_format(build, from.text);
    } else if (source->kind == SOURCE_REPLACED && from.text) {
        value.text = replaced(build, source, from.text);
    } else if (source->kind == SOURCE_CLASS_NAMED && from.text &&
               !strpbrk(from.text, AOTC_ANY_TEXT "[")) {
        value.type = classes_named(build, from.text);
        if (!value.type) return;
    } else if (source->kind >= SOURCE_NAME && from.type) {
        /* An object's class is often the one that it is declared to have. */
        value.text = name_of(build, source->kind, from.type);
        if (from.is_bound) arrive(trace, source, (Value){0});
    }
    arrive(trace, source, value);
}

/* ---- Places ---- */

static void trace_sources(const Trace *trace, Place *place) {
    if (place->traces[trace->depth] == trace->number) return;
    place->traces[trace->depth] = trace->number;
    for (size_t i = 0; i < place->sources.count; i++)
        trace_source(trace, place->sources.items[i]);
}

/* A call that names a supertype's method may run the parameter's own. */
static void trace_parameter(const Trace *trace, Place *parameter) {
    const aotc_method *method = parameter->method;
    const char *name = aotc_method_name(method);
    trace_sources(trace, parameter);
    if (aotc_method_access(method) & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE) || name[0] == '<') return;
    aotc_type *type = NULL;
    for (size_t i = 0; (type = aotc_type_supertype(aotc_method_owner(method), i)); i++) {
        aotc_method *overridden =
            aotc_find_method(trace->build, type, name, aotc_method_descriptor(method));
        if (overridden)
            trace_sources(trace, sources_parameter(trace->build, overridden, parameter->position));
    }
}

static void trace_place(const Trace *trace, const Source *source) {
    Place *place = source->place;
    if (place->traces[trace->depth] == trace->number) return;
    bool is_too_long = trace->values && ++*trace->steps > STEP_LIMIT;
    if (is_too_long || (!place->method && place->sources.count == 0))
        arrive(trace, source, (Value){0});
    else if (place->method)
        trace_parameter(trace, place);
    else
        trace_sources(trace, place);
}

/* ---- Tracing ---- */

/* What the application's initialisers did at build time counts, though they are not reachable. */
static bool has_effect(aotc_build *build, const Source *source) {
    return reflect_is_application(aotc_method_owner(source->caller)) ||
           aotc_method_is_reachable(build, source->caller);
}

static void trace_source(const Trace *trace, const Source *source) {
    if (!has_effect(trace->build, source)) return;
    switch (source->kind) {
    case SOURCE_UNKNOWN: arrive(trace, source, (Value){0}); break;
    case SOURCE_CONSTANT:
        if (source->constant)
            arrive(trace, source,
                   (Value){.text = aotc_object_text(source->constant),
                           .type = aotc_object_mirrored_type(source->constant)});
        break;
    case SOURCE_PLACE: trace_place(trace, source); break;
    case SOURCE_INSTANCE:
        arrive(trace, source,
               (Value){.type = source->bound,
                       .is_bound = !(aotc_type_access(source->bound) & AOTC_ACC_FINAL) ||
                                   aotc_type_component(source->bound)});
        break;
    case SOURCE_CHOICE:
        for (size_t i = 0; i < source->parts.count; i++)
            trace_source(trace, source->parts.items[i]);
        break;
    case SOURCE_JOINED: trace_joined(trace, source); break;
    default: {
        Values from = values_of_part(trace, source, 0);
        for (size_t i = 0; i < from.count; i++)
            derive(trace, source, from.items[i]);
    }
    }
}

void flows_trace(aotc_build *build, const Source *source, Flow *flow) {
    size_t steps = 0;
    Trace trace = new_trace(build, &steps);
    trace.flow = flow;
    trace_source(&trace, source);
}

bool flows_trace_argument(aotc_build *build, aotc_method *method, size_t position,
                          aotc_trace *trace) {
    if (!sources_has_parameter(method, position)) return false;
    Place *parameter = sources_parameter(build, method, position);
    if (!parameter->flow) parameter->flow = aotc_allocate(build, sizeof(Flow));
    const Flow *flow = parameter->flow;
    size_t steps = 0;
    Trace search = new_trace(build, &steps);
    search.flow = parameter->flow;
    trace_parameter(&search, parameter);
    *trace = (aotc_trace){(aotc_object *const *)flow->constants.items, flow->constants.count,
                          (const char *const *)flow->templates.items, flow->templates.count,
                          flow->computed_by_application || flow->computed_by_jdk};
    return true;
}

void flows_propagate(aotc_build *build) {
    State *state = aotc_state(build);
    for (size_t i = 0; i < state->lookup_parameters.count; i++) {
        const Place *parameter = state->lookup_parameters.items[i];
        for (size_t j = 0; j < parameter->sources.count; j++)
            flows_trace(build, parameter->sources.items[j], &state->flows[parameter->lookup]);
    }
}

/* Follows only what later sources cannot make known, and loads nothing. */
static aotc_method *find_unknown(aotc_build *build, const Source *source, size_t number) {
    if (!has_effect(build, source)) return NULL;
    if (source->kind == SOURCE_UNKNOWN)
        return reflect_is_application(aotc_method_owner(source->caller)) ? source->caller : NULL;
    const List *next = source->kind == SOURCE_CHOICE ? &source->parts : NULL;
    if (source->kind == SOURCE_PLACE && source->place->traces[0] != number) {
        source->place->traces[0] = number;
        next = &source->place->sources;
    }
    aotc_method *found = NULL;
    for (size_t i = 0; next && i < next->count && !found; i++)
        found = find_unknown(build, next->items[i], number);
    return found;
}

aotc_method *flows_surely_computed_in(aotc_build *build, Lookup lookup) {
    State *state = aotc_state(build);
    size_t number = ++state->trace_count;
    for (size_t i = 0; i < state->lookup_parameters.count; i++) {
        const Place *parameter = state->lookup_parameters.items[i];
        if (parameter->lookup != lookup) continue;
        for (size_t j = 0; j < parameter->sources.count; j++) {
            aotc_method *found = find_unknown(build, parameter->sources.items[j], number);
            if (found) return found;
        }
    }
    return NULL;
}

size_t flows_size(const Flow *flow) {
    return flow->constants.count + flow->templates.count + flow->bounds.count +
           flow->computed_by_application + flow->computed_by_jdk + (flow->unknown_in != NULL);
}

bool flows_has_name(aotc_build *build, Lookup lookup, const char *name) {
    const State *state = aotc_state(build);
    return state->flows[lookup].constants.count && aotc_recall(build, &state->flows[lookup], name);
}
