/* Calls between Java and C whose signatures are known only at run time. Java sorts the arguments
 * into a frame, and this code moves that to and from the CPU's registers. */
#ifndef AOTC_TARGETS_FOREIGN_H
#define AOTC_TARGETS_FOREIGN_H

#include <stdint.h>

/* aotc.jdk.foreign.Frame has the same layout. Results replace the first arguments of their class.
 */
typedef struct {
    uint64_t integers[8], floats[8];
    uint64_t result_address; /* where the CPU has a register for that alone */
    uint64_t stack_count;    /* even */
    uint64_t record[2];      /* in an upcall: the saved frame pointer and return address */
    uint64_t stack[];
} ForeignFrame;

/* What a thunk finds at FOREIGN_THUNK_DISTANCE after itself. */
typedef struct {
    void (*entry)(void);
    uint64_t number;
} ForeignThunkData;

/* A whole number of pages on any kernel. */
#define FOREIGN_THUNK_DISTANCE 65536

void foreign_call(ForeignFrame *frame, int64_t function);
/* Code to copy, of the size of its data. It jumps to its `entry`, with the data's address. */
extern const uint8_t foreign_thunk[];
/* That entry. It makes a frame, and calls the function below. */
void foreign_entry(void);
void foreign_receive(ForeignFrame *frame, uint64_t number);

#define FOREIGN_FUNCTION(name, code)                                                               \
    ".section .text." name ",\"ax\",%progbits; .p2align 4; .globl " name "; .hidden " name "\n"    \
    ".type " name ",%function\n" name ": .cfi_startproc\n" code "\n.cfi_endproc\n"                 \
    ".size " name ", . - " name "; .text\n"

#define FOREIGN_EACH(values, code) ".irp r," values "\n" code "\n.endr\n"

/* The bodies of the three, for the files that define them. FOREIGN_ENTRY runs `call` with the frame
 * for its first argument: FOREIGN_RECEIVE, or else FOREIGN_JUST and a function's name.
 *
 * Scalar arguments take FOREIGN_INTEGER_COUNT registers and eight floating-point ones, and then a
 * word of the stack each. With FOREIGN_FLOATS_BORROW, a float takes an integer's register first. */
// clang-format off
#if defined __x86_64__

#define FOREIGN_ENTER                                                                              \
    "push %rbp; .cfi_def_cfa_offset 16; .cfi_offset rbp, -16\n"                                    \
    "mov %rsp, %rbp; .cfi_def_cfa_register rbp\n"
#define FOREIGN_LEAVE "leave; .cfi_def_cfa rsp, 8; ret"

/* A variadic function takes in al a bound on the floating-point registers in use. */
#define FOREIGN_CALL                                                                               \
    FOREIGN_ENTER                                                                                  \
    "push %rdi; push %rdi; mov %rdi, %r10; mov %rsi, %r11\n"                                       \
    "mov 136(%r10), %rcx; jrcxz 2f\n"                                                              \
    "1: pushq 152(%r10,%rcx,8); dec %rcx; jnz 1b\n"                                                \
    "2: mov (%r10), %rdi; mov 8(%r10), %rsi; mov 16(%r10), %rdx\n"                                 \
    "mov 24(%r10), %rcx; mov 32(%r10), %r8; mov 40(%r10), %r9\n"                                   \
    FOREIGN_EACH("0,1,2,3,4,5,6,7", "movq 64+8*\\r(%r10), %xmm\\r")                                \
    "mov $8, %eax; call *%r11; mov -8(%rbp), %r10\n"                                               \
    "mov %rax, (%r10); mov %rdx, 8(%r10); movq %xmm0, 64(%r10); movq %xmm1, 72(%r10)\n"            \
    FOREIGN_LEAVE
enum { FOREIGN_INTEGER_COUNT = 6, FOREIGN_FLOATS_BORROW = 0 };
#define FOREIGN_THUNK "1: lea 1b+65536(%rip), %r10; jmp *(%r10); .p2align 4"
#define FOREIGN_JUST "call "
#define FOREIGN_RECEIVE "mov 8(%r10), %rsi; call foreign_receive"
#define FOREIGN_ENTRY(call)                                                                        \
    FOREIGN_ENTER                                                                                  \
    "sub $144, %rsp; mov %rdi, (%rsp); mov %rsi, 8(%rsp); mov %rdx, 16(%rsp)\n"                    \
    "mov %rcx, 24(%rsp); mov %r8, 32(%rsp); mov %r9, 40(%rsp)\n"                                   \
    FOREIGN_EACH("0,1,2,3,4,5,6,7", "movq %xmm\\r, 64+8*\\r(%rsp)")                                \
    "mov %rsp, %rdi\n" call "\n"                                                                   \
    "mov (%rsp), %rax; mov 8(%rsp), %rdx; movq 64(%rsp), %xmm0; movq 72(%rsp), %xmm1\n"            \
    FOREIGN_LEAVE

