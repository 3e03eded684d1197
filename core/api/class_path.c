/* The API's view of the class path. */
#include "api/state.h"
#include "support/text.h"

#include <string.h>

_Static_assert((int)AOTC_FROM_PLUGIN == (int)ORIGIN_PLUGIN &&
                   (int)AOTC_FROM_JDK == (int)ORIGIN_JDK &&
                   (int)AOTC_FROM_APPLICATION == (int)ORIGIN_APPLICATION,
               "origins are passed on as they are");

typedef struct {
    PluginHost *host;
    VECTOR(const char *) names;
    Bytes *scanned; /* beside the names: what a scan has read and kept */
} Listing;

static const ClassPathEntry *unwrap(const aotc_entry *entry) {
    return (const ClassPathEntry *)entry;
}

static ClassPath *class_path_of(const aotc_build *build) {
    return build->host->loader->class_path;
}

void aotc_add_classes(aotc_build *build, const char *path) {
    if (ADMIT(build, PHASE_CONFIGURE, path))
        class_path_add(class_path_of(build), api_copy_text(build->host, path), ORIGIN_PLUGIN);
}

void aotc_add_resource(aotc_build *build, const char *name, aotc_bytes contents) {
    PluginHost *host = build->host;
    if (!ADMIT(build, PHASE_CONFIGURE | PHASE_SETUP, name && contents.data) ||
        !EXPECT(build, *name && *name != '/' && !text_ends_with(name, "/"),
                "'%s' is not the name of a file, such as a/b.txt", name) ||
        !EXPECT(build, !text_ends_with(name, ".class"), "give %s to aotc_define_class", name))
        return;
    Bytes copy = {arena_copy(host->arena, contents.data, contents.size), contents.size};
    if (!class_path_add_generated(class_path_of(build), api_copy_text(host, name), copy))
        REFUSE(build, "a plugin has added %s already", name);
    map_clear(host->arena, &host->listings);
}

aotc_entry *aotc_entry_at(aotc_build *build, size_t index) {
    if (!api_check_phase(build, __func__, PHASE_CONFIGURE | WHILE_LOADING) ||
        index >= class_path_entry_count(class_path_of(build)))
        return NULL;
    return (aotc_entry *)class_path_entry(class_path_of(build), (uint32_t)index);
}

aotc_origin aotc_entry_origin(const aotc_entry *entry) {
    return (aotc_origin)unwrap(entry)->origin;
}

const char *aotc_entry_path(const aotc_entry *entry) {
    return unwrap(entry)->path;
}

const char *aotc_entry_module(const aotc_entry *entry) {
    return unwrap(entry)->module;
}

bool aotc_entry_is_implied(const aotc_entry *entry) {
    return unwrap(entry)->is_implied;
}

bool aotc_entry_is_directory(const aotc_entry *entry) {
    return unwrap(entry)->is_directory;
}

static void add_name(void *context, const char *name) {
    Listing *listing = context;
    VECTOR_PUSH(listing->host->arena, listing->names, api_copy_text(listing->host, name));
}

static const Listing *listing_of(PluginHost *host, const ClassPathEntry *entry) {
    Listing *listing = map_get(&host->listings, MAP_KEY(entry, 0));
    if (listing) return listing;
    listing = ARENA_NEW(host->arena, Listing);
    listing->host = host;
    class_path_list(host->loader->class_path, entry, add_name, listing);
    listing->scanned = ARENA_ARRAY(host->arena, Bytes, listing->names.count);
    map_put(host->arena, &host->listings, MAP_KEY(entry, 0), listing);
    return listing;
}

const char *aotc_entry_file(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, PHASE_CONFIGURE | WHILE_LOADING, entry)) return NULL;
    const Listing *listing = listing_of(build->host, unwrap(entry));
    return ITEM_OR_NULL(listing->names, index);
}

aotc_bytes aotc_entry_read(aotc_build *build, aotc_entry *entry, const char *name) {
    Bytes contents = {0};
    if (!ADMIT(build, PHASE_CONFIGURE | WHILE_LOADING, entry && name) ||
        !class_path_read(class_path_of(build), unwrap(entry), name, build->host->arena, &contents))
        return (aotc_bytes){0};
    return (aotc_bytes){contents.data ? contents.data : (const uint8_t *)"", contents.size};
}

aotc_bytes aotc_entry_archive(const aotc_entry *entry) {
    Bytes contents = class_path_archive(unwrap(entry));
    return (aotc_bytes){contents.data, contents.size};
}

const char *aotc_entry_manifest_value(aotc_build *build, aotc_entry *entry, const char *key) {
    if (!ADMIT(build, PHASE_CONFIGURE | WHILE_LOADING, entry && key)) return NULL;
    return class_path_manifest_value(class_path_of(build), unwrap(entry), key);
}

/* A build scans a dozen times, so it keeps what it has inflated, up to a limit. */
static Bytes read_for_scan(PluginHost *host, const ClassPathEntry *entry, const char *file,
                           Bytes *kept, Arena *scratch) {
    enum { KEPT_SIZE_LIMIT = 128 << 20 };
    if (kept->data) return *kept;
    Bytes contents = {0};
    class_path_read(host->loader->class_path, entry, file, scratch, &contents);
    if (host->scanned_size + contents.size > KEPT_SIZE_LIMIT) return contents;
    if (!host->scanned) host->scanned = arena_new();
    host->scanned_size += contents.size;
    return *kept = (Bytes){arena_copy(host->scanned, contents.data, contents.size), contents.size};
}

/* The class in this file, if the file holds the text and no earlier entry hides it. */
static JavaType *class_with_text(PluginHost *host, const ClassPathEntry *entry, const char *file,
                                 Bytes *kept, const char *text, Arena *scratch) {
    static const char suffix[] = ".class";
    if (!text_ends_with(file, suffix)) return NULL;
    Bytes contents = read_for_scan(host, entry, file, kept, scratch);
    if (!contents.size || !memmem(contents.data, contents.size, text, strlen(text))) return NULL;
    const char *name = arena_substring(scratch, file, strlen(file) - strlen(suffix));
    if (class_path_find_class(host->loader->class_path, name) != entry) return NULL;
    return loader_find_type(host->loader, name, NULL);
}

void aotc_scan_classes(aotc_build *build, const char *text, aotc_type_visitor *visit, void *data) {
    if (!ADMIT(build, WHILE_LOADING, text && visit)) return;
    Arena *scratch = arena_new();
    for (uint32_t i = 0; i < class_path_entry_count(class_path_of(build)); i++) {
        const ClassPathEntry *entry = class_path_entry(class_path_of(build), i);
        if (entry->origin == ORIGIN_JDK) continue;
        const Listing *listing = listing_of(build->host, entry);
        VECTOR_EACH(file, listing->names) {
            JavaType *type = class_with_text(build->host, entry, file,
                                             &listing->scanned[file_index], text, scratch);
            if (type) visit(build, type, data);
            arena_reset(scratch);
        }
    }
    arena_free(scratch);
}
