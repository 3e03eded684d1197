/* Builds the link command, as an argument vector, and runs it. */
#include "link/linker.h"

#include "config.h"
#include "link/unwinding.h"
#include "runtime/layout.h"
#include "support/file.h"
#include "support/process.h"
#include "support/text.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* The frame table comes last, in a segment of its own, so that its size moves nothing. A static
 * glibc refers to _end, and has one section that would otherwise follow the table. */
static const char table_script[] =
    "SECTIONS {\n"
    "  __libc_freeres_ptrs : { *(__libc_freeres_ptrs) }\n"
    "  " LAYOUT_FRAME_TABLE_SECTION " : {\n"
    "    _end = .; KEEP(*(" LAYOUT_FRAME_TABLE_SECTION ")) KEEP(*(" UNWINDING_SECTION "))\n"
    "  }\n"
    "} INSERT AFTER .bss;\n";

static const char *const fixed_arguments[] = {
    "--no-default-config", "-fuse-ld=lld", ("--ld-path=" AOTC_LLD), "-static-libgcc",
    "-Wl,--gc-sections,--eh-frame-hdr,--build-id=fast,--as-needed",
    "-Wl,-z,relro,-z,now,-z,noexecstack",
    /* Or the runtime's discarded functions would all overlap, at address 0. */
    "-Wl,-z,dead-reloc-in-nonalloc=.debug_addr=0xffffffffffffffff",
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

static const char *version_script(const Linker *linker) {
    Buffer text = {.arena = linker->arena};
    buffer_format(&text, "{ global:\n");
    for (uint32_t index = 0; index < linker->request->export_count; index++)
        buffer_format(&text, "  \"%s\";\n", linker->request->exports[index]);
    buffer_format(&text, "local: *; };\n");
    return buffer_text(&text);
}

/* A debugger needs .eh_frame, and so does a library's host to find its own frames beyond Java's. */
static bool write_object(const Linker *linker, uint32_t index) {
    const LinkRequest *request = linker->request;
    Arena *scratch = arena_new();
    Bytes object = request->objects[index];
    if (!request->keep_debug_info && !request->is_shared)
        object = unwinding_divert(scratch, object);
    bool is_written = write_input(linker, object_name(linker, index), object);
    arena_free(scratch);
    return is_written;
}

static bool write_inputs(const Linker *linker) {
    const LinkRequest *request = linker->request;
    for (uint32_t index = 0; index < request->object_count; index++)
        if (!write_object(linker, index)) return false;
    if (request->objects_written) request->objects_written(request->context);
    return write_text(linker, "frames.ld", table_script) &&
           (!request->is_shared || write_text(linker, "exports", version_script(linker)));
}

/* ---- The command ---- */

static const char *linkage_option(const LinkRequest *request) {
    if (request->is_shared) return "-shared";
    if (!request->is_static) return "-pie";
    return request->target->has_static_pie ? "-static-pie" : "-static";
}

static void add_all(Arena *arena, LinkerWords *command, const char *const *words, size_t count) {
    for (size_t index = 0; index < count; index++)
        VECTOR_PUSH(arena, *command, words[index]);
}

static LinkerWords begin_command(const Linker *linker) {
    const LinkRequest *request = linker->request;
    Arena *arena = linker->arena;
    LinkerWords command = {0};
    const char *words[] = {AOTC_CLANG, arena_format(arena, "--target=%s", request->target->triple),
                           linkage_option(request), "-o", path_of(linker, "image")};
    add_all(arena, &command, words, COUNT_OF(words));
    add_all(arena, &command, fixed_arguments, COUNT_OF(fixed_arguments));
    if (request->sysroot)
        VECTOR_PUSH(arena, command, arena_format(arena, "--sysroot=%s", request->sysroot));
    if (request->thread_count)
        VECTOR_PUSH(arena, command, arena_format(arena, "-Wl,--threads=%u", request->thread_count));
    return command;
}

static void add_files(const Linker *linker, LinkerWords *command) {
    const LinkRequest *request = linker->request;
    Arena *arena = linker->arena;
    for (uint32_t index = 0; index < request->object_count; index++)
        VECTOR_PUSH(arena, *command, path_of(linker, object_name(linker, index)));
    for (uint32_t index = 0; index < request->input_count; index++)
        VECTOR_PUSH(arena, *command,
                    text_starts_with(request->inputs[index], "-l")
                        ? request->inputs[index]
                        : as_operand(arena, request->inputs[index]));
    const char *rest[] = {
        as_operand(arena, request->runtime_library),
        "-lm",
        "-T",
        path_of(linker, "frames.ld"),
        "-Xlinker",
        arena_format(arena, "--dependency-file=%s", path_of(linker, "image.d")),
    };
    add_all(arena, command, rest, COUNT_OF(rest));
    if (!request->is_shared) return;
    /* Its threads and its heap outlast any dlclose. */
    const char *library[] = {
        "-Wl,-z,defs,-z,nodelete,-Bsymbolic",
        "-Xlinker",
        arena_format(arena, "--version-script=%s", path_of(linker, "exports")),
        "-Xlinker",
        arena_format(arena, "--soname=%s", file_base_name(request->output)),
    };
    add_all(arena, command, library, COUNT_OF(library));
}

/* ---- Running it ---- */

/* Runs a command. If it fails, the error is `complaint`, with what the linker said. */
static bool run(const Linker *linker, LinkerWords command, const char *complaint) {
    Diagnostics *diagnostics = linker->request->diagnostics;
    const char *log = path_of(linker, "log");
    VECTOR_PUSH(linker->arena, command, NULL);
    int status = process_run((Process){.command = command.items, .log = log});
    if (status < 0)
        return diagnostics_error(diagnostics, "%s: %s; aotc links with it, so install it again",
                                 AOTC_CLANG, strerror(errno));
    if (status == 0) return true;

    Bytes text;
    if (!file_read(linker->arena, log, &text)) text = (Bytes){(const uint8_t *)"", 0};
    const LinkRequest *request = linker->request;
    const char *cause =
        request->explain ? request->explain(request->context, (const char *)text.data) : NULL;
    if (cause)
        complaint = arena_format(linker->arena, "%s: the link failed: %s", request->output, cause);
    while (text.size > 0 && text.data[text.size - 1] == '\n')
        text.size--;
    return diagnostics_error(diagnostics, "%s. The linker said:\n%.*s", complaint, (int)text.size,
                             text.data);
}

const char *linker_packages(Arena *arena, const LinkRequest *request) {
    if (request->sysroot || !file_is_regular("/etc/debian_version"))
        return "the development files of glibc and libgcc";
    if (request->target == target_host()) return "libc6-dev and gcc";
    const char *name = request->target->debian_name;
    return arena_format(arena, "libc6-dev-%s-cross and libgcc-*-dev-%s-cross", name, name);
}

bool linker_probe(const Linker *linker) {
    const LinkRequest *request = linker->request;
    Arena *arena = linker->arena;
    LinkerWords command = begin_command(linker);
    VECTOR_PUSH(arena, command, request->is_shared ? "-lc" : "-Wl,--defsym=main=_start");
    const char *place = request->sysroot ? request->sysroot : request->target->name;
    return run(linker, command,
               arena_format(arena, "%s: cannot link with the C library for %s; install %s%s", place,
                            request->target->triple, linker_packages(arena, request),
                            request->sysroot ? " in that sysroot" : ""));
}

bool linker_run(const Linker *linker, Executable *executable) {
    const LinkRequest *request = linker->request;
    Arena *arena = linker->arena;
    LinkerWords command = begin_command(linker);
    add_files(linker, &command);
    const char *complaint = arena_format(arena, "%s: the link failed; check that %s are installed",
                                         request->output, linker_packages(arena, request));
    if (!write_inputs(linker) || !run(linker, command, complaint)) return false;
    return executable_read(path_of(linker, "image"), executable) ||
           diagnostics_error(request->diagnostics, "%s: cannot read what the linker wrote: %s",
                             request->output, strerror(errno));
}

/* ---- What it read ---- */

/* Undoes lld's quoting of a prerequisite, which ends at a bare space or with its line. */
static const char *read_prerequisite(Arena *arena, const char *text) {
    Buffer path = {.arena = arena};
    for (; *text && *text != ' ' && *text != '\n'; text++) {
        if (text[1] && ((*text == '\\' && strchr(" #", text[1])) || *text == '$')) text++;
        buffer_append(&path, text, 1);
    }
    return buffer_text(&path);
}

/* lld puts each prerequisite on a line of its own, after a space. */
bool linker_files_read(const Linker *linker, LinkerWords *paths) {
    Arena *arena = linker->arena;
    Bytes rule;
    const char *file = path_of(linker, "image.d");
    if (!file_read(arena, file, &rule))
        return diagnostics_error(linker->request->diagnostics, "%s: %s", file, strerror(errno));
    for (const char *line = (const char *)rule.data; (line = strstr(line, "\n ")); line++) {
        const char *path = read_prerequisite(arena, line + 2);
        if (file_is_regular(path) &&
            !file_is_same(file_directory_name(arena, path), linker->directory))
            VECTOR_PUSH(arena, *paths, path);
    }
    return true;
}
