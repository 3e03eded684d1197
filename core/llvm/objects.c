/* Allocation, and questions about an object's type. */
#include "llvm/lower.h"

enum { WORD = 1 << LAYOUT_WORD_SHIFT };

/* ---- Allocation ---- */

/* `length` is NULL for an instance. The runtime fences what it makes. */
static LLVMValueRef allocate_in_runtime(Lowering *code, LLVMValueRef type, LLVMValueRef length) {
    if (!length) return code_call_runtime(code, RUNTIME_ALLOCATE_INSTANCE, &type, 1);
    return code_call_runtime(code, RUNTIME_ALLOCATE_ARRAY, ARGUMENTS(type, length));
}

static LLVMValueRef size_in_words(const Lowering *code, const HostedType *type,
                                  LLVMValueRef length) {
    if (!length) return code_long(code, type->size / WORD);
    LLVMValueRef element_size = code_long(code, kind_size(type->component->source->kind));
    LLVMValueRef size = LLVMBuildNUWMul(code->builder, code_widen(code, length), element_size, "");
    size =
        LLVMBuildNUWAdd(code->builder, size, code_long(code, sizeof(ArrayHeader) + WORD - 1), "");
    return LLVMBuildLShr(code->builder, size, code_long(code, LAYOUT_WORD_SHIFT), "");
}

/* Types and lengths are read by invariant loads, which LLVM may move above these stores unless it
 * cannot tell which object it has. */
static LLVMValueRef write_header(Lowering *code, LLVMValueRef top, const HostedType *type,
                                 LLVMValueRef length) {
    Unit *unit = code->unit;
    LLVMValueRef header = code_index(code, unit->i64, code_heap_base(code), top);
    LLVMBuildStore(code->builder, code_number(code, NUMBER_TYPE_ID, type->id), header);
    if (length)
        LLVMBuildStore(
            code->builder, length,
            code_index(code, unit->i8, header, code_long(code, offsetof(ArrayHeader, length))));
    /* Another thread that finds the object, through a race too, must see its header and zeros. */
    if (unit->options->target->weakly_ordered)
        LLVMBuildFence(code->builder, LLVMAtomicOrderingRelease, false, "");
    return code_conceal(code, LLVMBuildTrunc(code->builder, top, unit->i32, ""));
}

static LLVMValueRef allocate_inline(Lowering *code, const HostedType *type, LLVMValueRef length) {
    LLVMTypeRef i64 = code->unit->i64;
    LLVMValueRef top = code_load_thread(code, i64, offsetof(ThreadContext, allocation_top));
    LLVMValueRef new_top =
        LLVMBuildNUWAdd(code->builder, top, size_in_words(code, type, length), "");
    LLVMValueRef end = code_load_thread(code, i64, offsetof(ThreadContext, allocation_end));
    Detour fast = {.join = code_next_block(code)};
    fast.fork = code_next_block(code);
    LLVMBasicBlockRef slow = code_rare_block(code);
    LLVMValueRef is_full = code_compare(code, LLVMIntUGT, new_top, end);
    code_tagged(LLVMBuildCondBr(code->builder, is_full, slow, fast.fork), code->unit->unlikely);

    code_continue_in(code, fast.fork);
    code_store_thread(code, offsetof(ThreadContext, allocation_top), new_top);
    LLVMValueRef bumped = write_header(code, top, type, length);
    LLVMBuildBr(code->builder, fast.join);

    code_continue_in(code, slow);
    LLVMValueRef id = code_number(code, NUMBER_TYPE_ID, type->id);
    return code_rejoin(code, fast, allocate_in_runtime(code, id, length), bumped);
}

static LLVMValueRef allocate(Lowering *code, LLVMValueRef length) {
    const HostedType *type = code_named_type(code);
    if (code->optimize && !code->facts.is_cold[code->node->block->number])
        return allocate_inline(code, type, length);
    LLVMValueRef id = code_number(code, NUMBER_TYPE_ID, type->id);
    return allocate_in_runtime(code, id, length);
}

LLVMValueRef lower_new(Lowering *code) {
    return allocate(code, NULL);
}

LLVMValueRef lower_new_array(Lowering *code) {
    return allocate(code, code_input(code, 0));
}

/* The id of the type that a Class object, an input of the node, stands for. */
static LLVMValueRef mirrored_type(Lowering *code, uint32_t index) {
    const IrNode *input = code->node->inputs.items[index];
    if (input->op == IR_CLASS_OF)
        return code_type_of(code, code_value(code, input->inputs.items[0]));
    uint32_t offset = code->universe->type_id_field->offset;
    return code_load_invariant(code, code->unit->i32,
                               code_address(code, code_value(code, input), offset));
}

LLVMValueRef lower_new_array_of(Lowering *code) {
    LLVMValueRef type = mirrored_type(code, 0);
    return allocate_in_runtime(code, type, code_input(code, 1));
}

LLVMValueRef lower_clone(Lowering *code) {
    LLVMValueRef original = code_input(code, 0);
    return code_call_runtime(code, RUNTIME_CLONE, &original, 1);
}

/* ---- Types ---- */

LLVMValueRef lower_class_of(Lowering *code) {
    LLVMValueRef type = code_type_of(code, code_input(code, 0));
    return code_type_record(code, type, offsetof(TypeRecord, class_object));
}

static LLVMValueRef is_in_range(const Lowering *code, LLVMValueRef id, LLVMValueRef first,
                                LLVMValueRef count) {
    return code_compare(code, LLVMIntULT, LLVMBuildSub(code->builder, id, first, ""), count);
}

