/* What the runtime must know of the CPU that it is being compiled for. */
#ifndef AOTC_TARGETS_NATIVE_H
#define AOTC_TARGETS_NATIVE_H

#include <stdint.h>

/* Assembles the instruction once for each of the registers, which it names as \r. */
#define NATIVE_EACH(registers, instruction) ".irp r," registers "\n" instruction "\n.endr\n"

/* Each CPU defines these.
 *
 * NATIVE_FRAME_RECORD_DISTANCE: how many bytes below a frame pointer the caller's frame pointer is
 *     saved. The return address follows that.
 * NATIVE_THREAD_POINTER: reads the CPU's thread pointer into %0.
 * NATIVE_COLUMNS: the DWARF numbers of the registers that a call preserves, then that of the return
 *     address, and last that of the stack pointer.
 * NATIVE_FRAME_POINTER: the index of the frame pointer among those.
 * NATIVE_INTERRUPTED: the next instruction, the stack pointer, the frame pointer and the link
 * register of an mcontext_t. NATIVE_DESCRIBES_EPILOGUES: whether the unwinding tables of the
 * runtime's C hold there too. NATIVE_CAPTURE: stores them through NATIVE_CURSOR, with its own
 * address for the return address. It overwrites NATIVE_SCRATCH. NATIVE_RESUME: loads them, and so
 * goes on in another frame. NATIVE_PAUSE: tells the CPU that the thread is spinning. NATIVE_SWITCH:
 * stores a NativeContext through NATIVE_CURSOR, and goes on in the one that NATIVE_SECOND_CURSOR
 * points to, with a null return address if that is in a register. NATIVE_SWITCH_CLOBBERS: its
 * scratch, and what a call preserves apart from the frame pointer. NATIVE_RETURN_ADDRESS_SIZE: how
 * many bytes a call pushes. NATIVE_RETURN_COLUMN: the assembler's name for the return address in an
 * unwinding rule. */
#if defined __x86_64__

enum { NATIVE_FRAME_RECORD_DISTANCE = 0 };
#define NATIVE_THREAD_POINTER "mov %%fs:0, %0"
#define NATIVE_COLUMNS 3, 6, 12, 13, 14, 15, 16, 7
enum { NATIVE_FRAME_POINTER = 1, NATIVE_DESCRIBES_EPILOGUES = 1 };
#define NATIVE_INTERRUPTED(state)                                                                  \
    (state).gregs[REG_RIP], (state).gregs[REG_RSP], (state).gregs[REG_RBP], 0
#define NATIVE_CURSOR "rdi"
#define NATIVE_SCRATCH "rax"
#define NATIVE_TRANSFER(operands)                                                                  \
    NATIVE_EACH("rbx,rbp,r12,r13,r14,r15,rax,rsp", "mov " operands "; add $8, %0")
#define NATIVE_CAPTURE "lea 0(%%rip), %%rax\n" NATIVE_TRANSFER("%%\\r, (%0)")
#define NATIVE_RESUME NATIVE_TRANSFER("(%0), %%\\r") "jmp *%%rax"
#define NATIVE_PAUSE "pause"
#define NATIVE_SECOND_CURSOR "rsi"
#define NATIVE_SWITCH                                                                              \
    "lea 1f(%%rip), %%rax; mov %%rsp, (%0); mov %%rbp, 8(%0); mov %%rax, 16(%0)\n"                 \
    "mov (%1), %%rsp; mov 8(%1), %%rbp; jmp *16(%1); 1:"
#define NATIVE_SWITCH_CLOBBERS "rax", "rbx", "r12", "r13", "r14", "r15"
enum { NATIVE_RETURN_ADDRESS_SIZE = 8 };
#define NATIVE_RETURN_COLUMN "rip"

#elif defined __aarch64__

enum { NATIVE_FRAME_RECORD_DISTANCE = 0 };
#define NATIVE_COLUMNS                                                                             \
    72, 73, 74, 75, 76, 77, 78, 79, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
#define NATIVE_THREAD_POINTER "mrs %0, tpidr_el0"
enum { NATIVE_FRAME_POINTER = 18, NATIVE_DESCRIBES_EPILOGUES = 1 };
#define NATIVE_INTERRUPTED(state) (state).pc, (state).sp, (state).regs[29], (state).regs[30]
#define NATIVE_CURSOR "x0"
#define NATIVE_SCRATCH "x16", "x30"
#define NATIVE_TRANSFER(operation)                                                                 \
    NATIVE_EACH("d8,d9,d10,d11,d12,d13,d14,d15", operation " \\r, [%0], 8")                        \
    NATIVE_EACH("19,20,21,22,23,24,25,26,27,28,29,30,16", operation " x\\r, [%0], 8")
#define NATIVE_CAPTURE "mov x16, sp; adr x30, .\n" NATIVE_TRANSFER("str")
#define NATIVE_RESUME NATIVE_TRANSFER("ldr") "mov sp, x16; ret"
#define NATIVE_PAUSE "isb"
#define NATIVE_SECOND_CURSOR "x1"
#define NATIVE_SWITCH                                                                              \
    "mov x16, sp; adr x17, 1f; stp x16, x29, [%0]; str x17, [%0, 16]\n"                            \
    "ldp x16, x29, [%1]; ldr x17, [%1, 16]; mov sp, x16; mov x30, xzr; ret x17; 1:"
