/* Gives an idle program's memory back to the system.
 *
 * A program that allocates nothing never collects, and would keep its peak for ever. So once its
 * heap is large, a thread looks now and then whether collections have ceased. */
#include "runtime/heap/idle.h"

#include "runtime/heap/collect.h"
#include "runtime/heap/heap.h"
#include "runtime/heap/policy.h"
#include "runtime/threads/safepoint.h"
#include "runtime/unwind/dump.h"

#include <unistd.h>

typedef struct {
    uint64_t collections; /* when it last looked */
    bool is_trimmed;
    unsigned seconds;
} Watch;

static void look(void *argument) {
    Watch *watch = argument;
    bool is_idle = heap.young_collections == watch->collections;
    if (is_idle && !watch->is_trimmed) collect_and_trim();
    *watch = (Watch){heap.young_collections, is_idle, policy_idle_seconds()};
}

static void *keep_watch(void *unused) {
    for (Watch watch = {.seconds = 1};;) {
        sleep(watch.seconds);
        safepoint_stop_world(look, &watch);
    }
    return unused;
}

/* With another thread that can stop the world, SIGQUIT's handler can no longer do its own work. */
void idle_watch(void) {
    static bool is_started;
    if (!is_started) is_started = dump_prepare_for_threads() && thread_spawn_own(keep_watch, NULL);
}
