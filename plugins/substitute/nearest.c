/* Says that a substitution's target does not exist, and what its author most likely meant. */
#include "substitute.h"

#include <string.h>

enum { BEYOND_ANY_DISTANCE = 256 };

typedef struct {
    const char *text;
    size_t distance;
} Nearest;

static void offer(Nearest *nearest, const char *text, size_t distance) {
    if (!nearest->text || distance < nearest->distance) *nearest = (Nearest){text, distance};
}

static const char *advice(aotc_build *build, Nearest nearest, const char *otherwise) {
    return nearest.text ? aotc_format(build, "the nearest match is %s", nearest.text) : otherwise;
}

/* A descriptor's type as source spells it, even when it is missing. */
static const char *spelling(aotc_build *build, const char *descriptor) {
    aotc_type *type = aotc_descriptor_type(build, descriptor);
    return type ? aotc_type_display_name(build, type) : descriptor;
}

static const char *field_spelling(aotc_build *build, const char *name, const char *descriptor) {
    return aotc_format(build, "'%s %s'", spelling(build, descriptor), name);
}

static const char *method_spelling(aotc_build *build, const char *name, const char *descriptor) {
    const char *parameters = "", *parameter = NULL;
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++)
        parameters =
            aotc_format(build, "%s%s%s", parameters, i ? ", " : "", spelling(build, parameter));
    return aotc_format(build, "'%s %s(%s)'",
                       spelling(build, aotc_result_descriptor(build, descriptor)), name,
                       parameters);
}

const char *nearest_field(aotc_build *build, aotc_type *target, const char *name,
                          const char *descriptor) {
    Nearest nearest = {0};
    aotc_field *field = NULL;
    for (size_t i = 0; (field = aotc_type_field(target, i)); i++)
        offer(&nearest, field_spelling(build, aotc_field_name(field), aotc_field_descriptor(field)),
              aotc_edit_distance(name, aotc_field_name(field)));
    return aotc_format(build, "%s has no field %s; %s", aotc_type_display_name(build, target),
                       field_spelling(build, name, descriptor),
                       advice(build, nearest, "use @Inject to add one"));
}

const char *nearest_method(aotc_build *build, aotc_type *target, const char *name,
                           const char *descriptor) {
    Nearest nearest = {0};
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(target, i)); i++) {
        const char *other_name = aotc_method_name(method);
        const char *other_descriptor = aotc_method_descriptor(method);
        /* Descriptors only decide between equally near names. */
        offer(&nearest, method_spelling(build, other_name, other_descriptor),
              aotc_edit_distance(name, other_name) * BEYOND_ANY_DISTANCE +
                  aotc_edit_distance(descriptor, other_descriptor));
    }
    return aotc_format(build, "%s declares no method %s; %s", aotc_type_display_name(build, target),
                       method_spelling(build, name, descriptor),
                       advice(build, nearest, "use @Inject to add one"));
}

static const char *binary_name(aotc_build *build, const char *name, size_t length) {
    return aotc_replace_character(build, aotc_format(build, "%.*s", (int)length, name), '/', '.');
}

const char *nearest_class(aotc_build *build, const char *name) {
    enum { TOLERANCE = 3 };
    const char *wanted = aotc_format(build, "%s.class", name), *file = NULL;
    Nearest nearest = {0};
    aotc_entry *entry = NULL;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        for (size_t j = 0; (file = aotc_entry_file(build, entry, j)); j++) {
            const char *suffix = strstr(file, ".class");
            size_t distance = suffix ? aotc_edit_distance(wanted, file) : 0;
            if (distance > 0 && distance <= TOLERANCE)
                offer(&nearest, binary_name(build, file, suffix - file), distance);
        }
    return aotc_format(build, "its target %s cannot be loaded; %s",
                       binary_name(build, name, strlen(name)),
                       advice(build, nearest, "add it and its supertypes to the class path"));
}
