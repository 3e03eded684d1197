/* Parses a method's bytecode block by block, and joins the blocks by their jumps and handlers. */
#include "parse/hierarchy.h"
#include "parse/parser.h"
#include "parse/verifier.h"

#include <string.h>

/* A method of 64 KB has a tenth of this. Only phis and the copies of irreducible loops get here. */
enum { NODE_LIMIT = 1 << 21 };

void parser_fail(Parser *parser, const char *format, ...) {
    if (parser->failed) return;
    parser->failed = true;
    va_list arguments;
    va_start(arguments, format);
    const char *fault = arena_vformat(parser->arena, format, arguments);
    va_end(arguments);
    diagnostics_error(parser->emitter->loader->diagnostics, "%s: at offset %u of %s: %s",
                      parser->code->file->location, parser->instruction.offset,
                      method_display_name(parser->arena, parser->emitter->method), fault);
}

/* Classes that do not fit together are a fault of linking, which a program need never come to. */
static void report_fault(Parser *parser, CodeFault fault) {
    Diagnostics *diagnostics = parser->emitter->loader->diagnostics;
    const char *location = parser->code->file->location;
    const char *method = method_display_name(parser->arena, parser->emitter->method);
    const char *cause = arena_format(parser->arena, "invalid bytecode at offset %u of %s: %s",
                                     fault.offset, method, fault.text);
    parser->failed = fault.kind != FAULT_CLASS;
    if (fault.kind == FAULT_INVALID) {
        diagnostics_error(diagnostics, "%s: %s; compile the class again", location, cause);
    } else if (fault.kind == FAULT_LIMIT) {
        diagnostics_error(diagnostics, "%s: %s is past a limit: %s; split the method", location,
                          method, fault.text);
    } else {
        diagnostics_report(diagnostics, SEVERITY_WARNING,
                           "%s: %s, so the method throws VerifyError; compile the class against "
                           "this class path",
                           location, cause);
        emit_failure(parser->emitter, (LinkFailure){"java/lang/VerifyError", cause});
    }
}

/* ---- Edges ---- */

/* In an irreducible loop, folding can leave a block to be reached only after those that follow it
 * were parsed. These are then parsed again, under a new label; every cycle has a loop header, which
 * takes late edges, so that ends. */
static IrLabel *label_for(Parser *parser, const CodeBlock *block, uint32_t depth) {
    BlockEntry *entry = &parser->entries[block->order];
    if (!entry->label || (ir_label_is_bound(entry->label) && !block->is_loop_header))
        *entry = (BlockEntry){ir_label_new(parser->builder, block->is_loop_header), depth, NULL};
    if (!block->range) held_locals_jump(parser, block);
    if (!ir_label_is_bound(entry->label) && block->order < parser->next_block)
        parser->next_block = block->order;
    return entry->label;
}

static IrLabel *successor(Parser *parser, uint32_t index) {
    return label_for(parser, parser->block->successors.items[index], parser->depth);
}

static void set_handlers(Emitter *emitter, EmitTry handlers) {
    emitter->builder.handler = handlers.outer_handler;
    emitter->catcher = handlers.outer_catcher;
}

/* A position is kept only if a node has taken it. */
static void move_to(Parser *parser, uint32_t offset) {
    IrGraph *graph = parser->builder->graph;
    IrPosition position = {graph->method, offset, code_line_at(parser->code, offset), IR_NO_CALLER,
                           false};
    if (graph->node_count == parser->nodes_at_position && parser->builder->position != 0)
        graph->positions.items[parser->builder->position] = position;
    else
        parser->builder->position = ir_add_position(graph, position);
    parser->nodes_at_position = graph->node_count;
}

/* ---- Instructions that end a block ---- */

/* The labels for a branch to jump to. A hook gets a block of its own on each edge. */
static IrLabel **branch_targets(Parser *parser, uint32_t count) {
    bool is_hooked = parser->emitter->environment->hooks.branch != NULL;
    IrLabel **targets = ARENA_ARRAY(parser->arena, IrLabel *, count);
    for (uint32_t i = 0; i < count; i++)
        targets[i] = is_hooked ? ir_label_new(parser->builder, false) : successor(parser, i);
    return targets;
}

