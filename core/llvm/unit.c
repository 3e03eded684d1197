/* Types, declarations and metadata, each made once for a module. */
#include "llvm/unit.h"

#include "llvm/bridges.h"

#include "runtime/layout.h"

#include <string.h>

enum {
    /* A table's length is known only when its module is done. It is declared as longer than any,
     * which lets LLVM move loads from it freely. */
    NUMBER_TABLE_LENGTH = 1 << 22,
    RARELY = 2000,
    WEIGHT_OF_CERTAINTY = 1 << 24,
};

typedef struct {
    const char *symbol;
    const char *kinds; /* of the result, and then of the parameters; 'P' is a pointer */
    uint32_t flags;    /* aotc_method_flag */
} RuntimeSignature;

static const RuntimeSignature runtime_signatures[RUNTIME_FUNCTION_COUNT] = {
    [RUNTIME_ALLOCATE_INSTANCE] = {"aotc_allocate_instance", "LI", 0},
    [RUNTIME_ALLOCATE_ARRAY] = {"aotc_allocate_array", "LII", 0},
    [RUNTIME_CLONE] = {"aotc_clone", "LL", 0},
    [RUNTIME_STACK_CHECK_FAILED] = {"aotc_stack_check_failed", "V", 0},
    [RUNTIME_CHECK_STACK] = {"aotc_check_stack", "V", 0},
    [RUNTIME_NULL_MESSAGE] = {"aotc_null_message", "JP", AOTC_METHOD_LEAF},
    [RUNTIME_THROW] = {"aotc_throw", "VL", AOTC_METHOD_NO_RETURN},
    [RUNTIME_POLL] = {"aotc_poll", "V", 0},
    [RUNTIME_MONITOR_ENTER] = {"aotc_monitor_enter", "VL", 0},
    [RUNTIME_MONITOR_EXIT] = {"aotc_monitor_exit", "VL", AOTC_METHOD_LEAF},
    [RUNTIME_COPY_ELEMENTS] = {"aotc_copy_elements", "VLILII", AOTC_METHOD_LEAF},
    [RUNTIME_CHECK_SUBTYPE] = {"aotc_check_subtype", "III", AOTC_METHOD_PURE},
    [RUNTIME_IS_INSTANCE] = {"aotc_is_instance", "ILI", AOTC_METHOD_LEAF},
    [RUNTIME_CAN_CAST] = {"aotc_can_cast", "ILI", AOTC_METHOD_LEAF},
    [RUNTIME_FIND_TARGET] = {"aotc_find_target", "PLPI", AOTC_METHOD_LEAF},
    [RUNTIME_REMAINDER] = {"aotc_remainder", "DDD", AOTC_METHOD_PURE},
    [RUNTIME_COUNT_TYPE] = {"aotc_count_type", "VII", AOTC_METHOD_LEAF},
    [RUNTIME_LATE_ENTRY] = {LAYOUT_LATE_ENTRY, "V", 0},
    [RUNTIME_PERSONALITY] = {LAYOUT_PERSONALITY, "I", AOTC_METHOD_LEAF},
};

/* ---- Metadata ---- */

static LLVMMetadataRef text_operand(const Unit *unit, const char *text) {
    return LLVMMDStringInContext2(unit->context, text, strlen(text));
}

static LLVMMetadataRef number_operand(LLVMTypeRef type, uint64_t value) {
    return LLVMValueAsMetadata(LLVMConstInt(type, value, false));
}

static Tag new_tag(const Unit *unit, const char *kind, LLVMMetadataRef *operands, size_t count) {
    LLVMMetadataRef node = LLVMMDNodeInContext2(unit->context, operands, count);
    return (Tag){LLVMGetMDKindIDInContext(unit->context, kind, (unsigned)strlen(kind)),
                 LLVMMetadataAsValue(unit->context, node)};
}

Tag unit_branch_weights(const Unit *unit, const float *chances, uint32_t count) {
    LLVMMetadataRef *operands = ARENA_ARRAY(unit->arena, LLVMMetadataRef, count + 1);
    operands[0] = text_operand(unit, "branch_weights");
    for (uint32_t i = 0; i < count; i++)
        operands[i + 1] =
            number_operand(unit->i32, (uint64_t)(chances[i] * WEIGHT_OF_CERTAINTY) + 1);
    return new_tag(unit, "prof", operands, count + 1);
}

/* A loop's node starts with itself. */
Tag unit_rolled_loop(const Unit *unit) {
    LLVMMetadataRef hint = text_operand(unit, "llvm.loop.unroll.disable");
    LLVMMetadataRef operands[] = {LLVMTemporaryMDNode(unit->context, NULL, 0),
                                  LLVMMDNodeInContext2(unit->context, &hint, 1)};
    Tag tag = new_tag(unit, "llvm.loop", operands, COUNT_OF(operands));
    LLVMMetadataReplaceAllUsesWith(operands[0], LLVMValueAsMetadata(tag.node));
    return tag;
}

