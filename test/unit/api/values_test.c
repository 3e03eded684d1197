/* Constants keep their Java meaning on the way between a plugin and the core. */
#include "api/state.h"
#include "test/unit/unit.h"

#include <math.h>

static int64_t integer_bits(Kind kind, int64_t value) {
    return api_bits(kind, (aotc_constant){.integer = value});
}

UNIT_TEST(integers_are_cut_to_their_kind) {
    CU_ASSERT_EQUAL(integer_bits(KIND_BOOLEAN, 2), 1);
    CU_ASSERT_EQUAL(integer_bits(KIND_BYTE, 0xff), -1);
    CU_ASSERT_EQUAL(integer_bits(KIND_CHAR, -1), 0xffff);
    CU_ASSERT_EQUAL(integer_bits(KIND_SHORT, 0x18000), INT16_MIN);
    CU_ASSERT_EQUAL(integer_bits(KIND_INT, 0x180000000), INT32_MIN);
    CU_ASSERT_EQUAL(integer_bits(KIND_LONG, INT64_MIN), INT64_MIN);
}

UNIT_TEST(reals_travel_as_their_own_bits) {
    CU_ASSERT_EQUAL(api_bits(KIND_FLOAT, (aotc_constant){.real = -0.0}), 0x80000000);
    CU_ASSERT_EQUAL(api_bits(KIND_DOUBLE, (aotc_constant){.real = 1.0}), 0x3ff0000000000000);
    CU_ASSERT_EQUAL(api_constant(NULL, KIND_FLOAT, 0xc0200000).real, -2.5);
    CU_ASSERT(isnan(api_constant(NULL, KIND_FLOAT, 0x7fc00000).real));
}

UNIT_TEST(null_is_object_zero) {
    CU_ASSERT_EQUAL(api_bits(KIND_REFERENCE, (aotc_constant){.object = NULL}), 0);
    CU_ASSERT_PTR_NULL(api_constant(NULL, KIND_REFERENCE, 0).object);
}
