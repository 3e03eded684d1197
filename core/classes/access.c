/* Decides who may use, and who may extend, a class. */
#include "classes/access.h"

#include "classes/link_error.h"

#include <string.h>

static size_t package_length(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? (size_t)(slash - name) : 0;
}

bool access_is_same_package(const JavaType *first, const JavaType *second) {
    size_t length = package_length(first->name);
    return (first->origin == ORIGIN_APPLICATION) == (second->origin == ORIGIN_APPLICATION) &&
           length == package_length(second->name) && memcmp(first->name, second->name, length) == 0;
}

static bool can_see_class(const JavaType *accessor, const JavaType *type) {
    return (type->access & ACC_PUBLIC) || access_is_same_package(accessor, type);
}

static const char *module_name(Arena *arena, const JavaModule *module) {
    return module ? arena_format(arena, "module %s", module->name) : "unnamed module @0x0";
}

/* A class that a plugin has defined is in no entry, and so in the unnamed module. */
static const JavaModule *module_of(const JavaType *type) {
    return type->entry ? type->entry->declaration : NULL;
}

/* JVMS 5.4.4, for an application's class. `context` starts the message. */
static bool check_export(Arena *arena, const JavaType *user, const JavaType *type,
                         const char *context, LinkFailure *failure) {
    if (!type->file || type->origin == ORIGIN_PLUGIN) return true;
    const JavaModule *own = module_of(user), *module = module_of(type);
    bool reads = modules_reads(own, module);
    if (reads && (!module || modules_exports_class(module, type->name, own))) return true;
    const char *name = link_type_name(arena, type);
    const char *from = module_name(arena, own), *to = module_name(arena, module);
    const char *cause = reads ? arena_format(arena, "%s does not export %.*s to %s", to,
                                             (int)package_length(type->name), name, from)
                              : arena_format(arena, "%s does not read %s", from, to);
    return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR,
                     "%sclass %s (in %s) cannot access class %s (in %s) because %s", context,
                     link_type_name(arena, user), from, name, to, cause);
}

static bool lists(const ClassNames *names, Symbol wanted) {
    VECTOR_EACH(name, *names)
        if (name == wanted) return true;
    return false;
}

/* ---- Inheritance ---- */

static bool is_sealed_against(const JavaType *supertype, const JavaType *type) {
    if (!supertype->file || supertype->file->permitted_subclasses.count == 0) return false;
    return supertype->origin != type->origin ||
           !lists(&supertype->file->permitted_subclasses, type->name) ||
           !can_see_class(supertype, type);
}

static bool check_superclass(Arena *arena, const JavaType *type, LinkFailure *failure) {
    const JavaType *super = type->super;
    const char *name = link_type_name(arena, type);
    const char *super_name = link_type_name(arena, super);
    if (type_is_interface(super))
        return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                         "class %s has interface %s as super class", name, super_name);
    if ((super->access & ACC_FINAL) || is_sealed_against(super, type))
        return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                         "class %s cannot inherit from %s class %s", name,
                         super->access & ACC_FINAL ? "final" : "sealed", super_name);
    if (can_see_class(type, super))
        return check_export(arena, type, super, "superclass access check failed: ", failure);
    return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR,
                     "class %s cannot access its %ssuperclass %s (%s)", name,
                     super->access & ACC_ABSTRACT ? "abstract " : "", super_name,
                     link_joint_whereabouts(arena, type, super));
}

static bool check_interface(Arena *arena, const JavaType *type, const JavaType *interface,
                            LinkFailure *failure) {
    const char *name = link_type_name(arena, type);
    const char *interface_name = link_type_name(arena, interface);
    if (!type_is_interface(interface))
        return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                         "class %s can not implement %s, because it is not an interface (%s)", name,
                         interface_name, link_whereabouts(arena, interface));
    if (is_sealed_against(interface, type))
        return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                         "class %s cannot %s sealed interface %s", name,
                         type_is_interface(type) ? "extend" : "implement", interface_name);
    if (can_see_class(type, interface))
        return check_export(arena, type, interface, "superinterface check failed: ", failure);
    return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR,
                     "class %s cannot access its superinterface %s (%s)", name, interface_name,
                     link_joint_whereabouts(arena, type, interface));
}