#define NATIVE_SWITCH_CLOBBERS                                                                     \
    "x16", "x17", "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "x30",     \
        "d8", "d9", "d10", "d11", "d12", "d13", "d14", "d15"
enum { NATIVE_RETURN_ADDRESS_SIZE = 0 };
#define NATIVE_RETURN_COLUMN "x30"

#elif defined __riscv

enum { NATIVE_FRAME_RECORD_DISTANCE = 16 };
#define NATIVE_COLUMNS                                                                             \
    40, 41, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27,  \
        1, 2
#define NATIVE_THREAD_POINTER "mv %0, tp"
enum { NATIVE_FRAME_POINTER = 12, NATIVE_DESCRIBES_EPILOGUES = 0 };
#define NATIVE_INTERRUPTED(state)                                                                  \
    (state).__gregs[REG_PC], (state).__gregs[REG_SP], (state).__gregs[REG_S0],                     \
        (state).__gregs[REG_RA]
#define NATIVE_CURSOR "a0"
#define NATIVE_SCRATCH "ra"
#define NATIVE_TRANSFER(operation)                                                                 \
    NATIVE_EACH("0,1,2,3,4,5,6,7,8,9,10,11", "f" operation " fs\\r, 0(%0); addi %0, %0, 8")        \
    NATIVE_EACH("s0,s1,s2,s3,s4,s5,s6,s7,s8,s9,s10,s11,ra,sp",                                     \
                operation " \\r, 0(%0); addi %0, %0, 8")
#define NATIVE_CAPTURE "nop; auipc ra, 0\n" NATIVE_TRANSFER("sd")
#define NATIVE_RESUME NATIVE_TRANSFER("ld") "ret"
#define NATIVE_PAUSE ".insn i 0x0f, 0, x0, x0, 0x010"
#define NATIVE_SECOND_CURSOR "a1"
#define NATIVE_SWITCH                                                                              \
    "lla t1, 1f; sd sp, 0(%0); sd s0, 8(%0); sd t1, 16(%0)\n"                                      \
    "ld sp, 0(%1); ld s0, 8(%1); ld t1, 16(%1); li ra, 0; jr t1; 1:"
#define NATIVE_SWITCH_CLOBBERS                                                                     \
    "t1", "ra", "s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "fs0", "fs1",  \
        "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11"
enum { NATIVE_RETURN_ADDRESS_SIZE = 0 };
#define NATIVE_RETURN_COLUMN "ra"

#endif

enum {
    NATIVE_REGISTER_COUNT = sizeof((uint8_t[]){NATIVE_COLUMNS}),
    NATIVE_RETURN_ADDRESS = NATIVE_REGISTER_COUNT - 2,
    NATIVE_STACK_POINTER = NATIVE_REGISTER_COUNT - 1,
};

/* In the order of NATIVE_COLUMNS. */
typedef struct {
    uintptr_t values[NATIVE_REGISTER_COUNT];
} NativeRegisters;

__attribute__((always_inline)) static inline void native_capture(NativeRegisters *registers) {
    register NativeRegisters *cursor __asm__(NATIVE_CURSOR) = registers;
    __asm__ volatile(NATIVE_CAPTURE : "+r"(cursor) : : NATIVE_SCRATCH, "cc", "memory");
}

static inline _Noreturn void native_resume(const NativeRegisters *registers) {
    register const NativeRegisters *cursor __asm__(NATIVE_CURSOR) = registers;
    __asm__ volatile(NATIVE_RESUME : "+r"(cursor) : : "memory");
    __builtin_unreachable();
}

/* Where a stack was left. Its other registers are in its innermost frame. */
typedef struct {
    uintptr_t stack_pointer, frame_pointer, address;
} NativeContext;

/* Returns when something switches to `from`. The compiler spills the clobbered registers into this
 * function's own frame, where the collector finds them. */
__attribute__((noinline, unused)) static void native_switch(NativeContext *from,
                                                            const NativeContext *to) {
    register NativeContext *saved __asm__(NATIVE_CURSOR) = from;
    register const NativeContext *next __asm__(NATIVE_SECOND_CURSOR) = to;
    __asm__ volatile(NATIVE_SWITCH
                     : "+r"(saved), "+r"(next)
                     :
                     : NATIVE_SWITCH_CLOBBERS, "cc", "memory");
}

/* A context that calls `function` on the empty stack below `end`, as if from address 0. */
static inline NativeContext native_first_context(uintptr_t end, void (*function)(void)) {
    ((uintptr_t *)end)[-1] = 0;
    return (NativeContext){end - NATIVE_RETURN_ADDRESS_SIZE, 0, (uintptr_t)function};
}

static inline void native_pause(void) {
    __asm__ volatile(NATIVE_PAUSE);
}

#endif
