/* Java's operations as IR. */
#include "parse/emit.h"

#include <string.h>

static IrNode *build(Emitter *emitter, IrNode shape, IrNode *input) {
    return ir_build(&emitter->builder, shape, &input, input ? 1 : 0);
}

static IrNode **variable(Emitter *emitter, uint32_t index) {
    return &emitter->builder.variables.items[index].value;
}

/* ---- Values ---- */

IrNode *emit_constant(Emitter *emitter, Kind kind, int64_t bits) {
    return ir_constant(emitter->builder.graph, kind_widened(kind), bits);
}

IrNode *emit_string(Emitter *emitter, const char *text) {
    const ParseEnvironment *environment = emitter->environment;
    IrId object = environment->string_object(environment->oracle->context, text);
    return emit_constant(emitter, KIND_REFERENCE, object);
}

IrNode *emit_class_object(Emitter *emitter, JavaType *type) {
    IrId object = IR_ASK(emitter->environment->oracle, class_object, type->id);
    return emit_constant(emitter, KIND_REFERENCE, object);
}

IrNode *emit_compare(Emitter *emitter, IrCondition condition, IrNode *left, IrNode *right) {
    return IR_BUILD(&emitter->builder, IR_SHAPE(IR_COMPARE, KIND_INT, .bits = condition), left,
                    right);
}

IrNode *emit_convert(Emitter *emitter, IrNode *value, Kind kind) {
    Kind widened = kind_widened(kind);
    if (value->kind != widened) value = build(emitter, IR_SHAPE(IR_CONVERT, widened), value);
    if (kind != widened)
        value = build(emitter, IR_SHAPE(IR_NARROW, widened, .access = kind), value);
    return value;
}

IrNode *emit_operation(Emitter *emitter, IrOp op, Kind result, Kind access, aotc_order order,
                       IrNode *const *inputs, uint32_t count) {
    bool is_raw = op >= IR_LOAD_RAW && op <= IR_COMPARE_EXCHANGE;
    IrNode shape = IR_SHAPE(op, op == IR_STORE_RAW ? KIND_VOID : kind_widened(result));
    if (is_raw) shape.access = access;
    if (is_raw || op == IR_FENCE) shape.order = order;
    if (op == IR_FREEZE) shape.order = AOTC_RELEASE;
    return ir_build(&emitter->builder, shape, inputs, count);
}

IrStamp emit_declared_stamp(Emitter *emitter, TypeName type) {
    const JavaType *found =
        type.name ? loader_resolve_type(emitter->loader, type.name, NULL) : NULL;
    return (IrStamp){.type = found ? found->id : 0};
}

IrNode *emit_refine(Emitter *emitter, IrNode *value, IrStamp stamp) {
    return build(emitter, IR_SHAPE(IR_REFINE, KIND_REFERENCE, .stamp = stamp), value);
}

/* ---- Objects ---- */

void emit_null_check(Emitter *emitter, IrNode *object) {
    build(emitter, IR_SHAPE(IR_CHECK_NULL, KIND_VOID), object);
}

/* Whether this thread has been through JVMS 5.5 for the type on its way into the method. That is so
 * for the class of a static method, and for the superclass of an initialiser. An instance proves
 * nothing, and nor does a subclass that is ready: the type's initialiser may have made either, and
 * may still be running on another thread, or may have failed since. */
static bool was_initialized_on_entry(const JavaMethod *method, const JavaType *type) {
    if (!method_is_static(method)) return false;
    return type == method->owner ||
           (type == method->owner->super && strcmp(method->name, "<clinit>") == 0);
}

void emit_initialize(Emitter *emitter, JavaType *type) {
    if (was_initialized_on_entry(emitter->method, type)) return;
    build(emitter, IR_SHAPE(IR_INITIALIZE, KIND_VOID, .element = type->id), NULL);
}