static void hook_edges(Parser *parser, IrLabel *const *targets, uint32_t count) {
    const ParseHooks *hooks = &parser->emitter->environment->hooks;
    uint32_t variable_count = parser->builder->variables.count;
    for (uint32_t i = 0; hooks->branch && i < count; i++) {
        if (!ir_label_is_reached(targets[i])) continue;
        ir_bind(parser->builder, targets[i]);
        aotc_branch branch = {parser->instruction.offset, i, count};
        hooks->branch(hooks->context, parser->emitter, &branch);
        parser->builder->variables.count = variable_count;
        ir_goto(parser->builder, successor(parser, i));
    }
}

static void parse_if(Parser *parser) {
    const Instruction *instruction = &parser->instruction;
    IrNode *right = instruction->action == ACTION_IF
                        ? parser_pop(parser, instruction->kind)
                        : emit_constant(parser->emitter, instruction->kind, 0);
    IrNode *left = parser_pop(parser, instruction->kind);
    IrNode *test = emit_compare(parser->emitter, (IrCondition)instruction->detail, left, right);
    IrLabel **targets = branch_targets(parser, 2);
    ir_branch(parser->builder, test, targets[0], targets[1]);
    hook_edges(parser, targets, 2);
}

static void parse_switch(Parser *parser) {
    IrNode *value = parser_pop(parser, KIND_INT);
    uint32_t count = (uint32_t)parser->instruction.operand;
    int32_t *keys = ARENA_ARRAY(parser->arena, int32_t, count);
    IrLabel **targets = branch_targets(parser, count + 1);
    for (uint32_t i = 0; i < count; i++)
        keys[i] = instruction_case_key(&parser->instruction, i);
    ir_switch(parser->builder, value, keys, targets, count);
    hook_edges(parser, targets, count + 1);
}

static void parse_return(Parser *parser) {
    Emitter *emitter = parser->emitter;
    Kind declared = emitter->method->signature->result.kind, kind = parser->instruction.kind;
    IrNode *value = kind == KIND_VOID ? NULL : parser_pop(parser, kind);
    if (kind != declared) value = emit_convert(emitter, value, declared);
    set_handlers(emitter, parser->outside);
    if (value) emit_interface_check(emitter, value, emitter->method->signature->result);
    held_locals_return(parser);
    emit_return(emitter, value);
}

static void parse_ending(Parser *parser) {
    switch (parser->instruction.action) {
    case ACTION_IF:
    case ACTION_IF_ZERO: parse_if(parser); break;
    case ACTION_SWITCH: parse_switch(parser); break;
    case ACTION_RETURN: parse_return(parser); break;
    case ACTION_THROW: emit_throw(parser->emitter, parser_pop(parser, KIND_REFERENCE)); break;
    case ACTION_JSR: /* a return address is its offset, as an int */
        parser_push(parser, emit_constant(parser->emitter, KIND_INT, parser->instruction.next));
        __attribute__((fallthrough));
    default: ir_goto(parser->builder, successor(parser, 0));
    }
}

/* ---- Blocks ---- */

static void hook_block(Parser *parser) {
    const ParseHooks *hooks = &parser->emitter->environment->hooks;
    uint32_t offset = parser->block->start;
    for (uint32_t i = 0; parser->depth == 1 && i < parser->code->ranges.count; i++)
        if (parser->code->ranges.items[i].handler == offset)
            parser->emitter->caught = *parser_slot(parser, 0);
    hooks->block(hooks->context, parser->emitter, offset);
    parser->emitter->caught = NULL;
}

