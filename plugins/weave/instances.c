/* Makes the objects that advice runs on. */
#include "advice.h"
#include "emit.h"

#define UNBOUND "org/aspectj/lang/NoAspectBoundException"

static aotc_value *build_instance(aotc_build *build, aotc_graph *graph, void *type) {
    return weave_emit_instance(build, graph, type);
}

aotc_field *weave_lazy_instance(aotc_build *build, const aotc_type *beside, aotc_type *type) {
    return weave_lazy_constant(build, beside, aotc_type_descriptor(build, type), build_instance,
                               type);
}

/* ---- AspectJ's singletons: as under ajc, the end of the aspect's initialiser makes one ---- */

typedef struct {
    aotc_type *type;
    aotc_field *instance, *failure;
    aotc_method *initializer; /* the aspect's own, or NULL */
} Singleton;

static void emit_construction(aotc_build *build, aotc_graph *graph, void *data) {
    const Singleton *singleton = data;
    aotc_emit_store_field(build, graph, singleton->instance, NULL,
                          weave_emit_instance(build, graph, singleton->type));
}

static void build_initializer(aotc_build *build, aotc_graph *graph, void *data) {
    const Singleton *singleton = data;
    if (singleton->initializer) aotc_emit_call(build, graph, singleton->initializer, NULL, 0);
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_value *exception = aotc_emit_try(build, graph, emit_construction, data, done);
    aotc_emit_store_field(build, graph, singleton->failure, NULL, exception);
    aotc_bind_label(build, graph, done);
    aotc_emit_return(build, graph, NULL);
}

void weave_emit_unbound(aotc_build *build, aotc_graph *graph, aotc_value *name, aotc_value *cause) {
    aotc_value *exception = aotc_emit_new(build, graph, aotc_find_type(build, UNBOUND));
    aotc_emit_call(build, graph, weave_method(build, UNBOUND, "<init>", "(" STRING THROWABLE ")V"),
                   VALUES(exception, name, cause));
    aotc_emit_throw(build, graph, exception);
}

static void build_aspect_of(aotc_build *build, aotc_graph *graph, void *data) {
    const Singleton *singleton = data;
    aotc_value *instance = aotc_emit_load_field(build, graph, singleton->instance, NULL);
    aotc_label *unbound = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph, weave_emit_is_set(build, graph, instance), unbound);
    aotc_emit_return(build, graph, instance);
    aotc_bind_label(build, graph, unbound);
    aotc_value *name =
        weave_emit_string(build, graph, aotc_type_display_name(build, singleton->type));
    weave_emit_unbound(build, graph, name,
                       aotc_emit_load_field(build, graph, singleton->failure, NULL));
}

static void build_has_aspect(aotc_build *build, aotc_graph *graph, void *data) {
    aotc_value *instance = aotc_emit_load_field(build, graph, ((Singleton *)data)->instance, NULL);
    aotc_emit_return(build, graph, weave_emit_is_set(build, graph, instance));
}

void weave_make_singleton(aotc_build *build, Aspect *aspect) {
    const uint16_t hidden =
        AOTC_ACC_PRIVATE | AOTC_ACC_STATIC | AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC;
    const uint16_t shown = AOTC_ACC_PUBLIC | AOTC_ACC_STATIC;
    aotc_type *type = aspect->type;
    const char *descriptor = aotc_type_descriptor(build, type);
    const char *getter = aotc_format(build, "()%s", descriptor);
    aspect->aspect_of = aotc_find_method(build, type, "aspectOf", getter);
    if (aspect->aspect_of || aspect->is_from_ajc) return;

    Singleton *singleton = NEW(build, Singleton);
    singleton->type = type;
    singleton->instance = aotc_add_field(build, type, "aspect$instance", descriptor, hidden);
    singleton->failure = aotc_add_field(build, type, "aspect$failure", THROWABLE, hidden);
    aotc_method *initializer = aotc_find_method(build, type, "<clinit>", "()V");
    if (initializer) {
        singleton->initializer =
            aotc_wrap_body(build, initializer, "own", build_initializer, singleton);
        aotc_remember(build, singleton->initializer, "advised", initializer);
    } else {
        weave_add_method(build, type, "<clinit>", "()V", AOTC_ACC_STATIC, build_initializer,
                         singleton);
    }
    aspect->aspect_of =
        weave_add_method(build, type, "aspectOf", getter, shown, build_aspect_of, singleton);
    if (!aotc_find_method(build, type, "hasAspect", "()Z"))
        weave_add_method(build, type, "hasAspect", "()Z", shown, build_has_aspect, singleton);
}

static void build_constructor(aotc_build *build, aotc_graph *graph, void *parent) {
    aotc_emit_call(build, graph, aotc_find_method(build, parent, "<init>", "()V"),
                   VALUES(aotc_graph_argument(graph, 0)));
    aotc_emit_return(build, graph, NULL);
}

aotc_type *weave_extend_aspect(aotc_build *build, const char *name, aotc_type *parent) {
    aotc_type *type = aotc_new_class(build, name, AOTC_ACC_PUBLIC, parent, NULL, 0, parent);
    if (type)
        weave_add_method(build, type, "<init>", "()V", AOTC_ACC_PUBLIC, build_constructor, parent);
    return type;
}

/* ---- org.aspectj.lang.Aspects ---- */

/* Calls the static method of the same name, in the aspect that the first argument is the class of.
 * A second argument is the object of a perthis or pertarget aspect. */
static void build_lookup(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    const Weaver *weaver = aotc_state(build);
    const char *name = aotc_method_name(aotc_graph_method(graph));
    aotc_value *wanted = aotc_graph_argument(graph, 0), *object = aotc_graph_argument(graph, 1);
    EACH(aspect, weaver->aspects) {
        if (((*aspect)->instantiation == SINGLETON) != !object) continue;
        aotc_method *method = aotc_find_method(build, (*aspect)->type, name, NULL);
        aotc_label *other = aotc_new_label(build, graph, false);
        aotc_value *candidate = weave_emit_class(build, graph, (*aspect)->type);
        aotc_emit_guard(build, graph,
                        aotc_emit_compare(build, graph, AOTC_EQUAL, wanted, candidate), other);
        if (method)
            aotc_emit_return(build, graph,
                             aotc_emit_call(build, graph, method, &object, object != NULL));
        aotc_bind_label(build, graph, other);
    }
    if (weave_equal(name, "hasAspect")) {
        aotc_emit_return(build, graph, aotc_emit_integer(build, graph, 'I', 0));
        return;
    }
    aotc_method *get_name = weave_method(build, "java/lang/Class", "getName", NULL);
    weave_emit_unbound(build, graph, aotc_emit_dispatch(build, graph, get_name, &wanted, 1),
                       weave_emit_default(build, graph, THROWABLE));
}

void weave_bind_aspect_lookups(aotc_build *build) {
    static const char *const lookups[][2] = {
        {"aspectOf", "(" CLASS ")" OBJECT},
        {"hasAspect", "(" CLASS ")Z"},
        {"aspectOf", "(" CLASS OBJECT ")" OBJECT},
        {"hasAspect", "(" CLASS OBJECT ")Z"},
    };
    const Weaver *weaver = aotc_state(build);
    for (size_t index = 0; index < (weaver->per_object_count ? 4 : 2); index++)
        aotc_build_body(
            build,
            weave_method(build, "org/aspectj/lang/Aspects", lookups[index][0], lookups[index][1]),
            build_lookup, NULL);
}
