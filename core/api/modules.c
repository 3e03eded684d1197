/* The API's view of what a JDK module declares. */
#include "api/state.h"

static const JdkModule *declaration_of(const aotc_entry *entry) {
    static const JdkModule none;
    const JdkModule *module = ((const ClassPathEntry *)entry)->declaration;
    return module ? module : &none;
}

const aotc_provision *aotc_entry_provision(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    const JdkModule *module = declaration_of(entry);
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
