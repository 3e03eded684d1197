/* Reads the Module attribute (JVMS 4.7.25) of a module-info.class, which is no class to load. */
#include "module_info.h"

#include <string.h>

enum { TAG_UTF8 = 1, TAG_LONG = 5, TAG_DOUBLE = 6 };

/* The size of each kind of constant, without its tag or a Utf8's text. */
static const uint8_t constant_sizes[] = {
    [3] = 4,  [4] = 4,  [5] = 8,  [6] = 8,  [7] = 2,  [8] = 2,  [9] = 4,  [10] = 4,
    [11] = 4, [12] = 4, [15] = 3, [16] = 2, [17] = 4, [18] = 4, [19] = 2, [20] = 2,
};

typedef struct {
    aotc_bytes bytes;
    size_t position;
    size_t *constants; /* the position after each one's tag */
    size_t constant_count;
} Reader;

/* Past the end, everything reads as zero. */
static size_t read_number(Reader *reader, size_t size) {
    size_t number = 0;
    for (; size > 0; size--, reader->position++)
        number = number << 8 |
                 (reader->position < reader->bytes.size ? reader->bytes.data[reader->position] : 0);
    return number;
}

static void skip_list(Reader *reader, size_t item_size) {
    size_t count = read_number(reader, 2);
    reader->position += count * item_size;
}

static void read_constants(aotc_build *build, Reader *reader) {
    reader->constant_count = read_number(reader, 2);
    reader->constants = aotc_allocate(build, (reader->constant_count + 1) * sizeof(size_t));
    for (size_t index = 1; index < reader->constant_count; index++) {
        size_t tag = read_number(reader, 1);
        reader->constants[index] = reader->position;
        if (tag == TAG_UTF8) skip_list(reader, 1);
        if (tag < JDK_COUNT(constant_sizes)) reader->position += constant_sizes[tag];
        if (tag == TAG_LONG || tag == TAG_DOUBLE) index++;
    }
}

/* Reads an index, and gives a reader of the constant that it names. */
static Reader follow(Reader *reader) {
    size_t index = read_number(reader, 2);
    Reader constant = *reader;
    constant.position =
        index < reader->constant_count ? reader->constants[index] : reader->bytes.size;
    return constant;
}

static char *read_text(aotc_build *build, Reader *reader) {
    Reader constant = follow(reader);
    size_t length = read_number(&constant, 2);
    char *text = aotc_allocate(build, length + 1);
    for (size_t index = 0; index < length; index++)
        text[index] = (char)read_number(&constant, 1);
    return text;
}

static const char *read_unqualified_packages(aotc_build *build, Reader *reader) {
    const char *list = " ";
    for (size_t count = read_number(reader, 2); count > 0; count--) {
        Reader package = follow(reader);
        read_number(reader, 2); /* flags */
        size_t friend_count = read_number(reader, 2);
        reader->position += 2 * friend_count;
        if (friend_count == 0) list = aotc_format(build, "%s%s ", list, read_text(build, &package));
    }
    return jdk_replace(build, list, '/', '.');
}

JdkModuleInfo jdk_read_module_info(aotc_build *build, aotc_bytes class_file) {
    Reader reader = {.bytes = class_file, .position = 8};
    read_constants(build, &reader);
    reader.position += 12; /* flags, this and super, and three empty lists */
    for (size_t count = read_number(&reader, 2); count > 0; count--) {
        const char *name = read_text(build, &reader);
        size_t size = read_number(&reader, 4);
        if (strcmp(name, "Module") == 0) {
            reader.position += 6;  /* name, flags and version */
            skip_list(&reader, 6); /* requires */
            const char *exported = read_unqualified_packages(build, &reader);
            return (JdkModuleInfo){exported, read_unqualified_packages(build, &reader)};
        }
        reader.position += size;
    }
    return (JdkModuleInfo){" ", " "};
}
