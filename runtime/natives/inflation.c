/* The natives of aotc.jdk.Inflation and java.util.zip.Adler32. */
#include "runtime/inflate/adler.h"
#include "runtime/inflate/inflater.h"
#include "runtime/natives/posix.h"

Inflater *aotc_inflation_new(int32_t is_raw) {
    return inflater_new(is_raw);
}

void aotc_inflation_reset(Inflater *inflater) {
    inflater_reset(inflater);
}

int64_t aotc_inflation_run(Inflater *inflater, Ref from, int64_t from_offset, int32_t from_size,
                           Ref to, int64_t to_offset, int32_t to_size) {
    const uint8_t *input = posix_place(from, from_offset);
    uint8_t *output = posix_place(to, to_offset);
    InflaterProgress progress = BLOCKING_CALL(
        inflater_run(inflater, input, (size_t)from_size, output, (size_t)to_size), from, to);
    return (int64_t)(progress.read | progress.written << 31 | (uint64_t)progress.is_finished << 62 |
                     (uint64_t)progress.needs_dictionary << 63);
}

const char *aotc_inflation_fault(const Inflater *inflater) {
    return inflater_fault(inflater);
}

int32_t aotc_inflation_checksum(const Inflater *inflater) {
    return (int32_t)inflater_checksum(inflater);
}

int32_t aotc_inflation_use_dictionary(Inflater *inflater, Ref base, int64_t offset, int32_t size) {
    return inflater_use_dictionary(inflater, posix_place(base, offset), (size_t)size);
}

int32_t aotc_adler_add(int32_t sum, Ref base, int64_t offset, int32_t size) {
    return (int32_t)adler_add((uint32_t)sum, posix_place(base, offset), (size_t)size);
}
