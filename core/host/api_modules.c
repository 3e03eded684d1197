/* The API's view of what a JDK module declares. */
#include "classes/reader.h"
#include "host/state.h"

typedef struct {
    Arena *arena;
    const ClassFile *file;
    VECTOR(aotc_provision) provisions;
} ModuleFacts;

static const char *read_class_name(Reader *reader, const ClassFile *file) {
    const Constant *constant = class_file_constant(file, reader_u2(reader));
    if (constant->tag != CONSTANT_CLASS) reader_fail(reader, "a provision names no class");
    return constant->text;
}

static void skip_list(Reader *reader, size_t item_size) {
    reader_bytes(reader, reader_u2(reader) * item_size);
}

static void skip_packages(Reader *reader) {
    for (uint16_t count = reader_u2(reader); count > 0; count--) {
        reader_u4(reader); /* the package and its flags */
        skip_list(reader, 2);
    }
}

/* JVMS 4.7.25 */
static void read_module(Reader *reader, void *context) {
    ModuleFacts *module = context;
    reader_bytes(reader, 6); /* name, flags and version */
    skip_list(reader, 6);    /* requires */
    skip_packages(reader);   /* exports */
    skip_packages(reader);   /* opens */
    skip_list(reader, 2);    /* uses */
    for (uint16_t services = reader_u2(reader); services > 0; services--) {
        const char *service = read_class_name(reader, module->file);
        for (uint16_t providers = reader_u2(reader); providers > 0; providers--)
            VECTOR_PUSH(module->arena, module->provisions,
                        {service, read_class_name(reader, module->file)});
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

const aotc_provision *aotc_entry_provision(aotc_build *build, aotc_entry *entry, size_t index) {
    if (!ADMIT(build, WHILE_LOADING, entry) || !aotc_entry_module(entry)) return NULL;
    Host *host = build->host;
    ModuleFacts *module = map_get(&host->modules, MAP_KEY(entry, 0));
    if (!module) {
        module = ARENA_NEW(host->arena, ModuleFacts);
        module->arena = host->arena;
        read_declaration(host->loader, (const ClassPathEntry *)entry, module);
        map_put(host->arena, &host->modules, MAP_KEY(entry, 0), module);
    }
    return index < module->provisions.count ? &module->provisions.items[index] : NULL;
}
