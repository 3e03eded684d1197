/* What the files of this folder share. */
#ifndef AOTC_ANALYSIS_STATE_H
#define AOTC_ANALYSIS_STATE_H

#include "analysis/universe.h"
#include "support/work_queue.h"

typedef struct Evaluation Evaluation;

struct AnalysisState {
    Arena *arena;
    Arena *graph_arena;        /* until analysis_drop_graphs */
    WorkerArenas flow_results; /* likewise */
    /* The first serves graphs as parsed, and takes classes as it finds them. The second serves
     * reachable code, and evaluates an initialiser when it is asked about the class. */
    IrOracle parsing_oracle, image_oracle;
    Map profiled_symbols;
    bool has_kept_profiled;
    Symbol class_initializer_name;

    /* By id. */
    VECTOR(AnalysisType *) types;
    VECTOR(AnalysisField *) fields;
    VECTOR(AnalysisMethod *) methods;

    /* Marking an element only lists it. These count how much of each list has been followed up. */
    VECTOR(AnalysisType *) instantiated, initialized;
    VECTOR(AnalysisField *) read_fields;
    struct {
        uint32_t types, instantiated, initialized, read_fields, methods, objects;
    } done;

    VECTOR(Reason) object_reasons;  /* beside the universe's objects */
    VECTOR(HeapObject *) constants; /* that reachable graphs name */

    Evaluation *evaluation; /* the innermost one under way, or NULL */
    uint32_t nesting;       /* methods being evaluated or specialised, each within the last */
};

/* A program can chain its initialisers and calls without end, but our stack has one. */
enum { ANALYSIS_NESTING_LIMIT = 1000 };

/* ---- graphs.c ---- */

/* The method's graph as parsed, or NULL after an error. */
IrGraph *analysis_parsed_graph(AnalysisUniverse *universe, AnalysisMethod *method, Arena *arena);
/* Its graph for the image, or NULL after an error. This may evaluate initialisers. */
IrGraph *analysis_image_graph(AnalysisUniverse *universe, AnalysisMethod *method, Arena *arena);

/* ---- oracle.c ---- */

void analysis_make_oracles(AnalysisUniverse *universe);
/* Whether the field is known by now to keep the value that its holder's initialiser or constructor
 * leaves in it. */
bool field_is_settled(const JavaField *field);

/* ---- initialization.c ---- */

/* Decides the type if it can. INITIALIZATION_EVALUATING means that the answer hangs on the
 * innermost evaluation, and INITIALIZATION_UNDECIDED that it hangs on one further out. */
Initialization initialization_decide(AnalysisUniverse *universe, JavaType *source);
/* Follows up analysis_reach_initializer. */
void initialization_reach(AnalysisUniverse *universe, AnalysisType *type);

/* ---- evaluator.c ---- */

/* Runs a class initialiser. Returns NULL, or else why it gave up, having undone its work. */
const char *evaluator_run(AnalysisUniverse *universe, JavaMethod *initializer);

/* ---- final_statics.c ---- */

/* A class file from before Java 9 may set its final statics in any of its methods. This marks
 * those, before anything is folded. */
void final_statics_note_stores(AnalysisUniverse *universe, const JavaType *type);
/* Sets the fields' only_class and only_object, once all is reachable that will be. */
void final_statics_find(AnalysisUniverse *universe);

/* ---- reach.c ---- */

/* Follows up everything that is marked, and all that this marks. */
void reach_drain(AnalysisUniverse *universe);
/* Adds what arrays inherit by covariance to the lists of instantiated subtypes. */
void reach_link_array_types(AnalysisUniverse *universe);

/* Lets unseen code read and write the field, as far as its declaration allows. */
void reach_open_field(AnalysisUniverse *universe, JavaField *source, Reason reason);

/* ---- open_world.c ---- */

/* Marks what interpreted code may need of the types that analysis has met so far. */
void open_world_keep(AnalysisUniverse *universe);
/* Whether the image is to interpret a method that it reaches. The build may still evaluate it. */
bool open_world_leaves(AnalysisUniverse *universe, const JavaMethod *method);
/* Tells the later stages of those, once nothing more is evaluated. */
void open_world_finish(AnalysisUniverse *universe);

/* ---- scan.c ---- */

void scan_reach_object(AnalysisUniverse *universe, HeapObject *object, Reason reason);
void scan_object(AnalysisUniverse *universe, HeapObject *object, Reason reason);
/* Follows a field that has turned out to be read. */
void scan_field(AnalysisUniverse *universe, AnalysisField *field);
/* Lists the objects afresh, from the roots, as plugins may have replaced some. */
void scan_seal(AnalysisUniverse *universe);

#define CALL_HOOK(universe, hook, ...)                                                             \
    ((universe)->hooks.hook ? (universe)->hooks.hook(__VA_ARGS__) : (void)0)

#endif
