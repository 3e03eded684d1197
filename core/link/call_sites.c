/* Reads one compile unit at a time: finds the calls among the rows of its line table, then walks
 * its tree of inlined methods, and gives each call to the innermost method that covers it.
 * The same walk marks where each method's code starts and ends. */
#include "link/call_sites.h"

#include "link/debug_info.h"
#include "support/file.h"
#include "support/map.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Samples in less inlined code than this count for the method around it. */
    SHORTEST_STRETCH = 48,
    LONGEST_PADDING = 16,
};

typedef struct {
    bool is_hidden, is_native;
    uint32_t index; /* in the frame table */
} Method;

/* A method's own code, or one inlined copy of it. */
typedef struct {
    const Method *method;
    int32_t depth;          /* 1 for its own */
    bool has_caller;        /* one that is not hidden */
    FrameTableFrame caller; /* the nearest such */
} Scope;

typedef struct {
    uint64_t return_address;
    uint32_t line, column;
    const Scope *scope;
} Call;

/* From this address on, the code is the scope's. Of those at one address, the last in order holds.
 */
typedef struct {
    uint64_t address;
    int32_t order;
    const Scope *scope; /* or NULL */
} Mark;

typedef struct {
    const LinkRequest *request;
    const Executable *executable;
    FrameTableWriter *table;
    DebugInfo *info;
    Arena *arena;

    LineTable lines;
    VECTOR(Call) calls; /* by address */
    VECTOR(Mark) marks;
    Map methods;       /* by the offset of their entry */
    CodeRanges ranges; /* of the entry in hand */
} Unit;

/* ---- Calls ---- */

static void find_calls_in_row(Unit *unit, CodeRange row) {
    Bytes code = unit->executable->code;
    uint64_t base = unit->executable->code_address;
    if (row.start < base || row.end > base + code.size) return;
    for (uint64_t address = row.start; address < row.end; address++) {
        size_t size = unit->request->target->call_size(code.data, code.size, address - base);
        if (size == 0 || address + size > row.end) continue;
        VECTOR_PUSH(unit->arena, unit->calls,
                    {.return_address = address + size, .line = row.line, .column = row.column});
    }
}

static int compare_calls(const void *first, const void *second) {
    uint64_t left = ((const Call *)first)->return_address;
    uint64_t right = ((const Call *)second)->return_address;
    return (left > right) - (left < right);
}

