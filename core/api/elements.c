/* The API's lookups of types, fields and methods, and what it tells about them. */
#include "api/state.h"
#include "classes/resolve.h"

static Symbol symbol_or_null(aotc_build *build, const char *text) {
    return text ? symbol_intern(build->host->loader->symbols, text) : NULL;
}

/* ---- Types ---- */

aotc_type *aotc_find_type(aotc_build *build, const char *name) {
    if (!ADMIT(build, WHILE_LOADING, name)) return NULL;
    return loader_find_type(build->host->loader, name, NULL);
}

aotc_type *aotc_peek_type(aotc_build *build, const char *name) {
    if (!ADMIT(build, WHILE_LOADING, name)) return NULL;
    PluginHost *host = build->host;
    if (!host->peeked)
        host->peeked = loader_new(arena_new(), host->loader->diagnostics, host->loader->class_path);
    return loader_find_type(host->peeked, name, NULL);
}

void api_stop_peeking(PluginHost *host) {
    if (host->peeked) arena_free(host->peeked->arena);
    host->peeked = NULL;
}

void aotc_stop_peeking(aotc_build *build) {
    api_stop_peeking(build->host);
}

const char *aotc_load_failure(aotc_build *build, const char *name, const char **message) {
    LinkFailure failure = {0};
    if (!ADMIT(build, WHILE_LOADING, name && message) ||
        loader_find_type(build->host->loader, name, &failure))
        return NULL;
    *message = failure.message;
    return failure.error_class;
}

aotc_type *aotc_descriptor_type(aotc_build *build, const char *descriptor) {
    if (!ADMIT(build, WHILE_LOADING, descriptor)) return NULL;
    Loader *loader = build->host->loader;
    const Signature *signature = loader_signature(loader, aotc_format(build, "()%s", descriptor));
    if (!EXPECT(build, signature, "'%s' is no field descriptor", descriptor)) return NULL;
    TypeName type = signature->result;
    return type.name ? loader_resolve_type(loader, type.name, NULL)
                     : loader_primitive_type(loader, type.kind);
}

aotc_type *aotc_loaded_type(aotc_build *build, const char *name) {
    if (!ADMIT(build, ALWAYS, name)) return NULL;
    return loader_loaded_type(build->host->loader, name);
}

aotc_type *aotc_array_type(aotc_build *build, aotc_type *component) {
    if (!ADMIT(build, WHILE_LOADING, component) ||
        !EXPECT(build, component->kind != KIND_VOID, "there are no arrays of void"))
        return NULL;
    return loader_array_of(build->host->loader, component);
}

const char *aotc_type_name(const aotc_type *type) {
    return type->name;
}

const char *aotc_type_descriptor(aotc_build *build, const aotc_type *type) {
    if (!ADMIT(build, ALWAYS, type)) return NULL;
    if (type->kind != KIND_REFERENCE) return aotc_format(build, "%c", type->kind);
    return type->component ? type->name : aotc_format(build, "L%s;", type->name);
}

char aotc_type_kind(const aotc_type *type) {
    return (char)type->kind;
}

uint16_t aotc_type_access(const aotc_type *type) {
    return type->access;
}

aotc_origin aotc_type_origin(const aotc_type *type) {
    return (aotc_origin)type->origin;
}

aotc_entry *aotc_type_entry(const aotc_type *type) {
    bool is_made_alone = !type->entry && type->origin == ORIGIN_PLUGIN;
    return (aotc_entry *)(is_made_alone ? class_path_nowhere() : type->entry);
}

aotc_type *aotc_type_super(const aotc_type *type) {
    return type->super;
}

aotc_type *aotc_type_component(const aotc_type *type) {
    return type->component;
}

aotc_type *aotc_type_interface(const aotc_type *type, size_t index) {
    return ITEM_OR_NULL(type->interfaces, index);
}

aotc_type *aotc_type_supertype(const aotc_type *type, size_t index) {
    return ITEM_OR_NULL(type->supertypes, type->supertypes.count - 1 - index);
}

aotc_field *aotc_type_field(const aotc_type *type, size_t index) {
    return ITEM_OR_NULL(type->fields, index);
}

aotc_method *aotc_type_method(const aotc_type *type, size_t index) {
    return ITEM_OR_NULL(type->methods, index);
}

