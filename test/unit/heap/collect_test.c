/* What moves, what stays and what is freed. */
#include "runtime/heap/collect.h"
#include "runtime/heap/heap.h"
#include "runtime/status.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/safepoint.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOINLINE __attribute__((noinline))

enum { MEGABYTE = 1 << 20 };

static Ref *const statics = aotc_static_references;

/* Places are kept out of the stack, where they would pin. */
static size_t noted_place;

NOINLINE static void build_list(Ref *head, uint32_t length) {
    for (uint32_t id = 1; id <= length; id++) {
        Ref node = mock_new_node(id);
        node_of(node)->links[0] = *head;
        *head = node;
    }
}

NOINLINE static void check_list(const Ref *head, uint32_t length) {
    for (Ref node = *head; !ref_is_null(node); node = node_of(node)->links[0])
        REQUIRE(node_of(node)->id == length--);
    REQUIRE(length == 0);
}

static void collect_fully(void) {
    mock_wipe_stack();
    aotc_collect();
}

static void collect_young(void) {
    mock_wipe_stack();
    for (uint64_t before = heap.young_collections; heap.young_collections == before;)
        mock_new_node(0);
}

static size_t resident_size(size_t begin, size_t size) {
    size_t page_size = (size_t)sysconf(_SC_PAGESIZE), total = 0;
    for (size_t offset = begin; offset < begin + size; offset += page_size) {
        unsigned char state = 0;
        REQUIRE(mincore(aotc_heap_base + offset, page_size, &state) == 0);
        total += (state & 1) * page_size;
    }
    return total;
}

NOINLINE static void attach_child(Ref parent) {
    Ref child = mock_new_node(2);
    object_store_reference(&node_of(parent)->links[0], child);
    noted_place = ref_offset(child);
}

MOCK_TEST(a_pinned_object_stays_while_its_child_moves, "-Xgc:verify") {
    Ref parent = mock_new_node(1);
    mock_churn(1000);
    attach_child(parent);
    collect_young();
    collect_fully();
    Ref child = node_of(parent)->links[0];
    REQUIRE(node_of(parent)->id == 1 && heap_is_in_young_space(ref_offset(parent)));
    REQUIRE(node_of(child)->id == 2 && ref_offset(child) != noted_place);
}

MOCK_TEST(a_very_deep_list_needs_no_stack, "-Xgc:verify -Xss128k") {
    build_list(&statics[0], 600000);
    collect_fully();
    check_list(&statics[0], 600000);
}

MOCK_TEST(short_lived_objects_never_grow_the_heap, "") {
    mock_churn(100 * MEGABYTE);
    REQUIRE(heap.full_collections == 0 && heap.old.used < MEGABYTE / 16);
    REQUIRE(resident_size(heap.eden.begin, 16 * MEGABYTE) < 2 * MEGABYTE);
}

NOINLINE static void drop_every_other(Ref node) {
    for (; !ref_is_null(node); node = node_of(node)->links[0]) {
        Ref next = node_of(node)->links[0];
        if (!ref_is_null(next))
            object_store_reference(&node_of(node)->links[0], node_of(next)->links[0]);
    }
}

MOCK_TEST(the_old_space_is_defragmented, "-Xgc:verify") {
    build_list(&statics[0], 100000);
    collect_fully();
    drop_every_other(statics[0]);
    collect_fully();
    size_t free_inside = 0;
    for (size_t i = 0; i < heap.old.gaps.count; i++)
        free_inside += range_size(heap.old.gaps.items[i]);
    REQUIRE(heap.old.used < 51000 * sizeof(Node));
    REQUIRE(heap.old.top - heap.old.begin == heap.old.used + free_inside);
    REQUIRE(heap.old.gaps.count < 100); /* only where a stray word pins */
}

