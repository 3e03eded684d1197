/* The instructions that resolve a constant. One that fails to link throws when it runs (JVMS 5.4).
 */
#include "classes/constant_pool.h"
#include "classes/descriptor.h"
#include "classes/link_error.h"
#include "classes/resolve.h"
#include "parse/explicit_gc.h"
#include "parse/parser.h"

static IrNode **pop_arguments(Parser *parser, const Signature *signature, bool has_receiver) {
    IrNode **arguments = ARENA_ARRAY(parser->arena, IrNode *, signature->parameters.count + 1);
    for (uint32_t i = signature->parameters.count; i-- > 0;)
        arguments[i + has_receiver] = parser_pop(parser, signature->parameters.items[i].kind);
    if (has_receiver) arguments[0] = parser_pop(parser, KIND_REFERENCE);
    return arguments;
}

/* Hooks may have thrown, and then their result means nothing. */
static void push_result(Parser *parser, IrNode *result, Kind kind) {
    if (!parser->builder->block || kind == KIND_VOID) return;
    if (result->kind == kind_widened(kind))
        parser_push(parser, result);
    else
        parser_fail(parser, "a plugin replaced %s with a value of another kind",
                    parser->instruction.mnemonic);
}

static IrNode *intercept(Parser *parser, aotc_interception site) {
    const ParseHooks *hooks = &parser->emitter->environment->hooks;
    site.offset = parser->instruction.offset;
    return hooks->intercept ? hooks->intercept(hooks->context, parser->emitter, &site) : NULL;
}

static void note_link_failure(Parser *parser, const Constant *reference, LinkFailure failure) {
    const ParseHooks *hooks = &parser->emitter->environment->hooks;
    loader_refuse_newer_class(parser->emitter->loader, failure, parser->emitter->method->owner);
    if (hooks->link_failed) hooks->link_failed(hooks->context, parser->emitter, reference, failure);
}

static void fail_to_link(Parser *parser, const Constant *reference, LinkFailure failure) {
    note_link_failure(parser, reference, failure);
    emit_failure(parser->emitter, failure);
}

/* ---- Types ---- */

static JavaType *link_class(Parser *parser, const Constant *reference) {
    LinkFailure failure;
    JavaType *type =
        resolve_class(parser->emitter->loader, parser->code->file, reference, &failure);
    if (!type) fail_to_link(parser, reference, failure);
    return type;
}

static IrNode *allocate(Parser *parser, JavaType *type) {
    IrNode *object = intercept(parser, (aotc_interception){.allocated = type});
    return object ? object : emit_new(parser->emitter, type);
}

static void parse_new(Parser *parser, JavaType *type) {
    if (type->access & (ACC_ABSTRACT | ACC_INTERFACE))
        emit_failure(parser->emitter, (LinkFailure){"java/lang/InstantiationError",
                                                    type_display_name(parser->arena, type)});
    else
        parser_push(parser, allocate(parser, type));
}

static void parse_new_array(Parser *parser, JavaType *type, uint32_t count) {
    IrNode **lengths = ARENA_ARRAY(parser->arena, IrNode *, count);
    for (uint32_t i = count; i-- > 0;)
        lengths[i] = parser_pop(parser, KIND_INT);
    parser_push(parser, emit_new_array(parser->emitter, type, lengths, count));
}

static void parse_allocation(Parser *parser, const Constant *reference) {
    JavaType *type = link_class(parser, reference);
    if (!type) return;
    if (parser->instruction.action == ACTION_NEW)
        parse_new(parser, type);
    else if (parser->instruction.action == ACTION_NEW_ARRAY)
        parse_new_array(parser, loader_array_of(parser->emitter->loader, type), 1);
    else
        parse_new_array(parser, type, (uint32_t)parser->instruction.second);
}