/* The index of the first call that returns to beyond an address. */
static uint32_t first_call_after(const Unit *unit, uint64_t address) {
    uint32_t low = 0, high = unit->calls.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (unit->calls.items[middle].return_address <= address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Gives a scope the calls in the ranges. False if there are none. */
static bool claim_calls(Unit *unit, const Scope *scope) {
    bool claimed = false;
    VECTOR_EACH(range, unit->ranges) {
        uint32_t end = first_call_after(unit, range.end);
        for (uint32_t index = first_call_after(unit, range.start); index < end; index++) {
            unit->calls.items[index].scope = scope;
            claimed = true;
        }
    }
    return claimed;
}

/* Starts come after ends; an inner start after an outer one, and an outer end after an inner one.
 */
static bool mark_stretches(Unit *unit, const Scope *scope, const Scope *outer) {
    uint32_t count = unit->marks.count;
    VECTOR_EACH(range, unit->ranges) {
        if (outer && range.end - range.start < SHORTEST_STRETCH) continue;
        VECTOR_PUSH(unit->arena, unit->marks, (Mark){range.start, scope->depth, scope});
        VECTOR_PUSH(unit->arena, unit->marks, (Mark){range.end, -scope->depth, outer});
    }
    return unit->marks.count > count;
}

/* ---- Methods ---- */

static const char *source_file_of(Unit *unit, Dwarf_Die entry) {
    uint64_t number = debug_info_number(unit->info, entry, DW_AT_decl_file);
    if (number == 0 || number > unit->lines.files.count) return NULL;
    const char *name = file_base_name(unit->lines.files.items[number - 1]);
    return strcmp(name, "<unknown>") == 0 ? NULL : name;
}

static Method describe_method(Unit *unit, Dwarf_Die entry) {
    if (debug_info_number(unit->info, entry, DW_AT_artificial)) return (Method){.is_hidden = true};
    const char *name = debug_info_string(unit->info, entry, DW_AT_name);
    const char *dot = name ? strrchr(name, '.') : NULL;
    const char *class_name = dot ? arena_substring(unit->arena, name, (size_t)(dot - name)) : NULL;
    uint32_t type = dot ? unit->request->type_id(unit->request->context, class_name) : 0;
    if (type == 0) {
        unit->info->failure = arena_format(unit->info->arena, "%s belongs to no class of the image",
                                           name ? name : "a method");
        return (Method){.is_hidden = true};
    }
    const char *file = source_file_of(unit, entry);
    return (Method){.is_native = debug_info_number(unit->info, entry, DW_AT_explicit),
                    .index = frame_table_method(unit->table, type, dot + 1, file)};
}

/* An entry with code either describes its method, or refers to the entry that does. */
static const Method *method_of(Unit *unit, Dwarf_Die entry) {
    uint64_t offset = debug_info_number(unit->info, entry, DW_AT_abstract_origin);
    if (offset == 0) offset = debug_info_offset(unit->info, entry);
    Method *method = map_get(&unit->methods, MAP_KEY(offset, 0));
    if (method) return method;

    method = ARENA_NEW(unit->arena, Method);
    map_put(unit->arena, &unit->methods, MAP_KEY(offset, 0), method);
    Dwarf_Die origin = debug_info_entry_at(unit->info, offset);
    if (origin) {
        *method = describe_method(unit, origin);
        dwarf_dealloc_die(origin);
    }
    return method;
}

/* ---- Scopes ---- */

/* The innermost visible frame at a line of a scope. False when all are hidden. */
static bool frame_at(Unit *unit, const Scope *scope, uint32_t line, FrameTableFrame *frame) {
    if (scope->method->is_hidden) {
        *frame = scope->caller;
        return scope->has_caller;
    }
    uint32_t caller = scope->has_caller ? frame_table_caller(unit->table, scope->caller) : 0;
    if (scope->method->is_native) line = FRAME_TABLE_NATIVE_LINE;
    *frame = (FrameTableFrame){scope->method->index, line, caller};
    return true;
}

static void read_children(Unit *unit, Dwarf_Die parent, const Scope *scope);

static void read_scope(Unit *unit, Dwarf_Die entry, const Scope *outer) {
    Scope *scope = ARENA_NEW(unit->arena, Scope);
    scope->depth = outer ? outer->depth + 1 : 1;
    debug_info_ranges(unit->info, entry, unit->arena, &unit->ranges);
    bool is_marked = mark_stretches(unit, scope, outer);
    if (!claim_calls(unit, scope) && !is_marked) return;
    scope->method = method_of(unit, entry);
    if (outer) {
        uint32_t line = (uint32_t)debug_info_number(unit->info, entry, DW_AT_call_line);
        scope->has_caller = frame_at(unit, outer, line, &scope->caller);
    }
    read_children(unit, entry, scope);
}

static void read_children(Unit *unit, Dwarf_Die parent, const Scope *scope) {
    for (Dwarf_Die entry = debug_info_first_child(unit->info, parent); entry;
         entry = debug_info_next_sibling(unit->info, entry)) {
        switch (debug_info_tag(unit->info, entry)) {
        case DW_TAG_subprogram:
        case DW_TAG_inlined_subroutine: read_scope(unit, entry, scope); break;
        case DW_TAG_lexical_block: read_children(unit, entry, scope); break;
        default: break;
        }
    }
}

/* ---- Units ---- */

static int compare_marks(const void *first, const void *second) {
    const Mark *left = first, *right = second;
    if (left->address != right->address) return left->address > right->address ? 1 : -1;
    return left->order - right->order;
}

static void add_stretches(Unit *unit) {
    if (unit->marks.count) qsort(unit->marks.items, unit->marks.count, sizeof(Mark), compare_marks);
    VECTOR_EACH(mark, unit->marks) {
        uint64_t reach = mark.address + (mark.scope ? 0 : LONGEST_PADDING);
        if (mark_index + 1 < unit->marks.count &&
            unit->marks.items[mark_index + 1].address <= reach)
            continue;
        FrameTableFrame frame;
        if (!mark.scope || !frame_at(unit, mark.scope, 0, &frame))
            frame = (FrameTableFrame){.method = FRAME_TABLE_NO_METHOD};
        frame.line = 0;
        frame_table_add_stretch(unit->table, (uint32_t)mark.address, frame);
    }
}

static void read_unit(Unit *unit, Dwarf_Die root) {
    unit->lines = debug_info_lines(unit->info, root, unit->arena);
    VECTOR_EACH(row, unit->lines.rows)
        find_calls_in_row(unit, row);
    if (unit->calls.count) qsort(unit->calls.items, unit->calls.count, sizeof(Call), compare_calls);
    read_children(unit, root, NULL);
    add_stretches(unit);

    const char *const *messages = unit->request->messages(
        unit->request->context, debug_info_string(unit->info, root, DW_AT_name));
    /* What only looks like a call may end where a real one does. */
    uint64_t previous = 0;
    VECTOR_EACH(call, unit->calls) {
        FrameTableFrame frame;
        if (call.return_address != previous && call.scope &&
            frame_at(unit, call.scope, call.line, &frame)) {
            frame_table_add(unit->table, (uint32_t)call.return_address, frame,
                            call.column ? messages[call.column - 1] : NULL);
        }
        previous = call.return_address;
    }
}

static bool is_java(DebugInfo *info, Dwarf_Die root) {
    if (info->unit_version != 4) return false;
    const char *producer = debug_info_string(info, root, DW_AT_producer);
    return producer && strcmp(producer, "aotc") == 0;
}

bool call_sites_collect(const LinkRequest *request, const Executable *executable,
                        FrameTableWriter *table) {
    Arena *arena = arena_new(), *unit_arena = arena_new();
    DebugInfo info;
    debug_info_open(&info, arena, executable->path);
    bool has_java = false;
    for (Dwarf_Die root; (root = debug_info_next_unit(&info)); dwarf_dealloc_die(root)) {
        if (!is_java(&info, root)) continue;
        has_java = true;
        read_unit(&(Unit){.request = request,
                          .executable = executable,
                          .table = table,
                          .info = &info,
                          .arena = unit_arena},
                  root);
        arena_reset(unit_arena);
    }
    debug_info_close(&info);

    bool succeeded = has_java && !info.failure;
    if (!succeeded) {
        diagnostics_error(request->diagnostics,
                          "%s: cannot make the frame table: %s; this is a fault in aotc",
                          request->output, info.failure ? info.failure : "no DWARF 4 from aotc");
    }
    arena_free(unit_arena);
    arena_free(arena);
    return succeeded;
}
