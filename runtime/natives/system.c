/* The natives of aotc.jdk.Platform, and what else java.lang asks about the process. Each text is
 * found once and then kept, so it describes one moment, as a system property does. */
#include "runtime/interface.h"
#include "runtime/natives/name_services.h"
#include "runtime/object.h"
#include "runtime/options.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/param.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t aotc_system_wall_time(void) {
    return read_clock(CLOCK_REALTIME);
}

int64_t aotc_system_steady_time(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int32_t aotc_system_page_size(void) {
    return (int32_t)sysconf(_SC_PAGESIZE);
}

int32_t aotc_system_load_averages(Ref averages, int32_t count) {
    return getloadavg(array_data(averages), count);
}

static int64_t find_once(char **text, char *(*find)(void)) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!*text) *text = find();
    int64_t address = (intptr_t)*text;
    pthread_mutex_unlock(&lock);
    return address;
}

static char *find_kernel_release(void) {
    struct utsname system;
    return uname(&system) == 0 ? strdup(system.release) : NULL;
}

static char *find_of_user(bool wants_home) {
    char room[1 << 14];
    Account user;
    if (name_services_find_account(false, NULL, getuid(), room, sizeof room, &user)) return NULL;
    return strdup(wants_home ? user.home : user.name);
}

static char *find_user_name(void) {
    return find_of_user(false);
}

static char *find_user_home(void) {
    return find_of_user(true);
}

static char *find_working_directory(void) {
    return realpath(".", NULL);
}

/* A container may have no /proc. */
static char *find_executable(void) {
    char *path = realpath("/proc/self/exe", NULL);
    return path ? path : realpath((const char *)getauxval(AT_EXECFN), NULL);
}

int64_t aotc_system_kernel_release(void) {
    static char *text;
    return find_once(&text, find_kernel_release);
}

int64_t aotc_system_library_path(void) {
    return (intptr_t)secure_getenv("LD_LIBRARY_PATH");
}

int64_t aotc_system_user_name(void) {
    static char *text;
    return find_once(&text, find_user_name);
}

int64_t aotc_system_user_home(void) {
    static char *text;
    return find_once(&text, find_user_home);
}

int64_t aotc_system_working_directory(void) {
    static char *text;
    return find_once(&text, find_working_directory);
}

int64_t aotc_system_executable(void) {
    static char *text;
    return find_once(&text, find_executable);
}

int64_t aotc_system_direct_memory_limit(void) {
    size_t limit = runtime_options.direct_memory_limit;
    return limit ? (int64_t)MIN(limit, INT64_MAX) : aotc_heap_limit();
}

int32_t aotc_type_id_limit(void) {
    return (int32_t)aotc_type_count;
}

int32_t aotc_type_has_initializer(uint32_t type) {
    return aotc_types[type].initializer != TYPE_INITIALIZED;
}

_Noreturn void aotc_system_exit(int32_t status) {
    exit(status);
}
