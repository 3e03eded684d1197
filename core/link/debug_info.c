/* A thin layer over libdwarf. */
#include "link/debug_info.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* The dated releases, up to 20210528, spell three calls differently from 0.1 and later. */
#ifndef DW_LIBDWARF_VERSION
#define dwarf_init_b(descriptor, ...) dwarf_init_b(descriptor, DW_DLC_READ, __VA_ARGS__)
#define dwarf_finish(dwarf) dwarf_finish(dwarf, &(Dwarf_Error){0})
#define dwarf_dealloc_ranges dwarf_ranges_dealloc
#endif

static bool check(DebugInfo *info, int status) {
    if (status == DW_DLV_ERROR) {
        if (!info->failure) {
            info->failure = arena_format(info->arena, "%s", dwarf_errmsg(info->error));
        }
        dwarf_dealloc_error(info->dwarf, info->error);
    }
    return status == DW_DLV_OK;
}

/* Calls libdwarf, and tells whether it found what was asked for. */
#define FOUND(info, function, ...) check(info, function(__VA_ARGS__, &(info)->error))

void debug_info_open(DebugInfo *info, Arena *arena, const char *path) {
    *info = (DebugInfo){.arena = arena, .descriptor = open(path, O_RDONLY | O_CLOEXEC)};
    if (info->descriptor < 0) {
        info->failure = strerror(errno);
        return;
    }
    /* Everything is freed here, so libdwarf need not spend half its time on keeping track. */
    dwarf_set_de_alloc_flag(0);
    FOUND(info, dwarf_init_b, info->descriptor, DW_GROUPNUMBER_ANY, NULL, NULL, &info->dwarf);
}

void debug_info_close(DebugInfo *info) {
    if (info->dwarf) dwarf_finish(info->dwarf);
    if (info->descriptor >= 0) close(info->descriptor);
}

/* ---- Entries ---- */

Dwarf_Die debug_info_next_unit(DebugInfo *info) {
    if (!info->dwarf || info->failure) return NULL;
    Dwarf_Half version, address_size, length_size, extension_size, type;
    Dwarf_Unsigned length, abbreviations, type_offset, next;
    Dwarf_Sig8 signature;
    Dwarf_Die unit;
    if (!FOUND(info, dwarf_next_cu_header_d, info->dwarf, true, &length, &version, &abbreviations,
               &address_size, &length_size, &extension_size, &signature, &type_offset, &next,
               &type) ||
        !FOUND(info, dwarf_siblingof_b, info->dwarf, NULL, true, &unit)) {
        return NULL;
    }
    Dwarf_Addr base;
    info->unit_version = version;
    info->unit_base = version == 4 && FOUND(info, dwarf_lowpc, unit, &base) ? base : 0;
    return unit;
}

Dwarf_Die debug_info_first_child(DebugInfo *info, Dwarf_Die entry) {
    Dwarf_Die child;
    return FOUND(info, dwarf_child, entry, &child) ? child : NULL;
}

Dwarf_Die debug_info_next_sibling(DebugInfo *info, Dwarf_Die entry) {
    Dwarf_Die sibling;
    bool found = FOUND(info, dwarf_siblingof_b, info->dwarf, entry, true, &sibling);
    dwarf_dealloc_die(entry);
    return found ? sibling : NULL;
}

Dwarf_Die debug_info_entry_at(DebugInfo *info, uint64_t offset) {
    Dwarf_Die entry;
    return FOUND(info, dwarf_offdie_b, info->dwarf, offset, true, &entry) ? entry : NULL;
}

unsigned debug_info_tag(DebugInfo *info, Dwarf_Die entry) {
    Dwarf_Half tag;
    return FOUND(info, dwarf_tag, entry, &tag) ? tag : 0;
}

uint64_t debug_info_offset(DebugInfo *info, Dwarf_Die entry) {
    Dwarf_Off offset;
    return FOUND(info, dwarf_dieoffset, entry, &offset) ? offset : 0;
}

/* ---- Attributes ---- */

static uint64_t number_of(DebugInfo *info, Dwarf_Attribute attribute) {
    Dwarf_Half form;
    Dwarf_Unsigned number;
    if (!FOUND(info, dwarf_whatform, attribute, &form)) return 0;
    switch (form) {
    case DW_FORM_flag_present: return true;
    case DW_FORM_ref4:
    case DW_FORM_ref_addr:
    case DW_FORM_sec_offset:
        return FOUND(info, dwarf_global_formref, attribute, &number) ? number : 0;
    default: return FOUND(info, dwarf_formudata, attribute, &number) ? number : 0;
    }
}

static bool find_number(DebugInfo *info, Dwarf_Die entry, Dwarf_Half name, uint64_t *number) {
    Dwarf_Attribute attribute;
    if (!FOUND(info, dwarf_attr, entry, name, &attribute)) return false;
    *number = number_of(info, attribute);
    dwarf_dealloc_attribute(attribute);
    return true;
}

