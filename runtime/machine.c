/* Finds the memory and the processors that the machine and its control groups allow. */
#include "runtime/machine.h"

#include "runtime/interface.h"
#include "runtime/options.h"

#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <time.h>
#include <unistd.h>

/* The positive number at `index` in a file, or SIZE_MAX: "max" and -1 both mean no limit. */
static size_t read_limit(const char *folder, const char *name, int index) {
    char path[PATH_MAX], line[64];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path) return SIZE_MAX;
    FILE *file = fopen(path, "re");
    if (!file) return SIZE_MAX;
    char *next = fgets(line, sizeof line, file);
    fclose(file);
    long long number = 0;
    for (int i = 0; next && i <= index; i++)
        number = strtoll(next, &next, 10);
    return number > 0 ? (size_t)number : SIZE_MAX;
}

static size_t processors_in(size_t quota, size_t period) {
    return quota == SIZE_MAX || period == SIZE_MAX ? SIZE_MAX : (quota + period - 1) / period;
}

static MachineLimits read_unified(const char *group) {
    return (MachineLimits){
        read_limit(group, "memory.max", 0),
        processors_in(read_limit(group, "cpu.max", 0), read_limit(group, "cpu.max", 1)),
    };
}

static MachineLimits read_memory_controller(const char *group) {
    return (MachineLimits){read_limit(group, "memory.limit_in_bytes", 0), SIZE_MAX};
}

static MachineLimits read_cpu_controller(const char *group) {
    return (MachineLimits){SIZE_MAX, processors_in(read_limit(group, "cpu.cfs_quota_us", 0),
                                                   read_limit(group, "cpu.cfs_period_us", 0))};
}

static const struct {
    const char *name; /* in the membership file, and of the mount's folder */
    MachineLimits (*read)(const char *group);
} controllers[] = {
    {"", read_unified},
    {"memory", read_memory_controller},
    {"cpu", read_cpu_controller},
};

/* Going up to the mount also serves a container, which sees its own group there. */
static void tighten(MachineLimits *limits, size_t controller, const char *mounts,
                    const char *path) {
    char group[PATH_MAX];
    int length = snprintf(group, sizeof group, "%s/%s%s", mounts, controllers[controller].name,
                          strcmp(path, "/") == 0 ? "" : path);
    if (length >= (int)sizeof group) return;
    char *below_mount = group + strlen(mounts) + 1;
    for (char *end = group + length; end; end = strrchr(below_mount, '/')) {
        *end = '\0';
        MachineLimits found = controllers[controller].read(group);
        limits->memory = MIN(limits->memory, found.memory);
        limits->processors = MIN(limits->processors, found.processors);
    }
}

MachineLimits machine_group_limits(const char *membership, const char *mounts) {
    MachineLimits limits = {SIZE_MAX, SIZE_MAX};
    FILE *file = fopen(membership, "re");
    if (!file) return limits;
    /* Each line reads "id:controller,controller:path". */
    for (char line[PATH_MAX]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\n")] = '\0';
        char *path = line;
        strsep(&path, ":");
        char *names = strsep(&path, ":");
        for (const char *name; path && (name = strsep(&names, ","));) {
            for (size_t i = 0; i < sizeof controllers / sizeof *controllers; i++)
                if (strcmp(name, controllers[i].name) == 0) tighten(&limits, i, mounts, path);
        }
    }
    fclose(file);
    return limits;
}

static MachineLimits own_limits(void) {
    return machine_group_limits("/proc/self/cgroup", "/sys/fs/cgroup");
}

size_t machine_memory(void) {
    size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    size_t allowed = own_limits().memory;
    return MIN(physical, allowed);
}

size_t machine_usual_heap_limit(size_t memory, double largest_share, double smallest_share) {
    const double small_heap = 96.0 * 13 / 10 * (1 << 20), percent = (double)memory / 100;
    double smallest = percent * (smallest_share > 0 ? smallest_share : 50);
    double largest = percent * (largest_share > 0 ? largest_share : 25);
    return (size_t)(smallest < small_heap ? smallest : MAX(largest, small_heap));
}

bool machine_overcommit_is_strict(const char *setting) {
    int file = open(setting, O_RDONLY | O_CLOEXEC);
    char mode = 0;
    bool is_strict = file >= 0 && read(file, &mode, 1) == 1 && mode == '2';
    if (file >= 0) close(file);
    return is_strict;
}

/* A container's quota can change while it runs. As on HotSpot, an answer is good for 20 ms. */
static size_t processor_quota(void) {
    enum { LIFETIME = 20 * 1000 * 1000 };
    static _Atomic uint64_t expiry;
    static _Atomic size_t quota;
    uint64_t now = machine_nanoseconds();
    if (now >= expiry) {
        quota = own_limits().processors;
        expiry = now + LIFETIME;
    }
    return quota;
}

int32_t aotc_processor_count(void) {
    if (runtime_options.processors) return (int32_t)MIN(runtime_options.processors, INT32_MAX);
    cpu_set_t allowed;
    bool has_mask = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    size_t count = has_mask ? (size_t)CPU_COUNT(&allowed) : (size_t)sysconf(_SC_NPROCESSORS_ONLN);
    size_t quota = processor_quota();
    return (int32_t)MIN(count, quota);
}

uint64_t machine_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}
