/* How much of the machine this process may use, and its clock. */
#ifndef AOTC_RUNTIME_MACHINE_H
#define AOTC_RUNTIME_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The machine's memory, or the control group's limit where that is less. */
size_t machine_memory(void);

/* The limit of the heap without -Xmx, as HotSpot chooses it. A share is in percent, or 0 for the
 * default. */
size_t machine_usual_heap_limit(size_t memory, double largest_share, double smallest_share);

/* Whether the kernel counts all that is mapped privately against a limit, used or not. `setting` is
 * a file like /proc/sys/vm/overcommit_memory. */
bool machine_overcommit_is_strict(const char *setting);

/* The tightest limits on a process's control groups and their ancestors, or SIZE_MAX. */
typedef struct {
    size_t memory;
    size_t processors;
} MachineLimits;

/* `membership` is a file like /proc/self/cgroup, and `mounts` a folder like /sys/fs/cgroup. */
MachineLimits machine_group_limits(const char *membership, const char *mounts);

/* By the monotonic clock. */
uint64_t machine_nanoseconds(void);

#endif
