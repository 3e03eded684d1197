/* The attributes of a class file that are read on demand: annotations and local variables. */
#include "classes/annotations.h"
#include "classes/local_variables.h"
#include "test/fuzz/fuzz.h"

static void touch_elements(const aotc_element *elements, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const aotc_annotation *inner = elements[i].annotation;
        fuzz_touch_text(elements[i].name);
        fuzz_touch_text(elements[i].text);
        fuzz_touch_text(elements[i].enum_type);
        touch_elements(elements[i].items, elements[i].item_count);
        if (inner) touch_elements(inner->elements, inner->element_count);
    }
}

static void read_attributes(const FuzzInput *input, const ClassFile *file,
                            const Attributes *attributes) {
    const aotc_annotation *found =
        annotations_find(input->arena, input->diagnostics, file, attributes, "LMarked;");
    if (found) touch_elements(found->elements, found->element_count);
    const aotc_element *value =
        annotations_default(input->arena, input->diagnostics, file, attributes);
    if (value) touch_elements(value, 1);
}

void fuzz_one(const FuzzInput *input) {
    const ClassFile *file = fuzz_read_class(input);
    if (!file) return;
    read_attributes(input, file, &file->attributes);
    VECTOR_EACH(field, file->fields)
        read_attributes(input, file, &field.attributes);
    VECTOR_EACH(method, file->methods) {
        read_attributes(input, file, &method.attributes);
        if (!method.code) continue;
        LocalVariables variables = local_variables_of(input->arena, method.code);
        VECTOR_EACH(variable, variables)
            FUZZ_REQUIRE(*variable.name && variable.slot < method.code->max_locals);
    }
}
