/* The steps that lowering is written in. */
#include "llvm/code.h"

#include "llvm/homes.h"

#include <string.h>

/* The encoding of memory(inaccessiblemem: readwrite), from llvm/Support/ModRef.h. */
enum { TOUCHES_INACCESSIBLE_MEMORY = 3 << 2 };

/* ---- Values ---- */

LLVMValueRef code_int(const Lowering *code, int32_t value) {
    return LLVMConstInt(code->unit->i32, (uint32_t)value, false);
}

LLVMValueRef code_long(const Lowering *code, int64_t value) {
    return LLVMConstInt(code->unit->i64, (uint64_t)value, false);
}

static LLVMValueRef constant(const Lowering *code, const IrNode *node) {
    LLVMValueRef bits = kind_size(node->kind) == sizeof(int64_t)
                            ? code_long(code, node->bits)
                            : code_int(code, (int32_t)node->bits);
    return LLVMConstBitCast(bits, unit_type(code->unit, node->kind));
}

LLVMValueRef code_value(Lowering *code, const IrNode *node) {
    if (node->op == IR_CONSTANT) return constant(code, node);
    if (node->op == IR_OBJECT_CONSTANT) return code_number(code, NUMBER_OBJECT, node->element);
    LLVMValueRef value = homes_load(code, node);
    if (!value) value = code->values[node->number];
    if (LLVMTypeOf(value) != code->unit->i1) return value;
    return LLVMBuildZExt(code->builder, value, code->unit->i32, "");
}

LLVMValueRef code_test(Lowering *code, const IrNode *node) {
    LLVMValueRef value = node->block && node->kind != KIND_REFERENCE ? code->values[node->number]
                                                                     : code_value(code, node);
    if (LLVMTypeOf(value) == code->unit->i1) return value;
    return LLVMBuildIsNotNull(code->builder, value, "");
}

LLVMValueRef code_input(Lowering *code, uint32_t index) {
    return code_value(code, code->node->inputs.items[index]);
}

LLVMValueRef code_number(Lowering *code, NumberKind kind, IrId element) {
    return code_load_invariant(code, code->unit->i32,
                               unit_number_address(code->unit, kind, element));
}

LLVMValueRef code_compare(const Lowering *code, LLVMIntPredicate predicate, LLVMValueRef left,
                          LLVMValueRef right) {
    return LLVMBuildICmp(code->builder, predicate, left, right, "");
}

LLVMValueRef code_widen(const Lowering *code, LLVMValueRef value) {
    return LLVMBuildZExt(code->builder, value, code->unit->i64, "");
}

/* ---- Memory ---- */

LLVMValueRef code_tagged(LLVMValueRef instruction, Tag tag) {
    if (tag.node) LLVMSetMetadata(instruction, tag.kind, tag.node);
    return instruction;
}

LLVMValueRef code_load_invariant(const Lowering *code, LLVMTypeRef type, LLVMValueRef address) {
    return code_tagged(LLVMBuildLoad2(code->builder, type, address, ""), code->unit->invariant);
}

LLVMValueRef code_index(const Lowering *code, LLVMTypeRef item, LLVMValueRef address,
                        LLVMValueRef index) {
    return LLVMBuildInBoundsGEP2(code->builder, item, address, &index, 1, "");
}

LLVMValueRef code_heap_base(Lowering *code) {
    if (code->heap_base) return code->heap_base;
    Unit *unit = code->unit;
    LLVMBasicBlockRef here = LLVMGetInsertBlock(code->builder);
    LLVMMetadataRef location = LLVMGetCurrentDebugLocation2(code->builder);
    LLVMPositionBuilder(code->builder, code->blocks[0], LLVMGetFirstInstruction(code->blocks[0]));
    LLVMSetCurrentDebugLocation2(code->builder, NULL);
    code->heap_base = code_load_invariant(code, unit->pointer,
                                          unit_global(unit, "aotc_heap_base", unit->pointer));
    code_continue_in(code, here);
    LLVMSetCurrentDebugLocation2(code->builder, location);
    return code->heap_base;
}

/* The address of the byte at `offset` in item `index` of a table. */
static LLVMValueRef index_and_offset(const Lowering *code, LLVMValueRef table, size_t item_size,
                                     LLVMValueRef index, size_t offset) {
    LLVMValueRef indices[] = {code_widen(code, index), code_long(code, (int64_t)offset)};
    return LLVMBuildInBoundsGEP2(code->builder, LLVMArrayType2(code->unit->i8, item_size), table,
                                 indices, offset ? 2 : 1, "");
}

LLVMValueRef code_address(Lowering *code, LLVMValueRef object, uint32_t offset) {
    return index_and_offset(code, code_heap_base(code), 1 << LAYOUT_WORD_SHIFT, object, offset);
}

/* LLVM may sink an invariant load below a call whose listing has let go of the object. */
LLVMValueRef code_load_header(Lowering *code, LLVMValueRef object, uint32_t offset) {
    LLVMValueRef address = code_address(code, object, offset);
    if (!code->task->lists_frame) return code_load_invariant(code, code->unit->i32, address);
    return code_tagged(LLVMBuildLoad2(code->builder, code->unit->i32, address, ""),
                       unit_alias_class(code->unit, "header"));
}

