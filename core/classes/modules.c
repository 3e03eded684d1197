/* Reads the JDK's module declarations, and resolves them as `java` does for its boot layer. */
#include "classes/modules.h"

#include "classes/reader.h"

#include <string.h>

/* ---- Reading ---- */

typedef struct {
    Arena *arena;
    const ClassFile *file;
    JdkModule *module;
} Declaration;

static const char *read_name(Reader *reader, const Declaration *declaration, ConstantTag tag) {
    const Constant *constant = class_file_constant(declaration->file, reader_u2(reader));
    if (constant->tag != tag) reader_fail(reader, "a module names a constant of the wrong kind");
    return constant->text;
}

static void read_requirements(Reader *reader, const Declaration *declaration) {
    enum { ONLY_TO_COMPILE = 0x0040 };
    for (uint16_t count = reader_u2(reader); count > 0; count--) {
        const char *name = read_name(reader, declaration, CONSTANT_MODULE);
        if (!(reader_u2(reader) & ONLY_TO_COMPILE))
            VECTOR_PUSH(declaration->arena, declaration->module->required, name);
        reader_u2(reader); /* version */
    }
}

static void read_packages(Reader *reader, const Declaration *declaration, Names *packages) {
    for (uint16_t count = reader_u2(reader); count > 0; count--) {
        const char *package = read_name(reader, declaration, CONSTANT_PACKAGE);
        reader_u2(reader); /* flags */
        size_t friend_count = reader_u2(reader);
        reader_bytes(reader, 2 * friend_count);
        if (friend_count == 0) VECTOR_PUSH(declaration->arena, *packages, package);
    }
}

static void read_services(Reader *reader, const Declaration *declaration) {
    JdkModule *module = declaration->module;
    for (uint16_t count = reader_u2(reader); count > 0; count--)
        VECTOR_PUSH(declaration->arena, module->used_services,
                    read_name(reader, declaration, CONSTANT_CLASS));
    for (uint16_t services = reader_u2(reader); services > 0; services--) {
        const char *service = read_name(reader, declaration, CONSTANT_CLASS);
        for (uint16_t providers = reader_u2(reader); providers > 0; providers--)
            VECTOR_PUSH(declaration->arena, module->provisions,
                        {service, read_name(reader, declaration, CONSTANT_CLASS)});
    }
}

static void read_module(Reader *reader, void *context) {
    const Declaration *declaration = context;
    reader_bytes(reader, 4); /* name and flags */
    declaration->module->version = class_file_constant(declaration->file, reader_u2(reader))->text;
    read_requirements(reader, declaration);
    read_packages(reader, declaration, &declaration->module->exported);
    read_packages(reader, declaration, &declaration->module->opened);
    read_services(reader, declaration);
}

/* An attribute of the JDK's own, which keeps incubating modules out unless they are asked for. */
static bool is_resolved_by_default(const ClassFile *file) {
    enum { NOT_BY_DEFAULT = 0x01 };
    const Attribute *flags = class_file_attribute(&file->attributes, "ModuleResolution");
    return !flags || flags->contents.size != 2 || !(flags->contents.data[1] & NOT_BY_DEFAULT);
}

JdkModule *modules_read(const ClassFileReader *reader, const ModuleImage *image, const char *name) {
    Arena *arena = reader->arena;
    JdkModule *module = ARENA_NEW(arena, JdkModule);
    *module = (JdkModule){.name = name, .is_root = true};
    Bytes contents;
    if (!module_image_read(image, name, "module-info.class", &contents)) return module;
    const ClassFile *file =
        class_file_read(reader, contents, arena_format(arena, "%s(module-info.class)", name));
    if (!file) return NULL;
    const Attribute *attribute = class_file_attribute(&file->attributes, "Module");
    const char *fault = attribute ? reader_run(arena, attribute->contents, "the Module attribute",
                                               read_module, &(Declaration){arena, file, module})
                                  : "it has no Module attribute";
    if (fault) {
        diagnostics_error(reader->diagnostics, "%s: %s; install the JDK again", file->location,
                          fault);
        return NULL;
    }
    module->is_root = module->exported.count > 0 && is_resolved_by_default(file);
    return module;
}

/* ---- Resolving (JEP 261) ---- */

JdkModule *modules_find(const JdkModules *modules, const char *name) {
    VECTOR_EACH(module, *modules)
        if (strcmp(module->name, name) == 0) return module;
    return NULL;
}

static bool provides(const JdkModule *module, const char *service) {
    VECTOR_EACH(provision, module->provisions)
        if (provision.service == service) return true;
    return false;
}

static void resolve(const JdkModules *modules, JdkModule *module) {
    if (!module || module->is_resolved) return;
    module->is_resolved = true;
    VECTOR_EACH(name, module->required)
        resolve(modules, modules_find(modules, name));
    VECTOR_EACH(service, module->used_services)
        VECTOR_EACH(candidate, *modules)
            if (!candidate->is_resolved && provides(candidate, service))
                resolve(modules, candidate);
}

void modules_resolve(const JdkModules *modules) {
    VECTOR_EACH(module, *modules)
        if (module->is_root) resolve(modules, module);
}

/* ---- Access ---- */

static bool has_package_of(const Names *packages, const char *class_name) {
    const char *slash = strrchr(class_name, '/');
    size_t length = slash ? (size_t)(slash - class_name) : 0;
    VECTOR_EACH(package, *packages)
        if (strncmp(package, class_name, length) == 0 && !package[length]) return true;
    return false;
}

bool modules_exports_class(const JdkModule *module, const char *class_name) {
    return has_package_of(&module->exported, class_name) ||
           has_package_of(&module->opened, class_name) ||
           has_package_of(&module->added_exports, class_name);
}
