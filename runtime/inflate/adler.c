/* Sums a run at a time. A byte counts in the high sum once for each byte from it on, and written
 * so, the loop vectorises. */
#include "runtime/inflate/adler.h"

#include "targets/widest.h"

enum {
    MODULUS = 65521,
    RUN = 1 << 12, /* so many bytes cannot overflow the sums */
};

VECTOR_LOOP uint32_t add(uint32_t sum, const uint8_t *bytes, size_t size) {
    uint64_t low = sum & UINT16_MAX, high = sum >> 16;
    for (size_t done = 0; done < size; done += RUN) {
        int32_t length = size - done < RUN ? (int32_t)(size - done) : RUN;
        uint32_t plain = 0, weighted = 0;
        for (int32_t i = 0; i < length; i++) {
            plain += bytes[done + i];
            weighted += (uint32_t)(bytes[done + i] * (int16_t)(length - i));
        }
        high = (high + low * (uint64_t)length + weighted) % MODULUS;
        low = (low + plain) % MODULUS;
    }
    return (uint32_t)(high << 16 | low);
}

FOR_EACH_WIDTH(uint32_t, add, (uint32_t sum, const uint8_t *bytes, size_t size), (sum, bytes, size))

uint32_t adler_add(uint32_t sum, const uint8_t *bytes, size_t size) {
    return add_widest(sum, bytes, size);
}
