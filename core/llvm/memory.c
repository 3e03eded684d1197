/* Loads, stores and atomic updates, with their orders, alias classes and card marks. */
#include "llvm/lower.h"

typedef enum { PLACE_FIELD, PLACE_STATIC, PLACE_ELEMENT, PLACE_RAW } PlaceKind;

/* Where the current node reads or writes. */
typedef struct {
    PlaceKind kind;
    LLVMValueRef address;
    Tag alias_class;            /* none for a raw access, which aliases everything */
    LLVMValueRef object, index; /* a raw access's index is its offset */
} Place;

/* ---- Places ---- */

static const HostedField *named_field(const Lowering *code) {
    return code->universe->fields.items[code->node->element];
}

static LLVMValueRef static_address(const Lowering *code) {
    const HostedField *field = named_field(code);
    return unit_global(code->unit, field->symbol, unit_type(code->unit, field->source->type.kind));
}

static const char *element_class_name(Kind kind) {
    switch (kind) {
    case KIND_BOOLEAN: /* baload and bastore serve both */
    case KIND_BYTE: return "byte[]";
    case KIND_CHAR: return "char[]";
    case KIND_SHORT: return "short[]";
    case KIND_INT: return "int[]";
    case KIND_LONG: return "long[]";
    case KIND_FLOAT: return "float[]";
    case KIND_DOUBLE: return "double[]";
    default: return "Object[]";
    }
}

static LLVMValueRef element_address(Lowering *code, Kind kind, LLVMValueRef array,
                                    LLVMValueRef index) {
    LLVMValueRef elements = code_address(code, array, sizeof(ArrayHeader));
    return code_index(code, unit_type(code->unit, kind), elements, code_widen(code, index));
}

static bool is_null(const IrNode *node) {
    return node->op == IR_CONSTANT;
}

/* `value`, or zero where the raw access has no object. */
static LLVMValueRef unless_absolute(const Lowering *code, const Place *place, LLVMValueRef value) {
    if (code->node->inputs.items[0]->stamp.non_null) return value;
    return LLVMBuildSelect(code->builder, LLVMBuildIsNull(code->builder, place->object, ""),
                           code_long(code, 0), value, "");
}

static LLVMValueRef raw_address(Lowering *code, const Place *place) {
    const IrNode *object = code->node->inputs.items[0];
    Unit *unit = code->unit;
    if (is_null(object)) return LLVMBuildIntToPtr(code->builder, place->index, unit->pointer, "");
    LLVMValueRef start = code_address(code, place->object, 0);
    if (object->stamp.non_null) return code_index(code, unit->i8, start, place->index);
    start = unless_absolute(code, place, LLVMBuildPtrToInt(code->builder, start, unit->i64, ""));
    return LLVMBuildIntToPtr(code->builder, LLVMBuildAdd(code->builder, start, place->index, ""),
                             unit->pointer, "");
}

static PlaceKind place_kind(IrOp op) {
    switch (op) {
    case IR_LOAD_FIELD:
    case IR_STORE_FIELD: return PLACE_FIELD;
    case IR_LOAD_STATIC:
    case IR_STORE_STATIC: return PLACE_STATIC;
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT: return PLACE_ELEMENT;
    default: return PLACE_RAW;
    }
}

static Place find_place(Lowering *code) {
    Place place = {.kind = place_kind(code->node->op)};
    if (place.kind != PLACE_STATIC) place.object = code_input(code, 0);
    switch (place.kind) {
    case PLACE_FIELD:
    case PLACE_STATIC:
        place.address = place.object
                            ? code_address(code, place.object, named_field(code)->source->offset)
                            : static_address(code);
        place.alias_class = unit_alias_class(code->unit, named_field(code)->symbol);
        break;
    case PLACE_ELEMENT:
        place.index = code_input(code, 1);
        place.address = element_address(code, code->node->access, place.object, place.index);
        place.alias_class = unit_alias_class(code->unit, element_class_name(code->node->access));
        break;
    case PLACE_RAW:
        place.index = code_input(code, 1);
        place.address = raw_address(code, &place);
        break;
    }
    return place;
}

