/* The API's calls that add classes and members, and that make one stand for another. */
#include "api/state.h"

#include <string.h>

aotc_type *aotc_define_class(aotc_build *build, aotc_bytes class_file, aotc_type *host) {
    if (!ADMIT(build, WHILE_LOADING, class_file.data)) return NULL;
    build->has_defined_class = true;
    Bytes copy = {arena_copy(build->host->arena, class_file.data, class_file.size),
                  class_file.size};
    return loader_define_class(build->host->loader, copy, host);
}

static bool is_class(const JavaType *type) {
    return type->kind == KIND_REFERENCE && !type->component;
}

aotc_type *aotc_new_class(aotc_build *build, const char *name, uint16_t access, aotc_type *super,
                          aotc_type *const *interfaces, size_t interface_count, aotc_type *host) {
    if (!ADMIT(build, WHILE_LOADING, name && super && (interfaces || !interface_count)) ||
        !EXPECT(build, is_class(super) && !type_is_interface(super), "%s cannot extend %s", name,
                super->name))
        return NULL;
    for (size_t i = 0; i < interface_count; i++)
        if (!ADMIT(build, ALWAYS, interfaces[i]) ||
            !EXPECT(build, type_is_interface(interfaces[i]), "%s is no interface",
                    interfaces[i]->name))
            return NULL;
    JavaType *type = loader_synthesize_class(build->host->loader, name, access, super, interfaces,
                                             (uint32_t)interface_count, host);
    return EXPECT(build, type, "there is a class %s already", name) ? type : NULL;
}

aotc_field *aotc_add_field(aotc_build *build, aotc_type *owner, const char *name,
                           const char *descriptor, uint16_t access) {
    if (!ADMIT(build, WHILE_LOADING, owner && name && descriptor) ||
        !EXPECT(build, is_class(owner), "%s cannot have fields", owner->name) ||
        !EXPECT(build, !aotc_find_field(build, owner, name), "%s has a field %s already",
                owner->name, name) ||
        !EXPECT(build, access & ACC_STATIC || !(owner->instance_size || type_is_interface(owner)),
                "the layout of %s is fixed; add %s when the class loads", owner->name, name))
        return NULL;
    JavaField *field = loader_add_field(build->host->loader, owner, name, descriptor, access);
    return EXPECT(build, field, "'%s' is no field descriptor", descriptor) ? field : NULL;
}

aotc_method *aotc_add_method(aotc_build *build, aotc_type *owner, const char *name,
                             const char *descriptor, uint16_t access) {
    if (!ADMIT(build, WHILE_LOADING, owner && name && descriptor)) return NULL;
    bool may_override = !(access & (ACC_STATIC | ACC_PRIVATE)) && name[0] != '<';
    bool has_instances = analysis_type(build->host->universe, owner)->instantiated_subtypes.count;
    if (!EXPECT(build, is_class(owner), "%s cannot have methods", owner->name) ||
        !EXPECT(build, !aotc_find_method(build, owner, name, descriptor),
                "%s has a method %s%s already", owner->name, name, descriptor) ||
        !EXPECT(build, !may_override || !has_instances,
                "%s is instantiated already; add %s when the class loads", owner->name, name))
        return NULL;
    JavaMethod *method = loader_add_method(build->host->loader, owner, name, descriptor, access);
    return EXPECT(build, method, "'%s' is no method descriptor", descriptor) ? method : NULL;
}

static const JavaType *reachable_subtype(const PluginHost *host, const JavaType *type) {
    VECTOR_EACH(other, host->loader->types)
        if (other && type_is_subtype(other, type) &&
            analysis_type(host->universe, other)->is_reachable)
            return other;
    return NULL;
}

void aotc_add_interface(aotc_build *build, aotc_type *type, aotc_type *interface) {
    if (!ADMIT(build, WHILE_LOADING, type && interface) ||
        !EXPECT(build, type_is_interface(interface), "%s is no interface", interface->name) ||
        type_is_subtype(type, interface) ||
        !EXPECT(build, is_class(type) && !type_is_subtype(interface, type),
                "%s cannot implement %s", type->name, interface->name))
        return;
    const JavaType *reached = reachable_subtype(build->host, type);
    if (EXPECT(build, !reached, "%s is reachable already; add %s when the class loads",
               reached->name, interface->name))
        loader_add_interface(build->host->loader, type, interface);
}

void aotc_alias_type(aotc_build *build, aotc_type *type, const char *target_name) {
    if (ADMIT(build, WHILE_REACHING, type && target_name) &&
        EXPECT(build, is_class(type) && strcmp(type->name, target_name) != 0,
               "%s cannot stand for %s", type->name, target_name) &&
        EXPECT(build, !type->alias, "%s stands for %s already", type->name, type->alias))
        type->alias = symbol_intern(build->host->loader->symbols, target_name);
}

void aotc_alias_field(aotc_build *build, aotc_field *field, aotc_field *target) {
    if (!ADMIT(build, WHILE_LOADING, field && target)) return;
    if (target->alias) target = target->alias;
    if (!EXPECT(build,
                field != target && field->type.kind == target->type.kind &&
                    field_is_static(field) == field_is_static(target),
                "%s cannot stand for %s", aotc_field_display_name(build, field),
                aotc_field_display_name(build, target)))
        return;
    field->alias = target;
    target->flags |= field->flags;
}

void aotc_alias_method(aotc_build *build, aotc_method *method, aotc_method *target) {
    if (!ADMIT(build, WHILE_LOADING, method && target)) return;
    if (target->alias) target = target->alias;
    if (!EXPECT(build,
                method != target && api_same_kinds(method, target) &&
                    method_is_static(method) == method_is_static(target),
                "%s cannot stand for %s", api_method_name(build, method),
                api_method_name(build, target)))
        return;
    method->alias = target;
    method_unwrapped(target)->flags |= method_unwrapped(method)->flags;
}

void aotc_add_method_flags(aotc_build *build, aotc_method *method, uint32_t flags) {
    if (!ADMIT(build, WHILE_LOADING, method)) return;
    method_unwrapped(method)->flags |= flags;
    if (method->alias) method_unwrapped(method->alias)->flags |= flags;
}

void aotc_add_field_flags(aotc_build *build, aotc_field *field, uint32_t flags) {
    if (!ADMIT(build, WHILE_LOADING, field)) return;
    field->flags |= flags;
    if (field->alias) field->alias->flags |= flags;
}
