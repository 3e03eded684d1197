/* Reading profiles. */
#include "heat/profile.h"
#include "test/unit/support/recorder.h"
#include "test/unit/unit.h"

#include <string.h>

static const char sample[] = "aotc profile 1\n"
                             "method a.B.run()V 3\n"
                             "branch 7 0 10 20\n"
                             "dispatch 7 0 a.C 5 a.D 1\n"
                             "end\n";

static bool read_text(Recorder *recorder, Profile *profile, const char *text) {
    Bytes contents = {(const uint8_t *)text, strlen(text)};
    return profile_read(profile, "p", contents, recorder->diagnostics);
}

static void expect_sample(Profile *profile, double times) {
    const ProfileMethod *method = profile_method(profile, "a.B.run()V");
    CU_ASSERT_PTR_NOT_NULL_FATAL(method);
    CU_ASSERT_EQUAL(method->entries, 3 * times);
    const ProfileSite *branch = profile_site(profile, method, (ProfilePlace){false, 7, 0});
    const ProfileSite *dispatch = profile_site(profile, method, (ProfilePlace){true, 7, 0});
    CU_ASSERT_FATAL(branch && branch->edges.count == 2);
    CU_ASSERT_EQUAL(branch->edges.items[1], 20 * times);
    CU_ASSERT_FATAL(dispatch && dispatch->receivers.count == 2);
    CU_ASSERT_STRING_EQUAL(dispatch->receivers.items[0]->type, "a.C");
    CU_ASSERT_EQUAL(dispatch->receivers.items[0]->count, 5 * times);
    CU_ASSERT_PTR_NULL(profile_site(profile, method, (ProfilePlace){false, 7, 1}));
    CU_ASSERT_PTR_NULL(profile_method(profile, "a.B.stop()V"));
}

UNIT_TEST(profiles_add_up_whether_apart_or_joined) {
    Recorder *recorder = recorder_new();
    Profile *profile = profile_new(recorder->arena);
    CU_ASSERT(read_text(recorder, profile, sample));
    expect_sample(profile, 1);
    CU_ASSERT(read_text(recorder, profile, arena_format(recorder->arena, "%s%s", sample, sample)));
    expect_sample(profile, 3);
    recorder_free(recorder);
}

UNIT_TEST(a_profile_survives_an_editor) {
    Recorder *recorder = recorder_new();
    Profile *profile = profile_new(recorder->arena);
    CU_ASSERT(read_text(recorder, profile,
                        "\xEF\xBB\xBF"
                        "aotc profile 1\r\n\r\nmethod a.B.run()V 3 \r\n"
                        "\tbranch 7 0\t10 20\r\ndispatch 7 0 a.C 5 a.D 1\r\nend"));
    expect_sample(profile, 1);
    recorder_free(recorder);
}

UNIT_TEST(a_fault_names_its_line_and_cause) {
    static const char *const faults[][2] = {
        {"", "p:1: the file is empty;*"},
        {"PK\3\4", "p:1: expected \"aotc profile 1\"*"},
        {"aotc profile 2\n", "p:1: *later aotc*"},
        {"aotc profile 1\nmethod m 1", "p:2: the profile is cut short*"},
        {"aotc profile 1\naotc profile 1\nend", "p:2: *cut short*"},
        {"aotc profile 1\nbranch 1 0 2\nend", "p:2: expected the place of a branch*"},
        {"aotc profile 1\nmethod m -1\nend", "p:2: expected a method and its count*"},
        {"aotc profile 1\nmethod m 1 2\nend", "p:2: expected the end of the line*"},
        {"aotc profile 1\nmethod m 1\nbranch 1 0 2x\nend", "p:3: expected a count*"},
        {"aotc profile 1\nmethod m 1\ndispatch 1 0 T\nend", "p:3: expected a type and*"},
    };
    Recorder *recorder = recorder_new();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        CU_ASSERT_FALSE(read_text(recorder, profile_new(recorder->arena), faults[i][0]));
        ASSERT_MATCHES(recorder->last_error, faults[i][1]);
    }
    recorder_free(recorder);
}
