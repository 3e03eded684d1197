/* Resolution, access and the selection of methods. */
#include "test/unit/classes/workshop.h"
#include "test/unit/unit.h"

enum { PUBLIC_ABSTRACT = ACC_PUBLIC | ACC_ABSTRACT };

static const char *describe(Workshop *workshop, const JavaMethod *method) {
    if (method->body.kind == BODY_FAILURE) return workshop_describe(workshop, method->body.failure);
    return method_display_name(workshop->loader->arena, method);
}

/* What a call of `owner`.m() runs on the receiver. */
static const char *selected(Workshop *workshop, const char *receiver, const char *owner) {
    JavaType *type = workshop_type(workshop, receiver);
    JavaMethod *resolved = workshop_method(workshop, owner, "m");
    JavaMethod *method = select_method(workshop->loader, type, resolved);
    CU_ASSERT_PTR_EQUAL(select_method(workshop->loader, type, resolved), method);
    return describe(workshop, method);
}

static const char *resolved(Workshop *workshop, const char *accessor, ConstantTag tag,
                            const char *owner, const char *name, const char *descriptor) {
    Loader *loader = workshop->loader;
    Constant reference = {.tag = tag,
                          .text = symbol_intern(loader->symbols, owner),
                          .name = symbol_intern(loader->symbols, name),
                          .descriptor = symbol_intern(loader->symbols, descriptor)};
    const ClassFile *file = workshop_type(workshop, accessor)->file;
    LinkFailure failure = {0};
    if (tag == CONSTANT_FIELD) {
        JavaField *field = resolve_field(loader, file, &reference, &failure);
        return field ? field_display_name(loader->arena, field)
                     : workshop_describe(workshop, failure);
    }
    JavaMethod *method = resolve_method(loader, file, &reference, &failure);
    return method ? describe(workshop, method) : workshop_describe(workshop, failure);
}

