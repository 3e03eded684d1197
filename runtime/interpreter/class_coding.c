/* One walk over a class file serves both directions, so they cannot disagree. Each step predicts
 * the next field, and exchanges how it differs with a stream: packing writes that, and unpacking
 * reads it. Either way the step then knows the field.
 *
 * javac numbers constants in the order of their first use. So an index is predicted to be the next
 * that is still unused, and is otherwise known by how recently it was used. */
#include "runtime/interpreter/class_coding.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    STREAM_DIRECTORY,
    STREAM_TEXT,
    STREAM_TAGS,
    STREAM_POOL,
    STREAM_COUNTS,
    STREAM_NAMES,
    STREAM_OPCODES,
    STREAM_OPERANDS,
    STREAM_BRANCHES,
    STREAM_MEMBERS,
    STREAM_LINE_STARTS,
    STREAM_LINES,
    STREAM_SCOPES,
    STREAM_VARIABLES,
    STREAM_OTHER,
    STREAM_COUNT,
} ClassStream;

enum { TAG_UTF8 = 1, TAG_LONG = 5, TAG_DOUBLE = 6, TAG_COUNT = 21 };

/* The fields of each kind of constant: 'i' is an index, and a digit so many bytes. */
static const char *const constant_forms[TAG_COUNT] = {
    [3] = "4",   [4] = "4",   [5] = "8",   [6] = "8",   [7] = "i",   [8] = "i",
    [9] = "ii",  [10] = "ii", [11] = "ii", [12] = "ii", [15] = "1i", [16] = "i",
    [17] = "2i", [18] = "2i", [19] = "i",  [20] = "i",
};

/* Indexes of one use are likely to come again in that use. */
typedef enum {
    USE_PART,
    USE_NAME,
    USE_TYPE,
    USE_ATTRIBUTE,
    USE_FIELD,
    USE_METHOD,
    USE_CONSTANT,
    USE_COUNT
} Use;
typedef enum {
    OTHER,
    CODE,
    LINE_NUMBERS,
    VARIABLES,
    VARIABLE_TYPES,
    SIGNATURE,
    ATTRIBUTE_COUNT
} Attribute;

static const char *const attribute_names[ATTRIBUTE_COUNT] = {
    "", "Code", "LineNumberTable", "LocalVariableTable", "LocalVariableTypeTable", "Signature"};

enum { POOL_LIMIT = 1 << 13, RECENT_LIMIT = 64 };

typedef struct {
    bool is_used : 1, is_text : 1;
    uint8_t attribute : 4; /* that it names */
} Entry;

typedef struct {
    bool is_packing, has_failed; /* only packing can fail */
    uint8_t *file;               /* which packing only reads */
    size_t at, size;
    uint8_t *streams[STREAM_COUNT];

    uint32_t pool_size, line, code_size;
    uint32_t last_new[2]; /* by whether it is text */
    uint16_t recent[USE_COUNT][RECENT_LIMIT];
    Entry pool[POOL_LIMIT];
} Coder;

/* ---- Fields ---- */

static void write_number(uint8_t **stream, size_t number) {
    for (; number >= 0x80; number >>= 7)
        *(*stream)++ = (uint8_t)(number | 0x80);
    *(*stream)++ = (uint8_t)number;
}

static uint32_t read_number(uint8_t **stream) {
    uint32_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = *(*stream)++;
        number |= (byte & 0x7fU) << shift;
        if (byte < 0x80) return number;
    }
}

static bool has_room(Coder *coder, size_t size) {
    coder->has_failed |= size > coder->size - coder->at;
    return !coder->has_failed;
}

/* The next field, which unpacking does not know yet. */
static uint32_t peek(Coder *coder, unsigned width) {
    uint32_t value = 0;
    if (coder->is_packing && has_room(coder, width))
        for (unsigned i = 0; i < width; i++)
            value = value << 8 | coder->file[coder->at + i];
    return value;
}

