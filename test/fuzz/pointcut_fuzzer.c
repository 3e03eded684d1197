/* Pointcuts and type patterns, and the matching of the names in them. */
#include "plugins/weave/pointcut.h"
#include "support/glob.h"
#include "test/fuzz/fuzz.h"

#include <string.h>

static void *allocate(void *arena, size_t size) {
    return arena_allocate(arena, size);
}

static void check(const PointcutParse *parse, const void *tree, const char *text) {
    if (!tree) {
        FUZZ_REQUIRE(*parse->error && parse->error_offset <= strlen(text));
        return;
    }
    for (const TypePattern *type = parse->named; type; type = type->next_named) {
        glob_matches(AOTC_GLOB_PLAIN, type->name, parse->named->name);
        glob_matches(AOTC_GLOB_DOTTED, type->name, "java/util/Map$Entry");
        glob_matches(AOTC_GLOB_DOTTED, type->name, parse->named->name);
    }
}

void fuzz_one(const FuzzInput *input) {
    PointcutParse parse = {.allocate = allocate, .context = input->arena};
    check(&parse, pointcut_parse(&parse, input->text), input->text);
    check(&parse, pointcut_parse_types(&parse, input->text), input->text);
}
