/* Questions to the table of types. */
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

UNIT_TEST(subclasses_are_a_range) {
    CU_ASSERT_TRUE(aotc_check_subtype(TYPE_NODE, TYPE_NODE));
    CU_ASSERT_TRUE(aotc_check_subtype(TYPE_TASK, TYPE_NODE));
    CU_ASSERT_FALSE(aotc_check_subtype(TYPE_OBJECT, TYPE_NODE));
    CU_ASSERT_FALSE(aotc_check_subtype(TYPE_STACK_OVERFLOW, TYPE_NODE));
}

UNIT_TEST(interfaces_use_marks) {
    CU_ASSERT_TRUE(aotc_check_subtype(TYPE_TASK, TYPE_RUNNABLE));
    CU_ASSERT_FALSE(aotc_check_subtype(TYPE_NODE, TYPE_RUNNABLE));
}

UNIT_TEST(an_initializer_that_was_left_out_is_reported) {
    CU_ASSERT_TRUE(aotc_initialize_type(TYPE_NODE));
    CU_ASSERT_FALSE(aotc_initialize_type(TYPE_RUNNABLE));
}