#elif defined __aarch64__

#define FOREIGN_ENTER                                                                              \
    "stp x29, x30, [sp, -16]!; mov x29, sp\n"                                                      \
    ".cfi_def_cfa x29, 16; .cfi_offset x29, -16; .cfi_offset x30, -8\n"
#define FOREIGN_LEAVE "mov sp, x29; ldp x29, x30, [sp], 16; .cfi_def_cfa sp, 0; ret"
#define FOREIGN_MOVE(operation, numbers, frame)                                                    \
    FOREIGN_EACH(numbers, operation " x\\r, [" frame ", 8*\\r]; "                                  \
                          operation " d\\r, [" frame ", 64+8*\\r]")

#define FOREIGN_CALL                                                                               \
    FOREIGN_ENTER                                                                                  \
    "str x0, [sp, -16]!; mov x9, x0; mov x16, x1\n"                                                \
    "ldr x10, [x9, 136]; cbz x10, 2f\n"                                                            \
    "1: add x11, x9, x10, lsl 3; ldp x12, x13, [x11, 144]; stp x12, x13, [sp, -16]!\n"             \
    "subs x10, x10, 2; b.ne 1b\n"                                                                  \
    "2:\n" FOREIGN_MOVE("ldr", "0,1,2,3,4,5,6,7", "x9")                                            \
    "ldr x8, [x9, 128]; blr x16; ldr x9, [x29, -16]\n"                                             \
    FOREIGN_MOVE("str", "0,1,2,3", "x9") FOREIGN_LEAVE
enum { FOREIGN_INTEGER_COUNT = 8, FOREIGN_FLOATS_BORROW = 0 };
#define FOREIGN_THUNK "adr x17, . + 65536; ldr x16, [x17]; br x16; nop"
#define FOREIGN_JUST "bl "
#define FOREIGN_RECEIVE "ldr x1, [x17, 8]; bl foreign_receive"
#define FOREIGN_ENTRY(call)                                                                        \
    FOREIGN_ENTER                                                                                  \
    "sub sp, sp, 144; str x8, [sp, 128]\n" FOREIGN_MOVE("str", "0,1,2,3,4,5,6,7", "sp")            \
    "mov x0, sp\n" call "\n"                                                                       \
    FOREIGN_MOVE("ldr", "0,1,2,3", "sp") FOREIGN_LEAVE

#elif defined __riscv

#define FOREIGN_ENTER                                                                              \
    "addi sp, sp, -16; sd ra, 8(sp); sd s0, 0(sp); addi s0, sp, 16\n"                              \
    ".cfi_def_cfa s0, 0; .cfi_offset ra, -8; .cfi_offset s0, -16\n"
#define FOREIGN_LEAVE                                                                              \
    "addi sp, s0, -16; ld ra, 8(sp); ld s0, 0(sp); addi sp, sp, 16; .cfi_def_cfa sp, 0; ret"
#define FOREIGN_MOVE(operation, numbers, frame)                                                    \
    FOREIGN_EACH(numbers, operation " a\\r, 8*\\r(" frame "); f"                                   \
                          operation " fa\\r, 64+8*\\r(" frame ")")

#define FOREIGN_CALL                                                                               \
    FOREIGN_ENTER                                                                                  \
    "addi sp, sp, -16; sd a0, 0(sp); mv t0, a0; mv t1, a1\n"                                       \
    "ld t2, 136(t0); slli t2, t2, 3; sub sp, sp, t2; beqz t2, 2f\n"                                \
    "1: add t3, t0, t2; ld t3, 152(t3); add t4, sp, t2; sd t3, -8(t4)\n"                           \
    "addi t2, t2, -8; bnez t2, 1b\n"                                                               \
    "2:\n" FOREIGN_MOVE("ld", "0,1,2,3,4,5,6,7", "t0")                                             \
    "jalr t1; ld t0, -32(s0)\n" FOREIGN_MOVE("sd", "0,1", "t0") FOREIGN_LEAVE
enum { FOREIGN_INTEGER_COUNT = 8, FOREIGN_FLOATS_BORROW = 1 };
#define FOREIGN_THUNK "auipc t3, 16; ld t1, 0(t3); jr t1; nop; nop; nop; nop"
#define FOREIGN_JUST "call "
#define FOREIGN_RECEIVE "ld a1, 8(t3); call foreign_receive"
#define FOREIGN_ENTRY(call)                                                                        \
    FOREIGN_ENTER                                                                                  \
    "addi sp, sp, -144\n" FOREIGN_MOVE("sd", "0,1,2,3,4,5,6,7", "sp")                              \
    "mv a0, sp\n" call "\n"                                                                        \
    FOREIGN_MOVE("ld", "0,1", "sp") FOREIGN_LEAVE

#endif
// clang-format on

#endif
