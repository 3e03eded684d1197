/* A search through the application's calls, which visits each method once. */
#include "parse/explicit_gc.h"

#include "parse/instruction.h"

#include <string.h>

enum { SEARCH_DEPTH_LIMIT = 32 };

static JavaMethod *loaded_callee(Loader *loader, const Code *code, const Instruction *instruction) {
    if (instruction->action != ACTION_INVOKE) return NULL;
    const Constant *reference = class_file_constant(code->file, (uint32_t)instruction->operand);
    if (reference->tag != CONSTANT_METHOD && reference->tag != CONSTANT_INTERFACE_METHOD)
        return NULL;
    const JavaType *owner = loader_loaded_type(loader, reference->text);
    return owner ? type_declared_method(owner, reference->name, reference->descriptor) : NULL;
}

/* Such a handler starts with a collection. */
static bool catches_out_of_memory(const Code *code) {
    VECTOR_EACH(range, code->ranges) {
        const char *caught = class_file_constant(code->file, range.catch_type)->text;
        if (caught && strcmp(caught, "java/lang/OutOfMemoryError") == 0) return true;
    }
    return false;
}

static bool search(Loader *loader, JavaMethod *method, uint32_t depth) {
    if (method->flags & AOTC_METHOD_COLLECTS) return true;
    if (method->was_searched || depth == SEARCH_DEPTH_LIMIT ||
        method->owner->origin != ORIGIN_APPLICATION || method->body.kind != BODY_BYTECODE)
        return false;
    method->was_searched = true;

    const Code *code = method->body.code;
    bool asks = catches_out_of_memory(code);
    Instruction instruction = {0};
    while (!asks && instruction_decode(code, instruction.next, &instruction)) {
        JavaMethod *callee = loaded_callee(loader, code, &instruction);
        asks = callee && search(loader, callee, depth + 1);
    }
    if (asks) method->flags |= AOTC_METHOD_COLLECTS;
    return asks;
}

bool method_reaches_explicit_gc(Loader *loader, JavaMethod *method) {
    return search(loader, method, 0);
}
