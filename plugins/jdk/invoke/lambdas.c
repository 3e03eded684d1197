/* Makes a hidden class for each lambda or method reference, as LambdaMetafactory specifies. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/dynamic.h"
#include "invoke/handles.h"

#include <inttypes.h>
#include <string.h>

/* The flags of altMetafactory. */
enum { FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2, FLAG_BRIDGES = 4 };

typedef struct {
    const aotc_pool_entry *entries;
    size_t count;
} EntryList;

typedef struct {
    const char *name;              /* of the interface's method */
    const char *erased_descriptor; /* of that method, as the interface has it */
    const char *exact_descriptor;  /* with the type arguments put in */
    const char *site_descriptor;   /* from the captured values to the interface */
    aotc_pool_entry handle;
    bool is_serializable;
    EntryList markers, bridges;

    aotc_type *named_type; /* the class that the handle names */
    aotc_method *target;
    aotc_type *type, *host;
    aotc_object *singleton; /* when it captures nothing */
} Lambda;

typedef struct {
    const char *class_name, *message;
} Failure;

/* ---- Reading the site ---- */

static bool read_list(const aotc_dynamic_site *site, size_t *next, uint8_t tag, EntryList *list) {
    const aotc_pool_entry *count = jdk_bootstrap_argument(site, (*next)++, JDK_TAG_INTEGER);
    if (!count) return false;
    *list = (EntryList){count + 1, (size_t)count->number.integer};
    for (size_t index = 0; index < list->count; index++)
        if (!jdk_bootstrap_argument(site, (*next)++, tag)) return false;
    return true;
}

static bool read_extras(const aotc_dynamic_site *site, Lambda *lambda) {
    size_t next = 3;
    const aotc_pool_entry *entry = jdk_bootstrap_argument(site, next++, JDK_TAG_INTEGER);
    int64_t flags = entry ? entry->number.integer : 0;
    lambda->is_serializable = flags & FLAG_SERIALIZABLE;
    return (!(flags & FLAG_MARKERS) || read_list(site, &next, JDK_TAG_CLASS, &lambda->markers)) &&
           (!(flags & FLAG_BRIDGES) ||
            read_list(site, &next, JDK_TAG_METHOD_TYPE, &lambda->bridges));
}

static bool takes_receiver(const Lambda *lambda) {
    return lambda->handle.handle_kind != JDK_HANDLE_STATIC &&
           lambda->handle.handle_kind != JDK_HANDLE_CONSTRUCTOR;
}

static bool has_matching_arity(aotc_build *build, const Lambda *lambda) {
    size_t count = jdk_parameter_count(build, lambda->erased_descriptor);
    for (size_t index = 0; index < lambda->bridges.count; index++)
        if (jdk_parameter_count(build, lambda->bridges.entries[index].text) != count) return false;
    return jdk_parameter_count(build, lambda->exact_descriptor) == count &&
           jdk_parameter_count(build, lambda->site_descriptor) + count ==
               jdk_parameter_count(build, lambda->handle.descriptor) + takes_receiver(lambda);
}

static Lambda *read_lambda(aotc_build *build, const aotc_dynamic_site *site) {
    const aotc_pool_entry *erased = jdk_bootstrap_argument(site, 0, JDK_TAG_METHOD_TYPE);
    const aotc_pool_entry *handle = jdk_bootstrap_argument(site, 1, JDK_TAG_METHOD_HANDLE);
    const aotc_pool_entry *exact = jdk_bootstrap_argument(site, 2, JDK_TAG_METHOD_TYPE);
    if (!erased || !handle || !exact || handle->handle_kind < JDK_HANDLE_VIRTUAL) return NULL;
    if (aotc_result_descriptor(build, site->constant.descriptor)[0] != 'L') return NULL;
    Lambda *lambda = aotc_allocate(build, sizeof *lambda);
    *lambda = (Lambda){.name = site->constant.name,
                       .erased_descriptor = erased->text,
                       .exact_descriptor = exact->text,
                       .site_descriptor = site->constant.descriptor,
                       .handle = *handle};
    return read_extras(site, lambda) && has_matching_arity(build, lambda) ? lambda : NULL;
}

/* ---- The class's methods ---- */

static aotc_value *call_target(aotc_build *build, aotc_graph *graph, const Lambda *lambda,
                               aotc_value **arguments, size_t count) {
    switch (lambda->handle.handle_kind) {
    case JDK_HANDLE_VIRTUAL:
    case JDK_HANDLE_INTERFACE:
        return aotc_emit_dispatch(build, graph, lambda->target, arguments, count);
    case JDK_HANDLE_CONSTRUCTOR:
        arguments[-1] = aotc_emit_new(build, graph, lambda->named_type);
        aotc_emit_call(build, graph, lambda->target, arguments - 1, count + 1);
        return arguments[-1];
    default: return aotc_emit_call(build, graph, lambda->target, arguments, count);
    }
}

