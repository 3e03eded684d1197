/* Reads the declarations of modules, and resolves them as `java` does for its boot layer. */
#include "classes/modules.h"

#include "classes/reader.h"

#include <string.h>

/* ---- Reading ---- */

typedef struct {
    Arena *arena;
    const ClassFile *file;
    JavaModule *module;
} Declaration;

static const char *read_name(Reader *reader, const Declaration *declaration, ConstantTag tag) {
    const Constant *constant = class_file_constant(declaration->file, reader_u2(reader));
    if (constant->tag != tag) reader_fail(reader, "a module names a constant of the wrong kind");
    return constant->text;
}

static void read_requirements(Reader *reader, const Declaration *declaration) {
    enum { TRANSITIVE = 0x0020, ONLY_TO_COMPILE = 0x0040 };
    for (uint16_t count = reader_u2(reader); count > 0; count--) {
        const char *name = read_name(reader, declaration, CONSTANT_MODULE);
        uint16_t flags = reader_u2(reader);
        VECTOR_PUSH(declaration->arena, declaration->module->requirements,
                    {name, flags & TRANSITIVE, flags & ONLY_TO_COMPILE});
        reader_u2(reader); /* version */
    }
}

static void read_packages(Reader *reader, const Declaration *declaration, bool are_open) {
    JavaModule *module = declaration->module;
    Names *for_all = are_open ? &module->opened : &module->exported;
    for (uint16_t count = reader_u2(reader); count > 0; count--) {
        const char *package = read_name(reader, declaration, CONSTANT_PACKAGE);
        reader_u2(reader); /* flags */
        uint16_t friends = reader_u2(reader);
        if (friends == 0) VECTOR_PUSH(declaration->arena, *for_all, package);
        for (; friends > 0; friends--)
            VECTOR_PUSH(declaration->arena, module->grants,
                        {package, read_name(reader, declaration, CONSTANT_MODULE), are_open});
    }
}

static void read_services(Reader *reader, const Declaration *declaration) {
    JavaModule *module = declaration->module;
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
    enum { OPEN = 0x0020 };
    const Declaration *declaration = context;
    JavaModule *module = declaration->module;
    module->name = read_name(reader, declaration, CONSTANT_MODULE);
    module->is_open = reader_u2(reader) & OPEN;
    module->version = class_file_constant(declaration->file, reader_u2(reader))->text;
    read_requirements(reader, declaration);
    read_packages(reader, declaration, false);
    read_packages(reader, declaration, true);
    read_services(reader, declaration);
}

/* The contents of an attribute that is one number, or 0. */
static uint16_t number_in(const ClassFile *file, const char *name) {
    const Attribute *attribute = class_file_attribute(&file->attributes, name);
    if (!attribute || attribute->contents.size != 2) return 0;
    return (uint16_t)(attribute->contents.data[0] << 8 | attribute->contents.data[1]);
}

JavaModule *modules_read(const ClassFileReader *reader, Bytes contents, const char *location) {
    /* In an attribute of the JDK's own, which keeps incubating modules out. */
    enum { NOT_BY_DEFAULT = 0x01 };
    Arena *arena = reader->arena;
    JavaModule *module = ARENA_NEW(arena, JavaModule);
    const ClassFile *file = class_file_read(reader, contents, location);
    if (!file) return NULL;
    const Attribute *attribute = class_file_attribute(&file->attributes, "Module");
    const char *fault = attribute ? reader_run(arena, attribute->contents, "the Module attribute",
                                               read_module, &(Declaration){arena, file, module})
                                  : "it has no Module attribute";
    if (fault) {
        diagnostics_error(reader->diagnostics, "%s: %s; replace the module", location, fault);
        return NULL;
    }
    module->main_class = class_file_constant(file, number_in(file, "ModuleMainClass"))->text;
    module->is_default_root =
        module->exported.count > 0 && !(number_in(file, "ModuleResolution") & NOT_BY_DEFAULT);
    return module;
}

/* ---- Resolving ---- */

bool modules_lists(const Names *names, const char *name) {
    VECTOR_EACH(each, *names)
        if (strcmp(each, name) == 0) return true;
    return false;
}

