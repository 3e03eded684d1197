/* Methods that gain from a later CPU's instructions are compiled twice. The first copy, which
 * everything calls, jumps to the second where the CPU allows. It leaves no frame behind. */
#include "llvm/lower.h"

#include "ir/loops.h"

#include <llvm-c/DebugInfo.h>

/* A second copy doubles the time that a whole method takes to compile. */
enum { METHOD_NODES_PER_LOOP_NODE = 24, WORTH_OF_STORING = 4 };

static bool stops_vectors(const IrNode *node) {
    bool has_reference = node->access == KIND_REFERENCE || node->op == IR_LOAD_FIELD ||
                         node->op == IR_STORE_FIELD || node->op == IR_SWITCH;
    return has_reference || (ir_ops[node->op].traits & (IR_THROWS | IR_SAFEPOINT));
}

static bool is_counter(const IrLoop *loop, const IrNode *index) {
    return index->op == IR_PHI && index->block == loop->header;
}

/* Over the lanes of a vector. A counter can, and so can a sum or the like of whole numbers; a
 * choice may be a maximum. */
static bool can_spread(const IrNode *phi) {
    VECTOR_EACH(next, phi->inputs) {
        if (!ir_is_back_edge(phi->block->predecessors.items[next_index], phi->block)) continue;
        bool is_direct = next->op == IR_PHI;
        VECTOR_EACH(input, next->inputs)
            is_direct |= input == phi;
        if (!is_direct || kind_is_floating(phi->kind)) return false;
    }
    return true;
}

/* Whether the loop reads an array of numbers in order, stores nowhere else, and has one way out. */
static bool may_vectorize(const IrLoops *loops, const IrLoop *loop) {
    uint32_t exits = 0;
    bool reads = false;
    VECTOR_EACH(phi, loop->header->phis)
        if (!can_spread(phi)) return false;
    VECTOR_EACH(block, loop->blocks) {
        VECTOR_EACH(node, block->nodes) {
            if (stops_vectors(node)) return false;
            if (node->op == IR_STORE_ELEMENT && !is_counter(loop, node->inputs.items[1]))
                return false;
            reads |= node->op == IR_LOAD_ELEMENT && is_counter(loop, node->inputs.items[1]);
        }
        VECTOR_EACH(to, block->successors)
            exits += !ir_loop_contains(loops, loop, to);
    }
    return reads && exits == 1 && !loop->has_inner_loop;
}

/* Loops that only add up tend to be short. */
static uint32_t worth_of(const IrLoop *loop) {
    uint32_t size = 0, factor = 1;
    VECTOR_EACH(block, loop->blocks) {
        size += block->nodes.count;
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_STORE_ELEMENT) factor = WORTH_OF_STORING;
    }
    return size * factor;
}

/* Without the instruction, it is a call of the C library. */
static bool has_fused_multiply(const IrGraph *graph) {
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_FMA) return true;
    return false;
}

bool extended_is_worthwhile(const Unit *unit, const CompileTask *task, const IrGraph *graph) {
    const LlvmOptions *options = unit->options;
    CodeTier tier = unit->source->tier;
    if (!options->target->extended_cpu || options->cpu || !options->optimize || tier >= TIER_COLD ||
        task->lists_frame)
        return false;
    if (has_fused_multiply(graph)) return true;
    if (tier > TIER_KERNELS) return false;
    IrLoops loops = ir_loops(graph, graph->arena);
    uint32_t worth = 0;
    VECTOR_EACH(loop, loops.all)
        if (may_vectorize(&loops, loop)) worth += worth_of(loop);
    return worth * METHOD_NODES_PER_LOOP_NODE >= graph->node_count;
}

LLVMValueRef extended_declare(Unit *unit, const HostedMethod *method) {
    const char *symbol = arena_format(unit->arena, "%s.extended", method->symbol);
    LLVMValueRef function = LLVMAddFunction(unit->module, symbol, unit_method_type(unit, method));
    LLVMSetVisibility(function, LLVMHiddenVisibility);
    LLVMAddTargetDependentFunctionAttr(function, "target-cpu", unit->options->target->extended_cpu);
    return function;
}

static void jump_to(const Lowering *code, LLVMValueRef function) {
    unsigned count = LLVMCountParams(code->function);
    LLVMValueRef arguments[count + 1];
    LLVMGetParams(code->function, arguments);
    LLVMValueRef call = LLVMBuildCall2(code->builder, LLVMGlobalGetValueType(function), function,
                                       arguments, count, "");
    LLVMSetTailCallKind(call, LLVMTailCallKindMustTail);
    if (code->graph->result == KIND_VOID)
        LLVMBuildRetVoid(code->builder);
    else
        LLVMBuildRet(code->builder, call);
}

/* Few machines run the rest of the first copy, so LLVM is not to unroll or vectorise it. */
void extended_divert(Lowering *code, LLVMValueRef extended) {
    Unit *unit = code->unit;
    unit_add_attribute(unit, code->function, "optsize", 0);
    LLVMBasicBlockRef entry = LLVMInsertBasicBlockInContext(unit->context, code->blocks[0], "");
    LLVMBasicBlockRef jump = LLVMInsertBasicBlockInContext(unit->context, code->blocks[0], "");
    code_continue_in(code, entry);
    LLVMSetCurrentDebugLocation2(
        code->builder, LLVMDIBuilderCreateDebugLocation(unit->context, 0, 0,
                                                        LLVMGetSubprogram(code->function), NULL));
    LLVMValueRef flag =
        code_load_invariant(code, unit->i8, unit_global(unit, "aotc_cpu_is_extended", unit->i8));
    LLVMBuildCondBr(code->builder, LLVMBuildIsNull(code->builder, flag, ""), code->blocks[0], jump);
    code_continue_in(code, jump);
    jump_to(code, extended);
}
