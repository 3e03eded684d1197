/* Guesses what native code looks up by name. A wrong guess costs size, or ends in an error that
 * says what to keep.
 *
 * A library that the build has at hand spells out its classes and members. Where it has none for a
 * class's natives, they are taken to use the classes around them. */
#include "jni.h"

#include <ctype.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* What native code commonly throws. */
static const char *const usual_exceptions[] = {
    "java/io/EOFException",
    "java/io/FileNotFoundException",
    "java/io/IOException",
    "java/lang/ArrayIndexOutOfBoundsException",
    "java/lang/Error",
    "java/lang/Exception",
    "java/lang/IllegalArgumentException",
    "java/lang/IllegalStateException",
    "java/lang/IndexOutOfBoundsException",
    "java/lang/NullPointerException",
    "java/lang/OutOfMemoryError",
    "java/lang/RuntimeException",
    "java/lang/UnsupportedOperationException",
};

/* And calls, on any object. */
static const struct {
    const char *owner, *name;
} usual_methods[] = {
    {"java/lang/Class", "getName"},        {"java/lang/Object", "equals"},
    {"java/lang/Object", "getClass"},      {"java/lang/Object", "hashCode"},
    {"java/lang/Object", "toString"},      {"java/lang/Throwable", "getCause"},
    {"java/lang/Throwable", "getMessage"},
};

static bool is_application(const aotc_type *type) {
    return aotc_type_origin(type) == AOTC_FROM_APPLICATION;
}

/* Whether the library may be given objects of the class, and look up members in that. */
static bool is_beside(const Library *library, const aotc_type *type) {
    return library->is_of_jdk ? desktop_owns(type) : is_application(type);
}

static void keep_method(aotc_build *build, aotc_method *method) {
    if (method) aotc_keep_for_lookup(build, aotc_method_owner(method), NULL, method);
}

/* ThrowNew calls these constructors, though the library does not name them. */
static void keep_class(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    if (!type || aotc_type_origin(type) == AOTC_FROM_PLUGIN || !jni_mark(build, type, "is named"))
        return;
    aotc_add_remark(
        build, &(aotc_remark){.kind = "class", .text = "native code may look it up", .type = type});
    aotc_keep_for_lookup(build, type, NULL, NULL);
    chain_add(build, &state->named, type);
    if (!aotc_is_subtype(type, aotc_find_type(build, "java/lang/Throwable"))) return;
    keep_method(build, aotc_find_method(build, type, "<init>", "()V"));
    keep_method(build, aotc_find_method(build, type, "<init>", "(Ljava/lang/String;)V"));
}

/* Visits the classes in the signatures of a class's natives, and after their `throws`. */
static void each_signature_class(aotc_build *build, aotc_type *owner,
                                 void (*visit)(aotc_build *build, aotc_type *type)) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(owner, i)); i++) {
        if (!(aotc_method_access(method) & AOTC_ACC_NATIVE)) continue;
        const char *name = aotc_method_descriptor(method);
        for (; (name = strchr(name, 'L')); name = strchr(name, ';')) {
            int length = (int)strcspn(++name, ";");
            visit(build, aotc_find_type(build, aotc_format(build, "%.*s", length, name)));
        }
        for (size_t index = 0; (name = aotc_method_exception(method, index)); index++)
            visit(build, aotc_find_type(build, name));
    }
}

/* ---- Members ---- */

typedef enum {
    ANY_MEMBER,
    BY_NAME, /* a library may put its own descriptors together */
    BY_NAME_AND_TYPE,
} Strictness;

static bool is_spelt(aotc_build *build, const Library *library, Strictness strictness,
                     const char *name, const char *descriptor) {
    return strictness == ANY_MEMBER ||
           (libraries_has_string(build, library, name) &&
            (strictness == BY_NAME || libraries_has_string(build, library, descriptor)));
}

/* Only those that have all the flags in `access`. */
static void keep_fields(aotc_build *build, aotc_type *type, const Library *library,
                        Strictness strictness, uint16_t access) {
    aotc_field *field;
    for (size_t i = 0; (field = aotc_type_field(type, i)); i++)
        if (!aotc_field_is_added(field) && (aotc_field_access_flags(field) & access) == access &&
            is_spelt(build, library, strictness, aotc_field_name(field),
                     aotc_field_descriptor(field)))
            aotc_keep_for_lookup(build, type, field, NULL);
}

static void keep_members(aotc_build *build, aotc_type *type, const Library *library,
                         Strictness strictness) {
    keep_fields(build, type, library, strictness, 0);
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        const char *name = aotc_method_name(method);
        if (!aotc_method_is_added(method) && strcmp(name, "<clinit>") != 0 &&
            is_spelt(build, library, strictness, name, aotc_method_descriptor(method)))
            keep_method(build, method);
    }
}

/* ---- Without the library ---- */

static void keep_whole(aotc_build *build, aotc_type *type) {
    keep_class(build, type);
    aotc_type *each;
    for (size_t i = 0; type && (each = aotc_type_supertype(type, i)); i++) {
        aotc_method *method;
        if (!jni_mark(build, each, "is whole")) continue;
        if (is_application(each)) keep_members(build, each, NULL, ANY_MEMBER);
        for (size_t index = 0; (method = aotc_type_method(each, index)); index++)
            if (each == type && aotc_method_access(method) & AOTC_ACC_ABSTRACT)
                keep_method(build, method);
    }
}