/* Neither instruction resolves its class for a null. */
static void parse_type_test(Parser *parser, const Constant *reference) {
    Emitter *emitter = parser->emitter;
    bool casts = parser->instruction.action == ACTION_CAST;
    IrNode *object = parser_pop(parser, KIND_REFERENCE);
    LinkFailure failure;
    JavaType *type = resolve_class(emitter->loader, parser->code->file, reference, &failure);
    if (type) {
        parser_push(parser, (casts ? emit_cast : emit_instance_of)(emitter, object, type));
        return;
    }
    note_link_failure(parser, reference, failure);
    IrNode *null = emit_constant(emitter, KIND_REFERENCE, 0);
    emit_failure_unless(emitter, emit_compare(emitter, IR_EQUAL, object, null), failure);
    parser_push(parser, casts ? null : emit_constant(emitter, KIND_INT, 0));
}

/* ---- Fields ---- */

/* Substitutions, whose code runs in another class than their file's, may set its final fields. */
static bool sets_foreign_final(const Parser *parser, const JavaField *field) {
    const JavaType *owner = parser->emitter->method->owner;
    return parser->instruction.action == ACTION_PUT && (field->access & ACC_FINAL) &&
           field->owner != owner && owner->file == parser->code->file && !owner->alias &&
           owner->origin == ORIGIN_APPLICATION;
}

static JavaField *link_field(Parser *parser, const Constant *reference, bool is_static) {
    Arena *arena = parser->arena;
    LinkFailure failure;
    JavaField *field =
        resolve_field(parser->emitter->loader, parser->code->file, reference, &failure);
    if (field && field_is_static(field) != is_static) {
        failure.error_class = INCOMPATIBLE_CLASS_CHANGE_ERROR;
        failure.message = arena_format(arena, "Expected %sstatic field %s", is_static ? "" : "non-",
                                       field_display_name(arena, field));
    } else if (field && sets_foreign_final(parser, field)) {
        failure.error_class = ILLEGAL_ACCESS_ERROR;
        failure.message = arena_format(
            arena,
            "Update to %sstatic final field %s attempted from a different class (%s) than the "
            "field's declaring class",
            is_static ? "" : "non-", field_display_name(arena, field),
            type_display_name(arena, parser->emitter->method->owner));
    } else if (field) {
        return field;
    }
    fail_to_link(parser, reference, failure);
    return NULL;
}

static void parse_field_access(Parser *parser, const Constant *reference) {
    Emitter *emitter = parser->emitter;
    bool is_static = parser->instruction.detail == ACC_STATIC;
    aotc_field_access access = {.field = link_field(parser, reference, is_static)};
    if (!access.field) return;
    Kind kind = access.field->type.kind;
    if (parser->instruction.action == ACTION_PUT) access.value = parser_pop(parser, kind);
    if (!is_static) access.object = parser_pop(parser, KIND_REFERENCE);

    IrNode *result = intercept(parser, (aotc_interception){.access = &access});
    push_result(parser, result ? result : emit_field_access(emitter, &access),
                access.value ? KIND_VOID : kind);
}

/* ---- Calls ---- */

static JavaMethod *link_method(Parser *parser, const Constant *reference, bool is_static) {
    LinkFailure failure;
    JavaMethod *method =
        resolve_method(parser->emitter->loader, parser->code->file, reference, &failure);
    if (method && method_is_static(method) == is_static) return method;
    if (method) {
        failure.error_class = INCOMPATIBLE_CLASS_CHANGE_ERROR;
        failure.message = arena_format(
            parser->arena, "%s method '%s'", is_static ? "Expected static" : "Expecting non-static",
            link_method_name(parser->arena, method->owner, method->name, method->descriptor));
    }
    fail_to_link(parser, reference, failure);
    return NULL;
}

/* What `new` and `dup` left on the stack, when a plugin has made the object in its own way. */
static void replace_constructed(Parser *parser, IrNode *object) {
    if (parser->depth > 0 && (*parser_slot(parser, parser->depth - 1))->kind == KIND_REFERENCE)
        *parser_slot(parser, parser->depth - 1) = object;
    else
        parser_fail(parser, "a plugin cannot replace a construction that has no dup");
}

