/* The interpreter's record of a class and its methods. They last as long as the class's type. */
#ifndef AOTC_RUNTIME_INTERPRETER_CLASSES_H
#define AOTC_RUNTIME_INTERPRETER_CLASSES_H

#include "classes/class_file.h"
#include "runtime/heap/late_types.h"
#include "runtime/interpreter/interface.h"

typedef struct LateMethod LateMethod;

typedef struct LateClass {
    Arena *arena;
    const ClassFile *file; /* or NULL */
    const char *fault;     /* why it could not be read, or NULL */
    _Atomic size_t footprint;
    uint32_t type;
    LateMethod **methods; /* by number; NULL until one is needed */
    _Atomic(struct Allocation *) allocations;
} LateClass;

struct LateMethod {
    LateClass *owner;
    uint32_t number, flags;
    const char *name;

    /* One of these is the body. */
    void (*entry)(void);
    int32_t routine;
    const Code *code;
    _Atomic(const struct Translation *) translation; /* of the code, once it has been called */

    uint16_t argument_slots;
    bool takes_only_words; /* few enough for registers, and none is a float or takes two slots */
    char shape[];
};

/* Zeroed memory that goes with the class. Any thread may ask. */
void *late_class_allocate(LateClass *class, size_t size);

extern size_t late_objects_offset;
extern uint32_t late_boolean_array;

static inline Ref late_object(Ref mirror, int32_t index) {
    Ref objects = {
        __atomic_load_n((uint32_t *)object_field(mirror, late_objects_offset), __ATOMIC_ACQUIRE)};
    return ((const Ref *)array_data(objects))[index];
}

static inline Ref late_mirror(const LateMethod *method) {
    return aotc_types[method->owner->type].class_object;
}

#endif
