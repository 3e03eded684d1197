/* Gives loops preheaders, and copies them. */
#include "opt/loop_edit.h"

/* ---- Entries ---- */

static bool is_latch(const IrLoop *loop, const IrBlock *block) {
    VECTOR_EACH(latch, loop->latches)
        if (latch == block) return true;
    return false;
}

IrBlock *opt_new_preheader(IrGraph *graph, const IrLoop *loop) {
    const IrBlock *header = loop->header;
    IrBlock *preheader = ir_add_block(graph);
    VECTOR_EACH(phi, header->phis)
        ir_append(graph, preheader, ir_node_new(graph, phi, NULL, 0));
    VECTOR_EACH(from, header->predecessors) {
        if (is_latch(loop, from)) continue;
        VECTOR_PUSH(graph->arena, preheader->predecessors, from);
        VECTOR_EACH(phi, preheader->phis)
            VECTOR_PUSH(graph->arena, phi->inputs,
                        header->phis.items[phi_index]->inputs.items[from_index]);
    }
    return preheader;
}

void opt_divert_entries(const IrLoop *loop, IrBlock *preheader) {
    IrBlock *header = loop->header;
    VECTOR_EACH(from, preheader->predecessors) {
        VECTOR_EACH(to, from->successors)
            if (to == header) from->successors.items[to_index] = preheader;
        uint32_t index = ir_predecessor_index(header, from);
        header->predecessors.items[index] = VECTOR_POP(header->predecessors);
        VECTOR_EACH(phi, header->phis)
            phi->inputs.items[index] = VECTOR_POP(phi->inputs);
    }
}

void opt_jump_with(IrGraph *graph, IrBlock *from, IrNodes values, IrBlock *to) {
    ir_append(graph, from,
              ir_node_new(graph, &(IrNode){.op = IR_GOTO, .kind = KIND_VOID}, NULL, 0));
    ir_add_edge(graph, from, to);
    VECTOR_EACH(value, values)
        VECTOR_PUSH(graph->arena, to->phis.items[value_index]->inputs, value);
}

IrBlocks opt_loop_body(const IrGraph *graph, const IrLoops *loops, const IrLoop *loop) {
    IrBlocks body = {0};
    for (uint32_t number = loop->header->number; body.count < loop->blocks.count; number++)
        if (loops->of_block[number] == loop)
            VECTOR_PUSH(graph->arena, body, graph->blocks.items[number]);
    return body;
}

/* ---- Copies ---- */

typedef struct {
    IrGraph *graph;
    OptLoopCopy copy;
    uint32_t block_count; /* before the copy's blocks */
    Map merged;           /* from a value of the loop and a later block: what stands for it there */
} Copier;

/* A try's normal successor cannot take a second edge. */
bool opt_can_copy_loop(const IrLoops *loops, const IrLoop *loop) {
    VECTOR_EACH(block, loop->blocks)
        if (ir_terminator(block)->op == IR_TRY &&
            !ir_loop_contains(loops, loop, block->successors.items[0]))
            return false;
    return !loop->has_inner_loop && !loop->is_irreducible &&
           loop->header->nodes.items[0]->op != IR_CATCH;
}

static bool is_original(const Copier *copier, const IrBlock *block) {
    return block && block->number < copier->block_count && copier->copy.blocks[block->number];
}

static bool is_copy(const Copier *copier, const IrBlock *block) {
    return block->number >= copier->block_count;
}

static IrNode *in_copy(const Copier *copier, IrNode *value) {
    return is_original(copier, value->block) ? copier->copy.nodes[value->number] : value;
}

static void copy_nodes(Copier *copier, IrNodes nodes, IrBlock *to) {
    VECTOR_EACH(node, nodes) {
        IrNode *copy = ir_node_new(copier->graph, node, node->inputs.items, node->inputs.count);
        copier->copy.nodes[node->number] = copy;
        ir_append(copier->graph, to, copy);
    }
}