/* ---- Card marks ---- */

static LLVMValueRef shifted(const Lowering *code, LLVMOpcode opcode, LLVMValueRef value,
                            int count) {
    return LLVMBuildBinOp(code->builder, opcode, value, code_long(code, count), "");
}

static LLVMValueRef card_index(const Lowering *code, const Place *place) {
    LLVMValueRef words = code_widen(code, place->object);
    if (place->kind == PLACE_FIELD)
        return shifted(code, LLVMLShr, words, LAYOUT_CARD_SHIFT - LAYOUT_WORD_SHIFT);
    LLVMValueRef offset = place->index;
    if (place->kind == PLACE_ELEMENT) {
        offset = shifted(code, LLVMShl, code_widen(code, offset), __builtin_ctz(sizeof(Ref)));
        offset = LLVMBuildAdd(code->builder, offset, code_long(code, sizeof(ArrayHeader)), "");
    } else {
        offset = unless_absolute(code, place, offset); /* dirtying the first card does no harm */
    }
    offset =
        LLVMBuildAdd(code->builder, shifted(code, LLVMShl, words, LAYOUT_WORD_SHIFT), offset, "");
    return shifted(code, LLVMLShr, offset, LAYOUT_CARD_SHIFT);
}

/* Statics are roots, and the collector need not hear of null or of the image's objects. */
static bool needs_card(const Lowering *code, const Place *place) {
    const IrNode *node = code->node;
    int64_t bits;
    return node->access == KIND_REFERENCE && place->kind != PLACE_STATIC &&
           !is_null(node->inputs.items[0]) && !code->facts.nodes[node->number].fills_new_object &&
           !ir_is_constant(VECTOR_LAST(node->inputs), &bits);
}

static void mark_card(Lowering *code, const Place *place) {
    if (!needs_card(code, place)) return;
    Unit *unit = code->unit;
    LLVMValueRef card = code_index(code, unit->i8, code_heap_base(code), card_index(code, place));
    card = code_index(code, unit->i8, card, code_long(code, -LAYOUT_CARD_TABLE_SIZE));
    code_tagged(
        LLVMBuildStore(code->builder, LLVMConstInt(unit->i8, LAYOUT_CARD_DIRTY, false), card),
        unit_alias_class(unit, "card"));
}

/* ---- Accesses ---- */

static LLVMAtomicOrdering atomic_ordering(aotc_order order, bool reads, bool writes) {
    if (order == AOTC_VOLATILE) return LLVMAtomicOrderingSequentiallyConsistent;
    if (order == AOTC_ACQUIRE && reads) return LLVMAtomicOrderingAcquire;
    if (order == AOTC_RELEASE && writes) return LLVMAtomicOrderingRelease;
    return LLVMAtomicOrderingMonotonic;
}

/* Plain primitives are not atomic, so that they vectorise. A reference must never tear; without
 * passes nothing would tear it, and FastISel does not take atomic loads. */
static void qualify(const Lowering *code, LLVMValueRef access, const Place *place, bool is_store) {
    const IrNode *node = code->node;
    code_tagged(access, place->alias_class);
    if (node->order != AOTC_PLAIN) {
        LLVMSetOrdering(access, atomic_ordering(node->order, !is_store, is_store));
    } else if (node->access == KIND_REFERENCE) {
        if (code->optimize) LLVMSetOrdering(access, LLVMAtomicOrderingUnordered);
    } else if (place->kind == PLACE_RAW) {
        LLVMSetAlignment(access, 1);
    }
}

static LLVMValueRef from_memory(const Lowering *code, LLVMValueRef value) {
    Kind kind = code->node->access;
    if (kind_widened(kind) == kind) return value;
    bool is_signed = kind == KIND_BYTE || kind == KIND_SHORT;
    return LLVMBuildIntCast2(code->builder, value, code->unit->i32, is_signed, "");
}

