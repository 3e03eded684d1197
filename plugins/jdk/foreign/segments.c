/* Compiles accesses to memory segments into checks and a raw operation. `segment.get(JAVA_INT, 8)`
 * is
 *
 *     long place = Segments.enter(segment, JAVA_INT, 8, false);
 *     return (int) Segments.read(segment, place, 4, Segments.isSwapped(JAVA_INT));
 *
 * A call of a VarHandle does the same if that is a SegmentHandle whose traits fit the site. */
#include "foreign/values.h"
#include "invoke/handles.h"
#include "invoke/var_handles.h"

#include <string.h>

#define HANDLE JDK_INVOKE "SegmentHandle"
#define SEGMENT_CLASS "jdk/internal/foreign/AbstractMemorySegmentImpl"

/* A variable whose checks have passed. */
typedef struct {
    aotc_value *segment, *layout, *place;
    char kind;
} Variable;

static aotc_value *emit_size(aotc_build *build, aotc_graph *graph, char kind) {
    return aotc_emit_integer(build, graph, 'I',
                             strchr("ZB", kind)   ? 1
                             : strchr("CS", kind) ? 2
                             : strchr("IF", kind) ? 4
                                                  : 8);
}

/* Reads, unless there are bits to write. */
static aotc_value *emit_plain(aotc_build *build, aotc_graph *graph, Variable variable,
                              aotc_value *bits) {
    aotc_value *arguments[] = {
        variable.segment, variable.place, emit_size(build, graph, variable.kind),
        foreign_emit_step(build, graph, "isSwapped", &variable.layout, 1), bits};
    if (bits) return foreign_emit_step(build, graph, "write", arguments, JDK_COUNT(arguments));
    bits = foreign_emit_step(build, graph, "read", arguments, JDK_COUNT(arguments) - 1);
    return foreign_emit_value(build, graph, bits, variable.kind, variable.layout);
}

/* ---- The methods of MemorySegment ---- */

static aotc_value *emit_as(aotc_build *build, aotc_graph *graph, size_t argument,
                           const char *type) {
    aotc_value *object = aotc_graph_argument(graph, argument);
    jdk_emit_operation(build, graph, "check_null", 'V', &object, 1);
    return aotc_emit_cast(build, graph, object, jdk_type(build, type));
}

static void build_accessor(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    const char *name = aotc_method_name(aotc_graph_method(graph));
    const char *descriptor = aotc_method_descriptor(aotc_graph_method(graph));
    const char *written = aotc_parameter_descriptor(build, descriptor, 2);
    Variable variable = {
        emit_as(build, graph, 0, SEGMENT_CLASS),
        emit_as(build, graph, 1, "jdk/internal/foreign/layout/ValueLayouts$AbstractValueLayout"),
        .kind = (written ? written : aotc_result_descriptor(build, descriptor))[0]};
    aotc_value *offset = aotc_graph_argument(graph, 2);
    if (strstr(name, "AtIndex"))
        offset =
            foreign_emit_step(build, graph, "offsetOfElement", JDK_VALUES(variable.layout, offset));
    aotc_value *bits =
        written ? foreign_emit_bits(build, graph, aotc_graph_argument(graph, 3), variable.kind)
                : NULL;
    aotc_value *is_write = aotc_emit_integer(build, graph, 'Z', written != NULL);
    variable.place = foreign_emit_step(
        build, graph, "enter", JDK_VALUES(variable.segment, variable.layout, offset, is_write));
    aotc_value *result = emit_plain(build, graph, variable, bits);
    aotc_emit_return(build, graph, written ? NULL : result);
}

/* JDK 21 has them in the interface, and 25 in the class. */
static void class_loaded(aotc_build *build, aotc_type *type) {
    static const char *const accessors[] = {"get", "getAtIndex", "set", "setAtIndex", NULL};
    if (!jdk_is_type(type, SEGMENT_CLASS) && !jdk_is_type(type, "java/lang/foreign/MemorySegment"))
        return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        if (jdk_is_among(aotc_method_name(method), accessors) && aotc_method_has_body(method))
            aotc_build_body(build, method, build_accessor, NULL);
}

/* ---- The calls of VarHandles ---- */

static bool has_segment_coordinates(aotc_build *build, const aotc_invocation *call,
                                    const JdkAccess *access) {
    if (access->coordinate_count != 2 && access->coordinate_count != 3) return false;
    for (size_t i = 1; i < access->coordinate_count; i++)
        if (!strchr("BCSIJ", aotc_parameter_descriptor(build, call->descriptor, i)[0]))
            return false;
    return strcmp(aotc_parameter_descriptor(build, call->descriptor, 0), FOREIGN_SEGMENT) == 0;
}

