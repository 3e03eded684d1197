/* Reads the LocalVariableTable attributes, of which there may be several. */
#include "classes/local_variables.h"

#include "classes/descriptor.h"
#include "classes/reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    const Code *code;
    LocalVariables variables;
} Table;

static Symbol read_text(Reader *reader, const Table *table) {
    const Constant *constant = class_file_constant(table->code->file, reader_u2(reader));
    return constant->tag == CONSTANT_UTF8 ? constant->text : "";
}

static void read_table(Reader *reader, void *context) {
    Table *table = context;
    for (uint32_t count = reader_u2(reader); count > 0; count--) {
        LocalVariable variable = {.start = reader_u2(reader)};
        variable.end = variable.start + reader_u2(reader);
        variable.name = read_text(reader, table);
        variable.descriptor = read_text(reader, table);
        variable.slot = reader_u2(reader);
        if (*variable.name && descriptor_is_field(variable.descriptor) &&
            variable.slot < table->code->max_locals)
            VECTOR_PUSH(table->arena, table->variables, variable);
    }
}

static int compare_extents(const void *first, const void *second) {
    const LocalVariable *left = first, *right = second;
    if (left->start != right->start) return left->start < right->start ? -1 : 1;
    if (left->end != right->end) return left->end > right->end ? -1 : 1;
    return (left->slot > right->slot) - (left->slot < right->slot);
}

LocalVariables local_variables_of(Arena *arena, const Code *code) {
    Table table = {arena, code, {0}};
    VECTOR_EACH(attribute, code->attributes)
        if (strcmp(attribute.name, "LocalVariableTable") == 0)
            reader_run(arena, attribute.contents, attribute.name, read_table, &table);
    if (table.variables.count > 1)
        qsort(table.variables.items, table.variables.count, sizeof(LocalVariable), compare_extents);
    return table.variables;
}
