/* Clears references in the order that java.lang.ref specifies, and hands them to Java. */
#include "runtime/heap/references.h"

#include "runtime/interface.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/futex.h"

#include <stdatomic.h>

enum { STRONG = REFERENCE_KIND_COUNT };

typedef LIST_OF(Ref) RefList;

TypeRange references_types;

static struct {
    size_t referent, queue, next; /* offsets */
    Ref no_queue;
    TypeRange types[REFERENCE_KIND_COUNT];

    RefList discovered[REFERENCE_KIND_COUNT];
    bool is_resurrecting, is_keeping_soft, kept_soft;

    RefList pending; /* under the heap's lock */
    _Atomic uint32_t are_pending;
} references;

void aotc_references_describe(int32_t referent, int32_t queue, int32_t next, Ref no_queue) {
    references.referent = (size_t)referent;
    references.queue = (size_t)queue;
    references.next = (size_t)next;
    references.no_queue = no_queue;
}

void aotc_references_add_kind(int32_t kind, uint32_t type) {
    TypeRange added = references.types[kind] = (TypeRange){type, aotc_types[type].subtype_count};
    TypeRange all = references_types.count > 0 ? references_types : added;
    uint32_t first = MIN(all.first, added.first);
    uint32_t end = MAX(all.first + all.count, added.first + added.count);
    references_types = (TypeRange){first, end - first};
}

static Ref *referent_of(Ref reference) {
    return object_field(reference, references.referent);
}

Ref references_referent(Ref reference) {
    return *referent_of(reference);
}

static Ref *next_of(Ref reference) {
    return object_field(reference, references.next);
}

/* ---- Discovery ---- */

static int kind_of(Ref reference) {
    uint32_t type = type_compiled_ancestor(object_header(reference)->type);
    int kind = 0;
    while (kind < STRONG && type - references.types[kind].first >= references.types[kind].count)
        kind++;
    return kind;
}

static int strength_of(Ref reference, const Tracer *tracer) {
    int kind = kind_of(reference);
    if (kind == STRONG || ref_is_null(*referent_of(reference))) return STRONG;
    if (kind == REFERENCE_SOFT && !tracer->clears_soft) {
        references.is_keeping_soft = true;
        return STRONG;
    }
    bool is_active = !references.is_resurrecting && ref_is_null(*next_of(reference));
    return kind == REFERENCE_FINAL && !is_active ? STRONG : kind;
}

void references_discover(Ref reference, const Tracer *tracer) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    int kind = strength_of(reference, tracer);
    if (kind != STRONG) LIST_PUSH(&references.discovered[kind], reference);
    pthread_mutex_unlock(&lock);
    const uint32_t *map = &aotc_reference_maps[object_type(reference)->reference_map];
    for (; *map; map++) {
        if (kind == STRONG || *map != references.referent)
            tracer->trace(object_field(reference, *map), tracer->context);
    }
}

/* ---- Processing ---- */

static void make_pending(Ref reference) {
    Ref queue = *(Ref *)object_field(reference, references.queue);
    if (queue.bits != references.no_queue.bits) LIST_PUSH(&references.pending, reference);
}

/* Tracing a referent that has been reached only updates the slot. */
static void clear_unreached(int kind, const Tracer *tracer) {
    for (RefList *list = &references.discovered[kind]; list->count > 0;) {
        Ref reference = LIST_POP(list);
        if (tracer->is_reached(*referent_of(reference), tracer->context)) {
            tracer->trace(referent_of(reference), tracer->context);
        } else {
            *referent_of(reference) = REF_NULL;
            make_pending(reference);
        }
    }
}

/* All are judged before any is traced, so that objects that die together are finalized together. */
static void resurrect_unreached(const Tracer *tracer) {
    RefList *list = &references.discovered[REFERENCE_FINAL];
    for (size_t i = 0; i < list->count; i++) {
        Ref reference = list->items[i];
        if (tracer->is_reached(*referent_of(reference), tracer->context)) continue;
        *next_of(reference) = reference;
        make_pending(reference);
    }
    references.is_resurrecting = true;
    while (list->count > 0)
        tracer->trace(referent_of(LIST_POP(list)), tracer->context);
    tracer->drain(tracer->context);
    references.is_resurrecting = false;
}

void references_process(const Tracer *tracer) {
    clear_unreached(REFERENCE_SOFT, tracer);
    clear_unreached(REFERENCE_WEAK, tracer);
    resurrect_unreached(tracer);
    clear_unreached(REFERENCE_SOFT, tracer);
    clear_unreached(REFERENCE_WEAK, tracer);
    clear_unreached(REFERENCE_PHANTOM, tracer);
    tracer->drain(tracer->context);

    references.kept_soft = references.is_keeping_soft;
    references.is_keeping_soft = false;
    if (references.pending.count > 0 && !atomic_exchange(&references.are_pending, true))
        futex_wake(&references.are_pending);
}

bool references_kept_soft(void) {
    return references.kept_soft;
}

void references_visit_roots(SlotVisitor *visit, void *context) {
    visit(&references.no_queue, context);
    for (size_t i = 0; i < references.pending.count; i++)
        visit(&references.pending.items[i], context);
}

/* ---- The pending ones ---- */

Ref aotc_references_take_pending(void) {
    if (!references.are_pending) return REF_NULL;
    pthread_mutex_lock(&heap.lock);
    Ref reference = references.pending.count > 0 ? LIST_POP(&references.pending) : REF_NULL;
    if (references.pending.count == 0) references.are_pending = false;
    pthread_mutex_unlock(&heap.lock);
    return reference;
}

int32_t aotc_references_are_pending(void) {
    return (int32_t)references.are_pending;
}

void aotc_references_await_pending(void) {
    blocking_enter();
    while (!references.are_pending)
        futex_wait(&references.are_pending, false, NULL);
    blocking_leave();
}
