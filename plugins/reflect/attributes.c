/* Copies the attributes that the JDK parses at run time, and keeps what it will then look up.
 *
 * Annotations refer to the constant pool. The copies refer to a smaller one, with only what they
 * need. What is malformed is copied too, for the JDK to refuse. */
#include "reflect.h"

#include <string.h>

enum { NESTING_LIMIT = 256 };

static aotc_bytes attribute_of(const Description *class, const Member *member, const char *name) {
    return member ? members_attribute(member, name) : aotc_type_attribute(class->type, name);
}

/* What has been done with a constant. A long one may be referred to any number of times. */
typedef struct {
    aotc_object *signature;
    uint16_t place; /* in the smaller pool, or 0 */
    bool is_reached, is_spelt, is_proxied;
} Use;

/* One for each constant of the class. */
static Use *uses_of(aotc_build *build, Description *class) {
    Use *uses = aotc_recall(build, class, "uses of constants");
    if (uses) return uses;
    uses = aotc_allocate(build, aotc_type_pool_size(class->type) * sizeof *uses);
    aotc_remember(build, class, "uses of constants", uses);
    return uses;
}

static bool is_first_time(bool *is_done) {
    return !*is_done && (*is_done = true);
}

/* ---- Signatures (JVMS 4.7.9.1). Each function gives the text after what it has read. ---- */

static void reach_array(aotc_build *build, aotc_type *type, size_t dimensions) {
    if (!type || aotc_type_kind(type) == 'V' || dimensions > UINT8_MAX) return;
    while (dimensions-- > 0)
        type = aotc_array_type(build, type);
    aotc_reach_type(build, type);
    facts_note_described(build, type);
}

static aotc_type *find_class(aotc_build *build, const char *name) {
    return name[0] == '[' ? NULL : aotc_find_type(build, name);
}

static const char *reach_type(aotc_build *build, const char *text, size_t depth);

static const char *reach_class(aotc_build *build, const char *text, size_t dimensions,
                               size_t depth) {
    const char *name = NULL;
    aotc_type *type = NULL;
    do {
        int length = (int)strcspn(++text, "<.;");
        name = aotc_format(build, "%s%s%.*s", name ? name : "", name ? "$" : "", length, text);
        type = find_class(build, name);
        reach_array(build, type, 0);
        text += length;
        if (*text != '<') continue;
        for (text++; *text && *text != '>';)
            text = reach_type(build, text, depth + 1);
        text += *text != '\0';
    } while (*text == '.' && type);
    reach_array(build, type, dimensions);
    return text + (*text != '\0');
}

/* Reads one type, or else one character of what stands between types. */
static const char *reach_type(aotc_build *build, const char *text, size_t depth) {
    size_t dimensions = strspn(text, "[");
    text += dimensions;
    if (!*text || depth > NESTING_LIMIT) return text + strlen(text);
    if (*text == 'L') return reach_class(build, text, dimensions, depth);
    if (*text == 'T') return text + strcspn(text, ";") + (strchr(text, ';') != NULL);
    if (dimensions && strchr("ZBCSIJFD", *text))
        reach_array(build, aotc_descriptor_type(build, (char[]){*text, '\0'}), dimensions);
    return text + 1;
}

static const char *reach_bounds(aotc_build *build, const char *text) {
    while (*text && *text != '>') {
        text += strcspn(text, ":");
        while (*text == ':')
            if (*++text != ':') text = reach_type(build, text, 0);
    }
    return text;
}

aotc_object *attributes_signature(aotc_build *build, Description *class, const Member *member) {
    size_t index = reflect_u2(attribute_of(class, member, "Signature"), 0);
    aotc_pool_entry entry = aotc_type_pool_entry(class->type, index);
    if (entry.tag != TAG_UTF8) return NULL;
    Use *use = &uses_of(build, class)[index];
    if (use->signature) return use->signature;
    const char *text = entry.text[0] == '<' ? reach_bounds(build, entry.text) : entry.text;
    while (*text)
        text = reach_type(build, text, 0);
    return use->signature = aotc_string(build, entry.text);
}

/* ---- Annotations (JVMS 4.7.16 to 4.7.24) ---- */

/* Goes through the copy of an attribute. Past the end, it reads zeros. */
typedef struct {
    aotc_build *build;
    Description *class;
    Use *uses;
    uint8_t *bytes;
    size_t size, position, depth;
} Cursor;

static size_t read_number(Cursor *cursor, size_t size) {
    size_t value = 0;
    for (; size > 0 && cursor->position < cursor->size; size--)
        value = value << 8 | cursor->bytes[cursor->position++];
    return size ? 0 : value;
}

static aotc_object *constant_object(aotc_build *build, aotc_pool_entry entry) {
    if (entry.tag == TAG_UTF8) return aotc_string(build, entry.text);
    aotc_object *bits = aotc_new_array(build, aotc_find_type(build, "[J"), 1);
    memcpy(aotc_array_data(bits), &entry.number, sizeof(int64_t));
    return bits;
}

/* Where a constant lies in the smaller pool, which has null first. */
static size_t place_of(Cursor *cursor, size_t index, aotc_pool_entry entry) {
    aotc_build *build = cursor->build;
    List *constants = &cursor->class->constants;
    if (constants->count == 0) list_push(build, constants, NULL);
    if (entry.tag < TAG_UTF8 || entry.tag > TAG_DOUBLE) return 0;
    Use *use = &cursor->uses[index];
    if (!use->place) {
        use->place = (uint16_t)constants->count;
        list_push(build, constants, constant_object(build, entry));
    }
    return use->place;
}

