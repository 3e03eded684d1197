/* A plugin that ends a build in the way that its option names. */
#include <aotc/plugin.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool is_kind(aotc_build *build, const char *kind) {
    return strcmp(aotc_option(build, "kind", 0), kind) == 0;
}

static size_t descend(const volatile char *above) {
    volatile char frame[1024] = {*above};
    return *above ? descend(frame) + 1 : 0;
}

static void setup(aotc_build *build) {
    if (is_kind(build, "killed")) raise(SIGKILL);
    if (is_kind(build, "null")) aotc_report(build, AOTC_NOTE, NULL, 0, "%s", aotc_type_name(NULL));
    if (is_kind(build, "recursion")) descend("down");
    if (is_kind(build, "abort")) abort();
    if (is_kind(build, "bad-object")) aotc_add_link_input(build, "junk.o");
}

static void after_write(aotc_build *build) {
    if (is_kind(build, "late-error")) aotc_report(build, AOTC_ERROR, NULL, 0, "too late");
    if (is_kind(build, "late-crash")) abort();
}

static const aotc_option_declaration options[] = {{"kind", "NAME", "what goes wrong"}, {0}};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER, .name = "mishap",           .options = options,
    .setup = setup,     .after_write = after_write,
};
