/* The attributes of a class file that are read on demand: annotations, generic signatures and local
 * variables. */
#include "classes/annotations.h"
#include "classes/generics.h"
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

static uint16_t relocate(aotc_build *build, size_t index, char role, void *file) {
    const Constant *constant = class_file_constant(file, (uint32_t)index);
    FUZZ_REQUIRE(!build && (role ? constant->tag == CONSTANT_UTF8 : constant->tag != 0));
    return 1;
}

static void touch_types(aotc_generic_types types) {
    for (size_t i = 0; i < types.count; i++) {
        const aotc_generic_type *type = types.items[i];
        FUZZ_REQUIRE((type->name != NULL) == (type->tag == 'L' || type->tag == 'T'));
        fuzz_touch_text(type->name);
        touch_types(type->arguments);
        touch_types(type->bounds);
        if (type->element) touch_types((aotc_generic_types){&type->element, 1});
    }
}

static void read_attributes(const FuzzInput *input, const ClassFile *file,
                            const Attributes *attributes) {
    for (uint32_t parameters = 0; parameters < 2; parameters++) {
        Annotations found = annotations_read(input->arena, input->diagnostics, file, attributes,
                                             (AnnotatedParameter){0, parameters});
        VECTOR_EACH(annotation, found)
            touch_elements(annotation->elements, annotation->element_count);
    }
    VECTOR_EACH(attribute, *attributes) {
        Relocation relocation = {relocate, NULL, (void *)file};
        Bytes copy = annotations_relocate(input->arena, file, &attribute, relocation);
        FUZZ_REQUIRE(copy.size <= attribute.contents.size + 1);
    }
    Symbol signature = generics_text(file, attributes);
    if (signature) touch_types(generics_read(input->arena, signature)->types);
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
