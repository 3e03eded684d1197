/* Turns what needs a method handle to be resolved into a PoolConstant in the image heap: constant
 * handles, dynamic constants, and the sites of bootstrap methods that the build does not know. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/handles.h"

#include <inttypes.h>

#define CONSTANT JDK_INVOKE "PoolConstant"
#define HANDLE CONSTANT "$Handle"
#define COMPUTED CONSTANT "$Computed"

static aotc_object *constant_of(aotc_build *build, aotc_type *caller, const aotc_pool_entry *entry);

static aotc_object *missing_class(aotc_build *build, const char *name) {
    aotc_object *constant = aotc_new_instance(build, jdk_type(build, CONSTANT "$Missing"));
    jdk_set_object(build, constant, CONSTANT, "name", aotc_string(build, name));
    return constant;
}

/* The Class or MethodType of a descriptor. */
static aotc_object *type_of(aotc_build *build, const char *descriptor) {
    const char *missing = jdk_missing_class(build, descriptor);
    if (missing) return missing_class(build, missing);
    return descriptor[0] == '(' ? jdk_method_type(build, descriptor)
                                : aotc_class_object(build, aotc_descriptor_type(build, descriptor));
}

static aotc_object *class_named(aotc_build *build, const char *name) {
    return type_of(build, name[0] == '[' ? name : aotc_format(build, "L%s;", name));
}

static aotc_object *box_of(aotc_build *build, char kind, aotc_constant number) {
    const char *wrapper = primitive_of(kind)->wrapper;
    aotc_object *box = aotc_new_instance(build, jdk_type(build, wrapper));
    aotc_set_field(build, box, jdk_field(build, wrapper, "value"), number);
    return box;
}

static void fill_handle(aotc_build *build, aotc_object *constant, const aotc_pool_entry *entry) {
    aotc_object *named = class_named(build, entry->text);
    aotc_type *type = aotc_object_mirrored_type(named);
    jdk_set_integer(build, constant, HANDLE, "kind", entry->handle_kind);
    jdk_set_object(build, constant, HANDLE, "named", named);
    jdk_set_object(build, constant, HANDLE, "linkage",
                   type ? jdk_linkage(build, type, entry) : NULL);
}

/* A constant that has yet to get its bootstrap method and arguments. */
typedef struct Unfilled {
    aotc_object *constant;
    size_t row;
    struct Unfilled *next;
} Unfilled;

static void fill_computed(aotc_build *build, aotc_type *caller, aotc_object *constant, size_t row) {
    aotc_pool_entry entry = aotc_type_bootstrap(caller, row, 0);
    jdk_set_object(build, constant, COMPUTED, "bootstrap", constant_of(build, caller, &entry));
    size_t count = 0;
    while (aotc_type_bootstrap(caller, row, 1 + count).tag)
        count++;
    aotc_object *arguments = jdk_new_array(build, "java/lang/Object", count);
    for (size_t index = 0; index < count; index++) {
        entry = aotc_type_bootstrap(caller, row, 1 + index);
        aotc_set_element(build, arguments, index, constant_of(build, caller, &entry));
    }
    jdk_set_object(build, constant, COMPUTED, "arguments", arguments);
}

/* Dynamic constants can form a chain as long as the pool, so only the outermost call fills. */
static void fill_in_turn(aotc_build *build, aotc_type *caller, aotc_object *constant, size_t row) {
    Unfilled *added = aotc_allocate(build, sizeof *added);
    Unfilled *current = aotc_recall(build, caller, "constant being filled");
    *added = (Unfilled){constant, row, current ? current->next : NULL};
    if (current) {
        current->next = added;
        return;
    }
    for (current = added; current; current = current->next) {
        aotc_remember(build, caller, "constant being filled", current);
        fill_computed(build, caller, current->constant, current->row);
    }
    aotc_remember(build, caller, "constant being filled", NULL);
}

/* It is remembered before it is filled, since a dynamic constant may be among its own arguments. */
static aotc_object *pool_constant(aotc_build *build, aotc_type *caller,
                                  const aotc_pool_entry *entry, const char *key) {
    aotc_object *constant = aotc_recall(build, caller, key);
    if (constant) return constant;
    bool is_handle = entry->tag == JDK_TAG_METHOD_HANDLE;
    constant = aotc_new_instance(build, jdk_type(build, is_handle ? HANDLE : COMPUTED));
    aotc_remember(build, caller, key, constant);
    jdk_set_object(build, constant, CONSTANT, "caller", aotc_class_object(build, caller));
    jdk_set_object(build, constant, CONSTANT, "name", aotc_string(build, entry->name));
    jdk_set_object(build, constant, CONSTANT, "type", type_of(build, entry->descriptor));
    if (is_handle)
        fill_handle(build, constant, entry);
    else
        fill_in_turn(build, caller, constant, entry->bootstrap);
    return constant;
}

static aotc_object *constant_of(aotc_build *build, aotc_type *caller,
                                const aotc_pool_entry *entry) {
    switch (entry->tag) {
    case JDK_TAG_INTEGER: return box_of(build, 'I', entry->number);
    case JDK_TAG_FLOAT: return box_of(build, 'F', entry->number);
    case JDK_TAG_LONG: return box_of(build, 'J', entry->number);
    case JDK_TAG_DOUBLE: return box_of(build, 'D', entry->number);
    case JDK_TAG_STRING: return aotc_string(build, entry->text);
    case JDK_TAG_CLASS: return class_named(build, entry->text);
    case JDK_TAG_METHOD_TYPE: return type_of(build, entry->text);
    case JDK_TAG_METHOD_HANDLE:
        return pool_constant(build, caller, entry,
                             aotc_format(build, "handle %d;%s;%s;%s", entry->handle_kind,
                                         entry->text, entry->name, entry->descriptor));
    case JDK_TAG_DYNAMIC:
        return pool_constant(build, caller, entry,
                             aotc_format(build, "constant %d;%s;%s", entry->bootstrap, entry->name,
                                         entry->descriptor));
    default: return NULL;
    }
}

/* Each instruction is linked by itself, even where several share one entry (JVMS 6.5). */
static aotc_value *emit_call_site(aotc_build *build, aotc_graph *graph,
                                  const aotc_dynamic_site *site) {
    const char *key = aotc_format(build, "site %" PRIx64 " %" PRIu32,
                                  jdk_hash_method(aotc_graph_method(graph)), site->offset);
    aotc_value *constant =
        aotc_emit_object(build, graph, pool_constant(build, site->caller, &site->constant, key));
    aotc_value *code =
        aotc_emit_call(build, graph, jdk_method(build, COMPUTED, "target", NULL), &constant, 1);
    return jdk_emit_run(build, graph, code, site->constant.descriptor, site->arguments);
}

aotc_value *jdk_link_at_run_time(aotc_build *build, aotc_graph *graph,
                                 const aotc_dynamic_site *site) {
    const aotc_pool_entry *entry = &site->constant;
    if (entry->tag == JDK_TAG_INVOKE_DYNAMIC) return emit_call_site(build, graph, site);
    if (entry->tag == JDK_TAG_METHOD_TYPE) return jdk_emit_method_type(build, graph, entry->text);
    aotc_value *constant = aotc_emit_object(build, graph, constant_of(build, site->caller, entry));
    aotc_value *value =
        aotc_emit_call(build, graph, jdk_method(build, CONSTANT, "get", NULL), &constant, 1);
    return jdk_emit_unbox(build, graph, value,
                          entry->tag == JDK_TAG_DYNAMIC ? entry->descriptor
                                                        : "L" JDK_INVOKE "MethodHandle;");
}
