/* The flow analysis: which numbers, objects and types reach each value, and so which code runs.
 *
 * It is sparse conditional constant propagation over all that rapid type analysis found. It starts
 * with nothing, at the entry points. Each node, field and result has a *cell*, whose value only
 * grows. A block runs as far as its cells have values, and a node that is reached subscribes to the
 * cells that it depends on. A cell changes a bounded number of times, so the whole is linear.
 *
 * What it cannot see may be anything of its declared type: array elements, raw memory, exposed
 * fields, exceptions, and whatever comes from C. */
#ifndef AOTC_ANALYSIS_FLOW_H
#define AOTC_ANALYSIS_FLOW_H

#include "analysis/flow_values.h"
#include "analysis/state.h"
#include "ir/dominators.h"

typedef struct Cell Cell;
typedef struct FlowBlock FlowBlock;
typedef struct FlowMethod FlowMethod;
typedef struct FlowDispatch FlowDispatch;
typedef VECTOR(Cell *) Cells;

/* An object's instance fields, by their places in FlowType.fields. The last bit stands for all that
 * have none of their own, and is never counted as assigned. */
typedef uint64_t FieldMask;
#define ALL_FIELDS UINT64_MAX
#define LATER_FIELDS (UINT64_C(1) << 63)

struct Cell {
    FlowValue value; /* a node without a result has the number 0 once it can complete */
    struct Subscription *subscriptions;
    FlowBlock *block; /* NULL unless it is a node's */
    Cell **inputs;
    union {
        int64_t bits;           /* as in the node */
        FieldMask unassigned;   /* of a new: the fields whose defaults code may see */
        FlowDispatch *dispatch; /* once a dispatch is reached */
    };
    IrId element, declared_type;
    uint32_t line;
    uint32_t input_count;
    uint32_t non_null_inputs; /* a bit each: a check or a test has ruled null out here */
    uint8_t op, kind, access;
    bool is_non_null : 1, is_covered : 1, is_queued : 1;
};

typedef struct {
    FlowBlock *target;
    uint32_t phi_input; /* the index of this edge in the target's phis */
    int32_t key;        /* of a switch */
    bool is_taken;
} FlowExit;

struct FlowBlock {
    FlowMethod *method;
    Cell *first, *end; /* its phis and nodes; the entry's start with parameters and constants */
    Cell *awaited;     /* the first that has no value yet, or `end`; NULL until it is reached */
    FlowExit *exits;
    uint32_t exit_count;
};

/* Before this node, a constructor lets its object out with these references stored since a fence.
 */
typedef struct {
    uint32_t node;
    FieldMask fields;
} Publication;

/* What a constructor does with the fields of its object. */
typedef struct {
    FieldMask seen_unassigned; /* it may read them, or let the object out, before storing to them */
    FieldMask assigned;        /* whenever it returns */
    bool lets_out;
    VECTOR(Publication) publications;
} Construction;

struct FlowMethod {
    AnalysisMethod *facts;
    bool is_reached;
    bool only_throws; /* it is short, and has no loop and no return */
    Cell *cells;      /* by the numbers of the decoded graph's nodes */
    FlowBlock *blocks;
    Cell result;
    Construction *construction; /* NULL until it is asked for */
};

/* One dispatch in the code, or a *shared* one, which serves all those of a method on a cone. */
struct FlowDispatch {
    Cell *call;
    JavaMethod *method;
    VECTOR(FlowMethod *) targets;
    const FlowDispatch *shared; /* that it has come to use, in place of `targets` */
};

typedef struct {
    JavaField *source;
    FieldMask bit;
    bool is_read, is_written, is_exposed;
    Cell cell;
    VECTOR(HeapObject *) holders; /* that wait for it to be read */
} FlowField;

