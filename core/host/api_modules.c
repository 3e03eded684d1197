/* The API's view of what a JDK module declares. */
#include "classes/reader.h"
#include "host/state.h"

typedef VECTOR(const char *) Packages;

typedef struct {
    Arena *arena;
    const ClassFile *file;
    Packages exported, opened;
    VECTOR(aotc_provision) provisions;
} ModuleFacts;

static const char *read_name(Reader *reader, const ModuleFacts *module, ConstantTag tag) {
    const Constant *constant = class_file_constant(module->file, reader_u2(reader));
    if (constant->tag != tag) reader_fail(reader, "a module names a constant of the wrong kind");
    return constant->text;
}

/* Returns the list's length. */
static uint16_t skip_list(Reader *reader, size_t item_size) {
    uint16_t count = reader_u2(reader);
    reader_bytes(reader, count * item_size);
    return count;
}

static void read_packages(Reader *reader, const ModuleFacts *module, Packages *packages) {
    for (uint16_t count = reader_u2(reader); count > 0; count--) {
        const char *package = read_name(reader, module, CONSTANT_PACKAGE);
        reader_u2(reader); /* flags */
        bool is_qualified = skip_list(reader, 2) > 0;
        if (!is_qualified) VECTOR_PUSH(module->arena, *packages, package);
    }
}

/* JVMS 4.7.25 */
static void read_module(Reader *reader, void *context) {
    ModuleFacts *module = context;
    reader_bytes(reader, 6); /* name, flags and version */
    skip_list(reader, 6);    /* requires */
    read_packages(reader, module, &module->exported);
    read_packages(reader, module, &module->opened);
    skip_list(reader, 2); /* uses */
    for (uint16_t services = reader_u2(reader); services > 0; services--) {
        const char *service = read_name(reader, module, CONSTANT_CLASS);
        for (uint16_t providers = reader_u2(reader); providers > 0; providers--)
            VECTOR_PUSH(module->arena, module->provisions,
                        {service, read_name(reader, module, CONSTANT_CLASS)});
    }
}

static void read_declaration(Loader *loader, const ClassPathEntry *entry, ModuleFacts *module) {
    static const char name[] = "module-info.class";
    Bytes contents = {0};
    if (!class_path_read(loader->class_path, entry, name, loader->arena, &contents)) return;
    ClassFileReader reader = {loader->arena, loader->symbols, loader->diagnostics,
                              class_path_jdk_release(loader->class_path)};
    module->file =
        class_file_read(&reader, contents, class_path_location(entry, name, loader->arena));
    const Attribute *attribute =
        module->file ? class_file_attribute(&module->file->attributes, "Module") : NULL;
    if (!attribute) return;
    const char *fault =
        reader_run(loader->arena, attribute->contents, "the Module attribute", read_module, module);
    if (fault)
        diagnostics_error(loader->diagnostics, "%s: %s; install the JDK again",
                          module->file->location, fault);
}

static const ModuleFacts *facts_of(Host *host, const aotc_entry *entry) {
    ModuleFacts *module = map_get(&host->modules, MAP_KEY(entry, 0));
    if (module) return module;
    module = ARENA_NEW(host->arena, ModuleFacts);
    module->arena = host->arena;
    if (aotc_entry_module(entry))
        read_declaration(host->loader, (const ClassPathEntry *)entry, module);
    map_put(host->arena, &host->modules, MAP_KEY(entry, 0), module);
    return module;
}

const aotc_provision *aotc_entry_provision(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    const ModuleFacts *module = facts_of(build->host, entry);
    return index < module->provisions.count ? &module->provisions.items[index] : NULL;
}

const char *aotc_entry_exported_package(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    const ModuleFacts *module = facts_of(build->host, entry);
    return ITEM_OR_NULL(module->exported, index);
}

const char *aotc_entry_opened_package(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry)) return NULL;
    const ModuleFacts *module = facts_of(build->host, entry);
    return ITEM_OR_NULL(module->opened, index);
}
