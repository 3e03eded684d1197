/* Small analyses of a graph that lowering needs. The first is liveness, in which only indexing
 * counts as a use. A keep-alive is a real use, so one at the last safepoint before an access serves
 * the earlier ones too. */
#include "llvm/graph_facts.h"

#include "ir/loops.h"

/* In nodes: a cache line that is fetched earlier than this may be gone again. */
enum { LOCK_DISTANCE_LIMIT = 32 };

typedef struct {
    const IrGraph *graph;
    NodeFacts *facts;
    IrNodes *at_entry; /* by block number: the bases in use just after its phis */
} Liveness;

static bool add_base(Arena *arena, IrNodes *bases, IrNode *value) {
    IrNode *base = ir_unrefined(value);
    int64_t bits;
    if (ir_is_constant(base, &bits)) return false; /* the image's objects never move */
    VECTOR_EACH(known, *bases)
        if (known == base) return false;
    VECTOR_PUSH(arena, *bases, base);
    return true;
}

static bool remove_base(IrNodes *bases, const IrNode *node) {
    VECTOR_EACH(base, *bases) {
        if (base != node) continue;
        bases->items[base_index] = VECTOR_LAST(*bases);
        bases->count--;
        return true;
    }
    return false;
}

static void add_indexed_inputs(Arena *arena, IrNodes *bases, const IrNode *node) {
    switch (node->op) {
    case IR_COPY_ELEMENTS:
        add_base(arena, bases, node->inputs.items[0]);
        add_base(arena, bases, node->inputs.items[2]);
        break;
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT:
    case IR_LOAD_RAW:
    case IR_STORE_RAW:
    case IR_EXCHANGE:
    case IR_FETCH_ADD:
    case IR_COMPARE_EXCHANGE: add_base(arena, bases, node->inputs.items[0]); break;
    default: break;
    }
}

/* Turns the bases in use after the node into those in use before it. */
static void step_back(const Liveness *liveness, IrNodes *bases, const IrNode *node) {
    Arena *arena = liveness->graph->arena;
    if (remove_base(bases, node) && node->op == IR_SELECT) {
        add_base(arena, bases, node->inputs.items[1]);
        add_base(arena, bases, node->inputs.items[2]);
    }
    if (bases->count &&
        (node->op == IR_CATCH || (ir_traits(liveness->graph, node) & IR_SAFEPOINT))) {
        VECTOR_EACH(base, *bases)
            add_base(arena, &liveness->facts[node->number].bases_in_use, base);
        if (node->op != IR_CHECK_STACK) bases->count = 0; /* that one may be omitted */
    }
    add_indexed_inputs(arena, bases, node);
}

static void cross_edge(const Liveness *liveness, IrNodes *bases, const IrBlock *from,
                       const IrBlock *to) {
    VECTOR_EACH(base, liveness->at_entry[to->number]) {
        bool is_own_phi = base->op == IR_PHI && base->block == to;
        add_base(liveness->graph->arena, bases,
                 is_own_phi ? base->inputs.items[ir_predecessor_index(to, from)] : base);
    }
}

/* True when more is in use at the block's entry than was known. */
static bool visit_block(const Liveness *liveness, IrNodes *bases, const IrBlock *block) {
    bases->count = 0;
    VECTOR_EACH(successor, block->successors)
        cross_edge(liveness, bases, block, successor);
    for (uint32_t i = block->nodes.count; i-- > 0;)
        step_back(liveness, bases, block->nodes.items[i]);
    bool grew = false;
    VECTOR_EACH(base, *bases)
        grew |= add_base(liveness->graph->arena, &liveness->at_entry[block->number], base);
    return grew;
}

static void find_bases_in_use(const IrGraph *graph, NodeFacts *facts) {
    Liveness liveness = {graph, facts, ARENA_ARRAY(graph->arena, IrNodes, graph->blocks.count)};
    IrNodes bases = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = graph->blocks.count; i-- > 0;)
            grew |= visit_block(&liveness, &bases, graph->blocks.items[i]);
    }
}

/* The tests ahead of an unchecked loop are of this form. */
static bool stands_for_check(const IrNode *node) {
    return node->op == IR_COMPARE && (node->bits & IR_UNSIGNED);
}

