/* Rewrites the calls of method handles, and compiles the members that are looked up at build time.
 *
 * A site boxes its arguments and runs the handle's Code. For a handle in the image heap that is a
 * known object, so the optimiser inlines it and the boxes go. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/handles.h"

#include <string.h>

#define LINKAGE JDK_INVOKE "Linkage"
#define OBJECT "Ljava/lang/Object;"

/* ---- Calls ---- */

aotc_value *jdk_emit_boxes(aotc_build *build, aotc_graph *graph, const char *descriptor,
                           aotc_value *const *values) {
    int64_t count = (int64_t)jdk_parameter_count(build, descriptor);
    aotc_value *array = aotc_emit_new_array(build, graph, jdk_type(build, "[" OBJECT),
                                            aotc_emit_integer(build, graph, 'I', count));
    for (int64_t index = 0; index < count; index++) {
        const char *given = aotc_parameter_descriptor(build, descriptor, index);
        aotc_value *box = jdk_emit_adapt(build, graph, values[index], given, OBJECT);
        aotc_emit_store_element(build, graph, 'L', array,
                                aotc_emit_integer(build, graph, 'I', index), box);
    }
    return array;
}

aotc_value *jdk_emit_run(aotc_build *build, aotc_graph *graph, aotc_value *code,
                         const char *descriptor, aotc_value *const *arguments) {
    aotc_value *boxes = jdk_emit_boxes(build, graph, descriptor, arguments);
    aotc_value *result = aotc_emit_dispatch(
        build, graph, jdk_method(build, JDK_INVOKE "Code", "run", NULL), JDK_VALUES(code, boxes));
    return jdk_emit_unbox(build, graph, result, aotc_result_descriptor(build, descriptor));
}

bool jdk_invokes_handle(const aotc_invocation *call) {
    return jdk_is_method(call->method, JDK_INVOKE "MethodHandle", "invokeExact") ||
           jdk_is_method(call->method, JDK_INVOKE "MethodHandle", "invoke");
}

aotc_value *jdk_emit_code(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_method *select =
        jdk_method(build, JDK_INVOKE "Handles", aotc_method_name(call->method), NULL);
    aotc_value *type = jdk_emit_method_type(build, graph, call->descriptor);
    jdk_emit_operation(build, graph, "check_null", 'V', call->arguments, 1);
    return aotc_emit_call(build, graph, select, JDK_VALUES(call->arguments[0], type));
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_invokes_handle(call)) return NULL;
    return jdk_emit_run(build, graph, jdk_emit_code(build, graph, call), call->descriptor,
                        call->arguments + 1);
}

/* ---- Members ---- */

typedef struct {
    uint8_t kind;
    aotc_type *owner;
    aotc_field *field;
    aotc_method *method;
    const char *name, *descriptor;
    uint16_t access;
} Member;

static aotc_value *emit_argument(aotc_build *build, aotc_graph *graph, size_t index,
                                 const char *descriptor) {
    aotc_value *box = aotc_emit_load_element(build, graph, 'L', aotc_graph_argument(graph, 1),
                                             aotc_emit_integer(build, graph, 'I', (int64_t)index));
    return jdk_emit_unbox(build, graph, box, descriptor);
}

static aotc_value *emit_receiver(aotc_build *build, aotc_graph *graph, const Member *member) {
    if (member->access & AOTC_ACC_STATIC) return NULL;
    return emit_argument(build, graph, 0, aotc_type_descriptor(build, member->owner));
}

static void emit_result(aotc_build *build, aotc_graph *graph, aotc_value *value,
                        const char *descriptor) {
    aotc_emit_return(build, graph, jdk_emit_adapt(build, graph, value, descriptor, OBJECT));
}

static void build_field_code(aotc_build *build, aotc_graph *graph, void *data) {
    const Member *member = data;
    aotc_value *holder = emit_receiver(build, graph, member);
    if (member->kind <= JDK_HANDLE_GET_STATIC) {
        emit_result(build, graph, aotc_emit_load_field(build, graph, member->field, holder),
                    member->descriptor);
        return;
    }
    aotc_emit_store_field(build, graph, member->field, holder,
                          emit_argument(build, graph, holder ? 1 : 0, member->descriptor));
    emit_result(build, graph, NULL, "V");
}

static void build_method_code(aotc_build *build, aotc_graph *graph, void *data) {
    const Member *member = data;
    bool is_constructor = member->kind == JDK_HANDLE_CONSTRUCTOR;
    aotc_value *arguments[JDK_ARGUMENT_LIMIT];
    arguments[0] = is_constructor ? aotc_emit_new(build, graph, member->owner)
                                  : emit_receiver(build, graph, member);
    size_t count = arguments[0] ? 1 : 0;
    const char *parameter;
    for (size_t index = 0;
         (parameter = aotc_parameter_descriptor(build, member->descriptor, index));
         index++, count++)
        arguments[count] = emit_argument(build, graph, count - is_constructor, parameter);

    bool is_direct = is_constructor || member->kind == JDK_HANDLE_SPECIAL;
    aotc_value *result = (is_direct ? aotc_emit_call : aotc_emit_dispatch)(
        build, graph, member->method, arguments, count);
    if (is_constructor)
        aotc_emit_return(build, graph, arguments[0]);
    else
        emit_result(build, graph, result, aotc_result_descriptor(build, member->descriptor));
}

