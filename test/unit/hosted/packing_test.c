/* Packed tables against the plain matrices that they stand for. */
#include "hosted/packing.h"

#include "test/unit/unit.h"

#include <stdbool.h>
#include <stdlib.h>

enum { WIDTH = 200, ROW_COUNT = 700 };

typedef struct {
    SparseRow rows[ROW_COUNT];
    bool has[ROW_COUNT][WIDTH];
} Matrix;

/* Rows are empty, thin or nearly full, and some repeat the one before. */
static Matrix *random_matrix(Arena *arena, unsigned seed) {
    static const int odds[] = {2, 20, 200, 200, 2000, 2000};
    Matrix *matrix = ARENA_NEW(arena, Matrix);
    for (uint32_t row = 0; row < ROW_COUNT; row++) {
        int rarity = odds[(size_t)rand_r(&seed) % COUNT_OF(odds)];
        bool repeats = row > 0 && rand_r(&seed) % 4 == 0;
        for (uint32_t column = 0; column < WIDTH; column++) {
            bool has = repeats ? matrix->has[row - 1][column] : rand_r(&seed) % rarity == 0;
            matrix->has[row][column] = has;
            if (has) VECTOR_PUSH(arena, matrix->rows[row].columns, column);
        }
    }
    return matrix;
}

UNIT_TEST(a_mark_is_found_in_exactly_its_own_columns) {
    for (unsigned seed = 1; seed <= 5; seed++) {
        Arena *arena = arena_new();
        Matrix *matrix = random_matrix(arena, seed);
        Bytes table = pack_marks(arena, matrix->rows, ROW_COUNT, WIDTH);
        uint32_t wrong = 0;
        for (uint32_t i = 0; i < ROW_COUNT; i++) {
            const SparseRow *row = &matrix->rows[i];
            CU_ASSERT_FATAL(row->offset + WIDTH <= table.size);
            for (uint32_t column = 0; column < WIDTH; column++)
                wrong += (table.data[row->offset + column] == row->mark) != matrix->has[i][column];
        }
        CU_ASSERT_EQUAL(wrong, 0);
        CU_ASSERT(table.size < ROW_COUNT * WIDTH / 3);
        arena_free(arena);
    }
}

UNIT_TEST(a_band_takes_no_more_rows_than_a_byte_has_marks) {
    Arena *arena = arena_new();
    SparseRow *rows = ARENA_ARRAY(arena, SparseRow, 600);
    for (uint32_t i = 0; i < 600; i++)
        VECTOR_PUSH(arena, rows[i].columns, i);
    CU_ASSERT_EQUAL(pack_marks(arena, rows, 600, 600).size, 3 * 600);
    for (uint32_t i = 0; i < 600; i++)
        CU_ASSERT_EQUAL(rows[i].mark, i % 255 + 1);
    arena_free(arena);
}

UNIT_TEST(displaced_rows_share_no_slot) {
    for (unsigned seed = 1; seed <= 5; seed++) {
        Arena *arena = arena_new();
        Matrix *matrix = random_matrix(arena, seed);
        uint32_t size = pack_displaced(matrix->rows, ROW_COUNT), clashes = 0;
        bool *is_taken = ARENA_ARRAY(arena, bool, size);
        for (uint32_t i = 0; i < ROW_COUNT; i++) {
            VECTOR_EACH(column, matrix->rows[i].columns) {
                uint32_t slot = matrix->rows[i].offset + column;
                CU_ASSERT_FATAL(slot < size);
                clashes += is_taken[slot];
                is_taken[slot] = true;
            }
        }
        CU_ASSERT_EQUAL(clashes, 0);
        CU_ASSERT(size < ROW_COUNT * WIDTH / 3);
        arena_free(arena);
    }
}

UNIT_TEST(the_rows_of_class_methods_leave_no_gaps) {
    Arena *arena = arena_new();
    SparseRow rows[6] = {0};
    for (uint32_t i = 0; i < COUNT_OF(rows); i++)
        for (uint32_t column = 0; column < 10 / (i / 2 + 1); column++)
            VECTOR_PUSH(arena, rows[i].columns, column + i / 2);
    CU_ASSERT_EQUAL(pack_displaced(rows, COUNT_OF(rows)), 2 * (10 + 5 + 3));
    arena_free(arena);
}
