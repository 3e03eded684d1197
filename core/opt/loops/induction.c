/* Sorts a loop's values by their motion, and computes them ahead of it on demand.
 *
 * A hoisted node leaves behind the checks and branches that made it safe, so it gets tests of its
 * own: a reference is not null and has the type that it was refined to, an index is in bounds, a
 * divisor is not zero. */
#include "opt/loops/induction.h"

#include "opt/edit.h"

typedef struct {
    OptMotion motion;
    OptLine line; /* once hoisted; a still value has only the first */
} Record;

static Record *record_of(const OptMotions *motions, const IrNode *value) {
    return map_get(&motions->records, MAP_KEY(value, 0));
}

OptMotion opt_motion_of(const OptMotions *motions, const IrNode *value) {
    const Record *record = record_of(motions, value);
    return record ? record->motion : OPT_STILL;
}

static OptMotion input_motion(const OptMotions *motions, const IrNode *node, uint32_t index) {
    return opt_motion_of(motions, node->inputs.items[index]);
}

/* ---- Memory ---- */

static const MapKey anywhere = {0, 0};

/* One instruction serves both booleans and bytes. */
static MapKey place_of(const IrNode *access) {
    return (MapKey){access->element, access->access == KIND_BOOLEAN ? KIND_BYTE : access->access};
}

/* The loop's copy initialises no class, so that changes nothing. */
static void note_store(OptMotions *motions, IrNode *node) {
    Arena *arena = motions->chain.graph->arena;
    uint32_t traits = ir_ops[node->op].traits;
    if (node->op == IR_STORE_FIELD || node->op == IR_STORE_STATIC || node->op == IR_STORE_ELEMENT)
        map_put(arena, &motions->stored, place_of(node), node);
    else if (node->op == IR_STORE_RAW ||
             ((traits & IR_UPDATES) == IR_UPDATES && node->op != IR_INITIALIZE))
        map_put(arena, &motions->stored, anywhere, node);
}

/* ---- Blocks ---- */

bool opt_runs_each_trip(const OptMotions *motions, const IrBlock *block) {
    VECTOR_EACH(latch, motions->loop->latches)
        if (!ir_dominates(motions->dominators, block, latch)) return false;
    return true;
}

bool opt_is_shielded(const OptMotions *motions, const IrBlock *block) {
    return map_get(&motions->shielded, MAP_KEY(block, 0)) != NULL;
}

static bool has_cold_successor(const OptMotions *motions, const IrBlock *block) {
    VECTOR_EACH(to, block->successors)
        if (motions->is_cold[to->number]) return true;
    return false;
}

/* A test of the data is seldom about an index or a null, and one that throws is a check itself. */
static bool shields(const OptMotions *motions, const IrBlock *block) {
    const IrNode *branch = ir_terminator(block);
    if (branch->inputs.count == 0 || has_cold_successor(motions, block)) return false;
    const IrNode *test = branch->inputs.items[0];
    if (test->op != IR_COMPARE) return opt_motion_of(motions, test) != OPT_ERRATIC;
    return input_motion(motions, test, 0) != OPT_ERRATIC &&
           input_motion(motions, test, 1) != OPT_ERRATIC;
}

static bool is_shielded(const OptMotions *motions, const IrBlock *block) {
    if (opt_runs_each_trip(motions, block)) return false;
    const IrBlock *above = ir_immediate_dominator(motions->dominators, block);
    return motions->is_cold[block->number] || opt_is_shielded(motions, above) ||
           shields(motions, above);
}

/* ---- Sorting ---- */

static bool can_hoist(const OptMotions *motions, const IrNode *node) {
    switch (node->op) {
    case IR_LOAD_FIELD:
    case IR_LOAD_STATIC:
    case IR_LOAD_ELEMENT:
        if (map_get(&motions->stored, anywhere) || map_get(&motions->stored, place_of(node)))
            return false;
        __attribute__((fallthrough));
    case IR_LENGTH:
    case IR_REFINE:
    case IR_DIVIDE:
    case IR_REMAINDER: return !opt_is_shielded(motions, node->block);
    case IR_PHI:
    case IR_CLASS_OF:
    case IR_IS_SUBTYPE: return false;
    default: return (ir_ops[node->op].traits & ~IR_COMMUTES) == IR_PURE;
    }
}

