/* Makes the built-in class loaders and the modules, which have no work left but to be asked. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/dynamic.h"

#include <string.h>

#define MODULE "java/lang/Module"
#define PROGRAM_MODULE "java/lang/ProgramModule"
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

static bool is_of_program(aotc_build *build, const char *name) {
    aotc_entry *entry;
    aotc_module module;
    for (size_t index = 0; (entry = aotc_entry_at(build, index)); index++)
        if (!aotc_entry_module(entry) && aotc_entry_declaration(entry, &module) &&
            strcmp(module.name, name) == 0)
            return true;
    return false;
}

/* The same of PACKAGE=MODULE, with a + before one that is open. What the JDK's modules give each
 * other is left out. */
static aotc_object *list_grants(aotc_build *build, aotc_entry *entry) {
    const char *list = " ";
    const aotc_grant *grant;
    for (size_t index = 0; (grant = aotc_entry_grant(build, entry, index)); index++)
        if (!aotc_entry_module(entry) || is_of_program(build, grant->module))
            list = aotc_format(build, "%s%s%s=%s ", list, grant->is_open ? "+ " : "",
                               grant->package, grant->module);
    return aotc_string(build, aotc_replace_character(build, list, '/', '.'));
}

static const char *provision_at(aotc_build *build, aotc_entry *entry, size_t index) {
    const aotc_provision *provision = aotc_entry_provision(build, entry, index);
    return provision ? aotc_format(build, "%s=%s", provision->service, provision->provider) : NULL;
}

static aotc_object *optional_name(aotc_build *build, const char *name) {
    return name ? aotc_string(build, aotc_replace_character(build, name, '/', '.')) : NULL;
}

static aotc_object *new_program_module(aotc_build *build, aotc_entry *entry, aotc_module declared) {
    aotc_object *facts = aotc_new_instance(build, jdk_type(build, PROGRAM_MODULE));
    const struct {
        const char *field;
        aotc_object *value;
    } texts[] = {
        {"name", aotc_string(build, declared.name)},
        {"version", declared.version ? aotc_string(build, declared.version) : NULL},
        {"mainClass", optional_name(build, declared.main_class)},
        {"packages", list_packages(build, entry, aotc_entry_package)},
        {"reads", list_packages(build, entry, aotc_entry_read_module)},
        {"uses", list_packages(build, entry, aotc_entry_used_service)},
        {"provides", list_packages(build, entry, provision_at)},
    };
    for (size_t index = 0; index < JDK_COUNT(texts); index++)
        jdk_set_object(build, facts, PROGRAM_MODULE, texts[index].field, texts[index].value);
    jdk_set_integer(build, facts, PROGRAM_MODULE, "isAutomatic", declared.is_automatic);
    jdk_set_integer(build, facts, PROGRAM_MODULE, "entry", (int64_t)jdk_entry_number(build, entry));
    return facts;
}

static aotc_object *named_module(aotc_build *build, aotc_entry *entry) {
    aotc_object *module = aotc_recall(build, entry, "module");
    if (module) return module;
    module = aotc_new_instance(build, jdk_type(build, MODULE));
    aotc_remember(build, entry, "module", module);

    aotc_module declared;
    aotc_entry_declaration(entry, &declared);
    const char *name = declared.name;
    if (!aotc_entry_module(entry))
        jdk_set_object(build, module, MODULE, "ofProgram",
                       new_program_module(build, entry, declared));
    if (jdk_has_modules(build))
        jdk_set_object(build, module, MODULE, "givenToModules", list_grants(build, entry));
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

/* They come first among the application's entries. */
static aotc_entry *program_module_at(aotc_build *build, size_t number) {
    aotc_entry *entry = jdk_application_entry(build, number);
    return entry && aotc_entry_declaration(entry, &(aotc_module){0}) ? entry : NULL;
}

bool jdk_has_modules(aotc_build *build) {
    return program_module_at(build, 0) != NULL;
}

aotc_object *jdk_module_of(aotc_build *build, aotc_type *type) {
    if (aotc_type_kind(type) != 'L' || aotc_type_origin(type) == AOTC_FROM_PLUGIN)
        type = jdk_type(build, "java/lang/Object");
    if (aotc_entry_declaration(aotc_type_entry(type), &(aotc_module){0}))
        return named_module(build, aotc_type_entry(type));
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

static void list_program_modules(aotc_build *build) {
    size_t count = 0;
    while (program_module_at(build, count))
        count++;
    if (count == 0 || !jdk_initialize(build, jdk_type(build, PROGRAM_MODULE))) return;
    aotc_object *modules = jdk_new_array(build, MODULE, count);
    for (size_t index = 0; index < count; index++)
        aotc_set_element(build, modules, index,
                         named_module(build, program_module_at(build, index)));
    jdk_set_object(build, NULL, PROGRAM_MODULE, "all", modules);
}

/* Interpreted code reads the loaders' fields themselves. */
static void before_analysis(aotc_build *build) {
    list_program_modules(build);
    if (!jdk_is_open(build) || !jdk_initialize(build, jdk_type(build, LOADERS))) return;
    jdk_set_object(build, NULL, LOADERS, "APP_LOADER", loaders_of(build)->application);
    jdk_set_object(build, NULL, LOADERS, "PLATFORM_LOADER", loaders_of(build)->platform);
}

static void add_declaration(aotc_build *build, aotc_entry *entry) {
    aotc_bytes file = aotc_entry_read(build, entry, "module-info.class");
    if (!file.data) return;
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
        count += aotc_entry_declaration(entry, &(aotc_module){0});
    aotc_object *modules = jdk_new_array(build, MODULE, count);
    for (size_t index = 0; (entry = aotc_entry_at(build, index)); index++) {
        if (!aotc_entry_declaration(entry, &(aotc_module){0})) continue;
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
