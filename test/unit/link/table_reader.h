/* Runs the runtime's reader on a frame table, inside the test's own process. */
#ifndef AOTC_TEST_TABLE_READER_H
#define AOTC_TEST_TABLE_READER_H

#include "runtime/frame_table.h"
#include "runtime/interface.h"
#include "support/bytes.h"
#include "test/unit/unit.h"

#include <string.h>

/* What the reader takes from the rest of an image. Ref 0 of this heap is the array of slots. */
uint32_t loaded_table[1 << 16] __asm__("aotc_frame_table");
static struct {
    ArrayHeader header;
    int64_t slots[FRAME_SLOT_COUNT];
} heap;
uint8_t *aotc_heap_base = (uint8_t *)&heap;

static void load_table(Bytes table) {
    CU_ASSERT_FATAL(table.data && table.size <= sizeof loaded_table);
    memcpy(loaded_table, table.data, table.size);
}

static int64_t as_loaded(uint32_t address) {
    FrameTable header;
    memcpy(&header, loaded_table, sizeof header);
    return (int64_t)(uintptr_t)loaded_table - header.address + address;
}

/* The frames of an address as linked, each as " TYPE.method(FILE:LINE)". */
static const char *frames_at(Arena *arena, uint32_t address) {
    int64_t loaded = as_loaded(address);
    const char *text = "";
    for (int32_t index = 0; aotc_stack_describe(loaded, index, (Ref){0}); index++) {
        const char *file = (const char *)heap.slots[FRAME_FILE_NAME];
        text = arena_format(arena, "%s %d.%s(%s:%d)", text, (int)heap.slots[FRAME_TYPE],
                            (const char *)heap.slots[FRAME_METHOD_NAME], file ? file : "?",
                            (int)heap.slots[FRAME_LINE]);
    }
    return text;
}

#endif
