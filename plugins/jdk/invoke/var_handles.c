/* Rewrites the signature-polymorphic calls of VarHandle.
 *
 * A site tests whether the handle's traits fit its own types, and if so calls Unsafe. Otherwise it
 * boxes its values, and calls the method handle for its mode, or in the JDK accessBoxed. For a
 * handle in the image heap the test folds, and one raw operation remains. */
#include "invoke/var_handles.h"

#include "emit.h"
#include "invoke/handles.h"

#include <ctype.h>
#include <string.h>

#define UNSAFE "jdk/internal/misc/Unsafe"
#define OBJECT "Ljava/lang/Object;"

/* The first prefix that matches counts. */
static const JdkOperation operations[] = {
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

static const char *erased(aotc_build *build, char kind) {
    return kind == 'L' ? OBJECT : aotc_format(build, "%c", kind);
}

/* ---- Any coordinates ---- */

bool jdk_accesses_variable(const aotc_invocation *call) {
    return aotc_method_access(call->method) & AOTC_ACC_NATIVE &&
           jdk_is_type(aotc_method_owner(call->method), JDK_INVOKE "VarHandle");
}

static char natural_kind(const JdkAccess *access) {
    size_t count = access->operation->value_count;
    char result = jdk_descriptor_kind(access->result_descriptor), kind = result;
    if (count > 0) kind = jdk_descriptor_kind(access->value_descriptors[0]);
    if (count > 1 && jdk_descriptor_kind(access->value_descriptors[1]) != kind) return 'V';
    return (char)(access->operation->result || result == 'V' || result == kind ? kind : 'V');
}

bool jdk_read_access(aotc_build *build, const aotc_invocation *call, JdkAccess *access) {
    const char *name = aotc_method_name(call->method);
    const JdkOperation *operation = operations;
    while (!jdk_starts_with(name, operation->prefix))
        operation++;
    if (call->argument_count <= operation->value_count) return false;
    *access = (JdkAccess){.operation = operation,
                          .ordering = name + strlen(operation->prefix),
                          .is_plain = strcmp(name, "get") == 0 || strcmp(name, "set") == 0,
                          .coordinate_count = call->argument_count - 1 - operation->value_count,
                          .result_descriptor = aotc_result_descriptor(build, call->descriptor)};
    for (size_t index = 0; index < operation->value_count; index++) {
        size_t parameter = access->coordinate_count + index;
        access->values[index] = call->arguments[1 + parameter];
        access->value_descriptors[index] =
            aotc_parameter_descriptor(build, call->descriptor, parameter);
    }
    access->kind = natural_kind(access);
    return true;
}

aotc_method *jdk_unsafe_method(aotc_build *build, const JdkAccess *access) {
    if (access->kind == 'V') return NULL;
    const JdkOperation *operation = access->operation;
    const char *value = erased(build, access->kind);
    const char *name = aotc_format(
        build, "%s%s%s", operation->result == 'V' ? "put" : operation->prefix,
        access->kind == 'L' ? "Reference" : primitive_of(access->kind)->title, access->ordering);
    const char *descriptor =
        aotc_format(build, "(" OBJECT "J%s%s)%s", operation->value_count > 0 ? value : "",
                    operation->value_count > 1 ? value : "",
                    operation->result ? erased(build, operation->result) : value);
    return aotc_find_method(build, jdk_type(build, UNSAFE), name, descriptor);
}

aotc_value *jdk_emit_unsafe(aotc_build *build, aotc_graph *graph) {
    return aotc_emit_load_field(build, graph, jdk_field(build, UNSAFE, "theUnsafe"), NULL);
}

/* ---- Those of a DirectHandle ---- */

typedef struct {
    JdkAccess access;
    aotc_value *handle, *holder, *index;
} Site;

static bool read_coordinates(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                             Site *site) {
    site->holder = aotc_emit_object(build, graph, NULL);
    site->index = aotc_emit_integer(build, graph, 'I', 0);
    if (site->access.coordinate_count >= 1) {
        if (aotc_value_kind(call->arguments[1]) != 'L') return false;
        site->holder = call->arguments[1];
    }
    if (site->access.coordinate_count == 2) {
        const char *descriptor = aotc_parameter_descriptor(build, call->descriptor, 1);
        if (!strchr("BCSIL", descriptor[0])) return false;
        site->index = jdk_emit_adapt(build, graph, call->arguments[2], descriptor, "I");
    }
    return site->access.coordinate_count <= 2;
}

static aotc_value *emit_traits(aotc_build *build, aotc_graph *graph, const Site *site, int mask) {
    aotc_value *traits =
        aotc_emit_load_field(build, graph, jdk_field(build, DIRECT_HANDLE, "traits"), site->handle);
    return jdk_emit_operation(build, graph, "and", 'I',
                              JDK_VALUES(traits, aotc_emit_integer(build, graph, 'I', mask)));
}

/* Digests and ciphers read big-endian words through views, so those are swapped in line. */
static bool can_swap(const Site *site, char kind) {
    return site->access.is_plain && site->access.coordinate_count == 2 &&
           (kind == 'I' || kind == 'J');
}

static aotc_value *emit_fits(aotc_build *build, aotc_graph *graph, const Site *site, char kind) {
    int mask = TRAIT_SIGNATURE | TRAIT_EXACT;
    if (site->access.operation->value_count > 0) mask |= TRAIT_READ_ONLY;
    if (!site->access.is_plain) mask |= TRAIT_VIEW;
    if (!can_swap(site, kind)) mask |= TRAIT_SWAPPED;
    int64_t wanted = kind | (int64_t)site->access.coordinate_count << TRAIT_COORDINATE_SHIFT;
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
    return aotc_emit_dispatch(build, graph, jdk_method(build, DIRECT_HANDLE, name, NULL), arguments,
                              count);
}

static aotc_value *emit_direct(aotc_build *build, aotc_graph *graph, const Site *site, char kind,
                               aotc_method *method) {
    size_t count = site->access.operation->value_count;
    aotc_value *is_write = aotc_emit_integer(build, graph, 'Z', count > 0);
    aotc_value *arguments[5] = {0};
    arguments[0] = jdk_emit_unsafe(build, graph);
    arguments[2] = ask_handle(build, graph, "offset",
                              JDK_VALUES(site->handle, site->holder, site->index, is_write));
    arguments[1] = ask_handle(build, graph, "base", JDK_VALUES(site->handle, site->holder));
    for (size_t index = 0; index < count; index++)
        arguments[3 + index] = emit_swap(build, graph, site, kind, site->access.values[index]);
    if (kind == 'L' && count > 0)
        ask_handle(build, graph, "checkStore",
                   JDK_VALUES(site->handle, site->holder, site->access.values[count - 1]));

    aotc_value *result = aotc_emit_call(build, graph, method, arguments, 3 + count);
    aotc_type *holder = aotc_value_type(build, site->holder);
    if (site->access.coordinate_count == 2 && kind != 'L' &&
        !(holder && aotc_type_component(holder)))
        ask_handle(build, graph, "leave", JDK_VALUES(site->handle, site->holder));
    if (count == 0) result = emit_swap(build, graph, site, kind, result);
    char result_kind =
        (char)(site->access.operation->result ? site->access.operation->result : kind);
    return jdk_emit_adapt(build, graph, result, erased(build, result_kind),
                          site->access.result_descriptor);
}

static aotc_value *emit_boxed(aotc_build *build, aotc_graph *graph, const Site *site) {
    aotc_value *boxes[2];
    for (size_t index = 0; index < JDK_COUNT(boxes); index++)
        boxes[index] = index < site->access.operation->value_count
                           ? jdk_emit_adapt(build, graph, site->access.values[index],
                                            site->access.value_descriptors[index], OBJECT)
                           : aotc_emit_object(build, graph, NULL);
    aotc_field *constant =
        jdk_field(build, DIRECT_HANDLE "$Operation", site->access.operation->constant);
    aotc_value *operation = aotc_emit_load_field(build, graph, constant, NULL);
    aotc_value *is_plain = aotc_emit_integer(build, graph, 'Z', site->access.is_plain);
    aotc_value *result = ask_handle(build, graph, "accessBoxed",
                                    JDK_VALUES(site->handle, operation, is_plain, site->holder,
                                               site->index, boxes[0], boxes[1]));
    char wanted = jdk_descriptor_kind(site->access.result_descriptor);
    if (wanted != 'L' && wanted != 'V')
        result = aotc_emit_call(build, graph, jdk_method(build, DIRECT_HANDLE, "widen", NULL),
                                JDK_VALUES(result, aotc_emit_integer(build, graph, 'C', wanted)));
    return jdk_emit_adapt(build, graph, result, OBJECT, site->access.result_descriptor);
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

aotc_value *jdk_emit_access_by_handle(aotc_build *build, aotc_graph *graph,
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

/* The JDK adapts only its handles for segments. */
static bool may_adapt_handles(const aotc_graph *graph, const aotc_invocation *call) {
    return aotc_type_origin(aotc_method_owner(aotc_graph_method(graph))) == AOTC_FROM_APPLICATION ||
           jdk_starts_with(call->descriptor, "(Ljava/lang/foreign/MemorySegment;");
}

static aotc_value *emit_converting(aotc_build *build, aotc_graph *graph,
                                   const aotc_invocation *call, const Site *site) {
    return may_adapt_handles(graph, call) ? jdk_emit_access_by_handle(build, graph, call)
                                          : emit_boxed(build, graph, site);
}

/* On JDK 17 all handles with such coordinates are direct. */
static aotc_value *emit_access(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                               Site *site) {
    aotc_type *direct = jdk_type(build, DIRECT_HANDLE);
    bool may_be_other = may_adapt_handles(graph, call) && jdk_release(build) >= 21;
    if (!may_be_other) site->handle = aotc_emit_cast(build, graph, call->arguments[0], direct);
    aotc_method *method = jdk_unsafe_method(build, &site->access);
    if (!method) return emit_converting(build, graph, call, site);

    JdkChoice choice = jdk_begin_choice(build, graph, call->descriptor);
    if (may_be_other) site->handle = jdk_require_instance(&choice, call->arguments[0], direct);
    char kind = site->access.kind;
    jdk_require(&choice, emit_fits(build, graph, site, kind));
    jdk_otherwise(&choice, emit_direct(build, graph, site, kind, method));
    return jdk_end_choice(&choice, emit_converting(build, graph, call, site));
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_accesses_variable(call)) return NULL;
    Site site = {0};
    return jdk_read_access(build, call, &site.access) && read_coordinates(build, graph, call, &site)
               ? emit_access(build, graph, call, &site)
               : jdk_emit_access_by_handle(build, graph, call);
}

const JdkFeature jdk_var_handles_feature = {.invocation = invocation};
