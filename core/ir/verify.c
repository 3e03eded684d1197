/* Checks a graph's structure first, and then, relying on that, its kinds and its dominance. */
#include "ir/verify.h"

#include "ir/dominators.h"
#include "ir/print.h"
#include "ir/signatures.h"
#include "support/diagnostics.h"
#include "support/glob.h"
#include "support/text.h"

typedef struct {
    const IrGraph *graph;
    Arena *arena;
    const IrNode **nodes; /* by number */
    uint32_t *places;     /* by node number: 0 for a phi, and from 1 for the block's other nodes */
    IrDominators dominators;

    const IrBlock *block; /* what is being checked, where there is one */
    const IrNode *node;
    const char *broken;
} Verifier;

static bool refuse(Verifier *verifier, const char *rule) {
    verifier->broken = rule;
    return false;
}

#define REQUIRE(condition, rule)                                                                   \
    do {                                                                                           \
        if (!(condition)) return refuse(verifier, rule);                                           \
    } while (0)

static bool is_own_block(const IrGraph *graph, const IrBlock *block) {
    return block && block->number < graph->blocks.count &&
           graph->blocks.items[block->number] == block;
}

static bool claim_number(Verifier *verifier, const IrNode *node) {
    REQUIRE(node->number < verifier->graph->node_count, "a node's number is past the count");
    const IrNode **holder = &verifier->nodes[node->number];
    REQUIRE(!*holder || (*holder == node && !node->block), "two nodes have one number");
    REQUIRE(!node->replacement, "a replaced node remains");
    *holder = node;
    return true;
}

static bool check_listed_node(Verifier *verifier, const IrNode *node, uint32_t place) {
    const IrBlock *block = verifier->block;
    REQUIRE(node->op > IR_PARAMETER && node->op < IR_OP_COUNT, "this cannot stand in a block");
    verifier->node = node;
    const IrOpInfo *info = &ir_ops[node->op];
    REQUIRE(node->block == block, "the node names another block");
    REQUIRE((node->op == IR_PHI) == (place == 0), "phis and other nodes are mixed");
    REQUIRE(((info->traits & IR_TERMINATOR) != 0) == (place == block->nodes.count),
            "a block must have one terminator, at its end");
    REQUIRE(node->op != IR_CATCH || place == 1, "a catch must start its block");
    REQUIRE(info->input_count == IR_VARIADIC || node->inputs.count == (uint32_t)info->input_count,
            "wrong number of inputs");
    REQUIRE(node->op != IR_PHI || node->inputs.count == block->predecessors.count,
            "a phi needs one input for each predecessor");
    REQUIRE((node->element != 0) == (info->element != IR_NO_ELEMENT),
            "an element is missing or needless");
    REQUIRE(node->position < verifier->graph->positions.count, "no such position");
    if (!claim_number(verifier, node)) return false;
    verifier->places[node->number] = place;
    return true;
}

static bool check_contents(Verifier *verifier, const IrBlock *block) {
    REQUIRE(block->nodes.count > 0, "a block must have one terminator, at its end");
    VECTOR_EACH(phi, block->phis)
        if (!check_listed_node(verifier, phi, 0)) return false;
    VECTOR_EACH(node, block->nodes)
        if (!check_listed_node(verifier, node, node_index + 1)) return false;
    return true;
}

static uint32_t successors_needed(const IrBlock *block) {
    switch (ir_terminator(block)->op) {
    case IR_GOTO: return 1;
    case IR_IF:
    case IR_TRY: return 2;
    case IR_SWITCH: return block->keys.count + 1;
    default: return 0;
    }
}

static uint32_t count_among(IrBlocks blocks, const IrBlock *block) {
    uint32_t count = 0;
    VECTOR_EACH(other, blocks)
        count += other == block;
    return count;
}

