/* Hand-assembled methods: valid ones are run by the evaluator, and the others must be refused. */
#include "analysis/universe.h"
#include "config.h"
#include "parse/emit.h"
#include "test/unit/unit.h"

#include <stdio.h>
#include <string.h>

enum {
    ACONST_NULL = 0x01,
    ICONST_0 = 0x03,
    ICONST_1 = 0x04,
    LCONST_1 = 0x0a,
    FCONST_1 = 0x0c,
    BIPUSH = 0x10,
    ILOAD = 0x15,
    ILOAD_0 = 0x1a,
    ILOAD_1 = 0x1b,
    LLOAD_0 = 0x1e,
    ISTORE_0 = 0x3b,
    ISTORE_1 = 0x3c,
    LSTORE_0 = 0x3f,
    FSTORE_1 = 0x44,
    ASTORE_2 = 0x4d,
    ASTORE_3 = 0x4e,
    POP = 0x57,
    DUP = 0x59,
    IADD = 0x60,
    IDIV = 0x6c,
    IINC = 0x84,
    L2I = 0x88,
    IFEQ = 0x99,
    IFNE = 0x9a,
    IFGT = 0x9d,
    GOTO = 0xa7,
    JSR = 0xa8,
    RET = 0xa9,
    LOOKUPSWITCH = 0xab,
    IRETURN = 0xac,
    ARETURN = 0xb0,
    WIDE = 0xc4,
};

#define JUMP(opcode, distance) opcode, (uint8_t)((uint16_t)(distance) >> 8), (uint8_t)(distance)
#define WORD(value) 0, 0, 0, value
#define CODE(...) ((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})})

typedef struct {
    char error[400];
    bool is_evaluated;
    int64_t result;
} Outcome;

typedef struct {
    JavaMethod *method;
    JavaField *result;
    int32_t argument;
} Caller;

static void record_error(void *context, Severity severity, const char *message) {
    Outcome *outcome = context;
    if (severity == SEVERITY_ERROR) snprintf(outcome->error, sizeof outcome->error, "%s", message);
}

static void build_caller(void *context, Emitter *emitter) {
    const Caller *caller = context;
    IrNode *argument = emit_constant(emitter, KIND_INT, caller->argument);
    emit_store_field(emitter, caller->result, NULL, emit_call(emitter, caller->method, &argument));
    emit_return(emitter, NULL);
}

/* Makes the code the body of `static int run(int)`, and calls that from a class initialiser. */
static Outcome run(Bytes bytes, int32_t argument) {
    Outcome outcome = {0};
    Arena *arena = arena_new();
    Diagnostics *diagnostics = diagnostics_new(record_error, &outcome);
    ClassPath *path = class_path_open(arena, diagnostics, AOTC_JDK_HOME);
    Loader *loader = loader_new(arena, diagnostics, path);
    AnalysisUniverse *universe = analysis_new(loader, (IrInspection){.verify = true});
    JavaType *object = loader_core_type(loader, "java/lang/Object");
    JavaType *type = loader_synthesize_class(loader, "Sample", 0, object, NULL, 0, NULL);

    ClassFile file = {.location = "Sample.class"};
    Code code = {.file = &file, .max_stack = 3, .max_locals = 4, .bytes = bytes};
    Caller caller = {loader_add_method(loader, type, "run", "(I)I", ACC_STATIC),
                     loader_add_field(loader, type, "result", "I", ACC_STATIC), argument};
    caller.method->body = (MethodBody){.kind = BODY_BYTECODE, .code = &code};
    loader_add_method(loader, type, "<clinit>", "()V", ACC_STATIC)->body =
        (MethodBody){.kind = BODY_BUILT, .build = build_caller, .context = &caller};

    outcome.is_evaluated = analysis_initialize(universe, type);
    outcome.result = heap_load_field(universe->heap, NULL, caller.result);
    analysis_free(universe);
    class_path_close(path);
    diagnostics_free(diagnostics);
    arena_free(arena);
    return outcome;
}

static bool gives(Bytes code, int32_t argument, int64_t expected) {
    Outcome outcome = run(code, argument);
    if (outcome.error[0]) fprintf(stderr, "%s\n", outcome.error);
    return outcome.is_evaluated && outcome.result == expected;
}

static bool is_refused(Bytes code, const char *cause) {
    Outcome outcome = run(code, 0);
    if (strstr(outcome.error, cause) && strstr(outcome.error, "Sample.run(int)")) return true;
    fprintf(stderr, "expected \"%s\", got \"%s\"\n", cause, outcome.error);
    return false;
}

UNIT_TEST(a_loop_sums_its_counter) {
    Bytes code = CODE(ICONST_0, ISTORE_1,                     /* 0 */
                      ILOAD_1, ILOAD_0, IADD, ISTORE_1,       /* 2 */
                      IINC, 0, 0xff, ILOAD_0, JUMP(IFGT, -8), /* 6 */
                      ILOAD_1, IRETURN);
    CU_ASSERT(gives(code, 100, 5050));
}