static LLVMValueRef has_mark(Lowering *code, LLVMValueRef id, const HostedType *type) {
    Unit *unit = code->unit;
    LLVMValueRef marks = unit_global(unit, "aotc_type_marks", LLVMArrayType2(unit->i8, 0));
    LLVMValueRef row = code_number(code, NUMBER_MARK_ROW, type->id);
    LLVMValueRef index = code_widen(code, LLVMBuildAdd(code->builder, id, row, ""));
    LLVMValueRef mark =
        code_load_invariant(code, unit->i8, code_index(code, unit->i8, marks, index));
    LLVMValueRef wanted =
        code_load_invariant(code, unit->i8, unit_number_address(unit, NUMBER_MARK, type->id));
    return code_compare(code, LLVMIntEQ, mark, wanted);
}

LLVMValueRef lower_late_test(Lowering *code, LLVMValueRef id) {
    return code_compare(code, LLVMIntUGE, id, code_number(code, NUMBER_TYPE_COUNT, 0));
}

LLVMValueRef lower_is_late(Lowering *code) {
    return lower_late_test(code, code_type_of(code, code_input(code, 0)));
}

LLVMValueRef lower_compiled_type_test(Lowering *code, LLVMValueRef id, const HostedType *type) {
    const HostedTypes *subtypes = &type->instantiated_subtypes;
    if (subtypes->count == 0) return LLVMConstNull(code->unit->i1);
    if (subtypes->count == 1)
        return code_compare(code, LLVMIntEQ, id,
                            code_number(code, NUMBER_TYPE_ID, subtypes->items[0]->id));
    if (!type->subtype_count) return has_mark(code, id, type);
    LLVMValueRef first = code_number(code, NUMBER_TYPE_ID, type->id);
    return is_in_range(code, id, first, code_number(code, NUMBER_SUBTYPE_COUNT, type->id));
}

LLVMValueRef lower_runtime_type_test(Lowering *code, LLVMValueRef id, const HostedType *type) {
    LLVMValueRef answer = code_call_leaf(
        code, RUNTIME_CHECK_SUBTYPE, ARGUMENTS(id, code_number(code, NUMBER_TYPE_ID, type->id)));
    return LLVMBuildIsNotNull(code->builder, answer, "");
}

static bool may_have_late_subtypes(const Lowering *code, const HostedType *type) {
    return code->universe->is_open && !(type->is_instantiated && type_is_leaf(type->source));
}

/* A late type has no column in the table of marks. */
bool lower_can_defer_late_types(const Lowering *code, const HostedType *type) {
    return may_have_late_subtypes(code, type) &&
           (type->subtype_count || type->instantiated_subtypes.count <= 1);
}

/* The runtime answers for a late type. The usual test then gets a compiled type with that answer,
 * so that it can still be one with its branch. */
LLVMValueRef lower_type_test(Lowering *code, LLVMValueRef id, const HostedType *type) {
    if (!may_have_late_subtypes(code, type)) return lower_compiled_type_test(code, id, type);

    const HostedTypes *subtypes = &type->instantiated_subtypes;
    Detour late = code_detour(code, lower_late_test(code, id), true);
    LLVMValueRef answer = lower_runtime_type_test(code, id, type);
    if (subtypes->count == 0) return code_rejoin(code, late, answer, LLVMConstNull(code->unit->i1));
    LLVMValueRef subtype = code_number(code, NUMBER_TYPE_ID, subtypes->items[0]->id);
    LLVMValueRef stand_in = LLVMBuildSelect(code->builder, answer, subtype, code_int(code, 0), "");
    return lower_compiled_type_test(code, code_rejoin(code, late, stand_in, id), type);
}

LLVMValueRef lower_subtype_test(Lowering *code, LLVMValueRef type, LLVMValueRef supertype) {
    LLVMValueRef count = code_type_record(code, supertype, offsetof(TypeRecord, subtype_count));
    LLVMValueRef in_range = is_in_range(code, type, supertype, count);
    Detour by_marks = code_detour(code, LLVMBuildNot(code->builder, in_range, ""), true);
    LLVMValueRef answer = code_call_leaf(code, RUNTIME_CHECK_SUBTYPE, ARGUMENTS(type, supertype));
    return code_rejoin(code, by_marks, LLVMBuildIsNotNull(code->builder, answer, ""),
                       LLVMConstAllOnes(code->unit->i1));
}

LLVMValueRef lower_ask_runtime(Lowering *code, RuntimeFunction test) {
    LLVMValueRef object = code_input(code, 0);
    LLVMValueRef type = code_number(code, NUMBER_TYPE_ID, code->node->element);
    return LLVMBuildIsNotNull(code->builder, code_call_leaf(code, test, ARGUMENTS(object, type)),
                              "");
}

/* Null needs no test. It is the heap's unused first word, which reads as type 0, and type 0 is in
 * no range and has no mark. */
LLVMValueRef lower_instance_of(Lowering *code) {
    if (code->is_terse && may_have_late_subtypes(code, code_named_type(code)))
        return lower_ask_runtime(code, RUNTIME_IS_INSTANCE);
    return lower_type_test(code, code_type_of(code, code_input(code, 0)), code_named_type(code));
}

LLVMValueRef lower_is_subtype(Lowering *code) {
    LLVMValueRef type = mirrored_type(code, 0);
    return lower_subtype_test(code, type, mirrored_type(code, 1));
}
