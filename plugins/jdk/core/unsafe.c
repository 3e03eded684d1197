/* Turns the memory accesses of jdk.internal.misc.Unsafe into raw operations. A method's name is an
 * access, a type and an ordering, as in compareAndExchangeIntAcquire. */
#include "emit.h"

#include <string.h>

typedef struct {
    const char *prefix;
    const char *operation;
    size_t value_count;
    const char *kinds; /* the others keep the JDK's own code, which builds on these */
    aotc_order order;  /* when the name gives none */
    bool gives_success;
} Access;

static const Access accesses[] = {
    {"get", "load_raw", 0, "ZBCSIJFDL", AOTC_PLAIN, false},
    {"put", "store_raw", 1, "ZBCSIJFDL", AOTC_PLAIN, false},
    {"getAndSet", "exchange", 1, "IJL", AOTC_VOLATILE, false},
    {"getAndAdd", "fetch_add", 1, "IJ", AOTC_VOLATILE, false},
    {"compareAndExchange", "compare_exchange", 2, "IJL", AOTC_VOLATILE, false},
    {"compareAndSet", "compare_exchange", 2, "IJL", AOTC_VOLATILE, true},
    {"weakCompareAndSet", "compare_exchange", 2, "IJL", AOTC_VOLATILE, true},
};

static const struct {
    const char *suffix;
    aotc_order order;
} orders[] = {
    {"Unaligned", AOTC_PLAIN}, {"Plain", AOTC_OPAQUE},    {"Opaque", AOTC_OPAQUE},
    {"Acquire", AOTC_ACQUIRE}, {"Release", AOTC_RELEASE}, {"Volatile", AOTC_VOLATILE},
};

typedef struct {
    const Access *access;
    char kind;
    aotc_order order;
} Binding;

static void build_access(aotc_build *build, aotc_graph *graph, void *data) {
    const Binding *binding = data;
    aotc_value *inputs[4] = {0};
    size_t count = 2 + binding->access->value_count;
    for (size_t index = 0; index < count; index++)
        inputs[index] = aotc_graph_argument(graph, index + 1);
    aotc_value *result = aotc_emit_operation(build, graph, binding->access->operation,
                                             binding->kind, binding->order, inputs, count);
    if (binding->access->gives_success)
        result = aotc_emit_compare(build, graph, AOTC_EQUAL, result, inputs[2]);
    const char *descriptor = aotc_method_descriptor(aotc_graph_method(graph));
    aotc_emit_return(build, graph,
                     *aotc_result_descriptor(build, descriptor) == 'V' ? NULL : result);
}

static bool parse_order(const char *suffix, Binding *binding) {
    for (size_t index = 0; index < JDK_COUNT(orders); index++) {
        if (strcmp(suffix, orders[index].suffix) != 0) continue;
        binding->order = orders[index].order;
        return true;
    }
    return !*suffix;
}

static bool parse_name(const char *name, const Access *access, Binding *binding) {
    if (!jdk_starts_with(name, access->prefix)) return false;
    name += strlen(access->prefix);
    for (const char *kind = access->kinds; *kind; kind++) {
        const char *title = *kind == 'L' ? "Reference" : primitive_of(*kind)->title;
        *binding = (Binding){access, *kind, access->order};
        if (jdk_starts_with(name, title)) return parse_order(name + strlen(title), binding);
    }
    return false;
}

static void bind_method(aotc_build *build, aotc_method *method) {
    const char *descriptor = aotc_method_descriptor(method);
    if (!jdk_starts_with(descriptor, "(Ljava/lang/Object;J")) return;
    Binding *binding = aotc_allocate(build, sizeof *binding);
    for (size_t index = 0; index < JDK_COUNT(accesses); index++) {
        if (!parse_name(aotc_method_name(method), &accesses[index], binding) ||
            jdk_parameter_count(build, descriptor) != 2 + accesses[index].value_count)
            continue;
        aotc_build_body(build, method, build_access, binding);
        aotc_add_method_flags(build, method, AOTC_METHOD_ALWAYS_INLINE);
        return;
    }
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    if (!jdk_is_type(type, "jdk/internal/misc/Unsafe")) return;
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++)
        bind_method(build, method);
}

const JdkFeature jdk_unsafe_feature = {.class_loaded = class_loaded};
