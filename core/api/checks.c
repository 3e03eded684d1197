/* Tells a plugin's author what was wrong with a call. */
#include "api/state.h"

const char *api_phase_name(Phase phase) {
    switch (phase) {
    case PHASE_CONFIGURE: return "stage 1 (Initializing, in configure)";
    case PHASE_ANALYSIS: return "stage 2 (Performing analysis)";
    case PHASE_AFTER_ANALYSIS: return "stage 2 (Performing analysis, in after_analysis)";
    case PHASE_UNIVERSE: return "stage 3 (Building universe)";
    case PHASE_GRAPHS: return "stage 4 (Parsing methods)";
    case PHASE_OPTIMIZING: return "stage 5 (Inlining methods)";
    case PHASE_COMPILATION: return "stage 6 (Compiling methods)";
    case PHASE_BEFORE_WRITE: return "stage 8 (Creating image)";
    case PHASE_AFTER_WRITE: return "stage 8 (Creating image, in after_write)";
    case PHASE_CLEANUP: return "cleanup";
    default: return "stage 1 (Initializing)";
    }
}

bool api_refuse(aotc_build *build, const char *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = arena_vformat(build->host->arena, format, arguments);
    va_end(arguments);
    return diagnostics_error(build->host->diagnostics, "plugin %s: %s in %s: %s",
                             build->plugin.name, call, api_phase_name(build->host->phase), cause);
}

bool api_check_phase(aotc_build *build, const char *call, Phase phases) {
    if (build->host->phase & phases) return true;
    return api_refuse(build, call, "it is too %s for this call; <aotc/plugin.h> gives its stages",
                      build->host->phase < phases ? "early" : "late");
}

void api_refuse_null(aotc_build *build, const char *call, const char *condition) {
    /* A NULL is most often the result of a call that has failed, and said so, already. */
    if (!diagnostics_failed(build->host->diagnostics))
        api_refuse(build, call, "an argument is NULL; the call needs %s", condition);
}

const char *api_method_name(const aotc_build *build, const JavaMethod *method) {
    return method_display_name(build->host->arena, method);
}
