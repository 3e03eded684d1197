/* Refuses to build an application that calls a banned method.
 *
 *     aotc --plugin=./ban.so,method=java.lang.System.exit,method='sun.misc.*' -jar app.jar
 *
 * It reads the hosted universe, so it judges only calls that are in the image: dead code may name
 * anything. */
#include <aotc/plugin.h>

/* The pattern that bans the method, or NULL. */
static const char *ban_on(aotc_build *build, const aotc_method *method) {
    const char *owner = aotc_type_display_name(build, aotc_method_owner(method));
    const char *name = aotc_format(build, "%s.%s", owner, aotc_method_name(method));
    const char *pattern;
    for (size_t index = 0; (pattern = aotc_option(build, "method", index)); index++)
        if (aotc_glob_matches(AOTC_GLOB_SHELL, pattern, name)) return pattern;
    return NULL;
}

static void setup(aotc_build *build) {
    if (!aotc_option(build, "method", 0))
        aotc_report(build, AOTC_ERROR, NULL, 0, "nothing is banned; add ,method=GLOB to --plugin");
}

static void graph_ready(aotc_build *build, const aotc_hosted_method *hosted) {
    aotc_method *caller = aotc_hosted_method_source(hosted);
    if (aotc_type_origin(aotc_method_owner(caller)) != AOTC_FROM_APPLICATION) return;
    const aotc_hosted_method *found;
    for (size_t index = 0; (found = aotc_hosted_method_callee(build, hosted, index)); index++) {
        const aotc_method *callee = aotc_hosted_method_source(found);
        const char *pattern = ban_on(build, callee);
        if (!pattern) continue;
        aotc_report(build, AOTC_ERROR, caller, 0, "%s calls %s, which method=%s bans",
                    aotc_method_display_name(build, caller),
                    aotc_method_display_name(build, callee), pattern);
    }
}

static const aotc_option_declaration options[] = {
    {"method", "GLOB", "ban the methods whose class and name match; may be repeated"},
    {NULL, NULL, NULL},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "ban",
    .summary = "refuses an application that calls a banned method",
    .options = options,
    .setup = setup,
    .graph_ready = graph_ready,
};
