/* Converts values between the forms of the API and those of the core. */
#include "api/state.h"

#include <string.h>

static int64_t float_bits(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

int64_t api_bits(Kind kind, aotc_constant constant) {
    switch (kind) {
    case KIND_VOID: return 0;
    case KIND_BOOLEAN: return constant.integer != 0;
    case KIND_BYTE: return (int8_t)constant.integer;
    case KIND_CHAR: return (uint16_t)constant.integer;
    case KIND_SHORT: return (int16_t)constant.integer;
    case KIND_INT: return (int32_t)constant.integer;
    case KIND_FLOAT: return float_bits((float)constant.real);
    case KIND_REFERENCE: return constant.object ? constant.object->id : 0;
    default: return constant.integer; /* which shares its bits with a double */
    }
}

static aotc_constant number_constant(Kind kind, int64_t bits) {
    if (kind != KIND_FLOAT) return (aotc_constant){.integer = bits};
    uint32_t narrow = (uint32_t)bits;
    float value = 0;
    memcpy(&value, &narrow, sizeof value);
    return (aotc_constant){.real = value};
}

aotc_constant api_constant(const PluginHost *host, Kind kind, int64_t bits) {
    if (kind != KIND_REFERENCE) return number_constant(kind, bits);
    if (bits && host->hosted)
        return (aotc_constant){.object = (HeapObject *)host->hosted->objects.items[bits]->source};
    return (aotc_constant){.object = bits ? host->heap->objects.items[bits] : NULL};
}

aotc_pool_entry api_pool_entry(const Constant *constant) {
    Kind kind = constant->tag == CONSTANT_FLOAT ? KIND_FLOAT : KIND_LONG;
    return (aotc_pool_entry){.tag = constant->tag,
                             .handle_kind = constant->handle_kind,
                             .bootstrap = constant->handle_kind ? 0 : constant->index,
                             .number = number_constant(kind, constant->bits),
                             .text = constant->text,
                             .name = constant->name,
                             .descriptor = constant->descriptor};
}

ArgumentKinds api_argument_kinds(const JavaMethod *method) {
    ArgumentKinds kinds = {{0}};
    size_t count = 0;
    if (!method_is_static(method)) kinds.text[count++] = KIND_REFERENCE;
    VECTOR_EACH(parameter, method->signature->parameters)
        if (count < API_ARGUMENT_LIMIT) kinds.text[count++] = (char)kind_widened(parameter.kind);
    return kinds;
}

const char *api_copy_text(PluginHost *host, const char *text) {
    return arena_substring(host->arena, text, strlen(text));
}

bool api_same_kinds(const JavaMethod *first, const JavaMethod *second) {
    ArgumentKinds left = api_argument_kinds(first), right = api_argument_kinds(second);
    return strcmp(left.text, right.text) == 0 && kind_widened(first->signature->result.kind) ==
                                                     kind_widened(second->signature->result.kind);
}