static uint32_t exchange(Coder *coder, ClassStream stream, uint32_t number) {
    if (!coder->is_packing) return read_number(&coder->streams[stream]);
    if (!coder->has_failed) write_number(&coder->streams[stream], number);
    return number;
}

static void set(const Coder *coder, size_t at, unsigned width, uint32_t value) {
    for (; !coder->is_packing && width > 0; value >>= 8)
        coder->file[at + --width] = (uint8_t)value;
}

static uint32_t pass(Coder *coder, unsigned width, uint32_t value) {
    if (coder->has_failed) return 0;
    set(coder, coder->at, width, value);
    coder->at += width;
    return value;
}

static const uint8_t *bytes(Coder *coder, ClassStream stream, size_t size) {
    uint8_t *start = coder->file + coder->at, *part = coder->streams[stream];
    if (!has_room(coder, size)) return NULL;
    memcpy(coder->is_packing ? part : start, coder->is_packing ? start : part, size);
    coder->streams[stream] += size;
    coder->at += size;
    return start;
}

static uint32_t byte(Coder *coder, ClassStream stream) {
    const uint8_t *place = bytes(coder, stream, 1);
    return place ? *place : 0;
}

static uint32_t number(Coder *coder, ClassStream stream, unsigned width) {
    return pass(coder, width, exchange(coder, stream, peek(coder, width)));
}

/* A field of two bytes that lies a little to either side of `base`. */
static uint32_t number_near(Coder *coder, ClassStream stream, uint32_t base) {
    int16_t step = (int16_t)(peek(coder, 2) - base);
    uint32_t folded = exchange(coder, stream, (uint32_t)(step < 0 ? -2 * step - 1 : 2 * step));
    return pass(coder, 2, (uint16_t)(base + (folded & 1 ? ~(folded / 2) : folded / 2)));
}

/* ---- Indexes ---- */

static uint32_t next_unused(Coder *coder, bool is_text) {
    uint32_t *last = &coder->last_new[is_text];
    while (*last < coder->pool_size &&
           (coder->pool[*last].is_used || coder->pool[*last].is_text != is_text))
        ++*last;
    return *last;
}

/* It is exchanged as 0 if it is the likely one, as its rank if it is recent, or else as itself. */
static uint32_t index_or(Coder *coder, ClassStream stream, Use use, unsigned width,
                         uint32_t likely) {
    uint16_t *recent = coder->recent[use];
    uint32_t index = peek(coder, width), rank = 0;
    while (coder->is_packing && index != likely && rank < RECENT_LIMIT && recent[rank] != index)
        rank++;
    uint32_t code = exchange(coder, stream,
                             index == likely       ? 0
                             : rank < RECENT_LIMIT ? 1 + rank
                                                   : 1 + RECENT_LIMIT + index);
    index = code == 0 ? likely : code <= RECENT_LIMIT ? recent[code - 1] : code - 1 - RECENT_LIMIT;
    rank = code > 0 && code <= RECENT_LIMIT ? code - 1 : RECENT_LIMIT - 1;
    memmove(recent + 1, recent, rank * sizeof *recent);
    recent[0] = (uint16_t)index;
    coder->has_failed |= index >= coder->pool_size;
    return pass(coder, width, index);
}

static uint32_t index_of(Coder *coder, ClassStream stream, Use use, unsigned width) {
    uint32_t index = index_or(coder, stream, use, width, next_unused(coder, use <= USE_ATTRIBUTE));
    Entry *entry = &coder->pool[index];
    if (!entry->is_used) coder->last_new[entry->is_text] = index;
    entry->is_used = true;
    return index;
}

/* ---- The constant pool ---- */

