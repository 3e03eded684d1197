/* Links the target's zlib, for java.util.zip, or makes its functions throw if there is none. */
#include "library.h"

#include <unistd.h>

typedef struct {
    bool is_found;
} State;

static void find_zlib(aotc_build *build) {
    const char *sysroot = aotc_setting(build, "sysroot");
    const char *system = aotc_format(build, "%s-linux-gnu", aotc_setting(build, "architecture"));
    const char *places[] = {
        aotc_format(build, "%s/usr/lib/%s/libz.a", sysroot ? sysroot : "", system),
        sysroot ? aotc_format(build, "%s/usr/lib/libz.a", sysroot)
                : aotc_format(build, "/usr/%s/lib/libz.a", system),
    };
    State *state = jdk_state(build, &jdk_zlib_feature);
    for (size_t i = 0; i < JDK_COUNT(places) && !state->is_found; i++) {
        state->is_found = access(places[i], R_OK) == 0;
        if (state->is_found) aotc_add_link_input(build, places[i]);
    }
}

static aotc_value *refuse_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_is_type(aotc_method_owner(call->method), "java/util/zip/Zlib")) return NULL;
    const State *state = jdk_state(build, &jdk_zlib_feature);
    if (state->is_found) return NULL;
    jdk_emit_unsupported(build, graph, "java.util.zip, as its build found no libz.a for this CPU");
    return jdk_emit_default(build, graph, call->descriptor);
}

/* Every regular expression can reach the inflater, so only deflating and archives are a sign. */
static void warn_if_missed(aotc_build *build) {
    const State *state = jdk_state(build, &jdk_zlib_feature);
    if (!state->is_found && (library_reaches(build, "java/util/zip/Deflater", "<init>") ||
                             library_reaches(build, "java/util/zip/ZipEntry", "<init>") ||
                             library_reaches(build, "java/util/zip/GZIPInputStream", "<init>")))
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "there is no libz.a for %s, so java.util.zip will throw in this image; install "
                    "that CPU's zlib1g-dev, or give a --sysroot that has it",
                    aotc_setting(build, "architecture"));
}

const JdkFeature jdk_zlib_feature = {
    .state_size = sizeof(State),
    .setup = find_zlib,
    .after_analysis = warn_if_missed,
    .invocation = refuse_call,
};