typedef struct {
    Cell instances; /* any of its instances, once there is one */
    bool is_instantiated, is_laid_out;
    VECTOR(FlowField *) fields; /* of an instance, inherited ones first */
    FieldMask defaulted;        /* those that have been given their default values */
    VECTOR(JavaType *) instantiated_subtypes;
    VECTOR(FlowDispatch *) dispatches; /* the shared ones on its cone */
} FlowType;

typedef struct {
    AnalysisUniverse *universe;
    const Loader *loader;
    Arena *arena, *scratch;
    TypeSets sets;
    JavaType *object_type;

    /* By id; NULL until they are needed. */
    FlowType **types;
    FlowField **fields;
    FlowMethod **methods;
    bool *has_object, *is_dispatched;

    Map shared_dispatches, links;
    VECTOR(AnalysisMethod *) reached_methods;

    /* The work to do. */
    Cells changed_cells;
    VECTOR(FlowBlock *) runnable_blocks;
    VECTOR(HeapObject *) found_objects;
} Flow;

/* ---- flow.c ---- */

void flow_raise(Flow *flow, Cell *cell, FlowValue value);
/* From now on, `to` gets what `from` has; or what the node finds in one of its inputs. */
void flow_copy(Flow *flow, Cell *from, Cell *to);
void flow_copy_input(Flow *flow, const Cell *node, uint32_t index, Cell *to);
/* From now on, the node is evaluated when `from` changes. */
void flow_watch(Flow *flow, Cell *from, Cell *node);
/* Gives the cell anything of its kind and declared type. */
void flow_make_unknown(Flow *flow, Cell *cell);
void flow_reach_block(Flow *flow, FlowBlock *block);

static inline FlowValue flow_input(const Cell *node, uint32_t index) {
    FlowValue value = node->inputs[index]->value;
    if (index < 32 && (node->non_null_inputs >> index & 1)) value.may_be_null = false;
    return value;
}

static inline Reason flow_reason(const Cell *node, ReasonKind kind) {
    return (Reason){.kind = kind, .method = node->block->method->facts->source, .line = node->line};
}

/* ---- flow_graphs.c ---- */

/* Makes the cells and blocks of a method that has a graph. */
void flow_translate(Flow *flow, FlowMethod *method);

/* ---- flow_nodes.c ---- */

/* What a node does when it is first reached, and when what it watches has changed. */
void flow_start_node(Flow *flow, Cell *node);
void flow_evaluate_node(Flow *flow, Cell *node);

/* ---- flow_calls.c ---- */

FlowMethod *flow_method(Flow *flow, const JavaMethod *source);
/* For a method that C or compiled code may call with any arguments. */
void flow_reach_entry_point(Flow *flow, const JavaMethod *source, Reason reason);
void flow_call(Flow *flow, Cell *call, JavaMethod *callee);
void flow_dispatch(Flow *flow, Cell *call);
void flow_add_receiver(Flow *flow, FlowDispatch *dispatch, JavaType *type);

/* ---- flow_heap.c ---- */

FlowType *flow_type(Flow *flow, const JavaType *source);
FlowField *flow_field(Flow *flow, const JavaField *source);
/* The type, with its `fields`. */
FlowType *flow_lay_out(Flow *flow, const JavaType *source);
/* Notes that there are instances, in which code may see the defaults of these fields. */
void flow_instantiate(Flow *flow, JavaType *source, FieldMask unassigned);
void flow_read_field(Flow *flow, FlowField *field);
/* The value of a constant, with its bits as in ir/oracle.h. */
FlowValue flow_constant(Flow *flow, Kind kind, int64_t bits);
void flow_reach_object(Flow *flow, HeapObject *object);
void flow_scan_object(Flow *flow, HeapObject *object);

/* ---- flow_construction.c ---- */

/* Fills in `unassigned` for the graph's allocations. */
void flow_judge_allocations(Flow *flow, const IrGraph *graph, const IrDominators *dominators,
                            Cell *cells);

/* ---- flow_results.c ---- */

/* Rewrites the graphs, and narrows the universe, by what has been proved. */
void flow_apply(Flow *flow);

#endif