LLVMValueRef code_type_of(Lowering *code, LLVMValueRef object) {
    return code_load_header(code, object, offsetof(ObjectHeader, type));
}

LLVMValueRef code_type_record(const Lowering *code, LLVMValueRef type, size_t offset) {
    Unit *unit = code->unit;
    LLVMValueRef records = unit_global(unit, "aotc_types", LLVMArrayType2(unit->i32, 0));
    return code_load_invariant(code, unit->i32,
                               index_and_offset(code, records, sizeof(TypeRecord), type, offset));
}

static LLVMValueRef read_thread_pointer(const Lowering *code, const Target *target) {
    Unit *unit = code->unit;
    LLVMTypeRef type = LLVMFunctionType(unit->i64, NULL, 0, false);
    const char *constraint = target->thread_register_constraint;
    if (constraint) {
        LLVMValueRef assembly = LLVMGetInlineAsm(type, "", 0, constraint, strlen(constraint), true,
                                                 false, LLVMInlineAsmDialectATT, false);
        return LLVMBuildCall2(code->builder, type, assembly, NULL, 0, "");
    }
    const char *name = target->thread_system_register;
    LLVMMetadataRef text = LLVMMDStringInContext2(unit->context, name, strlen(name));
    LLVMValueRef operand =
        LLVMMetadataAsValue(unit->context, LLVMMDNodeInContext2(unit->context, &text, 1));
    return code_overloaded_intrinsic(code, "llvm.read_volatile_register", &unit->i64, 1, &operand,
                                     1);
}

/* LLVM keeps the address of a thread-local variable across calls, and a virtual thread may return
 * from one on another carrier. So each access starts from the CPU's thread pointer. */
static LLVMValueRef carrier_address(const Lowering *code) {
    Unit *unit = code->unit;
    const Target *target = unit->options->target;
    LLVMValueRef address =
        code_load_invariant(code, unit->i64, unit_global(unit, "aotc_thread_offset", unit->i64));
    if (!target->thread_address_space)
        address = LLVMBuildAdd(code->builder, read_thread_pointer(code, target), address, "");
    return LLVMBuildIntToPtr(code->builder, address,
                             LLVMPointerTypeInContext(unit->context, target->thread_address_space),
                             "");
}

static LLVMValueRef thread_address(const Lowering *code, size_t offset) {
    Unit *unit = code->unit;
    if (code->universe->switches_stacks)
        return code_index(code, unit->i8, carrier_address(code), code_long(code, (int64_t)offset));
    LLVMValueRef thread = unit_thread_local(
        unit, "aotc_thread", LLVMArrayType2(unit->i64, sizeof(ThreadContext) / sizeof(uint64_t)));
    /* FastISel gives up on the rest of a block at a thread-local operand, but not at a call. */
    if (!code->optimize) thread = code_intrinsic(code, "llvm.threadlocal.address", &thread, 1);
    return code_index(code, unit->i8, thread, code_long(code, (int64_t)offset));
}

LLVMValueRef code_load_thread(const Lowering *code, LLVMTypeRef type, size_t offset) {
    return code_tagged(LLVMBuildLoad2(code->builder, type, thread_address(code, offset), ""),
                       unit_alias_class(code->unit, "thread"));
}

void code_store_thread(const Lowering *code, size_t offset, LLVMValueRef value) {
    code_tagged(LLVMBuildStore(code->builder, value, thread_address(code, offset)),
                unit_alias_class(code->unit, "thread"));
}

/* ---- Control ---- */

LLVMBasicBlockRef code_next_block(const Lowering *code) {
    LLVMBasicBlockRef block = LLVMCreateBasicBlockInContext(code->unit->context, "");
    LLVMInsertExistingBasicBlockAfterInsertBlock(code->builder, block);
    return block;
}

LLVMBasicBlockRef code_rare_block(const Lowering *code) {
    return LLVMAppendBasicBlockInContext(code->unit->context, code->function, "");
}

void code_continue_in(const Lowering *code, LLVMBasicBlockRef block) {
    LLVMPositionBuilderAtEnd(code->builder, block);
}

LLVMBasicBlockRef code_edge_to(Lowering *code, const IrBlock *successor) {
    LLVMBasicBlockRef here = LLVMGetInsertBlock(code->builder);
    uint32_t index = successor->phis.count ? ir_predecessor_index(successor, code->node->block) : 0;
    VECTOR_EACH(node, successor->phis) {
        LLVMValueRef phi = code->values[node->number];
        unsigned count = LLVMCountIncoming(phi);
        /* A repeated edge must bring the very same value. */
        LLVMValueRef value = count && LLVMGetIncomingBlock(phi, count - 1) == here
                                 ? LLVMGetIncomingValue(phi, count - 1)
                                 : code_value(code, node->inputs.items[index]);
        LLVMAddIncoming(phi, &value, &here, 1);
    }
    return code->blocks[successor->number];
}