IrNode *emit_cast(Emitter *emitter, IrNode *object, JavaType *type) {
    build(emitter, IR_SHAPE(IR_CHECK_CAST, KIND_VOID, .element = type->id), object);
    return emit_refine(emitter, object, (IrStamp){.type = type->id});
}

IrNode *emit_instance_of(Emitter *emitter, IrNode *object, JavaType *type) {
    return build(emitter, IR_SHAPE(IR_INSTANCE_OF, KIND_INT, .element = type->id), object);
}

IrNode *emit_new(Emitter *emitter, JavaType *type) {
    emit_initialize(emitter, type);
    return build(emitter, IR_SHAPE(IR_NEW, KIND_REFERENCE, .element = type->id), NULL);
}

static IrNode *field_access(Emitter *emitter, IrNode shape, JavaField *field, IrNode *object,
                            IrNode *value) {
    shape.element = field->id;
    shape.access = field->type.kind;
    shape.order = field->access & ACC_VOLATILE ? AOTC_VOLATILE : AOTC_PLAIN;
    if (!object) {
        emit_initialize(emitter, field->owner);
        return build(emitter, shape, value);
    }
    emit_null_check(emitter, object);
    return ir_build(&emitter->builder, shape, (IrNode *[]){object, value}, value ? 2 : 1);
}

IrNode *emit_load_field(Emitter *emitter, JavaField *field, IrNode *object) {
    IrNode shape = IR_SHAPE(object ? IR_LOAD_FIELD : IR_LOAD_STATIC, kind_widened(field->type.kind),
                            .stamp = emit_declared_stamp(emitter, field->type));
    return field_access(emitter, shape, field, object, NULL);
}

void emit_store_field(Emitter *emitter, JavaField *field, IrNode *object, IrNode *value) {
    if (field->type.kind == KIND_BOOLEAN) value = emit_convert(emitter, value, KIND_BOOLEAN);
    IrNode shape = IR_SHAPE(object ? IR_STORE_FIELD : IR_STORE_STATIC, KIND_VOID);
    field_access(emitter, shape, field, object, value);
}

/* ---- Arrays ---- */

static IrNode *new_nested_array(Emitter *emitter, JavaType *type, IrNode *const *lengths,
                                uint32_t count) {
    IrBuilder *builder = &emitter->builder;
    IrNode *array =
        build(emitter, IR_SHAPE(IR_NEW_ARRAY, KIND_REFERENCE, .element = type->id), lengths[0]);
    if (count == 1 || !builder->block) return array;

    uint32_t counter = ir_add_variable(builder, emit_constant(emitter, KIND_INT, 0));
    IrLabel *loop = ir_label_new(builder, true);
    IrLabel *body = ir_label_new(builder, false), *done = ir_label_new(builder, false);
    ir_bind(builder, loop);
    IrNode *index = *variable(emitter, counter);
    ir_branch(builder, emit_compare(emitter, IR_LESS, index, lengths[0]), body, done);

    ir_bind(builder, body);
    IrNode *row = new_nested_array(emitter, type->component, lengths + 1, count - 1);
    IR_BUILD(builder, IR_SHAPE(IR_STORE_ELEMENT, KIND_VOID, .access = KIND_REFERENCE), array, index,
             row);
    IrNode *one = emit_constant(emitter, KIND_INT, 1);
    IrNode *next = IR_BUILD(builder, IR_SHAPE(IR_ADD, KIND_INT), index, one);
    *variable(emitter, counter) = next;
    ir_goto(builder, loop);
    ir_bind(builder, done);
    return array;
}

IrNode *emit_new_array(Emitter *emitter, JavaType *type, IrNode *const *lengths, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        build(emitter, IR_SHAPE(IR_CHECK_SIZE, KIND_VOID), lengths[i]);
    return new_nested_array(emitter, type, lengths, count);
}

IrNode *emit_array_length(Emitter *emitter, IrNode *array) {
    emit_null_check(emitter, array);
    return build(emitter, IR_SHAPE(IR_LENGTH, KIND_INT), array);
}

