/* Makes the built-in class loaders and the modules, which have no work left but to be asked. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/dynamic.h"

#include <string.h>

#define MODULE "java/lang/Module"
#define LOADER "java/lang/ClassLoader"
#define LOADERS "jdk/internal/loader/ClassLoaders"

#define LOADER_MAP "jdk/internal/module/ModuleLoaderMap$Modules"

typedef struct {
    aotc_object *platform, *application;
    bool has_declarations;
} Loaders;

static aotc_object *new_loader(aotc_build *build, const char *class_name, const char *name,
                               aotc_object *parent) {
    aotc_object *loader = aotc_new_instance(build, jdk_type(build, class_name));
    aotc_object *unnamed = aotc_new_instance(build, jdk_type(build, MODULE));
    jdk_set_object(build, unnamed, MODULE, "loader", loader);
    jdk_set_object(build, loader, LOADER, "unnamedModule", unnamed);
    jdk_set_object(build, loader, LOADER, "parent", parent);
    jdk_set_object(build, loader, LOADER, "assertionLock", loader);
    jdk_set_object(build, loader, LOADER, "name", aotc_string(build, name));
    jdk_set_object(build, loader, LOADER, "nameAndId",
                   aotc_string(build, aotc_format(build, "'%s'", name)));
    return loader;
}

static const Loaders *loaders_of(aotc_build *build) {
    Loaders *loaders = jdk_state(build, &jdk_modules_feature);
    if (!loaders->platform) {
        loaders->platform = new_loader(build, LOADERS "$PlatformClassLoader", "platform", NULL);
        loaders->application =
            new_loader(build, LOADERS "$AppClassLoader", "app", loaders->platform);
    }
    return loaders;
}

/* Whether the JDK lists the module in that set. Class objects are made before any initialiser can
 * run, so this reads the initialiser: the names that it loads go into the field that comes next. */
static bool is_listed(aotc_build *build, const char *module, const char *set) {
    aotc_method *initializer = jdk_method(build, LOADER_MAP, "<clinit>", NULL);
    bool is_pending = false;
    for (aotc_instruction at = {0};
         initializer && aotc_method_instruction(initializer, at.next, &at);) {
        if (at.constant.tag == JDK_TAG_STRING) is_pending |= strcmp(at.constant.text, module) == 0;
        if (at.constant.tag != JDK_TAG_FIELD) continue;
        if (strcmp(at.constant.name, set) == 0) return is_pending;
        is_pending = false;
    }
    aotc_rely_on(build, LOADER_MAP, set, NULL);
    return false;
}

static aotc_object *loader_of_module(aotc_build *build, const char *name) {
    if (strcmp(name, "java.base") == 0 || is_listed(build, name, "bootModules")) return NULL;
    const Loaders *loaders = loaders_of(build);
    return is_listed(build, name, "platformModules") ? loaders->platform : loaders->application;
}

/* One string, with a space before and after each name. */
static aotc_object *list_packages(aotc_build *build, aotc_entry *entry,
                                  const char *(*package_at)(aotc_build *, aotc_entry *, size_t)) {
    const char *list = " ", *name;
    for (size_t index = 0; (name = package_at(build, entry, index)); index++)
        list = aotc_format(build, "%s%s ", list, name);
    return aotc_string(build, aotc_replace_character(build, list, '/', '.'));
}

/* The same for a setting whose items are MODULE/PACKAGE. */
static aotc_object *list_added(aotc_build *build, const char *setting, const char *module) {
    const char *list = " ", *prefix = aotc_format(build, "%s/", module);
    const char *item = aotc_setting(build, setting);
    while (item && *item) {
        size_t length = strcspn(item, " ");
        if (jdk_starts_with(item, prefix))
            list = aotc_format(build, "%s%.*s ", list, (int)(length - strlen(prefix)),
                               item + strlen(prefix));
        item += length + (item[length] == ' ');
    }
    return aotc_string(build, list);
}

