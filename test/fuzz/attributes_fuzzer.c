/* The reflect plugin's copying of annotations and generic signatures. What it calls of the API and
 * of its plugin is played here, and checks what it is given. */
#include "plugins/reflect/reflect.h"
#include "test/fuzz/fuzz.h"

#include <stdarg.h>
#include <string.h>

struct aotc_build {
    Arena *arena;
    void *remembered;
    size_t formatted; /* bytes */
};

struct aotc_type {
    const ClassFile *file;
    const Attributes *attributes; /* of the class or the member in hand */
    size_t dimensions;
};

struct aotc_object {
    void *data;
    size_t length;
};

/* ---- The API ---- */

void *aotc_allocate(aotc_build *build, size_t size) {
    return arena_allocate(build->arena, size);
}

char *aotc_format(aotc_build *build, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(build->arena, format, arguments);
    va_end(arguments);
    build->formatted += strlen(text);
    return text;
}

void aotc_report(aotc_build *build, aotc_severity severity, aotc_method *method, uint32_t line,
                 const char *format, ...) {
    FUZZ_REQUIRE(build && severity == AOTC_ERROR && !method && !line && *format);
}

void aotc_remember(aotc_build *build, const void *handle, const char *name, void *value) {
    FUZZ_REQUIRE(handle && name && !build->remembered);
    build->remembered = value;
}

void *aotc_recall(aotc_build *build, const void *handle, const char *name) {
    FUZZ_REQUIRE(handle && name);
    return build->remembered;
}

static aotc_type *new_type(aotc_build *build, size_t dimensions) {
    FUZZ_REQUIRE(dimensions <= UINT8_MAX);
    aotc_type *type = ARENA_NEW(build->arena, aotc_type);
    type->dimensions = dimensions;
    return type;
}

/* Classes with long names are missing, and so are those with an x. */
aotc_type *aotc_find_type(aotc_build *build, const char *name) {
    return strlen(name) > 40 || strchr(name, 'x') ? NULL : new_type(build, strspn(name, "["));
}

aotc_type *aotc_array_type(aotc_build *build, aotc_type *component) {
    return new_type(build, component->dimensions + 1);
}

aotc_type *aotc_descriptor_type(aotc_build *build, const char *descriptor) {
    FUZZ_REQUIRE(strlen(descriptor) == 1 && strchr("ZBCSIJFD", *descriptor));
    return new_type(build, 0);
}

char aotc_type_kind(const aotc_type *type) {
    FUZZ_REQUIRE(type);
    return 'L';
}

const char *aotc_type_name(const aotc_type *type) {
    return type->file->name;
}

void aotc_reach_type(aotc_build *build, aotc_type *type) {
    FUZZ_REQUIRE(build && type);
}

aotc_bytes aotc_type_attribute(const aotc_type *type, const char *name) {
    const Attribute *found = class_file_attribute(type->attributes, name);
    return found ? (aotc_bytes){found->contents.data, found->contents.size} : (aotc_bytes){0};
}

size_t aotc_type_pool_size(const aotc_type *type) {
    return type->file->constants.count;
}

aotc_pool_entry aotc_type_pool_entry(const aotc_type *type, size_t index) {
    const Constant *constant = class_file_constant(type->file, (uint32_t)index);
    return (aotc_pool_entry){.tag = constant->tag, .text = constant->text};
}

/* Only the array for a number has one element, of eight bytes; others are taken for bytes. */
aotc_object *aotc_new_array(aotc_build *build, aotc_type *array_type, size_t length) {
    FUZZ_REQUIRE(array_type->dimensions > 0);
    aotc_object *array = ARENA_NEW(build->arena, aotc_object);
    *array = (aotc_object){aotc_allocate(build, length == 1 ? sizeof(int64_t) : length), length};
    return array;
}

void *aotc_array_data(aotc_object *array) {
    return array->data;
}

void aotc_set_element(aotc_build *build, aotc_object *array, size_t index, aotc_object *value) {
    FUZZ_REQUIRE(build && index < array->length && value);
}

aotc_object *aotc_string(aotc_build *build, const char *text) {
    FUZZ_REQUIRE(text);
    fuzz_touch_text(text);
    return ARENA_NEW(build->arena, aotc_object);
}

/* ---- The rest of the plugin ---- */

void list_push(aotc_build *build, List *list, const void *item) {
    FUZZ_REQUIRE(build && (item || list->count == 0));
    list->count++;
}

uint16_t reflect_u2(aotc_bytes bytes, size_t index) {
    FUZZ_REQUIRE(index == 0);
    return bytes.size < 2 ? 0 : bytes.data[0] << 8 | bytes.data[1];
}

bool reflect_is_application(const aotc_type *type) {
    return type->file != NULL;
}

aotc_bytes members_attribute(const Member *member, const char *name) {
    return aotc_type_attribute(member->owner, name);
}

void facts_note_described(aotc_build *build, aotc_type *type) {
    aotc_reach_type(build, type);
}

void facts_note_spelling(aotc_build *build, const char *text) {
    aotc_string(build, text);
}

void proxies_wish_one(aotc_build *build, aotc_type *interface) {
    FUZZ_REQUIRE(build && interface->dimensions == 0);
}

/* ---- The input ---- */

static void copy(aotc_build *build, Description *class, const Attributes *attributes) {
    const Member *member =
        attributes == &class->type->file->attributes ? NULL : &(Member){.owner = class->type};
    class->type->attributes = attributes;
    attributes_signature(build, class, member);
    attributes_annotations(build, class, member);
}

void fuzz_one(const FuzzInput *input) {
    const ClassFile *file = fuzz_read_class(input);
    if (!file) return;
    aotc_build build = {.arena = input->arena};
    Description class = {.type = &(aotc_type){.file = file}};
    copy(&build, &class, &file->attributes);
    VECTOR_EACH(field, file->fields)
        copy(&build, &class, &field.attributes);
    VECTOR_EACH(method, file->methods)
        copy(&build, &class, &method.attributes);
    FUZZ_REQUIRE(class.constants.count <= file->constants.count);
    FUZZ_REQUIRE(build.formatted <= 100 * input->bytes.size);
}
