/* How often the blocks of a clean graph run: by their branches' chances, or else by guesses.
 *
 * Heat counts runs, where 1 is the least that is hot. */
#ifndef AOTC_IR_HEAT_H
#define AOTC_IR_HEAT_H

#include "ir/loops.h"

/* Of a method that nothing is known of. A nest of two loops in it is on the verge of hot. */
#define IR_ORDINARY_HEAT (1.0F / 64)
/* Guesses go no higher, so that a rare path in a deep nest of loops is still rare. */
#define IR_HIGHEST_GUESSED_HEAT 16.0F

/* It holds until an edge changes. */
typedef struct {
    const IrGraph *graph;
    IrLoops loops;
    const bool *is_cold; /* by block number, as ir_cold_blocks has it */
    float *of_block;
} IrHeats;

IrHeats ir_heats(const IrGraph *graph, float entry_heat);
float ir_highest_heat(const IrGraph *graph, float entry_heat);
/* How likely the block is to go on to this successor. */
float ir_chance(const IrHeats *heats, const IrBlock *block, uint32_t index);

/* Gives chances to each `if` that has none, and that has one way to a rare or failing call. They
 * outlast the call, which may be inlined. True when there was such a branch. */
bool ir_note_rare_paths(IrGraph *graph);

#endif
