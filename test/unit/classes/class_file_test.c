/* The reader takes all that javac writes, and refuses damage with one message. */
#include "classes/annotations.h"
#include "classes/descriptor.h"
#include "support/text.h"
#include "test/unit/classes/workshop.h"
#include "test/unit/unit.h"

#include <string.h>

static Bytes jdk_class(Workshop *workshop, const char *name) {
    Loader *loader = workshop->loader;
    Bytes contents = {0};
    CU_ASSERT_FATAL(
        class_path_read(loader->class_path, class_path_find_class(loader->class_path, name),
                        arena_format(loader->arena, "%s.class", name), loader->arena, &contents));
    return contents;
}

/* The copy is exactly as long as the contents, so a sanitiser sees any read past them. */
static const ClassFile *read_copy(Workshop *workshop, Arena *arena, Bytes contents) {
    ClassFileReader reader = {arena, symbol_table_new(arena), workshop->loader->diagnostics,
                              *class_path_versions(workshop->loader->class_path)};
    contents.data = arena_copy(arena, contents.data, contents.size);
    return class_file_read(&reader, contents, "a.jar(A.class)");
}

static void load_listed(void *context, const char *file) {
    Loader *loader = context;
    if (!text_ends_with(file, ".class") || strcmp(file, "module-info.class") == 0) return;
    const char *name = arena_substring(loader->arena, file, strlen(file) - strlen(".class"));
    CU_ASSERT_PTR_NOT_NULL(loader_find_type(loader, name, NULL));
}

UNIT_TEST(all_of_java_base_loads) {
    Workshop workshop = workshop_open(NULL, 0);
    Loader *loader = workshop.loader;
    class_path_list(loader->class_path, workshop_type(&workshop, "java/lang/Object")->entry,
                    load_listed, loader);
    CU_ASSERT(loader->types.count > 5000);
    CU_ASSERT_STRING_EQUAL(workshop.recorder->last_error, "");
    workshop_close(&workshop);
}

UNIT_TEST(constants_come_with_their_values) {
    Workshop workshop = workshop_open(NULL, 0);
    static const struct {
        const char *owner, *name;
        int64_t bits;
    } expected[] = {
        {"java/lang/Integer", "MIN_VALUE", INT32_MIN},
        {"java/lang/Long", "MAX_VALUE", INT64_MAX},
        {"java/lang/Float", "NEGATIVE_INFINITY", 0xff800000},
        {"java/lang/Double", "MIN_VALUE", 1},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const JavaField *field =
            type_declared_field(workshop_type(&workshop, expected[i].owner),
                                symbol_intern(workshop.loader->symbols, expected[i].name), NULL);
        CU_ASSERT_EQUAL(field->member->constant_value->bits, expected[i].bits);
    }
    CU_ASSERT_STRING_EQUAL(workshop_type(&workshop, "java/lang/Long")->file->source_file,
                           "Long.java");
    workshop_close(&workshop);
}

UNIT_TEST(a_file_cut_anywhere_gives_one_error) {
    Workshop workshop = workshop_open(NULL, 0);
    Bytes whole = jdk_class(&workshop, "java/util/function/Function");
    Arena *scratch = arena_new();
    for (size_t size = 0; size < whole.size; size++, arena_reset(scratch))
        CU_ASSERT_PTR_NULL(read_copy(&workshop, scratch, (Bytes){whole.data, size}));
    CU_ASSERT_EQUAL(workshop.recorder->error_count, (int)whole.size);
    ASSERT_MATCHES(workshop.recorder->last_error,
                   "a.jar(A.class): damaged class file: the file ends too soon; compile it again*");
    arena_free(scratch);
    workshop_close(&workshop);
}

UNIT_TEST(a_changed_byte_is_either_harmless_or_one_error) {
    Workshop workshop = workshop_open(NULL, 0);
    Bytes whole = jdk_class(&workshop, "java/util/function/Function");
    uint8_t *changed = arena_copy(workshop.loader->arena, whole.data, whole.size);
    Arena *scratch = arena_new();
    for (size_t i = 0; i < 8 * whole.size; i++, arena_reset(scratch)) {
        int before = workshop.recorder->error_count;
        changed[i / 8] ^= 1 << i % 8;
        const ClassFile *file = read_copy(&workshop, scratch, (Bytes){changed, whole.size});
        changed[i / 8] ^= 1 << i % 8;
        CU_ASSERT_EQUAL(workshop.recorder->error_count - before, file ? 0 : 1);
        if (!file) continue;
        VECTOR_EACH(method, file->methods)
            CU_ASSERT(descriptor_is_method(method.descriptor));
        annotations_read(scratch, workshop.loader->diagnostics, file, &file->attributes,
                         ANNOTATIONS_OF_DECLARATION);
    }
    arena_free(scratch);
    workshop_close(&workshop);
}

UNIT_TEST(a_record_component_needs_a_descriptor) {
    Workshop workshop = workshop_open(NULL, 0);
    Arena *arena = workshop.loader->arena;
    const ClassFile *file =
        read_copy(&workshop, arena, jdk_class(&workshop, "jdk/net/UnixDomainPrincipal"));
    Bytes whole = jdk_class(&workshop, "jdk/net/UnixDomainPrincipal");
    Bytes record = class_file_attribute(&file->attributes, "Record")->contents;
    uint8_t *data = arena_copy(arena, whole.data, whole.size);
    uint8_t *component = (uint8_t *)memmem(data, whole.size, record.data, record.size) + 2;
    memcpy(component + 2, component, 2);
    CU_ASSERT_PTR_NULL(read_copy(&workshop, arena, (Bytes){data, whole.size}));
    ASSERT_MATCHES(workshop.recorder->last_error, "*component user has the invalid descriptor*");
    workshop_close(&workshop);
}

