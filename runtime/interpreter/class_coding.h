/* Sorts the parts of class files into streams of their own kinds, in which they deflate to little
 * more than half of what whole files do. Nothing is lost. The jdk plugin packs, and an image
 * unpacks.
 *
 *   block     = start:u4 for each stream, and the streams
 *   directory = (name 0 size length*)* 0      the first stream; its numbers are ULEB128
 *
 * A file's lengths are those of its parts of the other streams. One that is no class, or an odd
 * one, lies in the stream of text as it is. */
#ifndef AOTC_RUNTIME_INTERPRETER_CLASS_CODING_H
#define AOTC_RUNTIME_INTERPRETER_CLASS_CODING_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const uint8_t *data;
    size_t size;
} PackedFile;

/* Returns a block that the caller frees, or NULL when there is no memory. */
uint8_t *class_coding_pack(const PackedFile *files, size_t count, size_t *size);

/* Returns the size of a block's file, or -1 if it has none of that name. `file` may be NULL. */
ptrdiff_t class_coding_extract(const uint8_t *block, const char *name, size_t name_size,
                               uint8_t *file);

#endif
