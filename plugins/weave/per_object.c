/* perthis and pertarget aspects. As under ajc, an object holds its own instances, so that they die
 * with it, and only objects of woven classes can have any. */
#include "advice.h"
#include "emit.h"

#define HOLDER "aotc/weave/support/AspectHolder"

/* ---- The objects ---- */

static void build_getter(aotc_build *build, aotc_graph *graph, void *field) {
    aotc_emit_return(build, graph,
                     aotc_emit_load_field(build, graph, field, aotc_graph_argument(graph, 0)));
}

static void build_setter(aotc_build *build, aotc_graph *graph, void *field) {
    aotc_emit_store_field(build, graph, field, aotc_graph_argument(graph, 0),
                          aotc_graph_argument(graph, 1));
    aotc_emit_return(build, graph, NULL);
}

void weave_add_aspect_holder(aotc_build *build, aotc_type *type) {
    const Weaver *weaver = aotc_state(build);
    if (weaver->per_object_count == 0 || aotc_type_access(type) & AOTC_ACC_INTERFACE) return;
    aotc_type *holder = aotc_find_type(build, HOLDER);
    if (aotc_is_subtype(type, holder)) return;
    const uint16_t shown = AOTC_ACC_PUBLIC | AOTC_ACC_SYNTHETIC;
    aotc_field *field = aotc_add_field(build, type, "aspect$instances", "[" OBJECT,
                                       AOTC_ACC_PRIVATE | AOTC_ACC_VOLATILE | AOTC_ACC_TRANSIENT);
    weave_add_method(build, type, "aspects$", "()[" OBJECT, shown, build_getter, field);
    weave_add_method(build, type, "aspects$", "([" OBJECT ")V", shown, build_setter, field);
    aotc_add_interface(build, type, holder);
}

/* ---- The aspects ---- */

typedef struct {
    aotc_type *type;
    int32_t number;
    aotc_method *create; /* makes the instance, under the lock of the aspect's class */
} PerObject;

/* Calls a static method of the holder with the object, the aspect's number, and perhaps more. */
static aotc_value *ask_holder(aotc_build *build, aotc_graph *graph, const PerObject *aspect,
                              const char *name, aotc_value *more) {
    aotc_value *arguments[] = {aotc_graph_argument(graph, 0),
                               aotc_emit_integer(build, graph, 'I', aspect->number), more};
    return aotc_emit_call(build, graph, weave_method(build, HOLDER, name, NULL), arguments,
                          more ? 3 : 2);
}

static void build_has_aspect(aotc_build *build, aotc_graph *graph, void *aspect) {
    aotc_value *instance = ask_holder(build, graph, aspect, "find", NULL);
    aotc_emit_return(build, graph, weave_emit_is_set(build, graph, instance));
}

static void build_aspect_of(aotc_build *build, aotc_graph *graph, void *data) {
    const PerObject *aspect = data;
    aotc_value *instance = ask_holder(build, graph, aspect, "find", NULL);
    aotc_label *unbound = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph, weave_emit_is_set(build, graph, instance), unbound);
    aotc_emit_return(build, graph, aotc_emit_cast(build, graph, instance, aspect->type));
    aotc_bind_label(build, graph, unbound);
    aotc_value *name = weave_emit_string(build, graph, aotc_type_display_name(build, aspect->type));
    weave_emit_unbound(build, graph, name, weave_emit_default(build, graph, THROWABLE));
}

static void build_binding(aotc_build *build, aotc_graph *graph, void *data) {
    const PerObject *aspect = data;
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph, ask_holder(build, graph, aspect, "lacks", NULL), done);
    if (aotc_graph_method(graph) == aspect->create)
        ask_holder(build, graph, aspect, "give", weave_emit_instance(build, graph, aspect->type));
    else
        aotc_emit_call(build, graph, aspect->create, VALUES(aotc_graph_argument(graph, 0)));
    aotc_bind_label(build, graph, done);
    aotc_emit_return(build, graph, NULL);
}

void weave_make_per_object(aotc_build *build, Aspect *aspect) {
    const uint16_t shown = AOTC_ACC_PUBLIC | AOTC_ACC_STATIC, hidden = shown | AOTC_ACC_SYNTHETIC;
    Weaver *weaver = aotc_state(build);
    aotc_type *type = aspect->type;
    PerObject *data = NEW(build, PerObject);
    *data = (PerObject){.type = type, .number = weaver->per_object_count++};
    const char *getter = aotc_format(build, "(" OBJECT ")%s", aotc_type_descriptor(build, type));
    aspect->aspect_of =
        weave_add_method(build, type, "aspectOf", getter, shown, build_aspect_of, data);
    aspect->has_aspect =
        weave_add_method(build, type, "hasAspect", "(" OBJECT ")Z", shown, build_has_aspect, data);
    aspect->bind =
        weave_add_method(build, type, "aspect$bind", "(" OBJECT ")V", hidden, build_binding, data);
    data->create = weave_add_method(build, type, "aspect$create", "(" OBJECT ")V",
                                    hidden | AOTC_ACC_SYNCHRONIZED, build_binding, data);
}