/* Counts the node's inputs from its last. */
static LLVMValueRef to_memory(Lowering *code, uint32_t from_end) {
    LLVMValueRef value = code_input(code, code->node->inputs.count - 1 - from_end);
    return LLVMBuildTruncOrBitCast(code->builder, value, unit_type(code->unit, code->node->access),
                                   "");
}

LLVMValueRef lower_load(Lowering *code) {
    Place place = find_place(code);
    LLVMTypeRef type = unit_type(code->unit, code->node->access);
    LLVMValueRef value = LLVMBuildLoad2(code->builder, type, place.address, "");
    qualify(code, value, &place, false);
    if (code->facts.nodes[code->node->number].feeds_check && code->node->order == AOTC_PLAIN)
        value = LLVMBuildFreeze(code->builder, value, "");
    return from_memory(code, value);
}

/* ---- Writes ---- */

/* Each gives the value that was there, as it is in memory; or NULL for a store. */
typedef LLVMValueRef Write(Lowering *code, const Place *place);

static LLVMValueRef store(Lowering *code, const Place *place) {
    qualify(code, LLVMBuildStore(code->builder, to_memory(code, 0), place->address), place, true);
    const LlvmOptions *options = code->unit->options;
    if (code->node->order == AOTC_VOLATILE && options->target->fences_volatile_stores &&
        !options->cpu)
        LLVMBuildFence(code->builder, LLVMAtomicOrderingSequentiallyConsistent, false, "");
    return NULL;
}

static LLVMValueRef update(Lowering *code, const Place *place) {
    const IrNode *node = code->node;
    LLVMAtomicRMWBinOp operation = LLVMAtomicRMWBinOpXchg;
    if (node->op == IR_FETCH_ADD)
        operation = kind_is_floating(node->access) ? LLVMAtomicRMWBinOpFAdd : LLVMAtomicRMWBinOpAdd;
    return LLVMBuildAtomicRMW(code->builder, operation, place->address, to_memory(code, 0),
                              atomic_ordering(node->order, true, true), false);
}

static LLVMValueRef compare_exchange(Lowering *code, const Place *place) {
    const IrNode *node = code->node;
    LLVMTypeRef bits = LLVMIntTypeInContext(code->unit->context, kind_size(node->access) * 8);
    LLVMValueRef expected = LLVMBuildBitCast(code->builder, to_memory(code, 1), bits, "");
    LLVMValueRef desired = LLVMBuildBitCast(code->builder, to_memory(code, 0), bits, "");
    LLVMValueRef outcome = LLVMBuildAtomicCmpXchg(code->builder, place->address, expected, desired,
                                                  atomic_ordering(node->order, true, true),
                                                  atomic_ordering(node->order, true, false), false);
    LLVMValueRef old = LLVMBuildExtractValue(code->builder, outcome, 0, "");
    return LLVMBuildBitCast(code->builder, old, unit_type(code->unit, node->access), "");
}

/* Any of the three, of whole numbers or references, in steps that another thread could come
 * between. */
static LLVMValueRef write_in_steps(Lowering *code, const Place *place) {
    IrOp op = code->node->op;
    LLVMValueRef value = to_memory(code, 0), old = NULL;
    if (code->node->kind != KIND_VOID) {
        old = LLVMBuildLoad2(code->builder, LLVMTypeOf(value), place->address, "");
        LLVMSetOrdering(old, LLVMAtomicOrderingUnordered);
    }
    if (op == IR_FETCH_ADD) value = LLVMBuildAdd(code->builder, old, value, "");
    if (op == IR_COMPARE_EXCHANGE)
        value = LLVMBuildSelect(
            code->builder, code_compare(code, LLVMIntEQ, old, to_memory(code, 1)), value, old, "");
    LLVMSetOrdering(LLVMBuildStore(code->builder, value, place->address),
                    LLVMAtomicOrderingUnordered);
    return old;
}