bool aotc_is_subtype(const aotc_type *type, const aotc_type *supertype) {
    return type_is_subtype(type, supertype);
}

/* ---- Members ---- */

aotc_field *aotc_find_field(aotc_build *build, aotc_type *type, const char *name) {
    if (!ADMIT(build, ALWAYS, type && name)) return NULL;
    return type_declared_field(type, symbol_or_null(build, name), NULL);
}

aotc_method *aotc_find_method(aotc_build *build, aotc_type *type, const char *name,
                              const char *descriptor) {
    if (!ADMIT(build, ALWAYS, type && name)) return NULL;
    return type_declared_method(type, symbol_or_null(build, name),
                                symbol_or_null(build, descriptor));
}

aotc_field *aotc_resolve_field(aotc_build *build, aotc_type *type, const char *name,
                               const char *descriptor) {
    if (!ADMIT(build, WHILE_LOADING, type && name)) return NULL;
    return resolve_field_in(build->host->loader, type, symbol_or_null(build, name),
                            symbol_or_null(build, descriptor));
}

aotc_method *aotc_resolve_method(aotc_build *build, aotc_type *type, const char *name,
                                 const char *descriptor) {
    if (!ADMIT(build, WHILE_LOADING, type && name)) return NULL;
    return resolve_method_in(build->host->loader, type, symbol_or_null(build, name),
                             symbol_or_null(build, descriptor));
}

aotc_type *aotc_field_owner(const aotc_field *field) {
    return field->owner;
}

const char *aotc_field_name(const aotc_field *field) {
    return field->name;
}

const char *aotc_field_descriptor(const aotc_field *field) {
    return field->descriptor;
}

uint16_t aotc_field_access_flags(const aotc_field *field) {
    return field->access;
}

bool aotc_field_is_added(const aotc_field *field) {
    return !field->member;
}

aotc_type *aotc_method_owner(const aotc_method *method) {
    return method->owner;
}

const char *aotc_method_name(const aotc_method *method) {
    return method->name;
}

const char *aotc_method_descriptor(const aotc_method *method) {
    return method->descriptor;
}

uint16_t aotc_method_access(const aotc_method *method) {
    return method->access;
}

bool aotc_method_is_added(const aotc_method *method) {
    return !method->member;
}

bool aotc_method_has_body(const aotc_method *method) {
    return method_unwrapped(method)->body.kind != BODY_NONE;
}

/* ---- Names ---- */

const char *aotc_type_display_name(aotc_build *build, const aotc_type *type) {
    return ADMIT(build, ALWAYS, type) ? type_display_name(build->host->arena, type) : NULL;
}

const char *aotc_field_display_name(aotc_build *build, const aotc_field *field) {
    return ADMIT(build, ALWAYS, field) ? field_display_name(build->host->arena, field) : NULL;
}

const char *aotc_method_display_name(aotc_build *build, const aotc_method *method) {
    return ADMIT(build, ALWAYS, method) ? api_method_name(build, method) : NULL;
}

static const Signature *checked_signature(aotc_build *build, const char *call,
                                          const char *descriptor) {
    const Signature *signature = loader_signature(build->host->loader, descriptor);
    if (!signature) api_refuse(build, call, "'%s' is no method descriptor", descriptor);
    return signature;
}

static const char *descriptor_of(aotc_build *build, TypeName type) {
    if (!type.name) return aotc_format(build, "%c", type.kind);
    return type.name[0] == '[' ? type.name : aotc_format(build, "L%s;", type.name);
}

const char *aotc_parameter_descriptor(aotc_build *build, const char *descriptor, size_t index) {
    if (!ADMIT(build, ALWAYS, descriptor)) return NULL;
    const Signature *signature = checked_signature(build, __func__, descriptor);
    if (!signature || index >= signature->parameters.count) return NULL;
    return descriptor_of(build, signature->parameters.items[index]);
}

const char *aotc_result_descriptor(aotc_build *build, const char *descriptor) {
    if (!ADMIT(build, ALWAYS, descriptor)) return NULL;
    const Signature *signature = checked_signature(build, __func__, descriptor);
    return signature ? descriptor_of(build, signature->result) : NULL;
}
