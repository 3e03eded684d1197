/* The checksum of RFC 1950. */
#ifndef AOTC_RUNTIME_INFLATE_ADLER_H
#define AOTC_RUNTIME_INFLATE_ADLER_H

#include <stddef.h>
#include <stdint.h>

enum { ADLER_START = 1 };

uint32_t adler_add(uint32_t sum, const uint8_t *bytes, size_t size);

#endif
