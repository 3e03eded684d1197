/* Interprets the frame table's plans, and .eh_frame as far as compilers use it for frames that make
 * calls. That format is in the Linux Standard Base, section 10.6, and the instructions of both are
 * in DWARF 5, section 6.4.2. */
#include "runtime/unwind/frame_rules.h"

#include "runtime/frame_table.h"
#include "runtime/unwind/encoding.h"
#include "runtime/unwind/frames.h"

#include <string.h>
#include <unwind.h>

/* The DW_CFA_ values. The last three hold an operand in their low bits. */
enum {
    CFA_NOP = 0x00,
    CFA_ADVANCE_1 = 0x02,
    CFA_ADVANCE_2 = 0x03,
    CFA_ADVANCE_4 = 0x04,
    CFA_OFFSET_EXTENDED = 0x05,
    CFA_RESTORE_EXTENDED = 0x06,
    CFA_UNDEFINED = 0x07,
    CFA_SAME_VALUE = 0x08,
    CFA_REMEMBER_STATE = 0x0a,
    CFA_RESTORE_STATE = 0x0b,
    CFA_DEFINE = 0x0c,
    CFA_DEFINE_REGISTER = 0x0d,
    CFA_DEFINE_OFFSET = 0x0e,
    CFA_OFFSET_EXTENDED_SIGNED = 0x11,
    CFA_SIGN_RETURN_ADDRESS = 0x2d,
    CFA_ARGUMENTS_SIZE = 0x2e,
    CFA_ADVANCE = 0x40,
    CFA_OFFSET = 0x80,
    CFA_RESTORE = 0xc0,
    CFA_OPERAND_BITS = 0x3f,
};

enum { REMEMBERED_LIMIT = 8 };

typedef struct {
    const uint8_t *cursor, *end;
    uint64_t code_factor;
    int32_t data_factor;
    const uint8_t *advances; /* for a plan */
    uint8_t address_encoding, call_sites_encoding;
    uintptr_t personality;

    uintptr_t location;
    FrameRule rule, initial, remembered[REMEMBERED_LIMIT];
    unsigned remembered_count;
    bool is_lost;
} Interpreter;

/* libgcc's search of the loaded objects' indices. Its header is not installed. */
typedef struct {
    uintptr_t text, data, function;
} EntryBases;
const uint8_t *find_entry(uintptr_t address, EntryBases *bases) __asm__("_Unwind_Find_FDE");

/* ---- Instructions ---- */

static uint32_t read_unsigned(Interpreter *in) {
    return (uint32_t)encoding_read_leb128(&in->cursor, false);
}

/* NATIVE_REGISTER_COUNT for one that calls do not preserve. */
static unsigned register_of(uint32_t column) {
    static const uint8_t columns[] = {NATIVE_COLUMNS};
    unsigned index = 0;
    while (index < NATIVE_REGISTER_COUNT && columns[index] != column)
        index++;
    return index;
}

static void set_saved(Interpreter *in, uint32_t column, int32_t offset) {
    unsigned index = register_of(column);
    if (index < NATIVE_STACK_POINTER) in->rule.saved_at[index] = offset;
}

static void read_saved(Interpreter *in, uint32_t column, bool is_signed) {
    set_saved(in, column, (int32_t)encoding_read_leb128(&in->cursor, is_signed) * in->data_factor);
}

static void restore(Interpreter *in, uint32_t column) {
    unsigned index = register_of(column);
    if (index < NATIVE_STACK_POINTER) in->rule.saved_at[index] = in->initial.saved_at[index];
}

static void advance(Interpreter *in, size_t operand_size) {
    in->location += encoding_read_fixed(&in->cursor, operand_size) * in->code_factor;
}

static void advance_as_planned(Interpreter *in) {
    in->is_lost = !in->advances;
    if (in->advances) in->location += encoding_read_leb128(&in->advances, false) * in->code_factor;
}

static void remember_state(Interpreter *in) {
    in->is_lost |= in->remembered_count == REMEMBERED_LIMIT;
    if (!in->is_lost) in->remembered[in->remembered_count++] = in->rule;
}

/* The size of the arguments is no part of the state. */
static void restore_state(Interpreter *in) {
    uint32_t arguments_size = in->rule.arguments_size;
    in->rule = in->remembered[--in->remembered_count];
    in->rule.arguments_size = arguments_size;
}

