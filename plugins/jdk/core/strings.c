/* Fills in the image's strings, and lists the interned ones for String.intern. */
#include "core/objects.h"

#define STRING "java/lang/String"
#define INTERN_TABLE "java/lang/InternTable"

enum { CODER_LATIN1, CODER_UTF16 };

typedef struct Interned {
    aotc_object *string;
    struct Interned *next;
} Interned;

typedef struct {
    aotc_type *byte_array;
    aotc_field *value, *coder, *hash, *hash_is_zero;
    Interned *interned;
    size_t interned_count;
} Strings;

static Strings *strings_of(aotc_build *build) {
    Strings *strings = jdk_state(build, &jdk_strings_feature);
    if (!strings->byte_array) {
        strings->value = jdk_field(build, STRING, "value");
        strings->coder = jdk_field(build, STRING, "coder");
        strings->hash = jdk_field(build, STRING, "hash");
        strings->hash_is_zero = jdk_field(build, STRING, "hashIsZero");
        strings->byte_array = aotc_descriptor_type(build, "[B");
    }
    return strings;
}

void jdk_fill_string(aotc_build *build, aotc_object *string, const char *text) {
    const Strings *strings = strings_of(build);
    size_t length;
    const uint16_t *units = aotc_to_utf16(build, text, &length);
    uint32_t hash = 0;
    int coder = CODER_LATIN1;
    for (size_t index = 0; index < length; index++) {
        hash = hash * 31 + units[index];
        if (units[index] > UINT8_MAX) coder = CODER_UTF16;
    }
    aotc_object *value = aotc_new_array(build, strings->byte_array, length << coder);
    uint8_t *bytes = aotc_array_data(value);
    for (size_t index = 0; index < length; index++) {
        *bytes++ = (uint8_t)units[index];
        if (coder == CODER_UTF16) *bytes++ = (uint8_t)(units[index] >> 8);
    }
    aotc_set_field(build, string, strings->value, (aotc_constant){.object = value});
    aotc_set_field(build, string, strings->coder, (aotc_constant){.integer = coder});
    aotc_set_field(build, string, strings->hash, (aotc_constant){.integer = (int32_t)hash});
    aotc_set_field(build, string, strings->hash_is_zero, (aotc_constant){.integer = hash == 0});
}

const char *jdk_string_text(aotc_build *build, aotc_object *string) {
    const Strings *strings = strings_of(build);
    aotc_object *value = aotc_get_field(build, string, strings->value).object;
    int64_t coder = aotc_get_field(build, string, strings->coder).integer;
    size_t length = aotc_array_length(value) >> coder;
    uint16_t *units = aotc_allocate(build, (length + 1) * sizeof *units);
    const uint8_t *bytes = aotc_array_data(value);
    for (size_t index = 0; index < length; index++) {
        units[index] = *bytes++;
        if (coder == CODER_UTF16) units[index] |= (uint16_t)(*bytes++ << 8);
    }
    return aotc_from_utf16(build, units, length);
}

static void object_reachable(aotc_build *build, aotc_object *object) {
    if (!aotc_object_text(object)) return;
    Strings *strings = strings_of(build);
    Interned *entry = aotc_allocate(build, sizeof *entry);
    *entry = (Interned){object, strings->interned};
    strings->interned = entry;
    strings->interned_count++;
}

/* Probes as InternTable.findInImage does. */
static void insert(aotc_build *build, aotc_object *table, aotc_object *string) {
    uint32_t hash = (uint32_t)aotc_get_field(build, string, strings_of(build)->hash).integer;
    size_t mask = aotc_array_length(table) - 1;
    hash *= 0x9e3779b9U;
    size_t slot = (hash ^ hash >> 16) & mask;
    while (aotc_get_element(build, table, slot))
        slot = (slot + 1) & mask;
    aotc_set_element(build, table, slot, string);
}

static void after_analysis(aotc_build *build) {
    aotc_type *type = aotc_loaded_type(build, INTERN_TABLE);
    aotc_field *slots = type ? aotc_find_field(build, type, "slots") : NULL;
    if (!slots || !aotc_field_is_read(build, slots)) return;

    const Strings *strings = strings_of(build);
    size_t capacity = 16;
    while (capacity * 3 < strings->interned_count * 4 + 4)
        capacity *= 2;
    aotc_object *table = jdk_new_array(build, STRING, capacity);
    for (const Interned *entry = strings->interned; entry; entry = entry->next)
        insert(build, table, entry->string);
    aotc_set_field(build, NULL, slots, (aotc_constant){.object = table});
}

/* What becomes of any other string depends on what was interned before it, so on the timing. */
static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    (void)build;
    if (!jdk_is_method(method, INTERN_TABLE, "intern")) return false;
    *result = arguments[0];
    return aotc_object_text(arguments[0].object) != NULL;
}

const JdkFeature jdk_strings_feature = {
    .state_size = sizeof(Strings),
    .after_analysis = after_analysis,
    .object_reachable = object_reachable,
    .evaluate = evaluate,
};
