/* Describes the String and Class values that code passes, stores and returns.
 *
 * In the JDK's code a value is a constant, a parameter or unknown. In the application's, it may
 * also be put together from others, or come from a field or a call. */
#include "reflect.h"

#include <string.h>

#define STRING "Ljava/lang/String;"
#define CLASS "Ljava/lang/Class;"

enum { DESCRIPTION_LIMIT = 48 }; /* of the values that one description looks at */

/* What the JDK's methods make of their arguments, from `first` on. */
typedef struct {
    const char *owner, *name, *descriptor_start;
    SourceKind kind;
    size_t first, count;
    bool is_open; /* the result may also be anything else */
} Derivation;

static const Derivation derivations[] = {
    {"java/lang/Class", "forName", "(" STRING, SOURCE_CLASS_NAMED, 0, 1, false},
    {"java/lang/ClassLoader", "loadClass", "(" STRING, SOURCE_CLASS_NAMED, 1, 1, false},
    {"java/lang/Class", "asSubclass", "(", SOURCE_CHOICE, 0, 1, false},
    {"java/lang/Class", "getName", "(", SOURCE_NAME, 0, 1, false},
    {"java/lang/Class", "getSimpleName", "(", SOURCE_SIMPLE_NAME, 0, 1, false},
    {"java/lang/Class", "getPackageName", "(", SOURCE_PACKAGE_NAME, 0, 1, false},
    /* A Package is described by a class in it. */
    {"java/lang/Class", "getPackage", "(", SOURCE_CHOICE, 0, 1, false},
    {"java/lang/Package", "getName", "(", SOURCE_PACKAGE_NAME, 0, 1, false},
    {"java/lang/String", "concat", "(", SOURCE_JOINED, 0, 2, false},
    {"java/lang/String", "format", "(" STRING, SOURCE_FORMATTED, 0, 1, false},
    {"java/lang/String", "format", "(Ljava/util/Locale", SOURCE_FORMATTED, 1, 1, false},
    {"java/lang/String", "formatted", "(", SOURCE_FORMATTED, 0, 1, false},
    {"java/lang/String", "replace", "(CC", SOURCE_REPLACED, 0, 3, false},
    {"java/lang/String", "replace", "(Ljava", SOURCE_REPLACED, 0, 3, false},
    {"java/lang/String", "intern", "(", SOURCE_CHOICE, 0, 1, false},
    {"java/lang/String", "valueOf", "(Ljava/lang/Object", SOURCE_CHOICE, 0, 1, false},
    {"java/util/Objects", "requireNonNull", "(", SOURCE_CHOICE, 0, 1, false},
    {"java/lang/System", "getProperty", "(" STRING STRING, SOURCE_CHOICE, 1, 1, true},
    {"java/util/Properties", "getProperty", "(" STRING STRING, SOURCE_CHOICE, 2, 1, true},
    /* What the jdk plugin makes of an invokedynamic that concatenates. */
    {"java/lang/Concatenations", NULL, "(", SOURCE_JOINED, 0, SIZE_MAX, false},
};

void sources_rely_on_jdk(aotc_build *build) {
    for (const Derivation *row = derivations; row < derivations + COUNT_OF(derivations); row++)
        aotc_rely_on(build, row->owner, row->name, row->descriptor_start);
}

/* What has been appended to a StringBuilder or StringBuffer. */
typedef struct {
    aotc_value *value;
    List parts;
    size_t direct_appends; /* to the new object, and not to the result of an append */
} Builder;

typedef struct {
    aotc_build *build;
    aotc_graph *graph;
    size_t steps;
    bool hides_parameters;
} Describer;

static bool is_traced_type(const char *descriptor) {
    return reflect_starts_with(descriptor, STRING) || reflect_starts_with(descriptor, CLASS);
}

/* Whether the method declares a String or a Class at this position. */
static bool is_traced(const aotc_method *method, size_t position) {
    if (!(aotc_method_access(method) & AOTC_ACC_STATIC) && position-- == 0)
        return strcmp(aotc_type_name(aotc_method_owner(method)), "java/lang/Class") == 0;
    const char *next = aotc_method_descriptor(method) + 1;
    for (; position > 0 && *next != ')'; position--) {
        next += strspn(next, "[");
        next = (*next == 'L' ? strchr(next, ';') : next) + 1;
    }
    return position == 0 && is_traced_type(next);
}

