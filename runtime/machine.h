/* How much of the machine this process may use, and its clock. */
#ifndef AOTC_RUNTIME_MACHINE_H
#define AOTC_RUNTIME_MACHINE_H

#include <stddef.h>
#include <stdint.h>

/* The machine's memory, or the control group's limit where that is less. */
size_t machine_memory(void);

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
