/* Rewrites the signature-polymorphic calls of VarHandle.
 *
 * A site tests whether the handle's traits fit its own types, and if so calls Unsafe. Otherwise it
 * boxes its values, and calls the method handle for its mode, or in the JDK accessBoxed. For a
 * handle in the image heap the test folds, and one raw operation remains. */
#include "emit.h"
#include "invoke/handles.h"

#include <ctype.h>
#include <string.h>

#define HANDLE "java/lang/invoke/DirectHandle"
#define UNSAFE "jdk/internal/misc/Unsafe"
#define OBJECT "Ljava/lang/Object;"

/* DirectHandle.traits. Its low byte is the variable's kind. */
enum {
    TRAIT_COORDINATE_SHIFT = 8,
    TRAIT_SIGNATURE = 0x3ff,
    TRAIT_READ_ONLY = 1 << 10,
    TRAIT_VIEW = 1 << 11,
    TRAIT_SWAPPED = 1 << 12,
    TRAIT_EXACT = 1 << 13,
};

typedef struct {
    const char *prefix;   /* of the method's name; an ordering may follow */
    const char *constant; /* in DirectHandle.Operation */
    size_t value_count;
    char result; /* 'V', 'Z', or 0 for the variable's kind */
} Operation;

/* The first prefix that matches counts. */
static const Operation operations[] = {
    {"getAndSet", "EXCHANGE", 1, 0},
    {"getAndAdd", "ADD", 1, 0},
    {"getAndBitwiseAnd", "AND", 1, 0},
    {"getAndBitwiseOr", "OR", 1, 0},
    {"getAndBitwiseXor", "XOR", 1, 0},
    {"get", "GET", 0, 0},
    {"set", "SET", 1, 'V'},
    {"compareAndExchange", "COMPARE_AND_EXCHANGE", 2, 0},
    {"compareAndSet", "COMPARE_AND_SET", 2, 'Z'},
    {"weakCompareAndSet", "COMPARE_AND_SET", 2, 'Z'},
};

typedef struct {
    const Operation *operation;
    const char *ordering;
    bool is_plain; /* a get or set with no ordering */
    size_t coordinate_count;
    aotc_value *handle, *holder, *index;
    aotc_value *values[2];
    const char *value_descriptors[2];
    const char *result_descriptor;
} Site;

static const char *erased(aotc_build *build, char kind) {
    return kind == 'L' ? OBJECT : aotc_format(build, "%c", kind);
}

static bool read_coordinates(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                             Site *site) {
    site->holder = aotc_emit_object(build, graph, NULL);
    site->index = aotc_emit_integer(build, graph, 'I', 0);
    if (site->coordinate_count >= 1) {
        if (aotc_value_kind(call->arguments[1]) != 'L') return false;
        site->holder = call->arguments[1];
    }
    if (site->coordinate_count == 2) {
        const char *descriptor = aotc_parameter_descriptor(build, call->descriptor, 1);
        if (!strchr("BCSIL", descriptor[0])) return false;
        site->index = jdk_emit_adapt(build, graph, call->arguments[2], descriptor, "I");
    }
    return site->coordinate_count <= 2;
}

static bool read_site(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                      Site *site) {
    const char *name = aotc_method_name(call->method);
    const Operation *operation = operations;
    while (!jdk_starts_with(name, operation->prefix))
        operation++;
    if (call->argument_count <= operation->value_count) return false;
    *site = (Site){.operation = operation,
                   .ordering = name + strlen(operation->prefix),
                   .is_plain = strcmp(name, "get") == 0 || strcmp(name, "set") == 0,
                   .coordinate_count = call->argument_count - 1 - operation->value_count,
                   .result_descriptor = aotc_result_descriptor(build, call->descriptor)};
    for (size_t index = 0; index < operation->value_count; index++) {
        size_t parameter = site->coordinate_count + index;
        site->values[index] = call->arguments[1 + parameter];
        site->value_descriptors[index] =
            aotc_parameter_descriptor(build, call->descriptor, parameter);
    }
    /* Every handle that an image can make is one of ours. */
    site->handle = aotc_emit_cast(build, graph, call->arguments[0], jdk_type(build, HANDLE));
    return read_coordinates(build, graph, call, site);
}

/* The kind of variable for which the site needs no conversions, or 'V'. */
static char natural_kind(const Site *site) {
    char result = jdk_descriptor_kind(site->result_descriptor), kind = result;
    if (site->operation->value_count > 0) kind = jdk_descriptor_kind(site->value_descriptors[0]);
    if (site->operation->value_count > 1 && jdk_descriptor_kind(site->value_descriptors[1]) != kind)
        return 'V';
    return (char)(site->operation->result || result == 'V' || result == kind ? kind : 'V');
}

