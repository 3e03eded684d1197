/* What the files of the host share: its state, and the checks that begin each call of the API. */
#ifndef AOTC_API_STATE_H
#define AOTC_API_STATE_H

#include "api/plugins.h"
#include "support/work_queue.h"

/* Where the build stands, as finely as the API's rules tell. Sets of these say when a call is
 * allowed. */
typedef enum {
    PHASE_LOADING = 1 << 0,
    PHASE_CONFIGURE = 1 << 1,
    PHASE_SETUP = 1 << 2,
    PHASE_ANALYSIS = 1 << 3,
    PHASE_AFTER_ANALYSIS = 1 << 4,
    PHASE_UNIVERSE = 1 << 5,
    PHASE_GRAPHS = 1 << 6,
    PHASE_OPTIMIZING = 1 << 7,
    PHASE_COMPILATION = 1 << 8,
    PHASE_BEFORE_WRITE = 1 << 9,
    PHASE_AFTER_WRITE = 1 << 10,
    PHASE_CLEANUP = 1 << 11,

    WHILE_ANALYZING = PHASE_ANALYSIS | PHASE_AFTER_ANALYSIS,
    WITH_GRAPHS = WHILE_ANALYZING | PHASE_OPTIMIZING,
    WHILE_REACHING = PHASE_SETUP | PHASE_ANALYSIS,
    WHILE_LOADING = PHASE_SETUP | WHILE_ANALYZING,
    BEFORE_LINKING = PHASE_AFTER_WRITE - 1,
    ALWAYS = 2 * PHASE_CLEANUP - 1,
} Phase;

typedef struct {
    const char *key, *value;
} KeyValue;

struct aotc_build {
    PluginHost *host;
    aotc_plugin plugin; /* zero past the size that the plugin was compiled with */
    void *library;
    const char *path, *directory;
    void *state;
    Map memory;
    bool has_defined_class; /* from bytes, which no run-time linker could read again */
    VECTOR(KeyValue) options;
    WorkQueue *jobs; /* those that it has started, or NULL */
};

/* What a plugin needs the JDK to declare: see aotc_rely_on. */
typedef struct {
    Symbol owner, name;
    const char *descriptor_start;
} Reliance;

/* Where the JDK is not as a plugin expects. It matters once the method, or else the type, is
 * reachable. */
typedef struct {
    JavaType *type;
    JavaMethod *method;
    const char *cause;
} Mismatch;

/* What a plugin has done that may make the link fail: it has bound a method to a C function, or
 * else added an input. */
typedef struct {
    const aotc_build *build;
    const JavaMethod *method;
    const char *symptom; /* the function's name, or what the linker would say of the input */
    const char *deed;
} LinkCause;

/* Whose code the main thread is in. */
typedef struct {
    const aotc_build *build; /* NULL for the compiler's own */
    const char *what;
} Running;

struct PluginHost {
    Arena *arena;
    Diagnostics *diagnostics;
    SymbolTable *symbols; /* for the names that plugins remember things by */
    VECTOR(const char *) directories;
    VECTOR(aotc_build *) plugins;
    VECTOR(KeyValue) settings;
    VECTOR(const char *) link_inputs;
    VECTOR(LinkCause) link_causes;
    VECTOR(const char *) files_read, files_sought, outputs;
    VECTOR(const aotc_library *) libraries;

    Arena *scanned; /* the class files that scans have read, until analysis ends; or NULL */
    size_t scanned_size;
    Loader *peeked; /* with an arena of its own; or NULL */

    const char *opening; /* why the build is to start again as an open one, or NULL */
    bool wants_remarks;
    Remarks remarks;
    VECTOR(Reliance) reliances;
    VECTOR(Mismatch) mismatches;
    Map questions; /* the classes and names that aotc_reaches_method has been asked about */

    Phase phase;
    Running running;
    /* How many of the running hooks may have interrupted the parser or the evaluator. */
    uint32_t interruptions;
    AnalysisUniverse *universe;
    Loader *loader;
    Heap *heap;
    const JavaField *hooked_field;    /* the one that a `field_access` hook is running for */
    const HostedUniverse *hosted;     /* in stage 5, where graphs have its ids */
    const HostedMethod *ready_method; /* the one that `graph_ready` is running for */
    const HostedMethods *ready_callees;

