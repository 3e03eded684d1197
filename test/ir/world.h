/* A small made-up program for graphs to refer to, and the oracle that answers for it.
 *
 * Elements are named as in the printed IR, and come into being when first named. A method or field
 * `T.name` belongs to type `T`, and a method overrides those of the same name in its supertypes. */
#ifndef AOTC_TEST_IR_WORLD_H
#define AOTC_TEST_IR_WORLD_H

#include "ir/graph.h"

typedef struct {
    const char *name;

    VECTOR(IrId) supertypes; /* of a type: the direct ones, its superclass first */
    IrId component;
    bool is_instantiated, is_initialized;
    float share; /* as a receiver; the commonest is declared first */

    bool is_immutable, is_constant; /* of a field; or of the elements of an object */
    int64_t value;

    IrId type, mirrored; /* of an object */
    int32_t length;

    IrMethodFacts facts; /* of a method */
    bool has_body;
} WorldElement;

typedef struct {
    Arena *arena;
    IrOracle oracle;
    VECTOR(WorldElement *) elements; /* by id */
} World;

World *world_new(Arena *arena);
IrId world_id(World *world, const char *name);

static inline WorldElement *world_element(const World *world, IrId id) {
    return world->elements.items[id];
}

/* Makes the graph its method's body. */
void world_define(World *world, const IrGraph *graph);

#endif
