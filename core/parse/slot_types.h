/* What the verifier knows of the value in one local variable or slot of the stack (JVMS 4.10.2). */
#ifndef AOTC_PARSE_SLOT_TYPES_H
#define AOTC_PARSE_SLOT_TYPES_H

#include "classes/descriptor.h"
#include "support/map.h"
#include "support/vector.h"

typedef enum {
    SLOT_UNUSABLE, /* unset, or set differently on the paths that lead here */
    SLOT_INT,
    SLOT_LONG,
    SLOT_FLOAT,
    SLOT_DOUBLE,
    SLOT_SECOND_HALF,
    SLOT_RETURN_ADDRESS, /* the detail is the offset to return to */
    /* From here on, each is a reference. */
    SLOT_NEW,      /* not constructed yet; the detail is the offset of its `new` */
    SLOT_NEW_THIS, /* a constructor's receiver, until it calls another constructor */
    /* From here on, each is ready for use. */
    SLOT_NULL,
    SLOT_NAMED, /* the detail is an index into the names */
} SlotSort;

typedef struct {
    uint32_t sort : 4, detail : 28;
} SlotType;

/* The JVM lets any reference pass for an interface, and finds out when a method is called. */
typedef enum { FIT_NEVER, FIT_UNPROVEN, FIT_ALWAYS } Fit;

/* The classes that the code may name: those of a build, or of a class loader in an image. */
typedef struct {
    void *context;
    SymbolTable *symbols;
    bool are_trusted; /* then every reference has the type of null, which fits anywhere */
    /* The names differ. Only the second question may be about an array, as its `name`. */
    const char *(*common_superclass)(void *context, const char *first, const char *second);
    Fit (*fit)(void *context, const char *name, const char *wanted);
} ClassHierarchy;

typedef struct {
    Arena *arena;
    const ClassHierarchy *classes;
    VECTOR(Symbol) names;
    Map by_name;
} SlotTypes;

static inline bool slot_types_equal(SlotType first, SlotType second) {
    return first.sort == second.sort && first.detail == second.detail;
}

/* Of the field descriptor, or "V", that starts the text. */
TypeName slot_type_spelt(const SlotTypes *types, const char *descriptor);
/* `name` is that of a class or an array, for a reference. */
SlotType slot_type_of(SlotTypes *types, TypeName name);
/* NULL for all but SLOT_NAMED. */
Symbol slot_type_name(const SlotTypes *types, SlotType type);
/* What is true of a slot that has either type. */
SlotType slot_type_merge(SlotTypes *types, SlotType first, SlotType second);

/* Whether a value of the class or array type `name` may pass for a `wanted`. */
Fit slot_type_fit(SlotTypes *types, Symbol name, Symbol wanted);
/* "an int", "a java.lang.String". */
const char *slot_type_phrase(const SlotTypes *types, SlotType type);

#endif
