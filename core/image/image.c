/* Stage 7: writes the data of an image. All targets are little-endian, and so is the host. */
#include "image/image.h"

#include "classes/symbols.h"
#include "heat/probes.h"
#include "hosted/packing.h"
#include "image/field_table.h"
#include "image/image_heap.h"
#include "image/member_table.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "data are written in the host's order");

typedef struct {
    const Program *program;
    const HostedUniverse *universe;
    Arena *arena;
    Image *image;
    ImageHeap heap;
    bool *has_static;               /* by field id */
    uint32_t *static_offsets;       /* likewise */
    const uint32_t *member_indexes; /* by method id, in an open image */
} Writer;

Datum *image_add_datum(Image *image, const char *symbol, uint32_t alignment) {
    Datum *datum = ARENA_NEW(image->arena, Datum);
    *datum = (Datum){.symbol = symbol, .alignment = alignment, .contents.arena = image->arena};
    VECTOR_PUSH(image->arena, image->data, datum);
    return datum;
}

static Datum *add_datum(const Writer *writer, const char *symbol, uint32_t alignment) {
    return image_add_datum(writer->image, symbol, alignment);
}

static void append_number(Datum *datum, uint64_t value, size_t size) {
    buffer_append(&datum->contents, &value, size);
}

static void add_number(const Writer *writer, const char *symbol, uint64_t value, uint32_t size) {
    append_number(add_datum(writer, symbol, size), value, size);
}

static uint32_t datum_size(const Datum *datum) {
    return (uint32_t)datum->contents.size;
}

/* ---- The heap and its roots ---- */

static void choose_statics(Writer *writer) {
    writer->has_static = ARENA_ARRAY(writer->arena, bool, writer->universe->fields.count);
    writer->static_offsets = ARENA_ARRAY(writer->arena, uint32_t, writer->universe->fields.count);
    VECTOR_EACH(field, writer->universe->fields)
        writer->has_static[field_index] =
            writer->universe->is_open && field && field_is_static(field->source);
    VECTOR_EACH(task, writer->program->optimized.tasks)
        VECTOR_EACH(field, task->statics)
            writer->has_static[field->id] = true;
}

/* The hosted id of what a static of reference type refers to, or 0. */
static IrId static_object(const Writer *writer, const JavaField *field) {
    int64_t id = heap_load_field(writer->universe->heap, NULL, field);
    return hosted_translate(writer->universe, IR_OBJECT, (IrId)id);
}

static void place_heap(Writer *writer, const CodeModules *modules) {
    ImageHeap *heap = &writer->heap;
    *heap = image_heap_start(writer->universe, writer->arena);
    VECTOR_EACH(field, writer->universe->fields)
        if (writer->has_static[field_index] && field->is_read &&
            field->source->type.kind == KIND_REFERENCE)
            image_heap_keep(heap, static_object(writer, field->source));
    VECTOR_EACH(module, *modules)
        VECTOR_EACH(number, module->numbers)
            if (number.kind == NUMBER_OBJECT) image_heap_keep(heap, number.element);
    VECTOR_EACH(type, writer->universe->types)
        if (type) image_heap_keep(heap, type->class_object->id);
    image_heap_place(heap);
}

static void write_heap(const Writer *writer, uint32_t page_size) {
    Datum *heap = add_datum(writer, "aotc_image_heap", page_size);
    heap->section = ".aotc_heap";
    heap->is_writable = true;
    image_heap_write(&writer->heap, page_size, &heap->contents);
    add_number(writer, "aotc_image_heap_size", writer->heap.size, sizeof(uint64_t));
    image_heap_write_cards(&writer->heap,
                           &add_datum(writer, "aotc_image_card_objects", sizeof(Ref))->contents);
}

typedef struct {
    Datum *references, *primitives;
} StaticData;

static void append_static(const Writer *writer, StaticData data, ImageStatic field) {
    Kind kind = field.source->type.kind;
    Datum *datum = kind == KIND_REFERENCE ? data.references : data.primitives;
    int64_t value = kind == KIND_REFERENCE
                        ? writer->heap.places[static_object(writer, field.source)].bits
                        : heap_load_field(writer->universe->heap, NULL, field.source);
    buffer_extend(&datum->contents, -datum_size(datum) & (kind_size(kind) - 1));
    VECTOR_PUSH(writer->arena, datum->labels, (DatumLabel){field.symbol, datum_size(datum)});
    writer->static_offsets[hosted_translate(writer->universe, IR_FIELD, field.source->id)] =
        datum_size(datum);
    append_number(datum, (uint64_t)value, kind_size(kind));
    VECTOR_PUSH(writer->arena, writer->image->statics, field);
}

/* False when the field's object is left out of the image. */
static bool can_show(const Writer *writer, const JavaField *field) {
    return field->type.kind != KIND_REFERENCE ||
           !heap_load_field(writer->universe->heap, NULL, field) ||
           writer->heap.is_kept[static_object(writer, field)];
}

