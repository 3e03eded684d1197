/* What a frame tells the collector: the references that it will use after a call, and those that
 * its local variables hold. */
#include "hosted/listings.h"
#include "ir/liveness.h"
#include "llvm/lower.h"

/* An entry point takes it even if it has no use for it, so that no callee takes it for its own. */
void lower_listing_entry(Lowering *code) {
    if (!code->task->lists_frame && code->task->reason.kind != REASON_ENTRY_POINT) return;
    LLVMTypeRef pointer = code->unit->pointer;
    code_continue_in(code, code->blocks[0]);
    code->caller_listing = code_load_thread(code, pointer, offsetof(ThreadContext, listing));
    code_store_thread(code, offsetof(ThreadContext, listing), LLVMConstNull(pointer));
    if (code->task->lists_frame) code->liveness = ir_liveness(code->graph, NULL);
}

static LLVMValueRef reserve(const Lowering *code, size_t size) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(code->unit->context);
    LLVMPositionBuilder(builder, code->blocks[0], LLVMGetFirstInstruction(code->blocks[0]));
    LLVMValueRef room = LLVMBuildAlloca(builder, LLVMArrayType2(code->unit->i8, size), "");
    LLVMSetAlignment(room, _Alignof(FrameListing));
    LLVMDisposeBuilder(builder);
    return room;
}

static void put(const Lowering *code, LLVMValueRef listing, size_t offset, LLVMValueRef value) {
    LLVMValueRef place =
        code_index(code, code->unit->i8, listing, code_long(code, (int64_t)offset));
    LLVMBuildStore(code->builder, value, place);
}

/* HotSpot may compile a method in the middle of a loop, and then lets go of dead locals. And an
 * exception leaves the words of an inlined method behind. So those two hold only loosely. */
LLVMValueRef lower_hold_local(Lowering *code) {
    IrId method = code->graph->positions.items[code->node->position].method;
    MapKey key = MAP_KEY(method, code->node->bits);
    LLVMValueRef place = map_get(&code->held_locals, key);
    if (!place)
        map_put(code->graph->arena, &code->held_locals, key,
                place = reserve(code, sizeof(uint64_t)));

    LLVMValueRef object = code_value(code, code->node->inputs.items[0]);
    LLVMValueRef word = LLVMBuildZExt(code->builder, object, code->unit->i64, "");
    if (method != code->graph->method || code->program->parsed.by_method[method]->loop_count > 0)
        word = LLVMBuildXor(code->builder, word, code_long(code, (int64_t)LAYOUT_LOOSE_HOLD), "");
    LLVMSetVolatile(LLVMBuildStore(code->builder, word, place), true);
    return NULL;
}

void lower_listing(Lowering *code, const HostedMethod *callee) {
    if (!code->task->lists_frame || !listings_are_taken_by(code->program, callee)) return;
    IrNodes live = ir_references_live_after(code->liveness, code->node);
    size_t first = offsetof(FrameListing, references);
    LLVMValueRef listing = reserve(code, first + live.count * sizeof(Ref));
    put(code, listing, offsetof(FrameListing, caller), code->caller_listing);
    put(code, listing, offsetof(FrameListing, count), code_int(code, (int32_t)live.count));
    VECTOR_EACH(value, live)
        put(code, listing, first + value_index * sizeof(Ref), code_value(code, value));
    code_store_thread(code, offsetof(ThreadContext, listing), listing);
}