static void make_tags(Unit *unit) {
    LLVMMetadataRef range[] = {number_operand(unit->i32, 0),
                               number_operand(unit->i32, LAYOUT_ARRAY_LENGTH_LIMIT + 1)};
    unit->invariant = new_tag(unit, "invariant.load", NULL, 0);
    unit->length_range = new_tag(unit, "range", range, COUNT_OF(range));
    unit->unlikely = unit_branch_weights(unit, (float[]){1.0F / RARELY, 1}, 2);
}

Tag unit_alias_class(Unit *unit, const char *name) {
    Tag *tag = map_get(&unit->alias_classes, MAP_KEY(name, 0));
    if (tag) return *tag;
    LLVMMetadataRef root_name = text_operand(unit, "Java"), zero = number_operand(unit->i64, 0);
    LLVMMetadataRef parts[] = {text_operand(unit, name),
                               LLVMMDNodeInContext2(unit->context, &root_name, 1), zero};
    LLVMMetadataRef type = LLVMMDNodeInContext2(unit->context, parts, COUNT_OF(parts));
    tag = ARENA_NEW(unit->arena, Tag);
    *tag = new_tag(unit, "tbaa", (LLVMMetadataRef[]){type, type, zero}, 3);
    map_put(unit->arena, &unit->alias_classes, MAP_KEY(name, 0), tag);
    return *tag;
}

/* ---- The unit ---- */

Unit *unit_start(const LlvmOptions *options, const HostedUniverse *universe, CodeModule *source,
                 LLVMModuleRef module, Arena *arena, Arena *lasting) {
    LLVMContextRef context = LLVMGetModuleContext(module);
    Unit *unit = ARENA_NEW(arena, Unit);
    *unit = (Unit){
        .options = options,
        .universe = universe,
        .source = source,
        .arena = arena,
        .lasting = lasting,
        .context = context,
        .module = module,
        .builder = LLVMCreateBuilderInContext(context),
        .debug = debug_unit_start(options, module, source->name, arena),
        .void_type = LLVMVoidTypeInContext(context),
        .i1 = LLVMInt1TypeInContext(context),
        .i8 = LLVMInt8TypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .pointer = LLVMPointerTypeInContext(context, 0),
    };
    make_tags(unit);
    return unit;
}

void unit_finish(Unit *unit) {
    debug_unit_finish(&unit->debug);
    LLVMDisposeBuilder(unit->builder);
}

LLVMTypeRef unit_type(const Unit *unit, Kind kind) {
    switch (kind) {
    case KIND_VOID: return unit->void_type;
    case KIND_FLOAT: return LLVMFloatTypeInContext(unit->context);
    case KIND_DOUBLE: return LLVMDoubleTypeInContext(unit->context);
    default: return LLVMIntTypeInContext(unit->context, kind_size(kind) * 8);
    }
}

LLVMTypeRef unit_method_type(const Unit *unit, const HostedMethod *method) {
    const Signature *signature = method->source->signature;
    LLVMTypeRef parameters[signature->parameters.count + 1];
    unsigned count = 0;
    if (!method_is_static(method->source)) parameters[count++] = unit->i32;
    VECTOR_EACH(parameter, signature->parameters)
        parameters[count++] = unit_type(unit, kind_widened(parameter.kind));
    return LLVMFunctionType(unit_type(unit, kind_widened(signature->result.kind)), parameters,
                            count, false);
}

/* ---- Attributes ---- */

static void add_attribute_at(const Unit *unit, LLVMValueRef holder, LLVMAttributeIndex index,
                             const char *name, uint64_t value) {
    LLVMAttributeRef attribute = LLVMCreateEnumAttribute(
        unit->context, LLVMGetEnumAttributeKindForName(name, strlen(name)), value);
    if (LLVMIsAFunction(holder)) {
        LLVMAddAttributeAtIndex(holder, index, attribute);
    } else {
        LLVMAddCallSiteAttribute(holder, index, attribute);
    }
}

void unit_add_attribute(const Unit *unit, LLVMValueRef holder, const char *name, uint64_t value) {
    add_attribute_at(unit, holder, (LLVMAttributeIndex)LLVMAttributeFunctionIndex, name, value);
}

void unit_extend_ints(const Unit *unit, LLVMValueRef holder, LLVMTypeRef type) {
    if (!unit->options->target->extends_int_arguments) return;
    unsigned count = LLVMCountParamTypes(type);
    LLVMTypeRef types[count + 1]; /* as attributes are indexed: the result first */
    types[0] = LLVMGetReturnType(type);
    LLVMGetParamTypes(type, types + 1);
    for (unsigned i = 0; i <= count; i++)
        if (types[i] == unit->i32) add_attribute_at(unit, holder, i, "signext", 0);
}

void unit_keep_frame(const Unit *unit, LLVMValueRef function) {
    enum { UNWIND_AT_CALLS_ONLY = 1 }; /* uwtable(sync) */
    unit_add_attribute(unit, function, "uwtable", UNWIND_AT_CALLS_ONLY);
    /* A callee's derived addresses would be hoisted past safepoints that do not keep them alive. */
    unit_add_attribute(unit, function, "noinline", 0);
    /* Stack traces need every frame, and recursion without end must overflow. */
    LLVMAddTargetDependentFunctionAttr(function, "disable-tail-calls", "true");
    /* gdb steps over a leaf's prologue only if that sets up a frame. */
    LLVMAddTargetDependentFunctionAttr(function, "frame-pointer",
                                       unit->options->optimize ? "non-leaf" : "all");
}

