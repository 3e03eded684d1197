/* Compiles the sites of SwitchBootstraps to direct tests. For
 *
 *     switch (value) { case Circle c when c.isLarge() -> ...; case "dot" -> ...; default -> ... }
 *
 * javac asks for the index of the first label from `restart` on that matches, and asks again when a
 * guard fails. That becomes
 *
 *     value == null ? -1 : restart <= 0 && value instanceof Circle ? 0
 *                        : restart <= 1 && "dot".equals(value) ? 1 : 2
 *
 * and branch threading then takes each test straight to its case. */
#include "emit.h"
#include "invoke/dynamic.h"

#include <string.h>

#define OBJECT "Ljava/lang/Object;"
#define LABELS "aotc/jdk/SwitchLabels"

typedef enum {
    LABEL_MALFORMED,
    LABEL_CLASS,     /* `class_name` */
    LABEL_PRIMITIVE, /* the type `kind` */
    LABEL_ENUM,      /* the constant `text` of `class_name` */
    LABEL_STRING,    /* `text` */
    LABEL_NUMBER,    /* `number` of `kind`, which may be a boolean */
} LabelSort;

typedef struct {
    LabelSort sort;
    const char *class_name, *text;
    char kind;
    aotc_constant number;
} Label;

typedef struct {
    aotc_build *build;
    aotc_graph *graph;
    aotc_value *selector; /* boxed */
    bool is_numeric;      /* its static type is a primitive or a wrapper */
} Switch;

/* ---- Labels ---- */

static bool is_handle(aotc_pool_entry entry, const char *owner, const char *name) {
    return entry.tag == JDK_TAG_METHOD_HANDLE && strcmp(entry.text, owner) == 0 &&
           strcmp(entry.name, name) == 0;
}

static bool is_made_by(aotc_type *caller, aotc_pool_entry constant, const char *bootstrap) {
    return constant.tag == JDK_TAG_DYNAMIC &&
           is_handle(aotc_type_bootstrap(caller, constant.bootstrap, 0),
                     "java/lang/invoke/ConstantBootstraps", bootstrap);
}

static bool is_description(aotc_type *caller, aotc_pool_entry constant, const char *type) {
    return is_made_by(caller, constant, "invoke") &&
           is_handle(aotc_type_bootstrap(caller, constant.bootstrap, 1), type, "of");
}

/* javac writes EnumDesc.of(ClassDesc.of("a.Colour"), "RED"). */
static Label read_enum_label(aotc_build *build, aotc_type *caller, aotc_pool_entry constant) {
    aotc_pool_entry type = aotc_type_bootstrap(caller, constant.bootstrap, 2);
    aotc_pool_entry name = aotc_type_bootstrap(caller, constant.bootstrap, 3);
    if (!is_description(caller, type, "java/lang/constant/ClassDesc")) return (Label){0};
    type = aotc_type_bootstrap(caller, type.bootstrap, 2);
    if (type.tag != JDK_TAG_STRING || name.tag != JDK_TAG_STRING) return (Label){0};
    return (Label){LABEL_ENUM, jdk_internal_name(build, type.text), .text = name.text};
}

static Label read_dynamic_label(aotc_build *build, aotc_type *caller, aotc_pool_entry constant) {
    if (is_description(caller, constant, "java/lang/Enum$EnumDesc"))
        return read_enum_label(build, caller, constant);
    if (is_made_by(caller, constant, "primitiveClass") && primitive_of(constant.name[0]))
        return (Label){LABEL_PRIMITIVE, .kind = constant.name[0]};
    if (is_made_by(caller, constant, "getStaticFinal") &&
        strcmp(constant.descriptor, "Ljava/lang/Boolean;") == 0)
        return (Label){LABEL_NUMBER, .kind = 'Z',
                       .number.integer = strcmp(constant.name, "TRUE") == 0};
    return (Label){0};
}

/* In a switch on an enum, a string is the name of a constant. */
static Label read_label(aotc_build *build, const aotc_dynamic_site *site, size_t index,
                        const aotc_type *selector_type) {
    aotc_pool_entry entry = site->bootstrap_arguments[index];
    bool is_on_enum = strcmp(site->bootstrap.name, "enumSwitch") == 0;
    switch (entry.tag) {
    case JDK_TAG_CLASS: return (Label){LABEL_CLASS, .class_name = entry.text};
    case JDK_TAG_STRING:
        return (Label){is_on_enum ? LABEL_ENUM : LABEL_STRING, aotc_type_name(selector_type),
                       .text = entry.text};
    case JDK_TAG_INTEGER: return (Label){LABEL_NUMBER, .kind = 'I', .number = entry.number};
    case JDK_TAG_LONG: return (Label){LABEL_NUMBER, .kind = 'J', .number = entry.number};
    case JDK_TAG_FLOAT: return (Label){LABEL_NUMBER, .kind = 'F', .number = entry.number};
    case JDK_TAG_DOUBLE: return (Label){LABEL_NUMBER, .kind = 'D', .number = entry.number};
    case JDK_TAG_DYNAMIC: return read_dynamic_label(build, site->caller, entry);
    default: return (Label){0};
    }
}

/* ---- Tests. Each goes to `next` unless the selector matches. ---- */

static void test_type(const Switch *s, aotc_type *type, aotc_label *next) {
    aotc_emit_guard(s->build, s->graph,
                    aotc_emit_instance_of(s->build, s->graph, s->selector, type), next);
}

