/* Reads manifests, and the URLs in their Class-Path. */
#include "classes/manifest.h"

#include "support/file.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Lines end in CR LF, LF or CR, and one that starts with a space continues the one before. They are
 * joined in place. */
static char *take_line(char **cursor) {
    char *line = *cursor, *end = line;
    for (char *next = line;; next++) {
        size_t length = strcspn(next, "\r\n");
        end = (char *)memmove(end, next, length) + length;
        next += length;
        if (*next == '\r') next++;
        if (*next == '\n') next++;
        *cursor = next;
        if (*next != ' ' || end == line) break;
    }
    *end = '\0';
    return line;
}

Manifest manifest_parse(Arena *arena, Bytes contents) {
    const char *text = text_of_file(arena, contents);
    char *rest = text ? arena_format(arena, "%s", text)
                      : arena_substring(arena, (const char *)contents.data, contents.size);
    Manifest manifest = {0};
    const char *section = ""; /* NULL in one that is not for a package */
    while (*rest) {
        char *line = take_line(&rest), *colon = strstr(line, ": ");
        if (!*line) section = NULL;
        if (!colon) continue;
        *colon = '\0';
        if (section)
            VECTOR_PUSH(arena, manifest, {arena_format(arena, "%s%s", section, line), colon + 2});
        else if (strcasecmp(line, "Name") == 0 && text_ends_with(colon + 2, "/"))
            section = colon + 2;
    }
    return manifest;
}

const char *manifest_value(const Manifest *manifest, const char *key) {
    const char *value = NULL;
    VECTOR_EACH(attribute, *manifest)
        if (strcasecmp(attribute.key, key) == 0) value = attribute.value;
    return value;
}

/* What follows the scheme and the host, or NULL when they name something remote. */
static const char *local_part(const char *url) {
    if (url[strcspn(url, ":/")] == ':') {
        if (strncasecmp(url, "file:", strlen("file:")) != 0) return NULL;
        url += strlen("file:");
    }
    if (text_starts_with(url, "//localhost/")) return url + strlen("//localhost");
    if (text_starts_with(url, "//")) return url[2] == '/' ? url + 2 : NULL;
    return url;
}

static void append_decoded(Buffer *path, const char *url) {
    while (*url && *url != '#') {
        char byte = *url++;
        if (byte == '%' && isxdigit((unsigned char)url[0]) && isxdigit((unsigned char)url[1])) {
            byte = (char)strtol((char[]){url[0], url[1], '\0'}, NULL, 16);
            url += 2;
        }
        buffer_append(path, &byte, 1);
    }
}

const char *manifest_resolve_url(Arena *arena, const char *jar_path, const char *url) {
    url = local_part(url);
    if (!url) return NULL;
    Buffer path = {.arena = arena};
    if (*url != '/') buffer_format(&path, "%s/", file_directory_name(arena, jar_path));
    append_decoded(&path, url);
    const char *last = file_base_name(buffer_text(&path));
    if (strcmp(last, ".") == 0 || strcmp(last, "..") == 0) buffer_format(&path, "/");
    return buffer_text(&path);
}
