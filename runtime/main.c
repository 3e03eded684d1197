/* Starts an image: options, signals, heap, the main thread, and then Java. */
#include "runtime/heap/heap.h"
#include "runtime/heap/roots.h"
#include "runtime/interface.h"
#include "runtime/options.h"
#include "runtime/profile.h"
#include "runtime/signals.h"
#include "runtime/threads/thread.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static int argument_count;
static char **arguments;

int64_t aotc_argument(int32_t index) {
    return index >= 0 && index < argument_count ? (intptr_t)arguments[index] : 0;
}

int64_t aotc_property(int32_t index) {
    if ((size_t)index >= runtime_properties.count) return 0;
    return (intptr_t)runtime_properties.items[index];
}

/* As the JVM does. Servers rely on it, since the usual soft limit is 1,024. */
static void raise_open_file_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur == limit.rlim_max) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

/* Or the program's first file would take the place of a closed stream, and get what is printed. As
 * on `java`, writing to such a stream fails. */
static void occupy_standard_descriptors(void) {
    struct pollfd streams[] = {{.fd = STDIN_FILENO}, {.fd = STDOUT_FILENO}, {.fd = STDERR_FILENO}};
    size_t count = sizeof streams / sizeof *streams;
    if (poll(streams, count, 0) == 0) return;
    for (size_t i = 0; i < count; i++)
        if (fcntl(streams[i].fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) open("/", O_PATH);
}

static void run_program(void) {
    aotc_thread.listing = &roots_first_listing;
    aotc_java_main();
}

int main(int argc, char **argv) {
    argument_count = argc;
    arguments = argv;
    occupy_standard_descriptors();
    runtime_options_read(aotc_default_options, secure_getenv("AOTC_OPTS"));
    profile_start(runtime_options.profile);
    signals_start();
    raise_open_file_limit();
    heap_start(aotc_image_heap, aotc_image_heap_size);
    thread_run_main(run_program);
    return 0;
}