/* baload and bastore serve boolean arrays too, so the IR does not tell the two apart. */
static IrNode checked_element(Emitter *emitter, IrNode shape, Kind kind, IrNode *array,
                              IrNode *index) {
    IrNode *length = emit_array_length(emitter, array);
    IR_BUILD(&emitter->builder, IR_SHAPE(IR_CHECK_BOUNDS, KIND_VOID), index, length);
    shape.access = kind == KIND_BOOLEAN ? KIND_BYTE : kind;
    return shape;
}

IrNode *emit_load_element(Emitter *emitter, Kind kind, IrNode *array, IrNode *index) {
    IrNode shape =
        checked_element(emitter, IR_SHAPE(IR_LOAD_ELEMENT, kind_widened(kind)), kind, array, index);
    return IR_BUILD(&emitter->builder, shape, array, index);
}

static bool is_boolean_array(const Emitter *emitter, const IrNode *array) {
    const JavaType *type = emitter->loader->types.items[array->stamp.type];
    return type && type->component && type->component->kind == KIND_BOOLEAN;
}

void emit_store_element(Emitter *emitter, Kind kind, IrNode *array, IrNode *index, IrNode *value) {
    IrNode shape =
        checked_element(emitter, IR_SHAPE(IR_STORE_ELEMENT, KIND_VOID), kind, array, index);
    if (kind == KIND_REFERENCE)
        IR_BUILD(&emitter->builder, IR_SHAPE(IR_CHECK_STORE, KIND_VOID), array, value);
    else if (kind_size(kind) == 1 && is_boolean_array(emitter, array))
        value = emit_convert(emitter, value, KIND_BOOLEAN);
    IR_BUILD(&emitter->builder, shape, array, index, value);
}

/* ---- Calls ---- */

static uint32_t method_argument_count(const JavaMethod *method) {
    return method->signature->parameters.count + !method_is_static(method);
}

IrNode *emit_intrinsic(Emitter *emitter, const JavaMethod *method, IrNode *const *arguments) {
    const Signature *signature = method->signature;
    Kind result = signature->result.kind;
    bool stores = result == KIND_VOID && signature->parameters.count > 0;
    Kind access = stores ? VECTOR_LAST(signature->parameters).kind : result;

    /* A receiver that the operation has no place for, such as an Unsafe, is left out. */
    IrOp op = ir_op_named(method->body.symbol);
    uint32_t count = (uint32_t)ir_ops[op].input_count;
    IrNode *value = emit_operation(emitter, op, result, access, method->body.order,
                                   arguments + method_argument_count(method) - count, count);
    if (result != KIND_REFERENCE) return value;
    return emit_refine(emitter, value, emit_declared_stamp(emitter, signature->result));
}

static IrNode *invoke(Emitter *emitter, IrOp op, JavaMethod *method, IrNode *const *arguments) {
    if (method_is_static(method))
        emit_initialize(emitter, method->owner);
    else
        emit_null_check(emitter, arguments[0]);
    if (op == IR_CALL && method->body.kind == BODY_INTRINSIC &&
        !(method->flags & AOTC_METHOD_EVALUATED))
        return emit_intrinsic(emitter, method, arguments);

    TypeName result = method->signature->result;
    IrNode shape = IR_SHAPE(op, kind_widened(result.kind), .element = method->id,
                            .stamp = emit_declared_stamp(emitter, result));
    return ir_build(&emitter->builder, shape, arguments, method_argument_count(method));
}

IrNode *emit_call(Emitter *emitter, JavaMethod *method, IrNode *const *arguments) {
    return invoke(emitter, IR_CALL, method, arguments);
}

/* A final method stays a dispatch, so that it is reachable only once it has a receiver. */
IrNode *emit_dispatch(Emitter *emitter, JavaMethod *method, IrNode *const *arguments) {
    bool is_final = (method->access | method->owner->access) & ACC_FINAL;
    bool is_direct = (method->access & (ACC_STATIC | ACC_PRIVATE)) || method->variant_key ||
                     method->owner->alias || (is_final && method->body.kind == BODY_INTRINSIC);
    return invoke(emitter, is_direct ? IR_CALL : IR_DISPATCH, method, arguments);
}

