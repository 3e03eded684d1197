/* The frame pointer cannot be trusted in a leaf, in a prologue or in the C library. So the
 * innermost frames are left by the unwinding tables, up to the first of Java's that has set its
 * pointer up. */
#include "runtime/unwind/interrupted.h"

#include "runtime/interface.h"
#include "runtime/unwind/frame_rules.h"
#include "runtime/unwind/frames.h"

enum {
    FOREIGN_DEPTH_LIMIT = 64,
    /* By then the interpreter's loop has said which method it runs. */
    INTERPRETER_PROLOGUE_SIZE = 128,
    /* Below a stack's limit, for errors and for C. */
    STACK_RESERVE = 512 << 10,
};

typedef struct {
    uintptr_t instruction, stack, frame, link;
} Registers;

static Registers registers_of(const mcontext_t *state) {
    return (Registers){NATIVE_INTERRUPTED(*state)};
}

uintptr_t interrupted_instruction(const mcontext_t *state) {
    return registers_of(state).instruction;
}

/* While a continuation is mounted or left, the thread's record may be of the other stack. */
static bool is_on_known_stack(uintptr_t pointer) {
    uintptr_t size = thread_stack_end() - thread_self->stack_limit + STACK_RESERVE;
    return size <= INT32_MAX && thread_stack_end() - pointer <= size;
}

/* Leaves `value` as it is where the offset is 0. */
static bool restore(const Registers *registers, uintptr_t base, int32_t offset, uintptr_t *value) {
    enum { RED_ZONE = 128 };
    uintptr_t place = base + (uintptr_t)offset;
    if (offset == 0) return true;
    if (place < registers->stack - RED_ZONE || place > thread_stack_end() - sizeof place)
        return false;
    *value = *(const uintptr_t *)place;
    return true;
}

static bool leave_frame(Registers *registers, const FrameRule *rule) {
    if (rule->base != NATIVE_STACK_POINTER && rule->base != NATIVE_FRAME_POINTER) return false;
    uintptr_t base = rule->base == NATIVE_STACK_POINTER ? registers->stack : registers->frame;
    base += (uintptr_t)rule->distance;
    if (base < registers->stack ||
        !restore(registers, base, rule->saved_at[NATIVE_FRAME_POINTER], &registers->frame) ||
        !restore(registers, base, rule->saved_at[NATIVE_RETURN_ADDRESS], &registers->link))
        return false;
    *registers = (Registers){registers->link, base, registers->frame, 0};
    return registers->instruction != 0;
}

static bool has_interpreter_frame(uintptr_t address, bool is_innermost) {
    return frames_is_in_interpreter(address) &&
           (!is_innermost || (NATIVE_DESCRIBES_EPILOGUES &&
                              address - frames_interpreted.begin > INTERPRETER_PROLOGUE_SIZE));
}

int32_t interrupted_frames(const mcontext_t *state, int64_t *addresses, int32_t limit) {
    if (thread_self->is_in_foreign) return frames_of_blocked(thread_self, addresses, limit);
    Registers registers = registers_of(state);
    if (!is_on_known_stack(registers.stack)) return 0;
    int64_t slots[FRAME_SLOT_COUNT];
    FrameDescription frame;
    int32_t count = 0;
    for (int32_t depth = 0; depth < FOREIGN_DEPTH_LIMIT; depth++) {
        uintptr_t address = registers.instruction - (depth > 0);
        if (!frame_rules_describe(address, &frame)) break;
        bool has_frame = frame.rule.base == NATIVE_FRAME_POINTER &&
                         registers.frame >= registers.stack && registers.frame < thread_stack_end();
        bool is_interpreted = has_frame && has_interpreter_frame(address, depth == 0);
        if (is_interpreted)
            addresses[count++] = frames_interpreted.identify(registers.frame, 0);
        else if (depth > 0)
            addresses[count++] = (int64_t)registers.instruction;
        if (is_interpreted || (has_frame && frames_describe_instruction(address, 0, slots)))
            return count + frames_from(registers.frame, addresses + count, limit - count);
        if (!leave_frame(&registers, &frame.rule)) break;
    }
    return count;
}
