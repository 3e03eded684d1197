/* Finds out at the start what the CPU has beyond the baseline. It asks the C library, which has
 * asked already: cpuid is slow in a virtual machine. */
#include "targets/accelerators.h"

#ifdef __x86_64__

#include <sys/platform/x86.h>

uint8_t aotc_cpu_is_extended;
static int32_t accelerators;

__attribute__((constructor)) static void examine_cpu(void) {
    aotc_cpu_is_extended = CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) &&
                           CPU_FEATURE_ACTIVE(BMI2) && CPU_FEATURE_ACTIVE(F16C) &&
                           CPU_FEATURE_ACTIVE(FMA) && CPU_FEATURE_ACTIVE(LZCNT) &&
                           CPU_FEATURE_ACTIVE(MOVBE);
    if (!aotc_cpu_is_extended) return;
    if (CPU_FEATURE_ACTIVE(AES) && CPU_FEATURE_ACTIVE(PCLMULQDQ))
        accelerators |= ACCELERATES_CIPHERS;
    if (CPU_FEATURE_ACTIVE(SHA)) accelerators |= ACCELERATES_DIGESTS;
}

int32_t aotc_accelerators(void) {
    return accelerators;
}

#endif
