/* Seeded random numbers, the same on every host. */
#ifndef AOTC_TEST_UNIT_IR_DICE_H
#define AOTC_TEST_UNIT_IR_DICE_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

/* The high half of a linear congruential generator, with Knuth's constants. */
static inline uint32_t dice_roll(Dice *dice) {
    dice->state = dice->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(dice->state >> 32);
}

static inline uint32_t dice_below(Dice *dice, uint32_t limit) {
    return dice_roll(dice) % limit;
}

/* Mostly near zero or near an end of the range, where arithmetic goes wrong. */
static inline int32_t dice_int(Dice *dice) {
    uint32_t near = dice_below(dice, 7) - 3;
    switch (dice_below(dice, 6)) {
    case 0: return (int32_t)dice_roll(dice);
    case 1: return (int32_t)(near + 0x80000000U);
    case 2: return (int32_t)dice_below(dice, 70);
    default: return (int32_t)near;
    }
}

static inline int64_t dice_long(Dice *dice) {
    uint64_t high = (uint64_t)dice_int(dice) << 32;
    return dice_below(dice, 2) ? dice_int(dice) : (int64_t)(high + (uint64_t)dice_int(dice));
}

#endif
