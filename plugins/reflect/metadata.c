/* Finds and parses GraalVM's metadata files, on the class path and in the user's directories. */
#include "metadata.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <sys/stat.h>

static const char metadata_folder[] = "META-INF/native-image/";

/* Where a file has a list of rules: at its top, under a key, or under a key within that. */
typedef struct {
    RuleKind kind;
    const char *key, *inner_key;
} Section;

typedef struct {
    const char *name;
    const char *option; /* that names such a file in native-image.properties */
    size_t section_count;
    Section sections[5];
} Format;

static const Format formats[] = {
    {"reachability-metadata.json",
     "-H:ReachabilityMetadataResources=",
     5,
     {{RULE_TYPE, "reflection", NULL},
      {RULE_TYPE, "jni", NULL},
      {RULE_SERIALIZATION, "serialization", NULL},
      {RULE_RESOURCE, "resources", NULL},
      {RULE_BUNDLE, "bundles", NULL}}},
    {"reflect-config.json", "-H:ReflectionConfigurationResources=", 1, {{RULE_TYPE, NULL, NULL}}},
    {"jni-config.json", "-H:JNIConfigurationResources=", 1, {{RULE_TYPE, NULL, NULL}}},
    {"proxy-config.json", "-H:DynamicProxyConfigurationResources=", 1, {{RULE_PROXY, NULL, NULL}}},
    {"serialization-config.json",
     "-H:SerializationConfigurationResources=",
     3,
     {{RULE_SERIALIZATION, NULL, NULL},
      {RULE_SERIALIZATION, "types", NULL},
      {RULE_PROXY, "proxies", NULL}}},
    {"resource-config.json",
     "-H:ResourceConfigurationResources=",
     5,
     {{RULE_RESOURCE, "resources", NULL},
      {RULE_RESOURCE, "resources", "includes"},
      {RULE_EXCLUSION, "resources", "excludes"},
      {RULE_RESOURCE, "globs", NULL},
      {RULE_BUNDLE, "bundles", NULL}}},
};

static void add_rule(aotc_build *build, RuleKind kind, json_t *json, Origin origin) {
    State *state = aotc_state(build);
    Rule *rule = aotc_allocate(build, sizeof *rule);
    *rule = (Rule){.kind = kind, .json = json, .origin = origin};
    list_push(build, &state->rules, rule);
}

static json_t *own(aotc_build *build, json_t *document) {
    State *state = aotc_state(build);
    list_push(build, &state->documents, document);
    return document;
}

static aotc_bytes without_byte_order_mark(aotc_bytes bytes) {
    if (bytes.size < 3 || memcmp(bytes.data, "\xef\xbb\xbf", 3) != 0) return bytes;
    return (aotc_bytes){bytes.data + 3, bytes.size - 3};
}

static aotc_bytes from_utf16(aotc_build *build, aotc_bytes bytes) {
    size_t room = 2 * bytes.size;
    char *text = aotc_allocate(build, room + 1), *end = text, *rest = (char *)bytes.data;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) return bytes;
    size_t unread = bytes.size;
    iconv(converter, &rest, &unread, &end, &room);
    iconv_close(converter);
    return unread ? bytes : (aotc_bytes){(const uint8_t *)text, (size_t)(end - text)};
}

/* Makes the bytes plain UTF-8, or reports that they are no text. */
static bool decode(aotc_build *build, aotc_bytes *bytes, const char *path) {
    unsigned mark = bytes->size >= 2 ? bytes->data[0] << 8 | bytes->data[1] : 0;
    *bytes = mark == 0xfffe || mark == 0xfeff ? from_utf16(build, *bytes)
                                              : without_byte_order_mark(*bytes);
    if (bytes->size == 0 || !memchr(bytes->data, '\0', bytes->size)) return true;
    aotc_report(build, AOTC_ERROR, NULL, 0,
                "%s: neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8", path);
    return false;
}

static void parse(aotc_build *build, const Format *format, aotc_bytes bytes, Origin origin) {
    json_error_t error;
    if (!decode(build, &bytes, origin.path)) return;
    json_t *document = own(build, json_loadb((const char *)bytes.data, bytes.size, 0, &error));
    if (!document)
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s:%d:%d: broken JSON: %s", origin.path,
                    error.line, error.column, error.text);
    else if (format == formats && !json_is_object(document))
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "%s: expected an object; a list belongs in a file named %s", origin.path,
                    formats[1].name);
    for (size_t i = 0; i < format->section_count; i++) {
        const Section *section = &format->sections[i];
        json_t *list = section->key ? json_object_get(document, section->key) : document;
        if (section->inner_key) list = json_object_get(list, section->inner_key);
        for (size_t j = 0; j < json_array_size(list); j++)
            add_rule(build, section->kind, json_array_get(list, j), origin);
    }
}

/* ---- The class path ---- */

static Origin origin_of(aotc_build *build, aotc_entry *entry, const char *name) {
    return (Origin){entry, aotc_format(build, "%s%s/%s", aotc_entry_path(entry),
                                       aotc_entry_is_directory(entry) ? "" : "!", name)};
}

static void read_once(aotc_build *build, const Format *format, aotc_entry *entry,
                      const char *name) {
    if (reflect_mark(build, entry, name))
        parse(build, format, aotc_entry_read(build, entry, name), origin_of(build, entry, name));
}

