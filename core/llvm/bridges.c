/* Defines the bridges to foreign code. One is
 *
 *     R bridge(R (*function)(A...), A... arguments) {
 *         ForeignCall call = {thread->foreign, &call, __builtin_frame_address(0), 0};
 *         thread->foreign = &call, thread->stack_pointer = ..., thread->frame_pointer = ...;
 *         thread->is_in_foreign = true;
 *         if (thread->state | aotc_foreign_needs_fence) aotc_foreign_entered();
 *         R result = function(arguments...);
 *         thread->is_in_foreign = false;
 *         if (thread->state | aotc_foreign_needs_fence) aotc_foreign_left();
 *         thread->foreign = call.outer;
 *         return result;
 *     }
 *
 * It holds no reference itself, and every register in which its callers may hold one is saved, by
 * them where the target can have that. So the collector needs to see neither the registers nor the
 * frames of the foreign code. */
#include "llvm/bridges.h"

#include "runtime/layout.h"

static LLVMValueRef call_named(const Unit *unit, LLVMBuilderRef builder, const char *symbol,
                               LLVMTypeRef result, LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef parameters[2];
    for (unsigned i = 0; i < count; i++)
        parameters[i] = LLVMTypeOf(arguments[i]);
    LLVMTypeRef type = LLVMFunctionType(result, parameters, count, false);
    LLVMValueRef callee = LLVMGetNamedFunction(unit->module, symbol);
    if (!callee) callee = LLVMAddFunction(unit->module, symbol, type);
    return LLVMBuildCall2(builder, type, callee, arguments, count, "");
}

static LLVMValueRef frame_address(const Unit *unit, LLVMBuilderRef builder) {
    LLVMValueRef level = LLVMConstNull(unit->i32);
    return call_named(unit, builder, "llvm.frameaddress.p0", unit->pointer, &level, 1);
}

static void build_return(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef result) {
    if (LLVMTypeOf(result) == unit->void_type)
        LLVMBuildRetVoid(builder);
    else
        LLVMBuildRet(builder, result);
}

static LLVMValueRef call_first_argument(const Unit *unit, LLVMBuilderRef builder,
                                        LLVMValueRef bridge, LLVMTypeRef bridge_type) {
    unsigned count = LLVMCountParamTypes(bridge_type);
    LLVMTypeRef *types = ARENA_ARRAY(unit->arena, LLVMTypeRef, count);
    LLVMValueRef *arguments = ARENA_ARRAY(unit->arena, LLVMValueRef, count);
    LLVMGetParamTypes(bridge_type, types);
    LLVMGetParams(bridge, arguments);
    LLVMTypeRef type =
        LLVMFunctionType(LLVMGetReturnType(bridge_type), types + 1, count - 1, false);
    LLVMValueRef function = LLVMBuildIntToPtr(builder, arguments[0], unit->pointer, "");
    LLVMValueRef call = LLVMBuildCall2(builder, type, function, arguments + 1, count - 1, "");
    unit_extend_ints(unit, call, type);
    return call;
}

static LLVMValueRef member(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef record,
                           size_t offset) {
    LLVMValueRef index = LLVMConstInt(unit->i64, offset, false);
    return LLVMBuildInBoundsGEP2(builder, unit->i8, record, &index, 1, "");
}

#define OF_THREAD(name) member(unit, builder, thread, offsetof(ThreadPrefix, name))
#define OF_CALL(name) member(unit, builder, call, offsetof(ForeignCall, name))

static LLVMValueRef ordered(LLVMValueRef access, LLVMAtomicOrdering ordering) {
    LLVMSetOrdering(access, ordering);
    return access;
}