static bool has_quick_way(aotc_build *build, const JdkAccess *access) {
    const JdkOperation *operation = access->operation;
    if (access->kind == 'L') {
        const char *type =
            operation->value_count ? access->value_descriptors[0] : access->result_descriptor;
        return access->is_plain && strcmp(type, FOREIGN_SEGMENT) == 0;
    }
    bool is_arithmetic = jdk_starts_with(operation->prefix, "getAnd") &&
                         strcmp(operation->constant, "EXCHANGE") != 0;
    bool updates = operation->value_count > 0 && operation->result != 'V';
    return jdk_unsafe_method(build, access) &&
           (!updates || strchr(is_arithmetic ? "IJ" : "IJFD", access->kind));
}

static aotc_value *emit_fits(aotc_build *build, aotc_graph *graph, const JdkAccess *access,
                             aotc_value *handle) {
    int mask = TRAIT_SIGNATURE | TRAIT_EXACT | (access->is_plain ? 0 : TRAIT_VIEW | TRAIT_SWAPPED);
    int64_t wanted = access->kind | (int64_t)(access->coordinate_count - 1)
                                        << TRAIT_COORDINATE_SHIFT;
    aotc_value *traits =
        aotc_emit_load_field(build, graph, jdk_field(build, HANDLE, "traits"), handle);
    traits = jdk_emit_operation(build, graph, "and", 'I',
                                JDK_VALUES(traits, aotc_emit_integer(build, graph, 'I', mask)));
    return aotc_emit_compare(build, graph, AOTC_EQUAL, traits,
                             aotc_emit_integer(build, graph, 'I', wanted));
}

static aotc_value *emit_place(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                              const JdkAccess *access, aotc_value *handle, aotc_value *segment) {
    aotc_value *arguments[5] = {handle, segment};
    size_t count = 2;
    for (; count <= access->coordinate_count; count++)
        arguments[count] = aotc_emit_convert(build, graph, call->arguments[count], 'J');
    arguments[count++] = aotc_emit_integer(build, graph, 'Z', access->operation->value_count > 0);
    const char *name = access->coordinate_count == 2 ? "enter" : "enterAt";
    return aotc_emit_call(build, graph, jdk_method(build, HANDLE, name, NULL), arguments, count);
}

static aotc_value *emit_ordered(aotc_build *build, aotc_graph *graph, const JdkAccess *access,
                                Variable variable) {
    aotc_value *arguments[] = {jdk_emit_unsafe(build, graph),
                               foreign_emit_step(build, graph, "baseOf", &variable.segment, 1),
                               variable.place, access->values[0], access->values[1]};
    aotc_value *result = aotc_emit_call(build, graph, jdk_unsafe_method(build, access), arguments,
                                        3 + access->operation->value_count);
    foreign_emit_step(build, graph, "leave", &variable.segment, 1);
    return result;
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    JdkAccess access;
    if (!jdk_accesses_variable(call) || !jdk_read_access(build, call, &access) ||
        !has_segment_coordinates(build, call, &access))
        return NULL;
    if (!has_quick_way(build, &access)) return jdk_emit_access_by_handle(build, graph, call);

    JdkChoice choice = jdk_begin_choice(build, graph, call->descriptor);
    aotc_value *handle = jdk_require_instance(&choice, call->arguments[0], jdk_type(build, HANDLE));
    jdk_require(&choice, emit_fits(build, graph, &access, handle));
    Variable variable = {
        jdk_require_instance(&choice, call->arguments[1], jdk_type(build, SEGMENT_CLASS)),
        aotc_emit_load_field(build, graph, jdk_field(build, HANDLE, "layout"), handle),
        .kind = access.kind};
    aotc_value *bits = access.is_plain && access.values[0]
                           ? foreign_emit_bits(build, graph, access.values[0], access.kind)
                           : NULL;
    variable.place = emit_place(build, graph, call, &access, handle, variable.segment);
    jdk_otherwise(&choice, access.is_plain ? emit_plain(build, graph, variable, bits)
                                           : emit_ordered(build, graph, &access, variable));
    return jdk_end_choice(&choice, jdk_emit_access_by_handle(build, graph, call));
}

const JdkFeature jdk_segments_feature = {.class_loaded = class_loaded, .invocation = invocation};
