/* The list of targets. */
#include "targets/target.h"

#include <string.h>
#include <sys/utsname.h>

static const Target *const targets[] = {&target_x86_64, &target_aarch64, &target_riscv64};

/* What may follow a target's name in a triple. */
static const char *const systems[] = {"", "-linux-gnu", "-pc-linux-gnu", "-unknown-linux-gnu"};

static bool is_named(const Target *target, const char *name) {
    if (strcmp(name, target->os_arch) == 0 || strcmp(name, target->debian_name) == 0) return true;
    size_t length = strlen(target->name);
    if (strncmp(name, target->name, length) != 0) return false;
    for (size_t i = 0; i < sizeof systems / sizeof systems[0]; i++) {
        if (strcmp(name + length, systems[i]) == 0) return true;
    }
    return false;
}

const Target *target_at(size_t index) {
    return index < sizeof targets / sizeof targets[0] ? targets[index] : NULL;
}

const Target *target_find(const char *name) {
    for (size_t i = 0; target_at(i); i++) {
        if (is_named(targets[i], name)) return targets[i];
    }
    return NULL;
}

const Target *target_host(void) {
    struct utsname system;
    return uname(&system) == 0 ? target_find(system.machine) : NULL;
}
