/* Code that the JVM would not run is refused, with its class, its method and the offset. */
#include "test/unit/parse/sample.h"
#include "test/unit/support/recorder.h"
#include "test/unit/unit.h"

#include <stdio.h>

#define RUN(...) ((Sample){.bytes = CODE(__VA_ARGS__)})
#define CONSTRUCT(...) ((Sample){.bytes = CODE(__VA_ARGS__), .is_constructor = true})

static bool is_reported(Sample sample, bool is_refused, int offset, const char *cause) {
    Outcome outcome = sample_run(sample);
    char glob[300];
    snprintf(glob, sizeof glob, "Sample.class: invalid bytecode at offset %d of Sample.*: *%s*%s",
             offset, cause, is_refused ? "again" : "throws VerifyError*");
    return recorder_matches(outcome.message, glob) && outcome.is_refused == is_refused &&
           !outcome.is_evaluated;
}

static bool is_refused(Sample sample, int offset, const char *cause) {
    return is_reported(sample, true, offset, cause);
}

static bool throws(Sample sample, int offset, const char *cause) {
    return is_reported(sample, false, offset, cause);
}

static bool passes(Sample sample) {
    return recorder_matches(sample_run(sample).message, "");
}

static Sample covered(Sample sample, const ExceptionRange *range) {
    sample.ranges = range;
    sample.range_count = 1;
    return sample;
}

UNIT_TEST(malformed_code_is_refused) {
    CU_ASSERT(is_refused(RUN(0xfe), 0, "unknown or cut short"));
    CU_ASSERT(is_refused(RUN(op_iconst_0, op_bipush), 1, "unknown or cut short"));
    CU_ASSERT(is_refused(RUN(op_wide, op_iadd), 0, "unknown or cut short"));
    CU_ASSERT(is_refused(RUN(WITH(op_goto, -1)), 0, "outside the code"));
    CU_ASSERT(is_refused(RUN(WITH(op_goto, 1)), 1, "splits an instruction"));
    CU_ASSERT(is_refused(RUN(op_iconst_0), 0, "runs off the end"));
    CU_ASSERT(is_refused(RUN(op_iload, 4, op_ireturn), 0, "past max_locals"));
    CU_ASSERT(is_refused(RUN(op_lconst_0, op_lstore_3, op_return), 1, "past max_locals"));
    CU_ASSERT(is_refused(RUN(op_iload_0, op_lookupswitch, 0, 0, WORD(27), WORD(2), WORD(5),
                             WORD(27), WORD(5), WORD(27), op_iload_0, op_ireturn),
                         1, "out of order"));
}

UNIT_TEST(operands_must_name_what_the_instruction_takes) {
    CU_ASSERT(is_refused(RUN(WITH(op_new, POOL_TEXT), op_athrow), 0, "wrong kind"));
    CU_ASSERT(is_refused(RUN(WITH(op_ldc2_w, POOL_TEXT), op_athrow), 0, "wrong size"));
    CU_ASSERT(is_refused(RUN(op_ldc, 200, op_athrow), 0, "wrong kind"));
    CU_ASSERT(is_refused(RUN(op_iload_0, op_newarray, 3, op_athrow), 1, "no such type"));
    CU_ASSERT(is_refused(RUN(op_iload_0, WITH(op_multianewarray, POOL_OBJECT), 1, op_athrow), 1,
                         "dimensions"));
    CU_ASSERT(is_refused(RUN(op_aconst_null, WITH(op_invokevirtual, POOL_RUN), op_athrow), 1,
                         "wrong kind"));
    CU_ASSERT(is_refused(RUN(WITH(op_invokestatic, POOL_OBJECT_CONSTRUCTOR), op_athrow), 0,
                         "names an initialiser"));
}

UNIT_TEST(wrong_kinds_are_refused) {
    CU_ASSERT(is_refused(RUN(op_ireturn), 0, "stack empty"));
    CU_ASSERT(is_refused(RUN(op_fconst_1, op_ireturn), 1, "expects an int, but finds a float"));
    CU_ASSERT(is_refused(RUN(op_iload_1, op_ireturn), 0, "expects an int, but finds no value"));
    CU_ASSERT(is_refused(RUN(op_aconst_null, op_areturn), 1, "method's result"));
    CU_ASSERT(is_refused(RUN(op_iload_0, op_athrow), 1, "expects a reference"));
    CU_ASSERT(is_refused(RUN(op_iconst_0, op_dup, op_dup, op_dup, op_ireturn), 3, "max_stack"));
}

UNIT_TEST(a_long_stays_whole) {
    CU_ASSERT(is_refused(RUN(op_lconst_1, op_pop, op_ireturn), 1, "splits a long"));
    CU_ASSERT(is_refused(RUN(op_lconst_1, op_iload_0, op_swap, op_ireturn), 2, "splits a long"));
    CU_ASSERT(is_refused(RUN(op_lconst_1, op_ireturn), 1, "finds a long"));
    CU_ASSERT(is_refused(RUN(op_lconst_1, op_lstore_0, op_iload_1, op_ireturn), 2, "half"));
    CU_ASSERT(is_refused(
        RUN(op_lconst_1, op_lstore_0, op_iconst_0, op_istore_1, op_lload_0, op_l2i, op_ireturn), 4,
        "second half"));
}

