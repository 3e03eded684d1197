/* Packs literals into few bytes, for aotc.jdk.Packed.
 *
 *   packed = a value, compressed
 *   value  = NULL | SAME index | array-kind length (value* | unit*) | (TEXT + length) unit*
 *   unit   = 00..7F                    itself
 *          | 80..FE                    a step of -63..63 from the last unit that was not of ASCII
 *          | FF high low
 *
 * Tags, lengths and indexes take seven bits a byte, lowest first. Steps give most alphabets one
 * byte a letter, and turn the rising runs of a charset's table into repeats. */
#include "compression.h"
#include "core/objects.h"
#include "data/literals.h"
#include "emit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_NULL, TAG_SAME };
enum { ASCII_LIMIT = 0x80, LONGEST_STEP = 63, WHOLE_UNIT = 0xff };

typedef struct {
    FILE *out;
    uint16_t last_unit;
    uint32_t array_count;
} Packer;

static void put_byte(const Packer *packer, size_t byte) {
    (void)putc_unlocked((uint8_t)byte, packer->out);
}

static void put_number(const Packer *packer, size_t number) {
    for (; number >= 0x80; number >>= 7)
        put_byte(packer, number | 0x80);
    put_byte(packer, number);
}

static void put_unit(Packer *packer, uint16_t unit) {
    int step = unit - packer->last_unit;
    if (unit < ASCII_LIMIT) {
        put_byte(packer, unit);
        return;
    }
    if (abs(step) <= LONGEST_STEP) {
        put_byte(packer, (uint8_t)(ASCII_LIMIT + LONGEST_STEP + step));
    } else {
        put_byte(packer, WHOLE_UNIT);
        put_byte(packer, unit >> 8);
        put_byte(packer, unit);
    }
    packer->last_unit = unit;
}

static void put_units(Packer *packer, const uint16_t *units, size_t length) {
    for (size_t i = 0; i < length; i++)
        put_unit(packer, units[i]);
}

static bool continues_unit(char byte) {
    return (byte & 0xc0) == 0x80;
}

/* Straight from the modified UTF-8, as there are a million of these. */
static void put_text(Packer *packer, const char *text) {
    size_t length = 0;
    for (const char *next = text; *next; next++)
        length += !continues_unit(*next);
    put_number(packer, LITERAL_TEXT + length);
    while (*text) {
        unsigned unit = (uint8_t)*text++;
        if (unit >= ASCII_LIMIT) unit &= 0x1f;
        while (continues_unit(*text))
            unit = unit << 6 | (*text++ & 0x3f);
        put_unit(packer, (uint16_t)unit);
    }
}

static void put_value(Packer *packer, Literal *literal) {
    if (!literal) {
        put_number(packer, TAG_NULL);
    } else if (literal->kind == LITERAL_TEXT) {
        put_text(packer, literal->text);
    } else if (literal->packed_as) {
        put_number(packer, TAG_SAME);
        put_number(packer, literal->packed_as - 1);
    } else {
        literal->packed_as = ++packer->array_count;
        put_number(packer, literal->kind);
        put_number(packer, literal->length);
        if (literal->kind >= LITERAL_CHARS) put_units(packer, literal->units, literal->length);
        for (size_t i = 0; literal->kind < LITERAL_CHARS && i < literal->length; i++)
            put_value(packer, literal->items[i]);
    }
}

aotc_bytes packing_pack(aotc_build *build, Literal *literal) {
    char *data = NULL;
    size_t size = 0;
    Packer packer = {.out = open_memstream(&data, &size)};
    put_value(&packer, literal);
    (void)fclose(packer.out);
    aotc_bytes packed = compression_apply(build, (aotc_bytes){(uint8_t *)data, size});
    free(data);
    return packed;
}

aotc_value *packing_emit(aotc_build *build, aotc_graph *graph, Literal *literal) {
    aotc_object *bytes = jdk_new_bytes(build, packing_pack(build, literal));
    aotc_method *method = aotc_graph_method(graph);
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = "it is the table that this code would build",
                                          .name = aotc_type_name(aotc_method_owner(method)),
                                          .cause = method,
                                          .contents = bytes});
    return aotc_emit_call(
        build, graph, jdk_method(build, "aotc/jdk/Packed", "unpack", NULL),
        JDK_VALUES(aotc_emit_object(build, graph, bytes), aotc_emit_integer(build, graph, 'I', 0)));
}

size_t packing_weight(const Literal *literal) {
    if (!literal) return 0;
    if (literal->kind == LITERAL_TEXT) return strlen(literal->text);
    size_t weight = 0;
    for (size_t i = 0; literal->kind < LITERAL_CHARS && i < literal->length; i++)
        weight += packing_weight(literal->items[i]);
    return weight;
}
