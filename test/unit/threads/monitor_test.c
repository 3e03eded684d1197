/* Locking, waiting and notifying. */
#include "runtime/status.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

enum { THREAD_COUNT = 6, INCREMENTS = 30000, HANDOVERS = 300 };

static Ref *const statics = aotc_static_references;

static void run_threads(void (*body)(uint32_t)) {
    Ref tasks[THREAD_COUNT];
    for (uint32_t i = 0; i < THREAD_COUNT; i++)
        tasks[i] = mock_start(body, i, 0, NULL);
    for (size_t i = 0; i < THREAD_COUNT; i++)
        mock_join(tasks[i]);
}

MOCK_TEST(locks_nest_and_leave_in_any_order_while_objects_move, "-Xgc:stress -Xgc:verify") {
    for (uint32_t i = 0; i < MOCK_STATIC_COUNT; i++) {
        statics[i] = mock_new_node(i);
        aotc_monitor_enter(statics[i]);
        aotc_monitor_enter(statics[0]);
    }
    int32_t hash = aotc_identity_hash_of(statics[5]);
    aotc_collect();
    for (uint32_t i = 0; i < MOCK_STATIC_COUNT; i++) {
        REQUIRE(aotc_monitor_is_held(statics[i]));
        aotc_monitor_exit(statics[i]);
        REQUIRE(aotc_monitor_is_held(statics[i]) == (i == 0));
    }
    for (uint32_t i = 0; i < MOCK_STATIC_COUNT; i++)
        aotc_monitor_exit(statics[0]);
    REQUIRE(!aotc_monitor_is_held(statics[0]) && object_header(statics[0])->status == 0);
    REQUIRE(aotc_identity_hash_of(statics[5]) == hash);
}

static void increment(uint32_t unused) {
    (void)unused;
    for (uint32_t i = 0; i < INCREMENTS; i++) {
        aotc_monitor_enter(statics[0]);
        uint32_t count = node_of(statics[0])->id;
        mock_new_node(0);
        if (i % 1000 == 0) aotc_thread_yield();
        node_of(statics[0])->id = count + 1;
        aotc_monitor_exit(statics[0]);
    }
}

MOCK_TEST(a_contended_lock_excludes_and_ends_up_free, "-Xgc:stress") {
    statics[0] = mock_new_node(0);
    run_threads(increment);
    REQUIRE(node_of(statics[0])->id == THREAD_COUNT * INCREMENTS);
    REQUIRE(object_header(statics[0])->status == STATUS_WAS_LOCKED);
}

/* Odd threads wait with a short timeout, so that timeouts race with notifications. */
static void take_turns(uint32_t index) {
    for (uint32_t i = 0; i < HANDOVERS; i++) {
        aotc_monitor_enter(statics[0]);
        aotc_monitor_enter(statics[0]);
        while (node_of(statics[0])->id % THREAD_COUNT != index)
            aotc_monitor_wait(statics[0], index % 2 * 20000);
        node_of(statics[0])->id++;
        aotc_monitor_notify(statics[0], true);
        aotc_monitor_exit(statics[0]);
        REQUIRE(aotc_monitor_is_held(statics[0]));
        aotc_monitor_exit(statics[0]);
        mock_churn(200);
    }
}

MOCK_TEST(threads_take_turns_by_waiting, "-Xgc:stress") {
    statics[0] = mock_new_node(0);
    run_threads(take_turns);
    REQUIRE(node_of(statics[0])->id == THREAD_COUNT * HANDOVERS);
}

enum { WAITED, RETURNED };

static void wait_once(uint32_t expects_notification) {
    aotc_monitor_enter(statics[0]);
    node_of(statics[0])->values[WAITED]++;
    REQUIRE(aotc_monitor_wait(statics[0], 0) == (int32_t)expects_notification);
    node_of(statics[0])->values[RETURNED]++;
    aotc_monitor_exit(statics[0]);
}

/* Returns with the monitor held. */
static void await_count(size_t which, uint64_t count) {
    for (aotc_monitor_enter(statics[0]); node_of(statics[0])->values[which] < count;) {
        aotc_monitor_exit(statics[0]);
        aotc_thread_yield();
        aotc_monitor_enter(statics[0]);
    }
}

MOCK_TEST(notify_picks_one_waiter_and_a_wake_up_ends_the_other, "") {
    statics[0] = mock_new_node(0);
    int64_t first, second;
    Ref notified = mock_start(wait_once, true, 0, &first);
    await_count(WAITED, 1);
    aotc_monitor_exit(statics[0]);
    Ref woken = mock_start(wait_once, false, 0, &second);
    await_count(WAITED, 2);
    aotc_monitor_notify(statics[0], false);
    REQUIRE(aotc_thread_is_blocked(first) && !aotc_thread_is_blocked(second));
    aotc_monitor_exit(statics[0]);
    mock_join(notified);
    REQUIRE(node_of(statics[0])->values[RETURNED] == 1);
    aotc_thread_wake(second);
    mock_join(woken);
}

MOCK_TEST(a_wait_ends_at_its_timeout_or_on_an_earlier_wake_up, "") {
    Ref lock = mock_new_node(0);
    aotc_monitor_enter(lock);
    REQUIRE(!aotc_monitor_wait(lock, 1000));
    aotc_thread_wake(aotc_thread_handle());
    REQUIRE(!aotc_monitor_wait(lock, 0));
    REQUIRE(aotc_monitor_is_held(lock));
}
