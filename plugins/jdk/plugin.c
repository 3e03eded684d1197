/* The jdk plugin's descriptor, which hands each hook on to the features. */
#include "core/objects.h"
#include "invoke/dynamic.h"
#include "jdk.h"

#include <stdlib.h>

static const JdkFeature *const features[] = {
#define FEATURE_ADDRESS(name) &jdk_##name##_feature,
    JDK_FEATURES(FEATURE_ADDRESS)
#undef FEATURE_ADDRESS
};

#define RUN_EACH(hook, ...)                                                                        \
    for (size_t index = 0; index < JDK_COUNT(features); index++)                                   \
        if (features[index]->hook) features[index]->hook(__VA_ARGS__)

#define ASK_EACH(answer, hook, ...)                                                                \
    for (size_t index = 0; index < JDK_COUNT(features) && !(answer); index++)                      \
        if (features[index]->hook) (answer) = features[index]->hook(__VA_ARGS__)

void *jdk_state(aotc_build *build, const JdkFeature *feature) {
    void *state = aotc_recall(build, feature, NULL);
    if (!state) {
        state = aotc_allocate(build, feature->state_size);
        aotc_remember(build, feature, NULL, state);
    }
    return state;
}

int jdk_release(aotc_build *build) {
    return (int)strtol(aotc_setting(build, "jdk-release"), NULL, 10);
}

static bool check_release(aotc_build *build) {
    static const int releases[] = {JDK_RELEASES};
    const char *list = "";
    for (size_t index = 0; index < JDK_COUNT(releases); index++) {
        if (releases[index] == jdk_release(build)) return true;
        const char *separator = index == 0 ? "" : index + 1 < JDK_COUNT(releases) ? ", " : " or ";
        list = aotc_format(build, "%s%s%d", list, separator, releases[index]);
    }
    aotc_report(build, AOTC_ERROR, NULL, 0,
                "%s is JDK %d, which is not supported; name a JDK %s with --jdk",
                aotc_setting(build, "jdk-home"), jdk_release(build), list);
    return false;
}

static void configure(aotc_build *build) {
    if (!check_release(build)) return;
    aotc_add_classes(build,
                     aotc_format(build, "%s/jdk.jar", aotc_setting(build, "plugin-directory")));
    aotc_add_classes(build, aotc_setting(build, "api-jar"));
    RUN_EACH(configure, build);
}

static void setup(aotc_build *build) {
    RUN_EACH(setup, build);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    RUN_EACH(class_loaded, build, type);
}

static void before_analysis(aotc_build *build) {
    RUN_EACH(before_analysis, build);
}

static void during_analysis(aotc_build *build) {
    RUN_EACH(during_analysis, build);
}

static void after_analysis(aotc_build *build) {
    RUN_EACH(after_analysis, build);
}

static void cleanup(aotc_build *build) {
    RUN_EACH(cleanup, build);
}

static void type_reachable(aotc_build *build, aotc_type *type) {
    RUN_EACH(type_reachable, build, type);
}

static void method_reachable(aotc_build *build, aotc_method *method) {
    RUN_EACH(method_reachable, build, method);
}

static void object_reachable(aotc_build *build, aotc_object *object) {
    RUN_EACH(object_reachable, build, object);
}

static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    bool answered = false;
    ASK_EACH(answered, evaluate, build, method, arguments, result);
    return answered;
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_value *result = NULL;
    ASK_EACH(result, invocation, build, graph, call);
    return result;
}

static aotc_value *field_access(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access) {
    aotc_value *result = NULL;
    ASK_EACH(result, field_access, build, graph, access);
    return result;
}

static const aotc_option_declaration options[] = {
    {"charset", "NAME", "include this charset, or all, although the code does not ask for it"},
    {"conf", "FILE",
     "embed this configuration file of the JDK, or all, with the machine's settings"},
    {"language", "CODE", "keep the locale data of only English and such languages, such as de"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .allows_open_world = true,
    .is_repeatable = true,
    .omits_casts = true,
    .name = "jdk",
    .summary = "makes the JDK's class library work without a JVM",
    .options = options,
    .configure = configure,
    .setup = setup,
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .during_analysis = during_analysis,
    .after_analysis = after_analysis,
    .cleanup = cleanup,
    .type_reachable = type_reachable,
    .method_reachable = method_reachable,
    .object_reachable = object_reachable,
    .string_created = jdk_fill_string,
    .class_object_created = jdk_fill_class_object,
    .evaluate = evaluate,
    .invocation = invocation,
    .field_access = field_access,
    .dynamic = jdk_link_dynamic_site,
};
