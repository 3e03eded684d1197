/* Looks return addresses up in the frame table. */
#include "runtime/frame_table.h"

#include "runtime/interface.h"
#include "runtime/object.h"
#include "runtime/unwind/encoding.h"
#include "runtime/unwind/frames.h"

static const void *table_at(uint32_t offset) {
    return offset ? (const void *)((uintptr_t)&aotc_frame_table + offset) : NULL;
}

/* Reads a LEB128 modulo 2^32. */
static uint32_t read_number(const uint8_t **cursor, bool is_signed) {
    return (uint32_t)encoding_read_leb128(cursor, is_signed);
}

static FrameTableFrame read_frame(const uint8_t **cursor, FrameTableFrame base, bool is_signed) {
    base.method += read_number(cursor, is_signed);
    base.line += read_number(cursor, is_signed);
    base.caller += read_number(cursor, is_signed);
    return base;
}

/* How many blocks start at or before an address. */
static uint32_t count_blocks_up_to(FrameTableList list, uintptr_t address) {
    const FrameTableBlock *blocks = table_at(list.blocks);
    uint32_t low = 0, high = (list.count + FRAME_TABLE_BLOCK_SIZE - 1) / FRAME_TABLE_BLOCK_SIZE;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (blocks[middle].address <= address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Finds the last entry at or before an address, and returns how far before it is; or -1. */
static intptr_t find_entry(FrameTableList list, uintptr_t place, FrameTableFrame *frame) {
    uintptr_t wanted = place - (uintptr_t)&aotc_frame_table + aotc_frame_table.address;
    uint32_t block_count = wanted <= UINT32_MAX ? count_blocks_up_to(list, wanted) : 0;
    if (block_count == 0) return -1;

    const FrameTableBlock *blocks = table_at(list.blocks);
    const uint8_t *cursor = table_at(blocks[block_count - 1].entries);
    uint32_t address = blocks[block_count - 1].address;
    uint32_t left = list.count - (block_count - 1) * FRAME_TABLE_BLOCK_SIZE;
    *frame = (FrameTableFrame){0};
    for (uint32_t i = 0; i < FRAME_TABLE_BLOCK_SIZE && i < left; i++) {
        uint32_t next = address + read_number(&cursor, false);
        if (next > wanted) break;
        address = next;
        *frame = read_frame(&cursor, *frame, true);
    }
    return (intptr_t)(wanted - address);
}

InterpretedFrames frames_interpreted;

static bool describe(FrameTableFrame frame, int32_t index, int64_t *slots) {
    for (; index > 0; index--) {
        const uint8_t *cursor = table_at(frame.caller);
        if (!cursor) return false;
        frame = read_frame(&cursor, (FrameTableFrame){0}, false);
    }
    const FrameTableMethod *methods = table_at(aotc_frame_table.methods);
    slots[FRAME_TYPE] = methods[frame.method].type;
    slots[FRAME_METHOD_NAME] = (int64_t)(uintptr_t)table_at(methods[frame.method].name);
    slots[FRAME_FILE_NAME] = (int64_t)(uintptr_t)table_at(methods[frame.method].file);
    slots[FRAME_LINE] = frame.line ? (int64_t)frame.line : -1;
    if (frame.line == FRAME_TABLE_NATIVE_LINE) slots[FRAME_LINE] = -2;
    slots[FRAME_IS_INLINED] = frame.caller != 0;
    return true;
}

bool frames_describe(int64_t address, int32_t index, int64_t *slots) {
    if (address < 0 && frames_interpreted.describe)
        return index == 0 && frames_interpreted.describe(address, slots);
    FrameTableFrame frame;
    return find_entry(aotc_frame_table.calls, (uintptr_t)address, &frame) == 0 &&
           describe(frame, index, slots);
}

bool frames_describe_instruction(uintptr_t address, int32_t index, int64_t *slots) {
    FrameTableFrame frame;
    return find_entry(aotc_frame_table.stretches, address, &frame) >= 0 &&
           frame.method != FRAME_TABLE_NO_METHOD && describe(frame, index, slots);
}

int32_t aotc_stack_describe(int64_t address, int32_t index, Ref slots) {
    return frames_describe(address, index, array_data(slots));
}
