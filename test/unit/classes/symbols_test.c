/* Symbols for names that LLVM or a linker would misread. */
#include "classes/symbols.h"

#include "test/unit/unit.h"

static void expect_symbol(const char *owner, const char *name, const char *variant,
                          const char *expected) {
    Arena *arena = arena_new();
    JavaMethod method = {.owner = &(JavaType){.name = owner},
                         .name = name,
                         .descriptor = "(La/B;)V",
                         .variant_key = variant};
    CU_ASSERT_STRING_EQUAL(symbol_of_method(arena, &method), expected);
    arena_free(arena);
}

UNIT_TEST(a_symbol_reads_as_the_method) {
    expect_symbol("a/B$C", "<init>", NULL, "a.B$C.<init>(La.B;)V");
    expect_symbol("a/B", "run", "original", "a.B.run(La.B;)V#original");
}

UNIT_TEST(a_name_cannot_pass_for_a_version_a_variant_or_an_intrinsic) {
    expect_symbol("B", "run@V1 #%", NULL, "B.run%40V1%20%23%25(La.B;)V");
    expect_symbol("llvm/memcpy", "run", NULL, "%llvm.memcpy.run(La.B;)V");
    expect_symbol("\001B", "run", NULL, "%01B.run(La.B;)V");
}
