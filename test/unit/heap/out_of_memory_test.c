/* The heap's limit, and life after OutOfMemoryError. */
#include "runtime/heap/heap.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum { MEGABYTE = 1 << 20 };

static Ref *const statics = aotc_static_references;
static _Atomic size_t node_count;

static bool is_out_of_memory(Ref error) {
    return !ref_is_null(error) && object_header(error)->type == TYPE_OUT_OF_MEMORY;
}

static void push(Ref node) {
    Ref *head = &statics[node_count++ % MOCK_STATIC_COUNT];
    object_store_reference(&node_of(node)->links[1], *head);
    *head = node;
}

static void fill_heap(void) {
    for (;;)
        push(mock_new_node(0));
}

static void drop_everything(void) {
    memset(statics, 0, MOCK_STATIC_COUNT * sizeof(Ref));
    node_count = 0;
    mock_wipe_stack();
}

MOCK_TEST(nearly_all_of_the_limit_is_usable_again_and_again, "-Xmx8m -Xgc:verify") {
    for (int round = 0; round < 3; round++) {
        REQUIRE(is_out_of_memory(mock_catch(fill_heap)));
        size_t filled = node_count * sizeof(Node);
        REQUIRE(filled > 7 * MEGABYTE && filled <= 8 * MEGABYTE);
        REQUIRE(aotc_heap_used() <= aotc_heap_committed());
        REQUIRE(aotc_heap_committed() <= aotc_heap_limit() && aotc_heap_limit() == 8 * MEGABYTE);
        mock_churn(16 << 10); /* a handler may allocate before it frees anything */
        drop_everything();
    }
}

MOCK_TEST(errors_still_come_when_the_reserve_is_gone, "-Xmx2m") {
    uint32_t repeats = 0;
    while (repeats < 3) {
        Ref error = mock_catch(fill_heap);
        REQUIRE(is_out_of_memory(error));
        if (node_of(error)->values[0]++ == 0)
            push(error);
        else
            repeats++;
    }
    REQUIRE(heap_used() <= 4 * MEGABYTE);
    drop_everything();
    mock_churn(8 * MEGABYTE);
}

static void allocate_past_the_heap(void) {
    aotc_allocate_array(TYPE_REFERENCES, LAYOUT_ARRAY_LENGTH_LIMIT);
}

static void allocate_past_the_length_limit(void) {
    aotc_allocate_array(TYPE_BYTES, LAYOUT_ARRAY_LENGTH_LIMIT + 1);
}

MOCK_TEST(impossible_arrays_are_refused, "-Xmx64m -Xgc:verify") {
    Ref error = mock_catch(allocate_past_the_heap);
    REQUIRE(is_out_of_memory(error) && node_of(error)->id == false);
    error = mock_catch(allocate_past_the_length_limit);
    REQUIRE(is_out_of_memory(error) && node_of(error)->id == true);
    REQUIRE(array_length(aotc_allocate_array(TYPE_BYTES, 60 * MEGABYTE)) == 60 * MEGABYTE);
}

static void fill_heap_with_large_arrays(void) {
    for (;;) {
        Ref node = mock_new_node(0);
        Ref array = aotc_allocate_array(TYPE_BYTES, MEGABYTE / 2);
        uint8_t *bytes = array_data(array);
        REQUIRE(bytes[0] == 0 && memcmp(bytes, bytes + 1, MEGABYTE / 2 - 1) == 0);
        memset(bytes, 1, MEGABYTE / 2);
        object_store_reference(&node_of(node)->links[0], array);
        push(node);
    }
}

MOCK_TEST(small_and_large_objects_share_a_short_reservation, "-Xgc:verify") {
    heap.end = heap.old.end = heap.large.stale_floor = heap.old.begin + 16 * MEGABYTE;
    for (int round = 0; round < 2; round++) {
        REQUIRE(is_out_of_memory(mock_catch(fill_heap)));
        REQUIRE(heap_used() > 8 * MEGABYTE);
        drop_everything();
        REQUIRE(is_out_of_memory(mock_catch(fill_heap_with_large_arrays)));
        drop_everything();
    }
}

static void fill_heap_in_thread(uint32_t unused) {
    (void)unused;
    aotc_monitor_enter(mock_image_object(0)); /* until all have been started */
    aotc_monitor_exit(mock_image_object(0));
    REQUIRE(is_out_of_memory(mock_catch(fill_heap)));
}

MOCK_TEST(every_thread_gets_its_error, "-Xmx4m -Xgc:verify") {
    Ref tasks[4];
    aotc_monitor_enter(mock_image_object(0));
    for (size_t i = 0; i < 4; i++)
        tasks[i] = mock_start(fill_heap_in_thread, 0, 0, NULL);
    aotc_monitor_exit(mock_image_object(0));
    for (size_t i = 0; i < 4; i++)
        mock_join(tasks[i]);
}

/* AddressSanitizer cannot run within so few addresses. */
#ifndef __SANITIZE_ADDRESS__

static void use_malloc_and_stay(uint32_t unused) {
    (void)unused;
    void *volatile memory = malloc(1);
    free(memory);
    for (node_count++;;)
        aotc_thread_park(0);
}

static void start_threads_and_allocate(void) {
    for (size_t i = 0; i < 8; i++) {
        mock_start(use_malloc_and_stay, 0, 0, NULL);
        while (node_count == i)
            aotc_thread_yield();
    }
    void *volatile memory = malloc(200 * MEGABYTE);
    REQUIRE(memory);
    free(memory);
}

UNIT_TEST(threads_leave_room_for_c_under_a_limit_of_addresses) {
    struct rlimit usual;
    getrlimit(RLIMIT_AS, &usual);
    setrlimit(RLIMIT_AS, &(struct rlimit){1024 * MEGABYTE, usual.rlim_max});
    int status = mock_run("", start_threads_and_allocate);
    setrlimit(RLIMIT_AS, &usual);
    CU_ASSERT_EQUAL(status, 0);
}

#endif
