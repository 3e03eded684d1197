/* Soft, weak, final and phantom references, for both collections. */
#ifndef AOTC_RUNTIME_HEAP_REFERENCES_H
#define AOTC_RUNTIME_HEAP_REFERENCES_H

#include "runtime/heap/late_types.h"

/* A collection, as reference processing sees it. */
typedef struct {
    SlotVisitor *trace;
    void (*drain)(void *context);
    bool (*is_reached)(Ref object, void *context); /* right once it has drained */
    void *context;
    bool clears_soft;
} Tracer;

typedef struct {
    uint32_t first, count;
} TypeRange;

/* Covers every kind of reference. */
extern TypeRange references_types;

static inline bool references_include(uint32_t type) {
    return type_compiled_ancestor(type) - references_types.first < references_types.count;
}

/* Traces a reached reference's fields, and leaves its referent for references_process. A reference
 * that is found through a card is traced like any object, and waits for a full collection. Workers
 * may call it side by side, and it uses only `trace`, `context` and `clears_soft`. */
void references_discover(Ref reference, const Tracer *tracer);
/* Comes when all that is strongly reachable has been drained. */
void references_process(const Tracer *tracer);

/* Whether the last collection kept a referent for being soft. */
bool references_kept_soft(void);

/* Of a reference of any kind. */
Ref references_referent(Ref reference);

void references_visit_roots(SlotVisitor *visit, void *context);

#endif
