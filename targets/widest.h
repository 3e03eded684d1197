/* Compiles a loop for each width of vectors that the target's CPUs may have, and picks at run time.
 *
 *     VECTOR_LOOP int sum(const int *items, int count) { ... }
 *     FOR_EACH_WIDTH(int, sum, (const int *items, int count), (items, count))
 *
 * defines sum_widest. The loop is plain C, for the compiler to vectorise. */
#ifndef AOTC_TARGETS_WIDEST_H
#define AOTC_TARGETS_WIDEST_H

#include "runtime/layout.h"

#define VECTOR_LOOP __attribute__((always_inline)) static inline

/* NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own */
#ifdef __x86_64__
#define FOR_EACH_WIDTH(Result, name, parameters, arguments)                                        \
    __attribute__((target("avx2"))) static Result name##_extended parameters {                     \
        return name arguments;                                                                     \
    }                                                                                              \
    static Result name##_widest parameters {                                                       \
        return aotc_cpu_is_extended ? name##_extended arguments : name arguments;                  \
    }
#else
#define FOR_EACH_WIDTH(Result, name, parameters, arguments)                                        \
    static Result name##_widest parameters {                                                       \
        return name arguments;                                                                     \
    }
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