/* A name from a properties file counts only if the entry lists it, so it cannot lead outside. */
static void read_listed(aotc_build *build, const Format *format, aotc_entry *entry,
                        const char *name) {
    const void *listing = reflect_list(build, entry, "/listing"); /* a handle */
    const char *listed = NULL;
    if (reflect_mark(build, listing, NULL))
        for (size_t i = 0; (listed = aotc_entry_file(build, entry, i)); i++)
            reflect_mark(build, listing, listed);
    if (aotc_recall(build, listing, name)) read_once(build, format, entry, name);
}

/* The value of the key Args, with its lines joined and its backslashes resolved. */
static char *arguments_in(aotc_build *build, aotc_bytes bytes) {
    char *text = aotc_format(build, "%.*s", (int)bytes.size, (const char *)bytes.data), *end = text;
    for (const char *next = text; *next;) {
        if (next[0] == '\\' && (next[1] == '\r' || next[1] == '\n')) {
            next += next[1] == '\r' && next[2] == '\n' ? 3 : 2;
            next += strspn(next, " \t\f");
        } else {
            next += next[0] == '\\' && next[1];
            *end++ = *next++;
        }
    }
    *end = '\0';
    for (char *line; (line = strsep(&text, "\r\n"));) {
        line += strspn(line, " \t\f");
        if (reflect_starts_with(line, "Args") && strchr(" \t\f=:", line[4]))
            return line + 4 + strspn(line + 4, " \t\f=:");
    }
    return NULL;
}

static char *value_of(char *argument, const char *option) {
    return reflect_starts_with(argument, option) ? argument + strlen(option) : NULL;
}

/* Every argument that does not name configuration is ignored. */
static void warn_of_features(aotc_build *build, aotc_entry *entry, const char *names) {
    if (names && reflect_mark(build, entry, "has features"))
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "%s: GraalVM's Feature %s is not run; if the image lacks something that it "
                    "registers, -Xmissing finds that",
                    aotc_entry_path(entry), names);
}

static void read_argument(aotc_build *build, aotc_entry *entry, const char *file, char *argument) {
    Origin origin = origin_of(build, entry, file);
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        char *names = value_of(argument, format->option);
        for (char *name; (name = strsep(&names, ","));) {
            const char *rest = value_of(name, "${.}");
            int folder_length = (int)(strrchr(file, '/') - file);
            read_listed(build, format, entry,
                        rest ? aotc_format(build, "%.*s%s", folder_length, file, rest) : name);
        }
    }
    const char *features = value_of(argument, "--features=");
    warn_of_features(build, entry, features ? features : value_of(argument, "-H:Features="));
    const char *pattern = value_of(argument, "-H:IncludeResources=");
    if (pattern)
        add_rule(build, RULE_RESOURCE, own(build, json_pack("{ss}", "pattern", pattern)), origin);
    char *bundles = value_of(argument, "-H:IncludeResourceBundles=");
    for (const char *name; (name = strsep(&bundles, ","));)
        add_rule(build, RULE_BUNDLE, own(build, json_pack("{ss}", "name", name)), origin);
}

static void read_entry(aotc_build *build, aotc_entry *entry) {
    const char *file = NULL;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++) {
        if (strcmp(file, "META-INF/services/org.graalvm.nativeimage.hosted.Feature") == 0)
            warn_of_features(build, entry, "in META-INF/services");
        if (!reflect_starts_with(file, metadata_folder)) continue;
        const char *name = strrchr(file, '/') + 1;
        for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
            if (strcmp(name, format->name) == 0) read_once(build, format, entry, file);
        if (strcmp(name, "native-image.properties") != 0) continue;
        aotc_bytes bytes = aotc_entry_read(build, entry, file);
        if (!decode(build, &bytes, origin_of(build, entry, file).path)) continue;
        char *arguments = arguments_in(build, bytes);
        for (char *argument; (argument = strsep(&arguments, " \t\f"));)
            read_argument(build, entry, file, argument);
    }
}

/* ---- The user's files and directories ---- */

/* False when there is no such file. */
static bool read_file(aotc_build *build, const Format *format, const char *path) {
    aotc_bytes bytes = aotc_read_file(build, path);
    if (!bytes.data && (errno == ENOENT || errno == ENOTDIR)) return false;
    if (bytes.data)
        parse(build, format, bytes, (Origin){.path = path});
    else
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s: %s", path, strerror(errno));
    return true;
}

/* A file that is not named like one of the older formats is in the newest. */
static const Format *format_of(const char *path) {
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
        if (reflect_ends_with(path, format->name)) return format;
    return formats;
}

static void read_path(aotc_build *build, const char *path) {
    struct stat status;
    bool is_file = stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
    bool has_files = is_file && read_file(build, format_of(path), path);
    for (const Format *format = formats; !is_file && format < formats + COUNT_OF(formats); format++)
        has_files |= read_file(build, format, aotc_format(build, "%s/%s", path, format->name));
    if (!has_files)
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "config=%s: no metadata there; name a file, or a directory that holds %s or %s",
                    path, formats[0].name, formats[1].name);
}

void metadata_read(aotc_build *build) {
    const char *path = NULL;
    for (size_t i = 0; (path = aotc_option(build, "config", i)); i++)
        read_path(build, path);
    aotc_entry *entry = NULL;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION) read_entry(build, entry);
}

void metadata_free(aotc_build *build) {
    const State *state = aotc_state(build);
    for (size_t i = 0; i < state->documents.count; i++)
        json_decref(state->documents.items[i]);
}
