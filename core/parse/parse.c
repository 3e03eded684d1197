/* Makes a method's graph: its parameters, its lock, the entry hooks, and then its body. */
#include "parse/parse.h"

#include "classes/link_error.h"
#include "ir/verify.h"
#include "parse/parser.h"

static void add_parameters(Emitter *emitter) {
    IrGraph *graph = emitter->builder.graph;
    const JavaMethod *method = emitter->method;
    if (!method_is_static(method)) {
        const JavaType *owner = method->owner;
        IrStamp stamp = {.type = owner->id};
        if (owner->alias)
            stamp = emit_declared_stamp(emitter, (TypeName){KIND_REFERENCE, owner->alias});
        stamp.non_null = true;
        ir_add_parameter(graph, KIND_REFERENCE, stamp);
    }
    VECTOR_EACH(parameter, method->signature->parameters)
        ir_add_parameter(graph, kind_widened(parameter.kind),
                         emit_declared_stamp(emitter, parameter));
}

static LinkFailure missing_body(Emitter *emitter) {
    const JavaMethod *method = emitter->method;
    Arena *arena = emitter->builder.graph->arena;
    const char *name = link_method_name(arena, method->owner, method->name, method->descriptor);
    bool is_abstract = method->access & ACC_ABSTRACT;
    return (LinkFailure){is_abstract ? ABSTRACT_METHOD_ERROR : "java/lang/UnsatisfiedLinkError",
                         arena_format(arena, "'%s'", name)};
}

bool emit_refuse(Emitter *emitter, const char *fault) {
    Arena *arena = emitter->builder.graph->arena;
    Buffer authors = {.arena = arena};
    VECTOR_EACH(name, emitter->authors)
        buffer_format(&authors, "%s%s", name_index == 0 ? "" : " or ", name);
    return diagnostics_error(
        emitter->loader->diagnostics, "plugin %s: the code that it built in %s is wrong: %s",
        buffer_text(&authors), method_display_name(arena, emitter->method), fault);
}

bool emit_verify_authors(Emitter *emitter) {
    if (emitter->authors.count == 0) return true;
    if (diagnostics_failed(emitter->loader->diagnostics)) return false;
    const char *fault = ir_verify(emitter->builder.graph);
    return !fault || emit_refuse(emitter, fault);
}

static bool emit_body(Emitter *emitter) {
    const JavaMethod *method = emitter->method;
    switch (method->body.kind) {
    case BODY_BYTECODE: return parse_bytecode(emitter);
    case BODY_BUILT: method->body.build(method->body.context, emitter); break;
    case BODY_INTRINSIC: {
        IrNode *result = emit_intrinsic(emitter, method, emitter->builder.graph->parameters.items);
        emit_return(emitter, result->kind == KIND_VOID ? NULL : result);
        break;
    }
    case BODY_FAILURE: emit_failure(emitter, method->body.failure); break;
    default: emit_failure(emitter, missing_body(emitter));
    }
    if (diagnostics_failed(emitter->loader->diagnostics)) return false;
    return !emitter->builder.block ||
           emit_refuse(emitter, "a path ends without a return or a throw");
}

static bool emit_hooked_body(Emitter *emitter) {
    const ParseHooks *hooks = &emitter->environment->hooks;
    if (hooks->method_entry) hooks->method_entry(hooks->context, emitter);
    return emit_body(emitter);
}

static bool emit_locked_body(Emitter *emitter) {
    IrBuilder *builder = &emitter->builder;
    emitter->lock = method_is_static(emitter->method)
                        ? emit_class_object(emitter, emitter->method->owner)
                        : builder->graph->parameters.items[0];
    IR_BUILD(builder, IR_SHAPE(IR_MONITOR_ENTER, KIND_VOID), emitter->lock);
    EmitTry scope = emit_try(emitter);
    if (!emit_hooked_body(emitter)) return false;

    builder->position = 0;
    IrNode *exception = emit_catch(emitter, scope);
    IR_BUILD(builder, IR_SHAPE(IR_MONITOR_EXIT, KIND_VOID), emitter->lock);
    emit_rethrow(emitter, exception);
    return true;
}

static bool emit_interpreted_body(Emitter *emitter) {
    ir_build_stub(&emitter->builder,
                  emit_declared_stamp(emitter, emitter->method->signature->result));
    return true;
}

static bool finish(Emitter *emitter) {
    IrBuilder *builder = &emitter->builder;
    VECTOR_EACH(block, builder->graph->blocks)
        if (block->nodes.count == 0) return emit_refuse(emitter, "a label is never bound");
    return ir_builder_finish(builder) ||
           emit_refuse(emitter, "a loop uses a variable that one of its paths leaves unset");
}

static IrGraph *parse_body(const ParseEnvironment *environment, JavaMethod *method,
                           bool (*emit_body)(Emitter *), Arena *arena) {
    Kind result = kind_widened(method->signature->result.kind);
    IrGraph *graph = ir_graph_new(arena, environment->oracle, method->id, result);
    uint32_t line = method->body.kind == BODY_BYTECODE ? code_line_at(method->body.code, 0) : 0;
    ir_add_position(graph, (IrPosition){method->id, 0, line, IR_NO_CALLER, false});

    Emitter emitter = {
        .builder = ir_builder_start(graph),
        .environment = environment,
        .loader = environment->loader,
        .method = method,
    };
    emitter.exception_variable = ir_add_variable(&emitter.builder, NULL);
    add_parameters(&emitter);
    if (!emit_body(&emitter) || !finish(&emitter) || !emit_verify_authors(&emitter)) return NULL;
    const ParseHooks *hooks = &environment->hooks;
    if (hooks->rewrite) hooks->rewrite(hooks->context, &emitter);
    return graph;
}

IrGraph *parse_stub(const ParseEnvironment *environment, JavaMethod *method, Arena *arena) {
    return parse_body(environment, method, emit_interpreted_body, arena);
}

IrGraph *parse_method(const ParseEnvironment *environment, JavaMethod *method, Arena *arena) {
    if (method->is_interpreted) return parse_stub(environment, method, arena);
    return parse_body(environment, method,
                      method->body.is_synchronized ? emit_locked_body : emit_hooked_body, arena);
}
