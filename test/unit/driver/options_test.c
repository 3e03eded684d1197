/* The command line and argument files. */
#include "driver/options.h"
#include "test/unit/support/recorder.h"
#include "test/unit/unit.h"

#include <string.h>

/* The line's words are parted by single spaces. */
static bool parse(Recorder *recorder, const char *line, Options *options) {
    Words words = {0};
    char *rest = arena_format(recorder->arena, "%s", line);
    for (const char *word; (word = strsep(&rest, " "));)
        VECTOR_PUSH(recorder->arena, words, word);
    return options_parse(recorder->arena, recorder->diagnostics, words, options);
}

static const char *joined(Recorder *recorder, Words words) {
    Buffer text = {.arena = recorder->arena};
    VECTOR_EACH(word, words)
        buffer_format(&text, "<%s>", word);
    return buffer_text(&text);
}

UNIT_TEST(options_may_come_in_any_order_and_the_last_one_wins) {
    Recorder *recorder = recorder_new();
    Options options = {0};
    CU_ASSERT(parse(recorder, "-O2 a.Main -cp x --class-path=y -o out -j 9 -j3 -O0 --jdk /j -g",
                    &options));
    ASSERT_MATCHES(options.main_class, "a.Main");
    ASSERT_MATCHES(options.class_path, "y");
    ASSERT_MATCHES(options.output, "out");
    ASSERT_MATCHES(options.jdk_home, "/j");
    CU_ASSERT(options.thread_count == 3 && options.level == '0' && options.debug_info);
    CU_ASSERT(parse(recorder, "-jar app.jar", &options));
    CU_ASSERT(options.jar && options.level == '2' && options.thread_count >= 1);
    recorder_free(recorder);
}

UNIT_TEST(lists_keep_their_order) {
    Recorder *recorder = recorder_new();
    Options options = {0};
    CU_ASSERT(parse(recorder,
                    "--plugin=weave,trace --no-plugin=reflect -Xmx1g -Da=b=c -Xgc:log A.java "
                    "--preserve=a.* --add-opens java.base/java.lang=ALL-UNNAMED b/B.java",
                    &options));
    ASSERT_MATCHES(joined(recorder, options.plugins), "<jdk><substitute><jni><weave,trace>");
    ASSERT_MATCHES(joined(recorder, options.run_time_options), "<-Xmx1g><-Da=b=c><-Xgc:log>");
    ASSERT_MATCHES(joined(recorder, options.sources), "<A.java><b/B.java>");
    ASSERT_MATCHES(joined(recorder, options.plugin_arguments), "<--preserve=a.?>");
    ASSERT_MATCHES(joined(recorder, options.added_opens), "<java.base/java.lang=ALL-UNNAMED>");
    recorder_free(recorder);
}

UNIT_TEST(wrong_usage_is_one_error_that_names_the_word) {
    static const char *const cases[][2] = {
        {"-x", "-x: unknown option*"},
        {"-O3", "-O3: that is native-image's option; write -O2*"},
        {"-H:Name=app", "-H:Name=app: *; write -o app"},
        {"-R:MaxHeapSize=1g", "*; write -Xmx1g"},
        {"--target=linux-aarch64", "*; write --target=aarch64"},
        {"-m app -jar app.jar", "-m: it names the program*"},
        {"-XX:MaxRAMPercentage=101", "*: expected 0 to 100"},
        {"-O9", "-O9: the levels are -O0, -O2 and -Os"},
        {"-o", "-o: the value is missing; write -o FILE"},
        {"--why=", "--why=: the value is missing; write --why=NAME"},
        {"--static=yes", "--static=yes: this option takes no value"},
        {"-j0", "-j0: expected from 1 to *"},
        {"-j 2x", "-j: expected from 1 to *, not 2x"},
        {"-Xmx33g", "-Xmx33g: the heap can be at most 32g"},
        {"-Xssbig", "-Xssbig: expected a size*"},
        {"-Xmn1g", "-Xmn1g: unknown option*"},
        {"-D=1", "-D=1: expected -Dkey=value"},
        {"--target=vax", "--target=vax: unknown target vax; *x86_64*"},
        {"--no-plugin=weave", "--no-plugin=weave: no such plugin *"},
        {"--add-opens=java.base", "*: expected MODULE/PACKAGE=ALL-UNNAMED*"},
        {"--report=r.txt", "--report=r.txt: expected a name that ends in *"},
        {"Main argument", "argument: the main class is Main already; *"},
        {"app.jar", "app.jar: *put -jar or -cp before a jar"},
        {"-jar app.jar Main", "-jar: *write -cp app.jar MAIN"},
        {"@absent", "@absent: cannot read the file: No such file*"},
    };
    Recorder *recorder = recorder_new();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Options options;
        CU_ASSERT_FALSE(parse(recorder, cases[i][0], &options));
        CU_ASSERT_EQUAL(recorder->error_count, (int)i + 1);
        ASSERT_MATCHES(recorder->last_error, cases[i][1]);
    }
    recorder_free(recorder);
}

UNIT_TEST(an_argument_file_reads_as_it_does_for_java) {
    Recorder *recorder = recorder_new();
    const char *path = recorder_write(recorder, "arguments",
                                      "\xef\xbb\xbf-cp \"my lib\":'b\\\\c'\r\n"
                                      "# a comment\r\n"
                                      "\"one\\\r\n    line\\t\" '' a\\b @nested \"open\r\n"
                                      "last");
    const char *given[] = {"first", arena_format(recorder->arena, "@%s", path), "@@literal"};
    Arguments arguments = {0};
    CU_ASSERT(arguments_expand(recorder->arena, recorder->diagnostics,
                               (Words){given, COUNT_OF(given), COUNT_OF(given)}, &arguments));
    ASSERT_MATCHES(joined(recorder, arguments.words),
                   "<first><-cp><my lib:b\\c><oneline\t><><a\\b><@nested><open><last><@literal>");
    CU_ASSERT_EQUAL(arguments.files.count, 1);
    recorder_free(recorder);
}
