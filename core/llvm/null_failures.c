/* Lists a module's messages, and defines the function that throws them. */
#include "llvm/null_failures.h"

#include "parse/null_message.h"

static const char *word_message(Unit *unit, const JavaMethod *method, uint32_t offset) {
    NullMessages *messages = map_get(&unit->null_messages, MAP_KEY(method, 0));
    if (!messages) {
        messages = null_messages_of(unit->arena, method->body.code);
        map_put(unit->arena, &unit->null_messages, MAP_KEY(method, 0), messages);
    }
    return null_message_at(messages, offset);
}

/* A plugin's code has none, as it would name what `java` does not have. */
uint32_t null_failure_column(const Lowering *code) {
    Unit *unit = code->unit;
    IrPosition position = code->graph->positions.items[code->node->position];
    const JavaMethod *method = code->universe->methods.items[position.method]->source;
    if (method->owner->origin == ORIGIN_PLUGIN || method->body.kind != BODY_BYTECODE) return 0;
    uintptr_t column = (uintptr_t)map_get(&unit->null_columns, MAP_KEY(method, position.offset));
    if (column) return (uint32_t)column;

    const char *text = word_message(unit, method, position.offset);
    if (!text) return 0;
    VECTOR_PUSH(unit->lasting, unit->source->null_messages,
                arena_format(unit->lasting, "%s", text));
    column = unit->source->null_messages.count;
    if (column > UINT16_MAX)
        diagnostics_internal_error("%s has too many null checks", unit->source->name);
    map_put(unit->arena, &unit->null_columns, MAP_KEY(method, position.offset), (void *)column);
    return (uint32_t)column;
}

/* It has no debug information, so no stack trace shows it. */
LLVMValueRef null_failure_function(const Lowering *code) {
    Unit *unit = code->unit;
    if (unit->null_failure) return unit->null_failure;
    LLVMValueRef function = unit->null_failure = LLVMAddFunction(
        unit->module, "aotc_fail_null_check", LLVMFunctionType(unit->void_type, NULL, 0, false));
    LLVMSetLinkage(function, LLVMInternalLinkage);
    unit_keep_frame(unit, function);
    static const char *const attributes[] = {"cold", "nomerge", "noreturn"};
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        unit_add_attribute(unit, function, attributes[i], 0);

    Lowering body = {
        .unit = unit, .builder = LLVMCreateBuilderInContext(unit->context), .function = function};
    code_continue_in(&body, code_rare_block(&body));
    LLVMValueRef caller = code_overloaded_intrinsic(&body, "llvm.returnaddress", NULL, 0,
                                                    ARGUMENTS(code_int(&body, 0)));
    LLVMValueRef message = code_call_leaf(&body, RUNTIME_NULL_MESSAGE, &caller, 1);
    const HostedMethod *service = code->universe->services[SERVICE_THROW_NULL_POINTER];
    LLVMBuildCall2(body.builder, unit_method_type(unit, service), unit_method(unit, service),
                   &message, 1, "");
    LLVMBuildUnreachable(body.builder);
    LLVMDisposeBuilder(body.builder);
    return function;
}
