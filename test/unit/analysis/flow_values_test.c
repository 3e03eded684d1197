/* Joins on random class trees: they lose no type, stay within their bound, and soon settle. */
#include "analysis/flow_values.h"

#include "test/unit/unit.h"

#include <stdlib.h>

enum { TYPE_COUNT = 80, TRIALS = 200, SEED = 17 };

static JavaType *new_tree(Arena *arena, unsigned *seed) {
    JavaType *types = ARENA_ARRAY(arena, JavaType, TYPE_COUNT);
    for (uint32_t i = 0; i < TYPE_COUNT; i++) {
        types[i].id = i + 1;
        types[i].super = i ? &types[(uint32_t)rand_r(seed) % i] : NULL;
        for (JavaType *type = &types[i]; type; type = type->super)
            VECTOR_PUSH(arena, types[i].supertypes, type);
    }
    return types;
}

static bool holds(const TypeSet *set, const JavaType *type) {
    if (set && set->count == 0) return type_is_subtype(type, set->cover);
    return set && (set->first == type || holds(set->rest, type));
}

static void join_all_within(TypeSets *sets, JavaType *types, JavaType *bound, unsigned *seed) {
    FlowValue value = {0};
    bool is_added[TYPE_COUNT] = {0};
    uint32_t added_count = 0;
    for (uint32_t step = 0; step < TYPE_COUNT; step++) {
        uint32_t index = (uint32_t)rand_r(seed) % TYPE_COUNT;
        if (!type_is_subtype(&types[index], bound)) continue;
        FlowValue one = {.count = FLOW_MANY, .types = type_set_exactly(sets, &types[index])};
        bool is_new = !holds(value.types, &types[index]);
        CU_ASSERT_EQUAL(flow_value_join(sets, &value, one, bound), is_new);
        added_count += !is_added[index];
        is_added[index] = true;
        CU_ASSERT_EQUAL(value.types->count, added_count <= TYPE_SET_LIMIT ? added_count : 0);
    }
    CU_ASSERT(type_set_is_within(value.types, bound));
    for (uint32_t index = 0; index < TYPE_COUNT; index++)
        CU_ASSERT(!is_added[index] || holds(value.types, &types[index]));
}

UNIT_TEST(a_join_holds_all_that_went_into_it) {
    unsigned seed = SEED;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        TypeSets sets = {.arena = arena_new()};
        JavaType *types = new_tree(sets.arena, &seed);
        join_all_within(&sets, types, &types[trial % 3], &seed);
        arena_free(sets.arena);
    }
}

UNIT_TEST(a_constant_lasts_until_it_meets_another) {
    TypeSets sets = {0};
    FlowValue value = {0};
    CU_ASSERT_FALSE(flow_value_exists(value) || flow_value_is_constant(value));
    CU_ASSERT(flow_value_join(&sets, &value, (FlowValue){.count = FLOW_ONE, .bits = 4}, NULL));
    CU_ASSERT_FALSE(flow_value_join(&sets, &value, value, NULL));
    CU_ASSERT(flow_value_is_constant(value) && value.bits == 4);
    CU_ASSERT(flow_value_join(&sets, &value, (FlowValue){.count = FLOW_ONE, .bits = 5}, NULL));
    CU_ASSERT(flow_value_exists(value) && !flow_value_is_constant(value));
}
