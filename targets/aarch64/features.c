/* Asks the kernel what the CPU has beyond the baseline. */
#include "targets/accelerators.h"

#ifdef __aarch64__

#include <stdbool.h>
#include <sys/auxv.h>

static int32_t accelerators;

static bool has_all(unsigned long wanted) {
    return (getauxval(AT_HWCAP) & wanted) == wanted;
}

__attribute__((constructor)) static void examine_cpu(void) {
    if (has_all(HWCAP_AES | HWCAP_PMULL | HWCAP_CRC32)) accelerators |= ACCELERATES_CIPHERS;
    if (has_all(HWCAP_SHA1 | HWCAP_SHA2)) accelerators |= ACCELERATES_DIGESTS;
}

int32_t aotc_accelerators(void) {
    return accelerators;
}

#endif
