/* Whatever is packed comes out the same: the JDK's classes, damaged ones, and other files. */
#include "runtime/interpreter/class_coding.h"

#include "classes/module_image.h"
#include "support/file.h"
#include "test/unit/unit.h"

#include <stdlib.h>
#include <string.h>

typedef VECTOR(PackedFile) Files;

/* Returns the size of the block. */
static size_t expect_round_trip(Arena *arena, Files files) {
    size_t size;
    uint8_t *block = class_coding_pack(files.items, files.count, &size);
    VECTOR_EACH(file, files) {
        uint8_t *copy = arena_allocate(arena, file.size + 1);
        CU_ASSERT_EQUAL(class_coding_extract(block, file.name, strlen(file.name), copy),
                        (ptrdiff_t)file.size);
        CU_ASSERT(memcmp(copy, file.data, file.size) == 0 && copy[file.size] == 0);
    }
    CU_ASSERT_EQUAL(class_coding_extract(block, "absent", strlen("absent"), NULL), -1);
    free(block);
    return size;
}

static Files files_of(Arena *arena, const char *module) {
    Bytes file, contents;
    const char *fault;
    CU_ASSERT_FATAL(file_map(arena_format(arena, "%s/lib/modules", getenv("JDK_HOME")), &file));
    const ModuleImage *image = module_image_open(arena, file, &fault);
    Names names = module_image_files(image, module, arena);
    Files files = {0};
    VECTOR_EACH(name, names)
        if (module_image_read(image, module, name, &contents))
            VECTOR_PUSH(arena, files,
                        {name, arena_copy(arena, contents.data, contents.size), contents.size});
    file_unmap(file);
    return files;
}

/* A class that is not understood would stay as large as it was. */
UNIT_TEST(classes_come_out_whole_and_shrink) {
    Arena *arena = arena_new();
    Files files = files_of(arena, "java.net.http");
    size_t size = 0;
    VECTOR_EACH(file, files)
        size += file.size;
    CU_ASSERT(expect_round_trip(arena, files) < size * 9 / 10);
    arena_free(arena);
}

UNIT_TEST(damaged_and_cut_classes_come_out_as_they_are) {
    Arena *arena = arena_new();
    Files files = files_of(arena, "java.net.http");
    unsigned seed = 1;
    for (uint32_t round = 0; round < 8; round++) {
        for (PackedFile *file = files.items; file < files.items + files.count; file++) {
            if (file->size == 0) continue;
            ((uint8_t *)file->data)[(size_t)rand_r(&seed) % file->size] = (uint8_t)rand_r(&seed);
            if (rand_r(&seed) % 32 == 0) file->size = (size_t)rand_r(&seed) % 2 * (file->size - 1);
        }
        expect_round_trip(arena, files);
    }
    arena_free(arena);
}