/* Modified UTF-8 has no zeros, so one can end it. */
static void text(Coder *coder, Entry *entry) {
    uint8_t **stream = &coder->streams[STREAM_TEXT];
    size_t size =
        pass(coder, 2, coder->is_packing ? peek(coder, 2) : (uint32_t)strlen((char *)*stream));
    const uint8_t *start = bytes(coder, STREAM_TEXT, size);
    coder->has_failed |= start && memchr(start, 0, size);
    if (coder->has_failed) return;
    exchange(coder, STREAM_TEXT, 0);
    entry->is_text = true;
    for (Attribute each = CODE; each < ATTRIBUTE_COUNT; each++)
        if (size == strlen(attribute_names[each]) &&
            memcmp(start, attribute_names[each], size) == 0)
            entry->attribute = each;
}

/* The parts of a constant follow it, unless an earlier one has them. */
static void constant_pool(Coder *coder) {
    coder->pool_size = number(coder, STREAM_COUNTS, 2);
    coder->has_failed |= coder->pool_size >= POOL_LIMIT;
    if (coder->has_failed) return;
    memset(coder->pool, 0, (coder->pool_size + 1) * sizeof(Entry));
    coder->pool[0].is_used = true;
    for (uint32_t index = 1, highest = 0; index < coder->pool_size && !coder->has_failed; index++) {
        uint32_t tag = byte(coder, STREAM_TAGS);
        const char *form = tag < TAG_COUNT ? constant_forms[tag] : NULL;
        coder->has_failed |= !form && tag != TAG_UTF8;
        if (tag == TAG_UTF8) text(coder, &coder->pool[index]);
        if (index > highest) highest = index;
        for (; form && *form; form++) {
            if (*form != 'i') {
                bytes(coder, STREAM_OTHER, (size_t)(*form - '0'));
                continue;
            }
            uint32_t part = index_or(coder, STREAM_POOL, USE_PART, 2, highest + 1);
            if (part > index) coder->pool[part].is_used = true;
            if (part > highest) highest = part;
        }
        if (tag == TAG_LONG || tag == TAG_DOUBLE) coder->pool[++index].is_used = true;
    }
}

/* ---- Code ---- */

static void switch_table(Coder *coder, size_t start, bool has_keys) {
    bytes(coder, STREAM_OPERANDS, -(coder->at - start) % 4);
    number(coder, STREAM_BRANCHES, 4);
    uint32_t first = number(coder, STREAM_OPERANDS, 4);
    uint32_t count = has_keys ? first : number(coder, STREAM_OPERANDS, 4) - first + 1;
    for (; count > 0 && !coder->has_failed; count--) {
        if (has_keys) number(coder, STREAM_OPERANDS, 4);
        number(coder, STREAM_BRANCHES, 4);
    }
}

/* The operands of each instruction, by JVMS 6.5. Here as elsewhere, a digit is so many bytes. */
static const char operand_forms[256] =
    "................12lcc11111......" /* 'l' and 'c' are constants, of one byte and of two */
    "......................11111....."
    "................................"
    "................................"
    "....2....................bbbbbbb" /* 'b' is a branch */
    "bbbbbbbbb1tk......ffffmmmiic1c.." /* switches, fields, methods, and those with two more bytes
                                        */
    "cc..wabb44";                      /* wide, and multianewarray */

static void instruction(Coder *coder, size_t start) {
    enum { INCREMENT = 0x84 };
    char form = operand_forms[byte(coder, STREAM_OPCODES)];
    if (form == 'l' || form == 'c' || form == 'a')
        index_of(coder, STREAM_MEMBERS, USE_CONSTANT, form == 'l' ? 1 : 2);
    if (form == 'f') index_of(coder, STREAM_MEMBERS, USE_FIELD, 2);
    if (form == 'm' || form == 'i') index_of(coder, STREAM_MEMBERS, USE_METHOD, 2);
    if (form == 'b') number_near(coder, STREAM_BRANCHES, 0);
    if (form == 't' || form == 'k') switch_table(coder, start, form == 'k');
    if (form == 'w') form = byte(coder, STREAM_OPCODES) == INCREMENT ? '4' : '2';
    if (form == 'a' || form == 'i') form = form == 'a' ? '1' : '2';
    if (form > '0' && form <= '9') bytes(coder, STREAM_OPERANDS, (size_t)(form - '0'));
}

