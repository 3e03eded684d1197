/* Gives each functional interface a subclass of Forwarder, in a program that implements interfaces
 * with method handles at run time. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/handles.h"

#include <string.h>

#define FORWARDER JDK_INVOKE "Forwarder"

enum { METHOD_LIMIT = 32 };

typedef struct Interface {
    aotc_type *type;
    aotc_method *methods[METHOD_LIMIT]; /* the abstract ones */
    size_t method_count;
    bool is_unfit;
    aotc_object *blanks[2]; /* the second is marked Serializable */
    struct Interface *next;
} Interface;

typedef struct Candidate {
    aotc_type *type;
    struct Candidate *next;
} Candidate;

typedef struct {
    Candidate *candidates; /* the reachable interfaces that have not been looked at */
    Interface *interfaces;
    size_t blank_count;
} Forwarders;

/* ---- Which interfaces are functional ---- */

static bool is_implemented(aotc_build *build, aotc_type *interface, aotc_method *method) {
    const char *name = aotc_method_name(method), *descriptor = aotc_method_descriptor(method);
    aotc_method *of_object =
        aotc_find_method(build, jdk_type(build, "java/lang/Object"), name, descriptor);
    return (of_object && aotc_method_access(of_object) & AOTC_ACC_PUBLIC) ||
           !(aotc_method_access(aotc_resolve_method(build, interface, name, descriptor)) &
             AOTC_ACC_ABSTRACT);
}

static void add_method(aotc_build *build, Interface *interface, aotc_method *method) {
    const char *descriptor = aotc_method_descriptor(method);
    for (size_t index = 0; index < interface->method_count; index++) {
        aotc_method *known = interface->methods[index];
        interface->is_unfit |= strcmp(aotc_method_name(known), aotc_method_name(method)) != 0;
        if (strcmp(aotc_method_descriptor(known), descriptor) == 0) return;
    }
    interface->is_unfit |=
        interface->method_count == METHOD_LIMIT || jdk_missing_class(build, descriptor);
    if (!interface->is_unfit) interface->methods[interface->method_count++] = method;
}

static void collect_methods(aotc_build *build, Interface *interface) {
    aotc_type *type;
    aotc_method *method;
    for (size_t rank = 0;
         !interface->is_unfit && (type = aotc_type_supertype(interface->type, rank)); rank++)
        for (size_t index = 0; (method = aotc_type_method(type, index)); index++)
            if (aotc_method_access(method) & AOTC_ACC_ABSTRACT &&
                !is_implemented(build, interface->type, method))
                add_method(build, interface, method);
}

static void type_reachable(aotc_build *build, aotc_type *type) {
    uint16_t access = aotc_type_access(type);
    if (!(access & AOTC_ACC_INTERFACE) || aotc_type_origin(type) == AOTC_FROM_PLUGIN) return;
    /* An application cannot implement the JDK's internals, whose calls can then stay direct. */
    if (aotc_type_origin(type) == AOTC_FROM_JDK &&
        (!(access & AOTC_ACC_PUBLIC) || jdk_starts_with(aotc_type_name(type), "sun/") ||
         strstr(aotc_type_name(type), "/internal/")))
        return;
    Forwarders *forwarders = jdk_state(build, &jdk_forwarders_feature);
    Candidate *candidate = aotc_allocate(build, sizeof *candidate);
    *candidate = (Candidate){type, forwarders->candidates};
    forwarders->candidates = candidate;
}

static void sort_candidates(aotc_build *build, Forwarders *forwarders) {
    for (; forwarders->candidates; forwarders->candidates = forwarders->candidates->next) {
        Interface found = {forwarders->candidates->type, .next = forwarders->interfaces};
        collect_methods(build, &found);
        if (found.is_unfit || found.method_count == 0) continue;
        forwarders->interfaces = aotc_allocate(build, sizeof found);
        *forwarders->interfaces = found;
    }
}

/* ---- The classes ---- */

static void build_forwarding(aotc_build *build, aotc_graph *graph, void *data) {
    const Interface *interface = data;
    const char *descriptor = aotc_method_descriptor(aotc_graph_method(graph));
    int64_t position = 0;
    while (strcmp(aotc_method_descriptor(interface->methods[position]), descriptor) != 0)
        position++;
    aotc_value *arguments[JDK_ARGUMENT_LIMIT];
    for (size_t index = 0; index < jdk_parameter_count(build, descriptor); index++)
        arguments[index] = aotc_graph_argument(graph, index + 1);
    aotc_value *boxes = jdk_emit_boxes(build, graph, descriptor, arguments);
    aotc_value *result =
        aotc_emit_call(build, graph, jdk_method(build, FORWARDER, "forward", NULL),
                       JDK_VALUES(aotc_graph_argument(graph, 0),
                                  aotc_emit_integer(build, graph, 'I', position), boxes));
    const char *wanted = aotc_result_descriptor(build, descriptor);
    aotc_emit_return(build, graph,
                     wanted[0] == 'V' ? NULL : jdk_emit_unbox(build, graph, result, wanted));
}