static aotc_method *unsafe_method(aotc_build *build, const Site *site, char kind) {
    const Operation *operation = site->operation;
    const char *value = erased(build, kind);
    const char *name =
        aotc_format(build, "%s%s%s", operation->result == 'V' ? "put" : operation->prefix,
                    kind == 'L' ? "Reference" : jdk_primitive(kind)->title, site->ordering);
    const char *descriptor =
        aotc_format(build, "(" OBJECT "J%s%s)%s", operation->value_count > 0 ? value : "",
                    operation->value_count > 1 ? value : "",
                    operation->result ? erased(build, operation->result) : value);
    return aotc_find_method(build, jdk_type(build, UNSAFE), name, descriptor);
}

static aotc_value *emit_traits(aotc_build *build, aotc_graph *graph, const Site *site, int mask) {
    aotc_value *traits =
        aotc_emit_load_field(build, graph, jdk_field(build, HANDLE, "traits"), site->handle);
    return jdk_emit_operation(build, graph, "and", 'I',
                              JDK_VALUES(traits, aotc_emit_integer(build, graph, 'I', mask)));
}

/* Digests and ciphers read big-endian words through views, so those are swapped in line. */
static bool can_swap(const Site *site, char kind) {
    return site->is_plain && site->coordinate_count == 2 && (kind == 'I' || kind == 'J');
}

static aotc_value *emit_fits(aotc_build *build, aotc_graph *graph, const Site *site, char kind) {
    int mask = TRAIT_SIGNATURE | TRAIT_EXACT;
    if (site->operation->value_count > 0) mask |= TRAIT_READ_ONLY;
    if (!site->is_plain) mask |= TRAIT_VIEW;
    if (!can_swap(site, kind)) mask |= TRAIT_SWAPPED;
    int64_t wanted = kind | (int64_t)site->coordinate_count << TRAIT_COORDINATE_SHIFT;
    return aotc_emit_compare(build, graph, AOTC_EQUAL, emit_traits(build, graph, site, mask),
                             aotc_emit_integer(build, graph, 'I', wanted));
}

static aotc_value *emit_swap(aotc_build *build, aotc_graph *graph, const Site *site, char kind,
                             aotc_value *value) {
    if (!can_swap(site, kind)) return value;
    aotc_value *is_swapped = aotc_emit_compare(build, graph, AOTC_NOT_EQUAL,
                                               emit_traits(build, graph, site, TRAIT_SWAPPED),
                                               aotc_emit_integer(build, graph, 'I', 0));
    aotc_value *swapped = jdk_emit_operation(build, graph, "reverse_bytes", kind, &value, 1);
    return jdk_emit_operation(build, graph, "select", kind, JDK_VALUES(is_swapped, swapped, value));
}

static aotc_value *ask_handle(aotc_build *build, aotc_graph *graph, const char *name,
                              aotc_value *const *arguments, size_t count) {
    return aotc_emit_dispatch(build, graph, jdk_method(build, HANDLE, name, NULL), arguments,
                              count);
}

static aotc_value *emit_direct(aotc_build *build, aotc_graph *graph, const Site *site, char kind,
                               aotc_method *method) {
    size_t count = site->operation->value_count;
    aotc_value *is_write = aotc_emit_integer(build, graph, 'Z', count > 0);
    aotc_value *arguments[5] = {0};
    arguments[0] = aotc_emit_load_field(build, graph, jdk_field(build, UNSAFE, "theUnsafe"), NULL);
    arguments[2] = ask_handle(build, graph, "offset",
                              JDK_VALUES(site->handle, site->holder, site->index, is_write));
    arguments[1] = ask_handle(build, graph, "base", JDK_VALUES(site->handle, site->holder));
    for (size_t index = 0; index < count; index++)
        arguments[3 + index] = emit_swap(build, graph, site, kind, site->values[index]);
    if (kind == 'L' && count > 0)
        ask_handle(build, graph, "checkStore",
                   JDK_VALUES(site->handle, site->holder, site->values[count - 1]));

    aotc_value *result = aotc_emit_call(build, graph, method, arguments, 3 + count);
    if (count == 0) result = emit_swap(build, graph, site, kind, result);
    char result_kind = (char)(site->operation->result ? site->operation->result : kind);
    return jdk_emit_adapt(build, graph, result, erased(build, result_kind),
                          site->result_descriptor);
}

