/* Stage 8: links object files and the runtime into an image, with its frame table. */
#ifndef AOTC_LINK_LINK_H
#define AOTC_LINK_LINK_H

#include "support/bytes.h"
#include "support/diagnostics.h"
#include "targets/target.h"

/* The type id of a class whose method is named in the DWARF, spelt as there: "pkg.Foo". It is not
 * asked about hidden methods. 0 when there is no such class, which fails the link. */
typedef uint32_t LinkTypeId(void *context, const char *class_name);

/* The messages of a module's null checks. A call has the first if its column is 1, and so on. */
typedef const char *const *LinkMessages(void *context, const char *module_name);

/* Is told the paths that the linker read, just before the output is replaced. To fail the link, it
 * reports an error and returns false. */
typedef bool LinkFilesRead(void *context, const char *const *paths, uint32_t count);

typedef struct {
    const Target *target;
    const char *output;

    const Bytes *objects; /* in the order of their code; one has the frame table's section */
    uint32_t object_count;
    const char *const *inputs; /* paths of more objects and archives, and words like "-lm" */
    uint32_t input_count;
    /* Finds the cause of a failure in what the linker said, or gives NULL. It may be NULL. */
    const char *(*explain)(void *context, const char *log);
    const char *runtime_library;

    const char *sysroot; /* or NULL */
    bool is_static, is_shared;
    const char *const *exports; /* all that a shared library shows; none has a double quote */
    uint32_t export_count;
    bool keep_debug_info;
    uint32_t thread_count;

    LinkTypeId *type_id;
    LinkMessages *messages;
    void (*objects_written)(void *context); /* says that `objects` may be freed; or NULL */
    LinkFilesRead *files_read;              /* or NULL */
    void *context;
    Diagnostics *diagnostics;
} LinkRequest;

/* In bytes. */
typedef struct {
    size_t file, code, frame_table, unwind_tables, debug_info;
} LinkSizes;

/* Tells, before any work is done, whether the target's runtime and C library are there. It needs
 * no output, objects, inputs or callbacks. False after an error. */
bool link_check_toolchain(const LinkRequest *request);
/* Replaces the output in one step. After an error it is as it was. No other file is left. */
bool link_image(const LinkRequest *request, LinkSizes *sizes);

#endif
