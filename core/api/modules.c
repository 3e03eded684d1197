/* The API's view of what a module declares. */
#include "api/state.h"

static const JavaModule *declaration_of(const aotc_entry *entry) {
    static const JavaModule none;
    const JavaModule *module = ((const ClassPathEntry *)entry)->declaration;
    return module ? module : &none;
}

bool aotc_entry_declaration(const aotc_entry *entry, aotc_module *declared) {
    const JavaModule *module = declaration_of(entry);
    *declared =
        (aotc_module){module->name, module->version, module->main_class, module->is_automatic};
    return module->name != NULL;
}

const aotc_grant *aotc_entry_grant(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    const JavaModule *module = declaration_of(entry);
    return index < module->grants.count ? &module->grants.items[index] : NULL;
}

const char *aotc_entry_package(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    return ITEM_OR_NULL(declaration_of(entry)->packages, index);
}

const char *aotc_entry_read_module(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    return ITEM_OR_NULL(declaration_of(entry)->read, index);
}

const char *aotc_entry_used_service(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    return ITEM_OR_NULL(declaration_of(entry)->used_services, index);
}

const aotc_provision *aotc_entry_provision(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    const JavaModule *module = declaration_of(entry);
    return index < module->provisions.count ? &module->provisions.items[index] : NULL;
}

const char *aotc_entry_exported_package(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    return ITEM_OR_NULL(declaration_of(entry)->exported, index);
}

const char *aotc_entry_opened_package(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    return ITEM_OR_NULL(declaration_of(entry)->opened, index);
}
