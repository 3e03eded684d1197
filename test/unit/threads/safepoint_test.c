/* Threads that spin, block, park, start and end do not hold up a collection. */
#include "runtime/heap/heap.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/parking.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#include <errno.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

static _Atomic uint32_t ready_count;
static _Atomic bool is_over;
static int pipe_ends[2];

static void await_ready(uint32_t count) {
    while (ready_count < count)
        aotc_thread_yield();
}

static void spin(uint32_t checks_stack) {
    Ref node = mock_new_node(7);
    for (ready_count++; !is_over;) {
        uintptr_t limit = __atomic_load_n(&aotc_thread.stack_limit, __ATOMIC_RELAXED);
        if (checks_stack && (uintptr_t)__builtin_frame_address(0) < limit)
            aotc_stack_check_failed();
        if (!checks_stack && __atomic_load_n(&aotc_thread.poll_requested, __ATOMIC_RELAXED))
            aotc_poll();
    }
    REQUIRE(node_of(node)->id == 7);
}

MOCK_TEST(both_kinds_of_poll_stop_a_thread, "-Xgc:stress") {
    Ref polling = mock_start(spin, false, 0, NULL), checking = mock_start(spin, true, 0, NULL);
    await_ready(2);
    for (int i = 0; i < 20; i++)
        aotc_collect();
    is_over = true;
    mock_join(polling);
    mock_join(checking);
}

/* Compiled code has no poll in a loop that allocates. */
static void allocate_once_asked_to_stop(uint32_t unused) {
    (void)unused;
    mock_churn(200 << 10);
    for (ready_count++; !__atomic_load_n(&aotc_thread.poll_requested, __ATOMIC_RELAXED);)
        sched_yield();
    mock_churn(4 << 10);
    REQUIRE(heap.full_collections == 1);
}

MOCK_TEST(a_thread_that_only_allocates_stops_soon, "") {
    Ref allocating = mock_start(allocate_once_asked_to_stop, 0, 0, NULL);
    await_ready(1);
    aotc_collect();
    mock_join(allocating);
}

static void read_into_array(uint32_t unused) {
    (void)unused;
    Ref bytes = aotc_allocate_array(TYPE_BYTES, 5);
    ready_count++;
    REQUIRE(BLOCKING_CALL(read(pipe_ends[0], array_data(bytes), 5), bytes) == 5);
    REQUIRE(array_length(bytes) == 5 && memcmp(array_data(bytes), "hello", 5) == 0);
    REQUIRE(BLOCKING_CALL(close(-1)) == -1 && errno == EBADF);
}

MOCK_TEST(a_blocked_read_keeps_its_array_in_place, "-Xgc:stress -Xgc:verify") {
    REQUIRE(pipe(pipe_ends) == 0);
    Ref reader = mock_start(read_into_array, 0, 0, NULL);
    await_ready(1);
    mock_churn(100 << 10);
    REQUIRE(write(pipe_ends[1], "hello", 5) == 5);
    mock_join(reader);
}

static void park_until_over(uint32_t id) {
    Ref node = mock_new_node(id);
    for (ready_count++; !is_over;)
        aotc_thread_park(0);
    REQUIRE(node_of(node)->id == id && node_of(aotc_thread.java_thread)->id == id);
}

MOCK_TEST(many_threads_start_park_and_end_between_collections, "-Xgc:stress -Xgc:verify") {
    enum { COUNT = 100 };
    for (int round = 0; round < 2; round++) {
        Ref tasks[COUNT];
        int64_t handles[COUNT];
        is_over = false;
        ready_count = 0;
        for (uint32_t i = 0; i < COUNT; i++)
            tasks[i] = mock_start(park_until_over, i, 256 << 10, &handles[i]);
        await_ready(COUNT);
        aotc_collect();
        is_over = true;
        for (size_t i = 0; i < COUNT; i++)
            aotc_thread_unpark(handles[i]);
        for (size_t i = 0; i < COUNT; i++)
            mock_join(tasks[i]);
    }
}

static bool is_pending(uint32_t signal) {
    struct timespec now = parking_deadline(0);
    return parking_await(signal, &now) != 0;
}

MOCK_TEST(permits_and_wake_ups_are_kept_apart_and_used_once, "") {
    aotc_thread_unpark(aotc_thread_handle());
    aotc_thread_unpark(aotc_thread_handle());
    aotc_thread_wake(aotc_thread_handle());
    aotc_thread_park(0);
    REQUIRE(!is_pending(PARKING_PERMIT) && is_pending(PARKING_WAKE));
    aotc_thread_sleep(INT64_MAX);
    REQUIRE(!is_pending(PARKING_WAKE));
    aotc_thread_wake(aotc_thread_handle());
    aotc_thread_forget_wake();
    REQUIRE(!is_pending(PARKING_WAKE));
    aotc_thread_park(1000);
    aotc_thread_sleep(1000);
}