/* Those whose loads were all folded away, for a debugger to show. */
static void append_unused_statics(const Writer *writer, StaticData data, const JavaType *type) {
    VECTOR_EACH(field, type->fields) {
        bool is_used = writer->has_static[hosted_translate(writer->universe, IR_FIELD, field->id)];
        if (field_is_static(field) && !is_used && can_show(writer, field))
            append_static(writer, data,
                          (ImageStatic){field, symbol_of_field(writer->arena, field)});
    }
}

static void write_statics(const Writer *writer, bool debug_info) {
    StaticData data = {add_datum(writer, "aotc_static_references", sizeof(Ref)),
                       add_datum(writer, "aotc_static_primitives", sizeof(int64_t))};
    data.references->is_writable = data.primitives->is_writable = true;
    VECTOR_EACH(field, writer->universe->fields)
        if (writer->has_static[field_index])
            append_static(writer, data, (ImageStatic){field->source, field->symbol});
    VECTOR_EACH(type, writer->universe->types)
        if (debug_info && type && type->source->origin == ORIGIN_APPLICATION)
            append_unused_statics(writer, data, type->source);
    /* A narrow field may be updated by way of the word around it. */
    buffer_extend(&data.primitives->contents, -datum_size(data.primitives) & (sizeof(int64_t) - 1));
    add_number(writer, "aotc_static_reference_count", data.references->labels.count,
               sizeof(uint32_t));
}

/* ---- Types ---- */

/* Returns the index of the type's map. Types without references share the empty one at 0. */
static uint32_t append_reference_map(Datum *maps, const HostedType *type) {
    if (type->references.count == 0) return 0;
    uint32_t index = datum_size(maps) / sizeof(uint32_t);
    VECTOR_EACH(slot, type->references)
        append_number(maps, slot.offset, sizeof(uint32_t));
    append_number(maps, 0, sizeof(uint32_t));
    return index;
}

static TypeShape shape_of(const HostedType *type) {
    if (!type->is_instantiated) return SHAPE_NONE;
    if (!type->component) return SHAPE_INSTANCE;
    return type->component->source->kind == KIND_REFERENCE ? SHAPE_REFERENCE_ARRAY
                                                           : SHAPE_PRIMITIVE_ARRAY;
}

static void append_type_record(const Writer *writer, Datum *records, Datum *maps,
                               const HostedType *type) {
    TypeRecord record = {
        .class_object = writer->heap.places[type->class_object->id],
        .size = type->size,
        .reference_map = append_reference_map(maps, type),
        .subtype_count = type->subtype_count,
        .mark_row = type->mark_row,
        .initializer = type->is_initialized ? TYPE_INITIALIZED : TYPE_INITIALIZER_LEFT_OUT,
        .mark = type->mark,
        .shape = (uint8_t)shape_of(type),
    };
    if (type->component) {
        record.component = type->component->id;
        record.element_shift = (uint8_t)__builtin_ctz(kind_size(type->component->source->kind));
    }
    if (type->initializer) {
        uint32_t offset = datum_size(records) + offsetof(TypeRecord, initializer);
        VECTOR_PUSH(writer->arena, records->distances,
                    (CodeDistance){offset, offset, type->initializer});
    }
    buffer_append(&records->contents, &record, sizeof record);
}

/* The table gets another name, and its own goes to zeros with room for more. */
static void make_growable(const Writer *writer, Datum *table, const char *symbol, size_t room) {
    Datum *blank = add_datum(writer, table->symbol, table->alignment);
    blank->is_writable = true;
    blank->blank_size = table->contents.size + room;
    table->symbol = symbol;
}

static void write_types(const Writer *writer) {
    const HostedUniverse *universe = writer->universe;
    Datum *records = add_datum(writer, "aotc_types", sizeof(TypeRecord) & -sizeof(TypeRecord));
    Datum *maps = add_datum(writer, "aotc_reference_maps", sizeof(uint32_t));
    buffer_extend(&records->contents, sizeof(TypeRecord));
    append_number(maps, 0, sizeof(uint32_t));
    VECTOR_EACH(type, universe->types)
        if (type) append_type_record(writer, records, maps, type);
    add_number(writer, "aotc_type_count", universe->types.count, sizeof(uint32_t));
    buffer_append(&add_datum(writer, "aotc_type_marks", 1)->contents, universe->marks.data,
                  universe->marks.size);
    if (!universe->is_open) return;
    make_growable(writer, records, "aotc_compiled_types",
                  LAYOUT_LATE_TYPE_LIMIT * sizeof(TypeRecord));
    make_growable(writer, maps, "aotc_compiled_maps", LAYOUT_LATE_MAP_LIMIT * sizeof(uint32_t));
    add_number(writer, "aotc_compiled_map_count", datum_size(maps) / sizeof(uint32_t),
               sizeof(uint32_t));
}

/* ---- What code looks up ---- */

