/* One method as it is lowered, and the small steps that lowering is written in.
 *
 * A reference is an i32, as in runtime/layout.h. Every step adds to the end of the current block.
 */
#ifndef AOTC_LLVM_CODE_H
#define AOTC_LLVM_CODE_H

#include "runtime/layout.h"
#include "llvm/graph_facts.h"
#include "llvm/unit.h"

typedef struct {
    Unit *unit;
    const HostedUniverse *universe;
    LLVMBuilderRef builder;
    const Program *program;
    const CompileTask *task;
    const IrGraph *graph;
    GraphFacts facts;
    bool optimize; /* or else the code goes to FastISel, much as it is written */
    bool is_terse; /* it is unlikely to be hot, so it calls the runtime for what takes branches */

    LLVMValueRef function, heap_base;
    LLVMValueRef *values;       /* by node number; a test may be an i1 */
    LLVMBasicBlockRef *blocks;  /* by block number: where each starts */
    LLVMMetadataRef *locations; /* by position */
    LLVMValueRef *local_slots;  /* see locals.c */
    Map held_locals;            /* a method and a slot to its words of the frame */
    struct Homes *homes;        /* see homes.h; mostly NULL */
    Map shared_failures;        /* blocks, by operation, message and location */

    LLVMValueRef caller_listing; /* see listings.c */
    const struct IrLiveness *liveness;

    const IrNode *node; /* the one being lowered */
} Lowering;

/* ---- Values ---- */

static inline const HostedType *code_named_type(const Lowering *code) {
    return code->universe->types.items[code->node->element];
}

LLVMValueRef code_int(const Lowering *code, int32_t value);
LLVMValueRef code_long(const Lowering *code, int64_t value);
LLVMValueRef code_value(Lowering *code, const IrNode *node);
/* Whether the node is nonzero, as an i1. */
LLVMValueRef code_test(Lowering *code, const IrNode *node);
/* The value of an input of the node that is being lowered. */
LLVMValueRef code_input(Lowering *code, uint32_t index);
LLVMValueRef code_number(Lowering *code, NumberKind kind, IrId element);
LLVMValueRef code_compare(const Lowering *code, LLVMIntPredicate predicate, LLVMValueRef left,
                          LLVMValueRef right);
/* From an unsigned i32 to an i64, unless it is one. */
LLVMValueRef code_widen(const Lowering *code, LLVMValueRef value);

/* ---- Memory ---- */

LLVMValueRef code_tagged(LLVMValueRef instruction, Tag tag);
LLVMValueRef code_load_invariant(const Lowering *code, LLVMTypeRef type, LLVMValueRef address);
/* The address of item `index`, which is an i64. */
LLVMValueRef code_index(const Lowering *code, LLVMTypeRef item, LLVMValueRef address,
                        LLVMValueRef index);
LLVMValueRef code_heap_base(Lowering *code);
LLVMValueRef code_address(Lowering *code, LLVMValueRef object, uint32_t offset);
/* An int of the object's header that never changes. */
LLVMValueRef code_load_header(Lowering *code, LLVMValueRef object, uint32_t offset);
LLVMValueRef code_type_of(Lowering *code, LLVMValueRef object);
/* The uint32_t at this offset in a type's TypeRecord. */
LLVMValueRef code_type_record(const Lowering *code, LLVMValueRef type, size_t offset);

/* The members of the ThreadContext, by offset. */
LLVMValueRef code_load_thread(const Lowering *code, LLVMTypeRef type, size_t offset);
void code_store_thread(const Lowering *code, size_t offset, LLVMValueRef value);

/* ---- Control ---- */

/* A block to follow the current one; and one that goes out of the way, at the function's end. */
LLVMBasicBlockRef code_next_block(const Lowering *code);
LLVMBasicBlockRef code_rare_block(const Lowering *code);
void code_continue_in(const Lowering *code, LLVMBasicBlockRef block);
/* Gives the phis of a successor of the node's block their inputs, for an edge from here. */
LLVMBasicBlockRef code_edge_to(Lowering *code, const IrBlock *successor);

/* Code between these two runs only when the condition holds. The second returns `taken` if it ran
 * and `skipped` if not, unless those are NULL. */
typedef struct {
    LLVMBasicBlockRef fork, join;
} Detour;
Detour code_detour(const Lowering *code, LLVMValueRef condition, bool is_rare);
LLVMValueRef code_rejoin(const Lowering *code, Detour detour, LLVMValueRef taken,
                         LLVMValueRef skipped);

/* ---- Calls ---- */

/* The arguments of a call, and their count. */
#define ARGUMENTS(...)                                                                             \
    (LLVMValueRef[]){__VA_ARGS__}, sizeof((LLVMValueRef[]){__VA_ARGS__}) / sizeof(LLVMValueRef)
#define NO_ARGUMENTS NULL, 0

/* `name` is that of an intrinsic whose one overloaded type is the first argument's. */
LLVMValueRef code_intrinsic(const Lowering *code, const char *name, LLVMValueRef *arguments,
                            unsigned count);
LLVMValueRef code_overloaded_intrinsic(const Lowering *code, const char *name, LLVMTypeRef *types,
                                       size_t type_count, LLVMValueRef *arguments, unsigned count);
/* A call on behalf of the node. It throws to the node's handler, and when it returns, the arrays
 * that are still in use are kept alive. */
LLVMValueRef code_call(Lowering *code, LLVMTypeRef type, LLVMValueRef callee,
                       LLVMValueRef *arguments, unsigned count);
LLVMValueRef code_call_method(Lowering *code, const HostedMethod *method, LLVMValueRef *arguments,
                              unsigned count);
LLVMValueRef code_call_runtime(Lowering *code, RuntimeFunction function, LLVMValueRef *arguments,
                               unsigned count);
/* For the functions that neither throw nor collect. */
LLVMValueRef code_call_leaf(const Lowering *code, RuntimeFunction function, LLVMValueRef *arguments,
                            unsigned count);

/* Makes sure that the reference is in a register or on the stack up to here. */
void code_keep_alive(const Lowering *code, LLVMValueRef object);
void code_keep_bases_alive(Lowering *code);
/* The same reference, as a value that LLVM can use only after all the stores so far. */
LLVMValueRef code_conceal(const Lowering *code, LLVMValueRef object);

#endif
