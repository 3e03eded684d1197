/* Random methods of ints and objects, with branches, loops, checks, calls and handlers. */
#ifndef AOTC_TEST_UNIT_OPT_RANDOM_PROGRAM_H
#define AOTC_TEST_UNIT_OPT_RANDOM_PROGRAM_H

#include "test/ir/world.h"
#include "test/unit/ir/dice.h"

/* Defines `method` as int (int, int, Box), with about this many statements. It calls only the
 * methods from `first` up to itself. */
void random_method(World *world, Dice *dice, IrId first, IrId method, uint32_t statements);

#endif
