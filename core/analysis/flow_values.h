/* What the flow analysis knows of a value: a lattice of small height, so that values settle soon.
 */
#ifndef AOTC_ANALYSIS_FLOW_VALUES_H
#define AOTC_ANALYSIS_FLOW_VALUES_H

#include "classes/elements.h"
#include "support/map.h"

/* A list of a few exact types, or else a *cone*: all that is assignable to `cover`. Equal sets are
 * one pointer, and the empty set is NULL. */
typedef struct TypeSet TypeSet;
struct TypeSet {
    JavaType *cover; /* a supertype of all its members */
    uint32_t count;  /* 0 for a cone */
    JavaType *first; /* a list is in order of ids */
    const TypeSet *rest;
};

/* Zeroed, but for the arena, at the start. */
typedef struct {
    Arena *arena;
    Map interned, unions;
} TypeSets;

enum { TYPE_SET_LIMIT = 16 };

typedef enum { FLOW_NONE, FLOW_ONE, FLOW_MANY } FlowCount;

/* All zeros is no value at all: the code has not been seen to get so far. */
typedef struct {
    int64_t bits;         /* of the one number, or the one object's id */
    const TypeSet *types; /* of the objects */
    FlowCount count;      /* of the numbers, or of the objects, that it may be */
    bool may_be_null;
} FlowValue;

const TypeSet *type_set_exactly(TypeSets *sets, JavaType *type);
const TypeSet *type_set_cone(TypeSets *sets, JavaType *type);
/* Whether all the members are assignable to the type. */
bool type_set_is_within(const TypeSet *set, const JavaType *type);
/* The members of a list that are. */
const TypeSet *type_set_filter(TypeSets *sets, const TypeSet *list, const JavaType *type);

/* Makes `value` cover `other` too, and returns true if that changes it. Objects are known to be of
 * the type `bound`, unless that is NULL. */
bool flow_value_join(TypeSets *sets, FlowValue *value, FlowValue other, JavaType *bound);

static inline bool flow_value_exists(FlowValue value) {
    return value.count != FLOW_NONE || value.may_be_null;
}

/* Whether it is one number, one object or null; `bits` then tell which. */
static inline bool flow_value_is_constant(FlowValue value) {
    return value.count == (value.may_be_null ? FLOW_NONE : FLOW_ONE);
}

#endif
