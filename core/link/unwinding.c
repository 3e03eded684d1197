/* Reads .eh_frame as LLVM writes it: see the Linux Standard Base, section 10.6, and for its
 * instructions DWARF 5, section 6.4.2.
 *
 * Two functions that save the same registers differ only in how far apart their prologue and
 * epilogues are. With those distances taken out, a few hundred plans serve a whole image. */
#include "link/unwinding.h"

#include "support/diagnostics.h"
#include "support/elf_sections.h"

#include <dwarf.h>
#include <string.h>

/* A shorter advance is within a prologue or an epilogue, and so stays in the plan. */
enum { LONG_ADVANCE = 20 };
enum { OPERAND_BITS = 0x3f };

Bytes unwinding_divert(Arena *arena, Bytes object) {
    ElfSections sections = elf_sections_of(object);
    ELF_EACH_SECTION(original, sections) {
        if (strcmp(sections.names + original->sh_name, "." UNWINDING_SECTION) != 0) continue;
        Bytes copy = {arena_copy(arena, object.data, object.size), object.size};
        Elf64_Shdr *section = &elf_sections_of(copy).items[original - sections.items];
        section->sh_name++;
        section->sh_type = SHT_PROGBITS;
        return copy;
    }
    return object;
}

static uint32_t read_fixed(const uint8_t **cursor, size_t size) {
    uint32_t value = 0;
    memcpy(&value, *cursor, size);
    *cursor += size;
    return value;
}

/* ---- Instructions ---- */

typedef struct {
    const Executable *draft;
    FrameTableWriter *table;
    /* Of the function in hand. */
    Buffer plan, instructions, advances;
    uint32_t advance_count;
} Collector;

/* How many LEB128 follow an opcode that does not advance, or -1 if that is not all. */
static int operand_count(uint8_t opcode) {
    switch (opcode > OPERAND_BITS ? opcode & ~OPERAND_BITS : opcode) {
    case DW_CFA_restore:
    case DW_CFA_remember_state:
    case DW_CFA_restore_state: return 0;
    case DW_CFA_offset:
    case DW_CFA_restore_extended:
    case DW_CFA_def_cfa_register:
    case DW_CFA_def_cfa_offset:
    case DW_CFA_GNU_args_size: return 1;
    case DW_CFA_offset_extended:
    case DW_CFA_def_cfa: return 2;
    default: return -1;
    }
}

static void add_advance(Collector *collector, uint32_t distance) {
    uint8_t opcode = (uint8_t)(DW_CFA_advance_loc | distance);
    if (distance >= LONG_ADVANCE) {
        opcode = FRAME_TABLE_NEXT_ADVANCE;
        buffer_append_uleb128(&collector->advances, distance);
        collector->advance_count++;
    }
    buffer_append(&collector->instructions, &opcode, 1);
}

static void split_instructions(Collector *collector, const uint8_t *cursor, const uint8_t *end) {
    while (cursor < end) {
        const uint8_t *start = cursor, opcode = *cursor++;
        if ((opcode & ~OPERAND_BITS) == DW_CFA_advance_loc) {
            add_advance(collector, opcode & OPERAND_BITS);
        } else if (opcode >= DW_CFA_advance_loc1 && opcode <= DW_CFA_advance_loc4) {
            add_advance(collector, read_fixed(&cursor, 1U << (opcode - DW_CFA_advance_loc1)));
        } else if (opcode != DW_CFA_nop) {
            int count = operand_count(opcode);
            if (count < 0) cursor = end; /* the rest is as good unchanged */
            for (; count > 0; count--)
                bytes_read_uleb128(&cursor);
            buffer_append(&collector->instructions, start, (size_t)(cursor - start));
        }
    }
}

static void append_counted(Buffer *plan, const uint8_t *bytes, size_t size) {
    buffer_append_uleb128(plan, size);
    buffer_append(plan, bytes, size);
}

/* ---- Entries ---- */

static const uint8_t *end_of_entry(const uint8_t **cursor) {
    uint32_t size = read_fixed(cursor, sizeof size);
    return *cursor + size;
}

static void add_common_entry(Buffer *plan, const uint8_t *cursor) {
    const uint8_t *end = end_of_entry(&cursor);
    cursor += sizeof(uint32_t) + 1; /* its id and its version */
    const char *augmentation = (const char *)cursor;
    cursor += strlen(augmentation) + 1;
    buffer_append_uleb128(plan, bytes_read_uleb128(&cursor));
    buffer_append_sleb128(plan, bytes_read_sleb128(&cursor));
    bytes_read_uleb128(&cursor); /* the return address's column */
    uint64_t data_size = bytes_read_uleb128(&cursor);
    cursor += data_size;
    if ((strcmp(augmentation, "zR") != 0 && strcmp(augmentation, "zPLR") != 0) ||
        cursor[-1] != (DW_EH_PE_pcrel | DW_EH_PE_sdata4))
        diagnostics_internal_error("LLVM's unwinding entries have an unknown form");
    append_counted(plan, cursor, (size_t)(end - cursor));
}

/* It is relative to its own place, and an image is so small that the low half of it is enough. */
static uint32_t address_at(const Executable *draft, const uint8_t *place) {
    uint32_t origin = (uint32_t)(draft->table_address + (size_t)(place - draft->table.data));
    uint32_t distance = read_fixed(&place, sizeof distance);
    return distance ? origin + distance : 0;
}

static void add_function(Collector *collector, const uint8_t *common, const uint8_t *cursor,
                         const uint8_t *end) {
    FrameTableFunction function = {.address = address_at(collector->draft, cursor)};
    cursor += sizeof(uint32_t);
    function.size = read_fixed(&cursor, sizeof function.size);
    uint64_t data_size = bytes_read_uleb128(&cursor);
    if (data_size) function.call_sites = address_at(collector->draft, cursor);

    Buffer *plan = &collector->plan;
    plan->size = collector->instructions.size = collector->advances.size = 0;
    collector->advance_count = 0;
    split_instructions(collector, cursor + data_size, end);
    buffer_append_uleb128(plan, collector->advance_count);
    add_common_entry(plan, common);
    append_counted(plan, collector->instructions.data, collector->instructions.size);
    frame_table_add_function(collector->table, function, (Bytes){plan->data, plan->size},
                             (Bytes){collector->advances.data, collector->advances.size});
}

/* The empty table, and any padding between sections, pass for entries without contents. */
void unwinding_collect(const Executable *draft, FrameTableWriter *table) {
    Arena *arena = arena_new();
    Collector collector = {draft, table, .plan.arena = arena, .instructions.arena = arena,
                           .advances.arena = arena};
    const uint8_t *cursor = draft->table.data;
    while (cursor < draft->table.data + draft->table.size) {
        const uint8_t *end = end_of_entry(&cursor), *start = cursor;
        uint32_t distance_to_common = start < end ? read_fixed(&cursor, sizeof(uint32_t)) : 0;
        if (distance_to_common) add_function(&collector, start - distance_to_common, cursor, end);
        cursor = end;
    }
    arena_free(arena);
}
