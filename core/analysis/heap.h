/* Objects made at build time. Each has the bytes that it will have in an image, except that its
 * header is blank and its references are object ids. */
#ifndef AOTC_ANALYSIS_HEAP_H
#define AOTC_ANALYSIS_HEAP_H

#include "classes/loader.h"

typedef struct aotc_object HeapObject;

struct aotc_object {
    uint32_t id; /* from 1 */
    JavaType *type;
    int32_t length; /* -1 for an instance */
    uint32_t size;  /* in bytes, with the header; a whole number of words */
    uint8_t *bytes;
    uint32_t identity_hash; /* 0 until something asks */

    JavaType *mirrored; /* what a Class object stands for */
    Symbol text;        /* of an interned String, in modified UTF-8 */
    JavaType *creator;  /* the class whose initialiser made it, or NULL */
    bool is_stable;     /* an array that was found in an AOTC_FIELD_STABLE field */
    bool is_reachable;
};

typedef struct {
    void *context;
    /* Fill in a new String or Class, whose fields only the class library knows. */
    void (*string_created)(void *context, HeapObject *string, const char *text);
    void (*class_object_created)(void *context, HeapObject *object, JavaType *type);
} HeapHooks;

typedef struct {
    Loader *loader;
    HeapHooks hooks;
    VECTOR(HeapObject *) objects; /* by id; entry 0 is NULL */
    VECTOR(int64_t) statics;      /* by field id */
    Map strings, class_objects;
    uint32_t hash_count;
} Heap;

Heap *heap_new(Loader *loader);
HeapObject *heap_new_instance(Heap *heap, JavaType *type);
HeapObject *heap_new_array(Heap *heap, JavaType *type, int32_t length);
HeapObject *heap_string(Heap *heap, const char *text);
HeapObject *heap_class_object(Heap *heap, JavaType *type);
/* Fixes the object's hash, for the image too. */
uint32_t heap_identity_hash(Heap *heap, HeapObject *object);

/* Values are bits, as in ir/oracle.h. `object` is NULL for a static field. */
int64_t heap_load(const HeapObject *object, uint32_t offset, Kind kind);
void heap_store(HeapObject *object, uint32_t offset, Kind kind, int64_t bits);
int64_t heap_load_field(const Heap *heap, const HeapObject *object, const JavaField *field);
void heap_store_field(Heap *heap, HeapObject *object, const JavaField *field, int64_t bits);
/* Notes that the value, if it is an array, was found in a stable field. So are its rows, but not
 * arrays that it holds as mere objects, which are anyone's to change. */
void heap_mark_stable(Heap *heap, Kind kind, int64_t bits);
uint32_t heap_element_offset(const HeapObject *array, int32_t index);

/* A string in quotes, "a.B.class", or "a.B#7". */
const char *heap_display_name(Arena *arena, const HeapObject *object);

#endif
