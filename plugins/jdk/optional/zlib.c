/* Links the target's zlib, for java.util.zip.Deflater. Debian's cross sysroots have none, and there
 * JZlib, a port of it to Java, stands in. */
#include "emit.h"

#include <string.h>
#include <sys/utsname.h>

#define JZLIB_JAR "/usr/share/java/jzlib.jar"
#define JZLIB_STREAM "com/jcraft/jzlib/ZStream"
#define ZIP "java/util/zip/"

typedef struct {
    bool has_zlib, has_jzlib;
} State;

/* NULL when the target's libraries have no tree of their own. */
static const char *target_root(aotc_build *build) {
    const char *sysroot = aotc_setting(build, "sysroot");
    struct utsname host;
    if (sysroot) return sysroot;
    return uname(&host) == 0 && strcmp(host.machine, aotc_setting(build, "architecture")) == 0
               ? ""
               : NULL;
}

static void find_zlib(aotc_build *build) {
    const char *root = target_root(build);
    const char *system = aotc_format(build, "%s-linux-gnu", aotc_setting(build, "architecture"));
    const char *cross = aotc_format(build, "/usr/%s/lib/libz.a", system);
    const char *places[] = {
        aotc_format(build, "%s/usr/lib/%s/libz.a", root ? root : "", system),
        root ? aotc_format(build, "%s/usr/lib64/libz.a", root) : cross,
        root ? aotc_format(build, "%s/usr/lib/libz.a", root) : cross,
    };
    State *state = jdk_state(build, &jdk_zlib_feature);
    for (size_t i = 0; i < JDK_COUNT(places) && !state->has_zlib; i++) {
        state->has_zlib = aotc_file_exists(build, places[i]);
        if (state->has_zlib) aotc_add_link_input(build, places[i]);
    }
    state->has_jzlib = !state->has_zlib && aotc_file_exists(build, JZLIB_JAR);
    if (state->has_jzlib) aotc_add_classes(build, JZLIB_JAR);
}

/* This is what @TargetClass does, but only a build that needs JZlib has the target. */
static void alias_stream(aotc_build *build) {
    aotc_type *own = jdk_type(build, ZIP "JzlibStream");
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(own, i)); i++)
        aotc_alias_method(build, method,
                          jdk_method(build, JZLIB_STREAM, aotc_method_name(method),
                                     aotc_method_descriptor(method)));
    aotc_alias_type(build, own, JZLIB_STREAM);
}

static void emit_refusal(aotc_build *build, aotc_graph *graph, void *unused) {
    (void)unused;
    jdk_emit_unsupported(build, graph, "deflating, as its build found no zlib for this CPU");
}

/* Each method of Zlib that needs the library has a twin in Jzlib. */
static void stand_in(aotc_build *build, aotc_type *type) {
    const State *state = jdk_state(build, &jdk_zlib_feature);
    if (state->has_zlib || !jdk_is_type(type, ZIP "Zlib")) return;
    if (state->has_jzlib) alias_stream(build);
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        aotc_method *twin =
            aotc_find_method(build, jdk_type(build, ZIP "Jzlib"), aotc_method_name(method),
                             aotc_method_descriptor(method));
        if (!twin || !(aotc_method_access(twin) & AOTC_ACC_STATIC)) continue;
        if (!state->has_jzlib) aotc_build_body(build, twin, emit_refusal, NULL);
        aotc_replace_body(build, method, twin);
    }
}

static void report_stand_in(aotc_build *build) {
    const State *state = jdk_state(build, &jdk_zlib_feature);
    const char *cpu = aotc_setting(build, "architecture");
    bool deflates = aotc_reaches_method(build, ZIP "Deflater", "<init>");
    if (state->has_jzlib && deflates)
        aotc_report(build, AOTC_NOTE, NULL, 0,
                    "there is no libz.a for %s, so JZlib stands in; what it deflates is valid, but "
                    "may not be the same bytes as java's",
                    cpu);
    if (!state->has_zlib && !state->has_jzlib && deflates)
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "there is no libz.a for %s, so Deflater will throw in this image; install "
                    "libjzlib-java, or give a --sysroot that has zlib",
                    cpu);
}

const JdkFeature jdk_zlib_feature = {
    .state_size = sizeof(State),
    .configure = find_zlib,
    .class_loaded = stand_in,
    .after_analysis = report_stand_in,
};
