/* The API's access to annotations. */
#include "classes/annotations.h"
#include "api/state.h"

#include <string.h>

/* Those of a parameter, if that is not ANNOTATIONS_OF_DECLARATION. */
static Annotations listed(PluginHost *host, aotc_declaration declaration,
                          AnnotatedParameter parameter) {
    if (!declaration.file || !annotations_exist(declaration.attributes)) return (Annotations){0};
    MapKey key = MAP_KEY(declaration.attributes, parameter.count ? parameter.index + 1 : 0);
    Annotations *found = map_get(&host->annotations, key);
    if (!found) {
        map_put(host->arena, &host->annotations, key, found = ARENA_NEW(host->arena, Annotations));
        *found = annotations_read(host->arena, host->diagnostics, declaration.file,
                                  declaration.attributes, parameter);
    }
    return *found;
}

const aotc_annotation *aotc_annotation_at(aotc_build *build, aotc_declaration declaration,
                                          size_t index) {
    Annotations annotations = listed(build->host, declaration, ANNOTATIONS_OF_DECLARATION);
    return ITEM_OR_NULL(annotations, index);
}

const aotc_annotation *aotc_parameter_annotation(aotc_build *build, aotc_method *method,
                                                 size_t parameter, size_t index) {
    if (!ADMIT(build, ALWAYS, method) || parameter >= method->signature->parameters.count)
        return NULL;
    AnnotatedParameter wanted = {(uint32_t)parameter, method->signature->parameters.count};
    Annotations annotations = listed(build->host, aotc_method_declaration(method), wanted);
    return ITEM_OR_NULL(annotations, index);
}

static const aotc_annotation *find(aotc_build *build, aotc_declaration declaration,
                                   const char *descriptor) {
    Annotations annotations = listed(build->host, declaration, ANNOTATIONS_OF_DECLARATION);
    VECTOR_EACH(annotation, annotations)
        if (strcmp(annotation->descriptor, descriptor) == 0) return annotation;
    return NULL;
}

const aotc_annotation *aotc_type_annotation(aotc_build *build, aotc_type *type,
                                            const char *descriptor) {
    if (!ADMIT(build, ALWAYS, type && descriptor)) return NULL;
    return find(build, aotc_type_declaration(type), descriptor);
}

const aotc_annotation *aotc_field_annotation(aotc_build *build, aotc_field *field,
                                             const char *descriptor) {
    if (!ADMIT(build, ALWAYS, field && descriptor)) return NULL;
    return find(build, aotc_field_declaration(field), descriptor);
}

const aotc_annotation *aotc_method_annotation(aotc_build *build, aotc_method *method,
                                              const char *descriptor) {
    if (!ADMIT(build, ALWAYS, method && descriptor)) return NULL;
    return find(build, aotc_method_declaration(method), descriptor);
}

const aotc_element *aotc_annotation_element(const aotc_annotation *annotation, const char *name) {
    for (size_t i = 0; annotation && i < annotation->element_count; i++)
        if (strcmp(annotation->elements[i].name, name) == 0) return &annotation->elements[i];
    return NULL;
}

const aotc_element *aotc_method_default(aotc_build *build, aotc_method *method) {
    if (!ADMIT(build, ALWAYS, method) || !method->member) return NULL;
    return annotations_default(build->host->arena, build->host->diagnostics, method->owner->file,
                               &method->member->attributes);
}

aotc_bytes aotc_relocate_attribute(aotc_build *build, aotc_declaration declaration,
                                   const char *name, aotc_relocator *relocate, void *data) {
    if (!ADMIT(build, ALWAYS, name && relocate) || !declaration.file) return (aotc_bytes){0};
    const Attribute *attribute = class_file_attribute(declaration.attributes, name);
    if (!attribute) return (aotc_bytes){0};
    Bytes copy = annotations_relocate(build->host->arena, declaration.file, attribute,
                                      (Relocation){relocate, build, data});
    if (!copy.data) REFUSE(build, "%s cannot be relocated", name);
    return (aotc_bytes){copy.data, copy.size};
}
