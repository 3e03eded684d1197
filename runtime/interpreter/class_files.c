/* Shows class files and the member table to the linker. */
#include "runtime/interpreter/class_coding.h"
#include "runtime/interpreter/classes.h"
#include "runtime/interpreter/format.h"
#include "runtime/member_table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What the reader makes of a file is this many times its size: the median in java.base. */
enum { GROWTH_OF_FILES = 8 };

#define DESCRIBE(slots, ...)                                                                       \
    memcpy(array_data(slots), (int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}))
#define ADDRESS(pointer) ((int64_t)(intptr_t)(pointer))

static const ClassFile *file_of(int64_t class) {
    return ((const LateClass *)(intptr_t)class)->file;
}

/* A descriptor never means a hidden class, even if it spells the name in the file. With a name of
 * its own, the verifier cannot take the one class for the other. */
static void hide(ClassFile *file, Symbol name) {
    for (uint32_t i = 0; i < file->constants.count; i++) {
        Constant *constant = &file->constants.items[i];
        if (constant->text == file->name && (constant->tag == CONSTANT_CLASS || constant->name))
            constant->text = name;
    }
    file->name = name;
}

int32_t aotc_late_extract(Ref block, Ref name, Ref file) {
    return (int32_t)class_coding_extract(array_data(block), array_data(name),
                                         (size_t)array_length(name),
                                         ref_is_null(file) ? NULL : array_data(file));
}

int64_t aotc_late_open(Ref bytes, int32_t release, int32_t allows_preview, int32_t is_defined,
                       int64_t serial) {
    Arena *arena = arena_new();
    LateClass *class = ARENA_NEW(arena, LateClass);
    class->arena = arena;
    if (ref_is_null(bytes)) return ADDRESS(class);

    size_t size = (size_t)array_length(bytes);
    ClassFileReader reader = {arena, symbol_table_new(arena),
                              .versions = {(uint32_t)release, .allows_preview = allows_preview}};
    Bytes contents = {arena_copy(arena, array_data(bytes), size), size};
    class->file = class_file_parse(&reader, contents, &class->fault);
    if (class->file && is_defined) class->fault = format_find_fault(arena, class->file);
    if (class->fault) class->file = NULL;
    if (class->file && serial)
        hide((ClassFile *)class->file,
             symbol_intern(reader.symbols,
                           arena_format(arena, "%s+0x%016" PRIx64, class->file->name, serial)));
    class->footprint = GROWTH_OF_FILES * size;
    late_types.footprint += GROWTH_OF_FILES * size;
    return ADDRESS(class);
}

void aotc_late_describe_class(int64_t class, Ref slots) {
    const ClassFile *file = file_of(class);
    if (!file) {
        DESCRIBE(slots, ADDRESS(((const LateClass *)(intptr_t)class)->fault));
        return;
    }
    DESCRIBE(slots, 0, file->access, file->major_version, ADDRESS(file->name),
             ADDRESS(file->super_name), ADDRESS(file->nest_host), ADDRESS(&file->attributes),
             file->constants.count, file->fields.count, file->methods.count, file->components.count,
             ADDRESS(file->interfaces.items), file->interfaces.count,
             ADDRESS(file->nest_members.items), file->nest_members.count,
             ADDRESS(file->permitted_subclasses.items), file->permitted_subclasses.count);
}

void aotc_late_describe_member(int64_t class, int32_t index, Ref slots) {
    const ClassFile *file = file_of(class);
    int32_t method = index - (int32_t)file->fields.count;
    if (method >= (int32_t)file->methods.count) {
        const RecordComponent *component = &file->components.items[method - file->methods.count];
        DESCRIBE(slots, 0, ADDRESS(component->name), ADDRESS(component->descriptor),
                 ADDRESS(&component->attributes), 0, 0);
        return;
    }
    const ClassMember *member =
        method < 0 ? &file->fields.items[index] : &file->methods.items[method];
    DESCRIBE(slots, member->access, ADDRESS(member->name), ADDRESS(member->descriptor),
             ADDRESS(&member->attributes), ADDRESS(member->code),
             member->constant_value ? member->constant_value - file->constants.items : 0);
}

void aotc_late_describe_constant(int64_t class, int32_t index, Ref slots) {
    const Constant *constant = class_file_constant(file_of(class), (uint32_t)index);
    DESCRIBE(slots, constant->tag, constant->handle_kind, constant->index, constant->bits,
             ADDRESS(constant->text), ADDRESS(constant->name), ADDRESS(constant->descriptor));
}

void aotc_late_describe_attribute(int64_t attributes, Ref name, Ref slots) {
    const Attribute *found =
        class_file_attribute((const Attributes *)(intptr_t)attributes, array_data(name));
    DESCRIBE(slots, found ? ADDRESS(found->contents.data) : 0,
             found ? (int64_t)found->contents.size : -1);
}

int32_t aotc_late_bootstrap(int64_t class, int32_t row, int32_t position) {
    const ClassFile *file = file_of(class);
    const BootstrapMethod *method = &file->bootstrap_methods.items[row];
    if ((uint32_t)position > method->arguments.count) return 0;
    return (int32_t)((position ? method->arguments.items[position - 1] : method->handle) -
                     file->constants.items);
}

/* ---- The member table ---- */

static int compare_name(const void *name, const void *row) {
    return strcmp(name, aotc_member_texts + ((const ListedClass *)row)->name);
}

int64_t aotc_late_find_listed(Ref name) {
    return ADDRESS(bsearch(array_data(name), aotc_member_classes, aotc_member_class_count,
                           sizeof(ListedClass), compare_name));
}

int64_t aotc_late_listed_member(int32_t index) {
    return ADDRESS(&aotc_members[index]);
}

int64_t aotc_late_listed_change(int32_t index) {
    return ADDRESS(&aotc_member_changes[index]);
}

int64_t aotc_late_listed_text(int32_t offset) {
    return offset ? ADDRESS(aotc_member_texts + offset) : 0;
}

int64_t aotc_late_listed_static(int32_t place, int32_t is_reference) {
    return (is_reference ? ADDRESS(aotc_static_references) : ADDRESS(aotc_static_primitives)) +
           place;
}

int64_t aotc_late_listed_code(int32_t place) {
    return ADDRESS(aotc_members) + place;
}
