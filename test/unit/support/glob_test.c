/* Wildcards in names. */
#include "support/glob.h"
#include "test/unit/unit.h"

#include <string.h>

UNIT_TEST(a_star_is_any_text_and_a_question_mark_one_character) {
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "*", ""));
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "a.*", "a.b.C"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "*pay", "pay"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "*ab*ab", "aabxabab"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "T?ll", "Till"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "gr??e", "größe"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PLAIN, "int[]", "int[]"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PLAIN, "?ay", "ay"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PLAIN, "?ay", "repay"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PLAIN, "", "a"));
}

UNIT_TEST(a_dotted_star_stays_in_its_part) {
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "a.*", "a/B"));
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "a.B.*", "a/B$C"));
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "a.B$*", "a/B$C"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_DOTTED, "a.*", "a/b/C"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_DOTTED, "a.B*", "a/B$C"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_DOTTED, "a.B.*", "a/B"));
}

UNIT_TEST(two_dots_are_any_number_of_parts) {
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "a..C", "a/C"));
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "a..C", "a/C/b/C"));
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "*..b..*Test", "x/a/b/c/D$ETest"));
    CU_ASSERT(glob_matches(AOTC_GLOB_DOTTED, "a..", "a/b/C"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_DOTTED, "a..C", "ab/C"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_DOTTED, "*..C", "C"));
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
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PLAIN, pattern, name));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_DOTTED, dotted, path));
}

UNIT_TEST(in_a_path_only_two_stars_cross_folders) {
    CU_ASSERT(glob_matches(AOTC_GLOB_PATH, "a/*.txt", "a/b.txt"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PATH, "**/b.txt", "b.txt"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PATH, "a/**/*b/c", "a/xb/y/zb/c"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PATH, "a/**", "a/b/c"));
    CU_ASSERT(glob_matches(AOTC_GLOB_PATH, "a\\*?", "a*?"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PATH, "a\\*", "ab"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PATH, "a?", "ab"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PATH, "*.txt", "a/b.txt"));
    CU_ASSERT_FALSE(glob_matches(AOTC_GLOB_PATH, "**/b.txt", "a/ab.txt"));
}
