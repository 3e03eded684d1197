/* Folds the calls that look a field up by a constant name to get an offset, a VarHandle or a field
 * updater. Other such calls, and those that must fail, are left to the JDK. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/handles.h"
#include "invoke/var_handles.h"

#include <string.h>

#define ATOMIC "java/util/concurrent/atomic/"
#define LOOKUP "java/lang/invoke/MethodHandles$Lookup"
#define FIELD_HANDLE "java/lang/invoke/FieldHandle"
#define STATIC_HANDLE "java/lang/invoke/StaticFieldHandle"

/* All of Lookup's modes but UNCONDITIONAL. */
enum { FULL_POWER_MODES = 0x5f };

static aotc_type *caller_of(const aotc_graph *graph) {
    return aotc_method_owner(aotc_graph_method(graph));
}

static bool is_static(const aotc_field *field) {
    return aotc_field_access_flags(field) & AOTC_ACC_STATIC;
}

static aotc_field *declared_instance_field(aotc_build *build, aotc_value *owner, aotc_value *name) {
    aotc_type *type = jdk_constant_type(build, owner);
    const char *text = jdk_constant_text(build, name);
    aotc_field *field = type && text ? aotc_find_field(build, type, text) : NULL;
    return field && !is_static(field) ? field : NULL;
}

static aotc_value *emit_offset(aotc_build *build, aotc_graph *graph, aotc_field *field) {
    return aotc_emit_integer(build, graph, 'J', aotc_field_offset(build, field));
}

static aotc_value *fold_offset(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (call->argument_count != 3) return NULL;
    aotc_field *field = declared_instance_field(build, call->arguments[1], call->arguments[2]);
    return field ? emit_offset(build, graph, field) : NULL;
}

/* ---- Field updaters ---- */

static bool are_in_one_package(const aotc_type *first, const aotc_type *second) {
    const char *name = aotc_type_name(first), *other = aotc_type_name(second);
    const char *slash = strrchr(name, '/');
    size_t length = slash ? (size_t)(slash + 1 - name) : 0;
    return strncmp(name, other, length) == 0 && !strchr(other + length, '/');
}

static bool is_plainly_accessible(aotc_build *build, const aotc_field *field, aotc_type *caller) {
    aotc_type *owner = aotc_field_owner(field);
    uint16_t access = aotc_field_access_flags(field);
    if (access & AOTC_ACC_PRIVATE)
        return strcmp(jdk_nest_host(build, owner), jdk_nest_host(build, caller)) == 0;
    return (access & aotc_type_access(owner) & AOTC_ACC_PUBLIC) ||
           are_in_one_package(owner, caller);
}

static aotc_value *fold_updater(aotc_build *build, aotc_graph *graph, const aotc_invocation *call,
                                const char *class_name, aotc_type *value_type) {
    aotc_value *owner = call->arguments[0], *name = call->arguments[call->argument_count - 1];
    aotc_field *field = declared_instance_field(build, owner, name);
    if (!field || !value_type || !(aotc_field_access_flags(field) & AOTC_ACC_VOLATILE) ||
        aotc_descriptor_type(build, aotc_field_descriptor(field)) != value_type ||
        !is_plainly_accessible(build, field, caller_of(graph)))
        return NULL;

    aotc_value *updater = aotc_emit_new(build, graph, jdk_type(build, class_name));
    aotc_emit_store_field(build, graph, jdk_field(build, class_name, "offset"), updater,
                          emit_offset(build, graph, field));
    aotc_emit_store_field(build, graph, jdk_field(build, class_name, "cclass"), updater, owner);
    aotc_emit_store_field(build, graph, jdk_field(build, class_name, "tclass"), updater, owner);
    if (aotc_type_kind(value_type) == 'L')
        aotc_emit_store_field(build, graph, jdk_field(build, class_name, "vclass"), updater,
                              call->arguments[1]);
    jdk_emit_operation(build, graph, "freeze", 'V', &updater, 1);
    return updater;
}

