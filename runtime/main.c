/* Starts an executable: the process's own affairs, the runtime, the main thread, and then Java. */
#include "runtime/heap/roots.h"
#include "runtime/interface.h"
#include "runtime/signals.h"
#include "runtime/start.h"
#include "runtime/threads/thread.h"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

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

/* By default, malloc gives back the 256 KiB of each Deflater, and the next faults them in again. */
static void keep_freed_memory(void) {
    enum { LARGEST_KEPT = 4 << 20 };
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT / 2);
    mallopt(M_TRIM_THRESHOLD, LARGEST_KEPT);
}

static void run_program(void) {
    if (&aotc_entry_hook) aotc_entry_hook();
    aotc_thread.listing = &roots_first_listing;
    aotc_java_main();
}

int main(int argc, char **argv) {
    occupy_standard_descriptors();
    signals_start();
    raise_open_file_limit();
    keep_freed_memory();
    start_executable(argc, argv);
    thread_run_main(run_program);
    return 0;
}
