/* Waits without sleeping, for what another processor is about to do. */
#ifndef AOTC_RUNTIME_THREADS_SPINNING_H
#define AOTC_RUNTIME_THREADS_SPINNING_H

#include "targets/native.h"

#include <stdbool.h>

/* In pauses, of some 20 ns: about what it takes the kernel to wake a thread on an idle processor.
 */
enum { SPINNING_WORTH_A_SLEEP = 2000 };

static inline void spinning_pause(unsigned pauses) {
    while (pauses-- > 0)
        native_pause();
}

/* Whether the condition came to hold within that many pauses. */
#define SPIN_UNTIL(condition, pauses)                                                              \
    __extension__({                                                                                \
        bool spinning_holds;                                                                       \
        for (unsigned spinning_left = (pauses);                                                    \
             !(spinning_holds = (condition)) && spinning_left > 0; spinning_left--)                \
            native_pause();                                                                        \
        spinning_holds;                                                                            \
    })

#endif