static aotc_value *fold_int_updater(aotc_build *build, aotc_graph *graph,
                                    const aotc_invocation *call) {
    return fold_updater(build, graph, call,
                        ATOMIC "AtomicIntegerFieldUpdater$AtomicIntegerFieldUpdaterImpl",
                        aotc_descriptor_type(build, "I"));
}

static aotc_value *fold_long_updater(aotc_build *build, aotc_graph *graph,
                                     const aotc_invocation *call) {
    return fold_updater(build, graph, call, ATOMIC "AtomicLongFieldUpdater$CASUpdater",
                        aotc_descriptor_type(build, "J"));
}

static aotc_value *fold_reference_updater(aotc_build *build, aotc_graph *graph,
                                          const aotc_invocation *call) {
    aotc_type *value_type = jdk_constant_type(build, call->arguments[1]);
    if (!value_type || aotc_type_kind(value_type) != 'L') return NULL;
    return fold_updater(build, graph, call,
                        ATOMIC "AtomicReferenceFieldUpdater$AtomicReferenceFieldUpdaterImpl",
                        value_type);
}

/* ---- VarHandles ---- */

/* As FieldHandle's constructor makes it. A constant folds into the accesses, even where the class
 * that keeps it is initialised at run time. */
static aotc_object *new_field_handle(aotc_build *build, aotc_field *field, aotc_type *holder,
                                     aotc_type *value_type) {
    aotc_object *handle = aotc_new_instance(build, jdk_type(build, FIELD_HANDLE));
    int64_t traits = aotc_type_kind(value_type) | 1 << TRAIT_COORDINATE_SHIFT |
                     (aotc_field_access_flags(field) & AOTC_ACC_FINAL ? TRAIT_READ_ONLY : 0);
    jdk_set_object(build, handle, DIRECT_HANDLE, "holderType", aotc_class_object(build, holder));
    jdk_set_object(build, handle, DIRECT_HANDLE, "valueType", aotc_class_object(build, value_type));
    jdk_set_integer(build, handle, DIRECT_HANDLE, "traits", traits);
    jdk_set_integer(build, handle, FIELD_HANDLE, "offset", aotc_field_offset(build, field));
    return handle;
}

static aotc_value *emit_handle(aotc_build *build, aotc_graph *graph, aotc_field *field,
                               aotc_value *holder, aotc_value *value_type) {
    if (is_static(field)) {
        aotc_value *is_final = aotc_emit_integer(
            build, graph, 'Z', (aotc_field_access_flags(field) & AOTC_ACC_FINAL) != 0);
        aotc_emit_initialize(build, graph, aotc_field_owner(field));
        aotc_pool_entry getter = {.handle_kind = JDK_HANDLE_GET_STATIC,
                                  .name = aotc_field_name(field),
                                  .descriptor = aotc_field_descriptor(field)};
        aotc_object *linkage = jdk_linkage(build, aotc_field_owner(field), &getter);
        aotc_value *handle = aotc_emit_new(build, graph, jdk_type(build, STATIC_HANDLE));
        aotc_emit_call(
            build, graph, jdk_method(build, STATIC_HANDLE, "<init>", NULL),
            JDK_VALUES(handle, value_type, is_final, aotc_emit_object(build, graph, linkage)));
        return handle;
    }
    return aotc_emit_object(build, graph,
                            new_field_handle(build, field, jdk_constant_type(build, holder),
                                             jdk_constant_type(build, value_type)));
}

/* Whether the lookup is a class's own, and needs no more than that to use the field. */
static bool may_plainly_see(aotc_build *build, aotc_value *lookup, aotc_type *holder,
                            const aotc_field *field) {
    aotc_constant constant;
    if (!aotc_value_constant(build, lookup, &constant) || !constant.object) return false;
    aotc_type *caller = aotc_recall(build, constant.object, "lookup class");
    return caller && are_in_one_package(holder, caller) &&
           is_plainly_accessible(build, field, caller);
}

