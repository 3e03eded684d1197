/* StackOverflowError, on stacks of several sizes. */
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

enum { KILOBYTE = 1 << 10 };

static _Thread_local uintptr_t deepest;
static volatile bool is_endless = true;

/* Every frame pins an object. */
__attribute__((noinline)) static void recurse(void) {
    deepest = (uintptr_t)__builtin_frame_address(0);
    if (deepest < aotc_thread.stack_limit) aotc_stack_check_failed();
    volatile Ref held[64];
    held[0] = mock_new_node(1);
    if (is_endless) recurse();
    REQUIRE(!ref_is_null(held[0]));
}

static void overflow_repeatedly(uint32_t kilobytes) {
    uintptr_t limit_seen = 0;
    for (int round = 0; round < 3; round++) {
        Ref error = mock_catch(recurse);
        REQUIRE(!ref_is_null(error) && object_header(error)->type == TYPE_STACK_OVERFLOW);
        size_t used = (uintptr_t)__builtin_frame_address(0) - deepest;
        REQUIRE(used >= (size_t)kilobytes * KILOBYTE && used <= (size_t)kilobytes * KILOBYTE * 3);
        REQUIRE(round == 0 || deepest == limit_seen);
        limit_seen = deepest;
    }
}

MOCK_TEST(the_main_thread_recovers_at_the_same_depth, "") {
    overflow_repeatedly(2048);
}

MOCK_TEST(the_main_thread_may_outgrow_the_process_stack, "-Xss5m") {
    overflow_repeatedly(5 * 1024);
}

MOCK_TEST(small_stacks_overflow_while_others_collect, "-Xgc:stress -Xss512k") {
    Ref small = mock_start(overflow_repeatedly, 256, 256 * KILOBYTE, NULL);
    Ref usual = mock_start(overflow_repeatedly, 512, 0, NULL);
    mock_join(small);
    mock_join(usual);
}
