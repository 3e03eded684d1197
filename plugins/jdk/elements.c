/* Finds and recognises the classes and members that the plugin relies on. */
#include "jdk.h"

#include <string.h>

static void report_missing(aotc_build *build, const char *what) {
    aotc_report(
        build, AOTC_ERROR, NULL, 0,
        "JDK %s has no %s, which the jdk plugin needs; update aotc, or name another JDK with --jdk",
        aotc_setting(build, "jdk-version"), what);
}

/* These options leave modules unresolved, whose classes are then rightly absent. */
static bool has_whole_jdk(aotc_build *build) {
    return !aotc_setting(build, "main-module") && !aotc_setting(build, "module-limits");
}

aotc_type *jdk_type(aotc_build *build, const char *name) {
    aotc_type *type = aotc_find_type(build, name);
    if (!type && has_whole_jdk(build)) report_missing(build, name);
    return type;
}

aotc_field *jdk_field(aotc_build *build, const char *owner, const char *name) {
    aotc_type *type = jdk_type(build, owner);
    if (!type) return NULL;
    aotc_field *field = aotc_find_field(build, type, name);
    if (!field) report_missing(build, aotc_format(build, "%s.%s", owner, name));
    return field;
}

aotc_method *jdk_method(aotc_build *build, const char *owner, const char *name,
                        const char *descriptor) {
    aotc_type *type = jdk_type(build, owner);
    if (!type) return NULL;
    aotc_method *method = aotc_find_method(build, type, name, descriptor);
    if (!method) report_missing(build, aotc_format(build, "%s.%s", owner, name));
    return method;
}

bool jdk_is_type(const aotc_type *type, const char *name) {
    return strcmp(aotc_type_name(type), name) == 0;
}

bool jdk_is_method(const aotc_method *method, const char *owner, const char *name) {
    return strcmp(aotc_method_name(method), name) == 0 &&
           jdk_is_type(aotc_method_owner(method), owner);
}

bool jdk_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool jdk_is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

/* FNV-1a. */
uint64_t jdk_hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * 0x100000001b3U;
    return hash;
}

/* The owner counts because one class file may hold the code of several classes' methods. */
uint64_t jdk_hash_method(const aotc_method *method) {
    uint64_t hash = jdk_hash_text(JDK_HASH_START, aotc_type_name(aotc_method_owner(method)));
    hash = jdk_hash_text(hash, aotc_method_name(method));
    return jdk_hash_text(hash, aotc_method_descriptor(method));
}

aotc_entry *jdk_module_entry(aotc_build *build, const char *name) {
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        const char *module = aotc_entry_module(entry);
        if (module && strcmp(module, name) == 0) return entry;
    }
    return NULL;
}

bool jdk_initialize(aotc_build *build, aotc_type *type) {
    const char *obstacle = aotc_initialize(build, type);
    if (obstacle && aotc_setting(build, "check-bindings"))
        aotc_report_mismatch(build, type, NULL, "%s cannot be initialised at build time: %s",
                             aotc_type_name(type), obstacle);
    else if (obstacle)
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s cannot be initialised at build time: %s",
                    aotc_type_name(type), obstacle);
    return !obstacle;
}

char *jdk_internal_name(aotc_build *build, const char *binary_name) {
    return aotc_replace_character(build, binary_name, '.', '/');
}
