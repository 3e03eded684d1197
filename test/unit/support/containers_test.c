/* Arenas, vectors, maps, symbols and the work queue. */
#include "support/map.h"
#include "support/symbol.h"
#include "support/vector.h"
#include "support/work_queue.h"
#include "test/unit/unit.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>

UNIT_TEST(an_arena_gives_aligned_zeroes_even_after_a_reset) {
    Arena *arena = arena_new();
    for (int round = 0; round < 3; round++) {
        for (size_t size = 1; size < 3 << 20; size = size * 3 + 1) {
            uint8_t *bytes = arena_allocate(arena, size);
            CU_ASSERT_EQUAL((uintptr_t)bytes % 8, 0);
            CU_ASSERT(bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
            memset(bytes, 0xff, size);
        }
        arena_reset(arena);
    }
    CU_ASSERT_STRING_EQUAL(arena_format(arena, "%s-%d", "a", 12), "a-12");
    CU_ASSERT_STRING_EQUAL(arena_substring(arena, "abc", 2), "ab");
    arena_free(arena);
}

UNIT_TEST(only_the_latest_allocation_grows_in_place) {
    Arena *arena = arena_new();
    char *first = arena_format(arena, "first");
    CU_ASSERT_PTR_EQUAL(arena_grow(arena, first, 6, 50), first);
    char *second = arena_format(arena, "second");
    CU_ASSERT(second >= first + 50 && first[49] == 0);

    char *moved = arena_grow(arena, first, 50, 100),
         *large = arena_grow(arena, moved, 100, 1 << 20);
    CU_ASSERT(moved != first && large != moved && large[(1 << 20) - 1] == 0);
    CU_ASSERT_STRING_EQUAL(first, "first");
    CU_ASSERT_STRING_EQUAL(second, "second");
    CU_ASSERT_STRING_EQUAL(large, "first");
    arena_free(arena);
}

UNIT_TEST(a_loop_over_a_vector_sees_what_it_pushes) {
    Arena *arena = arena_new();
    VECTOR(int) numbers = {0};
    VECTOR_PUSH(arena, numbers, 1);
    int sum = 0;
    VECTOR_EACH(number, numbers) {
        VECTOR_PUSH(arena, numbers, number + 1);
        if (number % 2 == 1) continue;
        sum += number;
        if (number == 100) break;
    }
    CU_ASSERT_EQUAL(sum, 2550);
    int last = VECTOR_POP(numbers);
    CU_ASSERT_EQUAL(last, 101);
    arena_free(arena);
}

UNIT_TEST(a_map_keeps_the_latest_value_of_each_pair) {
    enum { SIDE = 70 };
    static char cells[SIDE][SIDE];
    Arena *arena = arena_new();
    Map map = {0};
    CU_ASSERT_PTR_NULL(map_get(&map, MAP_KEY(0, 0)));
    for (int i = 0; i < SIDE * SIDE; i++) {
        map_put(arena, &map, MAP_KEY(i / SIDE, i % SIDE), arena);
        map_put(arena, &map, MAP_KEY(i / SIDE, i % SIDE), &cells[i / SIDE][i % SIDE]);
    }
    for (int i = 0; i < SIDE * SIDE; i++)
        CU_ASSERT_PTR_EQUAL(map_get(&map, MAP_KEY(i / SIDE, i % SIDE)), &cells[i / SIDE][i % SIDE]);
    CU_ASSERT_EQUAL(map.count, SIDE * SIDE);
    CU_ASSERT_PTR_NULL(map_get(&map, MAP_KEY(SIDE, 0)));
    arena_free(arena);
}

UNIT_TEST(equal_texts_are_one_symbol_as_the_table_grows) {
    Arena *arena = arena_new();
    SymbolTable *table = symbol_table_new(arena);
    Symbol empty = symbol_intern(table, "");
    Symbol twelve = symbol_intern(table, "12");
    for (int i = 0; i < 5000; i++) {
        const char *text = arena_format(arena, "%d", i);
        CU_ASSERT_STRING_EQUAL(symbol_intern(table, text), text);
    }
    CU_ASSERT_PTR_EQUAL(symbol_intern_bytes(table, "123", 2), twelve);
    CU_ASSERT_PTR_EQUAL(symbol_intern_bytes(table, NULL, 0), empty);
    arena_free(arena);
}

enum { JOB_COUNT = 2000, THREAD_COUNT = 4 };

typedef struct {
    atomic_int runs[JOB_COUNT];
    atomic_bool is_busy[THREAD_COUNT];
    atomic_int clashes;
} Tally;

static void count_job(void *context, uint32_t index, uint32_t worker) {
    Tally *tally = context;
    if (atomic_exchange(&tally->is_busy[worker], true)) tally->clashes++;
    tally->runs[index]++;
    tally->is_busy[worker] = false;
}

UNIT_TEST(each_job_runs_once_on_a_worker_of_its_own) {
    static Tally tally;
    work_queue_run(THREAD_COUNT, 0, count_job, &tally);
    work_queue_run(THREAD_COUNT, JOB_COUNT, count_job, &tally);
    for (int i = 0; i < JOB_COUNT; i++)
        CU_ASSERT_EQUAL(tally.runs[i], 1);
    CU_ASSERT_EQUAL(tally.clashes, 0);
}
