/* Reads manifests, and the URLs in their Class-Path. */
#include "classes/manifest.h"

#include "support/file.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Lines end in CR LF, LF or CR, and one that starts with a space continues the one before. */
static const char *read_line(Arena *arena, const char **cursor) {
    Buffer line = {.arena = arena};
    for (const char *next = *cursor;; next++) {
        size_t length = strcspn(next, "\r\n");
        buffer_append(&line, next, length);
        next += length;
        if (*next == '\r') next++;
        if (*next == '\n') next++;
        *cursor = next;
        if (*next != ' ' || line.size == 0) return buffer_text(&line);
    }
}

Manifest manifest_parse(Arena *arena, Bytes contents) {
    const char *text = arena_substring(arena, (const char *)contents.data, contents.size);
    text = text_skip_byte_order_mark(text);
    Manifest manifest = {0};
    for (const char *line = read_line(arena, &text); *line; line = read_line(arena, &text)) {
        const char *colon = strstr(line, ": ");
        if (!colon) continue;
        const char *key = arena_substring(arena, line, (size_t)(colon - line));
        VECTOR_PUSH(arena, manifest, (ManifestAttribute){key, colon + 2});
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