Detour code_detour(const Lowering *code, LLVMValueRef condition, bool is_rare) {
    Detour detour = {LLVMGetInsertBlock(code->builder), code_next_block(code)};
    LLVMBasicBlockRef body = is_rare ? code_rare_block(code) : code_next_block(code);
    LLVMValueRef branch = LLVMBuildCondBr(code->builder, condition, body, detour.join);
    if (is_rare) code_tagged(branch, code->unit->unlikely);
    code_continue_in(code, body);
    return detour;
}

LLVMValueRef code_rejoin(const Lowering *code, Detour detour, LLVMValueRef taken,
                         LLVMValueRef skipped) {
    LLVMBasicBlockRef sources[] = {LLVMGetInsertBlock(code->builder), detour.fork};
    LLVMBuildBr(code->builder, detour.join);
    code_continue_in(code, detour.join);
    if (!taken) return NULL;
    LLVMValueRef phi = LLVMBuildPhi(code->builder, LLVMTypeOf(taken), "");
    LLVMAddIncoming(phi, (LLVMValueRef[]){taken, skipped}, sources, COUNT_OF(sources));
    return phi;
}

/* ---- Calls ---- */

static LLVMValueRef plain_call(const Lowering *code, LLVMValueRef function, LLVMValueRef *arguments,
                               unsigned count) {
    return LLVMBuildCall2(code->builder, LLVMGlobalGetValueType(function), function, arguments,
                          count, "");
}

LLVMValueRef code_overloaded_intrinsic(const Lowering *code, const char *name, LLVMTypeRef *types,
                                       size_t type_count, LLVMValueRef *arguments, unsigned count) {
    unsigned id = LLVMLookupIntrinsicID(name, strlen(name));
    return plain_call(code, LLVMGetIntrinsicDeclaration(code->unit->module, id, types, type_count),
                      arguments, count);
}

LLVMValueRef code_intrinsic(const Lowering *code, const char *name, LLVMValueRef *arguments,
                            unsigned count) {
    LLVMTypeRef type = LLVMTypeOf(arguments[0]);
    return code_overloaded_intrinsic(code, name, &type, 1, arguments, count);
}

LLVMValueRef code_call(Lowering *code, LLVMTypeRef type, LLVMValueRef callee,
                       LLVMValueRef *arguments, unsigned count) {
    LLVMValueRef call;
    if (code->node->covered) {
        LLVMBasicBlockRef handler = code_edge_to(code, code->node->block->successors.items[1]);
        LLVMBasicBlockRef next = code_next_block(code);
        call = LLVMBuildInvoke2(code->builder, type, callee, arguments, count, next, handler, "");
        code_continue_in(code, next);
    } else {
        call = LLVMBuildCall2(code->builder, type, callee, arguments, count, "");
    }
    if (LLVMIsAFunction(callee)) LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(callee));
    code_keep_bases_alive(code);
    return call;
}

LLVMValueRef code_call_method(Lowering *code, const HostedMethod *method, LLVMValueRef *arguments,
                              unsigned count) {
    return code_call(code, unit_method_type(code->unit, method), unit_method(code->unit, method),
                     arguments, count);
}

LLVMValueRef code_call_runtime(Lowering *code, RuntimeFunction function, LLVMValueRef *arguments,
                               unsigned count) {
    LLVMValueRef callee = unit_runtime_function(code->unit, function);
    return code_call(code, LLVMGlobalGetValueType(callee), callee, arguments, count);
}

LLVMValueRef code_call_leaf(const Lowering *code, RuntimeFunction function, LLVMValueRef *arguments,
                            unsigned count) {
    return plain_call(code, unit_runtime_function(code->unit, function), arguments, count);
}

/* Assembly code with no instructions, which LLVM must take at its word. */
static LLVMValueRef empty_assembly(const Lowering *code, LLVMTypeRef result,
                                   const char *constraints, LLVMValueRef object) {
    LLVMTypeRef type = LLVMFunctionType(result, &code->unit->i32, 1, false);
    LLVMValueRef assembly = LLVMGetInlineAsm(type, "", 0, constraints, strlen(constraints), true,
                                             false, LLVMInlineAsmDialectATT, false);
    LLVMValueRef call = LLVMBuildCall2(code->builder, type, assembly, &object, 1, "");
    unit_add_attribute(code->unit, call, "nounwind", 0);
    unit_add_attribute(code->unit, call, "willreturn", 0);
    return call;
}

void code_keep_alive(const Lowering *code, LLVMValueRef object) {
    LLVMValueRef use = empty_assembly(code, code->unit->void_type, "r", object);
    unit_add_attribute(code->unit, use, "memory", TOUCHES_INACCESSIBLE_MEMORY);
}

void code_keep_bases_alive(Lowering *code) {
    VECTOR_EACH(base, code->facts.nodes[code->node->number].bases_in_use)
        code_keep_alive(code, code_value(code, base));
}

LLVMValueRef code_conceal(const Lowering *code, LLVMValueRef object) {
    return empty_assembly(code, code->unit->i32, "=r,0,~{memory}", object);
}
