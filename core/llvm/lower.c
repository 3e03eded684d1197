/* Walks a graph's blocks, and lowers its control flow. One table names what lowers the rest. */
#include "llvm/lower.h"

#include "llvm/bridges.h"
#include "llvm/homes.h"
#include <llvm-c/DebugInfo.h>

static LLVMValueRef lower_refine(Lowering *code) {
    return code_input(code, 0);
}

static LLVMBasicBlockRef edge(Lowering *code, uint32_t index) {
    return code_edge_to(code, code->node->block->successors.items[index]);
}

/* For a try, too: its covered node has made the exceptional edges. */
static LLVMValueRef lower_goto(Lowering *code) {
    LLVMValueRef branch = LLVMBuildBr(code->builder, edge(code, 0));
    bool stays_rolled = code->facts.nodes[code->node->number].ends_strided_trip;
    return stays_rolled ? code_tagged(branch, unit_rolled_loop(code->unit)) : branch;
}

static LLVMValueRef with_chances(const Lowering *code, LLVMValueRef branch) {
    const IrBlock *block = code->node->block;
    uint32_t count = block->chances.count;
    if (count == 0) return branch;
    float *chances = ARENA_ARRAY(code->graph->arena, float, count);
    /* LLVM has a switch's default first. */
    VECTOR_EACH(chance, block->chances)
        chances[(chance_index + (code->node->op == IR_SWITCH)) % count] = chance;
    return code_tagged(branch, unit_branch_weights(code->unit, chances, count));
}

static LLVMValueRef lower_if(Lowering *code) {
    LLVMValueRef test = code_test(code, code->node->inputs.items[0]);
    LLVMBasicBlockRef nonzero = edge(code, 0);
    return with_chances(code, LLVMBuildCondBr(code->builder, test, nonzero, edge(code, 1)));
}

static LLVMValueRef lower_switch(Lowering *code) {
    const IrBlock *block = code->node->block;
    LLVMValueRef value = code_input(code, 0);
    for (uint32_t i = 0; i < block->keys.count; i++)
        edge(code, i);
    LLVMValueRef result =
        LLVMBuildSwitch(code->builder, value, edge(code, block->keys.count), block->keys.count);
    VECTOR_EACH(key, block->keys)
        LLVMAddCase(result, code_int(code, key),
                    code->blocks[block->successors.items[key_index]->number]);
    return with_chances(code, result);
}

static LLVMValueRef lower_return(Lowering *code) {
    if (code->node->inputs.count == 0) return LLVMBuildRetVoid(code->builder);
    return LLVMBuildRet(code->builder, code_input(code, 0));
}

static LLVMValueRef lower_unreachable(Lowering *code) {
    return LLVMBuildUnreachable(code->builder);
}

