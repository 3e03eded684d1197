/* The kinds that each operation takes and gives, as a table of patterns. */
#include "ir/signatures.h"

#include <string.h>

/* A letter for the result, and then one for each input; `*` repeats the last. A capital is that
 * Kind. Each of these stands for one kind throughout a node:
 *   n  a number     w  a whole number     r  a real number     a  any value
 * and these for themselves:
 *   m  the node's `access`, widened       x  any number        ?  anything */
// clang-format off
static const char *const signatures[IR_OP_COUNT] = {
    [IR_PHI] = "aa*",
    [IR_ADD] = "nnn",           [IR_SUBTRACT] = "nnn",      [IR_MULTIPLY] = "nnn",
    [IR_DIVIDE] = "nnn",        [IR_REMAINDER] = "nnn",     [IR_NEGATE] = "nn",
    [IR_AND] = "www",           [IR_OR] = "www",            [IR_XOR] = "www",
    [IR_SHIFT_LEFT] = "wwI",    [IR_SHIFT_RIGHT] = "wwI",   [IR_SHIFT_UNSIGNED] = "wwI",
    [IR_CONVERT] = "xx",        [IR_NARROW] = "mI",         [IR_REINTERPRET] = "?a",
    [IR_COMPARE] = "Iaa",       [IR_ORDER] = "Inn",         [IR_SELECT] = "aIaa",
    [IR_SQRT] = "rr",           [IR_ABS] = "nn",            [IR_FLOOR] = "rr",
    [IR_CEIL] = "rr",           [IR_RINT] = "rr",           [IR_FMA] = "rrrr",
    [IR_MULTIPLY_HIGH] = "www", [IR_REVERSE_BYTES] = "ww",  [IR_COUNT_ONES] = "Iw",
    [IR_LEADING_ZEROS] = "Iw",  [IR_TRAILING_ZEROS] = "Iw",
    [IR_LOAD_FIELD] = "mL",     [IR_STORE_FIELD] = "VLm",   [IR_LOAD_STATIC] = "m",
    [IR_STORE_STATIC] = "Vm",   [IR_STATIC_ADDRESS] = "J",  [IR_LENGTH] = "IL",
    [IR_LOAD_ELEMENT] = "mLw",  [IR_STORE_ELEMENT] = "VLwm", [IR_COPY_ELEMENTS] = "VLILII",
    [IR_LOAD_RAW] = "mLJ",      [IR_STORE_RAW] = "VLJm",    [IR_EXCHANGE] = "mLJm",
    [IR_FETCH_ADD] = "mLJm",    [IR_COMPARE_EXCHANGE] = "mLJmm", [IR_FENCE] = "V",
    [IR_FREEZE] = "VL",
    [IR_NEW] = "L",             [IR_NEW_ARRAY] = "LI",      [IR_NEW_ARRAY_OF] = "LLI",
    [IR_CLONE] = "LL",          [IR_CLASS_OF] = "LL",       [IR_INSTANCE_OF] = "IL",
    [IR_IS_SUBTYPE] = "ILL",    [IR_REFINE] = "LL",      [IR_IS_LATE] = "IL",
    [IR_CHECK_NULL] = "VL",     [IR_CHECK_BOUNDS] = "VII",  [IR_CHECK_DIVISOR] = "Vw",
    [IR_CHECK_SIZE] = "VI",     [IR_CHECK_CAST] = "VL",     [IR_CHECK_STORE] = "VLL",
    [IR_CHECK_STACK] = "V",     [IR_INITIALIZE] = "V",      [IR_IS_INITIALIZED] = "I",
    [IR_CALL] = "??*",          [IR_DISPATCH] = "?L?*",  [IR_INTERPRET] = "??*",
    [IR_MONITOR_ENTER] = "VL",  [IR_MONITOR_EXIT] = "VL",   [IR_POLL] = "V",
    [IR_KEEP_ALIVE] = "VL",     [IR_HOLD_LOCAL] = "VLL*",
    [IR_CURRENT_THREAD] = "L",  [IR_AT_BUILD_TIME] = "I",
    [IR_STATEMENT] = "V",       [IR_SET_LOCAL] = "Va",      [IR_CATCH] = "L",
    [IR_COUNT] = "V",           [IR_COUNT_TYPE] = "VL",
    [IR_GOTO] = "V",            [IR_IF] = "VI",             [IR_SWITCH] = "VI",
    [IR_TRY] = "V",             [IR_RETURN] = "V?*",        [IR_THROW] = "VL",
    [IR_UNREACHABLE] = "V",
};
// clang-format on

static bool is_among(Kind kind, const char *kinds) {
    return kind && strchr(kinds, (int)kind);
}

static bool binds(Kind kind, const char *kinds, Kind *bound) {
    if (!*bound) *bound = kind;
    return kind == *bound && is_among(kind, kinds);
}

static bool matches(const IrNode *node, char letter, Kind kind, Kind *bound) {
    switch (letter) {
    case 'n': return binds(kind, "IJFD", bound);
    case 'w': return binds(kind, "IJ", bound);
    case 'r': return binds(kind, "FD", bound);
    case 'a': return binds(kind, "IJFDL", bound);
    case 'm': return is_among(node->access, "ZBCSIJFDL") && kind == kind_widened(node->access);
    case 'x': return is_among(kind, "IJFD");
    case '?': return is_among(kind, "VIJFDL");
    default: return kind == (Kind)letter;
    }
}

static bool has_valid_condition(const IrNode *node) {
    Kind kind = node->inputs.items[0]->kind;
    if (kind == KIND_REFERENCE) return node->bits == IR_EQUAL || node->bits == IR_NOT_EQUAL;
    int64_t allowed =
        IR_EQUAL | IR_NOT_EQUAL | (kind_is_floating(kind) ? IR_UNORDERED : IR_UNSIGNED);
    return (node->bits & ~allowed) == 0;
}

static const char *particular_fault(const IrGraph *graph, const IrNode *node) {
    switch (node->op) {
    case IR_COMPARE: return has_valid_condition(node) ? NULL : "no such condition for this kind";
    case IR_REINTERPRET:
        return kind_size(node->kind) == kind_size(node->inputs.items[0]->kind) ? NULL
                                                                               : "the sizes differ";
    case IR_DISPATCH: return node->inputs.count > 0 ? NULL : "there is no receiver";
    case IR_RETURN: {
        Kind returned = node->inputs.count ? node->inputs.items[0]->kind : KIND_VOID;
        bool fits = node->inputs.count <= 1 && returned == kind_widened(graph->result);
        return fits ? NULL : "the method's result is of another kind";
    }
    default: return NULL;
    }
}

const char *ir_kind_fault(const IrGraph *graph, const IrNode *node) {
    const char *letter = signatures[node->op];
    Kind bound = 0;
    if (!matches(node, *letter++, node->kind, &bound)) return "the result is of the wrong kind";
    VECTOR_EACH(input, node->inputs) {
        if (!matches(node, *letter, input->kind, &bound)) return "an input is of the wrong kind";
        if (letter[1] != '*') letter++;
    }
    if (node->stamp.exact && !node->stamp.type) return "an exact stamp needs a type";
    if (node->kind != KIND_REFERENCE && (node->stamp.type || node->stamp.non_null))
        return "only a reference has a stamp";
    return particular_fault(graph, node);
}
