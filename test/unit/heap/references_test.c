/* Each kind of reference, under each kind of collection. */
#include "runtime/heap/heap.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#define NOINLINE __attribute__((noinline))

enum { REFERENT, QUEUE, NEXT };

/* A stray word on the stack may keep an object, so each test has many, and lets a few live on. */
enum { COUNT = 1000, STRAYS = 20 };

/* Arrays in the statics: the referents that are held, and the references of each kind. */
enum { HELD = REFERENCE_KIND_COUNT };

static Ref *const statics = aotc_static_references;

static Ref *slot(int table, uint32_t index) {
    return &elements_of(statics[table])[index];
}

static Ref referent_of(int kind, uint32_t index) {
    return node_of(*slot(kind, index))->links[REFERENT];
}

static void set_up(void) {
    aotc_references_describe(offsetof(Node, links[REFERENT]), offsetof(Node, links[QUEUE]),
                             offsetof(Node, links[NEXT]), mock_image_object(0));
    for (int kind = 0; kind < REFERENCE_KIND_COUNT; kind++)
        aotc_references_add_kind(kind, TYPE_SOFT + (uint32_t)kind);
    for (int table = 0; table <= HELD; table++)
        statics[table] = aotc_allocate_array(TYPE_REFERENCES, COUNT);
}

static void refer(int kind, uint32_t index, Ref referent, bool has_queue) {
    Ref reference = aotc_allocate_instance(TYPE_SOFT + (uint32_t)kind);
    node_of(reference)->links[REFERENT] = referent;
    node_of(reference)->links[QUEUE] = mock_image_object(has_queue);
    object_store_reference(slot(kind, index), reference);
}

/* Makes held referents, each with a child, and references of the kinds in a mask. */
NOINLINE static void populate(unsigned kinds, bool has_queue) {
    set_up();
    for (uint32_t i = 0; i < COUNT; i++) {
        Ref child = mock_new_node(i), referent = mock_new_node(i);
        node_of(referent)->links[0] = child;
        object_store_reference(slot(HELD, i), referent);
        for (int kind = 0; kind < REFERENCE_KIND_COUNT; kind++)
            if (kinds & 1U << kind) refer(kind, i, referent, has_queue);
    }
}

static void drop_odd_referents(void) {
    for (uint32_t i = 1; i < COUNT; i += 2)
        *slot(HELD, i) = REF_NULL;
}

static void collect(bool is_full) {
    mock_wipe_stack();
    if (is_full) aotc_collect();
    for (uint64_t before = heap.young_collections; !is_full && heap.young_collections == before;)
        mock_new_node(0);
}

NOINLINE static uint32_t count_cleared(int kind) {
    uint32_t cleared = 0;
    for (uint32_t i = 0; i < COUNT; i++) {
        Ref referent = referent_of(kind, i), held = *slot(HELD, i);
        REQUIRE(ref_is_null(held) || referent.bits == held.bits);
        REQUIRE(ref_is_null(referent) || node_of(node_of(referent)->links[0])->id == i);
        cleared += ref_is_null(referent);
    }
    return cleared;
}

/* Clears the final ones, as Java does when it has run the finalizer. */
NOINLINE static uint32_t take_pending(void) {
    uint32_t count = 0;
    for (Ref reference; !ref_is_null(reference = aotc_references_take_pending()); count++) {
        bool is_final = object_header(reference)->type == TYPE_FINAL;
        REQUIRE(ref_is_null(node_of(reference)->links[REFERENT]) != is_final);
        REQUIRE(node_of(reference)->links[NEXT].bits == (is_final ? reference.bits : 0));
        node_of(reference)->links[REFERENT] = REF_NULL;
    }
    REQUIRE(!aotc_references_are_pending());
    return count;
}

static bool is_about(uint32_t count, uint32_t expected) {
    return count <= expected && count + STRAYS >= expected;
}

static void check_weak(bool is_full) {
    populate(1 << REFERENCE_WEAK, true);
    if (is_full) collect(true);
    drop_odd_referents();
    collect(is_full);
    uint32_t cleared = count_cleared(REFERENCE_WEAK);
    REQUIRE(is_about(cleared, COUNT / 2) && heap.full_collections == (is_full ? 2 : 0));
    aotc_references_await_pending();
    collect(true); /* the pending ones move, too */
    REQUIRE(take_pending() == count_cleared(REFERENCE_WEAK));
}

MOCK_TEST(a_young_collection_clears_weak_references, "-Xgc:verify") {
    check_weak(false);
}

MOCK_TEST(a_full_collection_clears_weak_references, "-Xgc:verify") {
    check_weak(true);
}

MOCK_TEST(a_reference_without_a_queue_is_only_cleared, "-Xgc:stress -Xgc:verify") {
    populate(1 << REFERENCE_WEAK, false);
    drop_odd_referents();
    collect(true);
    REQUIRE(is_about(count_cleared(REFERENCE_WEAK), COUNT / 2) && take_pending() == 0);
}

static void check_order(bool is_full) {
    populate(1 << REFERENCE_WEAK | 1 << REFERENCE_FINAL | 1 << REFERENCE_PHANTOM, true);
    if (is_full) collect(true);
    drop_odd_referents();
    collect(is_full);
    REQUIRE(is_about(count_cleared(REFERENCE_WEAK), COUNT / 2));
    collect(true);
    REQUIRE(count_cleared(REFERENCE_FINAL) == 0 && count_cleared(REFERENCE_PHANTOM) == 0);
    REQUIRE(take_pending() == 2 * count_cleared(REFERENCE_WEAK));
    collect(true);
    REQUIRE(is_about(count_cleared(REFERENCE_PHANTOM), COUNT / 2));
}

MOCK_TEST(young_objects_go_from_weak_to_final_to_phantom, "-Xgc:verify") {
    check_order(false);
}

MOCK_TEST(old_objects_go_from_weak_to_final_to_phantom, "-Xgc:verify") {
    check_order(true);
}

MOCK_TEST(a_pinned_young_reference_is_still_weak, "-Xgc:verify") {
    populate(0, true);
    collect(true);
    volatile Ref pinned[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        refer(REFERENCE_WEAK, i, *slot(HELD, i), true);
        pinned[i] = *slot(REFERENCE_WEAK, i);
    }
    drop_odd_referents();
    collect(true);
    REQUIRE(is_about(count_cleared(REFERENCE_WEAK), COUNT / 2));
    REQUIRE(heap_is_in_young_space(ref_offset(pinned[1])));
}

MOCK_TEST(soft_references_go_only_when_memory_is_short, "-Xmx16m -Xgc:verify") {
    populate(1 << REFERENCE_SOFT | 1 << REFERENCE_WEAK, false);
    drop_odd_referents();
    collect(true);
    REQUIRE(count_cleared(REFERENCE_SOFT) == 0 && count_cleared(REFERENCE_WEAK) == 0);
    for (uint32_t i = 1; i < 200; i += 2)
        refer(REFERENCE_SOFT, i, aotc_allocate_array(TYPE_BYTES, 1 << 20), false);
    REQUIRE(is_about(count_cleared(REFERENCE_WEAK), COUNT / 2));
}
