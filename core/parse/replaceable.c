/* Calls and field accesses, which a plugin's hook may replace. */
#include "classes/link_error.h"
#include "classes/resolve.h"
#include "parse/emit.h"

/* The verifier lets any reference pass as an interface (JVMS 4.10.1.2), so a class that has ceased
 * to implement one shows only here. */
static void check_interface_receiver(Emitter *emitter, IrNode *receiver, JavaType *interface) {
    Arena *arena = emitter->builder.graph->arena;
    if (!receiver->stamp.type || emitter->method->owner->origin != ORIGIN_APPLICATION) return;
    const JavaType *known = emitter->loader->types.items[receiver->stamp.type];
    if (type_is_interface(known) || !known->super || type_is_subtype(known, interface)) return;
    emit_null_check(emitter, receiver);
    const char *message =
        arena_format(arena, "Class %s does not implement the requested interface %s",
                     type_display_name(arena, known), type_display_name(arena, interface));
    emit_failure_unless(emitter, emit_instance_of(emitter, receiver, interface),
                        (LinkFailure){INCOMPATIBLE_CLASS_CHANGE_ERROR, message});
}

static IrNode *emit_unimplemented(Emitter *emitter, const aotc_invocation *call) {
    Arena *arena = emitter->builder.graph->arena;
    const char *message = arena_format(arena, "no plugin implements a call of %s",
                                       method_display_name(arena, call->method));
    emit_failure(emitter, (LinkFailure){"java/lang/LinkageError", message});
    Kind result = loader_signature(emitter->loader, call->descriptor)->result.kind;
    return emit_constant(emitter, result, 0);
}

IrNode *emit_invocation(Emitter *emitter, const aotc_invocation *call) {
    const ParseHooks *hooks = &emitter->environment->hooks;
    IrNode *result = hooks->invocation ? hooks->invocation(hooks->context, emitter, call) : NULL;
    if (result) return result;
    if (method_is_signature_polymorphic(call->method)) return emit_unimplemented(emitter, call);
    if (call->is_direct) return emit_call(emitter, call->method, call->arguments);
    if (type_is_interface(call->named_type))
        check_interface_receiver(emitter, call->arguments[0], call->named_type);
    return emit_dispatch(emitter, call->method, call->arguments);
}

IrNode *emit_field_access(Emitter *emitter, const aotc_field_access *access) {
    const ParseHooks *hooks = &emitter->environment->hooks;
    IrNode *result =
        hooks->field_access ? hooks->field_access(hooks->context, emitter, access) : NULL;
    if (result) return result;
    if (!access->value) return emit_load_field(emitter, access->field, access->object);
    emit_store_field(emitter, access->field, access->object, access->value);
    return emit_constant(emitter, KIND_VOID, 0);
}
