/* The memory operations of an initialiser that runs at build time, and what each may touch. */
#include "analysis/evaluation.h"
#include "runtime/layout.h"

#include <string.h>

/* Every byte that an initialiser keeps is a byte of the image, while a large array that is made at
 * run time costs next to nothing. */
enum { ARRAY_BYTES_LIMIT = 1 << 20, ALLOCATED_BYTES_LIMIT = 16 << 20 };

static HeapObject *object_of(const Evaluation *evaluation, int64_t bits) {
    return evaluation->heap->objects.items[bits];
}

static bool is_own(const Evaluation *evaluation, const HeapObject *object) {
    return object->creator == evaluation->type;
}

static bool may_access(Evaluation *evaluation, const HeapObject *object, bool reads) {
    if (object && (is_own(evaluation, object) || (reads && object->is_stable))) return true;
    const char *verb = reads ? "reads" : "changes";
    if (object)
        evaluation_give_up(evaluation, "%s an object that it did not make, of type %s", verb,
                           type_display_name(evaluation->arena, object->type));
    else
        evaluation_give_up(evaluation, "%s memory outside the heap", verb);
    return false;
}

static bool may_read(Evaluation *evaluation, const HeapObject *object) {
    return may_access(evaluation, object, true);
}

static bool may_write(Evaluation *evaluation, const HeapObject *object) {
    return may_access(evaluation, object, false);
}

/* Another thread may hold the lock of an object that exists already, and the initialiser would then
 * wait. The library's own locks are held only briefly, so those cannot be told from free ones. */
static int64_t lock(Evaluation *evaluation, const HeapObject *object) {
    assert(object);
    const JavaType *keeper = object->mirrored ? object->mirrored : object->creator;
    const JavaMethod *locker =
        evaluation->universe->loader->methods.items[evaluation->graph->method];
    bool is_librarys = locker->owner->origin != ORIGIN_APPLICATION &&
                       (!keeper || keeper->origin != ORIGIN_APPLICATION);
    if (is_own(evaluation, object) || is_librarys) return 0;
    return evaluation_give_up(evaluation, "locks an object that it did not make, of type %s",
                              type_display_name(evaluation->arena, object->type));
}

/* ---- Allocation ---- */

static int64_t adopt(Evaluation *evaluation, HeapObject *object) {
    object->creator = evaluation->type;
    evaluation->allocated_bytes += object->size;
    if (evaluation->allocated_bytes > ALLOCATED_BYTES_LIMIT)
        evaluation_give_up(evaluation, "allocates too much");
    return object->id;
}

static int64_t new_array(Evaluation *evaluation, JavaType *type, int64_t length) {
    if (length * kind_size(type->component->kind) > ARRAY_BYTES_LIMIT)
        return evaluation_give_up(evaluation, "allocates too large an array");
    return adopt(evaluation, heap_new_array(evaluation->heap, type, (int32_t)length));
}

static int64_t clone_object(Evaluation *evaluation, const HeapObject *original) {
    if (!may_read(evaluation, original)) return 0;
    HeapObject *copy = original->length < 0
                           ? heap_new_instance(evaluation->heap, original->type)
                           : heap_new_array(evaluation->heap, original->type, original->length);
    memcpy(copy->bytes, original->bytes, original->size);
    return adopt(evaluation, copy);
}

/* ---- Fields ---- */

static bool owns_field(const Evaluation *evaluation, const HeapObject *object,
                       const JavaField *field) {
    return object ? is_own(evaluation, object) : field->owner == evaluation->type;
}

static bool has_field(Evaluation *evaluation, const HeapObject *object, JavaField *field) {
    if (!object) return evaluation_require(evaluation, field->owner);
    return type_is_subtype(object->type, field->owner) ||
           evaluation_give_up(evaluation, "takes an object for one of another class");
}

/* A cache may hold the work of an outer evaluation, which can still be undone. */
static bool is_provisional(const Evaluation *evaluation, const JavaField *field, int64_t bits) {
    const HeapObject *value =
        field->type.kind == KIND_REFERENCE ? object_of(evaluation, bits) : NULL;
    return value && value->creator && !is_own(evaluation, value) &&
           analysis_type(evaluation->universe, value->creator)->initialization !=
               INITIALIZATION_AT_BUILD_TIME;
}