static void guess_surroundings(aotc_build *build, aotc_type *owner) {
    aotc_report(build, AOTC_DETAIL, NULL, 0,
                "no library at hand has the natives of %s, so the classes around them are kept",
                aotc_type_display_name(build, owner));
    keep_whole(build, owner);
    each_signature_class(build, owner, keep_whole);
    aotc_inner_class row;
    for (size_t i = 0; aotc_type_inner_class(owner, i, &row); i++)
        if (row.outer && strcmp(row.outer, aotc_type_name(owner)) == 0)
            keep_whole(build, aotc_find_type(build, row.name));
    for (size_t i = 0; i < COUNT_OF(usual_exceptions); i++)
        keep_class(build, aotc_find_type(build, usual_exceptions[i]));
    for (size_t i = 0; i < COUNT_OF(usual_methods); i++)
        keep_method(build, aotc_find_method(build, aotc_find_type(build, usual_methods[i].owner),
                                            usual_methods[i].name, NULL));
}

/* ---- With it ---- */

static size_t name_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] & 0x80 ||
           (text[length] && strchr("/_$", text[length])))
        length++;
    return length;
}

/* The string may be a class's name or a descriptor. Bytes of other data may run into its start. */
static void keep_classes_in(aotc_build *build, const char *text) {
    for (const char *start = text; *start; start++) {
        bool is_in_descriptor = start > text && start[-1] == 'L';
        if (start > text && !is_in_descriptor && isalnum((unsigned char)start[-1])) continue;
        size_t length = name_length(start);
        if (length > 0 && start[0] != '/' && start[length] == (is_in_descriptor ? ';' : '\0'))
            keep_class(build,
                       aotc_find_type(build, aotc_format(build, "%.*s", (int)length, start)));
    }
}

static void keep_named_by(aotc_build *build, Library *library) {
    State *state = aotc_state(build);
    if (jni_mark(build, &state->libraries, library->path)) {
        aotc_report(build, AOTC_DETAIL, NULL, 0, "what %s names is kept", library->path);
        const char *text = (const char *)library->strings.data, *end = text + library->strings.size;
        for (; text < end; text += strlen(text) + 1)
            keep_classes_in(build, text);
    }
    aotc_type *type, *each;
    while ((type = chain_next(&state->named, &library->named_seen)))
        for (size_t i = 0; (each = aotc_type_supertype(type, i)); i++)
            if (!library->is_of_jdk || !is_application(each))
                keep_members(build, each, library,
                             is_application(each) ? BY_NAME : BY_NAME_AND_TYPE);
    /* Java may pass it any class. */
    while ((type = chain_next(&state->reachable, &library->reachable_seen)))
        if (is_beside(library, type))
            keep_fields(build, type, library, BY_NAME_AND_TYPE, AOTC_ACC_STATIC);
    /* GetObjectClass gives any class. Methods of the JDK's are found in their supertypes. */
    while ((type = chain_next(&state->instantiated, &library->instantiated_seen)))
        for (size_t i = 0; is_beside(library, type) && (each = aotc_type_supertype(type, i)); i++)
            if (is_beside(library, each)) keep_members(build, each, library, BY_NAME_AND_TYPE);
}

static bool has_natives_of(aotc_build *build, const Library *library, const aotc_type *owner) {
    const char *prefix = stubs_symbol_prefix(build, owner), *name = aotc_type_name(owner);
    return memmem(library->strings.data, library->strings.size, prefix, strlen(prefix)) ||
           ((library->is_used || strchr(name, '/')) && libraries_has_string(build, library, name));
}

void lookups_keep_owner(aotc_build *build, aotc_type *owner) {
    keep_class(build, owner);
    keep_class(build, aotc_find_type(build, "java/lang/Throwable"));
    each_signature_class(build, owner, keep_class);
}

void lookups_keep_for(aotc_build *build, aotc_type *owner) {
    const State *state = aotc_state(build);
    bool is_seen = false;
    for (const Link *link = state->libraries.first; link; link = link->next) {
        Library *library = link->item;
        if (has_natives_of(build, library, owner)) is_seen = library->is_used = true;
    }
    lookups_keep_owner(build, owner);
    if (!is_seen) guess_surroundings(build, owner);
}

/* A field is sought in the class of an object, which must be able to tell that it has none. */
static void keep_subclasses(aotc_build *build) {
    const State *state = aotc_state(build);
    for (const Link *link = state->instantiated.first; link; link = link->next) {
        aotc_type *type = link->item, *super = aotc_type_super(type);
        while (super && !((is_application(super) || desktop_owns(super)) &&
                          aotc_recall(build, super, "is named")))
            super = aotc_type_super(super);
        if (super && jni_mark(build, type, "is subclass"))
            aotc_keep_for_lookup(build, type, NULL, NULL);
    }
}

void lookups_keep(aotc_build *build) {
    const State *state = aotc_state(build);
    for (const Link *link = state->libraries.first; link; link = link->next)
        if (((Library *)link->item)->is_used) keep_named_by(build, link->item);
    keep_subclasses(build);
}
