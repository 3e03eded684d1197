/* A field is listed if the program uses it. A static whose loads were all folded has no place, but
 * its object is where a leak is most often found, so it is listed as a constant. */
#include "image/field_table.h"

#include <string.h>

typedef struct {
    const HostedUniverse *universe;
    const ImageHeap *heap;
    const bool *has_static;
    const uint32_t *static_offsets;
    Datum *fields, *texts;
    Arena *scratch;
    SymbolTable *symbols;
    Map text_offsets;
} Table;

static void add_field(Table *table, const JavaField *field, char storage, uint32_t place) {
    Symbol text = symbol_intern(table->symbols, arena_format(table->scratch, "%c%c%s", storage,
                                                             field->type.kind, field->name));
    uint32_t *offset = map_get(&table->text_offsets, MAP_KEY(text, 0));
    if (!offset) {
        offset = ARENA_NEW(table->scratch, uint32_t);
        *offset = (uint32_t)table->texts->contents.size;
        map_put(table->scratch, &table->text_offsets, MAP_KEY(text, 0), offset);
        buffer_append(&table->texts->contents, text, strlen(text) + 1);
    }
    buffer_append(&table->fields->contents, &(FieldDescription){place, *offset},
                  sizeof(FieldDescription));
}

static void describe_field(Table *table, const JavaField *field) {
    const HostedUniverse *universe = table->universe;
    IrId id = hosted_translate(universe, IR_FIELD, field->id);
    if (!field_is_static(field)) {
        if (id) add_field(table, field, FIELD_IN_INSTANCE, field->offset);
    } else if (table->has_static[id]) {
        add_field(table, field, FIELD_IN_STATICS, table->static_offsets[id]);
    } else if (field->type.kind == KIND_REFERENCE) {
        IrId value = (IrId)heap_load_field(universe->heap, NULL, field);
        IrId object = hosted_translate(universe, IR_OBJECT, value);
        if (object && table->heap->is_kept[object] &&
            !universe->objects.items[object]->source->text)
            add_field(table, field, FIELD_IS_CONSTANT, table->heap->places[object].bits);
    }
}

static void start_type(const Table *table, Datum *types, const HostedType *superclass) {
    TypeDescription row = {superclass ? superclass->id : 0,
                           (uint32_t)(table->fields->contents.size / sizeof(FieldDescription))};
    buffer_append(&types->contents, &row, sizeof row);
}

void field_table_write(Image *image, const ImageHeap *heap, const bool *has_static,
                       const uint32_t *static_offsets) {
    Arena *scratch = arena_new();
    Datum *types = image_add_datum(image, "aotc_type_descriptions", sizeof(uint32_t));
    Table table = {image->universe,
                   heap,
                   has_static,
                   static_offsets,
                   .fields = image_add_datum(image, "aotc_field_descriptions", sizeof(uint32_t)),
                   .texts = image_add_datum(image, "aotc_field_texts", 1),
                   .scratch = scratch,
                   .symbols = symbol_table_new(scratch)};
    VECTOR_EACH(type, image->universe->types) {
        start_type(&table, types,
                   type ? hosted_type_of(image->universe, type->source->super) : NULL);
        if (type)
            VECTOR_EACH(field, type->source->fields)
                describe_field(&table, field);
    }
    start_type(&table, types, NULL);
    arena_free(scratch);
}
