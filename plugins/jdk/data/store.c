/* Packs the files of the JDK's modules and the plugins' classes into an open image, for
 * aotc.interpret.Store.
 *
 *   index = (hash:u4 block:u4)*      sorted longs, the hash in the upper half
 *
 * A block holds neighbours in one module, which have many names in common. It has the form of
 * class_coding.h, and is compressed as a whole.
 *
 * Most files are in every open image, and other threads pack those while the analysis runs. */
#include "compression.h"
#include "core/objects.h"
#include "jdk.h"
#include "runtime/interpreter/class_coding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STORE "aotc/interpret/Store"

/* Of the files in a block. One class costs its expansion, which takes under half a millisecond. */
enum { BLOCK_SIZE = 256 << 10 };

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
    aotc_entry *entry;
    size_t first_file, file_count;
    size_t size; /* of its files together */
    aotc_bytes packed;
} Block;

typedef struct {
    aotc_build *build;
    Stream files, blocks, index; /* of PackedFile, Block and rows */
    size_t file_count, block_count;
    size_t first_due; /* the blocks before this one were packed by earlier jobs */
} Packing;

static void open_stream(Stream *stream) {
    stream->out = open_memstream(&stream->data, &stream->size);
}

static void put(const Stream *stream, const void *data, size_t size) {
    (void)fwrite(data, 1, size, stream->out);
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

static bool is_reached(aotc_build *build, const char *file) {
    aotc_type *type = loaded_class_in(build, file);
    return type && aotc_type_is_reachable(build, type);
}

static bool is_tool(aotc_entry *entry) {
    const char *module = aotc_entry_module(entry);
    return module && starts_with_any(module, tools);
}

static bool is_used(aotc_build *build, aotc_entry *entry) {
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++)
        if (is_reached(build, file)) return true;
    return false;
}

typedef bool FileTest(aotc_build *build, const char *file);

static bool is_usual(aotc_build *build, const char *file) {
    (void)build;
    return !starts_with_any(file, needless_folders);
}

static bool is_exception(aotc_build *build, const char *file) {
    return !is_usual(build, file) && is_reached(build, file);
}

/* ---- Dividing ---- */

static void end_block(Packing *packing, Block *block) {
    if (block->file_count == 0) return;
    put(&packing->blocks, block, sizeof *block);
    packing->block_count++;
    packing->file_count += block->file_count;
    *block = (Block){.entry = block->entry, .first_file = packing->file_count};
}

/* FNV-1a, as in FileNames.java. */
static uint64_t row_for(const char *name, size_t block) {
    uint32_t hash = 0x811c9dc5;
    for (; *name; name++)
        hash = (hash ^ (uint8_t)*name) * 0x01000193;
    return (uint64_t)hash << 32 | block;
}

static void add_files(Packing *packing, aotc_entry *entry, FileTest *is_wanted) {
    aotc_build *build = packing->build;
    Block block = {.entry = entry, .first_file = packing->file_count};
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, entry, i)); i++) {
        if (!is_wanted(build, file)) continue;
        aotc_bytes contents = aotc_entry_read(build, entry, file);
        put(&packing->files, &(PackedFile){file, contents.data, contents.size}, sizeof(PackedFile));
        put(&packing->index, &(uint64_t){row_for(file, packing->block_count)}, sizeof(uint64_t));
        block.file_count++;
        block.size += contents.size;
        if (block.size >= BLOCK_SIZE) end_block(packing, &block);
    }
    end_block(packing, &block);
}

/* ---- Packing ---- */

static Block *blocks_of(const Packing *packing) {
    return (Block *)packing->blocks.data;
}

static void pack_block(void *context, size_t number) {
    const Packing *packing = context;
    Block *block = &blocks_of(packing)[packing->first_due + number];
    size_t size;
    uint8_t *plain = class_coding_pack((const PackedFile *)packing->files.data + block->first_file,
                                       block->file_count, &size);
    if (plain) block->packed = compression_make((aotc_bytes){plain, size});
    free(plain);
}

static void start_packing(Packing *packing, size_t first) {
    (void)fflush(packing->files.out);
    (void)fflush(packing->blocks.out);
    packing->first_due = first;
    aotc_start_jobs(packing->build, packing->block_count - first, pack_block, packing);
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

static void write_index(const Packing *packing) {
    (void)fflush(packing->index.out);
    aotc_object *index = set_array(packing->build, "index", packing->file_count);
    qsort(memcpy(aotc_array_data(index), packing->index.data, packing->index.size),
          packing->file_count, sizeof(int64_t), compare_rows);
}

static void write_blocks(const Packing *packing) {
    aotc_build *build = packing->build;
    aotc_object *blocks = set_array(build, "blocks", packing->block_count);
    aotc_object *modules = set_array(build, "modules", packing->block_count);
    for (size_t i = 0; i < packing->block_count; i++) {
        Block *block = &blocks_of(packing)[i];
        const char *module = aotc_entry_module(block->entry);
        if (!block->packed.data) {
            aotc_report(build, AOTC_ERROR, NULL, 0, "out of memory while packing the JDK's files");
            continue;
        }
        aotc_object *bytes = jdk_new_bytes(build, block->packed);
        free((void *)block->packed.data);
        block->packed.data = NULL;
        aotc_set_element(build, blocks, i, bytes);
        aotc_set_element(build, modules, i, module ? aotc_string(build, module) : NULL);
        aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                              .text = "an open image may load any of them",
                                              .name = "bytecode and resources",
                                              .contents = bytes,
                                              .entry = block->entry});
    }
}

/* ---- Hooks ---- */

static void pack_usual_files(aotc_build *build) {
    if (!jdk_is_open(build)) return;
    Packing *packing = jdk_state(build, &jdk_store_feature);
    packing->build = build;
    open_stream(&packing->files);
    open_stream(&packing->blocks);
    open_stream(&packing->index);
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_origin(entry) != AOTC_FROM_APPLICATION && !is_tool(entry))
            add_files(packing, entry, is_usual);
    start_packing(packing, 0);
}

static void pack_the_rest(aotc_build *build) {
    if (!jdk_is_open(build)) return;
    Packing *packing = jdk_state(build, &jdk_store_feature);
    aotc_await_jobs(build);
    size_t first = packing->block_count;
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION) continue;
        if (is_tool(entry) && is_used(build, entry)) add_files(packing, entry, is_usual);
        add_files(packing, entry, is_exception);
    }
    start_packing(packing, first);
    aotc_await_jobs(build);
    write_index(packing);
    write_blocks(packing);
}

static void cleanup(aotc_build *build) {
    Packing *packing = jdk_state(build, &jdk_store_feature);
    if (!packing->build) return;
    aotc_await_jobs(build);
    for (size_t i = 0; i < packing->block_count; i++)
        free((void *)blocks_of(packing)[i].packed.data);
    close_stream(&packing->files);
    close_stream(&packing->blocks);
    close_stream(&packing->index);
}

const JdkFeature jdk_store_feature = {
    .state_size = sizeof(Packing),
    .before_analysis = pack_usual_files,
    .after_analysis = pack_the_rest,
    .cleanup = cleanup,
};