/* `check` is the runtime's function for when there is more to do. */
static void build_crossing(Unit *unit, LLVMBuilderRef builder, LLVMValueRef thread,
                           bool is_in_foreign, const char *check) {
    LLVMValueRef bridge = LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder));
    LLVMValueRef flag = LLVMConstInt(unit->i8, is_in_foreign, false);
    ordered(LLVMBuildStore(builder, flag, OF_THREAD(is_in_foreign)), LLVMAtomicOrderingRelease);
    LLVMBuildFence(builder, LLVMAtomicOrderingSequentiallyConsistent, true, "");
    LLVMValueRef state = ordered(LLVMBuildLoad2(builder, unit->i32, OF_THREAD(state), ""),
                                 LLVMAtomicOrderingAcquire);
    LLVMValueRef fence = LLVMBuildLoad2(
        builder, unit->i32, unit_global(unit, "aotc_foreign_needs_fence", unit->i32), "");
    LLVMValueRef is_rare = LLVMBuildIsNotNull(builder, LLVMBuildOr(builder, state, fence, ""), "");
    LLVMBasicBlockRef rare = LLVMAppendBasicBlockInContext(unit->context, bridge, "");
    LLVMBasicBlockRef next = LLVMAppendBasicBlockInContext(unit->context, bridge, "");
    LLVMSetMetadata(LLVMBuildCondBr(builder, is_rare, rare, next), unit->unlikely.kind,
                    unit->unlikely.node);
    LLVMPositionBuilderAtEnd(builder, rare);
    call_named(unit, builder, check, unit->void_type, NULL, 0);
    LLVMBuildBr(builder, next);
    LLVMPositionBuilderAtEnd(builder, next);
}

static void build_call(Unit *unit, LLVMBuilderRef builder, LLVMValueRef bridge, LLVMTypeRef type) {
    enum { PRESERVE_NONE = 21 }; /* llvm/IR/CallingConv.h */
    LLVMTypeRef record = LLVMArrayType2(unit->i64, sizeof(ForeignCall) / sizeof(uint64_t));
    LLVMValueRef call = LLVMBuildAlloca(builder, record, ""), frame = frame_address(unit, builder);
    if (unit->options->target->has_preserve_none)
        LLVMSetFunctionCallConv(bridge, PRESERVE_NONE);
    else
        call_named(unit, builder, "llvm.eh.unwind.init", unit->void_type, NULL, 0);
    LLVMValueRef thread = LLVMBuildLoad2(
        builder, unit->pointer, unit_thread_local(unit, "aotc_thread_record", unit->pointer), "");
    LLVMValueRef outer = LLVMBuildLoad2(builder, unit->pointer, OF_THREAD(foreign), "");
    LLVMBuildStore(builder, outer, OF_CALL(outer));
    LLVMBuildStore(builder, call, OF_CALL(stack_pointer));
    LLVMBuildStore(builder, frame, OF_CALL(frame_pointer));
    LLVMBuildStore(builder, LLVMConstNull(unit->pointer), OF_CALL(callback));
    LLVMBuildStore(builder, call, OF_THREAD(foreign));
    LLVMBuildStore(builder, call, OF_THREAD(stack_pointer));
    LLVMBuildStore(builder, frame, OF_THREAD(frame_pointer));
    build_crossing(unit, builder, thread, true, "aotc_foreign_entered");
    LLVMValueRef result = call_first_argument(unit, builder, bridge, type);
    build_crossing(unit, builder, thread, false, "aotc_foreign_left");
    LLVMBuildStore(builder, outer, OF_THREAD(foreign));
    build_return(unit, builder, result);
}

static void build_address(const Unit *unit, LLVMBuilderRef builder, const char *symbol) {
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, symbol);
    LLVMTypeRef any = LLVMFunctionType(unit_type(unit, KIND_VOID), NULL, 0, false);
    if (!function) function = LLVMAddFunction(unit->module, symbol, any);
    LLVMBuildRet(builder, LLVMBuildPtrToInt(builder, function, unit->i64, ""));
}

LLVMValueRef bridge_define(Unit *unit, const MethodBody *body, LLVMTypeRef type) {
    const char *name = arena_format(unit->arena, "bridge.%s", body->symbol);
    LLVMValueRef bridge = LLVMGetNamedFunction(unit->module, name);
    if (bridge) return bridge;
    bridge = LLVMAddFunction(unit->module, name, type);
    LLVMSetLinkage(bridge, LLVMInternalLinkage);
    unit_keep_frame(unit, bridge);
    unit_add_attribute(unit, bridge, "nomerge", 0);

    LLVMBuilderRef builder = LLVMCreateBuilderInContext(unit->context);
    LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(unit->context, bridge, ""));
    if (body->binding == BINDING_POINTER)
        build_call(unit, builder, bridge, type);
    else
        build_address(unit, builder, body->symbol);
    LLVMDisposeBuilder(builder);
    return bridge;
}

