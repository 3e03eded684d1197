/* The limits of control groups, read from files laid out as the kernel's are. */
#include "runtime/machine.h"
#include "test/unit/unit.h"

#include <ftw.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *path, *text;
} File;

static void create(const char *folder, File file) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, file.path);
    for (char *slash = path + strlen(folder); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *stream = fopen(path, "w");
    CU_ASSERT(stream && fputs(file.text, stream) >= 0);
    if (stream) fclose(stream);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static MachineLimits limits_of(const File *files) {
    char folder[] = "cgroup-XXXXXX", membership[PATH_MAX];
    CU_ASSERT_PTR_NOT_NULL(mkdtemp(folder));
    for (; files->path; files++)
        create(folder, *files);
    snprintf(membership, sizeof membership, "%s/membership", folder);
    MachineLimits limits = machine_group_limits(membership, folder);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return limits;
}

UNIT_TEST(the_tightest_ancestor_limits_a_unified_group) {
    MachineLimits limits = limits_of((File[]){
        {"membership", "0::/system/web\n"},
        {"system/memory.max", "1000000\n"},
        {"system/cpu.max", "max 100000\n"},
        {"system/web/memory.max", "max\n"},
        {"system/web/cpu.max", "250000 100000\n"},
        {0},
    });
    CU_ASSERT_EQUAL(limits.memory, 1000000);
    CU_ASSERT_EQUAL(limits.processors, 3);
}

UNIT_TEST(a_container_finds_its_group_at_the_mount) {
    MachineLimits limits = limits_of((File[]){
        {"membership", "4:memory:/docker/1\n2:cpu,cpuacct:/docker/1\n1:cpuset:/\n"},
        {"memory/memory.limit_in_bytes", "5000\n"},
        {"cpu/cpu.cfs_quota_us", "50000\n"},
        {"cpu/cpu.cfs_period_us", "100000\n"},
        {0},
    });
    CU_ASSERT_EQUAL(limits.memory, 5000);
    CU_ASSERT_EQUAL(limits.processors, 1);
    CU_ASSERT_EQUAL(
        limits_of((File[]){{"membership", "0::/\n"}, {"memory.max", "7\n"}, {0}}).memory, 7);
}

UNIT_TEST(no_limit_is_no_limit) {
    MachineLimits limits = limits_of((File[]){
        {"membership", "1:cpu:/\nnonsense\n"},
        {"cpu/cpu.cfs_quota_us", "-1\n"},
        {"cpu/cpu.cfs_period_us", "100000\n"},
        {0},
    });
    CU_ASSERT_EQUAL(limits.memory, SIZE_MAX);
    CU_ASSERT_EQUAL(limits.processors, SIZE_MAX);
    CU_ASSERT_EQUAL(limits_of((File[]){{0}}).memory, SIZE_MAX);
}

UNIT_TEST(a_small_machine_gives_more_than_a_quarter_to_the_heap) {
    const size_t mib = 1 << 20;
    CU_ASSERT_EQUAL(machine_usual_heap_limit(100 * mib, 0, 0), 50 * mib);
    CU_ASSERT_EQUAL(machine_usual_heap_limit(300 * mib, 0, 0) / mib, 124);
    CU_ASSERT_EQUAL(machine_usual_heap_limit(4000 * mib, 0, 0), 1000 * mib);
    CU_ASSERT_EQUAL(machine_usual_heap_limit(4000 * mib, 75, 0), 3000 * mib);
    CU_ASSERT_EQUAL(machine_usual_heap_limit(100 * mib, 75, 80), 80 * mib);
}

UNIT_TEST(only_the_third_mode_of_overcommit_is_strict) {
    create(".", (File){"heuristic", "0\n"});
    create(".", (File){"strict", "2\n"});
    CU_ASSERT(machine_overcommit_is_strict("strict"));
    CU_ASSERT(!machine_overcommit_is_strict("heuristic"));
    CU_ASSERT(!machine_overcommit_is_strict("absent"));
    remove("heuristic");
    remove("strict");
}
