/* Tells the run-time linker where each member lies, and what plugins have done to it. */
#include "image/member_table.h"

#include "runtime/member_table.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Program *program;
    const HostedUniverse *universe;
    const AnalysisUniverse *analysis;
    const uint32_t *static_offsets;
    Arena *arena;

    Datum *classes, *members, *changes, *texts;
    Map text_offsets;
    uint32_t *field_numbers, *method_numbers; /* by the loader's ids */
    Map declarers;                            /* Code to the method whose file has it */
    uint32_t *indexes;
} Table;

static uint32_t count_of(const Datum *datum, size_t size) {
    return (uint32_t)(datum->contents.size / size);
}

static uint32_t text_offset(Table *table, Symbol text) {
    if (!text) return 0;
    uintptr_t offset = (uintptr_t)map_get(&table->text_offsets, MAP_KEY(text, 0));
    if (offset) return (uint32_t)offset;
    offset = table->texts->contents.size;
    buffer_append(&table->texts->contents, text, strlen(text) + 1);
    map_put(table->arena, &table->text_offsets, MAP_KEY(text, 0), (void *)offset);
    return (uint32_t)offset;
}

/* ---- Numbers ---- */

typedef struct {
    const JavaField *field;
    const JavaMethod *method;
} Member;

typedef VECTOR(Member) Members;

static const HostedMethod *hosted_method(const Table *table, const JavaMethod *method) {
    IrId id = method ? hosted_translate(table->universe, IR_METHOD, method->id) : 0;
    return table->universe->methods.items[id];
}

static const CompileTask *task_of(const Table *table, const HostedMethod *method) {
    return method ? table->program->optimized.by_method[method->id] : NULL;
}

/* The code that the interpreter may call for the method, or NULL. */
static const HostedMethod *entry_of(const Table *table, const JavaMethod *method) {
    const HostedMethod *entry = hosted_method(table, analysis_late_entry(table->analysis, method));
    const CompileTask *task = task_of(table, entry);
    return task && !task->stays_bytecode ? entry : NULL;
}

/* Without its code, a method that was built to override another leaves that one's in force. */
static bool can_run(const Table *table, const JavaMethod *method) {
    return method->body.kind == BODY_BYTECODE || entry_of(table, method) ||
           hosted_method(table, method);
}

static Members members_of(const Table *table, const JavaType *type) {
    Members members = {0};
    for (int is_added = 0; is_added <= 1; is_added++) {
        VECTOR_EACH(field, type->fields)
            if ((field->member == NULL) == is_added)
                VECTOR_PUSH(table->arena, members, (Member){field, NULL});
        VECTOR_EACH(method, type->methods)
            if (is_added ? !method->member && can_run(table, method) : method->member != NULL)
                VECTOR_PUSH(table->arena, members, (Member){NULL, method});
    }
    VECTOR_EACH(method, type->methods)
        for (const JavaMethod *variant = method->next_variant; variant;
             variant = variant->next_variant)
            VECTOR_PUSH(table->arena, members, (Member){NULL, variant});
    return members;
}

static void number_members(Table *table, const Members *members) {
    VECTOR_EACH(member, *members) {
        if (member.field) {
            table->field_numbers[member.field->id] = member_index;
            continue;
        }
        table->method_numbers[member.method->id] = member_index;
        if (member.method->member && !member.method->variant_key)
            map_put(table->arena, &table->declarers, MAP_KEY(member.method->member->code, 0),
                    (void *)member.method);
    }
}

/* ---- Changes ---- */

static void add_change(Table *table, ListedChange change) {
    buffer_append(&table->changes->contents, &change, sizeof change);
}

static void refer_to(Table *table, ListedChange change, Member other) {
    if (!other.field && !other.method) return;
    change.first =
        text_offset(table, (other.field ? other.field->owner : other.method->owner)->name);
    change.second = other.field ? table->field_numbers[other.field->id]
                                : table->method_numbers[other.method->id];
    add_change(table, change);
}

static void note_added(Table *table, uint32_t number, uint16_t access, Symbol name,
                       Symbol descriptor) {
    add_change(table, (ListedChange){number, CHANGE_ADDED, access, text_offset(table, name),
                                     text_offset(table, descriptor)});
}

/* ---- Members ---- */

static void add_member(Table *table, uint32_t number, uint32_t flags, uint32_t place) {
    ListedMember member = {number, flags, (int32_t)place};
    buffer_append(&table->members->contents, &member, sizeof member);
}

static void write_field(Table *table, const JavaField *field, uint32_t number) {
    if (!field->member) note_added(table, number, field->access, field->name, field->descriptor);
    refer_to(table, (ListedChange){number, .kind = CHANGE_ALIAS}, (Member){field->alias, NULL});
    refer_to(table, (ListedChange){number, .kind = CHANGE_GETTER}, (Member){NULL, field->getter});
    IrId id = hosted_translate(table->universe, IR_FIELD, field->id);
    if (id)
        add_member(table, number, MEMBER_IS_PLACED,
                   field_is_static(field) ? table->static_offsets[id] : field->offset);
}

/* The method whose file has the bytecode that stands for this one's body, or NULL. */
static const JavaMethod *donor_of(const Table *table, const JavaMethod *method) {
    const Code *code = method->body.kind == BODY_BYTECODE ? method->body.code : NULL;
    if (!code && method->member && (method->flags & AOTC_METHOD_FAITHFUL))
        code = method->member->code;
    return code ? map_get(&table->declarers, MAP_KEY(code, 0)) : NULL;
}