static bool check_edges(Verifier *verifier, const IrBlock *block) {
    const IrGraph *graph = verifier->graph;
    REQUIRE(block->successors.count == successors_needed(block), "wrong number of successors");
    REQUIRE(block->chances.count == 0 || block->chances.count == block->successors.count,
            "each successor must have a chance, or none");
    VECTOR_EACH(to, block->successors) {
        REQUIRE(is_own_block(graph, to), "a successor is not in the graph");
        REQUIRE(count_among(to->predecessors, block) == count_among(block->successors, to),
                "successors and predecessors disagree");
    }
    bool is_reached = false;
    VECTOR_EACH(from, block->predecessors) {
        REQUIRE(is_own_block(graph, from), "a predecessor is not in the graph");
        REQUIRE(count_among(from->successors, block) > 0, "successors and predecessors disagree");
        is_reached |= from->number < block->number;
    }
    REQUIRE(block->number > 0 || block->predecessors.count == 0, "the entry has a predecessor");
    REQUIRE(block->number == 0 || is_reached, "the block is unreachable, or out of order");
    return true;
}

static bool is_handler(const IrBlock *block) {
    return block->nodes.items[0]->op == IR_CATCH;
}

static bool check_exceptions(Verifier *verifier, const IrBlock *block) {
    bool is_try = ir_terminator(block)->op == IR_TRY;
    REQUIRE(block->number > 0 || !is_handler(block), "only a try's failure may lead to a catch");
    REQUIRE(!is_try || block->nodes.count > 1, "a try must follow a covered node");
    VECTOR_EACH(node, block->nodes) {
        bool is_before_try = is_try && node_index + 2 == block->nodes.count;
        REQUIRE(node->covered || !is_before_try, "a try must follow a covered node");
        REQUIRE(!node->covered || is_before_try, "a covered node must stand just before a try");
        REQUIRE(!node->covered || (ir_ops[node->op].traits & IR_THROWS),
                "a covered node must be able to throw");
    }
    VECTOR_EACH(to, block->successors) {
        bool is_failure = is_try && to_index == 1;
        REQUIRE(is_handler(to) || !is_failure, "a try's failure must lead to a catch");
        REQUIRE(!is_handler(to) || is_failure, "only a try's failure may lead to a catch");
    }
    REQUIRE(!is_try || block->successors.items[0]->predecessors.count == 1,
            "a try's normal successor has another predecessor");
    return true;
}

static bool check_free_input(Verifier *verifier, const IrNode *input) {
    const IrGraph *graph = verifier->graph;
    int64_t bits;
    if (!ir_is_constant(input, &bits)) {
        REQUIRE(input->op == IR_PARAMETER && (uint64_t)input->bits < graph->parameters.count &&
                    graph->parameters.items[input->bits] == input,
                "an input is not in the graph");
        return true;
    }
    REQUIRE(input->kind != KIND_INT || bits == (int32_t)bits, "an int is not sign-extended");
    REQUIRE(input->kind != KIND_FLOAT || bits == (uint32_t)bits, "a float is not zero-extended");
    return claim_number(verifier, input);
}

/* A phi uses its input at the end of the predecessor, on the edge to its own block. */
static bool is_available(const Verifier *verifier, const IrNode *input, const IrNode *user,
                         uint32_t index) {
    const IrBlock *home = ir_home_block(input);
    if (user->op == IR_PHI) {
        const IrBlock *from = user->block->predecessors.items[index];
        return ir_dominates(&verifier->dominators, home, from) ||
               (input->covered && input->block == from && home == user->block);
    }
    if (input->block == user->block && !input->covered)
        return verifier->places[input->number] < verifier->places[user->number];
    return ir_dominates(&verifier->dominators, home, user->block);
}

static bool check_uses(Verifier *verifier, const IrNode *node) {
    verifier->node = node;
    VECTOR_EACH(input, node->inputs) {
        REQUIRE(input, "an input is missing");
        REQUIRE(!input->replacement, "an input is a replaced node");
        REQUIRE(input->kind != KIND_VOID, "an input has no value");
        if (!input->block) {
            if (!check_free_input(verifier, input)) return false;
            continue;
        }
        REQUIRE(input->number < verifier->graph->node_count &&
                    verifier->nodes[input->number] == input,
                "an input is not in the graph");
        REQUIRE(is_available(verifier, input, node, input_index),
                "an input does not dominate its use: some path to here has not computed it");
    }
    const char *fault = ir_kind_fault(verifier->graph, node);
    REQUIRE(!fault, fault);
    return true;
}

