/* Shows parameters and locals to a debugger, under -O0 -g, where nothing is inlined.
 *
 * Each of the JVM's local slots has a copy in the frame, which code writes and never reads. The
 * copy of a reference is an address, which pins the object for as long as the debugger can see it.
 */
#include "config.h"
#include "llvm/lower.h"

#include "classes/descriptor.h"
#include "classes/local_variables.h"

typedef struct {
    Lowering *code;
    DebugUnit *debug;
    const JavaMethod *method;
    LLVMMetadataRef subprogram, file;
    LocalVariables variables;
    uint32_t parameter_slot_count;
    Map scopes; /* by the outer scope, and the index of the variable that this one adds */
} Frame;

static void store_copy(Lowering *code, uint32_t slot, const IrNode *node) {
    LLVMValueRef value = code_value(code, node);
    if (node->kind == KIND_REFERENCE) {
        LLVMValueRef address = code_address(code, value, 0);
        value = LLVMBuildSelect(code->builder, LLVMBuildIsNull(code->builder, value, ""),
                                LLVMConstNull(code->unit->pointer), address, "");
    }
    LLVMBuildStore(code->builder, value, code->local_slots[slot]);
}

LLVMValueRef lower_set_local(Lowering *code) {
    uint32_t slot = (uint32_t)code->node->bits;
    if (code->local_slots[slot]) store_copy(code, slot, code->node->inputs.items[0]);
    return NULL;
}

/* One instruction, so that even a line whose code was folded away can have a breakpoint. */
LLVMValueRef lower_statement(Lowering *code) {
    LLVMTypeRef type = LLVMFunctionType(code->unit->void_type, NULL, 0, false);
    LLVMValueRef assembly = LLVMGetInlineAsm(type, WITH_LENGTH("nop"), WITH_LENGTH(""), true, false,
                                             LLVMInlineAsmDialectATT, false);
    return LLVMBuildCall2(code->builder, type, assembly, NO_ARGUMENTS, "");
}

#if AOTC_LLVM_RELEASE < 19
#define LLVMDIBuilderInsertDeclareRecordAtEnd LLVMDIBuilderInsertDeclareAtEnd
#endif

static void declare(const Frame *frame, uint32_t slot, LLVMMetadataRef variable,
                    LLVMMetadataRef scope) {
    Lowering *code = frame->code;
    LLVMDIBuilderRef builder = frame->debug->builder;
    if (!code->local_slots[slot])
        code->local_slots[slot] = LLVMBuildAlloca(code->builder, code->unit->i64, "");
    LLVMDIBuilderInsertDeclareRecordAtEnd(
        builder, code->local_slots[slot], variable, LLVMDIBuilderCreateExpression(builder, NULL, 0),
        LLVMDIBuilderCreateDebugLocation(code->unit->context, 0, 0, scope, NULL), code->blocks[0]);
}

/* ---- Parameters ---- */

static const char *parameter_name(const Frame *frame, uint32_t slot, uint32_t index) {
    VECTOR_EACH(variable, frame->variables)
        if (variable.slot == slot && variable.start == 0) return variable.name;
    return arena_format(frame->debug->arena, "arg%u", index - !method_is_static(frame->method));
}

static void add_parameter(Frame *frame, uint32_t index, const char *descriptor) {
    const IrNode *parameter = frame->code->graph->parameters.items[index];
    uint32_t slot = frame->parameter_slot_count;
    bool is_receiver = index == 0 && !method_is_static(frame->method);
    const char *name = is_receiver ? "this" : parameter_name(frame, slot, index);
    LLVMMetadataRef variable = LLVMDIBuilderCreateParameterVariable(
        frame->debug->builder, frame->subprogram, WITH_LENGTH(name), index + 1, frame->file, 0,
        debug_variable_type(frame->debug, descriptor), false,
        is_receiver ? LLVMDIFlagArtificial | LLVMDIFlagObjectPointer : LLVMDIFlagZero);
    declare(frame, slot, variable, frame->subprogram);
    store_copy(frame->code, slot, parameter);
    frame->parameter_slot_count += kind_size(parameter->kind) == sizeof(int64_t) ? 2 : 1;
}

static void add_parameters(Frame *frame) {
    const JavaMethod *method = frame->method;
    uint32_t index = 0;
    if (!method_is_static(method))
        add_parameter(frame, index++,
                      arena_format(frame->debug->arena, "L%s;", method->owner->name));
    for (const char *next = method->descriptor + 1; *next != ')';
         next = descriptor_skip_field(next))
        add_parameter(frame, index++, next);
}

/* ---- Locals ---- */

static LLVMMetadataRef scope_with(Frame *frame, LLVMMetadataRef outer, uint32_t index) {
    LLVMMetadataRef scope = map_get(&frame->scopes, MAP_KEY(outer, index));
    if (scope) return scope;
    const LocalVariable *local = &frame->variables.items[index];
    LLVMDIBuilderRef builder = frame->debug->builder;
    scope = LLVMDIBuilderCreateLexicalBlock(builder, outer, frame->file, 0, 0);
    LLVMMetadataRef variable = LLVMDIBuilderCreateAutoVariable(
        builder, scope, WITH_LENGTH(local->name), frame->file, 0,
        debug_variable_type(frame->debug, local->descriptor), false, LLVMDIFlagZero, 0);
    declare(frame, local->slot, variable, scope);
    map_put(frame->debug->arena, &frame->scopes, MAP_KEY(outer, index), scope);
    return scope;
}

/* Each local opens a scope, inside those of the locals that have values already. */
static LLVMMetadataRef scope_at(Frame *frame, uint32_t offset) {
    LLVMMetadataRef scope = frame->subprogram;
    VECTOR_EACH(variable, frame->variables) {
        if (variable.start > offset) break;
        bool is_parameter = variable.start == 0 && variable.slot < frame->parameter_slot_count;
        if (!is_parameter && offset < variable.end)
            scope = scope_with(frame, scope, variable_index);
    }
    return scope;
}

/* What this adds has no line, so a breakpoint on the method comes after it. */
void lower_locals(Lowering *code) {
    const IrGraph *graph = code->graph;
    const JavaMethod *method = code->task->method->source;
    Frame frame = {.code = code, .debug = &code->unit->debug, .method = method};
    frame.subprogram = LLVMGetSubprogram(code->function);
    frame.file = LLVMDIScopeGetFile(frame.subprogram);
    uint32_t slot_count = descriptor_parameter_slots(method->descriptor) + 1;
    if (method->body.kind == BODY_BYTECODE) {
        frame.variables = local_variables_of(graph->arena, method->body.code);
        slot_count += method->body.code->max_locals;
    }
    code->local_slots = ARENA_ARRAY(graph->arena, LLVMValueRef, slot_count);
    code_continue_in(code, code->blocks[0]);
    add_parameters(&frame);
    VECTOR_EACH(position, graph->positions)
        code->locations[position_index] = LLVMDIBuilderCreateDebugLocation(
            code->unit->context, position.line, 0, scope_at(&frame, position.offset), NULL);
}
