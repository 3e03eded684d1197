/* Facts as stacks under keys. A fact whose block no longer dominates is dropped when next met. */
#include "opt/scalar/facts.h"

#include "opt/edit.h"

enum { ANY_OUTCOME = IR_LESS | IR_EQUAL | IR_GREATER, DEEPEST_RANGE_SEARCH = 3 };

typedef struct Fact Fact;
struct Fact {
    const IrBlock *block; /* NULL at the bottom of a stack */
    Fact *older;
    union {
        IrNode *node;
        OptRange range;
        IrCondition outcomes[2]; /* signed, unsigned */
    };
};

static Fact *recall(OptFacts *facts, Map *map, MapKey key) {
    Fact *top = map_get(map, key);
    if (!top) return NULL;
    while (top->block && !ir_dominates(&facts->dominators, top->block, facts->block))
        *top = top->older ? *top->older : (Fact){0};
    return top->block ? top : NULL;
}

static Fact *learn(OptFacts *facts, Map *map, MapKey key) {
    Fact *fact = ARENA_NEW(facts->graph->arena, Fact);
    fact->block = facts->block;
    fact->older = recall(facts, map, key);
    map_put(facts->graph->arena, map, key, fact);
    return fact;
}

static MapKey key_of_value(IrNode *value) {
    return (MapKey){ir_unrefined(value)->number, 0};
}

/* ---- Nodes ---- */

/* False for a node that takes more than a key to describe. */
static bool key_of_node(const IrNode *node, MapKey *key) {
    if (node->inputs.count > 2) return false;
    uint64_t numbers[2] = {UINT32_MAX, UINT32_MAX};
    VECTOR_EACH(input, node->inputs)
        numbers[input_index] = ir_unrefined(input)->number;
    bool swaps = (ir_ops[node->op].traits & IR_COMMUTES) && numbers[0] > numbers[1];
    key->first = (uint64_t)node->element << 32 | (uint64_t)node->op << 24 | node->kind << 16 |
                 node->access << 8 | (uint8_t)node->bits;
    key->second = numbers[swaps] << 32 | numbers[!swaps];
    return true;
}

IrNode *opt_facts_twin(OptFacts *facts, const IrNode *node) {
    MapKey key;
    const Fact *fact = key_of_node(node, &key) ? recall(facts, &facts->nodes, key) : NULL;
    return fact ? fact->node : NULL;
}

void opt_facts_add_node(OptFacts *facts, IrNode *node) {
    MapKey key;
    if (key_of_node(node, &key)) learn(facts, &facts->nodes, key)->node = node;
}

IrNode *opt_facts_alias(OptFacts *facts, IrNode *reference) {
    const Fact *fact = recall(facts, &facts->aliases, key_of_value(reference));
    return fact ? fact->node : ir_current(reference);
}

void opt_facts_add_alias(OptFacts *facts, IrNode *reference, IrNode *alias) {
    learn(facts, &facts->aliases, key_of_value(reference))->node = alias;
}

/* ---- Ranges ---- */

static const OptRange any_int = {INT32_MIN, INT32_MAX};

static OptRange overlap(OptRange first, OptRange second) {
    return (OptRange){first.low > second.low ? first.low : second.low,
                      first.high < second.high ? first.high : second.high};
}

static OptRange unless_wrapped(int64_t low, int64_t high) {
    return low < INT32_MIN || high > INT32_MAX ? any_int : (OptRange){low, high};
}

static OptRange range_of_access(Kind access) {
    switch (access) {
    case KIND_BOOLEAN: return (OptRange){0, UINT8_MAX};
    case KIND_BYTE: return (OptRange){INT8_MIN, INT8_MAX};
    case KIND_CHAR: return (OptRange){0, UINT16_MAX};
    case KIND_SHORT: return (OptRange){INT16_MIN, INT16_MAX};
    default: return any_int;
    }
}

static OptRange range_of_arithmetic(IrOp op, OptRange left, OptRange right) {
    int64_t shift = right.low == right.high ? right.low & 31 : 0;
    switch (op) {
    case IR_ADD: return unless_wrapped(left.low + right.low, left.high + right.high);
    case IR_SUBTRACT: return unless_wrapped(left.low - right.high, left.high - right.low);
    case IR_AND:
        if (right.low >= 0) return (OptRange){0, right.high};
        return left.low >= 0 ? (OptRange){0, left.high} : any_int;
    case IR_SHIFT_UNSIGNED: return shift ? (OptRange){0, UINT32_MAX >> shift} : any_int;
    default: return shift ? (OptRange){left.low >> shift, left.high >> shift} : any_int;
    }
}

static OptRange search_range(OptFacts *facts, IrNode *value, uint32_t depth);

