/* Reads types, lines and variables back from the DWARF of $IMAGE, which driver/debugging has built
 * from shop/Till.java with -O0 -g. */
#include "link/debug_info.h"

#include "support/bytes.h"
#include "test/unit/unit.h"

#include <stdlib.h>
#include <string.h>

/* Writes what there is to say of an entry, as text that a test can compare. */
typedef void Describer(DebugInfo *info, Dwarf_Die unit, Dwarf_Die entry, Buffer *out);

static Dwarf_Die follow_type(DebugInfo *info, Dwarf_Die entry) {
    return debug_info_entry_at(info, debug_info_number(info, entry, DW_AT_type));
}

static void append_type(DebugInfo *info, Dwarf_Die entry, Buffer *out) {
    Dwarf_Die type = follow_type(info, entry);
    const char *name = debug_info_string(info, type, DW_AT_name);
    if (name) {
        buffer_format(out, "%s", name);
    } else {
        append_type(info, type, out);
        buffer_format(out, debug_info_tag(info, type) == DW_TAG_pointer_type ? "*" : "...");
    }
    dwarf_dealloc_die(type);
}

static bool has_location(DebugInfo *info, Dwarf_Die entry) {
    Dwarf_Bool has = false;
    return dwarf_hasattr(entry, DW_AT_location, &has, &info->error) == DW_DLV_OK && has;
}

/* Each child as "type name", and a scope in braces. */
static void describe_children(DebugInfo *info, Dwarf_Die unit, Dwarf_Die parent, Buffer *out) {
    for (Dwarf_Die entry = debug_info_first_child(info, parent); entry;
         entry = debug_info_next_sibling(info, entry)) {
        unsigned tag = debug_info_tag(info, entry);
        if (tag == DW_TAG_lexical_block) {
            buffer_format(out, "{");
            describe_children(info, unit, entry, out);
            buffer_format(out, "}");
            continue;
        }
        bool is_static = debug_info_number(info, entry, DW_AT_declaration);
        buffer_format(out, "%s", is_static ? "static " : "");
        append_type(info, entry, out);
        if (tag != DW_TAG_inheritance)
            buffer_format(out, " %s", debug_info_string(info, entry, DW_AT_name));
        if (tag == DW_TAG_member && !is_static)
            buffer_format(out, "@%u",
                          (unsigned)debug_info_number(info, entry, DW_AT_data_member_location));
        if (tag == DW_TAG_variable || tag == DW_TAG_formal_parameter)
            CU_ASSERT(has_location(info, entry));
        buffer_format(out, ";");
    }
}

/* The lines that a method has code for, in ascending order. */
static void describe_lines(DebugInfo *info, Dwarf_Die unit, Dwarf_Die method, Buffer *out) {
    CodeRanges code = {0};
    debug_info_ranges(info, method, out->arena, &code);
    LineTable table = debug_info_lines(info, unit, out->arena);
    bool has_code[100] = {0};
    VECTOR_EACH(range, code)
        VECTOR_EACH(row, table.rows)
            if (row.start >= range.start && row.start < range.end && row.line < COUNT_OF(has_code))
                has_code[row.line] = true;
    buffer_format(out, "%s",
                  table.files.items[debug_info_number(info, method, DW_AT_decl_file) - 1]);
    for (unsigned line = 1; line < COUNT_OF(has_code); line++)
        if (has_code[line]) buffer_format(out, " %u", line);
}

static void describe_definitions(DebugInfo *info, Dwarf_Die unit, const char *wanted,
                                 Describer *describe, Buffer *out) {
    for (Dwarf_Die entry = debug_info_first_child(info, unit); entry;
         entry = debug_info_next_sibling(info, entry)) {
        const char *name = debug_info_string(info, entry, DW_AT_name);
        if (name && strcmp(name, wanted) == 0 && !debug_info_number(info, entry, DW_AT_declaration))
            describe(info, unit, entry, out);
    }
}

/* The name must have exactly one definition in the whole image. */
static void expect(const char *name, Describer *describe, const char *expected) {
    Arena *arena = arena_new();
    Buffer actual = {.arena = arena};
    DebugInfo info;
    debug_info_open(&info, arena, getenv("IMAGE"));
    for (Dwarf_Die unit; (unit = debug_info_next_unit(&info)); dwarf_dealloc_die(unit))
        if (info.unit_version == 4) describe_definitions(&info, unit, name, describe, &actual);
    debug_info_close(&info);
    CU_ASSERT_PTR_NULL(info.failure);
    CU_ASSERT_STRING_EQUAL(buffer_text(&actual), expected);
    if (strcmp(buffer_text(&actual), expected) != 0)
        printf("\n%s: %s\n", name, buffer_text(&actual));
    arena_free(arena);
}

UNIT_TEST(a_class_has_its_superclass_and_its_fields) {
    expect("shop.Till$Item", describe_children,
           "java.lang.Object;ref<java.lang.String> name@8;ref<shop.Till$Item> next@12;");
    expect("shop.Till$Fruit", describe_children,
           "shop.Till$Item;static int made;double weight@16;char16_t grade@24;");
    expect("shop.Till", describe_children,
           "java.lang.Object;static ref<java.lang.String> CURRENCY;static int sales;");
    expect("int[]", describe_children, "java.lang.Object;int length@8;int... data@16;");
}

UNIT_TEST(a_method_has_its_parameters_and_its_locals_in_their_scopes) {
    expect("shop.Till$Fruit.price", describe_children,
           "shop.Till$Fruit* this;int count;{long each;}");
    expect("shop.Till.total", describe_children,
           "shop.Till$Item* first;int[]* counts;boolean isTaxed;byte rate;float scale;"
           "{long sum;{int index;{shop.Till$Item* item;{int count;}}{java.lang.String* note;}}}");
}

UNIT_TEST(every_line_has_code) {
    expect("shop.Till.unit", describe_lines, "shop/Till.java 35");
    expect("shop.Till.total", describe_lines, "shop/Till.java 39 40 41 42 43 44 47 48 50");
}