/* What comes round to the header, if that is the same on all back edges. */
static IrNode *next_value(const IrNode *phi) {
    IrNode *next = NULL;
    VECTOR_EACH(input, phi->inputs) {
        if (!ir_is_back_edge(phi->block->predecessors.items[input_index], phi->block)) continue;
        if (next && next != input) return NULL;
        next = input;
    }
    return next;
}

/* Whether the value is the phi plus, or minus, what is still. */
static bool steps_from(const OptMotions *motions, const IrNode *value, const IrNode *phi) {
    while (value && (value->op == IR_ADD || value->op == IR_SUBTRACT)) {
        bool is_second = value->op == IR_ADD && input_motion(motions, value, 0) == OPT_STILL;
        if (input_motion(motions, value, !is_second) != OPT_STILL) return false;
        value = value->inputs.items[is_second];
    }
    return value == phi;
}

static OptMotion motion_of_node(const OptMotions *motions, const IrNode *node) {
    uint32_t steady = 0;
    VECTOR_EACH(input, node->inputs) {
        if (opt_motion_of(motions, input) == OPT_ERRATIC) return OPT_ERRATIC;
        steady += opt_motion_of(motions, input) == OPT_STEADY;
    }
    if (steady == 0) return can_hoist(motions, node) ? OPT_STILL : OPT_ERRATIC;
    bool is_linear = node->op == IR_ADD || node->op == IR_SUBTRACT ||
                     (node->op == IR_MULTIPLY && steady == 1) ||
                     (node->op == IR_SHIFT_LEFT && input_motion(motions, node, 1) == OPT_STILL);
    return is_linear && node->kind == KIND_INT ? OPT_STEADY : OPT_ERRATIC;
}

static void set_motion(OptMotions *motions, const IrNode *node, OptMotion motion) {
    Record *record = ARENA_NEW(motions->chain.graph->arena, Record);
    record->motion = motion;
    map_put(motions->chain.graph->arena, &motions->records, MAP_KEY(node, 0), record);
}

static void sort_nodes(OptMotions *motions) {
    VECTOR_EACH(block, motions->body) {
        if (is_shielded(motions, block))
            map_put(motions->chain.graph->arena, &motions->shielded, MAP_KEY(block, 0), block);
        VECTOR_EACH(node, block->nodes)
            set_motion(motions, node, motion_of_node(motions, node));
    }
}

static bool is_counter(const OptMotions *motions, const IrNode *phi) {
    return phi->kind == KIND_INT && steps_from(motions, next_value(phi), phi);
}

/* A counter's step must be still, and what is still depends on which tests are of counters. So the
 * nodes are sorted twice, and the loop is given up if that has taken a step away. */
void opt_motions_find(OptMotions *motions) {
    IrNodes phis = motions->loop->header->phis;
    VECTOR_EACH(block, motions->body) {
        VECTOR_EACH(phi, block->phis)
            set_motion(motions, phi, OPT_ERRATIC);
        VECTOR_EACH(node, block->nodes)
            note_store(motions, node);
    }
    sort_nodes(motions);
    VECTOR_EACH(phi, phis)
        if (is_counter(motions, phi)) set_motion(motions, phi, OPT_STEADY);
    sort_nodes(motions);
    VECTOR_EACH(phi, phis)
        motions->chain.cannot_hold |=
            opt_motion_of(motions, phi) == OPT_STEADY && !is_counter(motions, phi);
}

/* ---- Hoisting ---- */

static void require_stamp(OptPreconditions *chain, IrNode *value, IrStamp stamp) {
    const IrOracle *oracle = chain->graph->oracle;
    IrId known = value->stamp.type;
    if (!stamp.type || (known && IR_ASK(oracle, is_subtype, known, stamp.type))) return;
    IrNode test = {.op = IR_INSTANCE_OF, .kind = KIND_INT, .element = stamp.type};
    opt_require(chain, opt_precompute(chain, &test, &value));
}