/* Both are NULL for a constant that is no text. */
typedef struct {
    const char *text;
    Use *use;
} Text;

/* Rewrites the index of a constant. */
static Text move_constant(Cursor *cursor) {
    if (cursor->position + 2 > cursor->size) {
        cursor->position = cursor->size;
        return (Text){0};
    }
    size_t index = read_number(cursor, 2);
    aotc_pool_entry entry = aotc_type_pool_entry(cursor->class->type, index);
    size_t place = place_of(cursor, index, entry);
    cursor->bytes[cursor->position - 2] = place >> 8;
    cursor->bytes[cursor->position - 1] = place & UINT8_MAX;
    return entry.tag == TAG_UTF8 ? (Text){entry.text, &cursor->uses[index]} : (Text){0};
}

typedef void Mover(Cursor *cursor);

static void move_each(Cursor *cursor, size_t count_size, Mover *move) {
    if (++cursor->depth > NESTING_LIMIT) {
        aotc_report(cursor->build, AOTC_ERROR, NULL, 0,
                    "%s: annotations are nested more than %d deep; compile the class again",
                    aotc_type_name(cursor->class->type), NESTING_LIMIT);
        cursor->position = cursor->size;
    }
    for (size_t count = read_number(cursor, count_size);
         count > 0 && cursor->position < cursor->size; count--)
        move(cursor);
    cursor->depth--;
}

static void move_annotation(Cursor *cursor);

static void move_value(Cursor *cursor) {
    size_t tag = read_number(cursor, 1);
    if (tag == '@') {
        move_annotation(cursor);
    } else if (tag == '[') {
        move_each(cursor, 2, move_value);
    } else {
        Text value = move_constant(cursor);
        if (tag == 'e') move_constant(cursor);
        if (!value.text) return;
        if ((tag == 'c' || tag == 'e') && is_first_time(&value.use->is_reached))
            reach_type(cursor->build, value.text, 0);
        if (tag == 's' && is_first_time(&value.use->is_spelt) &&
            reflect_is_application(cursor->class->type))
            facts_note_spelling(cursor->build, value.text);
    }
}

static void move_element(Cursor *cursor) {
    move_constant(cursor);
    move_value(cursor);
}

static void reach_annotation_type(aotc_build *build, const char *descriptor) {
    if (*descriptor++ != 'L') return;
    aotc_type *type =
        find_class(build, aotc_format(build, "%.*s", (int)strcspn(descriptor, ";"), descriptor));
    if (!type) return;
    reach_array(build, type, 0);
    proxies_wish_one(build, type);
}

static void move_annotation(Cursor *cursor) {
    Text type = move_constant(cursor);
    if (type.text && is_first_time(&type.use->is_proxied))
        reach_annotation_type(cursor->build, type.text);
    move_each(cursor, 2, move_element);
}

/* Only these targets can stand outside a method's code. */
static void move_type_annotation(Cursor *cursor) {
    static const uint8_t target_sizes[] = {
        [0x00] = 1, [0x01] = 1, [0x10] = 2, [0x11] = 2, [0x12] = 2, [0x16] = 1, [0x17] = 2};
    size_t target = read_number(cursor, 1);
    read_number(cursor, target < COUNT_OF(target_sizes) ? target_sizes[target] : 0);
    read_number(cursor, 2 * read_number(cursor, 1));
    move_annotation(cursor);
}

static void move_parameter(Cursor *cursor) {
    move_constant(cursor);
    read_number(cursor, 2);
}

static void move_annotations(Cursor *cursor) {
    move_each(cursor, 2, move_annotation);
}

/* In the order of Attributes.java. */
static const struct {
    const char *name;
    size_t count_size; /* 0 for a single item */
    Mover *move;
} copied[] = {
    {"RuntimeVisibleAnnotations", 2, move_annotation},
    {"RuntimeVisibleTypeAnnotations", 2, move_type_annotation},
    {"RuntimeVisibleParameterAnnotations", 1, move_annotations},
    {"AnnotationDefault", 0, move_value},
    {"MethodParameters", 1, move_parameter},
};

aotc_object *attributes_annotations(aotc_build *build, Description *class, const Member *member) {
    aotc_object *copies = NULL;
    for (size_t i = 0; i < COUNT_OF(copied); i++) {
        aotc_bytes bytes = attribute_of(class, member, copied[i].name);
        if (bytes.size == 0) continue;
        if (!copies) copies = aotc_new_array(build, aotc_find_type(build, "[[B"), COUNT_OF(copied));
        aotc_object *copy = aotc_new_array(build, aotc_find_type(build, "[B"), bytes.size);
        aotc_set_element(build, copies, i, copy);
        Cursor cursor = {build, class, uses_of(build, class), aotc_array_data(copy),
                         .size = bytes.size};
        memcpy(cursor.bytes, bytes.data, bytes.size);
        if (copied[i].count_size)
            move_each(&cursor, copied[i].count_size, copied[i].move);
        else
            copied[i].move(&cursor);
    }
    return copies;
}
