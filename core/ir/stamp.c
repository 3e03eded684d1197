/* The lattice of what is known about references. */
#include "ir/fold.h"

static bool is_subtype(const IrOracle *oracle, IrId type, IrId supertype) {
    return type == supertype || IR_ASK(oracle, is_subtype, type, supertype);
}

IrStamp ir_stamp_union(const IrOracle *oracle, IrStamp first, IrStamp second) {
    IrStamp stamp = {.non_null = first.non_null && second.non_null};
    if (!first.type || !second.type) return stamp;
    if (is_subtype(oracle, first.type, second.type))
        stamp.type = second.type;
    else if (is_subtype(oracle, second.type, first.type))
        stamp.type = first.type;
    stamp.exact = first.type == second.type && first.exact && second.exact;
    return stamp;
}

/* A stamp holds one type. Of two that are unrelated, the second is kept. */
IrStamp ir_stamp_intersection(const IrOracle *oracle, IrStamp first, IrStamp second) {
    bool first_is_sharper =
        first.type && !second.exact &&
        (first.exact || !second.type || is_subtype(oracle, first.type, second.type));
    IrStamp stamp = first_is_sharper ? first : second;
    stamp.non_null = first.non_null || second.non_null;
    return stamp;
}

IrStamp ir_stamp_of_phi(const IrOracle *oracle, const IrNode *phi) {
    IrStamp stamp = {0};
    if (phi->kind != KIND_REFERENCE) return stamp;
    bool is_first = true, has_null = false;
    VECTOR_EACH(input, phi->inputs) {
        const IrNode *value = ir_current(input);
        has_null |= value->op == IR_CONSTANT;
        if (value == phi || value->op == IR_CONSTANT) continue;
        stamp = is_first ? value->stamp : ir_stamp_union(oracle, stamp, value->stamp);
        is_first = false;
    }
    stamp.non_null &= !has_null;
    return stamp;
}

IrStamp ir_stamp_sharpened(const IrOracle *oracle, IrStamp stamp) {
    IrId only = stamp.type && !stamp.exact ? IR_ASK(oracle, only_subtype, stamp.type) : 0;
    return only ? (IrStamp){only, true, stamp.non_null} : stamp;
}