static void require_safety(OptPreconditions *chain, const IrNode *node, IrNode *const *inputs) {
    if (node->op == IR_LOAD_FIELD || node->op == IR_LOAD_ELEMENT || node->op == IR_LENGTH)
        opt_require_of(chain, inputs[0], IR_NOT_EQUAL, 0);
    if (node->op == IR_LOAD_ELEMENT) {
        IrNode *length =
            opt_precompute(chain, &(IrNode){.op = IR_LENGTH, .kind = KIND_INT}, inputs);
        opt_require(chain, opt_precompute_test(chain, IR_LESS | IR_UNSIGNED, inputs[1], length));
    }
    if ((node->op == IR_DIVIDE || node->op == IR_REMAINDER) && !kind_is_floating(node->kind))
        opt_require_of(chain, inputs[1], IR_NOT_EQUAL, 0);
}

IrNode *opt_hoist(OptMotions *motions, IrNode *value) {
    Record *record = record_of(motions, value);
    if (!record) return value;
    if (record->line.first) return record->line.first;
    OptPreconditions *chain = &motions->chain;
    IrNode *inputs[3] = {value, value, value};
    VECTOR_EACH(input, value->inputs)
        inputs[input_index] = opt_hoist(motions, input);
    if (value->op == IR_REFINE) {
        require_stamp(chain, inputs[0], value->stamp);
        return record->line.first = inputs[0];
    }
    require_safety(chain, value, inputs);
    /* What is computed from here on would be abandoned, and may be nonsense to fold. */
    if (chain->cannot_hold) return record->line.first = value;
    IrNode shape = *value;
    if (value->op == IR_SELECT) shape.stamp = (IrStamp){0};
    return record->line.first = opt_precompute(chain, &shape, inputs);
}

static IrNode *hoist_step(OptMotions *motions, IrNode *value, const IrNode *phi) {
    if (value == phi) return ir_constant(motions->chain.graph, KIND_INT, 0);
    if (opt_motion_of(motions, value) == OPT_STILL) return opt_hoist(motions, value);
    IrNode *left = hoist_step(motions, value->inputs.items[0], phi);
    IrNode *right = hoist_step(motions, value->inputs.items[1], phi);
    return opt_precompute_binary(&motions->chain, value->op, left, right);
}

static OptLine hoist_counter(OptMotions *motions, const IrNode *counter) {
    IrNode *start = NULL;
    VECTOR_EACH(phi, counter->block->phis)
        if (phi == counter) start = motions->preheader->phis.items[phi_index];
    IrNode *only = ir_only_input(start);
    return (OptLine){only ? only : start, hoist_step(motions, next_value(counter), counter)};
}

static OptLine hoist_arithmetic(OptMotions *motions, const IrNode *node) {
    OptLine left = opt_hoist_line(motions, node->inputs.items[0]);
    OptLine right = opt_hoist_line(motions, node->inputs.items[1]);
    bool scales = node->op == IR_MULTIPLY || node->op == IR_SHIFT_LEFT;
    if (scales && input_motion(motions, node, 0) == OPT_STILL) left.slope = left.first;
    if (scales && input_motion(motions, node, 1) == OPT_STILL) right.slope = right.first;
    IrNode *first = opt_precompute_binary(&motions->chain, node->op, left.first, right.first);
    return (OptLine){first,
                     opt_precompute_binary(&motions->chain, node->op, left.slope, right.slope)};
}

OptLine opt_hoist_line(OptMotions *motions, IrNode *value) {
    if (opt_motion_of(motions, value) == OPT_STILL)
        return (OptLine){opt_hoist(motions, value), ir_constant(motions->chain.graph, KIND_INT, 0)};
    Record *record = record_of(motions, value);
    if (!record->line.first)
        record->line =
            value->op == IR_PHI ? hoist_counter(motions, value) : hoist_arithmetic(motions, value);
    return record->line;
}