/* ---- Declarations ---- */

/* Whatever is not a leaf is left to clobber all memory, as a safepoint must. */
static void state_effects(const Unit *unit, LLVMValueRef function, uint32_t flags) {
    if (flags & AOTC_METHOD_NO_RETURN) unit_add_attribute(unit, function, "noreturn", 0);
    if (flags & AOTC_METHOD_COLD) unit_add_attribute(unit, function, "cold", 0);
    bool is_leaf = flags & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE);
    /* Two calls that are merged lose their lines. */
    unit_add_attribute(unit, function, is_leaf ? "nounwind" : "nomerge", 0);
    if (flags & AOTC_METHOD_PURE) {
        unit_add_attribute(unit, function, "memory", 0);
        unit_add_attribute(unit, function, "willreturn", 0);
    }
}

static LLVMValueRef declare_function(const Unit *unit, const char *symbol, LLVMTypeRef type,
                                     uint32_t flags) {
    LLVMValueRef function = LLVMGetNamedFunction(unit->module, symbol);
    if (function) return function;
    function = LLVMAddFunction(unit->module, symbol, type);
    state_effects(unit, function, flags);
    unit_extend_ints(unit, function, type);
    return function;
}

LLVMValueRef unit_method(Unit *unit, const HostedMethod *method) {
    LLVMValueRef function = map_get(&unit->functions, MAP_KEY(method, 0));
    if (function) return function;
    LLVMTypeRef type = unit_method_type(unit, method);
    const MethodBody *body = &method->source->body;
    if (body->kind == BODY_C_FUNCTION && body->binding != BINDING_FUNCTION) {
        function = bridge_define(unit, body, type);
    } else if (body->kind == BODY_C_FUNCTION) {
        function = declare_function(unit, method->symbol, type, method->flags);
        /* Or LLVM would fold the C library's functions with the build machine's. */
        unit_add_attribute(unit, function, "nobuiltin", 0);
    } else {
        uint32_t flags = method->flags & (AOTC_METHOD_NO_RETURN | AOTC_METHOD_COLD);
        function = declare_function(unit, method->symbol, type, flags);
        LLVMSetVisibility(function, LLVMHiddenVisibility);
    }
    map_put(unit->arena, &unit->functions, MAP_KEY(method, 0), function);
    return function;
}

LLVMValueRef unit_runtime_function(Unit *unit, RuntimeFunction function) {
    const RuntimeSignature *signature = &runtime_signatures[function];
    unsigned count = (unsigned)strlen(signature->kinds);
    LLVMTypeRef types[count];
    for (unsigned i = 0; i < count; i++)
        types[i] =
            signature->kinds[i] == 'P' ? unit->pointer : unit_type(unit, (Kind)signature->kinds[i]);
    LLVMTypeRef type = LLVMFunctionType(types[0], types + 1, count - 1, false);
    LLVMValueRef declared = declare_function(unit, signature->symbol, type, signature->flags);
    LLVMSetVisibility(declared, LLVMHiddenVisibility);
    return declared;
}

LLVMValueRef unit_global(Unit *unit, const char *symbol, LLVMTypeRef type) {
    LLVMValueRef global = LLVMGetNamedGlobal(unit->module, symbol);
    if (global) return global;
    global = LLVMAddGlobal(unit->module, type, symbol);
    LLVMSetVisibility(global, LLVMHiddenVisibility);
    return global;
}

LLVMValueRef unit_thread_local(Unit *unit, const char *symbol, LLVMTypeRef type) {
    LLVMValueRef global = unit_global(unit, symbol, type);
    LLVMSetThreadLocalMode(global, unit->options->is_shared ? LLVMInitialExecTLSModel
                                                            : LLVMLocalExecTLSModel);
    return global;
}

LLVMValueRef unit_number_address(Unit *unit, NumberKind kind, IrId element) {
    LLVMValueRef address = map_get(&unit->number_addresses, MAP_KEY(kind, element));
    if (address) return address;
    CodeModule *source = unit->source;
    LLVMValueRef table =
        unit_global(unit, source->table_symbol, LLVMArrayType2(unit->i32, NUMBER_TABLE_LENGTH));
    LLVMSetGlobalConstant(table, true);
    LLVMSetAlignment(table, sizeof(uint32_t));
    LLVMValueRef offset = LLVMConstInt(unit->i64, source->numbers.count * sizeof(uint32_t), false);
    address = LLVMConstInBoundsGEP2(unit->i8, table, &offset, 1);
    VECTOR_PUSH(unit->lasting, source->numbers, (LateNumber){kind, element});
    map_put(unit->arena, &unit->number_addresses, MAP_KEY(kind, element), address);
    return address;
}
