/* Decodes Strings, given where the class library has its fields. */
#include "runtime/names.h"

#include "runtime/interface.h"

#include <stdatomic.h>

/* These are 0 until Java has given them. */
static struct {
    size_t class_name, thread_name, value, coder;
} offsets;

void aotc_names_describe(int32_t class_name, int32_t thread_name, int32_t value, int32_t coder) {
    offsets.value = (size_t)value;
    offsets.coder = (size_t)coder;
    atomic_signal_fence(memory_order_release);
    offsets.class_name = (size_t)class_name;
    offsets.thread_name = (size_t)thread_name;
}

/* A surrogate or a NUL becomes a question mark. */
static char *encode(char *out, unsigned character) {
    if (character == 0 || (character >= 0xd800 && character < 0xe000)) character = '?';
    unsigned continuations = (character >= 0x80) + (character >= 0x800);
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0};
    *out++ = (char)(leads[continuations] | character >> 6 * continuations);
    while (continuations-- > 0)
        *out++ = (char)(0x80 | (character >> 6 * continuations & 0x3f));
    return out;
}

static Name name_in(Ref holder, size_t field) {
    enum { LONGEST_ENCODING = 3 };
    Ref string = field && !ref_is_null(holder) ? *(Ref *)object_field(holder, field) : REF_NULL;
    if (ref_is_null(string)) return (Name){"?"};
    Ref value = *(Ref *)object_field(string, offsets.value);
    bool is_wide = *(uint8_t *)object_field(string, offsets.coder);
    const void *data = array_data(value);
    Name name = {""};
    char *out = name.text, *end = name.text + sizeof name.text - LONGEST_ENCODING;
    for (int32_t i = 0; i < array_length(value) >> is_wide && out < end; i++)
        out = encode(out, is_wide ? ((const uint16_t *)data)[i] : ((const uint8_t *)data)[i]);
    return name;
}

Name names_of_type(uint32_t type) {
    return name_in(aotc_types[type].class_object, offsets.class_name);
}

Name names_of_thread(Ref thread) {
    return name_in(thread, offsets.thread_name);
}
