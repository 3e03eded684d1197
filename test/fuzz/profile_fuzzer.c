/* Profiles. Each is read twice, as when the profiles of several runs are added up. */
#include "heat/profile.h"
#include "test/fuzz/fuzz.h"

#include <math.h>

static bool is_count(double count) {
    return isfinite(count) && count >= 0;
}

static void check_site(const ProfileSite *site) {
    VECTOR_EACH(count, site->edges)
        FUZZ_REQUIRE(is_count(count));
    VECTOR_EACH(receiver, site->receivers)
        FUZZ_REQUIRE(*receiver->type && is_count(receiver->count));
}

void fuzz_one(const FuzzInput *input) {
    Profile *profile = profile_new(input->arena);
    for (int round = 0; round < 2; round++)
        if (!profile_read(profile, "input", input->bytes, input->diagnostics)) return;
    VECTOR_EACH(method, profile->methods) {
        FUZZ_REQUIRE(is_count(method->entries));
        VECTOR_EACH(site, method->sites)
            check_site(site);
    }
}
