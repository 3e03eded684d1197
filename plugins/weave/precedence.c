/* AspectJ's rules on which of two advices encloses the other. */
#include "patterns.h"

/* The aspect's place in a list, from 1, or 0. A lone `*` takes those that no other pattern does. */
static size_t rank_in(aotc_build *build, const TypePattern *list, aotc_type *aspect) {
    size_t rank = 1, rest = 0;
    for (; list; list = list->next, rank++) {
        if (pointcut_type_is_any(list))
            rest = rank;
        else if (weave_type_matches(build, list, aspect))
            return rank;
    }
    return rest;
}

static bool is_declared_before(aotc_build *build, aotc_type *first, aotc_type *second) {
    const Weaver *weaver = aotc_state(build);
    EACH(list, weaver->precedences) {
        size_t rank = rank_in(build, *list, first);
        if (rank && rank < rank_in(build, *list, second)) return true;
    }
    return false;
}

static size_t position_of(const aotc_method *method) {
    size_t index = 0;
    while (aotc_type_method(aotc_method_owner(method), index) != method)
        index++;
    return index;
}

static bool runs_after(const Advice *advice) {
    return advice->kind != ADVICE_BEFORE && advice->kind != ADVICE_AROUND;
}

bool weave_precedes(aotc_build *build, const Advice *first, const Advice *second) {
    aotc_type *aspect = first->aspect->type, *other = second->aspect->type;
    if (aspect != other)
        return is_declared_before(build, aspect, other) ||
               (aotc_is_subtype(aspect, other) && !is_declared_before(build, other, aspect));

    const aotc_method *method = first->callee.method, *sibling = second->callee.method;
    if (aotc_method_owner(method) != aotc_method_owner(sibling))
        return aotc_is_subtype(aotc_method_owner(method), aotc_method_owner(sibling));
    if (runs_after(first) || runs_after(second)) return position_of(method) > position_of(sibling);
    return position_of(method) < position_of(sibling);
}
