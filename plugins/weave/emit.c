/* Shorthands for building graphs and classes, and the conversions of Java's values. */
#include "emit.h"

/* ---- Classes ---- */

aotc_method *weave_method(aotc_build *build, const char *owner, const char *name,
                          const char *descriptor) {
    aotc_type *type = aotc_find_type(build, owner);
    aotc_method *method = type ? aotc_find_method(build, type, name, descriptor) : NULL;
    if (!method)
        aotc_report(build, AOTC_ERROR, NULL, 0, "weaving needs %s.%s%s, which the class path lacks",
                    owner, name, descriptor ? descriptor : "");
    return method;
}

aotc_type *weave_new_class(aotc_build *build, const aotc_type *beside, const char *role,
                           const char *super, aotc_type *interface) {
    size_t *count = aotc_recall(build, beside, "classes");
    if (!count) aotc_remember(build, beside, "classes", count = NEW(build, size_t));
    const char *name =
        aotc_format(build, "%s$$Weave$%s%zu", aotc_type_name(beside), role, ++*count);
    return aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                          aotc_find_type(build, super), &interface, interface != NULL, NULL);
}

aotc_method *weave_add_method(aotc_build *build, aotc_type *owner, const char *name,
                              const char *descriptor, uint16_t access, aotc_body_builder *builder,
                              void *data) {
    aotc_method *method = aotc_add_method(build, owner, name, descriptor, access);
    aotc_build_body(build, method, builder, data);
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
    aotc_remember(build, method, "generated", method);
    return method;
}

typedef struct {
    aotc_field *field;
    ValueBuilder *builder;
    void *data;
} LazyConstant;

static void build_initializer(aotc_build *build, aotc_graph *graph, void *data) {
    const LazyConstant *constant = data;
    aotc_value *value = constant->builder(build, graph, constant->data);
    aotc_emit_store_field(build, graph, constant->field, NULL, value);
    aotc_emit_return(build, graph, NULL);
}

aotc_field *weave_lazy_constant(aotc_build *build, const aotc_type *beside, const char *descriptor,
                                ValueBuilder *builder, void *data) {
    aotc_type *holder = weave_new_class(build, beside, "Holder", "java/lang/Object", NULL);
    aotc_remember(build, holder, "generated", holder);
    LazyConstant *constant = NEW(build, LazyConstant);
    *constant = (LazyConstant){
        aotc_add_field(build, holder, "value", descriptor, AOTC_ACC_STATIC | AOTC_ACC_FINAL),
        builder, data};
    weave_add_method(build, holder, "<clinit>", "()V", AOTC_ACC_STATIC, build_initializer,
                     constant);
    return constant->field;
}

/* ---- Values ---- */

aotc_value *weave_emit_default(aotc_build *build, aotc_graph *graph, const char *descriptor) {
    return aotc_emit_constant(build, graph, weave_kind(descriptor), (aotc_constant){0});
}

aotc_value *weave_emit_string(aotc_build *build, aotc_graph *graph, const char *text) {
    return aotc_emit_object(build, graph, aotc_string(build, text));
}

aotc_value *weave_emit_class(aotc_build *build, aotc_graph *graph, aotc_type *type) {
    aotc_object *object =
        aotc_class_object(build, type ? type : aotc_descriptor_type(build, OBJECT));
    return aotc_emit_object(build, graph, object);
}

aotc_value *weave_emit_instance(aotc_build *build, aotc_graph *graph, aotc_type *type) {
    aotc_value *object = aotc_emit_new(build, graph, type);
    aotc_emit_call(build, graph, aotc_find_method(build, type, "<init>", "()V"), &object, 1);
    return object;
}

aotc_value *weave_emit_array(aotc_build *build, aotc_graph *graph, const char *descriptor,
                             size_t length) {
    return aotc_emit_new_array(build, graph, aotc_descriptor_type(build, descriptor),
                               aotc_emit_integer(build, graph, 'I', (int64_t)length));
}

void weave_emit_element(aotc_build *build, aotc_graph *graph, aotc_value *array, size_t index,
                        aotc_value *object) {
    aotc_emit_store_element(build, graph, 'L', array,
                            aotc_emit_integer(build, graph, 'I', (int64_t)index), object);
}

/* ---- Control ---- */

