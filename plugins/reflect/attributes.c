/* Copies the attributes that the JDK parses at run time, and keeps what it will then look up.
 *
 * Annotations refer to the constant pool. The copies refer to a smaller one, with only what they
 * need. */
#include "reflect.h"

#include <string.h>

static aotc_declaration declaration_of(const Description *class, const Member *member) {
    return member ? member->declaration : aotc_type_declaration(class->type);
}

static void reach(aotc_build *build, aotc_type *type) {
    if (!type || aotc_type_kind(type) == 'V') return;
    aotc_reach_type(build, type);
    facts_note_described(build, type);
}

/* ---- Generic signatures ---- */

static void reach_each(aotc_build *build, aotc_generic_types types);

/* Returns the class or the array of one that the type erases to, if that is plain to see. */
static aotc_type *reach_parts(aotc_build *build, const aotc_generic_type *type) {
    if (!type) return NULL;
    reach(build, reach_parts(build, type->outer));
    reach_each(build, type->arguments);
    reach_each(build, type->bounds);
    aotc_type *element = reach_parts(build, type->element);
    if (type->element && type->element->tag == 'L') reach(build, element);
    if (type->tag == '[') {
        bool has_array = element && strspn(aotc_type_name(element), "[") < UINT8_MAX;
        return has_array ? aotc_array_type(build, element) : NULL;
    }
    if (type->tag == 'L') return type->name[0] == '[' ? NULL : aotc_find_type(build, type->name);
    if (strchr("ZBCSIJFD", type->tag))
        return aotc_descriptor_type(build, (char[]){type->tag, '\0'});
    return element;
}

static void reach_generic(aotc_build *build, const aotc_generic_type *type) {
    aotc_type *erased = reach_parts(build, type);
    if (erased && aotc_type_kind(erased) == 'L') reach(build, erased);
}

static void reach_each(aotc_build *build, aotc_generic_types types) {
    for (size_t i = 0; i < types.count; i++)
        reach_generic(build, types.items[i]);
}

aotc_object *attributes_signature(aotc_build *build, Description *class, const Member *member) {
    const aotc_signature *signature = aotc_generic_signature(build, declaration_of(class, member));
    if (!signature) return NULL;
    if (reflect_mark(build, signature, NULL)) {
        reach_each(build, signature->variables);
        reach_each(build, signature->types);
        reach_generic(build, signature->result);
        reach_each(build, signature->exceptions);
    }
    return aotc_string(build, signature->text);
}

/* ---- Annotations ---- */

/* What has been done with a constant. A long one may be referred to any number of times. */
typedef struct {
    uint16_t place; /* in the smaller pool, or 0 */
    bool is_reached, is_spelt, is_proxied;
} Use;

typedef struct {
    Description *class;
    Use *uses; /* one for each constant of the class */
} Pool;

static Pool *pool_of(aotc_build *build, Description *class) {
    Pool *pool = aotc_recall(build, class, "pool");
    if (pool) return pool;
    pool = aotc_allocate(build, sizeof *pool);
    *pool = (Pool){class, aotc_allocate(build, aotc_type_pool_size(class->type) * sizeof(Use))};
    aotc_remember(build, class, "pool", pool);
    return pool;
}

static bool is_first_time(bool *is_done) {
    return !*is_done && (*is_done = true);
}

static aotc_object *constant_object(aotc_build *build, aotc_pool_entry entry) {
    if (entry.tag == TAG_UTF8) return aotc_string(build, entry.text);
    aotc_object *bits = aotc_new_array(build, aotc_find_type(build, "[J"), 1);
    memcpy(aotc_array_data(bits), &entry.number, sizeof(int64_t));
    return bits;
}

/* Nothing has checked the descriptor. */
static aotc_type *reach_named(aotc_build *build, const char *descriptor) {
    size_t length = strlen(descriptor);
    bool is_class = descriptor[0] == 'L' && descriptor[1] != '[' && descriptor[length - 1] == ';';
    if (!is_class && descriptor[0] != '[') return NULL;
    aotc_type *type = aotc_find_type(
        build, is_class ? aotc_format(build, "%.*s", (int)length - 2, descriptor + 1) : descriptor);
    aotc_type *element = type;
    while (element && aotc_type_component(element))
        element = aotc_type_component(element);
    if (element && aotc_type_kind(element) == 'L') reach(build, element);
    reach(build, type);
    return type;
}

/* The smaller pool has null first. */
static uint16_t relocate(aotc_build *build, size_t index, char role, void *data) {
    const Pool *pool = data;
    aotc_pool_entry entry = aotc_type_pool_entry(pool->class->type, index);
    List *constants = &pool->class->constants;
    Use *use = &pool->uses[index];
    if (constants->count == 0) list_push(build, constants, NULL);
    if (!use->place) {
        use->place = (uint16_t)constants->count;
        list_push(build, constants, constant_object(build, entry));
    }
    if (role == '@' && is_first_time(&use->is_proxied)) {
        aotc_type *type = reach_named(build, entry.text);
        if (type && !aotc_type_component(type)) proxies_wish_one(build, type);
    }
    if ((role == 'c' || role == 'e') && is_first_time(&use->is_reached))
        reach_named(build, entry.text);
    if (role == 's' && is_first_time(&use->is_spelt) && reflect_is_application(pool->class->type))
        facts_note_spelling(build, entry.text);
    return use->place;
}

aotc_object *attributes_annotations(aotc_build *build, Description *class, const Member *member) {
    /* In the order of Attributes.java. */
    static const char *const copied[] = {
        "RuntimeVisibleAnnotations", "RuntimeVisibleTypeAnnotations",
        "RuntimeVisibleParameterAnnotations", "AnnotationDefault", "MethodParameters"};
    aotc_object *copies = NULL;
    for (size_t i = 0; i < COUNT_OF(copied); i++) {
        aotc_bytes bytes = aotc_relocate_attribute(build, declaration_of(class, member), copied[i],
                                                   relocate, pool_of(build, class));
        if (bytes.size == 0) continue;
        if (!copies) copies = aotc_new_array(build, aotc_find_type(build, "[[B"), COUNT_OF(copied));
        aotc_object *copy = aotc_new_array(build, aotc_find_type(build, "[B"), bytes.size);
        memcpy(aotc_array_data(copy), bytes.data, bytes.size);
        aotc_set_element(build, copies, i, copy);
    }
    return copies;
}