UNIT_TEST(a_package_method_is_overridden_only_from_its_package_or_through_one_that_is) {
    static const ClassSketch classes[] = {
        {.name = "a/A", .access = ACC_PUBLIC, .members = {{0, "m", NULL}}},
        {.name = "b/B", .access = ACC_PUBLIC, .super = "a/A", .members = {{ACC_PUBLIC, "m", NULL}}},
        {.name = "a/C", .access = ACC_PUBLIC, .super = "b/B", .members = {{ACC_PUBLIC, "m", NULL}}},
        {.name = "b/D", .access = ACC_PUBLIC, .super = "a/C", .members = {{ACC_PUBLIC, "m", NULL}}},
        {.name = "b/E", .super = "b/D", .members = {{ACC_PRIVATE, "m", NULL}}},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    ASSERT_MATCHES(selected(&workshop, "b/B", "a/A"), "a.A.m()");
    ASSERT_MATCHES(selected(&workshop, "a/C", "a/A"), "a.C.m()");
    ASSERT_MATCHES(selected(&workshop, "b/D", "a/A"), "b.D.m()");
    ASSERT_MATCHES(selected(&workshop, "b/E", "a/A"), "b.D.m()");
    ASSERT_MATCHES(selected(&workshop, "b/E", "b/E"), "b.E.m()");
    workshop_close(&workshop);
}

UNIT_TEST(an_interface_call_takes_the_most_specific_default_or_fails) {
    static const ClassSketch classes[] = {
        {.name = "I", .access = PUBLIC_INTERFACE, .members = {{ACC_PUBLIC, "m", NULL}}},
        {.name = "J", .access = PUBLIC_INTERFACE, .members = {{ACC_PUBLIC, "m", NULL}}},
        {"Sharper", PUBLIC_INTERFACE, .interfaces = {"I"}, .members = {{ACC_PUBLIC, "m", NULL}}},
        {"Blank", PUBLIC_INTERFACE, .interfaces = {"I"}, .members = {{PUBLIC_ABSTRACT, "m", NULL}}},
        {.name = "Diamond", .interfaces = {"I", "Sharper"}},
        {.name = "Mixed", .interfaces = {"Blank", "J"}},
        {.name = "Torn", .interfaces = {"I", "J"}},
        {.name = "Empty", .interfaces = {"Blank"}},
        {.name = "Shy", .interfaces = {"I"}, .members = {{0, "m", NULL}}},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    ASSERT_MATCHES(selected(&workshop, "Diamond", "I"), "Sharper.m()");
    ASSERT_MATCHES(selected(&workshop, "Mixed", "Blank"), "J.m()");
    ASSERT_MATCHES(selected(&workshop, "Torn", "I"),
                   "AbstractMethodError: * 'void m()' of interface I.");
    JavaType *torn = workshop_type(&workshop, "Torn");
    ASSERT_MATCHES(describe(&workshop, select_special_method(workshop.loader, torn, torn,
                                                             workshop_method(&workshop, "I", "m"))),
                   "IncompatibleClassChangeError: Conflicting default methods: I.m J.m");
    ASSERT_MATCHES(selected(&workshop, "Empty", "Blank"),
                   "AbstractMethodError: Receiver class Empty does not define or inherit an "
                   "implementation of the resolved method 'abstract void m()' of interface Blank.");
    ASSERT_MATCHES(selected(&workshop, "Shy", "I"), "IllegalAccessError: 'void Shy.m()'");
    ASSERT_MATCHES(selected(&workshop, "[I", "J"),
                   "Incompatible*: Class [I does not implement the requested interface J");
    CU_ASSERT_EQUAL(workshop_type(&workshop, "Torn")->methods.count, 0);
    workshop_close(&workshop);
}

UNIT_TEST(a_super_call_starts_in_the_direct_superclass) {
    static const ClassSketch classes[] = {
        {.name = "A", .members = {{0, "m", NULL}}},
        {.name = "B", .super = "A", .members = {{0, "m", NULL}}},
        {.name = "C", .super = "B", .members = {{0, "m", NULL}}},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    JavaMethod *method =
        select_special_method(workshop.loader, workshop_type(&workshop, "C"),
                              workshop_type(&workshop, "A"), workshop_method(&workshop, "A", "m"));
    ASSERT_MATCHES(describe(&workshop, method), "B.m()");
    workshop_close(&workshop);
}

UNIT_TEST(references_resolve_with_inheritance_and_access_control) {
    static const ClassSketch classes[] = {
        {.name = "A",
         .members = {{ACC_PRIVATE, "m", NULL}, {ACC_PRIVATE, "f", "I"}, {0, "<init>", "(I)V"}},
         .nest_member = "Mate"},
        {.name = "Mate", .nest_host = "A"},
        {.name = "B", .super = "A", .nest_host = "A"},
    };
    static const struct {
        const char *accessor;
        ConstantTag tag;
        const char *owner, *name, *descriptor, *expected;
    } cases[] = {
        {"Mate", CONSTANT_METHOD, "B", "m", "()V", "A.m()"},
        {"B", CONSTANT_METHOD, "A", "m", "()V",
         "IllegalAccessError: class B tried to access private method 'void A.m()' (B and A are in "
         "unnamed module of loader 'app')"},
        {"B", CONSTANT_FIELD, "A", "f", "I", "IllegalAccessError: * private field A.f (*"},
        {"B", CONSTANT_FIELD, "A", "f", "J", "NoSuchFieldError: *f*"},
        {"B", CONSTANT_METHOD, "A", "m", "(I[LA;)J", "NoSuchMethodError: 'long A.m(int, A[])'"},
        {"B", CONSTANT_METHOD, "B", "<init>", "(I)V", "*: B: method 'void <init>(int)' not found"},
        {"B", CONSTANT_METHOD, "[I", "clone", "()Ljava/lang/Object;", "java.lang.Object.clone()"},
        {"B", CONSTANT_METHOD, "Mate", "finalize", "()V", "IllegalAccessError: * protected *"},
        {"B", CONSTANT_METHOD, "A", "finalize", "()V", "java.lang.Object.finalize()"},
        {"B", CONSTANT_METHOD, "java/util/List", "size", "()I", "*: Found interface *"},
        {"B", CONSTANT_INTERFACE_METHOD, "java/util/List", "notify", "()V", "*Object.notify()"},
        {"B", CONSTANT_INTERFACE_METHOD, "java/util/List", "finalize", "()V", "NoSuchMethod*"},
        {"B", CONSTANT_METHOD, "java/lang/invoke/VarHandle", "get", "(I)J", "*VarHandle.get(*"},
        {"B", CONSTANT_FIELD, "java/lang/StringLatin1", "f", "I", "*: failed to access class *"},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_MATCHES(resolved(&workshop, cases[i].accessor, cases[i].tag, cases[i].owner,
                                cases[i].name, cases[i].descriptor),
                       cases[i].expected);
    workshop_close(&workshop);
}

UNIT_TEST(an_aliased_class_has_its_own_members_and_then_those_of_its_target) {
    static const ClassSketch classes[] = {
        {.name = "Real", .members = {{ACC_PRIVATE, "hidden", NULL}, {0, "m", NULL}}},
        {.name = "Stand", .members = {{0, "renamed", NULL}, {0, "m", NULL}}},
    };
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    workshop_type(&workshop, "Stand")->alias = workshop_type(&workshop, "Real")->name;
    workshop_method(&workshop, "Stand", "renamed")->alias =
        workshop_method(&workshop, "Real", "hidden");
    ASSERT_MATCHES(resolved(&workshop, "Stand", CONSTANT_METHOD, "Stand", "renamed", "()V"),
                   "Real.hidden()");
    ASSERT_MATCHES(resolved(&workshop, "Stand", CONSTANT_METHOD, "Stand", "hidden", "()V"),
                   "Real.hidden()");
    ASSERT_MATCHES(resolved(&workshop, "Stand", CONSTANT_METHOD, "Stand", "m", "()V"), "Stand.m()");
    ASSERT_MATCHES(selected(&workshop, "Real", "Stand"), "Stand.m()");
    CU_ASSERT_PTR_EQUAL(loader_resolve_type(workshop.loader, "[[LStand;", NULL),
                        workshop_type(&workshop, "[[LReal;"));
    workshop_close(&workshop);
}