MOCK_TEST(the_gap_below_a_pinned_old_object_is_reused, "-Xgc:verify") {
    build_list(&statics[0], 50000);
    collect_fully();
    build_list(&statics[1], 1000);
    collect_fully();
    Ref pinned = node_of(node_of(statics[1])->links[0])->links[0];
    blocking_hold(&pinned);
    statics[0] = REF_NULL;
    collect_fully();
    size_t top = heap.old.top;
    build_list(&statics[0], 20000);
    collect_young();
    collect_young();
    REQUIRE(heap.old.used > 20000 * sizeof(Node) && heap.old.top == top);
    REQUIRE(node_of(pinned)->id == 998);
    blocking_hold(&pinned);
}

/* In many short lists, so that a stray word can hold on to little. */
NOINLINE static void fill_statics(size_t size) {
    for (size_t i = 0; i < MOCK_STATIC_COUNT; i++)
        build_list(&statics[i], (uint32_t)(size / MOCK_STATIC_COUNT / sizeof(Node)));
}

MOCK_TEST(memory_goes_back_after_a_peak, "") {
    fill_statics(96 * MEGABYTE);
    collect_fully();
    REQUIRE(resident_size(heap.old.begin, 128 * MEGABYTE) > 90 * MEGABYTE);
    memset(statics, 0, MOCK_STATIC_COUNT * sizeof(Ref));
    collect_fully();
    REQUIRE(aotc_heap_used() < 8 * MEGABYTE);
    REQUIRE(resident_size(heap.old.begin, 128 * MEGABYTE) < 32 * MEGABYTE);
}

static void trim(void *unused) {
    (void)unused;
    collect_and_trim();
}

MOCK_TEST(trimming_leaves_little_but_what_is_alive, "") {
    fill_statics(48 * MEGABYTE);
    memset(statics, 0, MOCK_STATIC_COUNT * sizeof(Ref));
    build_list(&statics[0], 1000);
    mock_wipe_stack();
    safepoint_stop_world(trim, NULL);
    REQUIRE(resident_size(heap.eden.begin, 64 * MEGABYTE) < 4 * MEGABYTE);
    REQUIRE(resident_size(heap.old.begin, 64 * MEGABYTE) < 8 * MEGABYTE);
    check_list(&statics[0], 1000);
}

/* Each node is reached from four far places of a large array, so that workers race for it. */
NOINLINE static void fill_table(Ref table, uint32_t node_count, uint32_t first_id) {
    for (uint32_t i = 0; i < node_count; i++) {
        Ref node = mock_new_node(first_id + i);
        for (size_t quarter = 0; quarter < 4; quarter++)
            object_store_reference(&elements_of(table)[quarter * node_count + i], node);
    }
}

MOCK_TEST(workers_agree_on_where_an_object_goes, "-Xgc:stress") {
    enum { NODE_COUNT = 20000 };
    mock_churn(400 * MEGABYTE); /* the more has been allocated, the longer a collection */
    Ref table = aotc_allocate_array(TYPE_REFERENCES, 4 * NODE_COUNT);
    for (uint32_t round = 0; round < 12; round++) {
        fill_table(table, NODE_COUNT, round * NODE_COUNT);
        round % 2 ? collect_fully() : collect_young();
        for (uint32_t i = 0; i < 4 * NODE_COUNT; i++) {
            REQUIRE(elements_of(table)[i].bits == elements_of(table)[i % NODE_COUNT].bits);
            REQUIRE(node_of(elements_of(table)[i])->id == round * NODE_COUNT + i % NODE_COUNT);
        }
    }
}

NOINLINE static void mark_every_other_as_locked(Ref node) {
    for (; !ref_is_null(node); node = node_of(node)->links[0])
        if (node_of(node)->id % 2) object_header(node)->status |= STATUS_WAS_LOCKED;
}

MOCK_TEST(many_locked_objects_are_kept_apart_from_the_others, "-Xgc:verify") {
    build_list(&statics[0], 10000);
    mark_every_other_as_locked(statics[0]);
    collect_fully();
    size_t neighbours = 0;
    for (Ref node = statics[0]; !ref_is_null(node); node = node_of(node)->links[0])
        neighbours += ref_offset(node_of(node)->links[0]) == ref_offset(node) + sizeof(Node);
    REQUIRE(neighbours < 1000);
    check_list(&statics[0], 10000);
}

