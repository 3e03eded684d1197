/* Turns a program's graphs into object files, through LLVM. */
#ifndef AOTC_LLVM_COMPILE_H
#define AOTC_LLVM_COMPILE_H

#include "image/image.h"
#include "support/file_cache.h"
#include "targets/target.h"

typedef struct {
    const Target *target;
    const char *cpu;                   /* NULL for the target's baseline */
    bool is_shared;                    /* the image is a library */
    bool optimize;                     /* -O2, or else -O0 */
    bool debug_info;                   /* -g: describe types, and at -O0 variables too */
    VECTOR(const char *) source_roots; /* absolute */
    const FileCache *cache;            /* or NULL */
    /* For --emit-llvm: an existing directory that gets each module as text, as it is compiled. */
    const char *emit_directory;
    Diagnostics *diagnostics;
} LlvmOptions;

/* Not while another thread uses LLVM. */
bool llvm_knows_cpu(const Target *target, const char *cpu);

/* Stage 6: gives each module its numbers, and its object in those arenas. False after an error. */
bool llvm_compile_modules(const LlvmOptions *options, Program *program, const CodeModules *modules,
                          const WorkerArenas *object_arenas);

/* For -g: an object that defines the image's types, and lasts as long. False after an error. */
bool llvm_compile_types(const LlvmOptions *options, const Image *image, Bytes *object);

#endif