static const char *target_parameter(aotc_build *build, const Lambda *lambda, size_t index) {
    if (takes_receiver(lambda) && index-- == 0)
        return aotc_type_descriptor(build, lambda->named_type);
    return aotc_parameter_descriptor(build, lambda->handle.descriptor, index);
}

static void build_forwarder(aotc_build *build, aotc_graph *graph, void *data) {
    const Lambda *lambda = data;
    const char *descriptor = aotc_method_descriptor(aotc_graph_method(graph));
    aotc_value *slots[JDK_ARGUMENT_LIMIT + 1];
    aotc_value **arguments = slots + 1; /* a new object goes before them */
    size_t count = 0;
    for (aotc_field *field; (field = aotc_type_field(lambda->type, count)); count++)
        arguments[count] = aotc_emit_load_field(build, graph, field, aotc_graph_argument(graph, 0));

    const char *given;
    for (size_t index = 0; (given = aotc_parameter_descriptor(build, descriptor, index)); index++) {
        const char *exact = aotc_parameter_descriptor(build, lambda->exact_descriptor, index);
        aotc_value *value = aotc_graph_argument(graph, index + 1);
        value = jdk_emit_adapt(build, graph, value, given, exact);
        arguments[count] =
            jdk_emit_adapt(build, graph, value, exact, target_parameter(build, lambda, count));
        count++;
    }

    aotc_value *result = call_target(build, graph, lambda, arguments, count);
    const char *made = lambda->handle.handle_kind == JDK_HANDLE_CONSTRUCTOR
                           ? aotc_type_descriptor(build, lambda->named_type)
                           : aotc_result_descriptor(build, lambda->handle.descriptor);
    const char *wanted = aotc_result_descriptor(build, descriptor);
    aotc_emit_return(build, graph,
                     wanted[0] == 'V' ? NULL : jdk_emit_adapt(build, graph, result, made, wanted));
}

static void add_forwarder(aotc_build *build, Lambda *lambda, const char *descriptor) {
    if (aotc_find_method(build, lambda->type, lambda->name, descriptor)) return;
    aotc_method *method =
        aotc_add_method(build, lambda->type, lambda->name, descriptor, AOTC_ACC_PUBLIC);
    aotc_build_body(build, method, build_forwarder, lambda);
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
}

static aotc_value *emit_captured(aotc_build *build, aotc_graph *graph, const Lambda *lambda) {
    aotc_value *values[JDK_ARGUMENT_LIMIT];
    aotc_field *field;
    for (size_t index = 0; (field = aotc_type_field(lambda->type, index)); index++)
        values[index] = aotc_emit_load_field(build, graph, field, aotc_graph_argument(graph, 0));
    return jdk_emit_boxes(build, graph, lambda->site_descriptor, values);
}

/* An object stream writes a SerializedLambda in the lambda's place. */
static void build_replacement(aotc_build *build, aotc_graph *graph, void *data) {
    const Lambda *lambda = data;
    aotc_type *type = jdk_type(build, "java/lang/invoke/SerializedLambda");
    aotc_value *form = aotc_emit_new(build, graph, type);
    aotc_emit_call(build, graph, aotc_find_method(build, type, "<init>", NULL),
                   JDK_VALUES(form, jdk_emit_class(build, graph, lambda->host),
                              jdk_emit_string(build, graph,
                                              aotc_type_name(aotc_type_interface(lambda->type, 0))),
                              jdk_emit_string(build, graph, lambda->name),
                              jdk_emit_string(build, graph, lambda->erased_descriptor),
                              aotc_emit_integer(build, graph, 'I', lambda->handle.handle_kind),
                              jdk_emit_string(build, graph, lambda->handle.text),
                              jdk_emit_string(build, graph, lambda->handle.name),
                              jdk_emit_string(build, graph, lambda->handle.descriptor),
                              jdk_emit_string(build, graph, lambda->exact_descriptor),
                              emit_captured(build, graph, lambda)));
    aotc_emit_return(build, graph, form);
}

/* ---- The class ---- */

static aotc_type *need_type(aotc_build *build, const char *name, Failure *failure) {
    aotc_type *type = aotc_find_type(build, name);
    if (!type && !failure->class_name) *failure = (Failure){"java/lang/NoClassDefFoundError", name};
    return type;
}

