/* Warns of advice that will not run. This plugin brings the API jar, so a class that uses
 * aotc.weave builds without a fault although the weave plugin is not loaded. */
#include "jdk.h"

#define JOIN_POINT "Laotc/weave/JoinPoint;"
#define ASPECT "Lorg/aspectj/lang/annotation/Aspect;"

static void find_advice(aotc_build *build, aotc_type *type, void *data) {
    aotc_method **found = data, *method;
    for (size_t index = 0; !*found && (method = aotc_type_method(type, index)); index++)
        if (aotc_method_annotation(build, method, JOIN_POINT)) *found = method;
}

/* AspectJ's own compiler gives an aspect this method when it weaves it in. */
static void find_aspect(aotc_build *build, aotc_type *type, void *data) {
    aotc_type **found = data;
    if (!*found && aotc_type_annotation(build, type, ASPECT) &&
        !(aotc_type_access(type) & AOTC_ACC_ABSTRACT) &&
        !aotc_find_method(build, type, "aspectOf", NULL))
        *found = type;
}

static void before_analysis(aotc_build *build) {
    if (aotc_plugin_is_loaded(build, "weave")) return;
    aotc_method *advice = NULL;
    aotc_scan_classes(build, JOIN_POINT, find_advice, (void *)&advice);
    if (advice)
        aotc_report(build, AOTC_WARNING, advice, 0,
                    "%s is advice, but nothing is woven; add --plugin=weave",
                    aotc_method_display_name(build, advice));
    aotc_type *aspect = NULL;
    if (!advice) aotc_scan_classes(build, ASPECT, find_aspect, (void *)&aspect);
    if (aspect)
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "%s is an aspect, but nothing is woven; add --plugin=weave, unless the program "
                    "applies its aspects itself",
                    aotc_type_display_name(build, aspect));
}

const JdkFeature jdk_unwoven_feature = {.before_analysis = before_analysis};