static void fill_row(const Writer *writer, Datum *table, const HostedMethod *method,
                     uint32_t first_slot) {
    uint32_t origin = first_slot * sizeof(int32_t);
    VECTOR_PUSH(writer->arena, table->labels, (DatumLabel){method->row_symbol, origin});
    VECTOR_EACH(target, method->targets) {
        uint32_t column = method->owner->instantiated_subtypes.items[target_index]->id;
        CodeDistance entry = {origin + column * (uint32_t)sizeof(int32_t), origin, target};
        if (target) VECTOR_PUSH(writer->arena, table->distances, entry);
    }
}

static void write_dispatch_table(const Writer *writer) {
    const HostedMethods *methods = &writer->program->optimized.dispatched;
    SparseRow *rows = ARENA_ARRAY(writer->arena, SparseRow, methods->count);
    VECTOR_EACH(method, *methods)
        VECTOR_EACH(receiver, method->owner->instantiated_subtypes)
            VECTOR_PUSH(writer->arena, rows[method_index].columns, receiver->id);

    Datum *table = add_datum(writer, "aotc_dispatch_table", sizeof(int32_t));
    buffer_extend(&table->contents, pack_displaced(rows, methods->count) * sizeof(int32_t));
    VECTOR_EACH(method, *methods)
        fill_row(writer, table, method, rows[method_index].offset);
}

static uint32_t value_of(const Writer *writer, LateNumber number) {
    if (number.kind == NUMBER_OBJECT) return writer->heap.places[number.element].bits;
    if (number.kind == NUMBER_MEMBER) return writer->member_indexes[number.element];
    if (number.kind == NUMBER_TYPE_COUNT) return writer->universe->types.count;
    const HostedType *type = writer->universe->types.items[number.element];
    switch (number.kind) {
    case NUMBER_SUBTYPE_COUNT: return type->subtype_count;
    case NUMBER_MARK_ROW: return type->mark_row;
    case NUMBER_MARK: return type->mark;
    default: return type->id;
    }
}

static void write_module_numbers(const Writer *writer, const CodeModule *module) {
    Datum *table = add_datum(writer, module->table_symbol, sizeof(uint32_t));
    VECTOR_EACH(number, module->numbers)
        append_number(table, value_of(writer, number), sizeof(uint32_t));
}

static void write_options(const Writer *writer, const char *const *options, uint32_t count) {
    Datum *datum = add_datum(writer, "aotc_default_options", 1);
    for (uint32_t i = 0; i < count; i++)
        buffer_append(&datum->contents, options[i], strlen(options[i]) + 1);
    append_number(datum, 0, 1);
}

static void write_probes(const Writer *writer, const Probes *probes) {
    Datum *form = add_datum(writer, "aotc_profile_form", 1);
    buffer_append(&form->contents, probes->form.data, probes->form.size);
    append_number(form, 0, 1);

    Datum *counters = add_datum(writer, "aotc_profile_counters", sizeof(uint64_t));
    counters->is_writable = true;
    buffer_extend(&counters->contents, probes->counter_count * sizeof(uint64_t));
    VECTOR_EACH(probed, probes->methods)
        VECTOR_PUSH(writer->arena, counters->labels,
                    (DatumLabel){probes_counters_symbol(writer->arena, probed.method),
                                 probed.first_counter * (uint32_t)sizeof(uint64_t)});

    Datum *names = add_datum(writer, "aotc_profile_type_names", 1);
    Datum *offsets = add_datum(writer, "aotc_profile_type_name_offsets", sizeof(uint32_t));
    if (probes->counter_count == 0) return;
    VECTOR_EACH(type, writer->universe->types) {
        const char *name = type ? symbol_of_type(writer->arena, type->source) : "";
        append_number(offsets, datum_size(names), sizeof(uint32_t));
        buffer_append(&names->contents, name, strlen(name) + 1);
    }
}

/* The link stage fills it in. */
static void reserve_frame_table(const Writer *writer) {
    Datum *table = add_datum(writer, "aotc_frame_table", sizeof(uint32_t));
    table->section = LAYOUT_FRAME_TABLE_SECTION;
    append_number(table, 0, sizeof(uint32_t));
}

Image *image_lay_out(Program *program, const AnalysisUniverse *analysis, const CodeModules *modules,
                     const ImageOptions *options) {
    Image *image = ARENA_NEW(program->arena, Image);
    image->arena = program->arena;
    image->universe = program->universe;
    Writer writer = {program, program->universe, program->arena, .image = image};
    choose_statics(&writer);
    place_heap(&writer, modules);

    write_heap(&writer, options->page_size);
    write_statics(&writer, options->debug_info);
    write_types(&writer);
    field_table_write(image, &writer.heap, writer.has_static, writer.static_offsets);
    write_dispatch_table(&writer);
    if (analysis->is_open)
        writer.member_indexes = member_table_write(image, program, analysis, writer.static_offsets);
    write_probes(&writer, &program->probes);
    reserve_frame_table(&writer);
    write_options(&writer, options->defaults, options->default_count);
    VECTOR_EACH(module, *modules)
        write_module_numbers(&writer, module);
    image->objects = writer.heap.objects.items;
    image->object_count = writer.heap.objects.count;
    image->heap_size = writer.heap.size;
    return image;
}
