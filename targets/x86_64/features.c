/* Finds out at the start whether the CPU is an x86-64-v3. It asks the C library, which has asked
 * already: cpuid is slow in a virtual machine. */
#include "runtime/layout.h"

#ifdef __x86_64__

#include <sys/platform/x86.h>

uint8_t aotc_cpu_is_extended;

__attribute__((constructor)) static void examine_cpu(void) {
    aotc_cpu_is_extended = CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) &&
                           CPU_FEATURE_ACTIVE(BMI2) && CPU_FEATURE_ACTIVE(F16C) &&
                           CPU_FEATURE_ACTIVE(FMA) && CPU_FEATURE_ACTIVE(LZCNT) &&
                           CPU_FEATURE_ACTIVE(MOVBE);
}

#endif
