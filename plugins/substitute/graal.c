/* Decides which of the substitutions that were written for GraalVM to apply. One is applied whole
 * or not at all, since a program runs on `java` without any. */
#include "substitute.h"

#include <string.h>

enum { CONSTANT_FIELD = 9, CONSTANT_INTERFACE_METHOD = 11 };

static const char *const internal_packages[] = {
    "com/oracle/svm/",   "org/graalvm/nativeimage/",
    "org/graalvm/word/", "org/graalvm/compiler/",
    "jdk/graal/",        "jdk/vm/ci/",
};

static bool is_internal(const char *name) {
    for (size_t i = 0; i < COUNT_OF(internal_packages); i++)
        if (strncmp(name, internal_packages[i], strlen(internal_packages[i])) == 0) return true;
    return false;
}

static void skip(aotc_build *build, Substitution *substitution, aotc_severity severity,
                 const char *cause) {
    substitution->is_skipped = true;
    aotc_report(build, severity, NULL, 0, "%s: skipping %s: %s",
                aotc_entry_path(aotc_type_entry(substitution->type)),
                aotc_type_display_name(build, substitution->type), cause);
}

/* A class whose members the substitution's code uses, and that is not to be had; or NULL. */
static const char *missing_dependency(aotc_build *build, const Substitution *substitution) {
    for (size_t i = 0; i < aotc_type_pool_size(substitution->type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(substitution->type, i);
        if (entry.tag < CONSTANT_FIELD || entry.tag > CONSTANT_INTERFACE_METHOD) continue;
        const Substitution *other = substitute_named(build, entry.text);
        if (is_internal(entry.text) || (other && other->is_skipped)) return entry.text;
    }
    return NULL;
}

static bool is_this_platform(aotc_build *build, const char *name) {
    const char *architecture = aotc_setting(build, "architecture");
    const char *cpu = strcmp(architecture, "x86_64") == 0    ? "AMD64"
                      : strcmp(architecture, "aarch64") == 0 ? "AARCH64"
                                                             : "RISCV64";
    const char *dollar = name ? strrchr(name, '$') : NULL;
    if (!dollar) return true;
    const char *const own[] = {"LINUX", "NATIVE_ONLY", cpu, aotc_format(build, "LINUX_%s", cpu)};
    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (strcmp(dollar + 1, own[i]) == 0) return true;
    return false;
}

static bool is_for_this_platform(aotc_build *build, aotc_type *type) {
    const aotc_element *platforms = aotc_annotation_element(
        aotc_type_annotation(build, type, "Lorg/graalvm/nativeimage/Platforms;"), "value");
    for (size_t i = 0; platforms && i < platforms->item_count; i++)
        if (is_this_platform(build, substitute_class_name(build, &platforms->items[i])))
            return true;
    return !platforms;
}

/* A mistake in the user's own substitution is left to be reported as an error. */
static const char *find_problem(aotc_build *build, const Substitution *substitution) {
    if (!substitution->target_name) return "it computes the name of its target";
    if (is_internal(substitution->target_name)) return "its target is a part of GraalVM";
    if (!substitution->is_optional) return NULL;
    aotc_type *target = aotc_find_type(build, substitution->target_name);
    return target ? members_find_problem(build, target, substitution) : "its target is absent";
}

static void select_one(aotc_build *build, Substitution *substitution) {
    const aotc_annotation *annotation =
        aotc_type_annotation(build, substitution->type, GRAAL_PACKAGE "TargetClass;");
    Verdict verdict = !is_for_this_platform(build, substitution->type) ? CONDITION_FAILS
                      : substitution->target_name
                          ? conditions_decide(build, substitution, annotation)
                          : CONDITION_HOLDS;
    const char *problem = verdict == CONDITION_HOLDS
                              ? find_problem(build, substitution)
                              : "its onlyWith cannot be decided at build time";
    if (verdict == CONDITION_FAILS)
        skip(build, substitution, AOTC_DETAIL, "its condition does not hold");
    else if (problem)
        skip(build, substitution, substitution->is_optional ? AOTC_NOTE : AOTC_WARNING, problem);
}

void graal_select(aotc_build *build, Substitution *first) {
    for (Substitution *each = first; each; each = each->next)
        if (each->is_graals) select_one(build, each);
    for (bool has_skipped = true; has_skipped;) {
        has_skipped = false;
        for (Substitution *each = first; each; each = each->next) {
            const char *name =
                each->is_graals && !each->is_skipped ? missing_dependency(build, each) : NULL;
            if (!name) continue;
            skip(build, each, each->is_optional ? AOTC_NOTE : AOTC_WARNING,
                 aotc_format(build, "it needs %s", aotc_replace_character(build, name, '/', '.')));
            has_skipped = true;
        }
    }
}