static aotc_value *emit_boxed(aotc_build *build, aotc_graph *graph, const Site *site) {
    aotc_value *boxes[2];
    for (size_t index = 0; index < JDK_COUNT(boxes); index++)
        boxes[index] = index < site->operation->value_count
                           ? jdk_emit_adapt(build, graph, site->values[index],
                                            site->value_descriptors[index], OBJECT)
                           : aotc_emit_object(build, graph, NULL);
    aotc_field *constant = jdk_field(build, HANDLE "$Operation", site->operation->constant);
    aotc_value *operation = aotc_emit_load_field(build, graph, constant, NULL);
    aotc_value *is_plain = aotc_emit_integer(build, graph, 'Z', site->is_plain);
    aotc_value *result = ask_handle(build, graph, "accessBoxed",
                                    JDK_VALUES(site->handle, operation, is_plain, site->holder,
                                               site->index, boxes[0], boxes[1]));
    char wanted = jdk_descriptor_kind(site->result_descriptor);
    if (wanted != 'L' && wanted != 'V')
        result = aotc_emit_call(build, graph, jdk_method(build, HANDLE, "widen", NULL),
                                JDK_VALUES(result, aotc_emit_integer(build, graph, 'C', wanted)));
    return jdk_emit_adapt(build, graph, result, OBJECT, site->result_descriptor);
}

/* The AccessMode of "getAndSet" is GET_AND_SET. */
static aotc_field *mode_of(aotc_build *build, const char *name) {
    char *constant = aotc_allocate(build, 2 * strlen(name) + 1), *next = constant;
    for (; *name; name++) {
        if (*name < 'a') *next++ = '_';
        *next++ = (char)toupper(*name);
    }
    return jdk_field(build, JDK_INVOKE "VarHandle$AccessMode", constant);
}

static aotc_value *emit_by_method_handle(aotc_build *build, aotc_graph *graph,
                                         const aotc_invocation *call) {
    const char *descriptor =
        aotc_format(build, "(L" JDK_INVOKE "VarHandle;%s", call->descriptor + 1);
    aotc_value *type = jdk_emit_method_type(build, graph, descriptor);
    aotc_value *mode =
        aotc_emit_load_field(build, graph, mode_of(build, aotc_method_name(call->method)), NULL);
    aotc_value *code =
        aotc_emit_call(build, graph, jdk_method(build, JDK_INVOKE "Handles", "access", NULL),
                       JDK_VALUES(call->arguments[0], mode, type));
    return jdk_emit_run(build, graph, code, descriptor, call->arguments);
}

static aotc_value *emit_converting(aotc_build *build, aotc_graph *graph,
                                   const aotc_invocation *call, const Site *site) {
    aotc_type *caller = aotc_method_owner(aotc_graph_method(graph));
    return aotc_type_origin(caller) == AOTC_FROM_APPLICATION
               ? emit_by_method_handle(build, graph, call)
               : emit_boxed(build, graph, site);
}

static aotc_value *emit_access(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                               const Site *site) {
    char kind = natural_kind(site);
    aotc_method *method = kind == 'V' ? NULL : unsafe_method(build, site, kind);
    if (!method) return emit_converting(build, graph, call, site);

    bool has_result = site->result_descriptor[0] != 'V';
    aotc_value *nothing = jdk_emit_default(build, graph, call->descriptor);
    size_t result = has_result ? aotc_new_variable(build, graph, nothing) : 0;
    aotc_label *boxed = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph, emit_fits(build, graph, site, kind), boxed);
    aotc_value *value = emit_direct(build, graph, site, kind, method);
    if (has_result) aotc_set_variable(build, graph, result, value);
    aotc_emit_goto(build, graph, done);
    aotc_bind_label(build, graph, boxed);
    value = emit_converting(build, graph, call, site);
    if (has_result) aotc_set_variable(build, graph, result, value);
    aotc_bind_label(build, graph, done);
    return has_result ? aotc_get_variable(build, graph, result) : nothing;
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!(aotc_method_access(call->method) & AOTC_ACC_NATIVE) ||
        !jdk_is_type(aotc_method_owner(call->method), JDK_INVOKE "VarHandle"))
        return NULL;
    Site site;
    return read_site(build, graph, call, &site) ? emit_access(build, graph, call, &site)
                                                : emit_by_method_handle(build, graph, call);
}

const JdkFeature jdk_var_handles_feature = {.invocation = invocation};
