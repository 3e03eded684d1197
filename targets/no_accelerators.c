/* targets/accelerators.h, for the CPUs that have no folder here. */
#include <stdint.h>

int32_t aotc_accelerators(void);

#if !defined __x86_64__ && !defined __aarch64__

#include <stdlib.h>

int32_t aotc_accelerators(void) {
    return 0;
}

static void absent(void) {
    abort();
}

#define ABSENT(name) void aotc_accelerated_##name(void) __attribute__((alias("absent")))

ABSENT(crc32);
ABSENT(crc32c);
ABSENT(aes_encrypt);
ABSENT(aes_decrypt);
ABSENT(aes_count);
ABSENT(ghash);
ABSENT(sha1);
ABSENT(sha256);

#endif
