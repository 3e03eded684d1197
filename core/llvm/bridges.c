/* Defines the bridges to foreign code. One is
 *
 *     R bridge(R (*function)(A...), A... arguments) {
 *         __builtin_unwind_init();
 *         ForeignCall call;
 *         aotc_foreign_enter(&call, __builtin_frame_address(0));
 *         R result = function(arguments...);
 *         aotc_foreign_leave(&call);
 *         return result;
 *     }
 *
 * It holds no reference itself, and saves every register in which its callers may hold one. So the
 * collector needs to see neither the registers nor the frames of the foreign code. */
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

static void build_call(const Unit *unit, LLVMBuilderRef builder, LLVMValueRef bridge,
                       LLVMTypeRef type) {
    LLVMTypeRef nothing = unit_type(unit, KIND_VOID);
    LLVMTypeRef record = LLVMArrayType2(unit->i64, sizeof(ForeignCall) / sizeof(uint64_t));
    LLVMValueRef anchor[2];
    anchor[0] = LLVMBuildAlloca(builder, record, "");
    anchor[1] = frame_address(unit, builder);
    call_named(unit, builder, "llvm.eh.unwind.init", nothing, NULL, 0);
    call_named(unit, builder, "aotc_foreign_enter", nothing, anchor, 2);
    LLVMValueRef result = call_first_argument(unit, builder, bridge, type);
    call_named(unit, builder, "aotc_foreign_leave", nothing, anchor, 1);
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