static void step(Interpreter *in) {
    unsigned byte = *in->cursor++, operand = byte & CFA_OPERAND_BITS;
    switch (byte > CFA_OPERAND_BITS ? byte - operand : byte) {
    case CFA_NOP:
    case CFA_SIGN_RETURN_ADDRESS: break;
    case CFA_ADVANCE: in->location += operand * in->code_factor; break;
    case CFA_ADVANCE_1: advance(in, 1); break;
    case CFA_ADVANCE_2: advance(in, 2); break;
    case CFA_ADVANCE_4: advance(in, 4); break;
    case FRAME_TABLE_NEXT_ADVANCE: advance_as_planned(in); break;
    case CFA_OFFSET: read_saved(in, operand, false); break;
    case CFA_OFFSET_EXTENDED: read_saved(in, read_unsigned(in), false); break;
    case CFA_OFFSET_EXTENDED_SIGNED: read_saved(in, read_unsigned(in), true); break;
    case CFA_RESTORE: restore(in, operand); break;
    case CFA_RESTORE_EXTENDED: restore(in, read_unsigned(in)); break;
    case CFA_UNDEFINED:
    case CFA_SAME_VALUE: set_saved(in, read_unsigned(in), 0); break;
    case CFA_REMEMBER_STATE: remember_state(in); break;
    case CFA_RESTORE_STATE: restore_state(in); break;
    case CFA_DEFINE_REGISTER: in->rule.base = register_of(read_unsigned(in)); break;
    case CFA_DEFINE: in->rule.base = register_of(read_unsigned(in)); __attribute__((fallthrough));
    case CFA_DEFINE_OFFSET: in->rule.distance = (int32_t)read_unsigned(in); break;
    case CFA_ARGUMENTS_SIZE: in->rule.arguments_size = read_unsigned(in); break;
    default: in->is_lost = true;
    }
}

static void run(Interpreter *in, uintptr_t call) {
    while (in->cursor < in->end && in->location <= call && !in->is_lost)
        step(in);
}

static void read_factors(Interpreter *in) {
    in->code_factor = read_unsigned(in);
    in->data_factor = (int32_t)encoding_read_leb128(&in->cursor, true);
}

/* ---- Plans ---- */

static void run_counted(Interpreter *in, uintptr_t call) {
    uint32_t size = read_unsigned(in);
    in->end = in->cursor + size;
    run(in, call);
}

static void follow_plan(Interpreter *in, uintptr_t call, PlannedFunction function,
                        FrameDescription *description) {
    description->function = in->location = function.address;
    description->call_sites = function.call_sites;
    in->cursor = function.plan;
    in->advances = function.advances;
    read_factors(in);
    run_counted(in, call);
    in->initial = in->rule;
    run_counted(in, call);
}

/* ---- Entries of .eh_frame ---- */

/* It marks the frames that have Java's handlers. Only another language's unwinder calls it. */
_Unwind_Reason_Code aotc_personality(void) {
    return _URC_CONTINUE_UNWIND;
}

/* Returns the common entry that this one names. */
static const uint8_t *open_entry(Interpreter *in, const uint8_t *entry) {
    uint64_t size = encoding_read_fixed(&entry, 4);
    in->cursor = entry;
    in->end = entry + size;
    return entry - encoding_read_fixed(&in->cursor, 4);
}

static void read_common_entry(Interpreter *in) {
    const char *augmentation = (const char *)in->cursor + 1; /* past the version */
    in->is_lost = *augmentation != 'z';
    if (in->is_lost) return;
    in->cursor += 1 + strlen(augmentation) + 1;
    read_factors(in);
    read_unsigned(in); /* the return address's column */
    uint32_t data_size = read_unsigned(in);
    const uint8_t *data = in->cursor;
    in->cursor += data_size;
    for (const char *letter = augmentation; *letter; letter++) {
        if (*letter == 'R') in->address_encoding = *data++;
        if (*letter == 'L') in->call_sites_encoding = *data++;
        if (*letter != 'P') continue;
        uint8_t encoding = *data++;
        in->personality = encoding_read(&data, encoding);
    }
}

static void read_function_entry(Interpreter *in, FrameDescription *description) {
    description->function = in->location = encoding_read(&in->cursor, in->address_encoding);
    encoding_read(&in->cursor, in->address_encoding); /* its size */
    uint32_t data_size = read_unsigned(in);
    const uint8_t *data = in->cursor;
    in->cursor += data_size;
    if (in->personality == (uintptr_t)aotc_personality)
        description->call_sites = (const uint8_t *)encoding_read(&data, in->call_sites_encoding);
}

static void follow_entry(Interpreter *in, uintptr_t call, FrameDescription *description) {
    const uint8_t *entry = find_entry(call, &(EntryBases){0});
    in->is_lost = !entry;
    if (!entry) return;
    open_entry(in, open_entry(in, entry));
    read_common_entry(in);
    run(in, call);
    if (in->is_lost) return;
    in->initial = in->rule;

    open_entry(in, entry);
    read_function_entry(in, description);
    run(in, call);
}

bool frame_rules_describe(uintptr_t call, FrameDescription *description) {
    *description = (FrameDescription){0};
    Interpreter in = {.call_sites_encoding = ENCODING_OMITTED};
    PlannedFunction function;
    if (frames_find_function(call, &function))
        follow_plan(&in, call, function, description);
    else
        follow_entry(&in, call, description);
    description->rule = in.rule;
    return !in.is_lost && in.rule.base < NATIVE_REGISTER_COUNT;
}
