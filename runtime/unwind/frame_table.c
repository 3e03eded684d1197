/* Looks return addresses up in the frame table. */
#include "runtime/frame_table.h"

#include "runtime/fatal.h"
#include "runtime/inflate/inflater.h"
#include "runtime/interface.h"
#include "runtime/object.h"
#include "runtime/unwind/encoding.h"
#include "runtime/unwind/frames.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const void *table_at(uint32_t offset) {
    return (const void *)((uintptr_t)&aotc_frame_table + offset);
}

/* Reads a LEB128 modulo 2^32. */
static uint32_t read_number(const uint8_t **cursor, bool is_signed) {
    return (uint32_t)encoding_read_leb128(cursor, is_signed);
}

static FrameTableFrame read_caller(const uint8_t *cursor) {
    uint32_t method = read_number(&cursor, false), line = read_number(&cursor, false);
    return (FrameTableFrame){method, line, read_number(&cursor, false)};
}

typedef struct {
    FrameTableFrame frame;
    uint32_t last_message;
    bool has_message;
} Entry;

static void read_differences(const uint8_t **cursor, uint64_t flags, Entry *entry) {
    if (flags & FRAME_TABLE_NEW_SCOPE) {
        entry->frame.method += read_number(cursor, true);
        entry->frame.caller += read_number(cursor, true);
    }
    if (flags & FRAME_TABLE_NEW_LINE) entry->frame.line += read_number(cursor, true);
    entry->has_message = flags & FRAME_TABLE_HAS_MESSAGE;
    if (entry->has_message) entry->last_message += read_number(cursor, true);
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

/* What is added to an address as linked, where the image is loaded. */
static uintptr_t displacement(void) {
    return (uintptr_t)&aotc_frame_table - aotc_frame_table.address;
}

typedef struct {
    const uint8_t *cursor;
    uint32_t address, count;
} Block;

/* The last that starts at or before an address, or else one without entries. */
static Block find_block(FrameTableList list, uintptr_t wanted) {
    uint32_t block_count = wanted <= UINT32_MAX ? count_blocks_up_to(list, wanted) : 0;
    if (block_count == 0) return (Block){0};
    FrameTableBlock block = ((const FrameTableBlock *)table_at(list.blocks))[block_count - 1];
    uint32_t left = list.count - (block_count - 1) * FRAME_TABLE_BLOCK_SIZE;
    return (Block){table_at(block.entries), block.address,
                   left < FRAME_TABLE_BLOCK_SIZE ? left : FRAME_TABLE_BLOCK_SIZE};
}

/* Finds the last entry at or before an address, and returns how far before it is; or -1. */
static intptr_t find_entry(FrameTableList list, uintptr_t place, Entry *entry) {
    uintptr_t wanted = place - displacement();
    Block block = find_block(list, wanted);
    if (block.count == 0) return -1;
    *entry = (Entry){0};
    for (; block.count > 0; block.count--) {
        uint64_t head = encoding_read_leb128(&block.cursor, false);
        uint32_t next = block.address + (uint32_t)(head >> FRAME_TABLE_FLAG_BITS);
        if (next > wanted) break;
        block.address = next;
        read_differences(&block.cursor, head, entry);
    }
    return (intptr_t)(wanted - block.address);
}

InterpretedFrames frames_interpreted;

static bool describe(FrameTableFrame frame, int32_t index, int64_t *slots) {
    for (; index > 0; index--) {
        if (!frame.caller) return false;
        frame = read_caller(table_at(frame.caller));
    }
    const FrameTableMethod *methods = table_at(aotc_frame_table.methods);
    FrameTableMethod method = methods[frame.method];
    slots[FRAME_TYPE] = method.type;
    slots[FRAME_METHOD_NAME] = (int64_t)(uintptr_t)table_at(method.name);
    slots[FRAME_FILE_NAME] = method.file ? (int64_t)(uintptr_t)table_at(method.file) : 0;
    slots[FRAME_LINE] = frame.line ? (int64_t)frame.line : -1;
    if (frame.line == FRAME_TABLE_NATIVE_LINE) slots[FRAME_LINE] = -2;
    slots[FRAME_IS_INLINED] = frame.caller != 0;
    return true;
}

bool frames_describe(int64_t address, int32_t index, int64_t *slots) {
    if (address < 0 && frames_interpreted.describe)
        return index == 0 && frames_interpreted.describe(address, slots);
    Entry entry;
    return find_entry(aotc_frame_table.calls, (uintptr_t)address, &entry) == 0 &&
           describe(entry.frame, index, slots);
}

bool frames_describe_instruction(uintptr_t address, int32_t index, int64_t *slots) {
    Entry entry;
    return find_entry(aotc_frame_table.stretches, address, &entry) >= 0 &&
           entry.frame.method != FRAME_TABLE_NO_METHOD && describe(entry.frame, index, slots);
}

int32_t aotc_stack_describe(int64_t address, int32_t index, Ref slots) {
    return frames_describe(address, index, array_data(slots));
}

/* ---- Functions ---- */

bool frames_find_function(uintptr_t address, PlannedFunction *function) {
    uintptr_t wanted = address - displacement();
    Block block = find_block(aotc_frame_table.functions, wanted);
    const uint32_t *plans = table_at(aotc_frame_table.plans);
    for (uint32_t call_sites = 0; block.count > 0; block.count--) {
        uint32_t start = block.address + read_number(&block.cursor, false);
        block.address = start + read_number(&block.cursor, false);
        uint32_t head = read_number(&block.cursor, false);
        if (head & 1) call_sites += read_number(&block.cursor, true);
        const uint8_t *plan = table_at(plans[head >> 1]);
        uint32_t advance_count = read_number(&plan, false);
        if (wanted < block.address) {
            *function = (PlannedFunction){start + displacement(), plan, block.cursor, NULL};
            if (head & 1) function->call_sites = (const uint8_t *)(call_sites + displacement());
            return start <= wanted;
        }
        for (; advance_count > 0; advance_count--)
            read_number(&block.cursor, false);
    }
    return false;
}

/* ---- Messages ---- */

/* A page is kept once it is expanded, as a check that has failed is likely to fail again. */
typedef struct Page {
    const struct Page *next;
    uint32_t number;
    char texts[];
} Page;

static const Page *expand_page(uint32_t number) {
    static _Atomic(const Page *) expanded;
    for (const Page *page = expanded; page; page = page->next)
        if (page->number == number) return page;

    FrameTablePage stored = ((const FrameTablePage *)table_at(aotc_frame_table.pages))[number];
    Page *page = malloc(sizeof *page + stored.size);
    Inflater *inflater = inflater_new(true);
    if (!page || !inflater) fatal_error("no memory is left for the message of an exception");
    inflater_run(inflater, table_at(stored.deflated), stored.deflated_size, (uint8_t *)page->texts,
                 stored.size);
    free(inflater);
    page->number = number;
    page->next = expanded;
    while (!atomic_compare_exchange_weak(&expanded, &page->next, page)) {
    }
    return page;
}

const char *aotc_null_message(const void *return_address) {
    Entry entry;
    if (find_entry(aotc_frame_table.calls, (uintptr_t)return_address, &entry) != 0 ||
        !entry.has_message)
        return NULL;
    const char *text = expand_page((entry.last_message - 1) / FRAME_TABLE_PAGE_SIZE)->texts;
    for (uint32_t before = (entry.last_message - 1) % FRAME_TABLE_PAGE_SIZE; before > 0; before--)
        text += strlen(text) + 1;
    return text;
}
