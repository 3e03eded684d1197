/* Packs the files of the JDK's modules and the plugins' classes into an open image, for
 * aotc.interpret.Store.
 *
 *   block = (name-size:u4 size:u4 name contents)*     little-endian, and compressed as a whole
 *   index = (hash:u4 block:u4)*                       sorted longs, the hash in the upper half
 *
 * A block holds neighbours in one module, which have many names in common. */
#include "core/objects.h"
#include "data/literals.h"
#include "jdk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STORE "aotc/interpret/Store"

/* One class costs the expansion of its block, which takes a quarter of a millisecond. */
enum { BLOCK_SIZE = 128 << 10 };

/* The JDK's tools are a third of it. An image has one only if it has compiled some of its code. */
static const char *const tools[] = {
    "jdk.compiler",    "jdk.graal.",       "jdk.hotspot.agent", "jdk.incubator.", "jdk.internal.le",
    "jdk.internal.md", "jdk.internal.vm.", "jdk.javadoc",       "jdk.jconsole",   "jdk.jdeps",
    "jdk.jdi",         "jdk.jlink",        "jdk.jpackage",      "jdk.jshell",     NULL,
};

/* These need a screen, a printer or a loudspeaker; and locales.c packs the data of locales. */
static const char *const needless_folders[] = {
    "com/sun/java/swing/",     "com/sun/media/",
    "javax/swing/plaf/basic/", "javax/swing/plaf/metal/",
    "javax/swing/plaf/multi/", "javax/swing/plaf/nimbus/",
    "javax/swing/plaf/synth/", "sun/awt/X11/",
    "sun/java2d/opengl/",      "sun/java2d/x11/",
    "sun/java2d/xr/",          "sun/print/",
    "sun/swing/plaf/",         "sun/text/resources/cldr/",
    "sun/text/resources/ext/", "sun/util/resources/cldr/ext/",
    "sun/util/resources/ext/", NULL,
};

/* Bytes that grow. */
typedef struct {
    FILE *out;
    char *data;
    size_t size;
} Stream;

typedef struct {
    aotc_object *blocks, *module;
} Owner;

typedef struct {
    aotc_build *build;
    Stream block, blocks, starts, owners, index; /* `blocks` are those of one entry */
    uint32_t block_count;
} Packing;

static void open_stream(Stream *stream) {
    stream->out = open_memstream(&stream->data, &stream->size);
}

static void put(const Stream *stream, const void *data, size_t size) {
    (void)fwrite(data, 1, size, stream->out);
}

static aotc_bytes contents_of(Stream *stream) {
    (void)fflush(stream->out);
    return (aotc_bytes){(const uint8_t *)stream->data, stream->size};
}

static void close_stream(Stream *stream) {
    (void)fclose(stream->out);
    free(stream->data);
}

static bool starts_with_any(const char *text, const char *const *prefixes) {
    while (*prefixes && !jdk_starts_with(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

/* ---- Choosing ---- */

static aotc_type *loaded_class_in(aotc_build *build, const char *file) {
    const char *ending = strrchr(file, '.');
    if (!ending || strcmp(ending, ".class") != 0) return NULL;
    return aotc_loaded_type(build, aotc_format(build, "%.*s", (int)(ending - file), file));
}

static bool is_used(aotc_build *build, aotc_entry *entry) {
    const char *module = aotc_entry_module(entry), *file;
    if (!module || !starts_with_any(module, tools)) return true;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++) {
        aotc_type *type = loaded_class_in(build, file);
        if (type && aotc_type_is_reachable(build, type)) return true;
    }
    return false;
}

static bool is_wanted(aotc_build *build, const char *file) {
    aotc_type *type = starts_with_any(file, needless_folders) ? loaded_class_in(build, file) : NULL;
    return type ? aotc_type_is_reachable(build, type) : !starts_with_any(file, needless_folders);
}

/* ---- Packing ---- */

static void end_block(Packing *packing) {
    aotc_bytes plain = contents_of(&packing->block);
    if (plain.size == 0) return;
    put(&packing->starts, &(uint32_t){(uint32_t)ftell(packing->blocks.out)}, sizeof(uint32_t));
    packing_write(packing->build, plain, packing->blocks.out);
    packing->block_count++;
    (void)fseek(packing->block.out, 0, SEEK_SET);
}

/* FNV-1a, as in FileNames.java. */
static uint64_t row_for(const char *name, uint32_t block) {
    uint32_t hash = 0x811c9dc5;
    for (; *name; name++)
        hash = (hash ^ (uint8_t)*name) * 0x01000193;
    return (uint64_t)hash << 32 | block;
}

static void end_entry(Packing *packing, aotc_entry *entry, uint32_t block_count) {
    aotc_build *build = packing->build;
    if (block_count == 0) return;
    const char *module = aotc_entry_module(entry);
    Owner owner = {jdk_new_bytes(build, contents_of(&packing->blocks)),
                   module ? aotc_string(build, module) : NULL};
    while (block_count-- > 0)
        put(&packing->owners, &owner, sizeof owner);
    (void)fseek(packing->blocks.out, 0, SEEK_SET);
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = "an open image may load any of them",
                                          .name = "bytecode and resources",
                                          .contents = owner.blocks,
                                          .entry = entry});
}

