/* Loading: its errors, its hooks, arrays and the layout of fields. */
#include "support/file.h"
#include "test/unit/classes/workshop.h"
#include "test/unit/unit.h"

#include <string.h>

static const char *failure_of(Workshop *workshop, const char *name) {
    LinkFailure failure = {0};
    loader_find_type(workshop->loader, name, &failure);
    return workshop_describe(workshop, failure);
}

UNIT_TEST(unfit_classes_fail_as_on_hotspot) {
    static const ClassSketch classes[] = {
        {.name = "Egg", .super = "Hen"},
        {.name = "Hen", .super = "Egg"},
        {.name = "Orphan", .super = "a/Gone"},
        {.name = "Text", .super = "java/lang/String"},
        {.name = "Task", .super = "java/lang/Runnable"},
        {.name = "Count", .interfaces = {"java/lang/Number"}},
        {.name = "Builder", .super = "java/util/stream/AbstractPipeline"},
        {.name = "Sealed", .permitted_subclass = "Heir"},
        {.name = "Heir", .super = "Sealed"},
        {.name = "Stranger", .super = "Sealed"},
        {.name = "Waker", .members = {{ACC_PUBLIC, "notify", NULL}}},
    };
    static const char *const expected[][2] = {
        {"Egg", "ClassCircularityError: Egg"},
        {"Orphan", "NoClassDefFoundError: a/Gone"},
        {"[LOrphan;", "NoClassDefFoundError: a/Gone"},
        {"[[La/Gone;", "NoClassDefFoundError: [[La/Gone;"},
        {"[V", "NoClassDefFoundError: [V"},
        {"", "NoClassDefFoundError: "},
        {"Moved", "NoClassDefFoundError: Moved (wrong name: Egg)"},
        {"Text", "Incompatible*: class Text cannot inherit from final class java.lang.String"},
        {"Task", "Incompatible*: class Task has interface java.lang.Runnable as super class"},
        {"Count", "Incompatible*: class Count can not implement java.lang.Number, because it*"},
        {"Builder", "IllegalAccessError: class Builder cannot access its abstract superclass *"},
        {"Heir", "no failure"},
        {"Stranger", "Incompatible*: class Stranger cannot inherit from sealed class Sealed"},
        {"Waker", "Incompatible*: class Waker overrides final method java.lang.Object.notify()V"},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    file_write(recorder_path(workshop.recorder, "Moved.class"),
               workshop_assemble(workshop.loader->arena, &classes[0]));
    for (size_t i = 0; i < 2 * COUNT_OF(expected); i++)
        ASSERT_MATCHES(failure_of(&workshop, expected[i / 2][0]), expected[i / 2][1]);
    CU_ASSERT_EQUAL(workshop.recorder->error_count, 0);
    workshop_close(&workshop);
}

UNIT_TEST(a_damaged_class_is_reported_once) {
    Workshop workshop = workshop_open(NULL, 0);
    recorder_write(workshop.recorder, "A.class", "plain text");
    ASSERT_MATCHES(failure_of(&workshop, "A"), "ClassFormatError: A");
    ASSERT_MATCHES(failure_of(&workshop, "[LA;"), "ClassFormatError: A");
    CU_ASSERT_EQUAL(workshop.recorder->error_count, 1);
    ASSERT_MATCHES(workshop.recorder->last_error, "*/A.class: damaged class file: not a class*");
    workshop_close(&workshop);
}

typedef struct {
    Loader *loader;
    Buffer seen;
} Meddler;

static void load_subclass(void *context, JavaType *type) {
    Meddler *meddler = context;
    if (type->origin == ORIGIN_APPLICATION) buffer_format(&meddler->seen, "%s ", type->name);
    CU_ASSERT_PTR_EQUAL(loader_find_type(meddler->loader, type->name, NULL), type);
    CU_ASSERT_PTR_NOT_NULL(loader_find_type(meddler->loader, "[LChild;", NULL));
}

UNIT_TEST(a_hook_may_ask_for_the_class_that_is_being_loaded) {
    static const ClassSketch classes[] = {{.name = "Parent"}, {.name = "Child", .super = "Parent"}};
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    Meddler meddler = {workshop.loader, {.arena = workshop.loader->arena}};
    workshop.loader->hooks = (LoaderHooks){&meddler, load_subclass};
    JavaType *child = workshop_type(&workshop, "Child");
    ASSERT_MATCHES(buffer_text(&meddler.seen), "Parent Child ");
    CU_ASSERT_PTR_EQUAL(child->array, workshop_type(&workshop, "[LChild;"));
    VECTOR_EACH(type, workshop.loader->types)
        if (type) CU_ASSERT_PTR_EQUAL(workshop_type(&workshop, type->name), type);
    workshop_close(&workshop);
}

UNIT_TEST(a_class_called_int_is_not_the_primitive) {
    Workshop workshop = workshop_open(&(ClassSketch){.name = "int"}, 1);
    JavaType *primitive = loader_primitive_type(workshop.loader, KIND_INT);
    CU_ASSERT_STRING_EQUAL(primitive->name, "int");
    CU_ASSERT_EQUAL(workshop_type(&workshop, "int")->kind, KIND_REFERENCE);
    CU_ASSERT_PTR_EQUAL(workshop_type(&workshop, "[I")->component, primitive);
    CU_ASSERT_PTR_EQUAL(workshop_type(&workshop, "[Lint;")->component,
                        workshop_type(&workshop, "int"));
    workshop_close(&workshop);
}

UNIT_TEST(subtyping_is_that_of_checkcast) {
    static const struct {
        const char *type, *supertype;
        bool expected;
    } cases[] = {
        {"java/util/ArrayList", "java/lang/Iterable", true},
        {"java/lang/Runnable", "java/lang/Object", true},
        {"[I", "java/lang/Cloneable", true},
        {"[[I", "[Ljava/io/Serializable;", true},
        {"[Ljava/lang/String;", "[Ljava/lang/Comparable;", true},
        {"[I", "[Ljava/lang/Object;", false},
        {"[I", "[J", false},
        {"java/lang/Object", "[I", false},
        {"[Ljava/lang/String;", "java/lang/Comparable", false},
    };
    Workshop workshop = workshop_open(NULL, 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CU_ASSERT_EQUAL(type_is_subtype(workshop_type(&workshop, cases[i].type),
                                        workshop_type(&workshop, cases[i].supertype)),
                        cases[i].expected);
    workshop_close(&workshop);
}

UNIT_TEST(narrow_fields_fill_the_gap_after_the_superclass) {
    static const ClassSketch classes[] = {
        {.name = "A", .members = {{0, "flag", "Z"}, {ACC_STATIC, "shared", "J"}}},
        {.name = "B",
         .super = "A",
         .members = {{0, "a", "J"}, {0, "b", "I"}, {0, "c", "S"}, {0, "d", "B"}, {0, "e", "LA;"}}},
        {.name = "C", .super = "A", .members = {{0, "a", "D"}}},
    };
    static const uint32_t offsets[] = {16, 12, 10, 9, 24};
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    JavaType *packed = workshop_type(&workshop, "B");
    JavaType *padded = workshop_type(&workshop, "C");
    loader_lay_out(workshop.loader, packed);
    loader_lay_out(workshop.loader, padded);
    CU_ASSERT_EQUAL(packed->super->instance_size, 9);
    VECTOR_EACH(field, packed->fields)
        CU_ASSERT_EQUAL(field->offset, offsets[field_index]);
    CU_ASSERT_EQUAL(packed->instance_size, 28);
    CU_ASSERT_EQUAL(padded->fields.items[0]->offset, 16);
    workshop_close(&workshop);
}

/* Two interfaces on each level extend both of the level below. */
static Workshop open_ladder(Arena *arena, uint32_t height) {
    ClassSketch *classes = ARENA_ARRAY(arena, ClassSketch, 2 * (size_t)height);
    for (uint32_t i = 0; i < 2 * height; i++) {
        classes[i] = (ClassSketch){arena_format(arena, "I%u", i), .access = PUBLIC_INTERFACE};
        for (uint32_t side = 0; i >= 2 && side < 2; side++)
            classes[i].interfaces[side] = classes[i / 2 * 2 - 2 + side].name;
    }
    return workshop_open(classes, 2 * (size_t)height);
}

UNIT_TEST(a_hierarchy_may_have_many_paths_but_not_too_many_types) {
    Arena *arena = arena_new();
    Workshop workshop = open_ladder(arena, 1002);
    JavaType *type = workshop_type(&workshop, "I1998");
    CU_ASSERT_EQUAL(type->supertypes.count, 2000);
    CU_ASSERT_PTR_NULL(resolve_field_in(workshop.loader, type, type->name, NULL));
    CU_ASSERT_PTR_NULL(loader_find_type(workshop.loader, "I2002", NULL));
    ASSERT_MATCHES(workshop.recorder->last_error, "*/I2000.class: * limit of 2000 supertypes; *");
    workshop_close(&workshop);
    arena_free(arena);
}

UNIT_TEST(a_name_past_the_basic_plane_has_one_spelling_in_a_class_and_another_on_disk) {
    static const char modified[] = "\xed\xa1\x80\xed\xb0\x80";
    Workshop workshop = workshop_open(NULL, 0);
    file_write(recorder_path(workshop.recorder, "𠀀.class"),
               workshop_assemble(workshop.loader->arena, &(ClassSketch){.name = modified}));
    CU_ASSERT_PTR_EQUAL(workshop_type(&workshop, "𠀀"), workshop_type(&workshop, modified));
    workshop_close(&workshop);
}

UNIT_TEST(a_class_may_not_contradict_itself) {
    static const ClassSketch classes[] = {
        {.name = "Twice", .members = {{0, "run", NULL}, {ACC_STATIC, "run", NULL}}},
        {.name = "Both", .access = PUBLIC_INTERFACE | ACC_FINAL},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    CU_ASSERT_PTR_NULL(loader_find_type(workshop.loader, "Twice", NULL));
    ASSERT_MATCHES(workshop.recorder->last_error, "*: run is declared twice; *");
    CU_ASSERT_PTR_NULL(loader_find_type(workshop.loader, "Both", NULL));
    ASSERT_MATCHES(workshop.recorder->last_error, "*both abstract and final*");
    workshop_close(&workshop);
}