static bool check_phi(Verifier *verifier, const IrNode *phi) {
    const IrBlocks *sources = &phi->block->predecessors;
    const IrNode *first = NULL;
    bool has_second = false;
    VECTOR_EACH(input, phi->inputs) {
        const IrBlock *from = sources->items[input_index];
        REQUIRE(from->successors.count == 1 || ir_terminator(from)->op == IR_TRY ||
                    phi->inputs.items[ir_predecessor_index(phi->block, from)] == input,
                "a phi differs between repeats of an edge");
        if (input == phi) continue;
        has_second |= first && input != first;
        first = input;
    }
    REQUIRE(has_second, "a phi has only one distinct input");
    return true;
}

static bool check_values(Verifier *verifier, const IrBlock *block) {
    VECTOR_EACH(phi, block->phis)
        if (!check_uses(verifier, phi) || !check_phi(verifier, phi)) return false;
    VECTOR_EACH(node, block->nodes)
        if (!check_uses(verifier, node)) return false;
    return true;
}

static bool check_blocks(Verifier *verifier, bool (*check)(Verifier *, const IrBlock *)) {
    VECTOR_EACH(block, verifier->graph->blocks) {
        verifier->block = block;
        verifier->node = NULL;
        if (!check(verifier, block)) return false;
    }
    return true;
}

static bool check_tables(Verifier *verifier) {
    const IrGraph *graph = verifier->graph;
    REQUIRE(graph->blocks.count > 0, "there is no entry block");
    VECTOR_EACH(block, graph->blocks)
        REQUIRE(block->number == block_index, "misnumbered block");
    VECTOR_EACH(position, graph->positions)
        REQUIRE(position.caller == IR_NO_CALLER || position.caller < position_index,
                "a position must come after its caller's");
    VECTOR_EACH(parameter, graph->parameters) {
        REQUIRE(parameter->op == IR_PARAMETER && parameter->bits == parameter_index,
                "misnumbered parameter");
        if (!claim_number(verifier, parameter)) return false;
    }
    return true;
}

static bool check_graph(Verifier *verifier) {
    if (!check_tables(verifier) || !check_blocks(verifier, check_contents) ||
        !check_blocks(verifier, check_edges) || !check_blocks(verifier, check_exceptions))
        return false;
    verifier->dominators = ir_dominators(verifier->graph, verifier->arena);
    return check_blocks(verifier, check_values);
}

const char *ir_verify(const IrGraph *graph) {
    Arena *arena = graph->arena;
    Verifier verifier = {.graph = graph,
                         .arena = arena,
                         .nodes = ARENA_ARRAY(arena, const IrNode *, graph->node_count),
                         .places = ARENA_ARRAY(arena, uint32_t, graph->node_count)};
    if (check_graph(&verifier)) return NULL;
    if (!verifier.block) return verifier.broken;
    if (!verifier.node)
        return arena_format(arena, "b%u: %s", verifier.block->number, verifier.broken);
    return arena_format(arena, "b%u, %s: %s", verifier.block->number,
                        ir_ops[verifier.node->op].name, verifier.broken);
}

static const char *method_name(const IrGraph *graph) {
    return IR_ASK(graph->oracle, name, graph->arena, IR_METHOD, graph->method);
}

/* The glob may leave out the method's parameters. */
static bool is_dumped(const IrGraph *graph, const char *glob) {
    const char *name = method_name(graph);
    return glob_matches(AOTC_GLOB_PLAIN, glob, name) ||
           glob_matches(AOTC_GLOB_PLAIN, arena_format(graph->arena, "%s(*", glob), name) ||
           glob_matches(AOTC_GLOB_PLAIN, arena_format(graph->arena, "%s [*", glob), name);
}

void ir_inspect(const IrInspection *inspection, const IrGraph *graph, const char *step) {
    const char *broken = inspection->verify ? ir_verify(graph) : NULL;
    if (inspection->dump_glob && is_dumped(graph, inspection->dump_glob))
        inspection->dump(inspection->context, graph, step);
    if (!broken) return;
    Buffer text = {.arena = graph->arena};
    ir_print(graph, &text);
    diagnostics_internal_error("%s, after %s: %s\n%s", method_name(graph), step, broken,
                               buffer_text(&text));
}
