/* libFuzzer's entry point, which gives each input an arena and diagnostics of its own. */
#include "test/fuzz/fuzz.h"

#include <string.h>

void fuzz_touch(Bytes bytes) {
    volatile uint64_t hash = bytes_hash(bytes.data, bytes.size);
    (void)hash;
}

void fuzz_touch_text(const char *text) {
    if (text) fuzz_touch((Bytes){(const uint8_t *)text, strlen(text)});
}

static void drop_message(void *context, Severity severity, const char *message) {
    (void)context, (void)severity;
    FUZZ_REQUIRE(*message);
}

FuzzInput fuzz_open(const uint8_t *data, size_t size) {
    Arena *arena = arena_new();
    const char *text = arena_substring(arena, (const char *)data, size);
    return (FuzzInput){arena, diagnostics_new(drop_message, NULL), {data, size}, text};
}

void fuzz_close(const FuzzInput *input) {
    diagnostics_free(input->diagnostics);
    arena_free(input->arena);
}

const ClassFile *fuzz_read_class(const FuzzInput *input) {
    ClassFileReader reader = {input->arena,
                              symbol_table_new(input->arena),
                              input->diagnostics,
                              {.release = 25, .allows_preview = true}};
    return class_file_read(&reader, input->bytes, "input");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FuzzInput input = fuzz_open(data, size);
    fuzz_one(&input);
    fuzz_close(&input);
    return 0;
}