/* What String's methods are given goes no further, and they are called very often. */
static bool is_of_strings(const aotc_method *method) {
    return reflect_starts_with(aotc_type_name(aotc_method_owner(method)), "java/lang/String");
}

bool sources_has_parameter(const aotc_method *method, size_t position) {
    return !is_of_strings(method) && is_traced(method, position);
}

static bool is_in_application(const aotc_graph *graph) {
    return reflect_is_application(aotc_method_owner(aotc_graph_method(graph)));
}

/* ---- Places ---- */

static Place *place_of(aotc_build *build, const void *element, const char *key) {
    Place *place = aotc_recall(build, element, key);
    if (place) return place;
    place = aotc_allocate(build, sizeof *place);
    aotc_remember(build, element, key, place);
    return place;
}

Place *sources_parameter(aotc_build *build, aotc_method *method, size_t position) {
    const char key[] = {'#', (char)('0' + position / 16), (char)('0' + position % 16), '\0'};
    Place *place = place_of(build, method, key);
    place->method = method;
    place->position = position;
    return place;
}

/* Callers name the method, even when its code has moved to a variant behind a wrapper. */
static aotc_method *named_method(aotc_build *build, const aotc_graph *graph) {
    aotc_method *method = aotc_graph_method(graph);
    return aotc_find_method(build, aotc_method_owner(method), aotc_method_name(method),
                            aotc_method_descriptor(method));
}

static void add_source(aotc_build *build, List *list, Source source) {
    Source *copy = aotc_allocate(build, sizeof *copy);
    *copy = source;
    list_push(build, list, copy);
}

/* ---- Describing ---- */

static Source describe(Describer *describer, aotc_value *value);

static Source new_source(const Describer *describer, SourceKind kind) {
    return (Source){.kind = kind, .caller = aotc_graph_method(describer->graph)};
}

static Source or_unknown(const Describer *describer, Source source) {
    Source choice = new_source(describer, SOURCE_CHOICE);
    add_source(describer->build, &choice.parts, source);
    add_source(describer->build, &choice.parts, new_source(describer, SOURCE_UNKNOWN));
    return choice;
}

static Source describe_place(const Describer *describer, Place *place, bool is_open) {
    Source source = new_source(describer, SOURCE_PLACE);
    source.place = place;
    return is_open ? or_unknown(describer, source) : source;
}

/* A constant char is described as its text. */
static Source describe_part(Describer *describer, aotc_value *value, const char *descriptor) {
    aotc_constant constant;
    if (!descriptor || descriptor[0] != 'C' ||
        !aotc_value_constant(describer->build, value, &constant))
        return describe(describer, value);
    const char *text = aotc_from_utf16(describer->build, &(uint16_t){constant.integer}, 1);
    Source source = new_source(describer, SOURCE_CONSTANT);
    source.constant = aotc_string(describer->build, text);
    return source;
}

static Source describe_derived(Describer *describer, aotc_definition call, const Derivation *row) {
    Source source = new_source(describer, row->kind);
    const char *descriptor = aotc_method_descriptor(call.method);
    size_t receivers = aotc_method_access(call.method) & AOTC_ACC_STATIC ? 0 : 1;
    for (size_t i = row->first; i < call.input_count && i - row->first < row->count; i++) {
        const char *type =
            i < receivers ? NULL
                          : aotc_parameter_descriptor(describer->build, descriptor, i - receivers);
        add_source(describer->build, &source.parts, describe_part(describer, call.inputs[i], type));
    }
    return row->is_open ? or_unknown(describer, source) : source;
}

static bool is_of_builder(const aotc_method *method, const char *name) {
    return reflect_starts_with(aotc_type_name(aotc_method_owner(method)), "java/lang/StringBu") &&
           strcmp(aotc_method_name(method), name) == 0;
}

static List *builders_of_method(const Describer *describer) {
    return reflect_list(describer->build, aotc_graph_method(describer->graph), "builders");
}

