/* What the files of partial escape analysis share. escape.c says how it works. */
#ifndef AOTC_OPT_ESCAPE_ESCAPE_H
#define AOTC_OPT_ESCAPE_ESCAPE_H

#include "ir/heat.h"
#include "ir/liveness.h"

typedef struct Candidate Candidate;

/* A node, or an object that is being followed. */
typedef struct {
    IrNode *node;
    Candidate *object;
} EscapeValue;

/* A field by its id, an element by its index, or the value of a box as member 0. */
typedef struct {
    uint32_t member;
    Kind access;
    EscapeValue value;
} EscapeSlot;

typedef VECTOR(EscapeSlot) EscapeSlots;

/* What an allocation makes, or a phi of such objects that are not otherwise used again. */
struct Candidate {
    IrNode *origin;

    /* Constraints, which outlast a run. */
    bool is_pinned;      /* it is left as it is */
    bool is_frozen;      /* it needs a fence before another thread sees it */
    bool was_covered;    /* a handler is to see its OutOfMemoryError */
    EscapeSlots varying; /* the members that some loop changes */

    const IrNode *allocation;  /* like that which makes it; NULL until this run meets it */
    IrNodes aliases;           /* the nodes whose value it is */
    uint32_t materializations; /* the places that materialise it */
    float cost;                /* their heat */
    bool is_compared;          /* it is a box, and that takes code */
    bool is_held;              /* a local holds what it refers to, in its place */
    uint32_t mark;
};

typedef struct {
    Candidate *object;
    IrNode *materialized;    /* NULL while it is virtual */
    const IrBlock *tried_in; /* it was materialised under the try that ends this block */
    uint32_t locks;
    EscapeSlots slots; /* shared, and never changed; a member without one is zero */
} EscapeState;

/* The objects that are live at some point. */
typedef VECTOR(EscapeState) EscapeHeap;

/* A point of the code, at which objects may have to be materialised. */
typedef struct {
    EscapeHeap heap;
    IrNodes code; /* what comes before it, in its block or on its edge */
    IrBlock *block;
    uint32_t position;
    float heat;
    enum {
        PLACE_OPEN,    /* no handler applies */
        PLACE_TRIED,   /* just before a covered node, whose handler serves */
        PLACE_GUARDED, /* a handler applies, and no edge leads to it from here */
        PLACE_BARRED,  /* the same, and not for an earlier place to make up for */
    } kind;
} EscapePlace;

/* A place on the edge from this predecessor. */
typedef struct {
    IrBlock *to;
    uint32_t index;
    EscapePlace place;
} EscapeEdge;

typedef struct {
    enum {
        EDIT_INPUT,       /* the node's input `index` becomes the value */
        EDIT_REPLACE,     /* the node gives way to the value */
        EDIT_FORWARD,     /* the load gives the value that was stored */
        EDIT_COMPARE_BOX, /* input `index` of the comparison is a virtual box of the value */
    } kind;
    IrNode *node, *value;
    uint32_t index;
    const IrNode *boxing;
} EscapeEdit;

/* What one run has found. The graph is changed only if the run has added no constraint. */
typedef struct {
    Candidate **aliases; /* by node number */
    EscapePlace *ends;   /* by block number */
    EscapeHeap *headers; /* by block number: what was assumed at the top of a loop */
    VECTOR(EscapeEdit) edits;
    VECTOR(EscapeEdge *) edges;
    IrNodes phis; /* new ones, which name their blocks */
    bool must_rerun, has_removed_work;
} EscapeRun;

typedef struct {
    IrGraph *graph;
    uint32_t node_count; /* before the analysis made any */
    IrHeats heats;
    const IrLiveness *liveness;
    VECTOR(Candidate *) candidates;
    Candidate **by_origin; /* by node number */
    /* Constraints, from a block and a candidate. It is to be materialised before the loop that the
     * block heads; before the covered node that ends the block. */
    Map materialized_before_loop, materialized_before_try;
    uint32_t mark;
    EscapeRun run;
} Escape;

/* ---- objects.c ---- */

/* NULL for a node that is no object of this run. */
Candidate *escape_alias(const Escape *escape, const IrNode *node);
void escape_add_alias(Escape *escape, IrNode *node, Candidate *object);
/* NULL when the object is not live. */
EscapeState *escape_state(const EscapeHeap *heap, const Candidate *object);
EscapeHeap escape_copy_heap(const Escape *escape, EscapeHeap heap);
/* The value of the member that `slot` names. */
EscapeValue escape_load(Escape *escape, const EscapeState *state, EscapeSlot slot);
void escape_store(Escape *escape, EscapeState *state, EscapeSlot slot);

/* Whether a handler applies at the position, in its method or in one that it is inlined in. */
bool escape_is_guarded(const Escape *escape, uint32_t position);
/* Materialises the object, with all that it holds. True when it was not yet. */
bool escape_materialize(Escape *escape, EscapePlace *place, Candidate *object);
void escape_pin(Escape *escape, Candidate *object);
/* False when the constraint is not new. */
bool escape_constrain(Escape *escape, Map *constraints, const IrBlock *block, Candidate *object);
void escape_add_edit(Escape *escape, EscapeEdit edit);

/* ---- merges.c ---- */

/* The heap at the top of a block, from its forward edges. */
EscapeHeap escape_merge(Escape *escape, IrBlock *block);
/* Checks what was assumed at a loop's header against the heap on one of its back edges. */
void escape_close_loop(Escape *escape, IrBlock *header, uint32_t index);

/* ---- edits.c ---- */

/* Leaves the graph to be cleaned. */
void escape_apply(Escape *escape);

#endif
