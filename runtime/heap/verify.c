/* Checks the heap's invariants, by walking all of it twice: for the objects, then for their
 * references. */
#include "runtime/heap/verify.h"

#include "runtime/fatal.h"
#include "runtime/heap/cards.h"
#include "runtime/heap/large.h"
#include "runtime/heap/late_types.h"
#include "runtime/heap/roots.h"
#include "runtime/heap/settled.h"
#include "runtime/heap/walk.h"
#include "runtime/status.h"

typedef struct {
    const char *moment;
    Ref holder; /* of the slots being checked; null for roots */
} Verifier;

static void require(const Verifier *verifier, bool holds, const char *fault, size_t offset) {
    if (holds) return;
    uint32_t type = ref_is_null(verifier->holder) ? 0 : object_header(verifier->holder)->type;
    fatal_fault("%s, the object at %#zx (type %u; 0 is a root) %s %#zx", verifier->moment,
                ref_offset(verifier->holder), type, fault, offset);
}

/* ---- Spaces ---- */

static void check_blank(size_t offset, void *verifier) {
    bool is_in_eden = offset >= heap.eden.begin && offset < heap.eden.end;
    bool is_unused = offset >= heap.image_size && !bitmap_test(heap.starts, offset);
    require(verifier, is_in_eden || is_unused, "is followed by none at", offset);
}

static void add_size(Ref object, void *total) {
    *(size_t *)total += object_size(object);
}

static void check_sizes(const Verifier *verifier) {
    const Space *spaces[] = {&heap.survivors[0], &heap.eden, &heap.survivors[1], &heap.old};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
        size_t used = spaces[i]->top - spaces[i]->begin;
        for (size_t j = 0; j < spaces[i]->gaps.count; j++)
            used -= spaces[i]->gaps.items[j].end - spaces[i]->gaps.items[j].begin;
        require(verifier, used == spaces[i]->used, "ends a space whose size is not",
                spaces[i]->used);
    }
    size_t settled = 0;
    settled_visit(add_size, &settled);
    require(verifier, settled == heap.settled.used, "ends settled objects whose size is not",
            heap.settled.used);
}

/* ---- Objects ---- */

/* Also records where the objects of the image and of eden start, which nothing else has needed. */
static void check_header(Ref object, void *context) {
    Verifier *verifier = context;
    verifier->holder = object;
    const ObjectHeader *header = object_header(object);
    size_t offset = ref_offset(object);
    bool has_type = header->type < aotc_type_count + late_types.count &&
                    aotc_types[header->type].shape != SHAPE_NONE;
    require(verifier, has_type, "has the unknown type", header->type);
    uint32_t forbidden = STATUS_KEPT | (large_holds(offset) ? 0 : STATUS_YOUNG_LARGE);
    require(verifier, !(header->status & forbidden), "has the status", header->status);
    if (large_holds(offset)) return;

    if (offset < heap.image_size || (offset >= heap.eden.begin && offset < heap.eden.end))
        bitmap_set(heap.starts, offset);
    size_t last_start = bitmap_previous(heap.starts, object_range(object).end - 1, offset);
    require(verifier, last_start == offset, "is recorded as starting at", last_start);
}

/* ---- References ---- */

static bool is_object(size_t offset) {
    if (offset >= heap.end) return false;
    return large_holds(offset) ? ref_offset(large_find(offset)) == offset
                               : bitmap_test(heap.starts, offset);
}

static bool is_young(Ref object) {
    return heap_is_in_young_space(ref_offset(object)) ||
           (object_header(object)->status & STATUS_YOUNG_LARGE);
}

static void check_slot(Ref *slot, void *context) {
    const Verifier *verifier = context;
    Ref holder = verifier->holder;
    size_t target = ref_offset(*slot);
    if (target == 0) return;
    require(verifier, is_object(target), "refers to no object at", target);
    if (ref_is_null(holder) || is_young(holder)) return;

    uint8_t marks = *card_at(slot_offset(slot));
    if (object_type(holder)->shape == SHAPE_INSTANCE) marks |= *card_at(ref_offset(holder));
    if (is_young(*slot))
        require(verifier, marks & CARD_DIRTY, "has no card for the young object at", target);
    else if (ref_offset(holder) < heap.image_size && target >= heap.image_size)
        require(verifier, marks, "has no card for the old object at", target);
}

static void check_references(Ref object, void *verifier) {
    ((Verifier *)verifier)->holder = object;
    object_visit(object, check_slot, verifier);
}

void verify_heap(const char *moment) {
    Verifier verifier = {.moment = moment};
    walk_heap(&(HeapWalker){check_header, check_blank, &verifier});
    check_sizes(&verifier);
    walk_heap(&(HeapWalker){check_references, NULL, &verifier});
    verifier.holder = REF_NULL;
    roots_visit_precise(check_slot, &verifier);
    late_types_visit(check_slot, &verifier);
}
