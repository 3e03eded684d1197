/* The analysis universe: which of the loaded types, fields and methods the program can reach, with
 * their graphs and the objects that exist before it starts. Ids in its graphs are the loader's and
 * the heap's. */
#ifndef AOTC_ANALYSIS_UNIVERSE_H
#define AOTC_ANALYSIS_UNIVERSE_H

#include "analysis/heap.h"
#include "analysis/services.h"
#include "ir/verify.h"
#include "parse/parse.h"

typedef struct AnalysisType AnalysisType;
typedef struct AnalysisField AnalysisField;
typedef struct AnalysisMethod AnalysisMethod;

typedef enum {
    REASON_ENTRY_POINT,
    REASON_DIRECT_CALL,
    REASON_VIRTUAL_CALL,
    REASON_INITIALIZER,
    REASON_ALLOCATION,
    REASON_IMAGE_HEAP,
    REASON_USE, /* of a type, in any other way */
    /* From here on, no graph shows the cause. */
    REASON_PLUGIN,
    REASON_INTERPRETER,
    REASON_PROFILE,
} ReasonKind;

/* Why an element is in the image: the first cause that analysis found. */
typedef struct {
    ReasonKind kind;
    const JavaMethod *method; /* whose code is the cause, or NULL */
    uint32_t line;
    const JavaType *receiver; /* of a virtual call */
    const JavaField *field;   /* that holds an object of the image heap, or NULL */
    const char *plugin;
} Reason;

typedef enum {
    INITIALIZATION_UNDECIDED,
    INITIALIZATION_EVALUATING,
    INITIALIZATION_AT_BUILD_TIME, /* or there is nothing to do */
    INITIALIZATION_AT_RUN_TIME,
} Initialization;

struct AnalysisType {
    JavaType *source;
    bool is_reachable; /* then so are its supertypes, its component and its Class object */
    bool is_instantiated;
    /* A plugin has asked for instances, or for the initialiser, so no graph need show their use. */
    bool is_allocated_elsewhere, is_initialized_elsewhere;
    Reason reason; /* for being instantiated, if it is */
    /* Instantiated types that are assignable to it. For an array type, only once it is reachable.
     */
    VECTOR(AnalysisType *) instantiated_subtypes;
    VECTOR(AnalysisMethod *) dispatched_methods;

    Initialization initialization;
    const char *deferral;   /* why it is initialised at run time */
    bool needs_initializer; /* reachable code may be the first to use it */
    Reason initializer_reason;
    /* Once reachable code may initialise it at run time, IR_INITIALIZE means: unless an acquiring
     * load finds this static boolean set, call this static method. Both are reachable. */
    JavaField *initialized_flag;
    JavaMethod *initializer;
};

struct AnalysisField {
    JavaField *source;
    bool is_read; /* the objects in a field that is never read are left out */
    bool is_written;
    bool is_reassigned;           /* written other than while its holder is being made */
    IrId only_class, only_object; /* of a final static, unless it is null; or 0 if unknown */
    Reason read_reason;
    bool is_exposed; /* its offset or address is known, so anything may read or write it */
    VECTOR(HeapObject *) holders; /* reachable objects that wait for it to be read */
};

struct AnalysisMethod {
    JavaMethod *source;
    bool is_reachable;        /* its body may run */
    bool is_dispatched;       /* an IR_DISPATCH names it; select_method gives the targets */
    bool is_called_elsewhere; /* so no graph need show a call: the interpreter may make one */
    Reason reason, dispatch_reason;
    const char *export_name; /* its C symbol, which makes it an entry point; or NULL */

    bool is_parsed;
    Bytes parsed; /* encoded, as parsed */
    Bytes graph;  /* once reachable: with what was evaluated folded in. Empty for a C function. */
    bool is_specializing;
    bool stays_bytecode;   /* `graph` only enters the interpreter, though `parsed` may be whole */
    bool returns_constant; /* `graph` does nothing else */
    int64_t constant;
    struct EvaluatorCode *evaluator_code;
};