static void add_entry(Packing *packing, aotc_entry *entry) {
    aotc_build *build = packing->build;
    uint32_t first_block = packing->block_count;
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++) {
        if (!is_wanted(build, file)) continue;
        aotc_bytes contents = aotc_entry_read(build, entry, file);
        uint32_t sizes[] = {(uint32_t)strlen(file), (uint32_t)contents.size};
        put(&packing->block, sizes, sizeof sizes);
        put(&packing->block, file, sizes[0]);
        put(&packing->block, contents.data, sizes[1]);
        put(&packing->index, &(uint64_t){row_for(file, packing->block_count)}, sizeof(uint64_t));
        if (ftell(packing->block.out) >= BLOCK_SIZE) end_block(packing);
    }
    end_block(packing);
    end_entry(packing, entry, packing->block_count - first_block);
}

static int compare_rows(const void *first, const void *second) {
    int64_t left = *(const int64_t *)first, right = *(const int64_t *)second;
    return (left > right) - (left < right);
}

static aotc_object *set_array(aotc_build *build, const char *name, size_t length) {
    const char *descriptor = aotc_field_descriptor(jdk_field(build, STORE, name));
    aotc_object *array = aotc_new_array(build, aotc_descriptor_type(build, descriptor), length);
    jdk_set_object(build, NULL, STORE, name, array);
    return array;
}

static aotc_object *set_numbers(aotc_build *build, const char *name, Stream *stream, size_t width) {
    aotc_bytes bytes = contents_of(stream);
    aotc_object *array = set_array(build, name, bytes.size / width);
    memcpy(aotc_array_data(array), bytes.data, bytes.size);
    return array;
}

static void write_tables(Packing *packing) {
    aotc_build *build = packing->build;
    aotc_object *index = set_numbers(build, "index", &packing->index, sizeof(int64_t));
    qsort(aotc_array_data(index), aotc_array_length(index), sizeof(int64_t), compare_rows);
    set_numbers(build, "starts", &packing->starts, sizeof(int32_t));
    const Owner *owners = (const Owner *)contents_of(&packing->owners).data;
    aotc_object *blocks = set_array(build, "blocks", packing->block_count);
    aotc_object *modules = set_array(build, "modules", packing->block_count);
    for (size_t i = 0; i < packing->block_count; i++) {
        aotc_set_element(build, blocks, i, owners[i].blocks);
        aotc_set_element(build, modules, i, owners[i].module);
    }
}

static void after_analysis(aotc_build *build) {
    if (!jdk_is_open(build)) return;
    Packing packing = {.build = build};
    Stream *streams[] = {&packing.block, &packing.blocks, &packing.starts, &packing.owners,
                         &packing.index};
    for (size_t i = 0; i < JDK_COUNT(streams); i++)
        open_stream(streams[i]);
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) != AOTC_FROM_APPLICATION && is_used(build, entry))
            add_entry(&packing, entry);
    write_tables(&packing);
    for (size_t i = 0; i < JDK_COUNT(streams); i++)
        close_stream(streams[i]);
}

const JdkFeature jdk_store_feature = {.after_analysis = after_analysis};
