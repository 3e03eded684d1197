/* Verifies a method's bytecode at run time. */
#include "runtime/interpreter/verification.h"

#include "parse/verifier.h"

#include <stdio.h>

enum {
    /* A frame must fit the part of a stack's reserve that is for code without a check. */
    FRAME_SLOT_LIMIT = 16000,
    MESSAGE_LIMIT = 1024,
};

typedef struct {
    Arena *arena;
    uint32_t type;
} Asker;

static const char *common_superclass(void *context, const char *first, const char *second) {
    const Asker *asker = context;
    Ref name = aotc_java_late_common_superclass(asker->type, (intptr_t)first, (intptr_t)second);
    return arena_copy(asker->arena, array_data(name), (size_t)array_length(name));
}

static Fit fit(void *context, const char *name, const char *wanted) {
    return (Fit)aotc_java_late_fit(((const Asker *)context)->type, (intptr_t)name,
                                   (intptr_t)wanted);
}

ControlFlow verification_run(Arena *arena, const LateMethod *method) {
    const Code *code = method->code;
    ClassHierarchy classes = {&(Asker){arena, method->owner->type}, symbol_table_new(arena),
                              method->flags & METHOD_IS_TRUSTED, common_superclass, fit};
    ControlFlow flow = control_flow_of(arena, code);
    if (!flow.fault.text) verify_code(arena, &classes, code, &flow);
    if (!flow.fault.text && flow.local_count + flow.max_depth > FRAME_SLOT_LIMIT)
        flow.fault.text = "its frame is past the interpreter's limit of 16000 slots";
    if (!flow.fault.text && flow.blocks.count >= UINT16_MAX)
        flow.fault.text = "it is past the interpreter's limit of 65534 blocks";
    if (!flow.fault.text) return flow;

    char message[MESSAGE_LIMIT];
    (void)snprintf(message, sizeof message,
                   "invalid bytecode at offset %u of %.300s.%.300s: %.300s", flow.fault.offset,
                   code->file->name, method->name, flow.fault.text);
    arena_free(arena);
    aotc_java_late_fail(FAILURE_VERIFICATION, (intptr_t)message, 0, REF_NULL);
}

void aotc_late_verify(int64_t method) {
    Arena *arena = arena_new();
    verification_run(arena, (const LateMethod *)(intptr_t)method);
    arena_free(arena);
}
