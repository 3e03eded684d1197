/* The loader's part in fields and methods: making and numbering them, and placing fields. */
#include "classes/loader.h"

#include "classes/descriptor.h"
#include "runtime/layout.h"

const Signature *loader_signature(Loader *loader, const char *descriptor) {
    MapKey key = MAP_KEY(symbol_intern(loader->symbols, descriptor), 0);
    Signature *signature = map_get(&loader->signatures, key);
    if (signature || !descriptor_is_method(descriptor)) return signature;
    signature = ARENA_NEW(loader->arena, Signature);
    const char *next = descriptor + 1;
    for (; *next != ')'; next = descriptor_skip_field(next))
        VECTOR_PUSH(loader->arena, signature->parameters,
                    descriptor_type_name(loader->symbols, next));
    signature->result = descriptor_type_name(loader->symbols, next + 1);
    map_put(loader->arena, &loader->signatures, key, signature);
    return signature;
}

JavaField *loader_add_field(Loader *loader, JavaType *owner, const char *name,
                            const char *descriptor, uint16_t access) {
    if (!descriptor_is_field(descriptor)) return NULL;
    if (!(access & ACC_STATIC) && owner->instance_size != 0)
        diagnostics_internal_error("field %s comes after the layout of %s", name, owner->name);
    JavaField *field = ARENA_NEW(loader->arena, JavaField);
    *field = (JavaField){.id = loader->fields.count,
                         .owner = owner,
                         .name = symbol_intern(loader->symbols, name),
                         .descriptor = symbol_intern(loader->symbols, descriptor),
                         .type = descriptor_type_name(loader->symbols, descriptor),
                         .access = access};
    VECTOR_PUSH(loader->arena, loader->fields, field);
    VECTOR_PUSH(loader->arena, owner->fields, field);
    return field;
}

JavaMethod *loader_copy_method(Loader *loader, const JavaMethod *method) {
    JavaMethod *copy = arena_copy(loader->arena, method, sizeof *method);
    copy->id = loader->methods.count;
    copy->alias = copy->next_variant = NULL;
    VECTOR_PUSH(loader->arena, loader->methods, copy);
    return copy;
}

JavaMethod *loader_add_method(Loader *loader, JavaType *owner, const char *name,
                              const char *descriptor, uint16_t access) {
    JavaMethod declared = {.owner = owner,
                           .name = symbol_intern(loader->symbols, name),
                           .descriptor = symbol_intern(loader->symbols, descriptor),
                           .signature = loader_signature(loader, descriptor),
                           .access = access,
                           .body.is_synchronized = (access & ACC_SYNCHRONIZED) != 0};
    if (!declared.signature) return NULL;
    VECTOR_PUSH(loader->arena, owner->methods, loader_copy_method(loader, &declared));
    return VECTOR_LAST(owner->methods);
}

JavaMethod *loader_add_variant(Loader *loader, JavaMethod *method, const char *key) {
    JavaMethod *variant = loader_copy_method(loader, method);
    variant->variant_key = symbol_intern(loader->symbols, key);
    variant->next_variant = method->next_variant;
    return method->next_variant = variant;
}

enum { WIDEST_FIELD = 8 };

static bool is_in_group(const JavaField *field, bool is_declared) {
    return !field_is_static(field) && (field->member != NULL) == is_declared;
}

/* The first field of the size that still needs a place, searching on from `*cursor`. */
static JavaField *next_unplaced(const JavaType *type, bool is_declared, uint32_t size,
                                uint32_t *cursor) {
    for (; *cursor < type->fields.count; ++*cursor) {
        JavaField *field = type->fields.items[*cursor];
        if (is_in_group(field, is_declared) && field->offset == 0 &&
            kind_size(field->type.kind) == size)
            return field;
    }
    return NULL;
}

/* Each place goes to the widest field that is aligned there. So narrow fields fill the gap that the
 * superclass leaves, and the rest follow from wide to narrow, with no padding between them. */
static uint32_t place_group(const JavaType *type, bool is_declared, uint32_t offset) {
    uint32_t remaining = 0;
    VECTOR_EACH(field, type->fields)
        remaining += is_in_group(field, is_declared);

    uint32_t cursors[WIDEST_FIELD + 1] = {0};
    while (remaining > 0) {
        JavaField *field = NULL;
        for (uint32_t size = WIDEST_FIELD; size > 0 && !field; size /= 2)
            if (offset % size == 0) field = next_unplaced(type, is_declared, size, &cursors[size]);
        if (field) {
            field->offset = offset;
            remaining--;
        }
        offset += field ? kind_size(field->type.kind) : 1;
    }
    return offset;
}

/* What plugins add comes last. Libraries take the offset of a field that reflection hides from a
 * class of their own with the same declarations. */
void loader_lay_out(Loader *loader, JavaType *type) {
    if (type->instance_size != 0) return;
    if (type->super) loader_lay_out(loader, type->super);
    uint32_t offset = type->super ? type->super->instance_size : sizeof(ObjectHeader);
    type->instance_size = place_group(type, false, place_group(type, true, offset));
}
