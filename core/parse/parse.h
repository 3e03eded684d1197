/* Makes the graph of a method, whatever kind of body it has. Ids are the loader's. */
#ifndef AOTC_PARSE_PARSE_H
#define AOTC_PARSE_PARSE_H

#include "classes/loader.h"
#include "ir/graph.h"

/* A graph under construction: see emit.h. */
typedef struct aotc_graph Emitter;

/* An invokedynamic instruction, or an ldc of a method handle, method type or dynamic constant. */
typedef struct {
    const ClassFile *file;
    const Constant *constant;
    uint32_t offset;
    IrNode *const *arguments;
    uint32_t argument_count;
} DynamicSite;

/* Any may be NULL. Those that return a node have replaced the instruction: the node is its result,
 * or the void constant. They return NULL to leave it alone, and run before its checks. */
typedef struct {
    void *context;
    void (*method_entry)(void *context, Emitter *emitter);
    void (*method_exit)(void *context, Emitter *emitter, IrNode *result);
    IrNode *(*invocation)(void *context, Emitter *emitter, const aotc_invocation *invocation);
    IrNode *(*field_access)(void *context, Emitter *emitter, const aotc_field_access *access);
    IrNode *(*dynamic)(void *context, Emitter *emitter, const DynamicSite *site);
    IrNode *(*intercept)(void *context, Emitter *emitter, const aotc_interception *site);
    void (*block)(void *context, Emitter *emitter, uint32_t offset);
    void (*line)(void *context, Emitter *emitter);
    void (*branch)(void *context, Emitter *emitter, const aotc_branch *branch);
    /* The graph is whole and clean, and must be left so. */
    void (*rewrite)(void *context, Emitter *emitter);
    /* The instruction that names this constant will throw. */
    void (*link_failed)(void *context, Emitter *emitter, const Constant *reference,
                        LinkFailure failure);
} ParseHooks;

typedef struct {
    Loader *loader;
    const IrOracle *oracle;
    ParseHooks hooks;
    bool serves_debugger;       /* graphs get statement and set_local nodes */
    bool holds_locals;          /* the application's get hold_local nodes */
    JavaMethod *recover_memory; /* the service of that name, or NULL */
    /* The interned String with this text, in modified UTF-8. It gets the oracle's context. */
    IrId (*string_object)(void *context, const char *text);
} ParseEnvironment;

/* A clean graph, or NULL after an error. Not for BODY_C_FUNCTION. */
IrGraph *parse_method(const ParseEnvironment *environment, JavaMethod *method, Arena *arena);
/* The same for a body that only has the interpreter run the method. */
IrGraph *parse_stub(const ParseEnvironment *environment, JavaMethod *method, Arena *arena);

#endif
