/* A method as a control-flow graph of SSA nodes.
 *
 * Nodes do not list their users. A pass edits freely, with ir_replace and the edge functions, and
 * then calls ir_graph_clean, after which the graph is *clean*:
 *  - `blocks` holds the reachable blocks in reverse postorder, the entry first, and the entry has
 *    no predecessors;
 *  - blocks and nodes are numbered densely, and no input is a replaced node;
 *  - there are no unused nodes without effect, and no phis with only one distinct input.
 *
 * An exception leaves the method, unless the node that throws is `covered`. Such a node stands just
 * before a try, whose normal successor has no other predecessor. Its result, and whatever it
 * checks, hold from that successor on. Only tries lead to a block that starts with a catch. */
#ifndef AOTC_IR_GRAPH_H
#define AOTC_IR_GRAPH_H

#include "aotc/plugin.h"
#include "ir/oracle.h"
#include "support/map.h"
#include "support/vector.h"

typedef struct aotc_value IrNode;
typedef struct IrBlock IrBlock;
typedef VECTOR(IrNode *) IrNodes;
typedef VECTOR(IrBlock *) IrBlocks;

struct aotc_value {
    IrOp op;
    Kind kind;   /* of the result: void, int, long, float, double or reference */
    Kind access; /* of memory, or what IR_NARROW cuts to; else 0 */
    aotc_order order;
    bool covered;
    IrId element;
    int64_t bits;
    IrStamp stamp;
    uint32_t position; /* index into the graph's positions */
    IrNodes inputs;

    uint32_t number;     /* unique in the graph, below its node_count */
    IrBlock *block;      /* NULL for constants and parameters */
    IrNode *replacement; /* set by ir_replace */
};

struct IrBlock {
    uint32_t number;
    IrNodes phis;
    IrNodes nodes; /* the last is the terminator */
    /* An edge may be repeated; then the phis have the same input for each repeat. */
    IrBlocks predecessors, successors;
    VECTOR(int32_t) keys; /* of a switch */
    /* Of an if or a switch: how likely each successor is, adding up to 1; or none when that is
     * unknown. A profile gives 0 to one that was never taken in many tries. */
    VECTOR(float) chances;
};

/* A place in the source. Entry 0 of a graph's table is the start of its own method. */
typedef struct {
    IrId method;
    uint32_t offset; /* in the bytecode */
    uint32_t line;   /* 0 when unknown */
    uint32_t caller; /* the position that this one is inlined at, or IR_NO_CALLER */
    bool is_guarded; /* its method has a handler for it, whether or not it can throw */
} IrPosition;

enum { IR_NO_CALLER = UINT32_MAX };

typedef struct {
    Arena *arena;
    const IrOracle *oracle;
    IrId method;
    Kind result;
    IrNodes parameters; /* with the receiver */
    IrBlocks blocks;
    VECTOR(IrPosition) positions;
    uint32_t node_count;
    Map constants;
} IrGraph;

/* A graph with no parameters, blocks or positions yet. */
IrGraph *ir_graph_new(Arena *arena, const IrOracle *oracle, IrId method, Kind result);
IrNode *ir_add_parameter(IrGraph *graph, Kind kind, IrStamp stamp);
uint32_t ir_add_position(IrGraph *graph, IrPosition position);
IrBlock *ir_add_block(IrGraph *graph);
void ir_graph_clean(IrGraph *graph);

/* The graph's one node for this constant. A reference's bits are an object's id, or 0. The void
 * constant stands for "nothing", as the replacement of a node without a result. An object gets
 * its stamp from the oracle, if the graph has one yet. */
IrNode *ir_constant(IrGraph *graph, Kind kind, int64_t bits);

/* Whether the node is a constant of any kind, with its bits as ir_constant takes them. */
static inline bool ir_is_constant(const IrNode *node, int64_t *bits) {
    if (node->op != IR_CONSTANT && node->op != IR_OBJECT_CONSTANT) return false;
    *bits = node->op == IR_CONSTANT ? node->bits : node->element;
    return true;
}

/* A copy of `shape`, in no block yet, with a number of its own and these inputs. */
IrNode *ir_node_new(IrGraph *graph, const IrNode *shape, IrNode *const *inputs, uint32_t count);
/* Adds a phi to the block's phis, and any other node to the end of its nodes. */
void ir_append(IrGraph *graph, IrBlock *block, IrNode *node);
/* Takes the node out of the graph; its users get `replacement`. */
void ir_replace(IrNode *node, IrNode *replacement);

/* The node, or what has replaced it. */
static inline IrNode *ir_current(IrNode *node) {
    IrNode *current = node;
    while (current->replacement)
        current = current->replacement;
    if (current != node) node->replacement = current;
    return current;
}

/* The current node behind any refines: the same object for the same node. */
IrNode *ir_unrefined(IrNode *node);
/* The one value that a phi has on all edges, itself aside; or NULL. */
IrNode *ir_only_input(IrNode *phi);
/* The operation's IrTraits, adjusted for this node's order, length and callee. */
uint32_t ir_traits(const IrGraph *graph, const IrNode *node);
/* Whether the node calls a method that has AOTC_METHOD_BOXES. */
bool ir_is_boxing(const IrGraph *graph, const IrNode *node);

static inline bool ir_is_call(const IrNode *node) {
    return node->op == IR_CALL || node->op == IR_DISPATCH;
}

static inline bool ir_is_late_dispatch(const IrNode *node) {
    return node->op == IR_DISPATCH && node->bits == IR_LATE_RECEIVER;
}

static inline IrNode *ir_terminator(const IrBlock *block) {
    return VECTOR_LAST(block->nodes);
}

/* The caller adds an input to each phi of `to`. */
void ir_add_edge(IrGraph *graph, IrBlock *from, IrBlock *to);
/* Where `from` first stands among the block's predecessors. */
uint32_t ir_predecessor_index(const IrBlock *block, const IrBlock *from);
/* Turns the terminator into a goto to this successor, and drops the other edges. */
void ir_keep_successor(IrBlock *block, uint32_t index);
/* Ends the block with unreachable after its first `count` nodes, and drops its edges. */
void ir_cut_block(IrGraph *graph, IrBlock *block, uint32_t count);
/* Moves the nodes from `index` on, and the edges out, to a new block. The caller ends the old one.
 */
IrBlock *ir_split_block(IrGraph *graph, IrBlock *block, uint32_t index);
/* Hands the edges out of one block, its keys and its chances to another, which forgets its own. */
void ir_move_exits(IrBlock *from, IrBlock *to);

#endif
