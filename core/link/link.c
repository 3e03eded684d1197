/* Links twice. The first link settles every address, the frame table is made from its DWARF, and
 * the second link adds the table. */
#include "link/link.h"

#include "link/call_sites.h"
#include "link/linker.h"
#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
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
    FrameTableWriter *writer = frame_table_new(linker->arena);
    if (!call_sites_collect(linker->request, draft, writer)) return false;
    *table = frame_table_finish(writer, (uint32_t)draft->table_address);
    return true;
}

/* Writes a new file beside the output, and renames it. False leaves the cause in errno. */
static bool replace_file(const char *output, const char *temporary, Bytes contents) {
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0777);
    if (descriptor < 0) return false;
    bool is_written = file_write_all(descriptor, contents);
    if (close(descriptor) == 0 && is_written && rename(temporary, output) == 0) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

static bool write_output(const Linker *linker, Bytes contents) {
    const char *output = linker->request->output, *cause = "not a regular file";
    struct stat status;
    if (stat(output, &status) != 0 || S_ISREG(status.st_mode)) {
        const char *temporary =
            arena_format(linker->arena, "%s/.%s", file_directory_name(linker->arena, output),
                         file_base_name(linker->directory));
        if (replace_file(output, temporary, contents)) return true;
        cause = strerror(errno);
    }
    return diagnostics_error(linker->request->diagnostics,
                             "%s: cannot write the image: %s; choose another output with -o",
                             output, cause);
}

static bool link_twice(const Linker *linker, LinkSizes *sizes) {
    const LinkRequest *request = linker->request;
    Bytes table = frame_table_finish(frame_table_new(linker->arena), 0);
    Executable draft, image;
    if (!linker_prepare(linker) || !linker_run(linker, table, false, &draft) ||
        !make_frame_table(linker, &draft, &table) ||
        !linker_run(linker, table, !request->keep_debug_info, &image)) {
        return false;
    }
    if (!executable_has_same_layout(&draft, &image)) {
        return diagnostics_error(request->diagnostics,
                                 "%s: adding the frame table moved code; this is a fault in aotc",
                                 request->output);
    }
    *sizes = (LinkSizes){image.file.size, image.code.size, table.size};
    return write_output(linker, image.file);
}

/* Holds back the signals that end a build, until the temporary files are gone. */
static sigset_t defer_interruption(void) {
    sigset_t deferred, previous;
    sigemptyset(&deferred);
    sigaddset(&deferred, SIGINT);
    sigaddset(&deferred, SIGTERM);
    sigaddset(&deferred, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &deferred, &previous);
    return previous;
}

bool link_image(const LinkRequest *request, LinkSizes *sizes) {
    sigset_t signals = defer_interruption();
    Arena *arena = arena_new();
    Linker linker = {request, arena, file_make_temporary_directory(arena)};
    bool linked = false;
    if (linker.directory) {
        linked = link_twice(&linker, sizes);
        file_remove_tree(linker.directory);
    } else {
        diagnostics_error(request->diagnostics,
                          "cannot make a temporary directory: %s; set TMPDIR to a writable one",
                          strerror(errno));
    }
    arena_free(arena);
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    return linked;
}