/* ---- Leaving ---- */

/* JLS 17.5: whoever sees the object after its constructor sees its final fields. */
static bool freezes_final_fields(const JavaMethod *method) {
    if (strcmp(method->name, "<init>") != 0) return false;
    VECTOR_EACH(field, method->owner->fields)
        if ((field->access & (ACC_FINAL | ACC_STATIC)) == ACC_FINAL) return true;
    return false;
}

void emit_return(Emitter *emitter, IrNode *value) {
    const ParseHooks *hooks = &emitter->environment->hooks;
    if (emitter->builder.block && hooks->method_exit && !emitter->is_exiting) {
        emitter->is_exiting = true;
        hooks->method_exit(hooks->context, emitter, value);
        emitter->is_exiting = false;
    }
    if (freezes_final_fields(emitter->method))
        build(emitter, IR_SHAPE(IR_FREEZE, KIND_VOID, .order = AOTC_RELEASE),
              emitter->builder.graph->parameters.items[0]);
    if (emitter->lock) build(emitter, IR_SHAPE(IR_MONITOR_EXIT, KIND_VOID), emitter->lock);
    build(emitter, IR_SHAPE(IR_RETURN, KIND_VOID), value);
}

void emit_rethrow(Emitter *emitter, IrNode *exception) {
    if (!emitter->catcher) {
        build(emitter, IR_SHAPE(IR_THROW, KIND_VOID), exception);
        return;
    }
    *variable(emitter, emitter->exception_variable) = exception;
    ir_goto(&emitter->builder, emitter->catcher);
}

void emit_throw(Emitter *emitter, IrNode *exception) {
    emit_null_check(emitter, exception);
    emit_rethrow(emitter, exception);
}

void emit_failure(Emitter *emitter, LinkFailure failure) {
    Loader *loader = emitter->loader;
    JavaType *type = loader_core_type(loader, failure.error_class);
    JavaMethod *constructor =
        type_declared_method(type, symbol_intern(loader->symbols, "<init>"),
                             symbol_intern(loader->symbols, "(Ljava/lang/String;)V"));
    IrNode *message = failure.message ? emit_string(emitter, failure.message)
                                      : emit_constant(emitter, KIND_REFERENCE, 0);
    IrNode *error = emit_new(emitter, type);
    emit_call(emitter, constructor, (IrNode *[]){error, message});
    emit_rethrow(emitter, error);
}

void emit_failure_unless(Emitter *emitter, IrNode *test, LinkFailure failure) {
    IrBuilder *builder = &emitter->builder;
    IrLabel *passed = ir_label_new(builder, false), *failed = ir_label_new(builder, false);
    ir_branch(builder, test, passed, failed);
    ir_bind(builder, failed);
    emit_failure(emitter, failure);
    ir_bind(builder, passed);
}

EmitTry emit_try(Emitter *emitter) {
    EmitTry scope = {emitter->builder.handler, emitter->catcher};
    emitter->builder.handler = ir_label_new(&emitter->builder, false);
    emitter->catcher = ir_label_new(&emitter->builder, false);
    return scope;
}

IrNode *emit_catch(Emitter *emitter, EmitTry scope) {
    IrBuilder *builder = &emitter->builder;
    IrNode *caught = ir_bind_handler(builder, builder->handler);
    *variable(emitter, emitter->exception_variable) = caught;
    ir_bind(builder, emitter->catcher);
    builder->handler = scope.outer_handler;
    emitter->catcher = scope.outer_catcher;

    IrNode *exception = *variable(emitter, emitter->exception_variable);
    *variable(emitter, emitter->exception_variable) = NULL;
    return emit_refine(emitter, exception, (IrStamp){.non_null = true});
}
