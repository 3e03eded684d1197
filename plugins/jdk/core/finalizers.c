/* Registers each object that has a finalizer: where Object's constructor is called (JLS 12.6.1), or
 * once `clone` or deserialisation has made it.
 *
 * Only such objects pay for that. The topmost class with a finalizer calls variants of the
 * constructors above it, and the variant that calls Object's does the registering. */
#include "emit.h"

#include <string.h>

#define IS_REGISTERED "aotc$isRegistered"
#define NOTE_MADE "aotc$noteMade"

static bool declares_finalizer(aotc_build *build, aotc_type *type) {
    aotc_method *method = aotc_find_method(build, type, "finalize", "()V");
    aotc_instruction first;
    return method && !(aotc_method_access(method) & AOTC_ACC_STATIC) &&
           aotc_method_instruction(method, 0, &first) && strcmp(first.mnemonic, "return") != 0;
}

static bool is_first_with_finalizer(aotc_build *build, aotc_type *type) {
    if (!declares_finalizer(build, type)) return false;
    while ((type = aotc_type_super(type)))
        if (declares_finalizer(build, type)) return false;
    return true;
}

static void build_registration(aotc_build *build, aotc_graph *graph, void *is_registered) {
    aotc_value *object = aotc_graph_argument(graph, 0);
    aotc_emit_store_field(build, graph, is_registered, object,
                          aotc_emit_integer(build, graph, 'Z', true));
    aotc_emit_call(build, graph, jdk_method(build, "java/lang/ref/Finalizer", "register", NULL),
                   &object, 1);
    aotc_emit_return(build, graph, NULL);
}

static void build_first_registration(aotc_build *build, aotc_graph *graph, void *is_registered) {
    aotc_label *is_done = aotc_new_label(build, graph, false);
    aotc_label *is_due = aotc_new_label(build, graph, false);
    aotc_value *object = aotc_graph_argument(graph, 0);
    aotc_emit_branch(build, graph, aotc_emit_load_field(build, graph, is_registered, object),
                     is_done, is_due);
    aotc_bind_label(build, graph, is_due);
    build_registration(build, graph, is_registered);
    aotc_bind_label(build, graph, is_done);
    aotc_emit_return(build, graph, NULL);
}

static void add_override(aotc_build *build, aotc_field *is_registered, const char *name,
                         aotc_body_builder *builder) {
    aotc_method *method = aotc_add_method(build, aotc_field_owner(is_registered), name, "()V",
                                          AOTC_ACC_PUBLIC | AOTC_ACC_SYNTHETIC);
    aotc_build_body(build, method, builder, is_registered);
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    if (!is_first_with_finalizer(build, type)) return;
    aotc_field *is_registered =
        aotc_add_field(build, type, IS_REGISTERED, "Z",
                       AOTC_ACC_PRIVATE | AOTC_ACC_TRANSIENT | AOTC_ACC_SYNTHETIC);
    add_override(build, is_registered, NOTE_MADE, build_first_registration);
    add_override(build, is_registered, "aotc$noteCloned", build_registration);
    aotc_remember(build, type, "has finalizer", type);
}

static aotc_method *variant_for(aotc_build *build, aotc_method *constructor, aotc_type *finalized) {
    const char *key = aotc_format(build, "for %s", aotc_type_name(finalized));
    aotc_method *variant = aotc_find_variant(build, constructor, key);
    if (!variant) variant = aotc_add_variant(build, constructor, key);
    aotc_remember(build, variant, "has finalizer", finalized);
    return variant;
}

/* Each level registers the object unless one above has. So it is not missed where a plugin has
 * wrapped a constructor, whose variant then leads back to the plain ones. */
static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_method *caller = aotc_graph_method(graph), *callee = call->method;
    if (strcmp(aotc_method_name(callee), "<init>") != 0 ||
        strcmp(aotc_method_name(caller), "<init>") != 0 ||
        !aotc_same_value(call->arguments[0], aotc_graph_argument(graph, 0)))
        return NULL;
    aotc_type *finalized = aotc_recall(build, caller, "has finalizer");
    if (!finalized) finalized = aotc_recall(build, aotc_method_owner(caller), "has finalizer");
    if (!finalized || aotc_method_owner(callee) == finalized) return NULL;

    if (aotc_type_super(aotc_method_owner(callee))) callee = variant_for(build, callee, finalized);
    aotc_emit_call(build, graph, callee, call->arguments, call->argument_count);
    aotc_value *object = aotc_emit_cast(build, graph, call->arguments[0], finalized);
    aotc_emit_call(build, graph, aotc_find_method(build, finalized, NOTE_MADE, NULL), &object, 1);
    return jdk_emit_default(build, graph, call->descriptor);
}

const JdkFeature jdk_finalizers_feature = {.class_loaded = class_loaded, .invocation = invocation};
