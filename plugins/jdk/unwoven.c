/* Warns of advice that will not run. This plugin brings the API jar, so a class that uses
 * aotc.weave builds without a fault although the weave plugin is not loaded. */
#include "jdk.h"

#define JOIN_POINT "Laotc/weave/JoinPoint;"

static void find_advice(aotc_build *build, aotc_type *type, void *data) {
    aotc_method **found = data, *method;
    for (size_t index = 0; !*found && (method = aotc_type_method(type, index)); index++)
        if (aotc_method_annotation(build, method, JOIN_POINT)) *found = method;
}

static void before_analysis(aotc_build *build) {
    if (aotc_plugin_is_loaded(build, "weave")) return;
    aotc_method *advice = NULL;
    aotc_scan_classes(build, JOIN_POINT, find_advice, (void *)&advice);
    if (advice)
        aotc_report(build, AOTC_WARNING, advice, 0,
                    "%s is advice, but nothing is woven; add --plugin=weave",
                    aotc_method_display_name(build, advice));
}

const JdkFeature jdk_unwoven_feature = {.before_analysis = before_analysis};