uint64_t debug_info_number(DebugInfo *info, Dwarf_Die entry, Dwarf_Half attribute) {
    uint64_t number;
    return find_number(info, entry, attribute, &number) ? number : 0;
}

const char *debug_info_string(DebugInfo *info, Dwarf_Die entry, Dwarf_Half attribute) {
    char *text;
    return FOUND(info, dwarf_die_text, entry, attribute, &text) ? text : NULL;
}

/* ---- Addresses ---- */

/* DWARF 4, 2.17.3. */
static void read_range_list(DebugInfo *info, Dwarf_Die entry, uint64_t offset, Arena *arena,
                            CodeRanges *ranges) {
    Dwarf_Ranges *list;
    Dwarf_Signed count;
    Dwarf_Unsigned real_offset, size;
    if (!FOUND(info, dwarf_get_ranges_b, info->dwarf, offset, entry, &real_offset, &list, &count,
               &size)) {
        return;
    }
    uint64_t base = info->unit_base;
    for (const Dwarf_Ranges *item = list; item < list + count; item++) {
        if (item->dwr_type == DW_RANGES_ADDRESS_SELECTION) base = item->dwr_addr2;
        if (item->dwr_type != DW_RANGES_ENTRY) continue;
        VECTOR_PUSH(arena, *ranges,
                    {.start = base + item->dwr_addr1, .end = base + item->dwr_addr2});
    }
    dwarf_dealloc_ranges(info->dwarf, list, count);
}

void debug_info_ranges(DebugInfo *info, Dwarf_Die entry, Arena *arena, CodeRanges *ranges) {
    ranges->count = 0;
    uint64_t list;
    Dwarf_Addr start;
    if (find_number(info, entry, DW_AT_ranges, &list)) {
        read_range_list(info, entry, list, arena, ranges);
    } else if (FOUND(info, dwarf_lowpc, entry, &start) && start != 0) {
        uint64_t size = debug_info_number(info, entry, DW_AT_high_pc);
        VECTOR_PUSH(arena, *ranges, {.start = start, .end = start + size});
    }
}

static void read_files(DebugInfo *info, Dwarf_Line_Context context, Arena *arena,
                       LineTable *table) {
    Dwarf_Signed first, count, end;
    if (!FOUND(info, dwarf_srclines_files_indexes, context, &first, &count, &end)) return;
    for (Dwarf_Signed index = first; index < end; index++) {
        const char *name;
        Dwarf_Unsigned directory, time, size;
        Dwarf_Form_Data16 *digest;
        if (!FOUND(info, dwarf_srclines_files_data_b, context, index, &name, &directory, &time,
                   &size, &digest)) {
            return;
        }
        VECTOR_PUSH(arena, table->files, arena_substring(arena, name, strlen(name)));
    }
}

/* libdwarf 20210528 also reports the start of an epilogue as the end of a sequence. */
static bool ends_sequence(DebugInfo *info, Dwarf_Line line) {
    Dwarf_Bool is_end, ends_prologue, begins_epilogue;
    Dwarf_Unsigned instruction_set, discriminator;
    return FOUND(info, dwarf_lineendsequence, line, &is_end) && is_end &&
           FOUND(info, dwarf_prologue_end_etc, line, &ends_prologue, &begins_epilogue,
                 &instruction_set, &discriminator) &&
           !begins_epilogue;
}

/* A row lasts until the next of its sequence. A discarded function's sequence starts at 0. */
static void read_rows(DebugInfo *info, Dwarf_Line_Context context, Arena *arena, LineTable *table) {
    Dwarf_Line *lines;
    Dwarf_Signed count;
    if (!FOUND(info, dwarf_srclines_from_linecontext, context, &lines, &count)) return;
    CodeRange row = {0};
    bool sequence_ended = true, is_discarded = false;
    for (Dwarf_Signed index = 0; index < count; index++) {
        Dwarf_Addr address;
        Dwarf_Unsigned line, column;
        if (!FOUND(info, dwarf_lineaddr, lines[index], &address) ||
            !FOUND(info, dwarf_lineno, lines[index], &line) ||
            !FOUND(info, dwarf_lineoff_b, lines[index], &column)) {
            return;
        }
        row.end = address;
        if (sequence_ended) {
            is_discarded = address == 0;
        } else if (!is_discarded && row.end > row.start) {
            VECTOR_PUSH(arena, table->rows, row);
        }
        row = (CodeRange){.start = address, .line = (uint32_t)line, .column = (uint32_t)column};
        sequence_ended = ends_sequence(info, lines[index]);
    }
}

LineTable debug_info_lines(DebugInfo *info, Dwarf_Die unit, Arena *arena) {
    LineTable table = {0};
    Dwarf_Unsigned version;
    Dwarf_Small table_count;
    Dwarf_Line_Context context;
    if (FOUND(info, dwarf_srclines_b, unit, &version, &table_count, &context)) {
        read_files(info, context, arena, &table);
        read_rows(info, context, arena, &table);
        dwarf_srclines_dealloc_b(context);
    }
    return table;
}