static void parse_invoke(Parser *parser, const Constant *reference) {
    Emitter *emitter = parser->emitter;
    InvokeKind kind = (InvokeKind)parser->instruction.detail;
    JavaMethod *method = link_method(parser, reference, kind == INVOKE_STATIC);
    if (!method) return;

    const Signature *signature = loader_signature(emitter->loader, reference->descriptor);
    aotc_invocation call = {
        .method = method,
        .named_type = loader_resolve_type(emitter->loader, reference->text, NULL),
        .descriptor = reference->descriptor,
        .is_direct = kind == INVOKE_STATIC || kind == INVOKE_SPECIAL,
        .arguments = pop_arguments(parser, signature, kind != INVOKE_STATIC),
        .argument_count = signature->parameters.count + (kind != INVOKE_STATIC),
    };
    if (kind == INVOKE_SPECIAL && method->name[0] != '<')
        call.method =
            select_special_method(emitter->loader, emitter->method->owner, call.named_type, method);

    IrNode *result = intercept(parser, (aotc_interception){.call = &call});
    if (result && method->name[0] == '<' && result->kind == KIND_REFERENCE)
        replace_constructed(parser, result);
    push_result(parser, result ? result : emit_invocation(emitter, &call), signature->result.kind);
    if (emitter->method->owner->origin == ORIGIN_APPLICATION &&
        method_reaches_explicit_gc(emitter->loader, call.method))
        held_locals_outlive_request(parser);
}

/* ---- Constants, and what bootstrap methods make ---- */

static void parse_dynamic(Parser *parser, DynamicSite site, Kind kind) {
    Emitter *emitter = parser->emitter;
    site.file = parser->code->file;
    site.offset = parser->instruction.offset;
    const ParseHooks *hooks = &emitter->environment->hooks;
    IrNode *result = hooks->dynamic ? hooks->dynamic(hooks->context, emitter, &site) : NULL;
    if (result) {
        push_result(parser, result, kind);
        return;
    }
    const char *message =
        arena_format(parser->arena, "no plugin implements the %s at offset %u of %s",
                     parser->instruction.mnemonic, site.offset,
                     method_display_name(parser->arena, emitter->method));
    emit_failure(emitter, (LinkFailure){"java/lang/BootstrapMethodError", message});
}

static void parse_invoke_dynamic(Parser *parser, const Constant *constant) {
    const Signature *signature = loader_signature(parser->emitter->loader, constant->descriptor);
    DynamicSite site = {
        .constant = constant,
        .arguments = pop_arguments(parser, signature, false),
        .argument_count = signature->parameters.count,
    };
    parse_dynamic(parser, site, signature->result.kind);
}

static void parse_pool_constant(Parser *parser, const Constant *constant) {
    Emitter *emitter = parser->emitter;
    Kind kind = descriptor_kind(constant_descriptor(constant));
    if (constant->tag == CONSTANT_STRING) {
        parser_push(parser, emit_string(emitter, constant->text));
    } else if (constant->tag == CONSTANT_CLASS) {
        JavaType *type = link_class(parser, constant);
        if (type) parser_push(parser, emit_class_object(emitter, type));
    } else if (constant->tag >= CONSTANT_METHOD_HANDLE) {
        parse_dynamic(parser, (DynamicSite){.constant = constant}, kind);
    } else {
        parser_push(parser, emit_constant(emitter, kind, constant->bits));
    }
}

void parse_linked_instruction(Parser *parser) {
    const Constant *constant =
        class_file_constant(parser->code->file, (uint32_t)parser->instruction.operand);
    switch (parser->instruction.action) {
    case ACTION_POOL_CONSTANT: parse_pool_constant(parser, constant); break;
    case ACTION_GET:
    case ACTION_PUT: parse_field_access(parser, constant); break;
    case ACTION_INVOKE: parse_invoke(parser, constant); break;
    case ACTION_INVOKE_DYNAMIC: parse_invoke_dynamic(parser, constant); break;
    case ACTION_CAST:
    case ACTION_INSTANCE_OF: parse_type_test(parser, constant); break;
    default: parse_allocation(parser, constant);
    }
}
