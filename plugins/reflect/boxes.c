/* Boxes and unboxes, in the code that the plugin generates. */
#include "reflect.h"

typedef struct {
    char kind;
    const char *name, *unboxer;
} Box;

static const Box boxes[] = {
    {'Z', "java/lang/Boolean", "booleanValue"}, {'B', "java/lang/Byte", "byteValue"},
    {'C', "java/lang/Character", "charValue"},  {'S', "java/lang/Short", "shortValue"},
    {'I', "java/lang/Integer", "intValue"},     {'J', "java/lang/Long", "longValue"},
    {'F', "java/lang/Float", "floatValue"},     {'D', "java/lang/Double", "doubleValue"},
};

static const Box *box_of(const char *descriptor) {
    for (size_t i = 0; i < COUNT_OF(boxes); i++)
        if (boxes[i].kind == descriptor[0]) return &boxes[i];
    return NULL;
}

aotc_type *boxes_type(aotc_build *build, const char *descriptor) {
    const Box *box = box_of(descriptor);
    return box ? aotc_find_type(build, box->name) : aotc_descriptor_type(build, descriptor);
}

aotc_value *boxes_emit_box(aotc_build *build, aotc_graph *graph, aotc_value *value,
                           const char *descriptor) {
    const Box *box = box_of(descriptor);
    if (!box) return value;
    aotc_method *boxer = aotc_find_method(build, aotc_find_type(build, box->name), "valueOf",
                                          aotc_format(build, "(%c)L%s;", box->kind, box->name));
    return aotc_emit_call(build, graph, boxer, &value, 1);
}

aotc_value *boxes_emit_unbox(aotc_build *build, aotc_graph *graph, aotc_value *value,
                             const char *descriptor) {
    const Box *box = box_of(descriptor);
    if (!box) return value;
    aotc_method *unboxer =
        aotc_find_method(build, aotc_find_type(build, box->name), box->unboxer, NULL);
    return aotc_emit_dispatch(build, graph, unboxer, &value, 1);
}
