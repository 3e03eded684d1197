/* The run-time options. */
#include "runtime/options.h"
#include "test/unit/runtime/mock_image.h"
#include "test/unit/unit.h"

#include <string.h>
#include <sys/wait.h>

UNIT_TEST(sizes_take_units_in_either_case) {
    OptionValues options = {0};
    CU_ASSERT_PTR_NULL(option_apply(&options, "-Xmx32G"));
    CU_ASSERT_EQUAL(options.heap_limit, (size_t)32 << 30);
    CU_ASSERT_PTR_NULL(option_apply(&options, "-Xmx4194304"));
    CU_ASSERT_EQUAL(options.heap_limit, 4 << 20);
    CU_ASSERT_PTR_NULL(option_apply(&options, "-Xss512k"));
    CU_ASSERT_EQUAL(options.stack_size, 512 << 10);
}

UNIT_TEST(bad_options_are_refused) {
    static const char *const bad[] = {
        "-Xmx",   "-Xmx-1g", "-Xmx33g", "-Xmx1k", "-Xmx8mb", "-Xmx16777217t", "-Xmx1.5g",
        "-Xss2g", "-D",      "-D=x",    "-Xgc",   "-Xgc:",   "-Xgc:logs",     "main",
    };
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        CU_ASSERT_PTR_NOT_NULL(option_apply(&(OptionValues){0}, bad[i]));
}

UNIT_TEST(quotes_keep_spaces_in_a_word) {
    char text[] = " -Da='b \"c'\t\"-Dd=e f\" -Dg=\r\n", *rest = text;
    static const char *const words[] = {"-Da=b \"c", "-Dd=e f", "-Dg="};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const char *word = runtime_options_next_word(&rest, "the test");
        CU_ASSERT(word && strcmp(word, words[i]) == 0);
    }
    CU_ASSERT_PTR_NULL(runtime_options_next_word(&rest, "the test"));
}

static void read_defaults_and_overrides(void) {
    runtime_options_read("-Xmx8m\0-Xss1m\0-Dk=built in\0", "-Xmx16m -Dk=later -Xgc:log");
    REQUIRE(runtime_options.heap_limit == 16 << 20 && runtime_options.stack_size == 1 << 20);
    REQUIRE(runtime_options.log && !runtime_options.stress);
    REQUIRE(runtime_properties.count == 2);
    REQUIRE(strcmp(runtime_properties.items[0], "k=built in") == 0);
    REQUIRE(strcmp(runtime_properties.items[1], "k=later") == 0);
}

UNIT_TEST(the_environment_overrides_the_defaults) {
    CU_ASSERT_EQUAL(mock_run("", read_defaults_and_overrides), 0);
}

UNIT_TEST(a_bad_option_ends_the_process) {
    CU_ASSERT_EQUAL(mock_run("-Xnothing", mock_wipe_stack), W_EXITCODE(1, 0));
    CU_ASSERT_EQUAL(mock_run("-Dk='open", mock_wipe_stack), W_EXITCODE(1, 0));
}
