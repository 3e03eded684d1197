/* A dump holds all of a program's secrets. So only its owner may read it, and it goes only to a new
 * file, never through a link that someone else has put there. The messages are HotSpot's. */
#include "runtime/heap/dump.h"

#include "runtime/heap/collect.h"
#include "runtime/heap/hprof.h"
#include "runtime/interface.h"
#include "runtime/machine.h"
#include "runtime/options.h"
#include "runtime/threads/safepoint.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *path;
    bool wants_only_live;
    int error;
    uint64_t size;
} Request;

static void write_file(void *argument) {
    Request *request = argument;
    Output out = {.descriptor = open(request->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
    if (out.descriptor >= 0) {
        collect_before_walk(request->wants_only_live);
        hprof_write(&out);
    }
    request->error = out.descriptor >= 0 && output_close(&out) ? 0 : errno;
    request->size = out.total;
}

int32_t aotc_heap_dump(Ref path, int32_t wants_only_live) {
    Request request = {array_data(path), .wants_only_live = wants_only_live};
    safepoint_stop_world(write_file, &request);
    return -request.error;
}

static void choose_path(char path[PATH_MAX]) {
    const char *given = runtime_options.heap_dump_path ? runtime_options.heap_dump_path : "";
    const char *mark = strstr(given, "%p");
    struct stat status;
    if (!*given || (stat(given, &status) == 0 && S_ISDIR(status.st_mode)))
        snprintf(path, PATH_MAX, "%s%sjava_pid%d.hprof", given,
                 *given && given[strlen(given) - 1] != '/' ? "/" : "", getpid());
    else if (mark)
        snprintf(path, PATH_MAX, "%.*s%d%s", (int)(mark - given), given, getpid(), mark + 2);
    else
        snprintf(path, PATH_MAX, "%s", given);
}

static void dump_once(void *message) {
    static bool has_dumped;
    if (has_dumped) return;
    has_dumped = true;
    char path[PATH_MAX];
    choose_path(path);
    dprintf(STDOUT_FILENO, "java.lang.OutOfMemoryError: %s\nDumping heap to %s ...\n",
            (const char *)message, path);
    uint64_t start = machine_nanoseconds();
    Request request = {.path = path};
    write_file(&request);
    if (request.error)
        dprintf(STDOUT_FILENO, "Unable to create %s: %s\n", path, strerror(request.error));
    else
        dprintf(STDOUT_FILENO, "Heap dump file created [%" PRIu64 " bytes in %.3f secs]\n",
                request.size, (double)(machine_nanoseconds() - start) / 1e9);
}

void heap_dump_for_error(const char *message) {
    safepoint_stop_world(dump_once, (void *)message);
}