size_t weave_own_arguments(const aotc_graph *graph, aotc_value **arguments) {
    size_t count = 0;
    while ((arguments[count] = aotc_graph_argument(graph, count)))
        count++;
    return count;
}

void weave_emit_return(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    aotc_emit_return(build, graph, value && aotc_value_kind(value) != 'V' ? value : NULL);
}

aotc_value *weave_emit_is_set(aotc_build *build, aotc_graph *graph, aotc_value *object) {
    return aotc_emit_compare(build, graph, AOTC_NOT_EQUAL, object,
                             weave_emit_default(build, graph, OBJECT));
}

/* ---- Conversions ---- */

aotc_value *weave_emit_box(aotc_build *build, aotc_graph *graph, aotc_value *value,
                           const char *from) {
    const Primitive *primitive = weave_primitive(from);
    if (!primitive) return value;
    if (primitive->kind == 'V') return weave_emit_default(build, graph, OBJECT);
    const char *descriptor = aotc_format(build, "(%c)%s", primitive->kind, primitive->wrapper);
    aotc_type *wrapper = aotc_descriptor_type(build, primitive->wrapper);
    return aotc_emit_call(build, graph, aotc_find_method(build, wrapper, "valueOf", descriptor),
                          &value, 1);
}

aotc_value *weave_emit_new_box(aotc_build *build, aotc_graph *graph, aotc_value *value,
                               const char *from) {
    if (!strchr("BCSIJ", from[0])) return weave_emit_box(build, graph, value, from);
    aotc_type *wrapper = aotc_descriptor_type(build, weave_primitive(from)->wrapper);
    aotc_method *constructor =
        aotc_find_method(build, wrapper, "<init>", aotc_format(build, "(%s)V", from));
    aotc_value *box = aotc_emit_new(build, graph, wrapper);
    aotc_emit_call(build, graph, constructor, VALUES(box, value));
    return box;
}

static aotc_value *unbox(aotc_build *build, aotc_graph *graph, aotc_value *value,
                         const Primitive *primitive) {
    const char *name = aotc_format(build, "%sValue", primitive->keyword);
    aotc_type *wrapper = aotc_descriptor_type(build, primitive->wrapper);
    value = aotc_emit_cast(build, graph, value, wrapper);
    return aotc_emit_call(build, graph, aotc_find_method(build, wrapper, name, NULL), &value, 1);
}

/* The usual box is opened in place, where the optimiser can see that it need not be made. */
static aotc_value *unbox_as_ajc(aotc_build *build, aotc_graph *graph, aotc_value *value,
                                const Primitive *primitive) {
    aotc_type *wrapper = aotc_descriptor_type(build, primitive->wrapper);
    aotc_label *unusual = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);
    size_t result = aotc_new_variable(
        build, graph, aotc_emit_constant(build, graph, primitive->kind, (aotc_constant){0}));
    aotc_emit_guard(build, graph, aotc_emit_instance_of(build, graph, value, wrapper), unusual);
    aotc_set_variable(build, graph, result, unbox(build, graph, value, primitive));
    aotc_emit_goto(build, graph, done);

    aotc_bind_label(build, graph, unusual);
    aotc_method *convert = weave_method(build, "org/aspectj/runtime/internal/Conversions",
                                        aotc_format(build, "%sValue", primitive->keyword), NULL);
    aotc_set_variable(build, graph, result, aotc_emit_call(build, graph, convert, &value, 1));
    aotc_bind_label(build, graph, done);
    return aotc_get_variable(build, graph, result);
}

aotc_value *weave_emit_adapt(aotc_build *build, aotc_graph *graph, aotc_value *value,
                             const char *from, const char *to, Unboxing unboxing) {
    const Primitive *given = weave_primitive(from), *wanted = weave_primitive(to);
    if (to[0] == 'V') return weave_emit_default(build, graph, to);
    if (weave_equal(from, to)) return value;
    if (given && wanted) return aotc_emit_convert(build, graph, value, wanted->kind);
    if (given) return weave_emit_box(build, graph, value, from);
    if (wanted)
        return (unboxing == UNBOX_AS_AJC ? unbox_as_ajc : unbox)(build, graph, value, wanted);
    /* Of a class that is missing, there is only null. */
    aotc_type *type = aotc_descriptor_type(build, to);
    return aotc_emit_cast(build, graph, value,
                          type ? type : aotc_descriptor_type(build, "Ljava/lang/Void;"));
}
