/* Jars: the search for the archive's start, versions, limits and the jars inside. */
#include "classes/nested_jars.h"
#include "test/fuzz/fuzz.h"

static void read_files(Jar *jar) {
    enum { FILE_LIMIT = 8 };
    Arena *scratch = arena_new();
    const char *name;
    for (uint32_t i = 0; i < FILE_LIMIT && (name = jar_name_at(jar, i)); i++) {
        Bytes contents;
        FUZZ_REQUIRE(jar_contains(jar, name));
        if (jar_read(jar, name, scratch, &contents)) fuzz_touch(contents);
    }
    arena_free(scratch);
}

void fuzz_one(const FuzzInput *input) {
    JarReader reader = {input->arena, input->diagnostics, 17, JAR_EXCESS_LIMIT - (1 << 16)};
    jar_is_archive(input->bytes);
    Jar *jar = jar_open(&reader, "input", input->bytes);
    if (!jar) return;
    NestedJars nested = nested_jars_take(input->arena, jar, "input");
    read_files(jar);
    VECTOR_EACH(inner, nested) {
        read_files(inner.jar);
        jar_close(inner.jar);
    }
    jar_close(jar);
}