static uint32_t flags_of(const Table *table, const JavaMethod *method) {
    bool lacks_bytecode = method->body.kind != BODY_NONE && !donor_of(table, method);
    return (entry_of(table, method) ? MEMBER_IS_PLACED : 0) |
           (method->flags & AOTC_METHOD_HIDDEN && !method->is_interpreted ? MEMBER_IS_HIDDEN : 0) |
           (method->body.is_synchronized ? MEMBER_IS_SYNCHRONIZED : 0) |
           (lacks_bytecode ? MEMBER_LACKS_BYTECODE : 0) |
           (method->variant_key ? MEMBER_IS_VARIANT : 0);
}

static void write_method_changes(Table *table, const JavaMethod *method, uint32_t number) {
    if (!method->member || method->variant_key)
        note_added(table, number, method->access, method->name, method->descriptor);
    refer_to(table, (ListedChange){number, .kind = CHANGE_ALIAS}, (Member){NULL, method->alias});
    const JavaMethod *donor = donor_of(table, method);
    if (donor != method)
        refer_to(table, (ListedChange){number, .kind = CHANGE_BODY}, (Member){NULL, donor});
    for (const Diversion *each = method->diversions; each; each = each->next)
        refer_to(table, (ListedChange){number, CHANGE_INSTEAD, .detail = each->offset},
                 (Member){each->read, each->call});
}

static void write_method(Table *table, const JavaMethod *method, uint32_t number) {
    write_method_changes(table, method, number);
    const HostedMethod *hosted = hosted_method(table, method);
    uint32_t flags = flags_of(table, method);
    uint32_t usual = method->access & ACC_SYNCHRONIZED ? MEMBER_IS_SYNCHRONIZED : 0;
    const CompileTask *task = task_of(table, hosted);
    bool is_named =
        hosted && (hosted->row_symbol || method->is_interpreted || (task && task->stays_bytecode));
    if (flags == usual && !is_named) return;
    if (hosted) table->indexes[hosted->id] = count_of(table->members, sizeof(ListedMember));
    if (flags & MEMBER_IS_PLACED) {
        uint32_t offset = count_of(table->members, 1) + offsetof(ListedMember, place);
        VECTOR_PUSH(table->arena, table->members->distances,
                    (CodeDistance){offset, 0, entry_of(table, method)});
    }
    add_member(table, number, flags, 0);
}

/* ---- Classes ---- */

static ListedClass start_class(const Table *table) {
    return (ListedClass){.first_member = count_of(table->members, sizeof(ListedMember)),
                         .first_change = count_of(table->changes, sizeof(ListedChange))};
}

static void write_class(Table *table, const JavaType *type, const Members *members) {
    ListedClass row = start_class(table);
    VECTOR_EACH(member, *members) {
        if (member.field)
            write_field(table, member.field, member_index);
        else
            write_method(table, member.method, member_index);
    }
    ListedClass end = start_class(table);
    row.type = hosted_translate(table->universe, IR_TYPE, type->id);
    if (!row.type && !type->alias && end.first_member == row.first_member &&
        end.first_change == row.first_change)
        return;
    row.name = text_offset(table, type->name);
    row.alias = text_offset(table, type->alias);
    row.instance_size = row.type ? type->instance_size : 0;
    row.has_file = type->file != NULL;
    buffer_append(&table->classes->contents, &row, sizeof row);
}

static int compare_names(const void *first, const void *second) {
    return strcmp((*(const JavaType *const *)first)->name,
                  (*(const JavaType *const *)second)->name);
}

static void write_classes(Table *table) {
    VECTOR(const JavaType *) types = {0};
    VECTOR_EACH(type, table->analysis->loader->types)
        if (type && type->kind == KIND_REFERENCE && !type->component)
            VECTOR_PUSH(table->arena, types, type);
    if (types.count) qsort((void *)types.items, types.count, sizeof(JavaType *), compare_names);

    Members *members = ARENA_ARRAY(table->arena, Members, types.count);
    VECTOR_EACH(type, types) {
        members[type_index] = members_of(table, type);
        number_members(table, &members[type_index]);
    }
    VECTOR_EACH(type, types)
        write_class(table, type, &members[type_index]);
}

const uint32_t *member_table_write(Image *image, const Program *program,
                                   const AnalysisUniverse *analysis,
                                   const uint32_t *static_offsets) {
    Arena *arena = image->arena;
    Table table = {
        program,
        program->universe,
        analysis,
        static_offsets,
        arena,
        .classes = image_add_datum(image, "aotc_member_classes", sizeof(uint32_t)),
        .members = image_add_datum(image, "aotc_members", sizeof(uint32_t)),
        .changes = image_add_datum(image, "aotc_member_changes", sizeof(uint32_t)),
        .texts = image_add_datum(image, "aotc_member_texts", 1),
        .field_numbers = ARENA_ARRAY(arena, uint32_t, analysis->loader->fields.count),
        .method_numbers = ARENA_ARRAY(arena, uint32_t, analysis->loader->methods.count),
        .indexes = ARENA_ARRAY(arena, uint32_t, program->universe->methods.count),
    };
    buffer_extend(&table.texts->contents, 1);
    write_classes(&table);

    uint32_t count = count_of(table.classes, sizeof(ListedClass));
    ListedClass end = start_class(&table);
    buffer_append(&table.classes->contents, &end, sizeof end);
    buffer_append(&image_add_datum(image, "aotc_member_class_count", sizeof count)->contents,
                  &count, sizeof count);
    return table.indexes;
}
