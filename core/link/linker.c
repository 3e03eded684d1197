/* Builds the link command, as an argument vector, and runs it. */
#include "link/linker.h"

#include "config.h"
#include "support/file.h"
#include "support/vector.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef VECTOR(const char *) Command;

/* The frame table comes last, in a segment of its own, so that its size moves nothing. A static
 * glibc refers to _end, and has one section that would otherwise follow the table. */
static const char table_script[] = "SECTIONS {\n"
                                   "  __libc_freeres_ptrs : { *(__libc_freeres_ptrs) }\n"
                                   "  .aotc_frames : { _end = .; KEEP(*(.aotc_frames)) }\n"
                                   "} INSERT AFTER .bss;\n";

static const char *const fixed_arguments[] = {
    "--no-default-config",
    "-fuse-ld=lld",
    ("--ld-path=" AOTC_LLD),
    "-static-libgcc",
    "-Wl,--gc-sections,--eh-frame-hdr,--build-id=fast,--as-needed",
    "-Wl,-z,relro,-z,now,-z,noexecstack",
    "-Wl,-z,keep-text-section-prefix", /* keeps cold code apart */
};

/* ---- Files ---- */

/* Keeps a path from being taken for an option, or for a file of arguments. */
static const char *as_operand(Arena *arena, const char *path) {
    return path[0] == '/' ? path : arena_format(arena, "./%s", path);
}

static const char *path_of(const Linker *linker, const char *name) {
    return arena_format(linker->arena, "%s/%s", as_operand(linker->arena, linker->directory), name);
}

static const char *object_name(const Linker *linker, uint32_t index) {
    return arena_format(linker->arena, "module%u.o", index);
}

static bool write_input(const Linker *linker, const char *name, Bytes contents) {
    const char *path = path_of(linker, name);
    return file_write(path, contents) ||
           diagnostics_error(linker->request->diagnostics,
                             "%s: %s; make room there, or set TMPDIR to another directory", path,
                             strerror(errno));
}

static bool write_text(const Linker *linker, const char *name, const char *text) {
    return write_input(linker, name, (Bytes){(const uint8_t *)text, strlen(text)});
}

bool linker_prepare(const Linker *linker) {
    for (uint32_t index = 0; index < linker->request->object_count; index++) {
        Bytes object = linker->request->objects[index];
        if (!write_input(linker, object_name(linker, index), object)) return false;
    }
    return write_text(linker, "frames.ld", table_script);
}

/* The bytes are spelt out because .incbin would look in the working directory first. */
static bool write_table(const Linker *linker, Bytes table) {
    Buffer source = {.arena = linker->arena};
    buffer_format(&source, ".section .aotc_frames, \"a\"\n.balign 4\n"
                           ".globl aotc_frame_table\naotc_frame_table:\n.ascii \"");
    for (const uint8_t *byte = table.data; byte < table.data + table.size; byte++) {
        char escape[] = {'\\', (char)('0' + (*byte >> 6)), (char)('0' + (*byte >> 3 & 7)),
                         (char)('0' + (*byte & 7))};
        buffer_append(&source, escape, sizeof escape);
    }
    buffer_format(&source, "\"\n");
    return write_text(linker, "frames.s", buffer_text(&source));
}

/* ---- The command ---- */

static const char *linkage_option(const LinkRequest *request) {
    if (!request->is_static) return "-pie";
    return request->target->has_static_pie ? "-static-pie" : "-static";
}

static void add_options(const Linker *linker, bool strip, Command *command) {
    const LinkRequest *request = linker->request;
    Arena *arena = linker->arena;
    for (size_t index = 0; index < COUNT_OF(fixed_arguments); index++) {
        VECTOR_PUSH(arena, *command, fixed_arguments[index]);
    }
    VECTOR_PUSH(arena, *command, arena_format(arena, "--target=%s", request->target->triple));
    VECTOR_PUSH(arena, *command, linkage_option(request));
    if (request->sysroot) {
        VECTOR_PUSH(arena, *command, arena_format(arena, "--sysroot=%s", request->sysroot));
    }
    if (request->thread_count) {
        VECTOR_PUSH(arena, *command,
                    arena_format(arena, "-Wl,--threads=%u", request->thread_count));
    }
    if (strip) VECTOR_PUSH(arena, *command, "-s");
}

static void add_files(const Linker *linker, Command *command) {
    const LinkRequest *request = linker->request;
    Arena *arena = linker->arena;
    for (uint32_t index = 0; index < request->object_count; index++) {
        VECTOR_PUSH(arena, *command, path_of(linker, object_name(linker, index)));
    }
    for (uint32_t index = 0; index < request->input_count; index++) {
        VECTOR_PUSH(arena, *command, as_operand(arena, request->inputs[index]));
    }
    const char *rest[] = {path_of(linker, "frames.s"),
                          as_operand(arena, request->runtime_library),
                          "-lm",
                          "-T",
                          path_of(linker, "frames.ld"),
                          "-o",
                          path_of(linker, "image")};
    for (size_t index = 0; index < COUNT_OF(rest); index++) {
        VECTOR_PUSH(arena, *command, rest[index]);
    }
}

/* ---- Running it ---- */

/* Starts a command with no signal blocked and its output in a file. Returns an errno. */
static int start(Command command, const char *log, pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

    int error = posix_spawn(child, command.items[0], &files, &attributes,
                            (char *const *)command.items, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static bool ends_well(pid_t child) {
    int status;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) return false;
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static bool report_failure(const Linker *linker, const char *log) {
    const LinkRequest *request = linker->request;
    Bytes text;
    if (!file_read(linker->arena, log, &text)) text = (Bytes){(const uint8_t *)"", 0};
    while (text.size > 0 && text.data[text.size - 1] == '\n')
        text.size--;
    return diagnostics_error(request->diagnostics,
                             "%s: the link failed; check that the C library's development files "
                             "(libc6-dev) are in %s. The linker said:\n%.*s",
                             request->output, request->sysroot ? request->sysroot : "place",
                             (int)text.size, text.data);
}

bool linker_run(const Linker *linker, Bytes frame_table, bool strip, Executable *executable) {
    if (!write_table(linker, frame_table)) return false;
    Command command = {0};
    VECTOR_PUSH(linker->arena, command, AOTC_CLANG);
    add_options(linker, strip, &command);
    add_files(linker, &command);
    VECTOR_PUSH(linker->arena, command, NULL);

    Diagnostics *diagnostics = linker->request->diagnostics;
    const char *log = path_of(linker, "log"), *image = path_of(linker, "image");
    pid_t child;
    int error = start(command, log, &child);
    if (error) {
        return diagnostics_error(diagnostics, "%s: %s; aotc links with it, so install clang-19",
                                 AOTC_CLANG, strerror(error));
    }
    if (!ends_well(child)) return report_failure(linker, log);
    return executable_read(linker->arena, image, executable) ||
           diagnostics_error(diagnostics, "%s: cannot read what the linker wrote: %s",
                             linker->request->output, strerror(errno));
}
