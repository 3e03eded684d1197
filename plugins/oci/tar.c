/* Writes through libarchive. */
#include "tar.h"

#include "documents.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Tar {
    aotc_build *build;
    struct archive *archive;
    FILE *stream;
    char *data;
    size_t size;
};

Tar *tar_new(aotc_build *build) {
    Tar *tar = aotc_allocate(build, sizeof *tar);
    tar->build = build;
    tar->archive = archive_write_new();
    tar->stream = open_memstream(&tar->data, &tar->size);
    archive_write_set_format_gnutar(tar->archive);
    archive_write_open_FILE(tar->archive, tar->stream);
    return tar;
}

/* NULL if the archive has the path. */
static struct archive_entry *start_entry(Tar *tar, const char *path, unsigned mode) {
    if (aotc_recall(tar->build, tar, path)) return NULL;
    aotc_remember(tar->build, tar, path, tar);
    const char *slash = strrchr(path, '/');
    if (slash)
        tar_add_folder(tar, aotc_format(tar->build, "%.*s", (int)(slash - path), path), 0755, 0);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, path);
    archive_entry_set_mode(entry, mode);
    archive_entry_set_mtime(entry, documents_seconds(tar->build), 0);
    return entry;
}

static void write_entry(const Tar *tar, struct archive_entry *entry, aotc_bytes contents) {
    archive_entry_set_size(entry, (la_int64_t)contents.size);
    if (archive_write_header(tar->archive, entry) < ARCHIVE_WARN ||
        (contents.size && archive_write_data(tar->archive, contents.data, contents.size) < 0))
        aotc_report(tar->build, AOTC_ERROR, NULL, 0, "%s: %s", archive_entry_pathname(entry),
                    archive_error_string(tar->archive));
    archive_entry_free(entry);
}

void tar_add_file(Tar *tar, const char *path, aotc_bytes contents, unsigned mode) {
    struct archive_entry *entry = start_entry(tar, path, AE_IFREG | mode);
    if (entry) write_entry(tar, entry, contents);
}

void tar_add_folder(Tar *tar, const char *path, unsigned mode, int owner) {
    struct archive_entry *entry = start_entry(tar, path, AE_IFDIR | mode);
    if (!entry) return;
    archive_entry_set_uid(entry, owner);
    archive_entry_set_gid(entry, owner);
    write_entry(tar, entry, (aotc_bytes){0});
}

void tar_add_link(Tar *tar, const char *path, const char *target) {
    struct archive_entry *entry = start_entry(tar, path, AE_IFLNK | 0777);
    if (!entry) return;
    archive_entry_set_symlink(entry, target);
    write_entry(tar, entry, (aotc_bytes){0});
}

aotc_bytes tar_finish(Tar *tar) {
    archive_write_free(tar->archive);
    (void)fclose(tar->stream);
    aotc_bytes whole = {memcpy(aotc_allocate(tar->build, tar->size), tar->data, tar->size),
                        tar->size};
    free(tar->data);
    return whole;
}
