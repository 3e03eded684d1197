/* The JDK's module image. */
#include "classes/module_image.h"
#include "test/fuzz/fuzz.h"

void fuzz_one(const FuzzInput *input) {
    const char *fault = NULL;
    const ModuleImage *image = module_image_open(input->arena, input->bytes, &fault);
    FUZZ_REQUIRE(!image != !fault);
    if (!image) return;
    fuzz_touch_text(module_image_package_module(image, "java.lang"));
    Names modules = module_image_modules(image);
    if (modules.count == 0) return;
    Names names = module_image_files(image, VECTOR_LAST(modules), input->arena);
    Bytes contents;
    VECTOR_EACH(name, names)
        if (module_image_read(image, VECTOR_LAST(modules), name, &contents)) fuzz_touch(contents);
}