/* Tells the debugger and the hooks of a block or a line that starts here. */
static void mark_start(Parser *parser, uint32_t offset) {
    const ParseEnvironment *environment = parser->emitter->environment;
    const ParseHooks *hooks = &environment->hooks;
    uint32_t variable_count = parser->builder->variables.count;
    if (hooks->block && offset == parser->block->start) hook_block(parser);
    if (environment->serves_debugger || hooks->line) {
        uint32_t line = code_line_at(parser->code, offset);
        bool is_new = offset == 0 || line != code_line_at(parser->code, offset - 1);
        if (is_new && environment->serves_debugger)
            ir_build(parser->builder, IR_SHAPE(IR_STATEMENT, KIND_VOID), NULL, 0);
        if (is_new && line > 0 && hooks->line) hooks->line(hooks->context, parser->emitter);
    }
    parser->builder->variables.count = variable_count;
}

static void parse_instructions(Parser *parser) {
    IrBuilder *builder = parser->builder;
    Instruction *instruction = &parser->instruction;
    uint32_t variable_count = builder->variables.count;
    for (uint32_t offset = parser->block->start; builder->block && !parser->failed;
         offset = instruction->next) {
        if (offset == parser->block->end) {
            ir_goto(builder, successor(parser, 0));
            break;
        }
        instruction_decode(parser->code, offset, instruction);
        move_to(parser, offset);
        mark_start(parser, offset);
        if (!builder->block) break;
        parser->emitter->doubts_interfaces = parser->flow.doubts_interfaces[offset];
        if (instruction_ends_block(instruction))
            parse_ending(parser);
        else
            parse_instruction(parser);
        builder->variables.count = variable_count; /* a hook's variables end with its instruction */
    }
}

static IrNode **exception_variable(Parser *parser) {
    return &parser->builder->variables.items[parser->emitter->exception_variable].value;
}

static void parse_covered_block(Parser *parser) {
    IrBuilder *builder = parser->builder;
    IrLabel *landing = ir_label_new(builder, false);
    IrLabel *dispatcher = label_for(parser, parser->block->dispatcher, 0);
    set_handlers(parser->emitter, (EmitTry){landing, dispatcher});
    parse_instructions(parser);
    if (parser->failed) return;

    IrNode *exception = ir_bind_handler(builder, landing);
    *exception_variable(parser) = exception;
    ir_goto(builder, dispatcher);
}

/* What filled the heap is usually dead by now, but stale words of the stack would keep it through
 * an ordinary collection. One that is asked for reads the frames' listings instead. */
static void recover_memory(Parser *parser, const JavaType *caught) {
    Emitter *emitter = parser->emitter;
    JavaMethod *service = emitter->environment->recover_memory;
    if (!service || !caught || emitter->method->owner->origin != ORIGIN_APPLICATION ||
        strcmp(caught->name, "java/lang/OutOfMemoryError") != 0)
        return;
    emit_call(emitter, service, NULL);
    held_locals_outlive_recovery(parser, parser->block->successors.items[0]);
}

static void parse_dispatcher(Parser *parser) {
    Emitter *emitter = parser->emitter;
    const CodeBlock *block = parser->block;
    IrNode *exception = *exception_variable(parser);
    *exception_variable(parser) = NULL;
    for (uint32_t i = 0; i < parser->flow.max_depth; i++)
        *parser_slot(parser, i) = NULL;

    /* No exception is an instance of a class that is missing. */
    const Constant *name = class_file_constant(parser->code->file, block->range->catch_type);
    JavaType *type = name->text ? loader_resolve_type(emitter->loader, name->text, NULL) : NULL;
    IrNode *takes = type ? emit_instance_of(emitter, exception, type)
                         : emit_constant(emitter, KIND_INT, block->range->catch_type == 0);
    IrLabel *taken = ir_label_new(parser->builder, false);
    IrLabel *passed = ir_label_new(parser->builder, false);
    ir_branch(parser->builder, takes, taken, passed);

    ir_bind(parser->builder, taken);
    recover_memory(parser, type);
    IrStamp stamp = {.type = type ? type->id : 0, .non_null = true};
    parser_push(parser, emit_refine(emitter, exception, stamp));
    ir_goto(parser->builder, successor(parser, 0));

    ir_bind(parser->builder, passed);
    if (block->dispatcher) emitter->catcher = label_for(parser, block->dispatcher, 0);
    emit_rethrow(emitter, exception);
}