static OptRange range_by_operation(OptFacts *facts, const IrNode *value, uint32_t depth) {
    switch (value->op) {
    case IR_LENGTH: return (OptRange){0, INT32_MAX};
    case IR_COMPARE:
    case IR_INSTANCE_OF:
    case IR_IS_SUBTYPE: return (OptRange){0, 1};
    case IR_ADD:
    case IR_SUBTRACT:
    case IR_AND:
    case IR_SHIFT_RIGHT:
    case IR_SHIFT_UNSIGNED:
        if (depth == DEEPEST_RANGE_SEARCH) return any_int;
        return range_of_arithmetic(value->op, search_range(facts, opt_input(value, 0), depth + 1),
                                   search_range(facts, opt_input(value, 1), depth + 1));
    default: return range_of_access(value->access);
    }
}

/* Facts contradict each other only in dead code, where it is safest to know nothing. */
static OptRange search_range(OptFacts *facts, IrNode *value, uint32_t depth) {
    if (value->op == IR_CONSTANT) return (OptRange){value->bits, value->bits};
    OptRange range = range_by_operation(facts, value, depth);
    const Fact *fact = recall(facts, &facts->ranges, key_of_value(value));
    if (fact) range = overlap(range, fact->range);
    return range.low <= range.high ? range : any_int;
}

OptRange opt_facts_range(OptFacts *facts, IrNode *value) {
    return search_range(facts, ir_current(value), 0);
}

void opt_facts_add_range(OptFacts *facts, IrNode *value, OptRange range) {
    OptRange known = opt_facts_range(facts, value);
    if (value->op != IR_CONSTANT && (range.low > known.low || range.high < known.high))
        learn(facts, &facts->ranges, key_of_value(value))->range = overlap(known, range);
}

/* ---- Comparisons ---- */

static IrCondition outcomes_of_ranges(OptRange left, OptRange right) {
    return (IrCondition)((left.low < right.high ? IR_LESS : 0) |
                         (left.low <= right.high && right.low <= left.high ? IR_EQUAL : 0) |
                         (left.high > right.low ? IR_GREATER : 0));
}

/* Of the signed and the unsigned reading, what one tells about the other. */
static IrCondition equality_part(IrCondition outcomes) {
    return (IrCondition)((outcomes & IR_EQUAL) | (outcomes & IR_NOT_EQUAL ? IR_NOT_EQUAL : 0));
}

static MapKey key_of_pair(IrNode *left, IrNode *right) {
    return (MapKey){ir_unrefined(left)->number, ir_unrefined(right)->number};
}

static void find_outcomes(OptFacts *facts, IrNode *left, IrNode *right, IrCondition outcomes[2]) {
    const Fact *fact = recall(facts, &facts->relations, key_of_pair(left, right));
    IrCondition as_signed = fact ? fact->outcomes[0] : (IrCondition)ANY_OUTCOME;
    IrCondition as_unsigned = fact ? fact->outcomes[1] : (IrCondition)ANY_OUTCOME;
    if (left->kind == KIND_INT) {
        OptRange first = opt_facts_range(facts, left), second = opt_facts_range(facts, right);
        as_signed &= outcomes_of_ranges(first, second);
        if (first.low >= 0 && second.low >= 0) as_signed = as_unsigned = as_signed & as_unsigned;
    }
    outcomes[0] = as_signed & equality_part(as_unsigned);
    outcomes[1] = as_unsigned & equality_part(as_signed);
}

IrCondition opt_facts_outcomes(OptFacts *facts, IrNode *left, IrNode *right, IrCondition reading) {
    IrCondition outcomes[2];
    find_outcomes(facts, left, right, outcomes);
    return outcomes[reading == IR_UNSIGNED];
}

static void narrow_range(OptFacts *facts, IrNode *left, IrNode *right, IrCondition holds) {
    OptRange range = opt_facts_range(facts, left), bound = opt_facts_range(facts, right);
    int64_t gap = !(holds & IR_EQUAL);
    if (holds & IR_UNSIGNED) {
        if (!(holds & IR_GREATER) && bound.low >= 0)
            opt_facts_add_range(facts, left, (OptRange){0, bound.high - gap});
        return;
    }
    if (!(holds & IR_LESS)) range.low = bound.low + gap;
    if (!(holds & IR_GREATER)) range.high = bound.high - gap;
    if (holds == IR_NOT_EQUAL && bound.low == bound.high && range.low == bound.low) range.low++;
    opt_facts_add_range(facts, left, range);
}

static void add_one_way(OptFacts *facts, IrNode *left, IrNode *right, IrCondition holds) {
    IrCondition outcomes[2];
    find_outcomes(facts, left, right, outcomes);
    outcomes[(holds & IR_UNSIGNED) != 0] &= holds;
    Fact *fact = learn(facts, &facts->relations, key_of_pair(left, right));
    fact->outcomes[0] = outcomes[0];
    fact->outcomes[1] = outcomes[1];
    if (left->kind == KIND_INT) narrow_range(facts, left, right, holds);
}

void opt_facts_add_comparison(OptFacts *facts, IrNode *left, IrNode *right, IrCondition holds) {
    add_one_way(facts, left, right, holds);
    add_one_way(facts, right, left, ir_mirrored(holds));
}
