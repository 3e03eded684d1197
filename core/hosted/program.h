/* The program as it is compiled: the methods that the entry points need, and their graphs.
 *
 * Stages 4 and 5 each run the compile queue from the entry points. The results do not depend on the
 * number of threads. */
#ifndef AOTC_HOSTED_PROGRAM_H
#define AOTC_HOSTED_PROGRAM_H

#include "hosted/universe.h"
#include "support/work_queue.h"

/* Why a method is on the compile queue: the first cause, in a fixed order. */
typedef struct {
    ReasonKind kind;
    const HostedMethod *caller; /* NULL for an entry point */
} CompileReason;

/* How often a call is made each time that its caller runs. */
typedef enum { CALLED_ON_FAILURE, CALLED_ONCE, CALLED_IN_LOOP } CallFrequency;

typedef struct {
    const HostedMethod *callee;
    bool is_dispatch;
    CallFrequency frequency;
    float repeats; /* the same as a number */
    bool is_late;  /* a dispatch that goes to the interpreter: see IR_LATE_RECEIVER */
} CallSite;

/* What one run of the queue made of a method. */
typedef struct {
    const HostedMethod *method;
    CompileReason reason;
    bool has_one_use; /* a direct call, and nothing else */
    Bytes graph;      /* encoded, with hosted ids; until program_drop_graphs */
    uint32_t node_count;
    float heat;                /* as in IrMethodFacts */
    float guessed_heat, trips; /* the same, by estimates_make */
    uint32_t busy_programs;    /* of those that the library's profile was made from */
    bool is_hot;               /* the profile found some of its optimised code to be */
    /* The guesses of core/heat. */
    bool may_be_hot; /* heat spreads to it, however little that is trusted */
    bool is_tepid;   /* it may well run, but not for long */
    bool is_remote;  /* it is unlikely to run, and gets little effort */
    bool is_far;     /* it is remote, and less likely still */

    bool stays_bytecode;        /* by bytecode_choose: its code only enters the interpreter */
    bool is_called_by_bytecode; /* by the same: it needs code, whatever compiled code calls */
    bool runs_once;             /* by runs_once_judge */
    bool omits_stack_check;     /* its check_stack is not to be compiled */
    bool lists_frame;           /* it writes a FrameListing */
    bool returns;               /* some path does */
    uint32_t loop_count;
    /* The nodes in its innermost loops that only count and compute; more for nested ones. */
    uint32_t kernel_weight;
    uint32_t borrowed_weight; /* the part of that which is inlined from the library */
    VECTOR(CallSite) calls;   /* with the services and initialisers that its nodes need */
    VECTOR(const HostedField *) statics; /* each once */
} CompileTask;

static inline bool program_task_makes_calls(const CompileTask *task) {
    VECTOR_EACH(site, task->calls)
        if (site.frequency != CALLED_ON_FAILURE) return true;
    return false;
}

/* The result of one run of the queue. */
typedef struct {
    VECTOR(CompileTask *) tasks; /* in the order queued */
    CompileTask **by_method;     /* by method id; NULL for one that is not needed */
    HostedMethods dispatched;    /* the methods that need a row in the dispatch table */
    uint64_t node_count;
    WorkerArenas graph_arenas;
} CompileRun;

typedef struct {
    const HostedMethod *method;
    uint32_t first_counter;
} ProbedMethod;

/* What an instrumented image counts. All zeros in any other. */
typedef struct {
    Buffer form; /* aotc_profile_form, without its last part */
    VECTOR(ProbedMethod) methods;
    uint32_t counter_count;
} Probes;

typedef struct {
    const HostedUniverse *universe;
    uint32_t thread_count;
    IrInspection inspection;
    IrOracle oracle; /* for any thread; it has graphs to inline once stage 4 is over */

    CompileRun parsed, optimized;
    Probes probes;
    VECTOR(IrReceivers) receivers; /* from a profile, by a dispatch's bits less one */
    IrFailures *failures;          /* by method id; NULL until they are judged */
    struct Estimates *estimates;   /* NULL until they are made */

    Arena *arena;
    WorkerArenas worker_arenas; /* as lasting as the program */
} Program;

/* NULL for no method, for one that is not needed, and until stage 4 is over. */
static inline CompileTask *program_parsed_task(const Program *program, const HostedMethod *method) {
    return method && program->parsed.by_method ? program->parsed.by_method[method->id] : NULL;
}

/* Changes a clean graph, and leaves it clean. It is called from many threads at once. */
typedef void GraphTransform(void *context, IrGraph *graph);

Program *program_new(const HostedUniverse *universe, uint32_t thread_count,
                     IrInspection inspection);
void program_free(Program *program);

/* Stage 4: fills `parsed`. */
void program_parse(Program *program, const HostedHooks *hooks);
/* Stage 5: fills `optimized`, which lacks the methods that are inlined everywhere. */
void program_optimize(Program *program, GraphTransform *transform, void *context, bool is_serial);
/* Frees a run's graphs, once the next stage has read them. */
void program_drop_graphs(CompileRun *run);

#endif