static void attributes(Coder *coder, bool is_in_code);

static void code(Coder *coder) {
    number(coder, STREAM_COUNTS, 2);
    number(coder, STREAM_COUNTS, 2);
    coder->code_size = number(coder, STREAM_COUNTS, 4);
    for (size_t start = coder->at; coder->at - start < coder->code_size && !coder->has_failed;)
        instruction(coder, start);
    for (uint32_t count = number(coder, STREAM_COUNTS, 2); count > 0; count--) {
        uint32_t end = number_near(coder, STREAM_SCOPES, number(coder, STREAM_SCOPES, 2));
        number_near(coder, STREAM_SCOPES, end);
        index_of(coder, STREAM_MEMBERS, USE_CONSTANT, 2);
    }
    attributes(coder, true);
}

static void line_numbers(Coder *coder) {
    for (uint32_t count = number(coder, STREAM_COUNTS, 2), start = 0; count > 0; count--) {
        start = number_near(coder, STREAM_LINE_STARTS, start);
        coder->line = number_near(coder, STREAM_LINES, coder->line);
    }
}

/* Variables are listed as their scopes end, and many end together. */
static void variables(Coder *coder) {
    uint32_t end = coder->code_size, slot = (uint32_t)-1;
    for (uint32_t count = number(coder, STREAM_COUNTS, 2); count > 0; count--) {
        uint32_t start = number(coder, STREAM_SCOPES, 2);
        end = start + number_near(coder, STREAM_SCOPES, start ? end - start : coder->code_size);
        index_of(coder, STREAM_VARIABLES, USE_NAME, 2);
        index_of(coder, STREAM_VARIABLES, USE_TYPE, 2);
        slot = number_near(coder, STREAM_SCOPES, slot + 1);
    }
}

/* ---- Classes ---- */

/* The size of one that is understood follows from its contents. */
static void attribute(Coder *coder, bool is_in_code) {
    Attribute kind = coder->pool[index_of(coder, STREAM_COUNTS, USE_ATTRIBUTE, 2)].attribute;
    if (kind == OTHER || (kind == CODE && is_in_code)) {
        bytes(coder, STREAM_OTHER, number(coder, STREAM_OTHER, 4));
        return;
    }
    uint32_t size = pass(coder, 4, peek(coder, 4));
    size_t start = coder->at;
    if (kind == CODE) code(coder);
    if (kind == LINE_NUMBERS) line_numbers(coder);
    if (kind == VARIABLES || kind == VARIABLE_TYPES) variables(coder);
    if (kind == SIGNATURE) index_of(coder, STREAM_NAMES, USE_TYPE, 2);
    coder->has_failed |= coder->is_packing && size != coder->at - start;
    set(coder, start - 4, 4, (uint32_t)(coder->at - start));
}

static void attributes(Coder *coder, bool is_in_code) {
    for (uint32_t count = number(coder, STREAM_COUNTS, 2); count > 0 && !coder->has_failed; count--)
        attribute(coder, is_in_code);
}

static void members(Coder *coder) {
    for (uint32_t count = number(coder, STREAM_COUNTS, 2); count > 0; count--) {
        number(coder, STREAM_NAMES, 2);
        index_of(coder, STREAM_NAMES, USE_NAME, 2);
        index_of(coder, STREAM_NAMES, USE_TYPE, 2);
        attributes(coder, false);
    }
}

static void class_file(Coder *coder) {
    bytes(coder, STREAM_TAGS, 8);
    constant_pool(coder);
    if (coder->has_failed) return;
    bytes(coder, STREAM_OTHER, 6);
    bytes(coder, STREAM_OTHER, (size_t)2 * number(coder, STREAM_COUNTS, 2));
    members(coder);
    members(coder);
    attributes(coder, false);
    coder->has_failed |= coder->at != coder->size;
}

