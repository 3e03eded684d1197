/* Boxing and unboxing are the calls that javac would make. */
#include "primitives.h"

#include <string.h>

static const Primitive primitives[] = {
    {'Z', "boolean", "Boolean", "java/lang/Boolean"}, {'B', "byte", "Byte", "java/lang/Byte"},
    {'C', "char", "Char", "java/lang/Character"},     {'S', "short", "Short", "java/lang/Short"},
    {'I', "int", "Int", "java/lang/Integer"},         {'J', "long", "Long", "java/lang/Long"},
    {'F', "float", "Float", "java/lang/Float"},       {'D', "double", "Double", "java/lang/Double"},
    {'V', "void", "Void", "java/lang/Void"},          {0},
};

const Primitive *primitive_of(char kind) {
    for (const Primitive *each = primitives; each->kind; each++)
        if (each->kind == kind) return each;
    return NULL;
}

const Primitive *primitive_wrapped_by(const aotc_type *wrapper) {
    for (const Primitive *each = primitives; wrapper && each->kind; each++)
        if (strcmp(aotc_type_name(wrapper), each->wrapper) == 0) return each;
    return NULL;
}

aotc_value *primitive_emit_box(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind) {
    const Primitive *primitive = primitive_of(kind);
    if (!primitive) return value;
    const char *descriptor = aotc_format(build, "(%c)L%s;", kind, primitive->wrapper);
    aotc_type *wrapper = aotc_find_type(build, primitive->wrapper);
    return aotc_emit_call(build, graph, aotc_find_method(build, wrapper, "valueOf", descriptor),
                          &value, 1);
}

aotc_value *primitive_emit_unbox(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind,
                                 const char *holder) {
    const Primitive *primitive = primitive_of(kind);
    if (!primitive) return value;
    aotc_type *owner = aotc_find_type(build, holder ? holder : primitive->wrapper);
    const char *name = aotc_format(build, "%sValue", primitive->keyword);
    return aotc_emit_dispatch(build, graph, aotc_find_method(build, owner, name, NULL), &value, 1);
}
