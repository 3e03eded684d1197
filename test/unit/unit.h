/* Declares CUnit tests. Each *_test.c is its own program, and lists nothing:
 *
 *     UNIT_TEST(an_empty_map_finds_nothing) {
 *         CU_ASSERT_PTR_NULL(map_get(&(Map){0}, MAP_KEY(1, 2)));
 *     }
 */
#ifndef AOTC_TEST_UNIT_H
#define AOTC_TEST_UNIT_H

#include <CUnit/CUnit.h>

/* The static analyser cannot see that a fatal assertion leaves the test. */
#ifdef __clang_analyzer__
#define CU_assertImplementation(holds, line, text, file, function, is_fatal)                       \
    ((holds) || !(is_fatal) ? (void)0 : __builtin_trap())
#endif

typedef struct UnitTest {
    const char *name;
    void (*run)(void);
    struct UnitTest *next;
} UnitTest;

void unit_register(UnitTest *test);

#define UNIT_TEST(name)                                                                            \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static UnitTest test = {#name, name, NULL};                                                \
        unit_register(&test);                                                                      \
    }                                                                                              \
    static void name(void)

#endif
