/* Ranges of type ids against type_is_subtype, on random hierarchies with gaps among the arrays. */
#include "hosted/type_order.h"

#include "test/unit/unit.h"

#include <stdlib.h>

typedef struct {
    Arena *arena;
    unsigned seed;
    JavaType *object;
    VECTOR(const JavaType *) reachable;
} World;

static uint32_t below(World *world, uint32_t limit) {
    return (uint32_t)rand_r(&world->seed) % limit;
}

static JavaType *new_type(World *world, const char *name, JavaType *super, Kind kind) {
    JavaType *type = ARENA_NEW(world->arena, JavaType);
    *type = (JavaType){.name = name, .kind = kind, .super = super};
    if (super) {
        VECTOR_EACH(inherited, super->supertypes)
            VECTOR_PUSH(world->arena, type->supertypes, inherited);
    }
    VECTOR_PUSH(world->arena, type->supertypes, type);
    return type;
}

/* Some of the arrays are never loaded, and some are loaded but not reachable. */
static void add_with_arrays(World *world, JavaType *type) {
    VECTOR_PUSH(world->arena, world->reachable, type);
    for (uint32_t dimensions = below(world, 4); dimensions > 0; dimensions--) {
        const char *name = arena_format(world->arena, "[%s", type->name);
        type->array = new_type(world, name, world->object, KIND_REFERENCE);
        type->array->component = type;
        type = type->array;
        if (below(world, 4)) VECTOR_PUSH(world->arena, world->reachable, type);
    }
}

static World random_world(unsigned seed) {
    World world = {.arena = arena_new(), .seed = seed};
    world.object = new_type(&world, "java/lang/Object", NULL, KIND_REFERENCE);
    add_with_arrays(&world, world.object);
    add_with_arrays(&world, new_type(&world, "int", NULL, KIND_INT));
    add_with_arrays(&world, new_type(&world, "long", NULL, KIND_LONG));
    JavaType *classes[40] = {world.object};
    for (uint32_t i = 1; i < COUNT_OF(classes); i++) {
        const char *name = arena_format(world.arena, "C%u_%u", below(&world, 100), i);
        classes[i] = new_type(&world, name, classes[below(&world, i)], KIND_REFERENCE);
        add_with_arrays(&world, classes[i]);
    }
    JavaType *contract = new_type(&world, "Contract", world.object, KIND_REFERENCE);
    contract->access = ACC_INTERFACE;
    add_with_arrays(&world, contract);
    return world;
}

static bool is_of_interfaces(const JavaType *type) {
    return type->component ? is_of_interfaces(type->component) : type_is_interface(type);
}

static uint32_t count_wrong_answers(const TypePlace *places, uint32_t count) {
    uint32_t wrong = 0;
    for (uint32_t super = 0; super < count; super++) {
        wrong += is_of_interfaces(places[super].type) != (places[super].subtype_count == 0);
        for (uint32_t sub = 0; sub < count && places[super].subtype_count; sub++)
            wrong += (sub - super < places[super].subtype_count) !=
                     type_is_subtype(places[sub].type, places[super].type);
    }
    return wrong;
}

UNIT_TEST(a_range_holds_exactly_the_subtypes) {
    for (unsigned seed = 1; seed <= 50; seed++) {
        World world = random_world(seed);
        uint32_t count = world.reachable.count;
        CU_ASSERT_EQUAL(
            count_wrong_answers(type_order(world.arena, world.reachable.items, count), count), 0);
        arena_free(world.arena);
    }
}

UNIT_TEST(the_order_of_discovery_makes_no_difference) {
    World world = random_world(7);
    uint32_t count = world.reachable.count;
    const JavaType **reversed = ARENA_ARRAY(world.arena, const JavaType *, count);
    VECTOR_EACH(type, world.reachable)
        reversed[count - 1 - type_index] = type;
    const TypePlace *first = type_order(world.arena, world.reachable.items, count);
    const TypePlace *second = type_order(world.arena, reversed, count);
    for (uint32_t i = 0; i < count; i++)
        CU_ASSERT_PTR_EQUAL(first[i].type, second[i].type);
    arena_free(world.arena);
}
