/* Describes classes and arrays in DWARF.
 *
 * A class is a struct that inherits from its superclass. Object holds the header, whose type id is
 * an enumeration of "pkg.Foo.class": that is how gdb/aotc-gdb.py finds an object's class. */
#include "llvm/debug_types.h"

#include "runtime/layout.h"
#include "llvm/debug_info.h"

#include <dwarf.h>

/* Operands that the C API has no setters for, from llvm/IR/DebugInfoMetadata.h. */
enum { SUBRANGE_COUNT_OPERAND = 0, RETAINED_TYPES_OPERAND = 5 };

typedef VECTOR(LLVMMetadataRef) Members;

typedef struct {
    DebugUnit debug;
    LLVMModuleRef module;
    const HostedUniverse *universe;
    Map static_symbols;       /* by JavaField */
    LLVMMetadataRef *structs; /* by type id */
    LLVMMetadataRef length_range;

    /* The struct in hand. */
    LLVMMetadataRef scope;
    Members members;
} Definer;

static void replace_operand(const Definer *definer, LLVMMetadataRef node, unsigned index,
                            LLVMMetadataRef operand) {
    LLVMReplaceMDNodeOperandWith(LLVMMetadataAsValue(definer->debug.context, node), index, operand);
}

static void add_member(Definer *definer, const char *name, uint64_t offset, LLVMMetadataRef type) {
    LLVMMetadataRef member = LLVMDIBuilderCreateMemberType(
        definer->debug.builder, definer->scope, WITH_LENGTH(name), NULL, 0,
        LLVMDITypeGetSizeInBits(type), 0, offset * 8, LLVMDIFlagZero, type);
    VECTOR_PUSH(definer->debug.arena, definer->members, member);
}

/* ---- Headers and arrays ---- */

static LLVMMetadataRef type_id_enumeration(Definer *definer) {
    DebugUnit *debug = &definer->debug;
    Members ids = {0};
    VECTOR_EACH(type, definer->universe->types) {
        if (!type || !type->is_instantiated) continue;
        const char *name =
            arena_format(debug->arena, "%s.class", type_display_name(debug->arena, type->source));
        VECTOR_PUSH(
            debug->arena, ids,
            LLVMDIBuilderCreateEnumerator(debug->builder, WITH_LENGTH(name), type->id, false));
    }
    return LLVMDIBuilderCreateEnumerationType(debug->builder, NULL, WITH_LENGTH("aotc.TypeId"),
                                              NULL, 0, sizeof(uint32_t) * 8, 0, ids.items,
                                              ids.count, debug_stored_type(debug, "I"));
}

static void add_header(Definer *definer) {
    add_member(definer, "__type", offsetof(ObjectHeader, type), type_id_enumeration(definer));
    add_member(definer, "__status", offsetof(ObjectHeader, status),
               debug_stored_type(&definer->debug, "I"));
}

/* The debugger reads the count of the elements from the length before them. */
static LLVMMetadataRef new_length_range(const Definer *definer) {
    uint64_t steps[] = {DW_OP_push_object_address,
                        DW_OP_constu,
                        sizeof(ArrayHeader) - offsetof(ArrayHeader, length),
                        DW_OP_minus,
                        DW_OP_deref_size,
                        sizeof(int32_t)};
    LLVMDIBuilderRef builder = definer->debug.builder;
    LLVMMetadataRef range = LLVMDIBuilderGetOrCreateSubrange(builder, 0, 0);
    replace_operand(definer, range, SUBRANGE_COUNT_OPERAND,
                    LLVMDIBuilderCreateExpression(builder, steps, COUNT_OF(steps)));
    return range;
}

static void add_elements(Definer *definer, const JavaType *array) {
    DebugUnit *debug = &definer->debug;
    LLVMMetadataRef element = debug_stored_type(debug, array->name + 1);
    add_member(definer, "length", offsetof(ArrayHeader, length), debug_stored_type(debug, "I"));
    add_member(
        definer, "data", sizeof(ArrayHeader),
        LLVMDIBuilderCreateArrayType(debug->builder, 0, 0, element, &definer->length_range, 1));
}

/* ---- Fields ---- */

