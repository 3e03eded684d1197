/* Judges how much each method can gain from LLVM's work, which is most of a build's time. */
#ifndef AOTC_HEAT_TIERS_H
#define AOTC_HEAT_TIERS_H

#include "hosted/program.h"

typedef enum {
    TIER_HOT,     /* by the profile */
    TIER_KERNELS, /* it has a loop that may be worth unrolling or vectorising */
    TIER_ORDINARY,
    TIER_COLD,   /* it is aside, tepid or huge; or no loop is in it or leads to it */
    TIER_REMOTE, /* compiled as if cold, but kept off the pages that a start touches */
    TIER_STUBS,  /* remote, and so short that there is nothing to optimise */
    TIER_COUNT,
} CodeTier;

/* Whether LLVM's time for it would be out of all proportion, with any optimisation. */
bool tiers_is_huge(const CompileTask *task);
/* The tiers of an optimised program's methods, by id. */
CodeTier *tiers_choose(const Program *program);

#endif
