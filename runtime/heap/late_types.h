/* The types that an open image makes as it runs: see TypeRecord. One goes when its Class does.
 *
 * A late type's `mark_row` is the nearest class above it that was compiled. A *twin* has a `mark`:
 * it serves the instances of a compiled class that analysis found none of, and shares its Class. */
#ifndef AOTC_RUNTIME_HEAP_LATE_TYPES_H
#define AOTC_RUNTIME_HEAP_LATE_TYPES_H

#include "runtime/heap/objects.h"

/* As a FieldDescription has it. */
typedef struct {
    const char *name;
    char storage, kind;
    uint32_t place;
} NamedField;

/* What the interpreter keeps for any type, compiled or late. */
typedef struct {
    uint32_t
        *supertypes; /* of a late type; 0 ends them. Those of an array leave out other arrays */
    struct LateClass *class;
    _Atomic(struct Dispatch *) dispatch;
    /* Of a late class: its name as in its file, and the instance fields that it declares. */
    const char *name;
    const NamedField *fields;
    uint32_t field_count;
} TypeLinks;

typedef struct {
    TypeLinks *links;         /* by id */
    uint32_t count;           /* of the late ids that have been used */
    _Atomic size_t footprint; /* outside the heap, of what a collection might unload */
    void (*unload)(uint32_t type);
} LateTypes;

extern LateTypes late_types;

static inline bool type_is_late(uint32_t type) {
    return type >= aotc_type_count;
}

static inline uint32_t type_compiled_ancestor(uint32_t type) {
    return type_is_late(type) ? aotc_types[type].mark_row : type;
}

/* In an open image, fills the tables of types. */
void late_types_start(void);
/* One thread at a time. Returns the id, or 0 when none is left. */
uint32_t late_types_add(TypeRecord record);

/* Their Class objects are roots of a young collection. A full one marks each from the type's
 * instances, and then unloads the rest. */
void late_types_visit(SlotVisitor *visit, void *context);
void late_types_sweep(bool (*is_reached)(Ref object, void *context));

#endif