static void build_replacement(aotc_build *build, aotc_graph *graph, void *data) {
    aotc_emit_return(build, graph,
                     aotc_emit_call(build, graph, data, JDK_VALUES(aotc_graph_argument(graph, 0))));
}

static aotc_type *define_class(aotc_build *build, Interface *interface, bool is_marked) {
    aotc_type *interfaces[] = {interface->type, jdk_type(build, "java/io/Serializable")};
    const char *name =
        aotc_format(build, "%s$$Lambda$Forwarder$%d", aotc_type_name(interface->type), is_marked);
    aotc_type *type =
        aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC, jdk_type(build, FORWARDER),
                       interfaces, is_marked ? 2 : 1, interface->type);
    for (size_t index = 0; index < interface->method_count; index++) {
        aotc_method *abstract = interface->methods[index];
        aotc_method *method = aotc_add_method(build, type, aotc_method_name(abstract),
                                              aotc_method_descriptor(abstract), AOTC_ACC_PUBLIC);
        aotc_build_body(build, method, build_forwarding, interface);
        aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
    }
    if (aotc_is_subtype(type, interfaces[1]) &&
        !aotc_find_method(build, type, "writeReplace", NULL))
        aotc_build_body(build,
                        aotc_add_method(build, type, "writeReplace", "()Ljava/lang/Object;",
                                        AOTC_ACC_PRIVATE | AOTC_ACC_FINAL),
                        build_replacement, jdk_method(build, FORWARDER, "serialForm", NULL));
    jdk_hide_class(build, type, interface->type);
    return type;
}

/* Nothing can throw a class that is missing. */
static aotc_object *exceptions_of(aotc_build *build, aotc_method *method) {
    size_t count = 0;
    while (aotc_method_exception(method, count))
        count++;
    aotc_object *classes = jdk_new_array(build, "java/lang/Class", count);
    for (size_t index = 0; index < count; index++) {
        aotc_type *type = aotc_find_type(build, aotc_method_exception(method, index));
        aotc_set_element(build, classes, index,
                         aotc_class_object(build, type ? type : jdk_type(build, "java/lang/Void")));
    }
    return classes;
}

static aotc_object *new_blank(aotc_build *build, Interface *interface, bool is_marked) {
    aotc_object *blank = aotc_new_instance(build, define_class(build, interface, is_marked));
    aotc_reach_initializer(build, aotc_object_type(blank));
    aotc_object *types = jdk_new_array(build, JDK_INVOKE "MethodType", interface->method_count);
    aotc_object *exceptions = jdk_new_array(build, "[Ljava/lang/Class;", interface->method_count);
    for (size_t index = 0; index < interface->method_count; index++) {
        aotc_method *method = interface->methods[index];
        aotc_set_element(build, types, index,
                         jdk_method_type(build, aotc_method_descriptor(method)));
        aotc_set_element(build, exceptions, index, exceptions_of(build, method));
    }
    jdk_set_object(build, blank, FORWARDER, "name",
                   aotc_string(build, aotc_method_name(interface->methods[0])));
    jdk_set_object(build, blank, FORWARDER, "types", types);
    jdk_set_object(build, blank, FORWARDER, "exceptions", exceptions);
    return blank;
}

static void write_table(aotc_build *build, const Forwarders *forwarders) {
    aotc_object *table = jdk_new_array(build, FORWARDER, forwarders->blank_count);
    size_t count = 0;
    for (const Interface *each = forwarders->interfaces; each; each = each->next)
        for (size_t index = 0; index < JDK_COUNT(each->blanks); index++)
            if (each->blanks[index]) aotc_set_element(build, table, count++, each->blanks[index]);
    aotc_initialize(build, jdk_type(build, FORWARDER));
    jdk_set_object(build, NULL, FORWARDER, "blanks", table);
}

static void during_analysis(aotc_build *build) {
    if (jdk_is_open(build) || !aotc_loaded_type(build, FORWARDER) ||
        !aotc_field_is_read(build, jdk_field(build, FORWARDER, "blanks")))
        return;
    Forwarders *forwarders = jdk_state(build, &jdk_forwarders_feature);
    bool may_mark = aotc_method_is_reachable(
        build, jdk_method(build, JDK_INVOKE "LambdaMetafactory", "altMetafactory", NULL));
    size_t known = forwarders->blank_count;
    sort_candidates(build, forwarders);
    for (Interface *each = forwarders->interfaces; each; each = each->next) {
        bool needs_marker =
            may_mark && !aotc_is_subtype(each->type, jdk_type(build, "java/io/Serializable"));
        for (size_t index = 0; index <= needs_marker; index++) {
            if (each->blanks[index]) continue;
            each->blanks[index] = new_blank(build, each, index == 1);
            forwarders->blank_count++;
        }
    }
    if (forwarders->blank_count > known) write_table(build, forwarders);
}

const JdkFeature jdk_forwarders_feature = {
    .state_size = sizeof(Forwarders),
    .during_analysis = during_analysis,
    .type_reachable = type_reachable,
};