/* Any may be NULL. */
typedef struct {
    void *context;
    void (*before)(void *context);
    void (*during)(void *context); /* each time the work runs out, until a call adds none */
    void (*after)(void *context);
    void (*type_reachable)(void *context, JavaType *type);
    void (*type_instantiated)(void *context, JavaType *type);
    void (*method_reachable)(void *context, JavaMethod *method);
    void (*object_reachable)(void *context, HeapObject *object);
    /* Runs a native, C or AOTC_METHOD_EVALUATED method for an initialiser, or returns false. */
    bool (*evaluate)(void *context, JavaMethod *method, const int64_t *arguments, int64_t *result);
} AnalysisHooks;

typedef struct {
    Loader *loader;
    Heap *heap;
    AnalysisHooks hooks;
    ParseEnvironment parsing;
    IrInspection inspection;
    uint32_t thread_count;
    bool is_open;                     /* the image will run code that analysis has not seen */
    VECTOR(const char *) profiled;    /* the symbols of methods that an open image is to compile */
    bool compiles_only_profiled;      /* and it leaves the others as bytecode, where it can */
    const ClassPathEntry *main_entry; /* that holds the main class */
    JavaMethod *services[SERVICE_COUNT];
    /* The int field of Class that the core adds, for the type's index in aotc_types. */
    JavaField *type_id_field;

    /* What is reachable, in the order found. Fields are those read or written. Objects are final
     * only after analysis_run, which drops those that nothing refers to any more. */
    VECTOR(AnalysisType *) types;
    VECTOR(AnalysisField *) fields;
    VECTOR(AnalysisMethod *) methods;
    VECTOR(AnalysisMethod *) dispatched_methods;
    VECTOR(HeapObject *) objects;

    VECTOR(const JavaMethod *) blamed; /* the methods that errors were about, each once */

    struct AnalysisState *state; /* private to this folder */
} AnalysisUniverse;

/* Loads nothing yet. The caller then sets the hooks here, in `parsing` and in `heap`. */
AnalysisUniverse *analysis_new(Loader *loader, IrInspection inspection);
void analysis_free(AnalysisUniverse *universe);
/* Frees the graphs, once they are transplanted. Nothing can be parsed or evaluated after that. */
void analysis_drop_graphs(AnalysisUniverse *universe);
/* The method through which the interpreter enters this one. NULL if it needs none, or has none. */
JavaMethod *analysis_late_entry(const AnalysisUniverse *universe, const JavaMethod *method);
/* Whether an open image could do without the method's compiled code. */
bool analysis_can_leave(AnalysisUniverse *universe, const JavaMethod *method);

/* Runs to the fixed point from the exports and the services. False after an error. */
bool analysis_run(AnalysisUniverse *universe);
/* After that, and optional: finds which values reach where, strengthens the graphs by it, and drops
 * the methods, instances and objects that turn out not to be needed. Types stay reachable. */
void analysis_follow_values(AnalysisUniverse *universe);

/* The facts about an element; all false for one that analysis has not met. Not for parallel use. */
AnalysisType *analysis_type(AnalysisUniverse *universe, const JavaType *element);
AnalysisField *analysis_field(AnalysisUniverse *universe, const JavaField *element);
AnalysisMethod *analysis_method(AnalysisUniverse *universe, const JavaMethod *element);

void analysis_reach_type(AnalysisUniverse *universe, JavaType *source, Reason reason);
void analysis_instantiate(AnalysisUniverse *universe, JavaType *source, Reason reason);
void analysis_reach_method(AnalysisUniverse *universe, JavaMethod *source, Reason reason);
void analysis_export_method(AnalysisUniverse *universe, JavaMethod *method, const char *symbol);
void analysis_expose_field(AnalysisUniverse *universe, JavaField *field);
/* Makes sure that the image can initialise the type, through its TypeRecord too. */
void analysis_reach_initializer(AnalysisUniverse *universe, JavaType *source, Reason reason);
/* Evaluates the type's initialiser unless that is decided. True if it runs at build time. Not
 * while a graph is being parsed or evaluated. */
bool analysis_initialize(AnalysisUniverse *universe, JavaType *type);
/* The class whose initialiser the innermost evaluation runs, or NULL. */
JavaType *evaluator_current_type(const AnalysisUniverse *universe);
/* Tells analysis that a plugin stored a reference: in a field, or else in an array element. */
void analysis_note_store(AnalysisUniverse *universe, HeapObject *object, JavaField *field,
                         HeapObject *value);

/* Says that an error is about this method, if the program has led to it. */
void analysis_blame(AnalysisUniverse *universe, const JavaMethod *method);

#endif