static aotc_object *named_module(aotc_build *build, aotc_entry *entry) {
    aotc_object *module = aotc_recall(build, entry, "module");
    if (module) return module;
    module = aotc_new_instance(build, jdk_type(build, MODULE));
    aotc_remember(build, entry, "module", module);

    const char *name = aotc_entry_module(entry);
    jdk_set_object(build, module, MODULE, "name", aotc_string(build, name));
    jdk_set_object(build, module, MODULE, "loader", loader_of_module(build, name));
    jdk_set_object(build, module, MODULE, "exportedToAll",
                   list_packages(build, entry, aotc_entry_exported_package));
    jdk_set_object(build, module, MODULE, "openedToAll",
                   list_packages(build, entry, aotc_entry_opened_package));
    jdk_set_object(build, module, MODULE, "exportedToApplication",
                   list_added(build, "add-exports", name));
    jdk_set_object(build, module, MODULE, "openedToApplication",
                   list_added(build, "add-opens", name));
    return module;
}

aotc_object *jdk_module_of(aotc_build *build, aotc_type *type) {
    if (aotc_type_kind(type) != 'L' || aotc_type_origin(type) == AOTC_FROM_PLUGIN)
        type = jdk_type(build, "java/lang/Object");
    if (aotc_type_origin(type) == AOTC_FROM_JDK) return named_module(build, aotc_type_entry(type));
    aotc_field *unnamed = jdk_field(build, LOADER, "unnamedModule");
    return aotc_get_field(build, loaders_of(build)->application, unnamed).object;
}

aotc_object *jdk_loader_of(aotc_build *build, aotc_type *type) {
    aotc_field *loader = jdk_field(build, MODULE, "loader");
    return aotc_get_field(build, jdk_module_of(build, type), loader).object;
}

static aotc_value *fold_loader(aotc_build *build, aotc_graph *graph,
                               const aotc_field_access *access) {
    if (access->value || !jdk_is_type(aotc_field_owner(access->field), LOADERS)) return NULL;
    const char *name = aotc_field_name(access->field);
    if (strcmp(name, "APP_LOADER") == 0)
        return aotc_emit_object(build, graph, loaders_of(build)->application);
    if (strcmp(name, "PLATFORM_LOADER") == 0)
        return aotc_emit_object(build, graph, loaders_of(build)->platform);
    return NULL;
}

/* Interpreted code reads the fields themselves. */
static void before_analysis(aotc_build *build) {
    if (!jdk_is_open(build) || !jdk_initialize(build, jdk_type(build, LOADERS))) return;
    jdk_set_object(build, NULL, LOADERS, "APP_LOADER", loaders_of(build)->application);
    jdk_set_object(build, NULL, LOADERS, "PLATFORM_LOADER", loaders_of(build)->platform);
}

static void add_declaration(aotc_build *build, aotc_entry *entry) {
    aotc_bytes file = aotc_entry_read(build, entry, "module-info.class");
    aotc_object *bytes = aotc_new_array(build, jdk_type(build, "[B"), file.size);
    memcpy(aotc_array_data(bytes), file.data, file.size);
    jdk_set_object(build, named_module(build, entry), MODULE, "declaration", bytes);
}

/* Only a program that asks for a descriptor or a layer has them, and then those of all modules. */
static void during_analysis(aotc_build *build) {
    Loaders *loaders = jdk_state(build, &jdk_modules_feature);
    if (loaders->has_declarations ||
        !aotc_field_is_read(build, jdk_field(build, MODULE, "declaration")))
        return;
    loaders->has_declarations = true;
    size_t count = 0;
    aotc_entry *entry;
    for (size_t index = 0; (entry = aotc_entry_at(build, index)); index++)
        count += aotc_entry_module(entry) != NULL;
    aotc_object *modules = jdk_new_array(build, MODULE, count);
    for (size_t index = 0; (entry = aotc_entry_at(build, index)); index++) {
        if (!aotc_entry_module(entry)) continue;
        add_declaration(build, entry);
        aotc_set_element(build, modules, --count, named_module(build, entry));
    }
    aotc_initialize(build, jdk_type(build, "java/lang/BootLayer"));
    jdk_set_object(build, NULL, "java/lang/BootLayer", "modules", modules);
}

const JdkFeature jdk_modules_feature = {
    .state_size = sizeof(Loaders),
    .before_analysis = before_analysis,
    .during_analysis = during_analysis,
    .field_access = fold_loader,
};
