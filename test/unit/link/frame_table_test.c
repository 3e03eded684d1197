/* What the frame table's writer is given, the runtime reads back. */
#include "link/frame_table.h"

#include "runtime/layout.h"
#include "runtime/unwind/frames.h"
#include "test/unit/link/table_reader.h"

#include <stdlib.h>

enum { TABLE_ADDRESS = 1 << 24, SPAN = 20000 };

UNIT_TEST(an_empty_table_has_no_frames) {
    Arena *arena = arena_new();
    load_table(frame_table_finish(frame_table_new(arena), TABLE_ADDRESS));
    CU_ASSERT_STRING_EQUAL(frames_at(arena, 0), "");
    CU_ASSERT_STRING_EQUAL(frames_at(arena, 4096), "");
    arena_free(arena);
}

UNIT_TEST(methods_and_callers_are_stored_once) {
    Arena *arena = arena_new();
    FrameTableWriter *writer = frame_table_new(arena);
    uint32_t run = frame_table_method(writer, 1, "run", "A.java");
    CU_ASSERT_EQUAL(frame_table_method(writer, 1, "run", "A.java"), run);
    CU_ASSERT_NOT_EQUAL(frame_table_method(writer, 2, "run", "A.java"), run);
    CU_ASSERT_NOT_EQUAL(frame_table_method(writer, 1, "run", NULL), run);
    uint32_t caller = frame_table_caller(writer, (FrameTableFrame){run, 7, 0});
    CU_ASSERT_EQUAL(frame_table_caller(writer, (FrameTableFrame){run, 7, 0}), caller);
    CU_ASSERT_NOT_EQUAL(frame_table_caller(writer, (FrameTableFrame){run, 7, caller}), caller);
    arena_free(arena);
}

/* Adds one to four random frames at an address, and returns how they read. */
static const char *add_random_frames(Arena *arena, FrameTableWriter *writer, uint32_t address,
                                     unsigned *seed) {
    const char *text = "";
    FrameTableFrame frame = {0};
    for (int depth = rand_r(seed) % 4; depth >= 0; depth--) {
        int type = 1 + rand_r(seed) % 50, line = rand_r(seed) % 5 ? 1 + rand_r(seed) % 65535 : 0;
        const char *name = arena_format(arena, "m%d", rand_r(seed) % 9);
        const char *file = type % 7 ? arena_format(arena, "F%d.java", type) : NULL;
        uint32_t caller = *text ? frame_table_caller(writer, frame) : 0;
        frame = (FrameTableFrame){frame_table_method(writer, type, name, file), line, caller};
        text = arena_format(arena, " %d.%s(%s:%d)%s", type, name, file ? file : "?",
                            line ? line : -1, text);
    }
    frame_table_add(writer, address, frame, NULL);
    return text;
}

/* Each fifth is followed by a gap, and each third has call sites. */
static FrameTableFunction function_at(uint32_t index) {
    return (FrameTableFunction){4096 + index * 300, index % 5 ? 300 : 200,
                                index % 3 ? 0 : 100000 - index * 8};
}

UNIT_TEST(an_address_finds_its_function_with_its_plan) {
    enum { COUNT = 3 * FRAME_TABLE_BLOCK_SIZE + 7 };
    Arena *arena = arena_new();
    FrameTableWriter *writer = frame_table_new(arena);
    for (uint8_t index = COUNT; index-- > 0;) {
        const uint8_t plan[] = {index % 3, 0, index % 7}, advances[] = {index, index};
        frame_table_add_function(writer, function_at(index), (Bytes){plan, sizeof plan},
                                 (Bytes){advances, plan[0]});
    }
    load_table(frame_table_finish(writer, TABLE_ADDRESS));

    PlannedFunction found;
    CU_ASSERT_FALSE(frames_find_function((uintptr_t)as_loaded(4095), &found));
    for (uint32_t index = 0; index < COUNT; index++) {
        FrameTableFunction function = function_at(index);
        uintptr_t start = (uintptr_t)as_loaded(function.address);
        CU_ASSERT_EQUAL(frames_find_function(start + function.size, &found),
                        index % 5 && index + 1 < COUNT);
        CU_ASSERT(frames_find_function(start, &found) && found.address == start);
        CU_ASSERT_FATAL(frames_find_function(start + function.size - 1, &found));
        CU_ASSERT(found.address == start && found.plan[1] == index % 7);
        CU_ASSERT(index % 3 == 0 || found.advances[0] == index);
        CU_ASSERT_EQUAL((int64_t)found.call_sites,
                        function.call_sites ? as_loaded(function.call_sites) : 0);
    }
    arena_free(arena);
}

/* Each third call has none, and some share theirs, across several pages. */
static const char *message_at(Arena *arena, uint32_t address) {
    return address % 3 ? arena_format(arena, "\"v%u\" is null",
                                      address * 7 % (3 * FRAME_TABLE_PAGE_SIZE + 5))
                       : NULL;
}

UNIT_TEST(a_call_finds_its_own_message_or_none) {
    enum { CALL_COUNT = 8 * FRAME_TABLE_PAGE_SIZE, CALL_SIZE = 5 };
    Arena *arena = arena_new();
    FrameTableWriter *writer = frame_table_new(arena);
    FrameTableFrame frame = {frame_table_method(writer, 1, "run", NULL), 1, 0};
    for (uint32_t address = CALL_COUNT * CALL_SIZE; address > 0; address -= CALL_SIZE)
        frame_table_add(writer, address, frame, message_at(arena, address));
    load_table(frame_table_finish(writer, TABLE_ADDRESS));
    for (uint32_t address = 0; address <= CALL_COUNT * CALL_SIZE + 1; address++) {
        const char *expected = address % CALL_SIZE ? NULL : message_at(arena, address);
        const char *actual = aotc_null_message((const void *)(uintptr_t)as_loaded(address));
        CU_ASSERT_STRING_EQUAL_FATAL(actual ? actual : "none", expected ? expected : "none");
    }
    arena_free(arena);
}

UNIT_TEST(every_address_finds_its_own_frames_or_none) {
    static const uint32_t counts[] = {1, FRAME_TABLE_BLOCK_SIZE, FRAME_TABLE_BLOCK_SIZE + 1, 1500};
    unsigned seed = 1;
    for (size_t round = 0; round < COUNT_OF(counts); round++) {
        Arena *arena = arena_new();
        FrameTableWriter *writer = frame_table_new(arena);
        const char **expected = ARENA_ARRAY(arena, const char *, SPAN);
        for (uint32_t added = 0; added < counts[round];) {
            uint32_t address = (uint32_t)rand_r(&seed) % SPAN;
            if (expected[address]) continue;
            expected[address] = add_random_frames(arena, writer, address, &seed);
            added++;
        }
        load_table(frame_table_finish(writer, TABLE_ADDRESS));
        for (uint32_t address = 0; address < SPAN; address++) {
            const char *frames = expected[address] ? expected[address] : "";
            CU_ASSERT_STRING_EQUAL_FATAL(frames_at(arena, address), frames);
        }
        arena_free(arena);
    }
}