static Builder *builder_of(const Describer *describer, aotc_value *value) {
    aotc_definition made = aotc_value_definition(describer->build, value);
    while (made.method && is_of_builder(made.method, "append")) {
        value = made.inputs[0];
        made = aotc_value_definition(describer->build, value);
    }
    const List *builders = builders_of_method(describer);
    for (size_t i = builders->count; i-- > 0;)
        if (aotc_same_value(((Builder *)builders->items[i])->value, value))
            return builders->items[i];
    return NULL;
}

/* Appends that are statements may be in branches or loops. Then only the ends are likely. */
static Source describe_built(const Describer *describer, aotc_value *value) {
    const Builder *builder = builder_of(describer, value);
    if (!builder || builder->parts.count == 0) return new_source(describer, SOURCE_UNKNOWN);
    Source source = new_source(describer, SOURCE_JOINED);
    bool is_chain =
        builder->direct_appends == 1 && aotc_value_definition(describer->build, value).method;
    for (size_t i = 0; i < (is_chain ? builder->parts.count : 1); i++)
        list_push(describer->build, &source.parts, builder->parts.items[i]);
    if (!is_chain) {
        add_source(describer->build, &source.parts, new_source(describer, SOURCE_UNKNOWN));
        if (builder->parts.count > 1)
            list_push(describer->build, &source.parts,
                      builder->parts.items[builder->parts.count - 1]);
    }
    return is_chain ? source : or_unknown(describer, source);
}

static Source describe_instance(const Describer *describer, aotc_value *object) {
    Source source = new_source(describer, SOURCE_INSTANCE);
    source.bound = aotc_value_type(describer->build, object);
    bool is_bounded = source.bound && strcmp(aotc_type_name(source.bound), "java/lang/Object") != 0;
    return is_bounded ? source : new_source(describer, SOURCE_UNKNOWN);
}

static Source describe_call(Describer *describer, aotc_definition call) {
    aotc_type *owner = aotc_method_owner(call.method);
    const char *name = aotc_method_name(call.method);
    const char *descriptor = aotc_method_descriptor(call.method);
    if (reflect_is_application(owner) && is_traced_type(strchr(descriptor, ')') + 1))
        return describe_place(describer, place_of(describer->build, call.method, "result"),
                              strcmp(call.operation, "call") != 0);
    if (is_of_builder(call.method, "toString")) return describe_built(describer, call.inputs[0]);
    if (strcmp(name, "getClass") == 0 && !aotc_type_super(owner) && call.input_count == 1)
        return describe_instance(describer, call.inputs[0]);
    for (const Derivation *row = derivations; row < derivations + COUNT_OF(derivations); row++)
        if (strcmp(row->owner, aotc_type_name(owner)) == 0 &&
            (!row->name || strcmp(row->name, name) == 0) &&
            reflect_starts_with(descriptor, row->descriptor_start))
            return describe_derived(describer, call, row);
    return new_source(describer, SOURCE_UNKNOWN);
}

/* As by reflection, or from an object stream. */
static bool may_be_set_unseen(aotc_build *build, const aotc_field *field) {
    uint16_t access = aotc_field_access_flags(field);
    return !(access & AOTC_ACC_FINAL) ||
           (!(access & AOTC_ACC_STATIC) &&
            reflect_is_subtype(build, aotc_field_owner(field), "java/io/Serializable"));
}

static Source describe_computed(Describer *describer, aotc_value *value) {
    aotc_definition made = aotc_value_definition(describer->build, value);
    if (made.method) return describe_call(describer, made);
    if (made.field && reflect_is_application(aotc_field_owner(made.field))) {
        return describe_place(describer, place_of(describer->build, made.field, "value"),
                              may_be_set_unseen(describer->build, made.field));
    }
    if (strcmp(made.operation, "phi") != 0) return new_source(describer, SOURCE_UNKNOWN);
    Source choice = new_source(describer, SOURCE_CHOICE);
    for (size_t i = 0; i < made.input_count && describer->steps < DESCRIPTION_LIMIT; i++)
        add_source(describer->build, &choice.parts, describe(describer, made.inputs[i]));
    return or_unknown(describer, choice);
}