static LowerNode *const lowerings[IR_OP_COUNT] = {
    [IR_ADD] = lower_binary,
    [IR_SUBTRACT] = lower_binary,
    [IR_MULTIPLY] = lower_binary,
    [IR_DIVIDE] = lower_division,
    [IR_REMAINDER] = lower_division,
    [IR_NEGATE] = lower_negate,
    [IR_AND] = lower_binary,
    [IR_OR] = lower_binary,
    [IR_XOR] = lower_binary,
    [IR_SHIFT_LEFT] = lower_shift,
    [IR_SHIFT_RIGHT] = lower_shift,
    [IR_SHIFT_UNSIGNED] = lower_shift,
    [IR_CONVERT] = lower_convert,
    [IR_NARROW] = lower_narrow,
    [IR_REINTERPRET] = lower_reinterpret,
    [IR_COMPARE] = lower_compare,
    [IR_ORDER] = lower_order,
    [IR_SELECT] = lower_select,
    [IR_SQRT] = lower_math,
    [IR_ABS] = lower_abs,
    [IR_FLOOR] = lower_math,
    [IR_CEIL] = lower_math,
    [IR_RINT] = lower_math,
    [IR_FMA] = lower_math,
    [IR_MULTIPLY_HIGH] = lower_multiply_high,
    [IR_REVERSE_BYTES] = lower_math,
    [IR_COUNT_ONES] = lower_count,
    [IR_LEADING_ZEROS] = lower_count,
    [IR_TRAILING_ZEROS] = lower_count,
    [IR_LOAD_FIELD] = lower_load,
    [IR_STORE_FIELD] = lower_store,
    [IR_LOAD_STATIC] = lower_load,
    [IR_STORE_STATIC] = lower_store,
    [IR_STATIC_ADDRESS] = lower_static_address,
    [IR_LENGTH] = lower_length,
    [IR_LOAD_ELEMENT] = lower_load,
    [IR_STORE_ELEMENT] = lower_store,
    [IR_COPY_ELEMENTS] = lower_copy_elements,
    [IR_LOAD_RAW] = lower_load,
    [IR_STORE_RAW] = lower_store,
    [IR_EXCHANGE] = lower_update,
    [IR_FETCH_ADD] = lower_update,
    [IR_COMPARE_EXCHANGE] = lower_compare_exchange,
    [IR_FENCE] = lower_fence,
    [IR_FREEZE] = lower_fence,
    [IR_NEW] = lower_new,
    [IR_NEW_ARRAY] = lower_new_array,
    [IR_NEW_ARRAY_OF] = lower_new_array_of,
    [IR_CLONE] = lower_clone,
    [IR_CLASS_OF] = lower_class_of,
    [IR_IS_LATE] = lower_is_late,
    [IR_INSTANCE_OF] = lower_instance_of,
    [IR_IS_SUBTYPE] = lower_is_subtype,
    [IR_REFINE] = lower_refine,
    [IR_CHECK_NULL] = lower_check_nonzero,
    [IR_CHECK_BOUNDS] = lower_check_bounds,
    [IR_CHECK_DIVISOR] = lower_check_nonzero,
    [IR_CHECK_SIZE] = lower_check_size,
    [IR_CHECK_CAST] = lower_check_cast,
    [IR_CHECK_STORE] = lower_check_store,
    [IR_CHECK_STACK] = lower_check_stack,
    [IR_INITIALIZE] = lower_initialize,
    [IR_IS_INITIALIZED] = lower_is_initialized,
    [IR_CALL] = lower_call,
    [IR_DISPATCH] = lower_dispatch,
    [IR_INTERPRET] = lower_interpret,
    [IR_MONITOR_ENTER] = lower_monitor_enter,
    [IR_MONITOR_EXIT] = lower_monitor_exit,
    [IR_POLL] = lower_poll,
    [IR_KEEP_ALIVE] = lower_keep_alive,
    [IR_HOLD_LOCAL] = lower_hold_local,
    [IR_CURRENT_THREAD] = lower_current_thread,
    [IR_STATEMENT] = lower_statement,
    [IR_SET_LOCAL] = lower_set_local,
    [IR_COUNT] = lower_probe,
    [IR_COUNT_TYPE] = lower_type_probe,
    [IR_CATCH] = lower_catch,
    [IR_GOTO] = lower_goto,
    [IR_IF] = lower_if,
    [IR_SWITCH] = lower_switch,
    [IR_TRY] = lower_goto,
    [IR_RETURN] = lower_return,
    [IR_THROW] = lower_throw,
    [IR_UNREACHABLE] = lower_unreachable,
};

static LLVMMetadataRef location_of(const Lowering *code, uint32_t index) {
    if (code->locations[index]) return code->locations[index];
    const IrPosition *position = &code->graph->positions.items[index];
    LLVMMetadataRef scope = LLVMGetSubprogram(code->function), caller = NULL;
    if (position->caller != IR_NO_CALLER) {
        scope =
            debug_subprogram(&code->unit->debug, code->universe->methods.items[position->method]);
        caller = location_of(code, position->caller);
    }
    code->locations[index] =
        LLVMDIBuilderCreateDebugLocation(code->unit->context, position->line, 0, scope, caller);
    return code->locations[index];
}

