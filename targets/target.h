/* Describes the CPUs that aotc compiles for. Nothing outside targets/ names one. */
#ifndef AOTC_TARGETS_TARGET_H
#define AOTC_TARGETS_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;        /* as in --target, and the folder of its runtime library */
    const char *os_arch;     /* Java's name for it, which --target takes too */
    const char *debian_name; /* as in the names of packages, and --target takes it too */
    const char *triple;

    /* LLVM's names: the CPU without --cpu, features that every CPU must have, and the ABI, which
     * is NULL where the triple implies it. */
    const char *baseline_cpu;
    const char *features;
    const char *abi;
    /* A later CPU that most are now at least, or NULL. Without --cpu, the methods that gain most
     * are compiled for it as well, and the runtime's aotc_cpu_is_extended chooses. */
    const char *extended_cpu;
    /* Registers the code generator with LLVM. Not while another thread uses LLVM. */
    void (*initialize_llvm)(void);

    struct {
        uint16_t machine;
        uint32_t flags;
        uint32_t distance_relocation; /* to 32 bits, from their own address */
    } elf;
    uint32_t largest_page; /* of memory, that a kernel may be configured for */
    bool weakly_ordered;   /* other threads may see two stores, or make two loads, out of order */
    /* The baseline CPU includes emulators that let a volatile load pass an earlier volatile store,
     * unless a fence lies between. qemu 7.2 does so with STLR and LDAR, and loses wake-ups. */
    bool fences_volatile_stores;
    bool extends_int_arguments; /* C passes an int32_t or uint32_t sign-extended to 64 bits */
    bool has_static_pie;
    bool has_preserve_none; /* LLVM's calling convention in which the caller saves every register */

    /* How code gets at its thread so that LLVM does not take that to be constant. One is set: the
     * address space that starts at the thread pointer, the system register that holds it, or the
     * constraint of an ordinary register that does. */
    unsigned thread_address_space;
    const char *thread_system_register, *thread_register_constraint;

    /* The size of the call instruction at `offset` among all of an image's code, or 0. The offset
     * may lie inside another instruction: to see a call there is harmless, to miss one is not. */
    size_t (*call_size)(const uint8_t *code, size_t size, size_t offset);
} Target;

extern const Target target_aarch64, target_riscv64, target_x86_64;

/* By any of its names, or by a Linux triple with or without a vendor. NULL when unknown. */
const Target *target_find(const char *name);
/* The CPU that aotc itself runs on, or NULL when it is no target. */
const Target *target_host(void);
/* Lists the targets, and then returns NULL. */
const Target *target_at(size_t index);

#endif