static void mark_changing_locals(Parser *parser, LoopStores stores) {
    IrVariable *locals = &parser->builder->variables.items[parser->first_local];
    for (uint32_t i = 0; i < parser->flow.local_count; i++)
        locals[i].is_fixed = true;
    for (uint32_t i = 0; i < stores.count; i++)
        locals[stores.locals[i]].is_fixed = false;
}

static void check_graph_size(Parser *parser) {
    const IrGraph *graph = parser->builder->graph;
    uint64_t slot_count = parser->builder->variables.count;
    if (graph->node_count > NODE_LIMIT || slot_count * graph->blocks.count / 2 > CODE_SLOT_LIMIT)
        report_fault(parser, (CodeFault){FAULT_LIMIT, 0, "its graph grows too large"});
}

static void parse_block(Parser *parser, const CodeBlock *block) {
    BlockEntry entry = parser->entries[block->order];
    if (!entry.label || !ir_label_is_reached(entry.label) || ir_label_is_bound(entry.label)) return;
    if (block->is_loop_header) mark_changing_locals(parser, parser->loops[block->order]);
    ir_bind(parser->builder, entry.label);
    parser->block = block;
    parser->depth = entry.depth;
    parser->instruction.offset = block->start;
    set_handlers(parser->emitter, parser->outside);
    held_locals_enter(parser, entry.after);
    if (block->range) {
        move_to(parser, block->start);
        /* Its own nodes cannot throw, but those that a plugin puts among them might. */
        if (block->dispatcher && parser->emitter->environment->hooks.rewrite)
            parser->builder->graph->positions.items[parser->builder->position].is_guarded = true;
        parse_dispatcher(parser);
    } else if (block->dispatcher) {
        parse_covered_block(parser);
    } else {
        parse_instructions(parser);
    }
    if (!parser->failed) check_graph_size(parser);
}

static void make_frame(Parser *parser) {
    IrBuilder *builder = parser->builder;
    parser->first_local = builder->variables.count;
    parser->first_slot = parser->first_local + parser->flow.local_count;
    for (uint32_t i = 0; i < parser->flow.local_count + parser->flow.max_depth; i++)
        ir_add_variable(builder, NULL);
    mark_changing_locals(parser, (LoopStores){0});

    uint32_t local = 0;
    VECTOR_EACH(parameter, builder->graph->parameters) {
        *parser_local(parser, local++) = parameter;
        if (kind_size(parameter->kind) == 8) *parser_local(parser, local++) = parser->second_half;
    }
}

bool parse_bytecode(Emitter *emitter) {
    Arena *arena = emitter->builder.graph->arena;
    Parser parser = {
        .emitter = emitter,
        .builder = &emitter->builder,
        .arena = arena,
        .code = emitter->method->body.code,
        .second_half = emit_constant(emitter, KIND_VOID, 0),
        .flow = control_flow_of(arena, emitter->method->body.code),
        .outside = {emitter->builder.handler, emitter->catcher},
    };
    ClassHierarchy classes = hierarchy_seen_from(emitter->loader, parser.code->file);
    if (!parser.flow.fault.text) verify_code(arena, &classes, parser.code, &parser.flow);
    if (parser.flow.fault.text) {
        report_fault(&parser, parser.flow.fault);
        return !parser.failed;
    }
    if (parser.flow.has_loops) parser.loops = loop_stores_of(arena, parser.code, &parser.flow);
    make_frame(&parser);
    parser.entries = ARENA_ARRAY(arena, BlockEntry, parser.flow.blocks.count);
    held_locals_start(&parser);
    ir_goto(parser.builder, label_for(&parser, parser.flow.blocks.items[0], 0));
    while (parser.next_block < parser.flow.blocks.count && !parser.failed)
        parse_block(&parser, parser.flow.blocks.items[parser.next_block++]);
    set_handlers(emitter, parser.outside);
    return !parser.failed;
}