static void redirect_inputs(const Copier *copier, IrNodes nodes) {
    VECTOR_EACH(node, nodes)
        VECTOR_EACH(input, node->inputs)
            node->inputs.items[input_index] = in_copy(copier, input);
}

static void copy_exit(const Copier *copier, const IrBlock *from, IrBlock *to) {
    uint32_t index = ir_predecessor_index(to, from);
    ir_add_edge(copier->graph, copier->copy.blocks[from->number], to);
    VECTOR_EACH(phi, to->phis)
        VECTOR_PUSH(copier->graph->arena, phi->inputs, in_copy(copier, phi->inputs.items[index]));
}

static void copy_edges(const Copier *copier, const IrBlock *block) {
    Arena *arena = copier->graph->arena;
    IrBlock *const *copies = copier->copy.blocks, *copy = copies[block->number];
    VECTOR_EACH(from, block->predecessors)
        VECTOR_PUSH(arena, copy->predecessors, copies[from->number]);
    VECTOR_EACH(to, block->successors) {
        if (is_original(copier, to))
            VECTOR_PUSH(arena, copy->successors, copies[to->number]);
        else
            copy_exit(copier, block, to);
    }
    VECTOR_EACH(key, block->keys)
        VECTOR_PUSH(arena, copy->keys, key);
    VECTOR_EACH(chance, block->chances)
        VECTOR_PUSH(arena, copy->chances, chance);
}

/* The value dominated its uses, so each way back from one meets the loop or its copy. Cleaning
 * removes the phis that merge nothing. */
static IrNode *value_in(Copier *copier, IrNode *value, IrBlock *block) {
    for (;; block = block->predecessors.items[0]) {
        if (is_original(copier, block)) return value;
        if (is_copy(copier, block)) return in_copy(copier, value);
        if (block->predecessors.count > 1) break;
    }
    IrGraph *graph = copier->graph;
    IrNode *phi = map_get(&copier->merged, MAP_KEY(value, block));
    if (phi) return phi;
    IrNode shape = {.op = IR_PHI, .kind = value->kind, .stamp = value->stamp};
    phi = ir_node_new(graph, &shape, NULL, 0);
    ir_append(graph, block, phi);
    map_put(graph->arena, &copier->merged, MAP_KEY(value, block), phi);
    VECTOR_EACH(from, block->predecessors)
        VECTOR_PUSH(graph->arena, phi->inputs, value_in(copier, value, from));
    return phi;
}

static void merge_inputs(Copier *copier, IrNode *node) {
    VECTOR_EACH(input, node->inputs) {
        if (!is_original(copier, input->block)) continue;
        IrBlock *place =
            node->op == IR_PHI ? node->block->predecessors.items[input_index] : node->block;
        node->inputs.items[input_index] = value_in(copier, input, place);
    }
}

static void merge_values(Copier *copier) {
    VECTOR_EACH(block, copier->graph->blocks) {
        if (is_original(copier, block) || is_copy(copier, block)) continue;
        VECTOR_EACH(phi, block->phis)
            merge_inputs(copier, phi);
        VECTOR_EACH(node, block->nodes)
            merge_inputs(copier, node);
    }
}

OptLoopCopy opt_copy_loop(IrGraph *graph, const IrLoop *loop) {
    Copier copier = {.graph = graph,
                     .copy = {ARENA_ARRAY(graph->arena, IrBlock *, graph->blocks.count),
                              ARENA_ARRAY(graph->arena, IrNode *, graph->node_count)},
                     .block_count = graph->blocks.count};
    VECTOR_EACH(block, loop->blocks) {
        IrBlock *copy = copier.copy.blocks[block->number] = ir_add_block(graph);
        copy_nodes(&copier, block->phis, copy);
        copy_nodes(&copier, block->nodes, copy);
    }
    VECTOR_EACH(block, loop->blocks) {
        redirect_inputs(&copier, copier.copy.blocks[block->number]->phis);
        redirect_inputs(&copier, copier.copy.blocks[block->number]->nodes);
        copy_edges(&copier, block);
    }
    merge_values(&copier);
    return copier.copy;
}
