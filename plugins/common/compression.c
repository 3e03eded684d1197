/* Compresses with libdeflate. */
#include "compression.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

aotc_bytes compression_make(aotc_bytes bytes) {
    enum { LEVEL = 6 }; /* higher ones take twice the time, and save a hundredth */
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    uint32_t header = (uint32_t)bytes.size;
    size_t room = libdeflate_deflate_compress_bound(NULL, bytes.size), size = sizeof header;
    uint8_t *packed = compressor ? malloc(size + room) : NULL;
    if (packed) {
        memcpy(packed, &header, size);
        size +=
            libdeflate_deflate_compress(compressor, bytes.data, bytes.size, packed + size, room);
    }
    libdeflate_free_compressor(compressor);
    return packed ? (aotc_bytes){packed, size} : (aotc_bytes){0};
}

aotc_bytes compression_apply(aotc_build *build, aotc_bytes bytes) {
    aotc_bytes made = compression_make(bytes);
    void *copy = aotc_allocate(build, made.size);
    if (made.data)
        memcpy(copy, made.data, made.size);
    else
        aotc_report(build, AOTC_ERROR, NULL, 0, "out of memory while compressing the image's data");
    free((void *)made.data);
    return (aotc_bytes){copy, made.size};
}
