/* What the IR may ask about the elements that it names by id. Each universe has its own answers,
 * and its own ids; 0 is never an element. */
#ifndef AOTC_IR_ORACLE_H
#define AOTC_IR_ORACLE_H

#include "classes/kind.h"
#include "ir/ops.h"
#include "support/bytes.h"

typedef uint32_t IrId;

/* What is known of a reference. All zeros is nothing. */
typedef struct {
    IrId type;  /* it is null or an instance of this */
    bool exact; /* ... and of no subtype */
    bool non_null;
} IrStamp;

/* Whether these are guessed to end in an exception. */
typedef struct {
    bool of_call, of_dispatch;
} IrFailures;

typedef struct {
    uint32_t flags; /* aotc_method_flag */
    Bytes graph;    /* encoded, for inlining; empty when there is none to be had */
    uint32_t node_count;
    IrId owner;       /* each receiver that selects it is an instance of this; 0 when unknown */
    bool has_one_use; /* one call in the whole program names it, and nothing else can run it */
    bool runs_once;   /* or so it is guessed, and its hold_local nodes are to stay */
    IrFailures failures;
    /* How often it is entered, by a profile or by an estimate, where 1 is as often as the least of
     * the hot code runs; 0 when unknown. */
    float heat;
    float trips; /* to expect of a loop of its own whose branches have no chances; or 0 */
} IrMethodFacts;

/* An exact type, and the part of a dispatch's calls that had it for their receiver. */
typedef struct {
    IrId type;
    float share;
} IrReceiver;

typedef struct {
    const IrReceiver *items; /* the commonest first */
    uint32_t count;
} IrReceivers;

enum { IR_MANY_TARGETS = UINT32_MAX };

/* A constant's `bits` are an int sign-extended, a float zero-extended, a long, a double, or the id
 * of an object with 0 for null. */
typedef struct IrOracle IrOracle;
struct IrOracle {
    void *context;
    bool at_run_time;  /* the graphs that it serves will not be evaluated at build time */
    bool favours_size; /* code grows only where it was measured to be hot */
    bool has_profile;  /* high heats were measured */

    const char *(*name)(void *context, Arena *arena, IrElementKind kind, IrId id);

    bool (*is_subtype)(void *context, IrId type, IrId supertype);
    /* False when no object can be an instance of both. */
    bool (*may_overlap)(void *context, IrId first, IrId second);
    /* The one type that all instances of `type` have, or 0. */
    IrId (*only_subtype)(void *context, IrId type);
    /* The element type of an array of references, or 0. */
    IrId (*component)(void *context, IrId type);
    /* True when `type` needs no initialising at run time. */
    bool (*is_initialized)(void *context, IrId type);
    IrId (*class_object)(void *context, IrId type);

    IrId (*object_type)(void *context, IrId object);
    /* The type that a Class object stands for, or 0 for any other object. */
    IrId (*mirrored_type)(void *context, IrId object);
    /* -1 when the object is no array. */
    int32_t (*array_length)(void *context, IrId object);
    /* These are true when the value can never change. A static field has object 0. */
    bool (*constant_field)(void *context, IrId field, IrId object, int64_t *bits);
    bool (*constant_element)(void *context, IrId array, int32_t index, int64_t *bits);
    /* The one class, and the one object, that a static field holds unless it is null; or 0. The
     * questions may be NULL. */
    IrId (*only_class)(void *context, IrId field);
    IrId (*only_object)(void *context, IrId field);
    /* True when only its own class's constructors, or initialiser, store to the field, and its
     * offset is not exposed. Only the optimiser asks. */
    bool (*is_immutable)(void *context, IrId field);

    IrMethodFacts (*method)(void *context, IrId method);
    /* True when a call does nothing but return this constant. The question may be NULL. */
    bool (*constant_result)(void *context, IrId method, int64_t *bits);
    /* The distinct methods that a dispatch of `method` on such a receiver may run: their count,
     * or IR_MANY_TARGETS when they are unknown or more than `capacity`. */
    uint32_t (*targets)(void *context, IrId method, IrStamp receiver, IrId *targets,
                        uint32_t capacity);
    /* These two are NULL unless objects may be of late types. The first is as `targets`, for the
     * receivers that are not. The second is true if those of exactly this class never are. */
    uint32_t (*compiled_targets)(void *context, IrId method, IrStamp receiver, IrId *targets,
                                 uint32_t capacity);
    bool (*has_compiled_instances)(void *context, IrId type);
    /* What the profile saw at a dispatch, by the dispatch's bits, which are not 0. */
    IrReceivers (*receivers)(void *context, uint32_t site);
    /* A guess at the same, for a dispatch of `method` on such a receiver: it writes the commonest
     * few, and returns their count. The question may be NULL. */
    uint32_t (*guess_receivers)(void *context, IrId method, IrStamp receiver, IrReceiver *found,
                                uint32_t capacity);
};

#define IR_ASK(oracle, question, ...) ((oracle)->question((oracle)->context, __VA_ARGS__))

#endif