static int64_t load_field(Evaluation *evaluation, const HeapObject *object, JavaField *field) {
    if (!has_field(evaluation, object, field)) return 0;
    int64_t bits = heap_load_field(evaluation->heap, object, field);
    if (owns_field(evaluation, object, field)) return bits;

    bool is_cache = (field->flags & AOTC_FIELD_CACHE) && !is_provisional(evaluation, field, bits);
    if (!is_cache && !field_is_settled(field))
        return evaluation_give_up(evaluation, "reads %s, which can change",
                                  field_display_name(evaluation->arena, field));
    if (field->flags & AOTC_FIELD_STABLE)
        heap_mark_stable(evaluation->heap, field->type.kind, bits);
    return bits;
}

static int64_t store_field(Evaluation *evaluation, HeapObject *object, JavaField *field,
                           int64_t bits) {
    if (!has_field(evaluation, object, field)) return 0;
    if (!owns_field(evaluation, object, field)) {
        if (!(field->flags & AOTC_FIELD_CACHE))
            return evaluation_give_up(evaluation, "sets %s",
                                      field_display_name(evaluation->arena, field));
        VECTOR_PUSH(evaluation->arena, evaluation->cache_writes,
                    {object, field, heap_load_field(evaluation->heap, object, field)});
    }
    heap_store_field(evaluation->heap, object, field, bits);
    return 0;
}

/* ---- Elements and raw memory ---- */

/* Intrinsics take their caller's word for this. */
static bool has_elements(Evaluation *evaluation, const HeapObject *array, int64_t first,
                         int64_t count) {
    return (first >= 0 && count >= 0 && first + count <= array->length) ||
           evaluation_give_up(evaluation, "reaches outside an array");
}

static int64_t load_element(Evaluation *evaluation, const HeapObject *array, int64_t index) {
    if (!may_read(evaluation, array) || !has_elements(evaluation, array, index, 1)) return 0;
    return heap_load(array, heap_element_offset(array, (int32_t)index),
                     array->type->component->kind);
}

static int64_t store_element(Evaluation *evaluation, HeapObject *array, int64_t index,
                             int64_t bits) {
    if (may_write(evaluation, array) && has_elements(evaluation, array, index, 1))
        heap_store(array, heap_element_offset(array, (int32_t)index), array->type->component->kind,
                   bits);
    return 0;
}

static int64_t copy_elements(Evaluation *evaluation, const int64_t *inputs) {
    const HeapObject *from = object_of(evaluation, inputs[0]);
    HeapObject *to = object_of(evaluation, inputs[2]);
    if (inputs[4] == 0 || !may_read(evaluation, from) || !may_write(evaluation, to) ||
        !has_elements(evaluation, from, inputs[1], inputs[4]) ||
        !has_elements(evaluation, to, inputs[3], inputs[4]))
        return 0;
    size_t size = (size_t)inputs[4] * kind_size(from->type->component->kind);
    memmove(to->bytes + heap_element_offset(to, (int32_t)inputs[3]),
            from->bytes + heap_element_offset(from, (int32_t)inputs[1]), size);
    evaluation->steps += size / 64;
    return 0;
}

/* The declared type of the reference that shares a byte with an access, or NULL when none does. */
static Symbol reference_at(const HeapObject *object, uint32_t offset, Kind access) {
    uint32_t size = kind_size(KIND_REFERENCE);
    const JavaType *component = object->type->component;
    if (component) return component->kind == KIND_REFERENCE ? component->name : NULL;
    for (const JavaType *type = object->type; type; type = type->super)
        VECTOR_EACH(field, type->fields)
            if (!field_is_static(field) && field->type.name && offset < field->offset + size &&
                field->offset < offset + kind_size(access))
                return field->type.name;
    return NULL;
}

/* A reference is an index into the heap here, so none may be read as a number or made from one, and
 * none may be put where its class does not belong. */