/* ---- From C to Java ----
 *
 *     R entry(A... arguments) {
 *         if (!aotc_foreign_arrive(__builtin_frame_address(0))) return method(arguments...);
 *         try { R result = method(arguments...); } catch (...) { aotc_foreign_abandon(); }
 *         aotc_foreign_depart();
 *         return result;
 *     }
 */

static void define_entry_hook(const Unit *unit) {
    if (LLVMGetNamedGlobal(unit->module, "aotc_entry_hook")) return;
    LLVMTypeRef type = LLVMFunctionType(unit->void_type, NULL, 0, false);
    LLVMValueRef hook = LLVMAddGlobal(unit->module, unit->pointer, "aotc_entry_hook");
    LLVMSetInitializer(hook, LLVMAddFunction(unit->module, "aotc_foreign_expect_entries", type));
    LLVMSetLinkage(hook, LLVMWeakODRLinkage);
    LLVMSetVisibility(hook, LLVMHiddenVisibility);
}

static void build_abandonment(Unit *unit, LLVMBuilderRef builder, LLVMValueRef entry) {
    LLVMTypeRef parts[] = {unit->pointer, unit->i32};
    LLVMTypeRef type = LLVMStructTypeInContext(unit->context, parts, COUNT_OF(parts), false);
    LLVMValueRef personality = unit_runtime_function(unit, RUNTIME_PERSONALITY);
    LLVMSetPersonalityFn(entry, personality);
    LLVMSetCleanup(LLVMBuildLandingPad(builder, type, personality, 0, ""), true);
    call_named(unit, builder, "aotc_foreign_abandon", unit->void_type, NULL, 0);
    LLVMBuildUnreachable(builder);
}

void bridge_define_entry(Unit *unit, const HostedMethod *method) {
    LLVMValueRef target = unit_method(unit, method);
    LLVMTypeRef type = unit_method_type(unit, method);
    LLVMValueRef entry = LLVMAddFunction(unit->module, method->bridge_symbol, type);
    unit_keep_frame(unit, entry);
    unit_extend_ints(unit, entry, type);
    define_entry_hook(unit);
    unsigned count = LLVMCountParamTypes(type);
    LLVMValueRef *arguments = ARENA_ARRAY(unit->arena, LLVMValueRef, count);
    LLVMGetParams(entry, arguments);

    enum { START, RUNNING, CROSSED, RETURNED, THROWN, BLOCK_COUNT };
    LLVMBasicBlockRef blocks[BLOCK_COUNT];
    for (size_t i = 0; i < BLOCK_COUNT; i++)
        blocks[i] = LLVMAppendBasicBlockInContext(unit->context, entry, "");
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(unit->context);
    LLVMPositionBuilderAtEnd(builder, blocks[START]);
    LLVMValueRef frame = frame_address(unit, builder);
    LLVMValueRef crossed = call_named(unit, builder, "aotc_foreign_arrive", unit->i32, &frame, 1);
    LLVMBuildCondBr(builder, LLVMBuildIsNull(builder, crossed, ""), blocks[RUNNING],
                    blocks[CROSSED]);

    LLVMPositionBuilderAtEnd(builder, blocks[RUNNING]);
    build_return(unit, builder, LLVMBuildCall2(builder, type, target, arguments, count, ""));
    LLVMPositionBuilderAtEnd(builder, blocks[CROSSED]);
    LLVMValueRef result = LLVMBuildInvoke2(builder, type, target, arguments, count,
                                           blocks[RETURNED], blocks[THROWN], "");
    LLVMPositionBuilderAtEnd(builder, blocks[RETURNED]);
    call_named(unit, builder, "aotc_foreign_depart", unit->void_type, NULL, 0);
    build_return(unit, builder, result);
    LLVMPositionBuilderAtEnd(builder, blocks[THROWN]);
    build_abandonment(unit, builder, entry);
    LLVMDisposeBuilder(builder);
}
