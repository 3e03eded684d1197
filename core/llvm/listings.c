/* What a frame tells the collector: the references that it will use after a call, and those that
 * its local variables hold. */
#include "image/frame_listings.h"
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

static LLVMValueRef put(const Lowering *code, LLVMValueRef listing, size_t offset,
                        LLVMValueRef value) {
    LLVMValueRef place =
        code_index(code, code->unit->i8, listing, code_long(code, (int64_t)offset));
    return LLVMBuildStore(code->builder, value, place);
}

/* The words of the frame in which one local holds objects. */
typedef struct {
    uint32_t count;
    LLVMValueRef place;
} HeldWords;

static IrId holder_of(const Lowering *code, const IrNode *hold) {
    return code->graph->positions.items[hold->position].method;
}

static void count_held_words(Lowering *code) {
    Arena *arena = code->graph->arena;
    VECTOR_EACH(block, code->graph->blocks)
        VECTOR_EACH(node, block->nodes) {
            if (node->op != IR_HOLD_LOCAL) continue;
            MapKey local = MAP_KEY(holder_of(code, node), node->bits);
            HeldWords *words = map_get(&code->held_locals, local);
            if (!words)
                map_put(arena, &code->held_locals, local, words = ARENA_NEW(arena, HeldWords));
            if (words->count < node->inputs.count) words->count = node->inputs.count;
        }
}

/* HotSpot may compile a method in the middle of a loop, and then lets go of dead locals. And an
 * exception leaves the words of an inlined method behind. So those two hold only loosely. */
LLVMValueRef lower_hold_local(Lowering *code) {
    const IrNode *node = code->node;
    IrId method = holder_of(code, node);
    if (code->held_locals.count == 0) count_held_words(code);
    HeldWords *words = map_get(&code->held_locals, MAP_KEY(method, node->bits));
    if (!words->place) words->place = reserve(code, words->count * sizeof(uint64_t));

    bool is_loose =
        method != code->graph->method || code->program->parsed.by_method[method]->loop_count > 0;
    LLVMValueRef disguise = code_long(code, is_loose ? (int64_t)LAYOUT_LOOSE_HOLD : 0);
    for (uint32_t i = 0; i < words->count; i++) {
        LLVMValueRef object =
            i < node->inputs.count ? code_value(code, node->inputs.items[i]) : code_int(code, 0);
        LLVMValueRef word = LLVMBuildZExt(code->builder, object, code->unit->i64, "");
        word = LLVMBuildXor(code->builder, word, disguise, "");
        LLVMSetVolatile(put(code, words->place, i * sizeof(uint64_t), word), true);
    }
    return NULL;
}

void lower_listing(Lowering *code, const HostedMethod *callee) {
    if (!code->task->lists_frame || !frame_listing_is_read_by(code->program, callee)) return;
    IrNodes live = ir_references_live_after(code->liveness, code->node);
    size_t first = offsetof(FrameListing, references);
    LLVMValueRef listing = reserve(code, first + live.count * sizeof(Ref));
    put(code, listing, offsetof(FrameListing, caller), code->caller_listing);
    put(code, listing, offsetof(FrameListing, count), code_int(code, (int32_t)live.count));
    VECTOR_EACH(value, live)
        put(code, listing, first + value_index * sizeof(Ref), code_value(code, value));
    code_store_thread(code, offsetof(ThreadContext, listing), listing);
}