/* Blocks at 10 and 13 form a loop that can be entered at either. */
#define TWO_ENTRY_LOOP(test)                                                                       \
    CODE(BIPUSH, 3, ISTORE_1, test, JUMP(IFEQ, 9), JUMP(GOTO, 3), /* 0 */                          \
         IINC, 0, 10,                                             /* 10 */                         \
         IINC, 0, 1, IINC, 1, 0xff, ILOAD_1, JUMP(IFNE, -10),     /* 13 */                         \
         ILOAD_0, IRETURN)

UNIT_TEST(an_irreducible_loop_is_entered_at_either_block) {
    CU_ASSERT(gives(TWO_ENTRY_LOOP(ILOAD_0), 0, 23));
    CU_ASSERT(gives(TWO_ENTRY_LOOP(ILOAD_0), 100, 133));
}

UNIT_TEST(folding_may_close_either_entry_of_an_irreducible_loop) {
    CU_ASSERT(gives(TWO_ENTRY_LOOP(ICONST_0), 100, 123));
    CU_ASSERT(gives(TWO_ENTRY_LOOP(ICONST_1), 100, 133));
}

UNIT_TEST(a_subroutine_keeps_the_kinds_of_locals_that_it_leaves_alone) {
    Bytes code = CODE(FCONST_1, FSTORE_1, JUMP(JSR, 13), /* 0 */
                      BIPUSH, 7, ISTORE_1, JUMP(JSR, 7), /* 5 */
                      ILOAD_0, ILOAD_1, IADD, IRETURN,   /* 11 */
                      ASTORE_2, IINC, 0, 10, RET, 2);    /* 15 */
    CU_ASSERT(gives(code, 1, 28));
}

UNIT_TEST(a_ret_may_leave_two_subroutines) {
    Bytes code = CODE(JUMP(JSR, 5), ILOAD_0, IRETURN,            /* 0 */
                      ASTORE_2, JUMP(JSR, 5), ICONST_0, IRETURN, /* 5 */
                      ASTORE_3, WIDE, IINC, 0, 0, 1, 0, RET, 2); /* 11 */
    CU_ASSERT(gives(code, 1, 257));
}

UNIT_TEST(what_throws_or_never_ends_is_left_for_run_time) {
    CU_ASSERT(gives(CODE(BIPUSH, 12, ILOAD_0, IDIV, IRETURN), 4, 3));
    CU_ASSERT_FALSE(run(CODE(BIPUSH, 12, ILOAD_0, IDIV, IRETURN), 0).is_evaluated);
    CU_ASSERT_FALSE(run(CODE(JUMP(GOTO, 0)), 0).is_evaluated);
}

UNIT_TEST(malformed_code_is_refused) {
    CU_ASSERT(is_refused(CODE(0xfe), "unknown or cut short"));
    CU_ASSERT(is_refused(CODE(ICONST_0, BIPUSH), "offset 1 "));
    CU_ASSERT(is_refused(CODE(WIDE, IADD), "unknown or cut short"));
    CU_ASSERT(is_refused(CODE(JUMP(GOTO, -1)), "outside the code"));
    CU_ASSERT(is_refused(CODE(JUMP(GOTO, 1)), "splits an instruction"));
    CU_ASSERT(is_refused(CODE(ICONST_0), "runs off the end"));
    CU_ASSERT(is_refused(CODE(ILOAD, 4, IRETURN), "past max_locals"));
    CU_ASSERT(is_refused(CODE(RET, 0), "outside any subroutine"));
    CU_ASSERT(is_refused(CODE(ILOAD_0, LOOKUPSWITCH, 0, 0, WORD(27), WORD(2), WORD(5), WORD(27),
                              WORD(5), WORD(27), ILOAD_0, IRETURN),
                         "out of order"));
}

UNIT_TEST(wrong_kinds_are_refused) {
    CU_ASSERT(is_refused(CODE(IRETURN), "stack empty"));
    CU_ASSERT(is_refused(CODE(FCONST_1, IRETURN), "expects an int"));
    CU_ASSERT(is_refused(CODE(ILOAD_1, IRETURN), "in its local variable"));
    CU_ASSERT(is_refused(CODE(ACONST_NULL, ARETURN), "method's result"));
    CU_ASSERT(is_refused(CODE(ICONST_0, DUP, DUP, DUP, IRETURN), "past max_stack"));
    CU_ASSERT(is_refused(CODE(LCONST_1, POP, IRETURN), "splits a long"));
    CU_ASSERT(is_refused(CODE(LCONST_1, LSTORE_0, ICONST_0, ISTORE_1, LLOAD_0, L2I, IRETURN),
                         "expects a long"));
}

UNIT_TEST(paths_that_disagree_are_refused) {
    CU_ASSERT(
        is_refused(CODE(ILOAD_0, JUMP(IFEQ, 4), ICONST_0, ICONST_0, IRETURN), "different depths"));
    CU_ASSERT(is_refused(CODE(ICONST_0, ISTORE_1, ILOAD_1, ISTORE_0, FCONST_1, FSTORE_1, ILOAD_0,
                              JUMP(IFEQ, -5), ILOAD_0, IRETURN),
                         "leaves unset"));
}
