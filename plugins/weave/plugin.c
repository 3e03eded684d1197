/* The weave plugin: reads the aspects of the class path, and applies their advice to graphs. */
#include "site.h"

static void configure(aotc_build *build) {
    const char *directory = aotc_setting(build, "plugin-directory");
    aotc_add_classes(build, aotc_format(build, "%s/weave.jar", directory));
}

static void trace_patterns(aotc_build *build, AdviceList list) {
    EACH(advice, list)
        weave_report(build, AOTC_NOTE, (*advice)->callee.method, (*advice)->description);
}

static void setup(aotc_build *build) {
    Weaver *weaver = aotc_state(build);
    weaver->traces = aotc_option(build, "trace", 0) != NULL;
    weave_read_own_advice(build);
    weave_read_aspects(build);
    if (weaver->traces) {
        trace_patterns(build, weaver->own_advice);
        trace_patterns(build, weaver->aspectj_advice);
    }
    weaver->is_ready = true;
    EACH(type, weaver->early_types)
        weave_class(build, *type);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    Weaver *weaver = aotc_state(build);
    if (weaver->is_ready)
        weave_class(build, type);
    else
        PUSH(build, weaver->early_types, type);
}

static const aotc_option_declaration options[] = {
    {"trace", NULL, "print each pattern, and each place that it matches"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .omits_casts = true,
    .name = "weave",
    .summary = "applies the aspects on the class path: aotc.weave's, and AspectJ's",
    .options = options,
    .state_size = sizeof(Weaver),
    .configure = configure,
    .setup = setup,
    .class_loaded = class_loaded,
    .after_analysis = weave_survey,
    .evaluate = weave_evaluate,
    .intercept = weave_intercept,
    .block = weave_block,
};
