/* Answers the verifier's questions from the loader. A class that is missing has no instances. */
#include "parse/hierarchy.h"

#include "classes/access.h"

static const char *common_superclass(void *loader, const char *first, const char *second) {
    const JavaType *one = loader_resolve_type(loader, first, NULL);
    const JavaType *other = loader_resolve_type(loader, second, NULL);
    if (!one || !other) return other ? second : first;
    while (!type_is_subtype(other, one))
        one = one->super;
    return one->name;
}

/* A class that stands for another is its plugin's concern. */
static Fit fit(void *loader, const char *name, const char *wanted) {
    const JavaType *type = loader_find_type(loader, name, NULL);
    if (!type || type->alias) return FIT_ALWAYS;
    const JavaType *target = loader_find_type(loader, wanted, NULL);
    if (!target) return FIT_NEVER;
    if (target->alias || type_is_subtype(type, target)) return FIT_ALWAYS;
    return type_is_interface(target) ? FIT_UNPROVEN : FIT_NEVER;
}

ClassHierarchy hierarchy_seen_from(Loader *loader, const ClassFile *file) {
    return (ClassHierarchy){loader, loader->symbols, !access_checked_type(loader, file),
                            common_superclass, fit};
}
