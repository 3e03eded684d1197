/* Random methods of ints, objects and boxes, with branches, loops, calls, locks and handlers. */
#ifndef AOTC_TEST_UNIT_OPT_RANDOM_PROGRAM_H
#define AOTC_TEST_UNIT_OPT_RANDOM_PROGRAM_H

#include "test/ir/world.h"
#include "test/unit/ir/dice.h"

/* Its methods have the ids from 1 on, and the second overrides the first. */
World *random_world(Arena *arena, uint32_t method_count);
/* Defines `method` as int (Box, int, int), with about this many statements. It calls only the
 * methods from `first` up to itself. */
void random_method(World *world, Dice *dice, IrId first, IrId method, uint32_t statements);

#endif
