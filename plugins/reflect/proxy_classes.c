/* Generates proxy classes. Each method boxes its arguments, and hands them to a ProxyMethod. */
#include "primitives.h"
#include "reflect.h"

#include <string.h>

#define PROXY "java/lang/reflect/Proxy"
#define CONSTRUCTOR "(Ljava/lang/reflect/InvocationHandler;)V"

static aotc_value *emit_unbox(aotc_build *build, aotc_graph *graph, aotc_value *value,
                              const char *descriptor) {
    const Primitive *primitive = primitive_of(descriptor[0]);
    aotc_type *type = primitive ? aotc_find_type(build, primitive->wrapper)
                                : aotc_descriptor_type(build, descriptor);
    /* Without the type, the ProxyMethod has thrown. */
    if (type) value = aotc_emit_cast(build, graph, value, type);
    return primitive_emit_unbox(build, graph, value, descriptor[0], NULL);
}

static aotc_value *emit_arguments(aotc_build *build, aotc_graph *graph, const char *descriptor) {
    int64_t count = 0;
    while (aotc_parameter_descriptor(build, descriptor, count))
        count++;
    if (count == 0) return aotc_emit_object(build, graph, NULL);
    aotc_value *array =
        aotc_emit_new_array(build, graph, aotc_find_type(build, "[Ljava/lang/Object;"),
                            aotc_emit_integer(build, graph, 'I', count));
    for (int64_t i = 0; i < count; i++)
        aotc_emit_store_element(
            build, graph, 'L', array, aotc_emit_integer(build, graph, 'I', i),
            primitive_emit_box(build, graph, aotc_graph_argument(graph, i + 1),
                               aotc_parameter_descriptor(build, descriptor, i)[0]));
    return array;
}

static void build_method(aotc_build *build, aotc_graph *graph, void *source) {
    aotc_method *method = aotc_graph_method(graph);
    const char *descriptor = aotc_method_descriptor(method), *missing = NULL;
    aotc_type *type = reflect_type(build, "ProxyMethod");
    aotc_object *handle = aotc_new_instance(build, type);
    reflect_set_object(build, handle, "source", aotc_class_object(build, source));
    reflect_set_object(build, handle, "name", aotc_string(build, aotc_method_name(method)));
    reflect_set_object(build, handle, "parameterTypes",
                       descriptions_parameter_types(build, descriptor, &missing));

    aotc_value *arguments[] = {
        aotc_emit_object(build, graph, handle),
        aotc_graph_argument(graph, 0),
        emit_arguments(build, graph, descriptor),
    };
    aotc_value *result =
        aotc_emit_call(build, graph, aotc_find_method(build, type, "invoke", NULL), arguments, 3);
    const char *wanted = aotc_result_descriptor(build, descriptor);
    aotc_emit_return(build, graph,
                     wanted[0] == 'V' ? NULL : emit_unbox(build, graph, result, wanted));
}

static void build_constructor(aotc_build *build, aotc_graph *graph, void *inherited) {
    aotc_value *arguments[] = {aotc_graph_argument(graph, 0), aotc_graph_argument(graph, 1)};
    aotc_emit_call(build, graph, inherited, arguments, 2);
    aotc_emit_return(build, graph, NULL);
}

/* ---- The class ---- */

static bool is_proxied(const Member *member) {
    return (member->access & (AOTC_ACC_PUBLIC | AOTC_ACC_STATIC | AOTC_ACC_FINAL)) ==
           AOTC_ACC_PUBLIC;
}

/* Adds the methods that `type` declares, which the proxy has from `source`. */
static void add_methods(aotc_build *build, aotc_type *proxy, aotc_type *source, aotc_type *type) {
    members_keep(build, type, METHODS, NULL, is_proxied);
    const List *members = &members_of(build, type)->members[METHODS];
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        if (!is_proxied(member)) continue;
        member->is_directly_callable =
            aotc_type_super(type) && !(member->access & AOTC_ACC_ABSTRACT);
        if (aotc_find_method(build, proxy, member->name, member->descriptor)) continue;
        aotc_method *method = aotc_add_method(build, proxy, member->name, member->descriptor,
                                              AOTC_ACC_PUBLIC | AOTC_ACC_FINAL);
        aotc_build_body(build, method, build_method, source);
    }
}

static void add_interface(aotc_build *build, aotc_type *proxy, aotc_type *interface) {
    aotc_type *supertype = NULL;
    add_methods(build, proxy, interface, interface);
    for (size_t i = 0; (supertype = aotc_type_supertype(interface, i)); i++)
        if (supertype != interface && aotc_type_super(supertype))
            add_methods(build, proxy, interface, supertype);
}

/* As on `java`, a proxy for an interface that is not public lies in that one's package. */
static aotc_type *new_class(aotc_build *build, const List *interfaces, size_t number) {
    const char *package = "jdk/proxy1/";
    uint16_t access = AOTC_ACC_PUBLIC | AOTC_ACC_FINAL;
    aotc_type *host = facts_main_type(build);
    for (size_t i = 0; i < interfaces->count; i++) {
        aotc_type *interface = interfaces->items[i];
        if (aotc_type_access(interface) & AOTC_ACC_PUBLIC) continue;
        const char *name = aotc_type_name(interface), *slash = strrchr(name, '/');
        package = aotc_format(build, "%.*s", slash ? (int)(slash + 1 - name) : 0, name);
        access = AOTC_ACC_FINAL;
        host = interface;
    }
    return aotc_new_class(build, aotc_format(build, "%s$Proxy%zu", package, number), access,
                          aotc_find_type(build, PROXY), (aotc_type *const *)interfaces->items,
                          interfaces->count, host);
}

static aotc_type *define_class(aotc_build *build, const List *interfaces, size_t number) {
    aotc_type *proxy = new_class(build, interfaces, number);
    if (!proxy) return NULL;
    aotc_build_body(build, aotc_add_method(build, proxy, "<init>", CONSTRUCTOR, AOTC_ACC_PUBLIC),
                    build_constructor,
                    aotc_find_method(build, aotc_type_super(proxy), "<init>", CONSTRUCTOR));
    aotc_type *object = aotc_find_type(build, "java/lang/Object");
    add_methods(build, proxy, object, object);
    for (size_t i = 0; i < interfaces->count; i++)
        add_interface(build, proxy, interfaces->items[i]);

    aotc_reach_type(build, proxy);
    aotc_add_remark(
        build,
        &(aotc_remark){.kind = "proxy", .text = "its interfaces may be proxied", .type = proxy});
    members_of(build, proxy)->is_proxy = true;
    members_keep(build, proxy, CONSTRUCTORS, NULL, members_any);
    return proxy;
}

void proxy_classes_define(aotc_build *build) {
    State *state = aotc_state(build);
    if (!reflect_prepare_table(build, "proxies")) return;
    for (size_t i = state->proxies.count; i < state->proxy_wishes.count; i++)
        list_push(build, &state->proxies, define_class(build, state->proxy_wishes.items[i], i));
}

void proxy_classes_write_table(aotc_build *build) {
    const State *state = aotc_state(build);
    aotc_object *table = reflect_new_table(build, "proxies", state->proxies.count);
    for (size_t i = 0; table && i < state->proxies.count; i++)
        aotc_set_element(build, table, i, aotc_class_object(build, state->proxies.items[i]));
}