JavaModule *modules_find(const JavaModules *modules, const char *name) {
    VECTOR_EACH(module, *modules)
        if (!module->is_hidden && strcmp(module->name, name) == 0) return module;
    return NULL;
}

/* One automatic module brings all the others, since it cannot say which it needs. */
static bool brings(const JavaModule *module, const JavaModule *other) {
    VECTOR_EACH(provision, other->provisions)
        if (modules_lists(&module->used_services, provision.service)) return true;
    return module->is_automatic && other->is_automatic;
}

const char *modules_resolve(Arena *arena, const JavaModules *modules, JavaModule *root) {
    if (root->is_resolved || root->is_hidden) return NULL;
    root->is_resolved = true;
    const char *fault = NULL;
    VECTOR_EACH(requirement, root->requirements) {
        if (requirement.is_static || fault) continue;
        JavaModule *required = modules_find(modules, requirement.name);
        fault = required ? modules_resolve(arena, modules, required)
                         : arena_format(arena, "module %s is not found, and %s requires it",
                                        requirement.name, root->name);
    }
    VECTOR_EACH(other, *modules)
        if (!fault && !other->is_resolved && brings(root, other))
            fault = modules_resolve(arena, modules, other);
    return fault;
}

static void reveal(const JavaModules *modules, const char *name) {
    VECTOR_EACH(module, *modules) {
        if (!module->is_hidden || strcmp(module->name, name) != 0) continue;
        module->is_hidden = false;
        VECTOR_EACH(requirement, module->requirements)
            if (!requirement.is_static) reveal(modules, requirement.name);
    }
}

void modules_limit(const JavaModules *modules, const JavaModules *kept) {
    VECTOR_EACH(module, *modules)
        module->is_hidden = true;
    VECTOR_EACH(module, *kept)
        reveal(modules, module->name);
}

static void add_read(Arena *arena, const JavaModules *modules, JavaModule *user,
                     const JavaModule *other) {
    if (!other || !other->is_resolved || modules_lists(&user->read, other->name)) return;
    VECTOR_PUSH(arena, user->read, other->name);
    VECTOR_EACH(requirement, other->requirements)
        if (requirement.is_transitive)
            add_read(arena, modules, user, modules_find(modules, requirement.name));
    VECTOR_EACH(each, *modules)
        if (other->is_automatic && each->is_automatic) add_read(arena, modules, user, each);
}

void modules_settle(Arena *arena, const JavaModules *modules) {
    VECTOR_EACH(user, *modules) {
        if (!user->path || !user->is_resolved) continue;
        VECTOR_EACH(requirement, user->requirements)
            add_read(arena, modules, user, modules_find(modules, requirement.name));
        if (!user->is_automatic) continue;
        VECTOR_PUSH(arena, user->read, MODULES_UNNAMED);
        VECTOR_EACH(other, *modules)
            add_read(arena, modules, user, other);
    }
}

/* ---- Access ---- */

bool modules_reads(const JavaModule *user, const JavaModule *other) {
    return !user || user == other ||
           modules_lists(&user->read, other ? other->name : MODULES_UNNAMED);
}

static bool is_package_of(const char *package, const char *class_name) {
    const char *slash = strrchr(class_name, '/');
    size_t length = slash ? (size_t)(slash - class_name) : 0;
    return strncmp(package, class_name, length) == 0 && !package[length];
}

static bool has_package_of(const Names *packages, const char *class_name) {
    VECTOR_EACH(package, *packages)
        if (is_package_of(package, class_name)) return true;
    return false;
}

bool modules_has_class(const JavaModule *module, const char *class_name) {
    return has_package_of(&module->packages, class_name);
}

bool modules_exports_class(const JavaModule *module, const char *class_name,
                           const JavaModule *user) {
    if (module == user || has_package_of(&module->exported, class_name) ||
        has_package_of(&module->opened, class_name))
        return true;
    VECTOR_EACH(grant, module->grants)
        if (is_package_of(grant.package, class_name) &&
            strcmp(grant.module, user ? user->name : MODULES_UNNAMED) == 0)
            return true;
    return false;
}
