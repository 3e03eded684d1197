/* Chains of tests. They are short, so what is repeated is found by searching. */
#include "opt/loops/preconditions.h"

#include "ir/fold.h"

static const float chance_of_failure = 0.001F;

static bool is_same(const IrNode *first, const IrNode *second) {
    if (first->op != second->op || first->kind != second->kind || first->bits != second->bits ||
        first->access != second->access || first->element != second->element)
        return false;
    VECTOR_EACH(input, first->inputs)
        if (input != second->inputs.items[input_index]) return false;
    return true;
}

IrNode *opt_precompute(OptPreconditions *chain, const IrNode *shape, IrNode *const *inputs) {
    IrGraph *graph = chain->graph;
    IrNode *node = ir_node_new(graph, shape, inputs, (uint32_t)ir_ops[shape->op].input_count);
    IrNode *folded = ir_fold(graph, node);
    if (folded != node) return folded;
    VECTOR_EACH(known, chain->values)
        if (is_same(known, node)) return known;
    VECTOR_PUSH(graph->arena, chain->values, node);
    ir_append(graph, chain->block, node);
    return node;
}

IrNode *opt_precompute_binary(OptPreconditions *chain, IrOp op, IrNode *left, IrNode *right) {
    return opt_precompute(chain, &(IrNode){.op = op, .kind = left->kind},
                          (IrNode *[]){left, right});
}

IrNode *opt_precompute_test(OptPreconditions *chain, IrCondition holds, IrNode *left,
                            IrNode *right) {
    return opt_precompute(chain, &(IrNode){.op = IR_COMPARE, .kind = KIND_INT, .bits = holds},
                          (IrNode *[]){left, right});
}

IrNode *opt_precompute_long(OptPreconditions *chain, IrNode *value) {
    return opt_precompute(chain, &(IrNode){.op = IR_CONVERT, .kind = KIND_LONG}, &value);
}

void opt_require(OptPreconditions *chain, IrNode *test) {
    IrGraph *graph = chain->graph;
    if (test->op == IR_CONSTANT) {
        chain->cannot_hold |= test->bits == 0;
        return;
    }
    VECTOR_EACH(known, chain->tests)
        if (known == test) return;
    VECTOR_PUSH(graph->arena, chain->tests, test);

    IrBlock *block = chain->block;
    ir_append(graph, block,
              ir_node_new(graph, &(IrNode){.op = IR_IF, .kind = KIND_VOID}, &test, 1));
    chain->block = ir_add_block(graph);
    ir_add_edge(graph, block, chain->block);
    ir_add_edge(graph, block, chain->failure);
    VECTOR_PUSH(graph->arena, block->chances, 1 - chance_of_failure);
    VECTOR_PUSH(graph->arena, block->chances, chance_of_failure);
}

void opt_require_of(OptPreconditions *chain, IrNode *value, IrCondition holds, int64_t constant) {
    IrNode *other = ir_constant(chain->graph, value->kind, constant);
    opt_require(chain, opt_precompute_test(chain, holds, value, other));
}