static void lower_block(Lowering *code, const IrBlock *block) {
    code_continue_in(code, code->blocks[block->number]);
    VECTOR_EACH(node, block->nodes) {
        if (!lowerings[node->op])
            diagnostics_internal_error("%s cannot be compiled", ir_ops[node->op].name);
        code->node = node;
        LLVMSetCurrentDebugLocation2(code->builder, location_of(code, node->position));
        homes_before_node(code);
        if (node->op == IR_CHECK_STACK && code->task->omits_stack_check) continue;
        if (code->facts.nodes[node->number].precedes_lock) lower_fetch_for_lock(code);
        code->values[node->number] = lowerings[node->op](code);
        homes_after_node(code);
    }
}

/* Blocks come in reverse postorder, so a phi is the only value that is needed before its turn. */
static void create_blocks(Lowering *code) {
    LLVMSetCurrentDebugLocation2(code->builder, NULL);
    VECTOR_EACH(block, code->graph->blocks) {
        code->blocks[block->number] = code_rare_block(code);
        code_continue_in(code, code->blocks[block->number]);
        VECTOR_EACH(phi, block->phis)
            code->values[phi->number] =
                LLVMBuildPhi(code->builder, unit_type(code->unit, phi->kind), "");
    }
}

static LLVMValueRef define_function(Unit *unit, LLVMValueRef function, LLVMMetadataRef subprogram) {
    LLVMSetSubprogram(function, subprogram);
    unit_keep_frame(unit, function);
    return function;
}

static Lowering lower_body(Unit *unit, const Program *program, const CompileTask *task,
                           const IrGraph *graph, LLVMValueRef function) {
    bool optimize = unit->options->optimize && unit->source->tier < TIER_COLD;
    Lowering code = {
        .unit = unit,
        .universe = unit->universe,
        .builder = unit->builder,
        .program = program,
        .task = task,
        .graph = graph,
        .facts = graph_facts_find(graph, optimize),
        .optimize = optimize,
        .is_terse = !task->loop_count &&
                    (unit->options->optimize ? task->is_remote : !unit->options->debug_info),
        .function = function,
        .values = ARENA_ARRAY(graph->arena, LLVMValueRef, graph->node_count),
        .blocks = ARENA_ARRAY(graph->arena, LLVMBasicBlockRef, graph->blocks.count),
        .locations = ARENA_ARRAY(graph->arena, LLVMMetadataRef, graph->positions.count),
    };
    VECTOR_EACH(parameter, graph->parameters)
        code.values[parameter->number] = LLVMGetParam(code.function, parameter_index);
    create_blocks(&code);
    homes_choose(&code);
    lower_listing_entry(&code);
    if (unit->options->debug_info && !unit->options->optimize) lower_locals(&code);
    VECTOR_EACH(block, graph->blocks)
        lower_block(&code, block);
    return code;
}

void lower_graph(Unit *unit, const Program *program, const CompileTask *task,
                 const IrGraph *graph) {
    const HostedMethod *method = task->method;
    LLVMValueRef function =
        define_function(unit, unit_method(unit, method),
                        task->stays_bytecode ? debug_new_subprogram(&unit->debug, method, true)
                                             : debug_subprogram(&unit->debug, method));
    Lowering portable = lower_body(unit, program, task, graph, function);
    if (method->bridge_symbol) bridge_define_entry(unit, method);
    if (!extended_is_worthwhile(unit, task, graph)) return;
    function = define_function(unit, extended_declare(unit, method),
                               debug_new_subprogram(&unit->debug, method, false));
    lower_body(unit, program, task, graph, function);
    extended_divert(&portable, function);
}
