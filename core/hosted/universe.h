/* The hosted universe: what analysis found reachable, numbered and laid out for an image.
 *
 * It never changes once it is built, so any thread may read it. Its ids are its own, and start at
 * 1. The analysis universe must outlive it. */
#ifndef AOTC_HOSTED_UNIVERSE_H
#define AOTC_HOSTED_UNIVERSE_H

#include "analysis/universe.h"

typedef struct aotc_hosted_type HostedType;
typedef struct aotc_hosted_field HostedField;
typedef struct aotc_hosted_method HostedMethod;
typedef struct HostedObject HostedObject;

typedef VECTOR(const HostedType *) HostedTypes;
typedef VECTOR(const HostedMethod *) HostedMethods;

typedef struct {
    uint32_t offset;
    bool is_read; /* or else it is null in the image's objects */
} ReferenceSlot;

struct aotc_hosted_type {
    uint32_t id; /* its index in aotc_types */
    const JavaType *source;
    const HostedType *component;
    const HostedObject *class_object;
    bool is_application; /* it is on the class path, or in the main class's module */

    /* As in its TypeRecord. */
    uint32_t subtype_count, mark_row;
    uint8_t mark;
    uint32_t size; /* of an instance; 0 unless this is an instantiated class */

    bool is_instantiated;
    HostedTypes instantiated_subtypes; /* by id, with itself if it is instantiated */
    VECTOR(ReferenceSlot) references;  /* of an instance, with inherited ones */
    bool is_mutable;                   /* code is likely to write to its instances */

    bool is_initialized; /* it needs no initialising at run time */
    /* As in AnalysisType: both NULL unless reachable code may initialise it. */
    const HostedField *initialized_flag;
    const HostedMethod *initializer;
};

struct aotc_hosted_field {
    uint32_t id;
    const JavaField *source;
    const char *symbol; /* unique; a static field is ELF data of this name */
    bool is_read, is_exposed, is_reassigned;
    IrId only_class, only_object; /* as analysis has them, with its ids */
    bool is_constant; /* in the image's objects, or as a static, it keeps the value that it has */
};

struct aotc_hosted_method {
    uint32_t id;
    const JavaMethod *source;
    const HostedType *owner;
    uint32_t flags;      /* aotc_method_flag; initialisers are cold */
    const char *symbol;  /* of its code; for a C function, that function's */
    bool is_entry_point; /* C calls it: the runtime by its symbol, and other C by its bridge's */
    const char *bridge_symbol;
    bool is_late_entry; /* it needs code of its own, for the interpreter to call */
    bool can_stay_bytecode;
    /* With analysis's ids; empty for a C function, or when it never runs. Past stage 4 only its
     * size holds. */
    Bytes analysis_graph;

    /* Where code dispatches on it: the name of its row in the dispatch table, and what it runs for
     * each of its owner's instantiated subtypes. */
    const char *row_symbol;
    HostedMethods targets;
    uint32_t *run_ends; /* beside those: the index of the next target that differs */
};

struct HostedObject {
    uint32_t id;
    const HeapObject *source;
    const HostedType *type;
    const HostedType *mirrored; /* what a Class object stands for */
};

/* Any may be NULL. Elements are shown once the universe is complete, in the order of their ids. */
typedef struct {
    void *context;
    void (*before)(void *context);
    void (*type)(void *context, const HostedType *type);
    void (*field)(void *context, const HostedField *field);
    void (*method)(void *context, const HostedMethod *method);
    void (*after)(void *context);
    /* Stage 4. `callees` are the methods that the graph calls or dispatches on, each once. */
    void (*graph_ready)(void *context, const HostedMethod *method, const HostedMethods *callees);
} HostedHooks;

/* Hosted ids by analysis's ids, with 0 for what is not in the image. */
typedef struct {
    IrId *ids;
    uint32_t count;
} Translation;

typedef struct {
    Arena *arena;
    const Heap *heap;

    /* Indexed by id. Entry 0 is NULL. */
    VECTOR(HostedType *) types;
    VECTOR(HostedField *) fields;
    VECTOR(HostedMethod *) methods;
    VECTOR(HostedObject *) objects;
    Translation translations[IR_OBJECT + 1]; /* by IrElementKind */

    Bytes marks; /* aotc_type_marks */
    const HostedMethod *services[SERVICE_COUNT];
    const JavaField *type_id_field;
    bool is_open;         /* see AnalysisUniverse */
    bool switches_stacks; /* some method has AOTC_METHOD_SWITCHES_STACKS */
} HostedUniverse;

/* Stage 3. */
HostedUniverse *hosted_universe_new(AnalysisUniverse *analysis, const HostedHooks *hooks);
void hosted_universe_free(HostedUniverse *universe);

/* The hosted id of the element that analysis knows as `id`, or 0. */
static inline IrId hosted_translate(const HostedUniverse *universe, IrElementKind kind, IrId id) {
    const Translation *translation = &universe->translations[kind];
    return id < translation->count ? translation->ids[id] : 0;
}

/* NULL when the type is not reachable. */
static inline const HostedType *hosted_type_of(const HostedUniverse *universe,
                                               const JavaType *type) {
    return type ? universe->types.items[hosted_translate(universe, IR_TYPE, type->id)] : NULL;
}

/* The index of its first target whose receiver has this id or a later one. */
uint32_t hosted_first_receiver(const HostedMethod *method, uint32_t type_id);
/* The method that a dispatch of `method` runs on an instantiated type, or NULL. */
const HostedMethod *hosted_select(const HostedMethod *method, const HostedType *receiver);

/* The test that compiled code makes. */
static inline bool hosted_is_subtype(const HostedUniverse *universe, const HostedType *type,
                                     const HostedType *supertype) {
    if (supertype->subtype_count) return type->id - supertype->id < supertype->subtype_count;
    return universe->marks.data[supertype->mark_row + type->id] == supertype->mark;
}

#endif
