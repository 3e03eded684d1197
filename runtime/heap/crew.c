/* Starts the collector's helpers when they are first wanted, and hands jobs to them. */
#include "runtime/heap/crew.h"

#include "runtime/interface.h"
#include "runtime/options.h"
#include "runtime/threads/futex.h"
#include "runtime/threads/spinning.h"
#include "runtime/threads/thread.h"

#include <sys/param.h>

enum {
    SMALLEST_UNDER_STRESS = 3,

    /* Below this bit, the door counts the helpers that are at work. */
    DOOR_OPEN = 1 << 16,
};

static struct {
    unsigned size, helper_count;
    CrewJob *job;
    void *context;
    _Atomic uint32_t job_count, door;
} crew;

unsigned crew_size(void) {
    if (crew.size > 0) return crew.size;
    unsigned size = MIN((unsigned)aotc_processor_count(), CREW_SIZE_LIMIT);
    return crew.size = runtime_options.stress ? MAX(size, SMALLEST_UNDER_STRESS) : size;
}

/* ---- Helpers ---- */

static bool enter(void) {
    for (uint32_t door = crew.door; door & DOOR_OPEN;)
        if (atomic_compare_exchange_weak(&crew.door, &door, door + 1)) return true;
    return false;
}

static void *help(void *worker) {
    for (;;) {
        uint32_t seen = crew.job_count;
        if (enter()) {
            crew.job((unsigned)(uintptr_t)worker, crew.context);
            if (--crew.door == 0) futex_wake(&crew.door);
        }
        /* A full collection is several jobs in a row. */
        if (SPIN_UNTIL(crew.job_count != seen, SPINNING_WORTH_A_SLEEP)) continue;
        while (crew.job_count == seen)
            futex_wait(&crew.job_count, seen, NULL);
    }
    return NULL;
}

/* The crew makes do with those that the system allows. */
static void start_helpers(void) {
    while (crew.helper_count + 1 < crew_size() &&
           thread_spawn_own(help, (void *)(uintptr_t)(crew.helper_count + 1)))
        crew.helper_count++;
    crew.size = crew.helper_count + 1;
}

/* ---- The leader ---- */

void crew_run(CrewJob *job, void *context) {
    crew.job = job;
    crew.context = context;
    crew.door = DOOR_OPEN;
    crew.job_count++;
    if (crew.helper_count > 0) futex_wake(&crew.job_count);
    if (crew.helper_count + 1 < crew_size()) start_helpers();

    job(CREW_LEADER, context);
    crew.door -= DOOR_OPEN;
    if (SPIN_UNTIL(crew.door == 0, SPINNING_WORTH_A_SLEEP)) return;
    for (uint32_t door; (door = crew.door) != 0;)
        futex_wait(&crew.door, door, NULL);
}
