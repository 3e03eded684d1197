/* Descriptors, and what else is done to the names in a class file. */
#include "classes/descriptor.h"
#include "support/glob.h"
#include "support/text.h"
#include "test/fuzz/fuzz.h"

#include <string.h>

static void check_encodings(Arena *arena, const char *text) {
    const char *modified = text_from_utf16(arena, text_to_utf16(arena, text));
    FUZZ_REQUIRE(strcmp(text_from_utf16(arena, text_to_utf16(arena, modified)), modified) == 0);
    const char *standard = text_to_standard_utf8(arena, modified);
    FUZZ_REQUIRE(strcmp(text_to_modified_utf8(arena, standard), modified) == 0);
}

void fuzz_one(const FuzzInput *input) {
    const char *text = input->text;
    Buffer shown = {.arena = input->arena};
    if (descriptor_is_field(text)) {
        FUZZ_REQUIRE(descriptor_kind(text) != KIND_VOID);
        FUZZ_REQUIRE(*text != '[' || descriptor_is_type_name(text));
        descriptor_display_type(&shown, text);
    }
    if (descriptor_is_method(text)) {
        FUZZ_REQUIRE(descriptor_parameter_slots(text) <= UINT8_MAX);
        descriptor_display_type(&shown, descriptor_result(text));
        descriptor_display_parameters(&shown, text);
    }
    glob_matches(AOTC_GLOB_PLAIN, text, buffer_text(&shown));
    check_encodings(input->arena, text);
}