UNIT_TEST(paths_that_disagree_are_refused) {
    CU_ASSERT(is_refused(RUN(op_iload_0, WITH(op_ifeq, 4), op_iconst_0, op_iconst_0, op_ireturn), 4,
                         "different depths"));
    CU_ASSERT(is_refused(
        RUN(op_iload_0, op_iload_0, WITH(op_ifeq, 4), op_i2f, op_pop, op_iload_0, op_ireturn), 5,
        "with an int and with a float"));
    CU_ASSERT(is_refused(RUN(op_iconst_0, op_istore_1, op_iload_1, op_pop, op_fconst_1, op_fstore_1,
                             op_iload_0, WITH(op_ifeq, -5), op_iload_0, op_ireturn),
                         2, "no value that all paths agree on"));
}

UNIT_TEST(code_that_folding_would_drop_is_verified_too) {
    CU_ASSERT(is_refused(
        RUN(op_iconst_0, WITH(op_ifeq, 5), op_fconst_0, op_ireturn, op_iload_0, op_ireturn), 5,
        "finds a float"));
    CU_ASSERT(is_refused(RUN(WITH(op_new, POOL_MISSING), op_ireturn), 3, "expects an int"));
}

UNIT_TEST(a_handler_sees_the_locals_of_every_instruction_that_it_covers) {
    Sample sample = RUN(op_fconst_0, op_fstore_0, op_iconst_0, op_ireturn, op_iload_0, op_ireturn);
    CU_ASSERT(passes(covered(sample, &(ExceptionRange){0, 2, 4, 0})));
    CU_ASSERT(is_refused(covered(sample, &(ExceptionRange){0, 3, 4, 0}), 4, "no value"));
    CU_ASSERT(throws(covered(sample, &(ExceptionRange){0, 1, 4, POOL_NUMBER}), 4,
                     "a handler expects a reference to java.lang.Throwable"));
}

UNIT_TEST(a_return_address_is_only_for_ret) {
    CU_ASSERT(is_refused(RUN(op_ret, 0), 0, "outside any subroutine"));
    CU_ASSERT(is_refused(RUN(WITH(op_jsr, 3), op_ireturn), 3, "finds a return address"));
    CU_ASSERT(is_refused(RUN(WITH(op_jsr, 3), op_astore_1, op_aload_1, op_athrow), 4, "address"));
    CU_ASSERT(is_refused(RUN(WITH(op_jsr, 5), op_iload_0, op_ireturn, op_astore_1, op_ret, 0), 6,
                         "does not return from"));
}

UNIT_TEST(an_array_must_be_of_the_instruction_s_kind) {
    enum { BOOLEAN = 4, BYTE = 8 };
    CU_ASSERT(passes(RUN(op_iload_0, op_newarray, BOOLEAN, op_iload_0, op_baload, op_ireturn)));
    CU_ASSERT(is_refused(RUN(op_iload_0, op_newarray, BYTE, op_iload_0, op_iaload, op_ireturn), 4,
                         "another kind"));
    CU_ASSERT(is_refused(RUN(op_iload_0, op_newarray, BYTE, op_iload_0, op_aaload, op_athrow), 4,
                         "another kind"));
    CU_ASSERT(is_refused(RUN(op_ldc, POOL_TEXT, op_arraylength, op_ireturn), 2,
                         "expects an array, but finds a reference to java.lang.String"));
}

#define SUPER WITH(op_invokespecial, POOL_OBJECT_CONSTRUCTOR)

UNIT_TEST(an_object_is_constructed_once_and_before_it_is_used) {
    CU_ASSERT(passes(RUN(WITH(op_new, POOL_OBJECT), op_dup, op_astore_1, SUPER, op_aload_1,
                         WITH(op_instanceof, POOL_NUMBER), op_ireturn)));
    CU_ASSERT(is_refused(RUN(WITH(op_new, POOL_OBJECT), op_athrow), 3, "not constructed yet"));
    CU_ASSERT(is_refused(RUN(WITH(op_new, POOL_LONG), SUPER, op_athrow), 3, "another class"));
    CU_ASSERT(passes(CONSTRUCT(op_aload_0, SUPER, op_return)));
    CU_ASSERT(is_refused(CONSTRUCT(op_aload_0, SUPER, op_aload_0, SUPER, op_return), 5,
                         "expects an object that is not constructed yet"));
    CU_ASSERT(is_refused(CONSTRUCT(op_aload_0, WITH(op_ifnull, 7), op_aload_0, SUPER, op_return), 8,
                         "may not have called another"));
}

/* Calls intValue on the first element of an array of either type. */
#define EITHER_ARRAY(first, second)                                                                \
    RUN(op_iconst_1, op_iload_0, WITH(op_ifeq, 9), WITH(op_anewarray, first), WITH(op_goto, 6),    \
        WITH(op_anewarray, second), op_iconst_0, op_aaload,                                        \
        WITH(op_invokevirtual, POOL_INT_VALUE), op_ireturn)

UNIT_TEST(an_object_of_the_wrong_class_makes_its_method_throw) {
    CU_ASSERT(throws(RUN(op_ldc, POOL_TEXT, WITH(op_invokevirtual, POOL_INT_VALUE), op_ireturn), 2,
                     "to java.lang.Number, but finds a reference to java.lang.String"));
    CU_ASSERT(throws(RUN(op_ldc, POOL_TEXT, op_athrow), 2, "java.lang.Throwable"));
    CU_ASSERT(throws(RUN(op_ldc, POOL_TEXT, WITH(op_invokestatic, POOL_TAKE_MISSING), op_athrow), 2,
                     "a reference to Missing"));
    CU_ASSERT(passes(EITHER_ARRAY(POOL_INTEGER, POOL_LONG)));
    CU_ASSERT(passes(EITHER_ARRAY(POOL_MISSING, POOL_LONG)));
    CU_ASSERT(throws(EITHER_ARRAY(POOL_INTEGER, POOL_OBJECT), 16, "to java.lang.Object"));
}