static void test_with(const Switch *s, const char *helper, char kind, aotc_value *label,
                      aotc_label *next) {
    const char *descriptor = aotc_format(s->build, "(" OBJECT "%c)Z", kind);
    aotc_method *test = jdk_method(s->build, LABELS, helper, kind == 'L' ? NULL : descriptor);
    aotc_emit_guard(s->build, s->graph,
                    aotc_emit_call(s->build, s->graph, test, JDK_VALUES(s->selector, label)), next);
}

/* A constant that has gone since the switch was compiled matches nothing. The test of the type
 * comes first so that no other selector initialises the enum. */
static void test_enum(const Switch *s, Label label, aotc_label *next) {
    aotc_type *type = aotc_find_type(s->build, label.class_name);
    aotc_field *field = type ? aotc_find_field(s->build, type, label.text) : NULL;
    if (!field || !(aotc_field_access_flags(field) & AOTC_ACC_ENUM)) {
        aotc_emit_goto(s->build, s->graph, next);
        return;
    }
    test_type(s, type, next);
    aotc_value *constant = aotc_emit_load_field(s->build, s->graph, field, NULL);
    aotc_emit_guard(s->build, s->graph,
                    aotc_emit_compare(s->build, s->graph, AOTC_EQUAL, s->selector, constant), next);
}

static void test_label(const Switch *s, Label label, aotc_label *next) {
    aotc_build *build = s->build;
    if (label.sort == LABEL_CLASS)
        test_type(s, aotc_find_type(build, label.class_name), next);
    else if (label.sort == LABEL_ENUM)
        test_enum(s, label, next);
    else if (label.sort == LABEL_STRING)
        test_with(s, "isText", 'L', jdk_emit_string(build, s->graph, label.text), next);
    else if (label.sort == LABEL_NUMBER)
        test_with(s, "isConstant", label.kind,
                  aotc_emit_constant(build, s->graph, label.kind, label.number), next);
    else if (s->is_numeric)
        test_with(s, "convertsExactly", 'C', aotc_emit_integer(build, s->graph, 'C', label.kind),
                  next);
    else
        test_type(s, jdk_type(build, primitive_of(label.kind)->wrapper), next);
}

/* ---- The site ---- */

static aotc_value *emit_is_at_most(const Switch *s, aotc_value *value, size_t bound) {
    return aotc_emit_compare(s->build, s->graph, AOTC_LESS | AOTC_EQUAL, value,
                             aotc_emit_integer(s->build, s->graph, 'I', (int64_t)bound));
}

static void check_restart(const Switch *s, aotc_value *restart, size_t count) {
    aotc_method *check = jdk_method(s->build, LABELS, "checkRestart", NULL);
    aotc_value *limit = aotc_emit_integer(s->build, s->graph, 'I', (int64_t)count + 1);
    aotc_constant known;
    if (!aotc_value_constant(s->build, restart, &known) || known.integer != 0)
        aotc_emit_call(s->build, s->graph, check, JDK_VALUES(restart, limit));
}

static aotc_value *emit_tests(const Switch *s, const Label *labels, size_t count,
                              aotc_value *restart) {
    aotc_build *build = s->build;
    aotc_graph *graph = s->graph;
    check_restart(s, restart, count);
    aotc_label *done = aotc_new_label(build, graph, false);
    size_t index = aotc_new_variable(build, graph, aotc_emit_integer(build, graph, 'I', -1));
    aotc_value *null = aotc_emit_object(build, graph, NULL);
    aotc_emit_guard(build, graph,
                    aotc_emit_compare(build, graph, AOTC_NOT_EQUAL, s->selector, null), done);
    for (size_t i = 0; i < count; i++) {
        aotc_label *next = aotc_new_label(build, graph, false);
        aotc_emit_guard(build, graph, emit_is_at_most(s, restart, i), next);
        test_label(s, labels[i], next);
        aotc_set_variable(build, graph, index, aotc_emit_integer(build, graph, 'I', (int64_t)i));
        aotc_emit_goto(build, graph, done);
        aotc_bind_label(build, graph, next);
    }
    aotc_set_variable(build, graph, index, aotc_emit_integer(build, graph, 'I', (int64_t)count));
    aotc_bind_label(build, graph, done);
    return aotc_get_variable(build, graph, index);
}

static aotc_value *emit_missing(aotc_build *build, aotc_graph *graph, const char *class_name) {
    aotc_emit_failure(build, graph, "java/lang/NoClassDefFoundError", class_name);
    return aotc_emit_integer(build, graph, 'I', 0);
}

aotc_value *jdk_link_switch(aotc_build *build, aotc_graph *graph, const aotc_dynamic_site *site) {
    const char *descriptor = site->constant.descriptor, *end = strrchr(descriptor, ')');
    if (site->argument_count != 2 || strcmp(end - 1, "I)I") != 0) return NULL;
    const char *selector = aotc_format(build, "%.*s", (int)(end - descriptor - 2), descriptor + 1);
    const aotc_type *type = aotc_descriptor_type(build, selector);
    if (!type) return NULL;

    size_t count = site->bootstrap_argument_count;
    Label *labels = aotc_allocate(build, count * sizeof *labels);
    for (size_t i = 0; i < count; i++) {
        labels[i] = read_label(build, site, i, type);
        if (labels[i].sort == LABEL_MALFORMED) return NULL;
        if (labels[i].sort == LABEL_CLASS && !aotc_find_type(build, labels[i].class_name))
            return emit_missing(build, graph, labels[i].class_name);
    }
    Switch s = {build, graph, jdk_emit_adapt(build, graph, site->arguments[0], selector, OBJECT),
                primitive_of(selector[0]) || primitive_wrapped_by(type)};
    return emit_tests(&s, labels, count, site->arguments[1]);
}
