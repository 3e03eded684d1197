/* Links once, which settles every address. The frame table is made from the draft's DWARF and
 * unwinding entries, and then takes the place of those entries at the draft's end. */
#include "link/link.h"

#include "link/call_sites.h"
#include "link/linker.h"
#include "link/unwinding.h"
#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool make_frame_table(const Linker *linker, const Executable *draft, Bytes *table) {
    if (draft->table_address > INT32_MAX) {
        return diagnostics_error(linker->request->diagnostics, "%s: an image is limited to 2 GiB",
                                 linker->request->output);
    }
    Arena *scratch = arena_new();
    FrameTableWriter *writer = frame_table_new(scratch);
    bool is_made = call_sites_collect(linker->request, draft, writer);
    if (is_made) {
        unwinding_collect(draft, writer);
        *table = frame_table_finish(writer, (uint32_t)draft->table_address);
        table->data = arena_copy(linker->arena, table->data, table->size);
    }
    arena_free(scratch);
    malloc_trim(0); /* the image that follows is too large for the gaps */
    return is_made;
}

static bool write_output(const Linker *linker, Bytes contents) {
    const char *output = linker->request->output, *cause = "not a regular file";
    struct stat status;
    if (stat(output, &status) != 0 || S_ISREG(status.st_mode)) {
        if (file_replace(linker->arena, output, contents, 0777)) return true;
        cause = strerror(errno);
    }
    return diagnostics_error(linker->request->diagnostics,
                             "%s: cannot write the image: %s; choose another output with -o",
                             output, cause);
}

static bool tell_files_read(const Linker *linker) {
    const LinkRequest *request = linker->request;
    LinkerWords paths = {0};
    return !request->files_read ||
           (linker_files_read(linker, &paths) &&
            request->files_read(request->context, paths.items, paths.count));
}

static bool finish(const Linker *linker, const Executable *draft, LinkSizes *sizes) {
    Bytes table = {0};
    if (!make_frame_table(linker, draft, &table)) return false;
    Bytes image = executable_finish(linker->arena, draft, table, !linker->request->keep_debug_info);
    *sizes = (LinkSizes){image.size, draft->code.size, table.size, executable_unwind_size(image),
                         executable_debug_size(image)};
    return tell_files_read(linker) && write_output(linker, image);
}

static bool link_and_finish(const Linker *linker, LinkSizes *sizes) {
    Executable draft = {0};
    bool is_done = linker_run(linker, &draft) && finish(linker, &draft, sizes);
    file_unmap(draft.file);
    return is_done;
}

/* ---- The temporary directory ---- */

/* Holds back the signals that end a build until close_linker, which follows even a failure. */
static bool open_linker(Linker *linker, const LinkRequest *request, sigset_t *previous) {
    sigset_t deferred;
    sigemptyset(&deferred);
    sigaddset(&deferred, SIGINT);
    sigaddset(&deferred, SIGTERM);
    sigaddset(&deferred, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &deferred, previous);

    Arena *arena = arena_new();
    *linker = (Linker){request, arena, file_make_temporary_directory(arena)};
    return linker->directory ||
           diagnostics_error(request->diagnostics,
                             "cannot make a temporary directory: %s; set TMPDIR to a writable one",
                             strerror(errno));
}

static void close_linker(const Linker *linker, const sigset_t *previous) {
    if (linker->directory) file_remove_tree(linker->directory);
    arena_free(linker->arena);
    pthread_sigmask(SIG_SETMASK, previous, NULL);
}

bool link_image(const LinkRequest *request, LinkSizes *sizes) {
    Linker linker;
    sigset_t signals;
    bool linked = open_linker(&linker, request, &signals) && link_and_finish(&linker, sizes);
    close_linker(&linker, &signals);
    return linked;
}

/* configure has tried the host's own C library already. */
static bool check_toolchain(const Linker *linker) {
    const LinkRequest *request = linker->request;
    if (!file_is_regular(request->runtime_library))
        return diagnostics_error(request->diagnostics,
                                 "%s: this aotc has no runtime for %s; install %s, then configure "
                                 "and build aotc again",
                                 request->runtime_library, request->target->name,
                                 linker_packages(linker->arena, request));
    return (request->target == target_host() && !request->sysroot) || linker_probe(linker);
}

bool link_check_toolchain(const LinkRequest *request) {
    Linker linker;
    sigset_t signals;
    bool is_whole = open_linker(&linker, request, &signals) && check_toolchain(&linker);
    close_linker(&linker, &signals);
    return is_whole;
}