/* The compiler calls final methods directly, so it relies on this. */
static bool check_override(Arena *arena, const JavaType *type, const ClassMember *method,
                           LinkFailure *failure) {
    if ((method->access & (ACC_STATIC | ACC_PRIVATE)) || method->name[0] == '<') return true;
    for (const JavaType *super = type->super; super; super = super->super) {
        const JavaMethod *old = type_declared_method(super, method->name, method->descriptor);
        if (!old || (old->access & (ACC_FINAL | ACC_STATIC | ACC_PRIVATE)) != ACC_FINAL) continue;
        if ((old->access & (ACC_PUBLIC | ACC_PROTECTED)) || access_is_same_package(type, super))
            return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                             "class %s overrides final method %s.%s%s", link_type_name(arena, type),
                             link_type_name(arena, super), old->name, old->descriptor);
    }
    return true;
}

bool access_check_supertypes(Loader *loader, const JavaType *type, LinkFailure *failure) {
    if (type->origin != ORIGIN_APPLICATION) return true;
    VECTOR_EACH(interface, type->interfaces)
        if (!check_interface(loader->arena, type, interface, failure)) return false;
    if (!check_superclass(loader->arena, type, failure)) return false;
    VECTOR_EACH(method, type->file->methods)
        if (!check_override(loader->arena, type, &method, failure)) return false;
    return true;
}

/* ---- Use ---- */

const JavaType *access_checked_type(const Loader *loader, const ClassFile *file) {
    const JavaType *type = map_get(&loader->by_name, MAP_KEY(file->name, 0));
    return type && type->origin == ORIGIN_APPLICATION && !type->alias ? type : NULL;
}

bool access_check_class(Loader *loader, const ClassFile *accessor, const JavaType *type,
                        LinkFailure *failure) {
    const JavaType *user = access_checked_type(loader, accessor);
    while (type->component)
        type = type->component;
    if (!user) return true;
    Arena *arena = loader->arena;
    if (can_see_class(user, type)) return check_export(arena, user, type, "", failure);
    return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR,
                     "failed to access class %s from class %s (%s)", link_type_name(arena, type),
                     link_type_name(arena, user), link_joint_whereabouts(arena, type, user));
}

/* A class whose host does not own it is a nest by itself. */
static const JavaType *nest_host(Loader *loader, const JavaType *type) {
    if (!type->file || !type->file->nest_host) return type;
    const JavaType *host = loader_find_type(loader, type->file->nest_host, NULL);
    bool is_member = host && host->file && access_is_same_package(type, host) &&
                     lists(&host->file->nest_members, type->name);
    return is_member ? host : type;
}

static bool can_use_member(Loader *loader, const JavaType *user, const JavaType *named,
                           const JavaType *owner, uint16_t access) {
    if (!user || user == owner || (access & ACC_PUBLIC) || named->alias) return true;
    if (access & ACC_PRIVATE) return nest_host(loader, user) == nest_host(loader, owner);
    if (access_is_same_package(user, owner)) return true;
    if (!(access & ACC_PROTECTED) || !type_is_subtype(user, owner)) return false;
    return (access & ACC_STATIC) || type_is_subtype(named, user) || type_is_subtype(user, named);
}

static const char *restriction(uint16_t access) {
    if (access & ACC_PRIVATE) return "private ";
    return access & ACC_PROTECTED ? "protected " : "";
}

bool access_check_field(Loader *loader, const ClassFile *accessor, const JavaType *named,
                        const JavaField *field, LinkFailure *failure) {
    const JavaType *user = access_checked_type(loader, accessor);
    if (can_use_member(loader, user, named, field->owner, field->access)) return true;
    Arena *arena = loader->arena;
    return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR,
                     "class %s tried to access %sfield %s (%s)", link_type_name(arena, user),
                     restriction(field->access), field_display_name(arena, field),
                     link_joint_whereabouts(arena, user, field->owner));
}

bool access_check_method(Loader *loader, const ClassFile *accessor, const JavaType *named,
                         const JavaMethod *method, LinkFailure *failure) {
    const JavaType *user = access_checked_type(loader, accessor);
    if (named->component && strcmp(method->name, "clone") == 0) return true; /* JLS 10.7 */
    if (can_use_member(loader, user, named, method->owner, method->access)) return true;
    Arena *arena = loader->arena;
    return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR,
                     "class %s tried to access %s%smethod '%s' (%s)", link_type_name(arena, user),
                     method->access & ACC_ABSTRACT ? "abstract " : "", restriction(method->access),
                     link_method_name(arena, method->owner, method->name, method->descriptor),
                     link_joint_whereabouts(arena, user, method->owner));
}
