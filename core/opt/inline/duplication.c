/* Peels loops, and splits paths. */
#include "opt/inline/duplication.h"

#include "opt/copying.h"
#include "opt/edit.h"
#include "opt/loops/loop_edit.h"
#include "opt/weight.h"

enum { HEAVIEST_TRIP = 80, HEAVIEST_PATH = 250 };

/* The blocks in which a phi is live, or the results of a chain of calls that starts from it. Only
 * the phi's own block is entered from outside. */
typedef struct {
    IrGraph *graph;
    const IrLoops *loops;
    const IrNode *phi;
    bool *is_in_chain;   /* by node number */
    uint32_t *last_uses; /* by block number: how many of its nodes come up to its last use */
    bool *is_inside;     /* by block number */
    IrBlocks blocks;
    bool is_promising; /* a call, or the caller, can make use of knowing the object */
} Path;

static void add_block(Path *path, IrBlock *block) {
    if (path->is_inside[block->number]) return;
    path->is_inside[block->number] = true;
    VECTOR_PUSH(path->graph->arena, path->blocks, block);
}

static void note_uses(Path *path, IrBlock *block) {
    IrLoop *const *loop_of = path->loops->of_block;
    VECTOR_EACH(node, block->nodes) {
        VECTOR_EACH(input, node->inputs) {
            if (!path->is_in_chain[ir_unrefined(input)->number]) continue;
            add_block(path, block);
            path->last_uses[block->number] = node_index + 1;
            path->is_promising |= input_index == 0 && (ir_is_call(node) || node->op == IR_RETURN);
            path->is_in_chain[node->number] |=
                ir_is_call(node) && input_index == 0 && node->kind == KIND_REFERENCE &&
                loop_of[block->number] == loop_of[path->phi->block->number];
        }
    }
}

/* So it is when the inlined returns of one callee meet those of another. */
static bool only_passes_on(const IrNode *phi) {
    const IrBlock *block = phi->block;
    if (ir_terminator(block)->op != IR_GOTO || block->nodes.count > 3) return false;
    const IrBlock *to = block->successors.items[0];
    VECTOR_EACH(next, to->phis)
        if (ir_unrefined(next->inputs.items[ir_predecessor_index(to, block)]) == phi)
            return !ir_is_back_edge(block, to);
    return false;
}

static Path find_path(IrGraph *graph, const IrLoops *loops, const IrNode *phi) {
    Path path = {graph,
                 loops,
                 phi,
                 ARENA_ARRAY(graph->arena, bool, graph->node_count),
                 ARENA_ARRAY(graph->arena, uint32_t, graph->blocks.count),
                 ARENA_ARRAY(graph->arena, bool, graph->blocks.count),
                 .is_promising = only_passes_on(phi)};
    path.is_in_chain[phi->number] = true;
    add_block(&path, phi->block);
    if (path.is_promising) path.last_uses[phi->block->number] = phi->block->nodes.count;
    for (uint32_t number = phi->block->number; number < graph->blocks.count; number++)
        note_uses(&path, graph->blocks.items[number]);
    VECTOR_EACH(block, path.blocks)
        VECTOR_EACH(from, block->predecessors)
            if (block != phi->block) add_block(&path, from);
    return path;
}

/* How many of the block's nodes the copy needs. */
static uint32_t length_of(const Path *path, const IrBlock *block) {
    VECTOR_EACH(to, block->successors)
        if (path->is_inside[to->number] && to != path->phi->block) return block->nodes.count;
    uint32_t length = path->last_uses[block->number];
    return length + 2 >= block->nodes.count ? block->nodes.count : length;
}

/* Only an innermost loop is copied, or a nest would be many times over. */
static int32_t weight_of(const Path *path) {
    uint32_t depth = ir_loop_depth(path->loops, path->phi->block);
    int32_t weight = 0;
    VECTOR_EACH(block, path->blocks) {
        if (ir_loop_depth(path->loops, block) > depth + 1) return INT32_MAX;
        for (uint32_t index = length_of(path, block); index-- > 0;)
            weight += opt_node_weight(block->nodes.items[index]);
    }
    return weight;
}

static void end_block_at(IrGraph *graph, IrBlock *block, uint32_t length) {
    uint32_t position = block->nodes.items[length]->position;
    IrBlock *rest = ir_split_block(graph, block, length);
    opt_insert(graph, block, length, IR_GOTO, position);
    ir_add_edge(graph, block, rest);
}

/* Cuts off what follows the last uses, and takes in the first edge after each last try. */
static IrBlocks trim(const Path *path) {
    IrGraph *graph = path->graph;
    IrBlocks region = {0};
    uint32_t *lengths = ARENA_ARRAY(graph->arena, uint32_t, path->blocks.count);
    VECTOR_EACH(block, path->blocks)
        lengths[block_index] = length_of(path, block);
    VECTOR_EACH(block, path->blocks) {
        VECTOR_PUSH(graph->arena, region, block);
        if (lengths[block_index] < block->nodes.count)
            end_block_at(graph, block, lengths[block_index]);
        if (ir_terminator(block)->op != IR_TRY) continue;
        IrBlock *next = block->successors.items[0];
        if (path->is_inside[next->number]) continue;
        end_block_at(graph, next, 0);
        VECTOR_PUSH(graph->arena, region, next);
    }
    return region;
}

static bool may_peel(const IrLoops *loops, const IrLoop *loop) {
    return opt_can_copy_loop(loops, loop) && opt_loop_weight(loop) <= HEAVIEST_TRIP;
}

static bool may_split(const Path *path) {
    return path->is_promising && weight_of(path) <= HEAVIEST_PATH;
}

bool duplication_find(PartialEvaluator *evaluator, const IrBlock *block, Duplication *found) {
    const IrLoops *loops = &evaluator->heats.loops;
    const IrLoop *loop = loops->of_block[block->number];
    *found = (Duplication){0};
    if (loop && loop->header == block) {
        found->header = block;
        return may_peel(loops, loop) && peval_decides_first_test(evaluator, loop);
    }
    VECTOR_EACH(phi, block->phis) {
        *found = (Duplication){.phi = phi, .input = peval_lost_object(evaluator, phi)};
        if (!found->input) continue;
        Path path = find_path(evaluator->graph, loops, phi);
        if (may_split(&path)) return true;
    }
    return false;
}

static int32_t split(IrGraph *graph, const IrLoops *loops, const IrNode *phi, const IrNode *value) {
    Path path = find_path(graph, loops, phi);
    IrBlocks sources = {0};
    VECTOR_EACH(from, phi->block->predecessors)
        if (phi->inputs.items[from_index] == value) VECTOR_PUSH(graph->arena, sources, from);
    if (!may_split(&path) || sources.count == 0) return 0;
    int32_t weight = weight_of(&path);
    OptCopier copier = {.graph = graph};
    opt_copy_region(&copier, trim(&path), sources);
    opt_finish_copies(&copier);
    ir_graph_clean(graph);
    return weight;
}

int32_t duplication_apply(IrGraph *graph, Duplication duplication) {
    IrLoops loops = ir_loops(graph, graph->arena);
    VECTOR_EACH(loop, loops.all) {
        if (loop->is_irreducible) return 0;
        if (loop->header != duplication.header || !may_peel(&loops, loop)) continue;
        int32_t weight = opt_loop_weight(loop);
        opt_peel_loop(graph, loop);
        ir_graph_clean(graph);
        return weight;
    }
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(phi, block->phis)
            if (phi == duplication.phi)
                return split(graph, &loops, phi, ir_current(duplication.input));
    return 0;
}
