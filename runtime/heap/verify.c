/* Checks the heap's invariants, by walking all of it twice: for the objects, then for their
 * references. */
#include "runtime/heap/verify.h"

#include "runtime/fatal.h"
#include "runtime/heap/cards.h"
#include "runtime/heap/large.h"
#include "runtime/heap/late_types.h"
#include "runtime/heap/roots.h"
#include "runtime/heap/settled.h"
#include "runtime/status.h"

typedef struct {
    const char *moment;
    Ref holder; /* of the slots being checked; null for roots */
} Verifier;

typedef void ObjectCheck(Verifier *verifier, Ref object);

typedef struct {
    Verifier *verifier;
    ObjectCheck *check;
    size_t used;
} SettledWalk;

static void require(const Verifier *verifier, bool holds, const char *fault, size_t offset) {
    if (holds) return;
    uint32_t type = ref_is_null(verifier->holder) ? 0 : object_header(verifier->holder)->type;
    fatal_fault("%s, the object at %#zx (type %u; 0 is a root) %s %#zx", verifier->moment,
                ref_offset(verifier->holder), type, fault, offset);
}

/* ---- Walking ---- */

static void walk_range(Verifier *verifier, Range range, ObjectCheck *check) {
    for (size_t offset = range.begin; offset < range.end;) {
        Ref object = verifier->holder = ref_at_offset(offset);
        if (*(const uint64_t *)object_header(object) == 0) {
            bool is_in_eden = offset >= heap.eden.begin && offset < heap.eden.end;
            bool is_unused = offset >= heap.image_size && !bitmap_test(heap.starts, offset);
            require(verifier, is_in_eden || is_unused, "is missing at", offset);
            offset += WORD_SIZE;
            continue;
        }
        check(verifier, object);
        offset += object_size(object);
        require(verifier, offset <= range.end, "runs past", range.end);
    }
}

static void walk_space(Verifier *verifier, const Space *space, ObjectCheck *check) {
    size_t begin = space->begin, used = 0;
    for (size_t i = 0; i <= space->gaps.count; i++) {
        Range gap = i < space->gaps.count ? space->gaps.items[i] : (Range){space->top, space->end};
        walk_range(verifier, (Range){begin, gap.begin}, check);
        used += gap.begin - begin;
        begin = gap.end;
    }
    require(verifier, used == space->used, "ends a space whose size is not", space->used);
}

static void check_settled(Ref object, void *context) {
    SettledWalk *walk = context;
    walk->verifier->holder = object;
    walk->check(walk->verifier, object);
    walk->used += object_size(object);
}

static void walk_heap(Verifier *verifier, ObjectCheck *check) {
    SettledWalk settled = {verifier, check, 0};
    settled_visit(check_settled, &settled);
    require(verifier, settled.used == heap.settled.used, "ends settled objects whose size is not",
            heap.settled.used);
    walk_range(verifier, (Range){WORD_SIZE, heap.image_size}, check);
    walk_space(verifier, &heap.survivors[0], check);
    walk_space(verifier, &heap.eden, check);
    walk_space(verifier, &heap.survivors[1], check);
    walk_space(verifier, &heap.old, check);
    for (size_t i = 0; i < heap.large.objects.count; i++) {
        verifier->holder = large_ref(&heap.large.objects.items[i]);
        check(verifier, verifier->holder);
    }
}

/* ---- Objects ---- */

/* Also records where the objects of the image and of eden start, which nothing else has needed. */
static void check_header(Verifier *verifier, Ref object) {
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

static void check_references(Verifier *verifier, Ref object) {
    object_visit(object, check_slot, verifier);
}

void verify_heap(const char *moment) {
    Verifier verifier = {.moment = moment};
    large_sort();
    walk_heap(&verifier, check_header);
    walk_heap(&verifier, check_references);
    verifier.holder = REF_NULL;
    roots_visit_precise(check_slot, &verifier);
    late_types_visit(check_slot, &verifier);
}
