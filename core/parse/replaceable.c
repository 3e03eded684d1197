/* Calls and field accesses, which a plugin's hook may replace. */
#include "classes/link_error.h"
#include "classes/resolve.h"
#include "parse/emit.h"

/* NULL when the stamp has only Object, an interface, or nothing. */
static const JavaType *known_class(const Emitter *emitter, const IrNode *value) {
    const JavaType *type = emitter->loader->types.items[value->stamp.type];
    return type && type->super && !type_is_interface(type) ? type : NULL;
}

/* The verifier lets any reference pass as an interface (JVMS 4.10.1.2). */
static void check_interface(Emitter *emitter, IrNode *value, TypeName declared) {
    if (!emitter->doubts_interfaces || !declared.name || !emitter->builder.block) return;
    JavaType *interface = loader_resolve_type(emitter->loader, declared.name, NULL);
    if (!interface || !type_is_interface(interface)) return;
    const JavaType *known = emitter->loader->types.items[value->stamp.type];
    if (known && type_is_subtype(known, interface)) return;

    Arena *arena = emitter->builder.graph->arena;
    const char *culprit = known_class(emitter, value)
                              ? arena_format(arena, "Class %s", type_display_name(arena, known))
                              : "The object's class";
    const char *message = arena_format(arena, "%s does not implement the requested interface %s",
                                       culprit, type_display_name(arena, interface));
    IrNode *is_null =
        emit_compare(emitter, IR_EQUAL, value, emit_constant(emitter, KIND_REFERENCE, 0));
    IrNode *fits = IR_BUILD(&emitter->builder, IR_SHAPE(IR_OR, KIND_INT), is_null,
                            emit_instance_of(emitter, value, interface));
    emit_failure_unless(emitter, fits, (LinkFailure){INCOMPATIBLE_CLASS_CHANGE_ERROR, message});
}

/* Stamps trust declared types, so a class that has ceased to implement an interface must be stopped
 * here. Some compilers do pass one interface for another, and never call it; that must go on. */
void emit_interface_check(Emitter *emitter, IrNode *value, TypeName declared) {
    if (known_class(emitter, value)) check_interface(emitter, value, declared);
}

static void check_interface_arguments(Emitter *emitter, const aotc_invocation *call) {
    bool has_receiver = !method_is_static(call->method);
    VECTOR_EACH(parameter, call->method->signature->parameters)
        emit_interface_check(emitter, call->arguments[has_receiver + parameter_index], parameter);
    if (!call->is_direct && type_is_interface(call->named_type))
        check_interface(emitter, call->arguments[0],
                        (TypeName){KIND_REFERENCE, call->named_type->name});
}

/* HotSpot names the rivals when a call through a class finds several default methods. Selection
 * alone cannot tell such a call from one through an interface, which fails in another way. */
static void check_default_conflict(Emitter *emitter, const aotc_invocation *call) {
    JavaType *named = call->named_type;
    LinkFailure failure;
    if (type_is_interface(named) || !type_is_interface(call->method->owner) ||
        !has_conflicting_defaults(emitter->loader, named, call->method, &failure))
        return;
    emit_null_check(emitter, call->arguments[0]);
    IrNode *class_object =
        IR_BUILD(&emitter->builder, IR_SHAPE(IR_CLASS_OF, KIND_REFERENCE), call->arguments[0]);
    IrNode *is_subclass =
        emit_compare(emitter, IR_NOT_EQUAL, class_object, emit_class_object(emitter, named));
    emit_failure_unless(emitter, is_subclass, failure);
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
    check_interface_arguments(emitter, call);
    if (call->is_direct) return emit_call(emitter, call->method, call->arguments);
    check_default_conflict(emitter, call);
    return emit_dispatch(emitter, call->method, call->arguments);
}

IrNode *emit_field_access(Emitter *emitter, const aotc_field_access *access) {
    const ParseHooks *hooks = &emitter->environment->hooks;
    IrNode *result =
        hooks->field_access ? hooks->field_access(hooks->context, emitter, access) : NULL;
    if (result) return result;
    if (!access->value) return emit_load_field(emitter, access->field, access->object);
    emit_interface_check(emitter, access->value, access->field->type);
    emit_store_field(emitter, access->field, access->object, access->value);
    return emit_constant(emitter, KIND_VOID, 0);
}