static void find_checked_values(const IrGraph *graph, NodeFacts *facts) {
    IrNodes pending = {0};
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_CHECK_BOUNDS || node->op == IR_CHECK_SIZE || stands_for_check(node))
                VECTOR_PUSH(graph->arena, pending, node->inputs.items[0]);
    while (pending.count) {
        IrNode *node = VECTOR_POP(pending);
        if (!node->block || node->kind == KIND_REFERENCE || facts[node->number].feeds_check)
            continue;
        facts[node->number].feeds_check = true;
        if (ir_ops[node->op].traits & IR_READS) continue;
        VECTOR_EACH(input, node->inputs)
            VECTOR_PUSH(graph->arena, pending, input);
    }
}

/* The latest allocation, if all ways into the block agree on it. Loops and handlers have none. */
static const IrNode *newest_at_entry(const IrBlock *block, const IrNode *const *newest_at_exit) {
    if (block->predecessors.count == 0 || block->nodes.items[0]->op == IR_CATCH) return NULL;
    const IrNode *newest = newest_at_exit[block->predecessors.items[0]->number];
    VECTOR_EACH(from, block->predecessors)
        if (newest_at_exit[from->number] != newest) return NULL;
    return newest;
}

static void find_filling_stores(const IrGraph *graph, NodeFacts *facts) {
    const IrNode **newest_at_exit = ARENA_ARRAY(graph->arena, const IrNode *, graph->blocks.count);
    VECTOR_EACH(block, graph->blocks) {
        const IrNode *newest = newest_at_entry(block, newest_at_exit);
        VECTOR_EACH(node, block->nodes) {
            uint32_t traits = ir_traits(graph, node);
            if (traits & IR_SAFEPOINT) newest = traits & IR_FRESH ? node : NULL;
            if (node->op == IR_STORE_FIELD || node->op == IR_STORE_ELEMENT)
                facts[node->number].fills_new_object =
                    ir_unrefined(node->inputs.items[0]) == newest;
        }
        newest_at_exit[block->number] = newest;
    }
}

static void find_strided_loops(const IrGraph *graph, NodeFacts *facts) {
    VECTOR_EACH(header, graph->blocks) {
        VECTOR_EACH(phi, header->phis) {
            const IrBlock *latch = header->predecessors.items[0];
            const IrNode *next = phi->inputs.items[0];
            if (phi->kind != KIND_LONG || next->op != IR_ADD || next->inputs.items[0] != phi)
                continue;
            const IrBlock *home = next->inputs.items[1]->block;
            facts[ir_terminator(latch)->number].ends_strided_trip |=
                ir_is_back_edge(latch, header) && home && home->number < header->number;
        }
    }
}

/* The block that always goes on to this one unless it throws, if there is no other way in. */
static const IrBlock *straight_predecessor(const IrBlock *block) {
    if (block->predecessors.count != 1) return NULL;
    const IrBlock *from = block->predecessors.items[0];
    IrOp end = VECTOR_LAST(from->nodes)->op;
    return (end == IR_GOTO || end == IR_TRY) && from->successors.items[0] == block ? from : NULL;
}

static void find_read_before_lock(const IrNode *lock, uint32_t index, NodeFacts *facts) {
    const IrNode *object = ir_unrefined(lock->inputs.items[0]), *first = NULL;
    const IrBlock *block = lock->block;
    for (unsigned distance = 0; distance < LOCK_DISTANCE_LIMIT; distance++) {
        if (index == 0) {
            if (!(block = straight_predecessor(block))) break;
            index = block->nodes.count;
        }
        const IrNode *node = block->nodes.items[--index];
        bool reads = node->op == IR_CHECK_CAST || node->op == IR_LOAD_FIELD;
        if (reads && ir_unrefined(node->inputs.items[0]) == object) first = node;
    }
    if (first) facts[first->number].precedes_lock = true;
}

static void find_reads_before_locks(const IrGraph *graph, NodeFacts *facts) {
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_MONITOR_ENTER) find_read_before_lock(node, node_index, facts);
}

GraphFacts graph_facts_find(const IrGraph *graph, bool optimize) {
    GraphFacts facts = {ARENA_ARRAY(graph->arena, NodeFacts, graph->node_count),
                        ir_cold_blocks(graph, graph->arena)};
    if (!optimize) return facts;
    find_bases_in_use(graph, facts.nodes);
    find_checked_values(graph, facts.nodes);
    find_filling_stores(graph, facts.nodes);
    find_reads_before_locks(graph, facts.nodes);
    find_strided_loops(graph, facts.nodes);
    return facts;
}