/* What is outside the heap may be shared with another process. */
static bool is_cheaper_alone(const Lowering *code, const Place *place) {
    const IrNode *node = code->node;
    if (node->kind == KIND_VOID && node->order != AOTC_VOLATILE) return false;
    return code->optimize && !code->facts.is_cold[node->block->number] &&
           !kind_is_floating(node->access) &&
           (place->kind != PLACE_RAW || node->inputs.items[0]->stamp.non_null);
}

/* An atomic instruction takes some twenty cycles, which a program with one thread can save. */
static LLVMValueRef write_unless_alone(Lowering *code, const Place *place, Write *write) {
    LLVMValueRef is_alone =
        code_load_thread(code, code->unit->i32, offsetof(ThreadContext, is_alone));
    Detour alone = {.join = code_next_block(code)};
    LLVMBasicBlockRef shared = code_next_block(code);
    alone.fork = code_next_block(code);
    LLVMBuildCondBr(code->builder, LLVMBuildIsNull(code->builder, is_alone, ""), shared,
                    alone.fork);
    code_continue_in(code, alone.fork);
    LLVMValueRef old = write_in_steps(code, place);
    LLVMBuildBr(code->builder, alone.join);
    code_continue_in(code, shared);
    return code_rejoin(code, alone, write(code, place), old);
}

static LLVMValueRef lower_write(Lowering *code, Write *write) {
    Place place = find_place(code);
    LLVMValueRef old = is_cheaper_alone(code, &place) ? write_unless_alone(code, &place, write)
                                                      : write(code, &place);
    mark_card(code, &place);
    return old ? from_memory(code, old) : NULL;
}

LLVMValueRef lower_store(Lowering *code) {
    return lower_write(code, store);
}

LLVMValueRef lower_update(Lowering *code) {
    return lower_write(code, update);
}

LLVMValueRef lower_compare_exchange(Lowering *code) {
    return lower_write(code, compare_exchange);
}

/* A fence that is weaker than acquire or release binds only the compiler. */
LLVMValueRef lower_fence(Lowering *code) {
    LLVMAtomicOrdering ordering = atomic_ordering(code->node->order, true, true);
    bool is_local = ordering == LLVMAtomicOrderingMonotonic;
    LLVMBuildFence(code->builder, is_local ? LLVMAtomicOrderingAcquireRelease : ordering, is_local,
                   "");
    return NULL;
}

LLVMValueRef lower_static_address(Lowering *code) {
    return LLVMConstPtrToInt(static_address(code), code->unit->i64);
}

/* ---- Arrays ---- */

LLVMValueRef lower_length(Lowering *code) {
    return code_tagged(code_load_header(code, code_input(code, 0), offsetof(ArrayHeader, length)),
                       code->unit->length_range);
}

/* KIND_REFERENCE unless the value is known to be an array of primitives. */
static Kind element_kind(const Lowering *code, const IrNode *array) {
    const HostedType *type = code->universe->types.items[array->stamp.type];
    return type && type->component ? type->component->source->kind : KIND_REFERENCE;
}

LLVMValueRef lower_copy_elements(Lowering *code) {
    LLVMValueRef from = code_input(code, 0), from_index = code_input(code, 1);
    LLVMValueRef to = code_input(code, 2), to_index = code_input(code, 3);
    LLVMValueRef count = code_input(code, 4);
    Kind kind = element_kind(code, code->node->inputs.items[0]);
    if (kind == KIND_REFERENCE) kind = element_kind(code, code->node->inputs.items[2]);
    if (kind == KIND_REFERENCE) {
        code_call_leaf(code, RUNTIME_COPY_ELEMENTS,
                       ARGUMENTS(from, from_index, to, to_index, count));
        return NULL;
    }
    Unit *unit = code->unit;
    LLVMValueRef source = element_address(code, kind, from, from_index);
    LLVMValueRef destination = element_address(code, kind, to, to_index);
    LLVMValueRef size =
        shifted(code, LLVMShl, code_widen(code, count), __builtin_ctz(kind_size(kind)));
    code_tagged(LLVMBuildMemMove(code->builder, destination, kind_size(kind), source,
                                 kind_size(kind), size),
                unit_alias_class(unit, element_class_name(kind)));
    return NULL;
}
