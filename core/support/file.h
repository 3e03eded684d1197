/* Whole files and directories. Calls that return false leave the cause in errno. */
#ifndef AOTC_SUPPORT_FILE_H
#define AOTC_SUPPORT_FILE_H

#include "support/bytes.h"

#include <stdbool.h>
#include <sys/types.h>

/* No file that aotc reads into memory may be larger. The cause is then EFBIG. */
enum { FILE_SIZE_LIMIT = 512 << 20 };

/* A NUL follows the contents. */
bool file_read(Arena *arena, const char *path, Bytes *contents);
bool file_read_at_most(Arena *arena, const char *path, size_t limit, Bytes *contents);
/* Maps a regular file of any size for reading, and keeps no descriptor open. */
bool file_map(const char *path, Bytes *mapping);
/* Takes its pages out of the process. Each comes back when it is read. */
void file_page_out(Bytes mapping);
void file_unmap(Bytes mapping);
/* Creates or overwrites a file. */
bool file_write(const char *path, Bytes contents);
/* Writes a new file beside the path, and renames it, so that a failure leaves what was there. */
bool file_replace(Arena *arena, const char *path, Bytes contents, mode_t mode);
bool file_write_all(int descriptor, Bytes contents);

/* These follow symbolic links. */
bool file_is_directory(const char *path);
bool file_is_regular(const char *path);
bool file_is_same(const char *first, const char *second);

/* What precedes the last slash, or else "."; and what follows it. */
const char *file_directory_name(Arena *arena, const char *path);
const char *file_base_name(const char *path);

/* A new directory in $TMPDIR that only the user can enter, or NULL. */
const char *file_make_temporary_directory(Arena *arena);
/* Removes a directory and all in it, following no symbolic link. */
bool file_remove_tree(const char *path);

#endif