MOCK_TEST(large_objects_stay_in_place, "-Xgc:verify") {
    statics[0] = aotc_allocate_array(TYPE_REFERENCES, LARGE_OBJECT_SIZE);
    noted_place = ref_offset(statics[0]);
    for (uint32_t round = 0; round < 5; round++) {
        Ref node = mock_new_node(round);
        object_store_reference(&elements_of(statics[0])[round * 30000], node);
        round == 3 ? collect_fully() : collect_young();
    }
    REQUIRE(ref_offset(statics[0]) == noted_place);
    for (uint32_t round = 0; round < 5; round++)
        REQUIRE(node_of(elements_of(statics[0])[round * 30000])->id == round);
}

NOINLINE static void use_large_array(int32_t length) {
    uint8_t *bytes = array_data(aotc_allocate_array(TYPE_BYTES, length));
    for (int32_t i = 0; i < length; i += 509) {
        REQUIRE(bytes[i] == 0);
        bytes[i] = 1;
    }
}

MOCK_TEST(large_objects_that_die_young_need_no_full_collection, "-Xmx64m -Xgc:verify") {
    for (int32_t round = 0; round < 200; round++) {
        use_large_array(MEGABYTE + round * 7919 % MEGABYTE);
        mock_wipe_stack();
    }
    REQUIRE(heap.full_collections <= 2 && heap.large.used < 16 * MEGABYTE);
}

MOCK_TEST(hashes_are_stable_and_those_of_the_image_are_kept, "-Xgc:stress") {
    REQUIRE(aotc_identity_hash_of(mock_image_object(7)) == 7);
    REQUIRE(aotc_identity_hash_of(mock_image_object(8)) > 0);
    build_list(&statics[0], 1000);
    for (Ref node = statics[0]; !ref_is_null(node); node = node_of(node)->links[0])
        node_of(node)->values[0] = (uint64_t)aotc_identity_hash_of(node);
    collect_fully();
    for (Ref node = statics[0]; !ref_is_null(node); node = node_of(node)->links[0])
        REQUIRE(node_of(node)->values[0] == (uint64_t)aotc_identity_hash_of(node));
    REQUIRE(aotc_identity_hash_of(aotc_clone(statics[0])) != aotc_identity_hash_of(statics[0]));
}

MOCK_TEST(allocation_goes_on_when_pinned_objects_fill_eden, "-Xgc:verify") {
    heap.eden.end = heap.eden.begin + 2 * MEGABYTE;
    Ref held[64];
    for (uint32_t i = 0; i < 64; i++) {
        Ref node = mock_new_node(i);
        held[i] = aotc_allocate_array(TYPE_REFERENCES, 25000);
        elements_of(held[i])[20000] = node; /* a new object needs no card mark */
        blocking_hold(held);
    }
    REQUIRE(ref_offset(held[63]) >= heap.old.begin);
    collect_young();
    collect_fully();
    for (uint32_t i = 0; i < 64; i++)
        REQUIRE(node_of(elements_of(held[i])[20000])->id == i);
}

MOCK_TEST(stress_poisons_what_it_frees, "-Xgc:stress") {
    mock_churn(10000);
    attach_child(mock_image_object(0));
    collect_young();
    REQUIRE(ref_offset(node_of(mock_image_object(0))->links[0]) != noted_place);
    REQUIRE(object_header(ref_at_offset(noted_place))->type >= TYPE_COUNT);
}

static void store_without_a_card(void) {
    prctl(PR_SET_DUMPABLE, 0);
    node_of(mock_image_object(50))->links[0] = mock_new_node(1);
    aotc_collect();
}

static void store_a_wild_reference(void) {
    prctl(PR_SET_DUMPABLE, 0);
    statics[0] = (Ref){mock_new_node(1).bits + 1};
    aotc_collect();
}

UNIT_TEST(the_verifier_finds_faults) {
    CU_ASSERT_EQUAL(WTERMSIG(mock_run("-Xgc:verify", store_without_a_card)), SIGABRT);
    CU_ASSERT_EQUAL(WTERMSIG(mock_run("-Xgc:verify", store_a_wild_reference)), SIGABRT);
}
