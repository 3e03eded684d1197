/* Builds a graph in program order, from labels and variables, folding as it goes.
 *
 * After a terminator, and until a label that something jumps to is bound, the builder is nowhere:
 * it adds nothing, and gives zeros for values, so callers need not ask. */
#ifndef AOTC_IR_BUILDER_H
#define AOTC_IR_BUILDER_H

#include "ir/graph.h"

typedef struct aotc_label IrLabel;

typedef struct {
    IrNode *value; /* NULL when unset, or set differently in kind on the paths that lead here */
    bool is_fixed; /* never set again, so loops need no phi for it */
} IrVariable;

typedef struct {
    IrGraph *graph;
    IrBlock *block;    /* NULL when nowhere */
    uint32_t position; /* given to new nodes */
    IrLabel *handler;  /* where nodes that throw go, or NULL; bound with ir_bind_handler */
    VECTOR(IrVariable) variables;
    IrNode *unset; /* the input of a loop phi from a path that leaves its variable unset */
} IrBuilder;

/* Starts in the graph's entry block, which it adds. */
IrBuilder ir_builder_start(IrGraph *graph);
/* Starts nowhere, for a graph that has its blocks already. */
IrBuilder ir_builder_resume(IrGraph *graph);
/* Cleans the graph. False when a variable was used that some path leaves unset. */
bool ir_builder_finish(IrBuilder *builder);

/* Adds a node like `shape`, and returns it or what it folds to. Return, throw and unreachable are
 * built this way too; a throw ignores the handler. */
IrNode *ir_build(IrBuilder *builder, IrNode shape, IrNode *const *inputs, uint32_t count);
#define IR_BUILD(builder, shape, ...)                                                              \
    ir_build(builder, shape, (IrNode *[]){__VA_ARGS__},                                            \
             sizeof((IrNode *[]){__VA_ARGS__}) / sizeof(IrNode *))
#define IR_SHAPE(operation, ...) ((IrNode){.op = (operation), .kind = __VA_ARGS__})

/* A whole body, which has the interpreter run the graph's method, and take any lock. */
void ir_build_stub(IrBuilder *builder, IrStamp result);

uint32_t ir_add_variable(IrBuilder *builder, IrNode *value);

/* Only a loop label may be jumped to after it is bound. */
IrLabel *ir_label_new(IrBuilder *builder, bool is_loop);
bool ir_label_is_reached(const IrLabel *label);
bool ir_label_is_bound(const IrLabel *label);
bool ir_label_takes_jumps(const IrLabel *label);
/* Continues at the label, falling into it if the builder is somewhere. */
void ir_bind(IrBuilder *builder, IrLabel *label);
/* Continues, from nowhere, at a label that has been the handler. Returns the exception. */
IrNode *ir_bind_handler(IrBuilder *builder, IrLabel *label);

void ir_goto(IrBuilder *builder, IrLabel *target);
void ir_branch(IrBuilder *builder, IrNode *test, IrLabel *nonzero, IrLabel *zero);
/* `targets` has one label for each key, and then the default. */
void ir_switch(IrBuilder *builder, IrNode *value, const int32_t *keys, IrLabel *const *targets,
               uint32_t key_count);

#endif
