/* Names an interpreted frame by one number: its type, its member's number and its offset. */
#include "runtime/interpreter/traces.h"

#include "runtime/interface.h"
#include "runtime/interpreter/ops.h"
#include "runtime/unwind/frames.h"

enum { OFFSET_BITS = 16, NUMBER_BITS = 20, TYPE_SHIFT = OFFSET_BITS + NUMBER_BITS };

extern const char loop_begin[] __asm__("__start_" TRACES_SECTION)
    __attribute__((visibility("hidden")));
extern const char loop_end[] __asm__("__stop_" TRACES_SECTION)
    __attribute__((visibility("hidden")));

ptrdiff_t traces_activation_offset;

/* An op that runs only once lies on the stack, and moves with it. */
static int64_t identify(uintptr_t frame_pointer, uintptr_t displacement) {
    uintptr_t place = frame_pointer + (uintptr_t)traces_activation_offset;
    uintptr_t address = *(const uintptr_t *)(place + displacement);
    const Activation *activation = (const Activation *)(address + displacement);
    uintptr_t op = (uintptr_t)activation->op;
    if (op - address < sizeof *activation) op += displacement;
    const LateMethod *method = activation->method;
    return INT64_MIN | (int64_t)method->owner->type << TYPE_SHIFT |
           (int64_t)method->number << OFFSET_BITS | ((const Op *)op)->offset;
}

uint32_t aotc_late_type_of_frame(int64_t identity) {
    return (uint32_t)((identity & INT64_MAX) >> TYPE_SHIFT);
}

static bool describe(int64_t identity, int64_t *slots) {
    uint32_t type = aotc_late_type_of_frame(identity);
    const LateClass *class = late_types.links[type].class;
    /* Another thread may have left the frame, and dropped its class, since the walk. */
    if (!class || !class->methods) return false;
    const LateMethod *method = class->methods[identity >> OFFSET_BITS & ((1 << NUMBER_BITS) - 1)];
    if (!method || !method->code) return false;
    uint32_t line = code_line_at(method->code, identity & UINT16_MAX);
    slots[FRAME_TYPE] = type;
    slots[FRAME_METHOD_NAME] = (intptr_t)method->name;
    slots[FRAME_FILE_NAME] = (intptr_t)method->code->file->source_file;
    slots[FRAME_LINE] = line ? (int64_t)line : -1;
    slots[FRAME_IS_INLINED] = false;
    return !(method->flags & METHOD_IS_HIDDEN);
}

void traces_start(void) {
    frames_interpreted = (InterpretedFrames){
        (uintptr_t)loop_begin, (uintptr_t)loop_end - (uintptr_t)loop_begin, identify, describe};
}