static Place *parameter_for(const Describer *describer, aotc_value *value) {
    /* No call that this plugin sees leads to a lambda's body. */
    if (describer->hides_parameters ||
        aotc_method_access(aotc_graph_method(describer->graph)) & AOTC_ACC_SYNTHETIC)
        return NULL;
    aotc_value *argument = NULL;
    for (size_t i = 0; (argument = aotc_graph_argument(describer->graph, i)); i++) {
        if (!aotc_same_value(value, argument)) continue;
        aotc_method *named = named_method(describer->build, describer->graph);
        if (named && is_traced(named, i)) return sources_parameter(describer->build, named, i);
    }
    return NULL;
}

static Source describe(Describer *describer, aotc_value *value) {
    if (aotc_value_kind(value) != 'L' || ++describer->steps > DESCRIPTION_LIMIT)
        return new_source(describer, SOURCE_UNKNOWN);
    aotc_constant constant;
    if (aotc_value_constant(describer->build, value, &constant)) {
        Source source = new_source(describer, SOURCE_CONSTANT);
        source.constant = constant.object;
        return source;
    }
    Place *parameter = parameter_for(describer, value);
    if (parameter) return describe_place(describer, parameter, false);
    return is_in_application(describer->graph) ? describe_computed(describer, value)
                                               : new_source(describer, SOURCE_UNKNOWN);
}

Source sources_describe(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    return describe(&(Describer){.build = build, .graph = graph}, value);
}

/* ---- What code does with values ---- */

static void note_building(Describer *describer, const aotc_invocation *call) {
    aotc_build *build = describer->build;
    bool is_start = is_of_builder(call->method, "<init>");
    if (!is_start && !is_of_builder(call->method, "append")) return;
    if (is_start) {
        Builder *builder = aotc_allocate(build, sizeof *builder);
        builder->value = call->arguments[0];
        list_push(build, builders_of_method(describer), builder);
    }
    Builder *builder = builder_of(describer, call->arguments[0]);
    const char *type = aotc_parameter_descriptor(build, call->descriptor, 0);
    if (!builder || !type || (is_start && type[0] == 'I')) return;
    builder->direct_appends += !is_start && aotc_same_value(builder->value, call->arguments[0]);
    add_source(build, &builder->parts,
               call->argument_count == 2 ? describe_part(describer, call->arguments[1], type)
                                         : new_source(describer, SOURCE_UNKNOWN));
}

void sources_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (is_of_strings(call->method)) {
        if (is_in_application(graph))
            note_building(&(Describer){.build = build, .graph = graph}, call);
        return;
    }
    for (size_t i = 0; i < call->argument_count; i++)
        if (is_traced(call->method, i))
            add_source(build, &sources_parameter(build, call->method, i)->sources,
                       sources_describe(build, graph, call->arguments[i]));
}

void sources_note_unseen_call(aotc_build *build, aotc_method *method) {
    size_t count = aotc_method_access(method) & AOTC_ACC_STATIC ? 0 : 1;
    for (size_t i = 0; aotc_parameter_descriptor(build, aotc_method_descriptor(method), i); i++)
        count++;
    while (count-- > 0)
        if (is_traced(method, count))
            add_source(build, &sources_parameter(build, method, count)->sources,
                       (Source){.caller = method, .is_unseen = true});
}

/* A result does not follow parameters, or one caller's names would flow to another's lookups. */
void sources_note_result(aotc_build *build, aotc_graph *graph, aotc_value *result) {
    const char *descriptor = aotc_method_descriptor(aotc_graph_method(graph));
    if (!is_in_application(graph) || !is_traced_type(strchr(descriptor, ')') + 1)) return;
    Describer describer = {.build = build, .graph = graph, .hides_parameters = true};
    add_source(build, &place_of(build, named_method(build, graph), "result")->sources,
               describe(&describer, result));
}

aotc_value *sources_note_access(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access) {
    if (access->value && reflect_is_application(aotc_field_owner(access->field)) &&
        is_traced_type(aotc_field_descriptor(access->field)))
        add_source(build, &place_of(build, access->field, "value")->sources,
                   sources_describe(build, graph, access->value));
    return NULL;
}