    Map replacers;    /* method to the aotc_build that replaced its body */
    Map first_values; /* graph and variable to the value that gave it its kind */
    Map signatures;   /* the text of a generic signature to its aotc_signature */
    Map annotations;  /* Attributes, and a parameter's index plus one, to their Annotations */
    Map patterns;     /* the text of one for aotc_match to its tree */
    Map listings;     /* class-path entry to the names of its files */
};

/* Runs a statement that enters a plugin's code. */
#define API_ENTER(build, what, ...)                                                                \
    do {                                                                                           \
        Running outer = (build)->host->running;                                                    \
        (build)->host->running = (Running){build, what};                                           \
        __VA_ARGS__;                                                                               \
        (build)->host->running = outer;                                                            \
    } while (0)

/* Calls a hook in each plugin that has it. */
#define API_FIRE(host, hook, ...)                                                                  \
    do {                                                                                           \
        VECTOR_EACH(fired, (host)->plugins)                                                        \
            if (fired->plugin.hook)                                                                \
                API_ENTER(fired, "its " #hook " hook", fired->plugin.hook(fired, ##__VA_ARGS__));  \
    } while (0)

/* Between these, a crash inside API_ENTER ends the process with an error that names the plugin. */
void api_watch_for_crashes(PluginHost *host);
void api_stop_watching(void);

void api_stop_peeking(PluginHost *host);

const char *api_phase_name(Phase phase);
/* Reports a wrong call or hook, with the plugin and the stage. Returns false. */
bool api_refuse(aotc_build *build, const char *call, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define REFUSE(build, ...) api_refuse(build, __func__, __VA_ARGS__)
/* The condition, which is reported when it is false. */
#define EXPECT(build, condition, ...) ((condition) || (REFUSE(build, __VA_ARGS__), false))

bool api_check_phase(aotc_build *build, const char *call, Phase phases);
void api_refuse_null(aotc_build *build, const char *call, const char *condition);
/* Whether the build is in one of the phases, and `present` holds: it names what cannot be NULL. */
#define ADMIT(build, phases, present)                                                              \
    (api_check_phase(build, __func__, phases) &&                                                   \
     ((present) || (api_refuse_null(build, __func__, #present), false)))

/* An item of a vector, or NULL past its end. */
#define ITEM_OR_NULL(vector, index) ((index) < (vector).count ? (vector).items[index] : NULL)

/* An instruction of `method`, whose code is from `file`, has failed to link. */
void api_note_link_failure(PluginHost *host, JavaMethod *method, const ClassFile *file,
                           const Constant *reference, LinkFailure failure);
void api_note_c_function(aotc_build *build, const JavaMethod *method, const char *symbol);
/* Reports the mismatches with the JDK that count. After analysis. */
void api_check_bindings(PluginHost *host);

const char *api_setting(const PluginHost *host, const char *name);
const char *api_copy_text(PluginHost *host, const char *text);
const char *api_method_name(const aotc_build *build, const JavaMethod *method);

static inline bool api_is_concrete_class(const JavaType *type) {
    return type->kind == KIND_REFERENCE && !type->component &&
           !(type->access & (ACC_ABSTRACT | ACC_INTERFACE));
}

/* Between the API's constants and the bits of ir/oracle.h. */
int64_t api_bits(Kind kind, aotc_constant constant);
aotc_constant api_constant(const PluginHost *host, Kind kind, int64_t bits);
aotc_pool_entry api_pool_entry(const Constant *constant);

/* The widened kinds of a method's arguments, the receiver first, as text. */
enum { API_ARGUMENT_LIMIT = 256 };
typedef struct {
    char text[API_ARGUMENT_LIMIT + 1];
} ArgumentKinds;
ArgumentKinds api_argument_kinds(const JavaMethod *method);
/* Whether the arguments and the results of two methods are of the same kinds. */
bool api_same_kinds(const JavaMethod *first, const JavaMethod *second);

/* Checks a use of an operation that plugins may name, and gives the kind of its result. */
bool api_check_operation(aotc_build *build, const char *call, const char *name, Kind kind,
                         const char *input_kinds, Kind *result);

/* Splits "key=value" into the plugin's options, if the plugin declares it in this form. */
bool api_add_option(aotc_build *build, const char *option);
void api_describe_options(const aotc_plugin *plugin, bool only_standalone, Buffer *out);

#endif