static void add_static(Definer *definer, const JavaField *field, const char *symbol) {
    DebugUnit *debug = &definer->debug;
    LLVMMetadataRef type = debug_stored_type(debug, field->descriptor);
    LLVMMetadataRef member = LLVMDIBuilderCreateStaticMemberType(
        debug->builder, definer->scope, WITH_LENGTH(field->name), NULL, 0, type,
        LLVMDIFlagStaticMember, NULL, 0);
    VECTOR_PUSH(debug->arena, definer->members, member);

    LLVMValueRef global =
        LLVMAddGlobal(definer->module, LLVMInt8TypeInContext(debug->context), symbol);
    LLVMSetVisibility(global, LLVMHiddenVisibility);
    LLVMMetadataRef variable = LLVMDIBuilderCreateGlobalVariableExpression(
        debug->builder, debug->compile_unit, WITH_LENGTH(field->name), WITH_LENGTH(""), NULL, 0,
        type, false, NULL, member, 0);
    LLVMGlobalSetMetadata(global, LLVMGetMDKindIDInContext(debug->context, WITH_LENGTH("dbg")),
                          variable);
}

/* A class that is not laid out has no instances. */
static void add_fields(Definer *definer, const JavaType *type) {
    VECTOR_EACH(field, type->fields) {
        const char *symbol = map_get(&definer->static_symbols, MAP_KEY(field, 0));
        if (symbol) {
            add_static(definer, field, symbol);
        } else if (!field_is_static(field) && type->instance_size) {
            add_member(definer, field->name, field->offset,
                       debug_stored_type(&definer->debug, field->descriptor));
        }
    }
}

/* ---- Structs ---- */

static uint64_t size_of(const JavaType *type) {
    if (type->component) return sizeof(ArrayHeader);
    if (type->instance_size) return type->instance_size;
    return type->super ? size_of(type->super) : sizeof(ObjectHeader);
}

static LLVMMetadataRef define_struct(Definer *definer, const JavaType *type) {
    DebugUnit *debug = &definer->debug;
    const char *name = type_display_name(debug->arena, type);
    definer->members.count = 0;
    definer->scope = LLVMDIBuilderCreateReplaceableCompositeType(
        debug->builder, DW_TAG_structure_type, WITH_LENGTH(name), NULL, NULL, 0, 0, 0, 0,
        LLVMDIFlagZero, WITH_LENGTH(""));
    if (type->super) {
        LLVMMetadataRef base = definer->structs[hosted_type_of(definer->universe, type->super)->id];
        VECTOR_PUSH(debug->arena, definer->members,
                    LLVMDIBuilderCreateInheritance(debug->builder, definer->scope, base, 0, 0,
                                                   LLVMDIFlagPublic));
    } else {
        add_header(definer);
    }
    if (type->component) add_elements(definer, type);
    add_fields(definer, type);
    LLVMMetadataRef result = LLVMDIBuilderCreateStructType(
        debug->builder, NULL, WITH_LENGTH(name), NULL, 0, size_of(type) * 8, 0, LLVMDIFlagZero,
        NULL, definer->members.items, definer->members.count, 0, NULL, WITH_LENGTH(""));
    LLVMMetadataReplaceAllUsesWith(definer->scope, result);
    return result;
}

void debug_types_define(const Machine *machine, const Image *image) {
    Arena *arena = arena_new();
    Definer definer = {
        .debug = debug_unit_start(machine->options, machine->module, machine->name, arena),
        .module = machine->module,
        .universe = image->universe,
        .structs = ARENA_ARRAY(arena, LLVMMetadataRef, image->universe->types.count),
    };
    definer.length_range = new_length_range(&definer);
    VECTOR_EACH(field, image->statics)
        map_put(arena, &definer.static_symbols, MAP_KEY(field.source, 0), (void *)field.symbol);

    /* A class comes after its superclass in the order of ids. */
    Members all = {0};
    VECTOR_EACH(type, image->universe->types) {
        if (!type || type->source->kind != KIND_REFERENCE) continue;
        definer.structs[type->id] = define_struct(&definer, type->source);
        VECTOR_PUSH(arena, all, definer.structs[type->id]);
    }
    debug_unit_finish(&definer.debug);
    replace_operand(&definer, definer.debug.compile_unit, RETAINED_TYPES_OPERAND,
                    LLVMMDNodeInContext2(machine->context, all.items, all.count));
    arena_free(arena);
}