static aotc_value *fold_handle(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_type *holder = jdk_constant_type(build, call->arguments[1]);
    const char *name = jdk_constant_text(build, call->arguments[2]);
    aotc_type *value_type = jdk_constant_type(build, call->arguments[3]);
    if (!holder || !name || !value_type) return NULL;
    aotc_field *field =
        aotc_resolve_field(build, holder, name, aotc_type_descriptor(build, value_type));
    if (!field || is_static(field) != jdk_is_method(call->method, LOOKUP, "findStaticVarHandle"))
        return NULL;

    /* The JDK looks only at what it may. */
    if (aotc_type_origin(caller_of(graph)) == AOTC_FROM_APPLICATION &&
        !may_plainly_see(build, call->arguments[0], holder, field))
        return NULL;
    return emit_handle(build, graph, field, call->arguments[1], call->arguments[3]);
}

static aotc_value *fold_lookup(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (call->argument_count != 0) return NULL;
    aotc_type *caller = caller_of(graph);
    aotc_object *lookup = aotc_recall(build, caller, "lookup");
    if (!lookup) {
        lookup = aotc_new_instance(build, jdk_type(build, LOOKUP));
        jdk_set_object(build, lookup, LOOKUP, "lookupClass", aotc_class_object(build, caller));
        jdk_set_integer(build, lookup, LOOKUP, "allowedModes", FULL_POWER_MODES);
        aotc_remember(build, caller, "lookup", lookup);
        aotc_remember(build, lookup, "lookup class", caller);
    }
    return aotc_emit_object(build, graph, lookup);
}

/* From JDK 25 on, the library looks its own members up through MhUtil, whose methods are Lookup's
 * with the class left out or not. Calling those directly keeps the arguments constant. */
static aotc_value *bypass_helper(aotc_build *build, aotc_graph *graph,
                                 const aotc_invocation *call) {
    aotc_value *const *given = call->arguments;
    size_t count = call->argument_count;
    aotc_type *lookup = jdk_type(build, LOOKUP);
    aotc_method *method = aotc_find_method(build, lookup, aotc_method_name(call->method), NULL);
    if (!method || count < 3) return NULL;
    aotc_constant known = {0};
    aotc_type *own = aotc_value_constant(build, given[0], &known) && known.object
                         ? aotc_recall(build, known.object, "lookup class")
                         : NULL;
    if (count == 3 && !own) return NULL;
    aotc_value *arguments[] = {given[0], count == 3 ? jdk_emit_class(build, graph, own) : given[1],
                               given[count - 2], given[count - 1]};
    aotc_invocation direct = {method, lookup, aotc_method_descriptor(method), false, arguments, 4};
    return aotc_emit_invocation(build, graph, &direct);
}

static const struct {
    const char *owner, *name;
    aotc_value *(*fold)(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
} lookups[] = {
    {"jdk/internal/misc/Unsafe", "objectFieldOffset", fold_offset},
    {ATOMIC "AtomicIntegerFieldUpdater", "newUpdater", fold_int_updater},
    {ATOMIC "AtomicLongFieldUpdater", "newUpdater", fold_long_updater},
    {ATOMIC "AtomicReferenceFieldUpdater", "newUpdater", fold_reference_updater},
    {"java/lang/invoke/MethodHandles", "lookup", fold_lookup},
    {LOOKUP, "findVarHandle", fold_handle},
    {LOOKUP, "findStaticVarHandle", fold_handle},
};

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (jdk_is_type(aotc_method_owner(call->method), "jdk/internal/invoke/MhUtil"))
        return bypass_helper(build, graph, call);
    for (size_t index = 0; index < JDK_COUNT(lookups); index++)
        if (jdk_is_method(call->method, lookups[index].owner, lookups[index].name))
            return lookups[index].fold(build, graph, call);
    return NULL;
}

static void setup(aotc_build *build) {
    for (size_t index = 0; index < JDK_COUNT(lookups); index++)
        aotc_rely_on(build, lookups[index].owner, lookups[index].name, NULL);
}

const JdkFeature jdk_field_handles_feature = {.setup = setup, .invocation = invocation};