static const char *error_for_version(Workshop *workshop, uint8_t major, uint8_t minor_bytes) {
    Arena *arena = workshop->loader->arena;
    Bytes file = workshop_assemble(arena, &(ClassSketch){.name = "A"});
    uint8_t *data = arena_copy(arena, file.data, file.size);
    data[4] = data[5] = minor_bytes;
    data[7] = major;
    return read_copy(workshop, arena, (Bytes){data, file.size}) ? "accepted"
                                                                : workshop->recorder->last_error;
}

UNIT_TEST(versions_run_from_45_to_the_release_of_the_jdk) {
    Workshop workshop = workshop_open(NULL, 0);
    ClassVersions *versions = class_path_versions(workshop.loader->class_path);
    versions->release = 17;
    ASSERT_MATCHES(error_for_version(&workshop, 45, 3), "accepted");
    ASSERT_MATCHES(error_for_version(&workshop, 61, 0), "accepted");
    ASSERT_MATCHES(error_for_version(&workshop, 44, 0), "*no class file version 44.0;*");
    ASSERT_MATCHES(error_for_version(&workshop, 65, 0), "*for Java 21,*; *--jdk");
    ASSERT_MATCHES(error_for_version(&workshop, 61, 0xff), "*; add --enable-preview");
    versions->allows_preview = true;
    ASSERT_MATCHES(error_for_version(&workshop, 61, 0xff), "accepted");
    ASSERT_MATCHES(error_for_version(&workshop, 60, 0xff), "*preview features of Java 16,*");
    workshop_close(&workshop);
}

static const aotc_annotation *annotation_of(Loader *loader, const ClassFile *file,
                                            const char *type) {
    Annotations all = annotations_read(loader->arena, loader->diagnostics, file, &file->attributes,
                                       ANNOTATIONS_OF_DECLARATION);
    VECTOR_EACH(annotation, all)
        if (strcmp(annotation->descriptor, type) == 0) return annotation;
    return NULL;
}

UNIT_TEST(annotations_are_found_by_their_type) {
    Workshop workshop = workshop_open(NULL, 0);
    Loader *loader = workshop.loader;
    const ClassFile *file = workshop_type(&workshop, "java/lang/Deprecated")->file;
    const aotc_annotation *target = annotation_of(loader, file, "Ljava/lang/annotation/Target;");
    CU_ASSERT_FATAL(target && target->is_visible && target->element_count == 1);
    const aotc_element *value = &target->elements[0];
    CU_ASSERT_FATAL(value->tag == '[' && value->item_count > 1);
    CU_ASSERT_STRING_EQUAL(value->name, "value");
    CU_ASSERT_STRING_EQUAL(value->items[0].enum_type, "Ljava/lang/annotation/ElementType;");
    CU_ASSERT_STRING_EQUAL(value->items[0].text, "CONSTRUCTOR");
    CU_ASSERT_PTR_NULL(annotation_of(loader, file, "LOther;"));

    file = workshop_type(&workshop, "java/lang/SecurityManager")->file;
    const aotc_annotation *deprecated = annotation_of(loader, file, "Ljava/lang/Deprecated;");
    CU_ASSERT_FATAL(deprecated && deprecated->element_count == 2);
    CU_ASSERT_STRING_EQUAL(deprecated->elements[0].text, "17");
    CU_ASSERT_EQUAL(deprecated->elements[1].number.integer, 1);
    workshop_close(&workshop);
}

UNIT_TEST(an_offset_has_the_line_of_the_entry_before_it) {
    LineEntry entries[] = {{2, 10}, {5, 20}, {5, 21}, {9, 7}};
    Code code = {.lines = {entries, COUNT_OF(entries), COUNT_OF(entries)}};
    static const uint32_t expected[] = {0, 0, 10, 10, 10, 20, 21, 21, 21, 7, 7};
    for (uint32_t offset = 0; offset < COUNT_OF(expected); offset++)
        CU_ASSERT_EQUAL(code_line_at(&code, offset), expected[offset]);
}

UNIT_TEST(descriptors_follow_the_grammar) {
    static const char *const bad[] = {"",  "(",    "()",    "(V)V",  "()[V",
                                      "I", "()II", "(L;)V", "(La)V", "(La.b;)V"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        CU_ASSERT_FALSE(descriptor_is_method(bad[i]));
    CU_ASSERT(descriptor_is_method("(J[[DLa)b;)[La;"));
    CU_ASSERT_STRING_EQUAL(descriptor_result("(J[[DLa)b;)[La;"), "[La;");
    CU_ASSERT_EQUAL(descriptor_parameter_slots("(J[[DLa)b;)V"), 4);
}

UNIT_TEST(annotation_values_may_not_nest_without_end) {
    Recorder *recorder = recorder_new();
    Buffer value = {.arena = recorder->arena};
    for (int i = 0; i < 100000; i++)
        buffer_append(&value, "[\0\1", 3);
    Attribute attribute = {"AnnotationDefault", {value.data, value.size}};
    CU_ASSERT_PTR_NULL(annotations_default(recorder->arena, recorder->diagnostics,
                                           &(ClassFile){.location = "A.class"},
                                           &(Attributes){&attribute, 1, 1}));
    ASSERT_MATCHES(recorder->last_error, "A.class: *nested more than 100 deep*");
    recorder_free(recorder);
}