/* ---- Blocks ---- */

static void start_coder(Coder *coder, bool is_packing, const uint8_t *file, size_t size,
                        uint8_t *const streams[STREAM_COUNT]) {
    memset(coder, 0, offsetof(Coder, pool));
    coder->is_packing = is_packing;
    coder->file = (uint8_t *)file;
    coder->size = size;
    memcpy((void *)coder->streams, (const void *)streams, sizeof coder->streams);
}

/* Writes a file at the ends of the streams, and moves those. */
static void add_file(uint8_t *ends[STREAM_COUNT], PackedFile file) {
    Coder coder;
    start_coder(&coder, true, file.data, file.size, ends);
    class_file(&coder);
    if (coder.has_failed) {
        start_coder(&coder, true, file.data, file.size, ends);
        bytes(&coder, STREAM_TEXT, file.size);
    }
    uint8_t **directory = &ends[STREAM_DIRECTORY];
    *directory = mempcpy(*directory, file.name, strlen(file.name) + 1);
    write_number(directory, file.size);
    for (ClassStream each = STREAM_TEXT; each < STREAM_COUNT; each++) {
        write_number(directory, (size_t)(coder.streams[each] - ends[each]));
        ends[each] = coder.streams[each];
    }
}

/* Each stream gets the most room that it can need, of which few pages are touched. No field more
 * than doubles. */
uint8_t *class_coding_pack(const PackedFile *files, size_t count, size_t *size) {
    enum { LONGEST_NUMBER = 5 };
    uint32_t starts[STREAM_COUNT];
    size_t room = 1;
    for (size_t i = 0; i < count; i++)
        room +=
            2 * files[i].size + strlen(files[i].name) + 1 + (size_t)STREAM_COUNT * LONGEST_NUMBER;
    uint8_t *block = malloc(sizeof starts + STREAM_COUNT * room), *ends[STREAM_COUNT];
    if (!block) return NULL;
    for (size_t i = 0; i < STREAM_COUNT; i++)
        ends[i] = block + sizeof starts + i * room;
    for (size_t i = 0; i < count; i++)
        add_file(ends, files[i]);
    *ends[STREAM_DIRECTORY]++ = 0;

    *size = sizeof starts;
    for (size_t i = 0; i < STREAM_COUNT; i++) {
        const uint8_t *stream = block + sizeof starts + i * room;
        starts[i] = (uint32_t)*size;
        memmove(block + *size, stream, (size_t)(ends[i] - stream));
        *size += (size_t)(ends[i] - stream);
    }
    return memcpy(block, starts, sizeof starts);
}

ptrdiff_t class_coding_extract(const uint8_t *block, const char *name, size_t name_size,
                               uint8_t *file) {
    uint32_t starts[STREAM_COUNT];
    memcpy(starts, block, sizeof starts);
    for (uint8_t *directory = (uint8_t *)block + starts[STREAM_DIRECTORY]; *directory;) {
        size_t own_size = strlen((char *)directory);
        bool is_found = own_size == name_size && memcmp(directory, name, name_size) == 0;
        directory += own_size + 1;
        uint32_t size = read_number(&directory);
        uint8_t *streams[STREAM_COUNT] = {0};
        for (ClassStream each = STREAM_TEXT; each < STREAM_COUNT; each++) {
            streams[each] = (uint8_t *)block + starts[each];
            starts[each] += read_number(&directory);
        }
        if (!is_found) continue;
        if (!file) return size;
        Coder coder;
        start_coder(&coder, false, file, size, streams);
        if (streams[STREAM_TAGS] == block + starts[STREAM_TAGS])
            bytes(&coder, STREAM_TEXT, size);
        else
            class_file(&coder);
        return size;
    }
    return -1;
}
