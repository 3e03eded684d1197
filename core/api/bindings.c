/* Checks what plugins assume of the JDK against what it declares, once analysis has shown which of
 * those assumptions the program reaches. */
#include "api/state.h"
#include "classes/resolve.h"
#include "support/file.h"
#include "support/text.h"

#include <stdarg.h>
#include <string.h>

/* ---- Gathering ---- */

void aotc_rely_on(aotc_build *build, const char *owner, const char *name,
                  const char *descriptor_start) {
    if (!ADMIT(build, PHASE_CONFIGURE | WHILE_LOADING, owner)) return;
    PluginHost *host = build->host;
    SymbolTable *symbols = host->loader->symbols;
    Reliance reliance = {symbol_intern(symbols, owner), name ? symbol_intern(symbols, name) : NULL,
                         api_copy_text(host, descriptor_start ? descriptor_start : "")};
    VECTOR_PUSH(host->arena, host->reliances, reliance);
}

bool aotc_reaches_method(aotc_build *build, const char *owner, const char *name) {
    if (!ADMIT(build, WHILE_LOADING, owner && name)) return false;
    PluginHost *host = build->host;
    Symbol wanted = symbol_intern(host->loader->symbols, name);
    MapKey question = MAP_KEY(symbol_intern(host->loader->symbols, owner), wanted);
    if (!map_get(&host->questions, question)) {
        map_put(host->arena, &host->questions, question, host);
        aotc_rely_on(build, owner, name, "(");
    }
    const JavaType *type = loader_loaded_type(host->loader, owner);
    if (!type) return false;
    VECTOR_EACH(method, type->methods)
        if (method->name == wanted && aotc_method_is_reachable(build, method)) return true;
    return false;
}

void aotc_report_mismatch(aotc_build *build, aotc_type *type, aotc_method *method,
                          const char *format, ...) {
    if (!ADMIT(build, WHILE_LOADING, (type || method) && format)) return;
    PluginHost *host = build->host;
    va_list arguments;
    va_start(arguments, format);
    const char *cause = arena_vformat(host->arena, format, arguments);
    va_end(arguments);
    VECTOR_PUSH(host->arena, host->mismatches, (Mismatch){type, method, cause});
}

/* A plugin's references to other libraries may be meant to fail. */
static bool names_jdk_class(Loader *loader, const Constant *reference) {
    const JavaType *named = loader_loaded_type(loader, reference->text);
    return class_path_module_of(loader->class_path,
                                named && named->alias ? named->alias : reference->text) != NULL;
}

void api_note_link_failure(PluginHost *host, JavaMethod *method, const ClassFile *file,
                           const Constant *reference, LinkFailure failure) {
    JavaType *user = loader_loaded_type(host->loader, file->name);
    if (!user || user->origin != ORIGIN_PLUGIN || !names_jdk_class(host->loader, reference)) return;
    const char *cause =
        arena_format(host->arena, "%s would throw %s: %s", type_display_name(host->arena, user),
                     file_base_name(failure.error_class), failure.message);
    VECTOR_PUSH(host->arena, host->mismatches, (Mismatch){user, method, cause});
}

/* ---- Checking ---- */

static bool links(Loader *loader, const ClassFile *file, const Constant *reference,
                  LinkFailure *failure) {
    switch (reference->tag) {
    case CONSTANT_CLASS: return resolve_class(loader, file, reference, failure) != NULL;
    case CONSTANT_FIELD: return resolve_field(loader, file, reference, failure) != NULL;
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD: return resolve_method(loader, file, reference, failure) != NULL;
    default: return true;
    }
}

static void link_class_file(void *context, const char *file_name) {
    PluginHost *host = context;
    if (!text_ends_with(file_name, ".class")) return;
    const char *name =
        arena_substring(host->arena, file_name, strlen(file_name) - strlen(".class"));
    const JavaType *type = loader_find_type(host->loader, name, NULL);
    if (!type) return;
    LinkFailure failure;
    VECTOR_EACH(reference, type->file->constants)
        if (!links(host->loader, type->file, &reference, &failure))
            api_note_link_failure(host, NULL, type->file, &reference, failure);
}

static void link_plugins_classes(PluginHost *host) {
    ClassPath *class_path = host->loader->class_path;
    for (uint32_t i = 0; i < class_path_entry_count(class_path); i++) {
        const ClassPathEntry *entry = class_path_entry(class_path, i);
        if (entry->origin == ORIGIN_PLUGIN)
            class_path_list(class_path, entry, link_class_file, host);
    }
}

static bool declares(const JavaType *type, Reliance reliance) {
    VECTOR_EACH(field, type->fields)
        if (field->name == reliance.name &&
            text_starts_with(field->descriptor, reliance.descriptor_start))
            return true;
    VECTOR_EACH(method, type->methods)
        if (method->name == reliance.name &&
            text_starts_with(method->descriptor, reliance.descriptor_start))
            return true;
    return !reliance.name;
}

static void check_reliance(PluginHost *host, Reliance reliance, bool checks_all) {
    JavaType *type = checks_all ? loader_find_type(host->loader, reliance.owner, NULL)
                                : loader_loaded_type(host->loader, reliance.owner);
    if (type ? declares(type, reliance) : !checks_all) return;
    const char *owner = text_replace_character(host->arena, reliance.owner, '/', '.');
    const char *cause = type ? arena_format(host->arena, "%s declares no %s%s", owner,
                                            reliance.name, reliance.descriptor_start)
                             : arena_format(host->arena, "there is no class %s", owner);
    VECTOR_PUSH(host->arena, host->mismatches, (Mismatch){type, NULL, cause});
}

static bool is_reached(PluginHost *host, Mismatch mismatch) {
    return mismatch.method ? analysis_method(host->universe, mismatch.method)->is_reachable
                           : analysis_type(host->universe, mismatch.type)->is_reachable;
}

void api_check_bindings(PluginHost *host) {
    bool checks_all = api_setting(host, "check-bindings") != NULL;
    if (checks_all) link_plugins_classes(host);
    VECTOR_EACH(reliance, host->reliances)
        check_reliance(host, reliance, checks_all);
    VECTOR_EACH(mismatch, host->mismatches) {
        if (!checks_all && !is_reached(host, mismatch)) continue;
        diagnostics_error(host->diagnostics,
                          "JDK %s does not fit aotc's plugins: %s; update them, or name another "
                          "JDK with --jdk",
                          api_setting(host, "jdk-version"), mismatch.cause);
        if (mismatch.method) analysis_blame(host->universe, mismatch.method);
    }
}
