/* Stack traces: walks the frame pointers, and looks return addresses up in the frame table. */
#include "runtime/unwind/frames.h"

#include "runtime/frame_table.h"
#include "runtime/interface.h"
#include "runtime/object.h"
#include "runtime/threads/safepoint.h"
#include "targets/native.h"

/* ---- Walking ---- */

typedef struct {
    uintptr_t caller_frame_pointer, return_address;
} FrameRecord;

static const FrameRecord *record_at(uintptr_t frame_pointer) {
    return (const FrameRecord *)(frame_pointer - NATIVE_FRAME_RECORD_DISTANCE);
}

/* The C library, which starts each thread, keeps no frame pointers. So the outermost link can hold
 * anything, and is followed only further up the same stack, where no Java frame is. */
static const FrameRecord *caller_of(const FrameRecord *record, uintptr_t stack_end) {
    const FrameRecord *caller = record_at(record->caller_frame_pointer);
    uintptr_t address = (uintptr_t)caller;
    bool is_above = address > (uintptr_t)record && address <= stack_end - sizeof(FrameRecord);
    return is_above && address % _Alignof(FrameRecord) == 0 ? caller : NULL;
}

/* Counts up to `limit` return addresses, and stores them unless `addresses` is NULL. */
static int32_t walk(uintptr_t frame_pointer, uintptr_t stack_end, int64_t *addresses,
                    int32_t limit) {
    const FrameRecord *record = record_at(frame_pointer);
    int32_t count = 0;
    for (; record && count < limit; count++) {
        if (addresses) addresses[count] = (int64_t)record->return_address;
        record = caller_of(record, stack_end);
    }
    return count;
}

/* It is inlined so that both of its callers start from their own frame, and agree. */
__attribute__((always_inline)) static inline int32_t walk_own(int64_t *addresses, int32_t limit) {
    int32_t count =
        walk((uintptr_t)__builtin_frame_address(0), thread_stack_end(), addresses, limit);
    __asm__ volatile(""); /* a tail call would give up the frame */
    return count;
}

int32_t aotc_stack_capture(Ref addresses) {
    return walk_own(array_data(addresses), array_length(addresses));
}

int32_t aotc_stack_depth(int32_t limit) {
    return walk_own(NULL, limit);
}

int32_t frames_of_blocked(const Thread *thread, int64_t *addresses, int32_t limit) {
    if (thread->frame_pointer == 0) return 0;
    return walk(thread->frame_pointer, thread->stack_end, addresses, limit);
}

typedef struct {
    Ref thread, addresses;
    int32_t count;
} Capture;

static void capture_stopped(void *argument) {
    Capture *capture = argument;
    for (const Thread *thread = thread_list(); thread; thread = thread->next) {
        if (!thread->context || thread->context->java_thread.bits != capture->thread.bits) continue;
        capture->count = frames_of_blocked(thread, array_data(capture->addresses),
                                           array_length(capture->addresses));
    }
}

int32_t aotc_stack_capture_of(Ref thread, Ref addresses) {
    Capture capture = {thread, addresses, 0};
    safepoint_stop_world(capture_stopped, &capture);
    return capture.count;
}

/* ---- Looking up ---- */

static const void *table_at(uint32_t offset) {
    return offset ? (const void *)((uintptr_t)&aotc_frame_table + offset) : NULL;
}

/* Reads a LEB128 modulo 2^32. */
static uint32_t read_number(const uint8_t **cursor, bool is_signed) {
    uint64_t value = 0;
    unsigned shift = 0;
    uint8_t byte;
    do {
        byte = *(*cursor)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        shift += 7;
    } while (byte & 0x80);
    if (is_signed && (byte & 0x40)) value -= (uint64_t)1 << shift;
    return (uint32_t)value;
}

static FrameTableFrame read_frame(const uint8_t **cursor, FrameTableFrame base, bool is_signed) {
    base.method += read_number(cursor, is_signed);
    base.line += read_number(cursor, is_signed);
    base.caller += read_number(cursor, is_signed);
    return base;
}

/* How many blocks start at or before an address. */
static uint32_t count_blocks_up_to(uintptr_t address) {
    const FrameTableBlock *blocks = table_at(aotc_frame_table.blocks);
    uint32_t low = 0, high = (aotc_frame_table.return_address_count + FRAME_TABLE_BLOCK_SIZE - 1) /
                             FRAME_TABLE_BLOCK_SIZE;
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

static bool find_innermost_frame(uintptr_t return_address, FrameTableFrame *frame) {
    uintptr_t wanted = return_address - (uintptr_t)&aotc_frame_table + aotc_frame_table.address;
    uint32_t block_count = count_blocks_up_to(wanted);
    if (block_count == 0) return false;

    const FrameTableBlock *blocks = table_at(aotc_frame_table.blocks);
    const uint8_t *cursor = table_at(blocks[block_count - 1].entries);
    uint32_t address = blocks[block_count - 1].address;
    uint32_t left =
        aotc_frame_table.return_address_count - (block_count - 1) * FRAME_TABLE_BLOCK_SIZE;
    *frame = (FrameTableFrame){0};
    for (uint32_t i = 0; i < FRAME_TABLE_BLOCK_SIZE && i < left; i++) {
        address += read_number(&cursor, false);
        *frame = read_frame(&cursor, *frame, true);
        if (address >= wanted) break;
    }
    return address == wanted;
}

bool frames_describe(int64_t address, int32_t index, int64_t *slots) {
    FrameTableFrame frame;
    if (!find_innermost_frame((uintptr_t)address, &frame)) return false;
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
    return true;
}

int32_t aotc_stack_describe(int64_t address, int32_t index, Ref slots) {
    return frames_describe(address, index, array_data(slots));
}
