/* Reads a jimage. After its header come a perfect hash table in two arrays, the locations that the
 * table leads to, the strings that name them, and the contents. The header and the tables have the
 * byte order of the JDK's machine, which is ours. */
#include "classes/module_image.h"

#include "classes/reader.h"

#include <string.h>

static const uint32_t image_magic = 0xcafedada;
enum { IMAGE_VERSION = 0x00010000, HASH_PRIME = 0x01000193 };

typedef struct {
    uint32_t magic, version, flags, file_count, table_length, locations_size, strings_size;
} Header;

/* A file is named /MODULE/PARENT/BASE.EXTENSION, by four offsets into the strings. */
enum { END, MODULE, PARENT, BASE, EXTENSION, OFFSET, COMPRESSED_SIZE, SIZE, ATTRIBUTE_COUNT };

typedef struct {
    uint64_t attributes[ATTRIBUTE_COUNT];
} Location;

struct ModuleImage {
    Arena *arena;
    Bytes strings, contents;
    uint32_t length;
    const int32_t *redirects;
    Location *locations;
    Names modules;
};

static const char *name_part(const ModuleImage *image, const Location *location, int part) {
    return (const char *)image->strings.data + location->attributes[part];
}

/* Each attribute is a byte with its kind and length, and then a number. */
static void read_location(const ModuleImage *image, Reader reader, Location *location) {
    uint64_t *attributes = location->attributes;
    for (uint8_t lead = reader_u1(&reader); lead >> 3 != END; lead = reader_u1(&reader)) {
        if (lead >> 3 >= ATTRIBUTE_COUNT) reader_fail(&reader, "a file has an unknown attribute");
        attributes[lead >> 3] = reader_number(&reader, (lead & 7U) + 1);
    }
    if (attributes[COMPRESSED_SIZE] != 0) reader_fail(&reader, "its files are compressed");
    for (int part = MODULE; part <= EXTENSION; part++)
        if (attributes[part] >= image->strings.size) reader_fail(&reader, "a file has no name");
    Reader contents = reader_nested(&reader, image->contents, "the file");
    reader_bytes(&contents, attributes[OFFSET]);
    reader_bytes(&contents, attributes[SIZE]);
}

static bool declares_module(const ModuleImage *image, const Location *location) {
    return *name_part(image, location, PARENT) == '\0' &&
           strcmp(name_part(image, location, BASE), "module-info") == 0;
}

static void read_index(Reader *reader, void *context) {
    ModuleImage *image = context;
    const Header *header = (const Header *)reader_bytes(reader, sizeof *header).data;
    if (header->magic != image_magic || header->version != IMAGE_VERSION)
        reader_fail(reader, "it is not in a format that aotc knows");
    image->length = header->table_length;
    size_t table_size = image->length * sizeof(uint32_t);
    image->redirects = (const int32_t *)reader_bytes(reader, table_size).data;
    const uint32_t *offsets = (const uint32_t *)reader_bytes(reader, table_size).data;
    Bytes locations = reader_bytes(reader, header->locations_size);
    image->strings = reader_bytes(reader, header->strings_size);
    image->contents = reader_bytes(reader, (size_t)(reader->end - reader->next));
    if (image->length == 0 || image->strings.size == 0 || image->contents.data[-1] != '\0')
        reader_fail(reader, "its index is incomplete");

    image->locations = ARENA_ARRAY(image->arena, Location, image->length);
    for (uint32_t i = 0; i < image->length; i++) {
        Location *location = &image->locations[i];
        Reader attributes = reader_nested(reader, locations, "its index");
        reader_bytes(&attributes, offsets[i]);
        read_location(image, attributes, location);
        if (declares_module(image, location))
            VECTOR_PUSH(image->arena, image->modules, name_part(image, location, MODULE));
    }
}

ModuleImage *module_image_open(Arena *arena, Bytes file, const char **fault) {
    ModuleImage *image = ARENA_NEW(arena, ModuleImage);
    image->arena = arena;
    *fault = reader_run(arena, file, "the file", read_index, image);
    return *fault ? NULL : image;
}

Names module_image_modules(const ModuleImage *image) {
    return image->modules;
}

enum { NAME_PIECE_COUNT = 5 };

/* The texts that, joined, name a file within its module. */
static void name_pieces(const ModuleImage *image, const Location *location,
                        const char *pieces[NAME_PIECE_COUNT]) {
    pieces[0] = name_part(image, location, PARENT);
    pieces[1] = *pieces[0] ? "/" : "";
    pieces[2] = name_part(image, location, BASE);
    pieces[4] = name_part(image, location, EXTENSION);
    pieces[3] = *pieces[4] ? "." : "";
}

Names module_image_files(const ModuleImage *image, const char *module, Arena *arena) {
    Names names = {0};
    for (uint32_t i = 0; i < image->length; i++) {
        if (strcmp(name_part(image, &image->locations[i], MODULE), module) != 0) continue;
        const char *pieces[NAME_PIECE_COUNT];
        name_pieces(image, &image->locations[i], pieces);
        VECTOR_PUSH(arena, names,
                    arena_format(arena, "%s%s%s%s%s", pieces[0], pieces[1], pieces[2], pieces[3],
                                 pieces[4]));
    }
    return names;
}

static bool has_name(const ModuleImage *image, const Location *location, const char *module,
                     const char *name) {
    const char *pieces[NAME_PIECE_COUNT];
    name_pieces(image, location, pieces);
    for (int i = 0; i < NAME_PIECE_COUNT; i++) {
        size_t length = strlen(pieces[i]);
        if (strncmp(name, pieces[i], length) != 0) return false;
        name += length;
    }
    return *name == '\0' && strcmp(name_part(image, location, MODULE), module) == 0;
}

static uint32_t hash_name(const ModuleImage *image, uint32_t hash, const char *module,
                          const char *name) {
    const char *pieces[] = {"/", module, "/", name};
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        for (const char *next = pieces[i]; *next; next++)
            hash = hash * HASH_PRIME ^ (uint8_t)*next;
    return (hash & INT32_MAX) % image->length;
}

/* A negative redirect is the complement of an index. A positive one seeds a second hash. */
bool module_image_read(const ModuleImage *image, const char *module, const char *name,
                       Bytes *contents) {
    int32_t redirect = image->redirects[hash_name(image, HASH_PRIME, module, name)];
    uint32_t index =
        redirect < 0 ? ~(uint32_t)redirect : hash_name(image, (uint32_t)redirect, module, name);
    if (index >= image->length) return false;
    const Location *location = &image->locations[index];
    if (!has_name(image, location, module, name)) return false;
    *contents =
        (Bytes){image->contents.data + location->attributes[OFFSET], location->attributes[SIZE]};
    return true;
}

/* The file /packages/NAME lists the modules that have the package's directory. */
const char *module_image_package_module(const ModuleImage *image, const char *package) {
    struct {
        uint32_t has_no_classes, module;
    } row;
    Bytes rows;
    if (!module_image_read(image, "packages", package, &rows)) return NULL;
    for (size_t offset = 0; offset + sizeof row <= rows.size; offset += sizeof row) {
        memcpy(&row, rows.data + offset, sizeof row);
        if (!row.has_no_classes && row.module < image->strings.size)
            return (const char *)image->strings.data + row.module;
    }
    return NULL;
}