static void resolve_target(aotc_build *build, Lambda *lambda, Failure *failure) {
    const aotc_pool_entry *handle = &lambda->handle;
    lambda->named_type = need_type(build, handle->text, failure);
    if (!lambda->named_type) return;
    lambda->target =
        aotc_resolve_method(build, lambda->named_type, handle->name, handle->descriptor);
    if (!lambda->target)
        *failure =
            (Failure){"java/lang/NoSuchMethodError", aotc_format(build, "%s.%s%s", handle->text,
                                                                 handle->name, handle->descriptor)};
}

static size_t list_interfaces(aotc_build *build, const Lambda *lambda, aotc_type **interfaces,
                              Failure *failure) {
    const char *result = aotc_result_descriptor(build, lambda->site_descriptor);
    size_t count = 0;
    interfaces[count++] =
        need_type(build, aotc_format(build, "%.*s", (int)strlen(result) - 2, result + 1), failure);
    for (size_t index = 0; index < lambda->markers.count; index++)
        interfaces[count++] = need_type(build, lambda->markers.entries[index].text, failure);
    if (!lambda->is_serializable || failure->class_name) return count;

    aotc_type *serializable = jdk_type(build, "java/io/Serializable");
    for (size_t index = 0; index < count; index++)
        if (aotc_is_subtype(interfaces[index], serializable)) return count;
    interfaces[count++] = serializable;
    return count;
}

static void define_class(aotc_build *build, Lambda *lambda, const char *name, aotc_type *host,
                         Failure *failure) {
    aotc_type **interfaces = aotc_allocate(build, (lambda->markers.count + 2) * sizeof(void *));
    size_t count = list_interfaces(build, lambda, interfaces, failure);
    resolve_target(build, lambda, failure);
    if (failure->class_name) return;

    lambda->type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                                  jdk_type(build, "java/lang/Object"), interfaces, count, host);
    const char *captured;
    for (size_t index = 0;
         (captured = aotc_parameter_descriptor(build, lambda->site_descriptor, index)); index++)
        aotc_add_field(build, lambda->type, aotc_format(build, "arg$%zu", index + 1), captured,
                       AOTC_ACC_PRIVATE | AOTC_ACC_FINAL);
    add_forwarder(build, lambda, lambda->erased_descriptor);
    for (size_t index = 0; index < lambda->bridges.count; index++)
        add_forwarder(build, lambda, lambda->bridges.entries[index].text);
    lambda->host = host;
    if (lambda->is_serializable)
        aotc_build_body(build,
                        aotc_add_method(build, lambda->type, "writeReplace", "()Ljava/lang/Object;",
                                        AOTC_ACC_PRIVATE | AOTC_ACC_FINAL),
                        build_replacement, lambda);
}

static aotc_value *instantiate(aotc_build *build, aotc_graph *graph, Lambda *lambda,
                               const aotc_dynamic_site *site) {
    if (site->argument_count == 0) {
        if (!lambda->singleton) lambda->singleton = aotc_new_instance(build, lambda->type);
        aotc_emit_initialize(build, graph, lambda->type);
        return aotc_emit_object(build, graph, lambda->singleton);
    }
    aotc_value *object = aotc_emit_new(build, graph, lambda->type);
    for (size_t index = 0; index < site->argument_count; index++)
        aotc_emit_store_field(build, graph, aotc_type_field(lambda->type, index), object,
                              site->arguments[index]);
    /* The captured values are final fields (JLS 17.5). */
    jdk_emit_operation(build, graph, "freeze", 'V', &object, 1);
    return object;
}

/* From JDK 21 on, no number comes before the address. */
static const char *class_name_of(aotc_build *build, aotc_graph *graph,
                                 const aotc_dynamic_site *site) {
    const char *caller = aotc_type_name(site->caller);
    uint64_t hash = jdk_hash_method(aotc_graph_method(graph));
    return jdk_release(build) < 21 ? aotc_format(build, "%s$$Lambda$%" PRIu32 "$0x%016" PRIx64,
                                                 caller, site->offset, hash)
                                   : aotc_format(build, "%s$$Lambda$0x%016" PRIx64, caller,
                                                 hash ^ (uint64_t)site->offset << 48);
}

aotc_value *jdk_link_lambda(aotc_build *build, aotc_graph *graph, const aotc_dynamic_site *site) {
    const char *name = class_name_of(build, graph, site);
    Lambda *lambda = aotc_recall(build, NULL, name);
    if (lambda) return instantiate(build, graph, lambda, site);

    lambda = read_lambda(build, site);
    if (!lambda) return NULL;
    Failure failure = {0};
    define_class(build, lambda, name, site->caller, &failure);
    if (failure.class_name) {
        aotc_emit_failure(build, graph, failure.class_name, failure.message);
        return aotc_emit_object(build, graph, NULL);
    }
    jdk_hide_class(build, lambda->type, site->caller);
    aotc_remember(build, NULL, name, lambda);
    return instantiate(build, graph, lambda, site);
}