static void build_offset(aotc_build *build, aotc_graph *graph, void *data) {
    const Member *member = data;
    aotc_emit_return(
        build, graph,
        member->access & AOTC_ACC_STATIC
            ? aotc_emit_static_address(build, graph, member->field)
            : aotc_emit_integer(build, graph, 'J', aotc_field_offset(build, member->field)));
}

static void add_method(aotc_build *build, aotc_type *type, const char *name, const char *descriptor,
                       aotc_body_builder *builder, Member *member) {
    aotc_method *method = aotc_add_method(build, type, name, descriptor, AOTC_ACC_PUBLIC);
    aotc_build_body(build, method, builder, member);
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN | AOTC_METHOD_ALWAYS_INLINE);
}

static aotc_object *exceptions_of(aotc_build *build, const aotc_method *method) {
    aotc_type *types[JDK_ARGUMENT_LIMIT];
    size_t count = 0;
    const char *name;
    for (size_t i = 0;
         method && count < JDK_COUNT(types) && (name = aotc_method_exception(method, i)); i++)
        if ((types[count] = aotc_find_type(build, name))) count++;
    aotc_object *array = aotc_new_array(build, jdk_type(build, "[Ljava/lang/Class;"), count);
    for (size_t i = 0; i < count; i++)
        aotc_set_element(build, array, i, aotc_class_object(build, types[i]));
    return array;
}

static aotc_object *new_linkage(aotc_build *build, const char *name, Member *member) {
    aotc_type *type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                                     jdk_type(build, JDK_INVOKE "CompiledLinkage"), NULL, 0, NULL);
    add_method(build, type, "run", "([" OBJECT ")" OBJECT,
               member->field ? build_field_code : build_method_code, member);
    if (member->field) add_method(build, type, "offset", "()J", build_offset, member);
    aotc_object *linkage = aotc_new_instance(build, type);
    jdk_set_object(build, linkage, LINKAGE, "owner", aotc_class_object(build, member->owner));
    jdk_set_integer(build, linkage, LINKAGE, "modifiers", member->access);
    jdk_set_object(build, linkage, JDK_INVOKE "CompiledLinkage", "exceptions",
                   exceptions_of(build, member->method));
    return linkage;
}

static bool resolve(aotc_build *build, aotc_type *named, Member *member) {
    if (member->kind < JDK_HANDLE_VIRTUAL) {
        member->field = aotc_resolve_field(build, named, member->name, member->descriptor);
        if (!member->field) return false;
        member->owner = aotc_field_owner(member->field);
        member->access = aotc_field_access_flags(member->field);
        return true;
    }
    member->method = (member->name[0] == '<' ? aotc_find_method : aotc_resolve_method)(
        build, named, member->name, member->descriptor);
    if (!member->method) return false;
    member->owner = aotc_method_owner(member->method);
    member->access = aotc_method_access(member->method);
    return strcmp(aotc_method_descriptor(member->method), member->descriptor) == 0;
}

aotc_object *jdk_linkage(aotc_build *build, aotc_type *named, const aotc_pool_entry *handle) {
    Member *member = aotc_allocate(build, sizeof *member);
    *member = (Member){handle->handle_kind, .name = handle->name, .descriptor = handle->descriptor};
    if (!resolve(build, named, member)) return NULL;
    uint64_t hash = jdk_hash_text(jdk_hash_text(JDK_HASH_START, member->name), member->descriptor);
    const char *name = aotc_format(build, "%s$$Handle$%d$%016llx", aotc_type_name(member->owner),
                                   member->kind, (unsigned long long)hash);
    if (!aotc_recall(build, NULL, name))
        aotc_remember(build, NULL, name, new_linkage(build, name, member));
    return aotc_recall(build, NULL, name);
}

/* A member that is absent leaves the initialiser for run time, where it throws. */
static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    if (!jdk_is_method(method, LINKAGE, "find")) return false;
    aotc_object *type = arguments[3].object, *parameters = arguments[4].object;
    aotc_pool_entry handle = {
        .handle_kind = (uint8_t)arguments[0].integer,
        .name = jdk_string_text(build, arguments[2].object),
        .descriptor = parameters ? jdk_descriptor_of(build, parameters, type)
                                 : aotc_type_descriptor(build, aotc_object_mirrored_type(type)),
    };
    result->object = jdk_linkage(build, aotc_object_mirrored_type(arguments[1].object), &handle);
    return result->object != NULL;
}

const JdkFeature jdk_method_handles_feature = {.evaluate = evaluate, .invocation = invocation};
