/* The API's access to annotations. */
#include "classes/annotations.h"
#include "api/state.h"

#include <string.h>

static const aotc_annotation *find_annotation(aotc_build *build, const JavaType *type,
                                              const Attributes *attributes,
                                              const char *descriptor) {
    const PluginHost *host = build->host;
    return annotations_find(host->arena, host->diagnostics, type->file, attributes, descriptor);
}

const aotc_annotation *aotc_type_annotation(aotc_build *build, aotc_type *type,
                                            const char *descriptor) {
    if (!ADMIT(build, ALWAYS, type && descriptor) || !type->file) return NULL;
    return find_annotation(build, type, &type->file->attributes, descriptor);
}

const aotc_annotation *aotc_field_annotation(aotc_build *build, aotc_field *field,
                                             const char *descriptor) {
    if (!ADMIT(build, ALWAYS, field && descriptor) || !field->member) return NULL;
    return find_annotation(build, field->owner, &field->member->attributes, descriptor);
}

const aotc_annotation *aotc_method_annotation(aotc_build *build, aotc_method *method,
                                              const char *descriptor) {
    if (!ADMIT(build, ALWAYS, method && descriptor) || !method->member) return NULL;
    return find_annotation(build, method->owner, &method->member->attributes, descriptor);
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