static bool keeps_types(Evaluation *evaluation, const IrNode *node, const int64_t *inputs) {
    Symbol declared =
        reference_at(object_of(evaluation, inputs[0]), (uint32_t)inputs[1], node->access);
    if (node->access != KIND_REFERENCE) return !declared;
    if (!declared || inputs[1] % kind_size(KIND_REFERENCE) != 0) return false;
    const HeapObject *stored =
        node->op == IR_LOAD_RAW ? NULL : object_of(evaluation, inputs[node->inputs.count - 1]);
    if (!stored) return true;
    const JavaType *type = loader_resolve_type(evaluation->universe->loader, declared, NULL);
    return type && type_is_subtype(stored->type, type);
}

static int64_t access_raw(Evaluation *evaluation, const IrNode *node, const int64_t *inputs) {
    HeapObject *object = object_of(evaluation, inputs[0]);
    if (!may_access(evaluation, object, node->op == IR_LOAD_RAW)) return 0;
    size_t header_size = object->length < 0 ? sizeof(ObjectHeader) : sizeof(ArrayHeader);
    if (inputs[1] < (int64_t)header_size || inputs[1] > object->size - kind_size(node->access))
        return evaluation_give_up(evaluation, "reaches outside an object's fields");
    if (!keeps_types(evaluation, node, inputs))
        return evaluation_give_up(evaluation, "takes memory for what it does not hold");

    uint32_t offset = (uint32_t)inputs[1];
    int64_t old = heap_load(object, offset, node->access);
    if (node->op == IR_STORE_RAW || node->op == IR_EXCHANGE)
        heap_store(object, offset, node->access, inputs[2]);
    else if (node->op == IR_FETCH_ADD)
        heap_store(object, offset, node->access, (int64_t)((uint64_t)old + (uint64_t)inputs[2]));
    else if (node->op == IR_COMPARE_EXCHANGE && old == inputs[2])
        heap_store(object, offset, node->access, inputs[3]);
    return old;
}

int64_t evaluation_access(Evaluation *evaluation, const IrNode *node, const int64_t *inputs) {
    const Loader *loader = evaluation->universe->loader;
    bool has_object = node->inputs.count > 0 && node->inputs.items[0]->kind == KIND_REFERENCE;
    HeapObject *object = has_object ? object_of(evaluation, inputs[0]) : NULL;
    JavaType *type = loader->types.items[ir_ops[node->op].element == IR_TYPE ? node->element : 0];
    JavaField *field =
        loader->fields.items[ir_ops[node->op].element == IR_FIELD ? node->element : 0];
    switch (node->op) {
    case IR_NEW: return adopt(evaluation, heap_new_instance(evaluation->heap, type));
    case IR_NEW_ARRAY: return new_array(evaluation, type, inputs[0]);
    case IR_NEW_ARRAY_OF:
        return new_array(evaluation, object_of(evaluation, inputs[0])->mirrored, inputs[1]);
    case IR_MONITOR_ENTER: return lock(evaluation, object);
    case IR_CLONE: return clone_object(evaluation, object);
    case IR_LOAD_FIELD: return load_field(evaluation, object, field);
    case IR_STORE_FIELD: return store_field(evaluation, object, field, inputs[1]);
    case IR_LOAD_STATIC: return load_field(evaluation, NULL, field);
    case IR_STORE_STATIC: return store_field(evaluation, NULL, field, inputs[0]);
    case IR_LOAD_ELEMENT: return load_element(evaluation, object, inputs[1]);
    case IR_STORE_ELEMENT: return store_element(evaluation, object, inputs[1], inputs[2]);
    case IR_COPY_ELEMENTS: return copy_elements(evaluation, inputs);
    case IR_LOAD_RAW:
    case IR_STORE_RAW:
    case IR_EXCHANGE:
    case IR_FETCH_ADD:
    case IR_COMPARE_EXCHANGE: return access_raw(evaluation, node, inputs);
    default: return evaluation_give_up(evaluation, "uses %s", ir_ops[node->op].name);
    }
}
