/* @DeclareParents: gives classes an interface, and hands its methods on to a default
 * implementation.
 */
#include "emit.h"
#include "patterns.h"

const char *weave_read_parent(aotc_build *build, aotc_field *field) {
    Weaver *weaver = aotc_state(build);
    const aotc_annotation *annotation =
        aotc_field_annotation(build, field, ASPECTJ("annotation/DeclareParents"));
    if (!annotation) return NULL;
    Parent parent = {.interface = aotc_descriptor_type(build, aotc_field_descriptor(field))};
    if (!parent.interface || !(aotc_type_access(parent.interface) & AOTC_ACC_INTERFACE))
        return "its type must be an interface";
    const char *fault = weave_resolve_types(build, weave_element_text(annotation, "value", ""),
                                            aotc_field_owner(field), &parent.types);
    if (fault) return fault;

    const aotc_element *given = aotc_annotation_element(annotation, "defaultImpl");
    if (given && !weave_equal(given->text, annotation->descriptor)) {
        aotc_type *type = parent.implementation = aotc_descriptor_type(build, given->text);
        if (!type || !aotc_is_subtype(type, parent.interface) ||
            aotc_type_access(type) & AOTC_ACC_ABSTRACT ||
            !aotc_find_method(build, type, "<init>", "()V"))
            return "defaultImpl must implement the interface, and have a constructor without "
                   "parameters";
    }
    PUSH(build, weaver->parents, parent);
    return NULL;
}

typedef struct {
    const Parent *parent;
    aotc_field *delegate;
    aotc_method *method; /* the interface's */
} Forwarding;

/* As under ajc, each object gets its delegate on first use. */
static void build_forwarder(aotc_build *build, aotc_graph *graph, void *data) {
    const Forwarding *forwarding = data;
    aotc_value *self = aotc_graph_argument(graph, 0);
    aotc_label *missing = aotc_new_label(build, graph, false);
    aotc_label *ready = aotc_new_label(build, graph, false);
    aotc_value *found = aotc_emit_load_field(build, graph, forwarding->delegate, self);
    aotc_emit_branch(build, graph, weave_emit_is_set(build, graph, found), ready, missing);
    aotc_bind_label(build, graph, missing);
    aotc_emit_store_field(build, graph, forwarding->delegate, self,
                          weave_emit_instance(build, graph, forwarding->parent->implementation));
    aotc_bind_label(build, graph, ready);

    aotc_value *arguments[ARGUMENT_LIMIT];
    size_t count = weave_own_arguments(graph, arguments);
    arguments[0] = aotc_emit_load_field(build, graph, forwarding->delegate, self);
    weave_emit_return(build, graph,
                      aotc_emit_dispatch(build, graph, forwarding->method, arguments, count));
}

static bool lacks(aotc_build *build, aotc_type *type, const aotc_method *method) {
    if (aotc_method_access(method) & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE)) return false;
    const aotc_method *found =
        aotc_resolve_method(build, type, aotc_method_name(method), aotc_method_descriptor(method));
    return found && aotc_type_access(aotc_method_owner(found)) & AOTC_ACC_INTERFACE;
}

static void add_forwarders(aotc_build *build, aotc_type *type, const Parent *parent) {
    const Weaver *weaver = aotc_state(build);
    aotc_field *delegate = NULL;
    aotc_type *interface;
    aotc_method *method;
    for (size_t rank = 0; (interface = aotc_type_supertype(parent->interface, rank)); rank++) {
        for (size_t index = 0; (method = aotc_type_method(interface, index)); index++) {
            if (!lacks(build, type, method)) continue;
            if (!delegate)
                delegate = aotc_add_field(
                    build, type,
                    aotc_format(build, "aspect$parent%td", parent - weaver->parents.items),
                    aotc_type_descriptor(build, parent->interface), AOTC_ACC_PRIVATE);
            Forwarding *forwarding = NEW(build, Forwarding);
            *forwarding = (Forwarding){parent, delegate, method};
            weave_add_method(build, type, aotc_method_name(method), aotc_method_descriptor(method),
                             AOTC_ACC_PUBLIC, build_forwarder, forwarding);
        }
    }
}

static bool was_given(aotc_build *build, const aotc_type *type, const Parent *parent) {
    const aotc_type *supertype;
    for (size_t rank = 0; (supertype = aotc_type_supertype(type, rank)); rank++)
        if (aotc_recall(build, parent, aotc_type_name(supertype))) return true;
    return false;
}

/* A class may also get the parent through an interface that was given it. */
void weave_add_parents(aotc_build *build, aotc_type *type) {
    const Weaver *weaver = aotc_state(build);
    EACH(parent, weaver->parents) {
        if (!aotc_is_subtype(type, parent->interface) &&
            !aotc_is_subtype(parent->interface, type) &&
            weave_type_matches(build, parent->types, type)) {
            aotc_add_interface(build, type, parent->interface);
            aotc_remember(build, parent, aotc_type_name(type), type);
        }
        if (parent->implementation && !(aotc_type_access(type) & AOTC_ACC_INTERFACE) &&
            was_given(build, type, parent))
            add_forwarders(build, type, parent);
    }
}
