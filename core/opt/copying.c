/* Copies regions, and then finds the value for each use on demand, as Braun and others do. */
#include "opt/copying.h"

void *opt_copy_of(const OptCopier *copier, const void *original) {
    void *copy = map_get(&copier->latest, MAP_KEY(original, 0));
    return copy ? copy : (void *)original;
}

static void copy_nodes(OptCopier *copier, IrNodes nodes, IrBlock *to) {
    IrGraph *graph = copier->graph;
    VECTOR_EACH(node, nodes) {
        uint32_t count = node->op == IR_PHI ? 0 : node->inputs.count;
        IrNode *copy = ir_node_new(graph, node, node->inputs.items, count);
        ir_append(graph, to, copy);
        map_put(graph->arena, &copier->latest, MAP_KEY(node, 0), copy);
        map_put(graph->arena, &copier->stand_ins, MAP_KEY(node, to), copy);
    }
}

static void copy_edges(const OptCopier *copier, const IrBlock *block, uint32_t kept) {
    IrGraph *graph = copier->graph;
    IrBlock *copy = opt_copy_of(copier, block);
    VECTOR_EACH(to, block->successors) {
        IrBlock *target = to->number == kept ? to : opt_copy_of(copier, to);
        uint32_t index = ir_predecessor_index(to, block);
        ir_add_edge(graph, copy, target);
        VECTOR_EACH(phi, to->phis)
            VECTOR_PUSH(graph->arena, target->phis.items[phi_index]->inputs,
                        opt_copy_of(copier, phi->inputs.items[index]));
    }
    VECTOR_EACH(key, block->keys)
        VECTOR_PUSH(graph->arena, copy->keys, key);
    VECTOR_EACH(chance, block->chances)
        VECTOR_PUSH(graph->arena, copy->chances, chance);
}

static void divert_edges(IrGraph *graph, IrBlock *from, IrBlock *original, IrBlock *copy) {
    VECTOR_EACH(to, from->successors) {
        if (to != original) continue;
        uint32_t index = ir_predecessor_index(original, from);
        from->successors.items[to_index] = copy;
        VECTOR_PUSH(graph->arena, copy->predecessors, from);
        original->predecessors.items[index] = VECTOR_POP(original->predecessors);
        VECTOR_EACH(phi, original->phis) {
            VECTOR_PUSH(graph->arena, copy->phis.items[phi_index]->inputs,
                        phi->inputs.items[index]);
            phi->inputs.items[index] = VECTOR_POP(phi->inputs);
        }
    }
}

/* Edges to the block whose number is `kept` lead to its original. */
static IrBlock *copy_blocks(OptCopier *copier, IrBlocks blocks, uint32_t kept) {
    IrGraph *graph = copier->graph;
    IrBlock *first = blocks.items[0];
    copier->latest = (Map){0};
    VECTOR_EACH(block, blocks) {
        IrBlock *copy = ir_add_block(graph);
        map_put(graph->arena, &copier->latest, MAP_KEY(block, 0), copy);
        map_put(graph->arena, &copier->regions, MAP_KEY(block, 0), first);
        copy_nodes(copier, block->phis, copy);
        copy_nodes(copier, block->nodes, copy);
    }
    VECTOR_EACH(block, blocks) {
        IrBlock *copy = opt_copy_of(copier, block);
        VECTOR_EACH(node, copy->nodes)
            VECTOR_EACH(input, node->inputs)
                node->inputs.items[input_index] = opt_copy_of(copier, input);
        copy_edges(copier, block, kept);
    }
    return opt_copy_of(copier, first);
}

IrBlock *opt_copy_region(OptCopier *copier, IrBlocks region, IrBlocks sources) {
    IrBlock *copy = copy_blocks(copier, region, region.items[0]->number);
    VECTOR_EACH(from, sources)
        divert_edges(copier->graph, from, region.items[0], copy);
    return copy;
}

IrBlock *opt_copy_cycle(OptCopier *copier, IrBlocks region) {
    return copy_blocks(copier, region, UINT32_MAX);
}

/* ---- Uses ---- */

/* The value dominated its uses, so each way back from one meets it or a copy, unless that way has
 * lost its edges. Cleaning removes the phis that merge nothing. */
static IrNode *value_in(OptCopier *copier, IrNode *value, IrBlock *block) {
    for (;; block = block->predecessors.items[0]) {
        IrNode *stand_in = map_get(&copier->stand_ins, MAP_KEY(value, block));
        if (stand_in) return stand_in;
        if (block == value->block || block->predecessors.count == 0) return value;
        if (block->predecessors.count > 1) break;
    }
    IrGraph *graph = copier->graph;
    IrNode shape = {.op = IR_PHI, .kind = value->kind, .stamp = value->stamp};
    IrNode *phi = ir_node_new(graph, &shape, NULL, 0);
    ir_append(graph, block, phi);
    map_put(graph->arena, &copier->stand_ins, MAP_KEY(value, block), phi);
    VECTOR_PUSH(graph->arena, copier->merged, value);
    VECTOR_PUSH(graph->arena, copier->merged, phi);
    return phi;
}

static const IrBlock *region_of(const OptCopier *copier, const IrBlock *block) {
    return block ? map_get(&copier->regions, MAP_KEY(block, 0)) : NULL;
}

static void repair_uses(OptCopier *copier, IrNodes users) {
    VECTOR_EACH(user, users) {
        VECTOR_EACH(input, user->inputs) {
            const IrBlock *region = region_of(copier, input->block);
            IrBlock *place =
                user->op == IR_PHI ? user->block->predecessors.items[input_index] : user->block;
            if (region && region != region_of(copier, place))
                user->inputs.items[input_index] = value_in(copier, input, place);
        }
    }
}

void opt_finish_copies(OptCopier *copier) {
    VECTOR_EACH(block, copier->graph->blocks) {
        repair_uses(copier, block->phis);
        repair_uses(copier, block->nodes);
    }
    while (copier->merged.count > 0) {
        IrNode *phi = VECTOR_POP(copier->merged), *value = VECTOR_POP(copier->merged);
        VECTOR_EACH(from, phi->block->predecessors)
            VECTOR_PUSH(copier->graph->arena, phi->inputs, value_in(copier, value, from));
    }
}
