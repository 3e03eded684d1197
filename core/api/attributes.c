/* The API's view of the standard attributes of class files (JVMS 4.7), apart from annotations. */
#include "api/state.h"
#include "classes/generics.h"

/* ---- Declarations ---- */

aotc_declaration aotc_type_declaration(const aotc_type *type) {
    return (aotc_declaration){type->file, type->file ? &type->file->attributes : NULL};
}

static aotc_declaration member_declaration(const JavaType *owner, const ClassMember *member) {
    return member ? (aotc_declaration){owner->file, &member->attributes} : (aotc_declaration){0};
}

aotc_declaration aotc_field_declaration(const aotc_field *field) {
    return member_declaration(field->owner, field->member);
}

aotc_declaration aotc_method_declaration(const aotc_method *method) {
    return member_declaration(method->owner, method->member);
}

static aotc_bytes attribute_in(aotc_declaration declaration, const char *name) {
    const Attribute *found =
        declaration.file ? class_file_attribute(declaration.attributes, name) : NULL;
    return found ? (aotc_bytes){found->contents.data, found->contents.size} : (aotc_bytes){0};
}

aotc_bytes aotc_type_attribute(const aotc_type *type, const char *name) {
    return attribute_in(aotc_type_declaration(type), name);
}

aotc_bytes aotc_field_attribute(const aotc_field *field, const char *name) {
    return attribute_in(aotc_field_declaration(field), name);
}

aotc_bytes aotc_method_attribute(const aotc_method *method, const char *name) {
    return attribute_in(aotc_method_declaration(method), name);
}

bool aotc_has_visible_annotations(aotc_declaration declaration) {
    return attribute_in(declaration, "RuntimeVisibleAnnotations").data != NULL;
}

const aotc_signature *aotc_generic_signature(aotc_build *build, aotc_declaration declaration) {
    PluginHost *host = build->host;
    Symbol text = declaration.file ? generics_text(declaration.file, declaration.attributes) : NULL;
    if (!text) return NULL;
    const aotc_signature *signature = map_get(&host->signatures, MAP_KEY(text, 0));
    if (!signature) {
        signature = generics_read(host->arena, text);
        map_put(host->arena, &host->signatures, MAP_KEY(text, 0), (void *)signature);
    }
    return signature;
}

/* ---- Attributes that are runs of numbers. What is damaged counts as absent. ---- */

static uint16_t number_in(aotc_declaration declaration, const char *attribute, size_t index) {
    return declaration.file ? class_file_listed_number(declaration.attributes, attribute, index)
                            : 0;
}

/* Has no tag unless it has the one given. */
static Constant constant_in(aotc_declaration declaration, const char *attribute, size_t index,
                            ConstantTag tag) {
    uint16_t number = number_in(declaration, attribute, index);
    const Constant *constant = number ? class_file_constant(declaration.file, number) : NULL;
    return constant && constant->tag == tag ? *constant : (Constant){0};
}

bool aotc_type_inner_class(const aotc_type *type, size_t index, aotc_inner_class *row) {
    static const char rows[] = "InnerClasses";
    aotc_declaration class = aotc_type_declaration(type);
    if (index >= number_in(class, rows, 0)) return false;
    size_t start = 1 + 4 * index;
    *row = (aotc_inner_class){constant_in(class, rows, start, CONSTANT_CLASS).text,
                              constant_in(class, rows, start + 1, CONSTANT_CLASS).text,
                              constant_in(class, rows, start + 2, CONSTANT_UTF8).text,
                              number_in(class, rows, start + 3)};
    return row->name != NULL;
}

aotc_enclosing_method aotc_type_enclosing_method(const aotc_type *type) {
    aotc_declaration class = aotc_type_declaration(type);
    Constant method = constant_in(class, "EnclosingMethod", 1, CONSTANT_NAME_AND_TYPE);
    return (aotc_enclosing_method){constant_in(class, "EnclosingMethod", 0, CONSTANT_CLASS).text,
                                   method.name, method.descriptor};
}

const char *aotc_method_exception(const aotc_method *method, size_t index) {
    aotc_declaration declaration = aotc_method_declaration(method);
    if (index >= number_in(declaration, "Exceptions", 0)) return NULL;
    return constant_in(declaration, "Exceptions", 1 + index, CONSTANT_CLASS).text;
}

/* ---- Attributes that were checked with the file ---- */

const char *aotc_type_source_file(const aotc_type *type) {
    return type->file ? type->file->source_file : NULL;
}

const char *aotc_type_nest_host(const aotc_type *type) {
    return type->file ? type->file->nest_host : NULL;
}

const char *aotc_type_nest_member(const aotc_type *type, size_t index) {
    return type->file ? ITEM_OR_NULL(type->file->nest_members, index) : NULL;
}

const char *aotc_type_permitted_subclass(const aotc_type *type, size_t index) {
    return type->file ? ITEM_OR_NULL(type->file->permitted_subclasses, index) : NULL;
}

uint16_t aotc_type_major_version(aotc_build *build, const aotc_type *type) {
    if (type->file && type->file->major_version) return (uint16_t)type->file->major_version;
    uint32_t release = class_path_jdk_release(build->host->loader->class_path);
    return (uint16_t)(release + CLASS_FILE_VERSION_OFFSET);
}

bool aotc_type_is_record(const aotc_type *type) {
    return aotc_type_attribute(type, "Record").data != NULL;
}

bool aotc_type_record_component(const aotc_type *type, size_t index,
                                aotc_record_component *component) {
    if (!type->file || index >= type->file->components.count) return false;
    const RecordComponent *found = &type->file->components.items[index];
    *component =
        (aotc_record_component){found->name, found->descriptor, {type->file, &found->attributes}};
    return true;
}

/* ---- The constant pool ---- */

size_t aotc_type_pool_size(const aotc_type *type) {
    return type->file ? type->file->constants.count : 0;
}

aotc_pool_entry aotc_type_pool_entry(const aotc_type *type, size_t index) {
    if (index >= aotc_type_pool_size(type)) return (aotc_pool_entry){0};
    return api_pool_entry(class_file_constant(type->file, (uint32_t)index));
}

aotc_pool_entry aotc_type_bootstrap(const aotc_type *type, size_t row, size_t index) {
    if (!type->file || row >= type->file->bootstrap_methods.count) return (aotc_pool_entry){0};
    const BootstrapMethod *method = &type->file->bootstrap_methods.items[row];
    const Constant *constant =
        index == 0 ? method->handle : ITEM_OR_NULL(method->arguments, index - 1);
    return constant ? api_pool_entry(constant) : (aotc_pool_entry){0};
}
