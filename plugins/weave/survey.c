/* Tells advice that matches nothing from advice on code that the program never reaches. The
 * analysis has loaded only what it needed, so the rest of the class path is searched here. */
#include "site.h"

#include <stdlib.h>

enum { CLASS_VERSION_OFFSET = 44 };

static bool is_sought(aotc_build *build, const Advice *advice) {
    const Weaver *weaver = aotc_state(build);
    return weaver->traces || !advice->has_matched;
}

static bool seeks_aspectj(aotc_build *build) {
    const Weaver *weaver = aotc_state(build);
    EACH(advice, weaver->aspectj_advice)
        if (is_sought(build, *advice) && !(*advice)->aspect->is_from_ajc) return true;
    return false;
}

/* With a NULL name: whether any class of this origin might be. */
static bool is_of_interest(aotc_build *build, const char *name, aotc_origin origin) {
    const Weaver *weaver = aotc_state(build);
    EACH(advice, weaver->own_advice) {
        const MethodPattern *pattern = (*advice)->pattern;
        if (!is_sought(build, *advice)) continue;
        if (name ? weave_pattern_covers(build, pattern, name, origin)
                 : origin == AOTC_FROM_APPLICATION || strchr(pattern->type, '.'))
            return true;
    }
    return origin == AOTC_FROM_APPLICATION && seeks_aspectj(build);
}

/* A file that the program does not use must not fail its build by being for a later Java. */
static bool is_loadable(aotc_build *build, aotc_entry *entry, const char *file) {
    aotc_bytes contents = aotc_entry_read(build, entry, file);
    long newest = strtol(aotc_setting(build, "jdk-release"), NULL, 10) + CLASS_VERSION_OFFSET;
    return contents.size > 8 && memcmp(contents.data, "\xca\xfe\xba\xbe", 4) == 0 &&
           (contents.data[6] << 8 | contents.data[7]) <= newest;
}

static void survey_file(aotc_build *build, aotc_entry *entry, const char *file) {
    const char *suffix = strrchr(file, '.');
    if (!suffix || !weave_equal(suffix, ".class") || strchr(file, '-')) return;
    const char *name = aotc_format(build, "%.*s", (int)(suffix - file), file);
    if (!is_of_interest(build, name, aotc_entry_origin(entry))) return;
    aotc_type *type = aotc_loaded_type(build, name);
    if (!type && is_loadable(build, entry, file)) type = aotc_find_type(build, name);
    if (!type) return;
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++)
        weave_sites_in(build, method);
}

static void warn_of_unmatched(aotc_build *build, AdviceList list) {
    EACH(each, list) {
        const Advice *advice = *each;
        aotc_method *method = advice->callee.method;
        if (advice->has_matched || (advice->aspect && advice->aspect->is_from_ajc) ||
            aotc_method_annotation(build, method, ASPECTJ("annotation/SuppressAjWarnings")))
            continue;
        weave_report(build, AOTC_WARNING, method,
                     aotc_format(build, "%s matches nothing", advice->description));
    }
}

void weave_survey(aotc_build *build) {
    Weaver *weaver = aotc_state(build);
    weaver->is_surveying = true;
    aotc_entry *entry;
    for (size_t index = 0; (entry = aotc_entry_at(build, index)); index++) {
        const char *file;
        for (size_t at = 0; is_of_interest(build, NULL, aotc_entry_origin(entry)) &&
                            (file = aotc_entry_file(build, entry, at));
             at++)
            survey_file(build, entry, file);
    }
    warn_of_unmatched(build, weaver->own_advice);
    warn_of_unmatched(build, weaver->aspectj_advice);
}
