/* Wildcards in names. */
#include "plugins/weave/glob.h"
#include "test/unit/unit.h"

#include <string.h>

UNIT_TEST(a_star_is_any_text_and_a_question_mark_one_character) {
    CU_ASSERT(weave_glob("*", ""));
    CU_ASSERT(weave_glob("a.*", "a.b.C"));
    CU_ASSERT(weave_glob("*pay", "pay"));
    CU_ASSERT(weave_glob("*ab*ab", "aabxabab"));
    CU_ASSERT(weave_glob("T?ll", "Till"));
    CU_ASSERT(weave_glob("gr??e", "größe"));
    CU_ASSERT(weave_glob("int[]", "int[]"));
    CU_ASSERT_FALSE(weave_glob("?ay", "ay"));
    CU_ASSERT_FALSE(weave_glob("?ay", "repay"));
    CU_ASSERT_FALSE(weave_glob("", "a"));
}

UNIT_TEST(a_dotted_star_stays_in_its_part) {
    CU_ASSERT(weave_dotted_glob("a.*", "a/B"));
    CU_ASSERT(weave_dotted_glob("a.B.*", "a/B$C"));
    CU_ASSERT(weave_dotted_glob("a.B$*", "a/B$C"));
    CU_ASSERT_FALSE(weave_dotted_glob("a.*", "a/b/C"));
    CU_ASSERT_FALSE(weave_dotted_glob("a.B*", "a/B$C"));
    CU_ASSERT_FALSE(weave_dotted_glob("a.B.*", "a/B"));
}

UNIT_TEST(two_dots_are_any_number_of_parts) {
    CU_ASSERT(weave_dotted_glob("a..C", "a/C"));
    CU_ASSERT(weave_dotted_glob("a..C", "a/C/b/C"));
    CU_ASSERT(weave_dotted_glob("*..b..*Test", "x/a/b/c/D$ETest"));
    CU_ASSERT(weave_dotted_glob("a..", "a/b/C"));
    CU_ASSERT_FALSE(weave_dotted_glob("a..C", "ab/C"));
    CU_ASSERT_FALSE(weave_dotted_glob("*..C", "C"));
}

UNIT_TEST(many_wildcards_do_not_take_exponential_time) {
    char pattern[202] = {0}, dotted[302] = {0}, name[2001] = {0}, path[2001] = {0};
    for (size_t index = 0; index < 100; index++) {
        memcpy(pattern + 2 * index, "a*b", sizeof "a*b");
        memcpy(dotted + 3 * index, "a..b", sizeof "a..b");
    }
    memset(name, 'a', sizeof name - 1);
    for (size_t index = 0; index < sizeof path - 2; index++)
        path[index] = index % 2 ? '/' : 'a';
    CU_ASSERT_FALSE(weave_glob(pattern, name));
    CU_ASSERT_FALSE(weave_dotted_glob(dotted, path));
}
