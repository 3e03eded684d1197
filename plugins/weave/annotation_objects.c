/* Makes the annotation objects that pointcuts bind. Each has a class whose methods return
 * constants, so advice can read it without reflection. */
#include "emit.h"
#include "site.h"

#define BASE "aotc/weave/support/ConstantAnnotation"

typedef LIST(aotc_method *) Methods;

typedef struct {
    const aotc_annotation *annotation;
    aotc_type *interface, *type;
    Methods members;
} Constant;

static aotc_value *emit_element(aotc_build *build, aotc_graph *graph, const aotc_element *element,
                                const char *descriptor);

/* ---- Element values ---- */

static aotc_value *emit_mismatch(aotc_build *build, aotc_graph *graph, const char *descriptor) {
    aotc_emit_failure(build, graph, "java/lang/annotation/AnnotationFormatError",
                      aotc_format(build, "%s has no value that fits; compile its users again",
                                  aotc_method_display_name(build, aotc_graph_method(graph))));
    return weave_emit_default(build, graph, descriptor);
}

static aotc_value *emit_array(aotc_build *build, aotc_graph *graph, const aotc_element *element,
                              const char *descriptor) {
    aotc_value *array = weave_emit_array(build, graph, descriptor, element->item_count);
    for (size_t index = 0; index < element->item_count; index++) {
        aotc_value *item = emit_element(build, graph, &element->items[index], descriptor + 1);
        aotc_emit_store_element(build, graph, weave_kind(descriptor + 1), array,
                                aotc_emit_integer(build, graph, 'I', (int64_t)index), item);
    }
    return array;
}

static aotc_value *emit_element(aotc_build *build, aotc_graph *graph, const aotc_element *element,
                                const char *descriptor) {
    aotc_type *type = aotc_descriptor_type(build, descriptor);
    if (!element || !type) return emit_mismatch(build, graph, descriptor);
    char tag = element->tag;
    if (tag == '[' && descriptor[0] == '[') return emit_array(build, graph, element, descriptor);
    if (tag == descriptor[0])
        return aotc_emit_constant(build, graph, descriptor[0], element->number);
    if (tag == 's' && weave_equal(descriptor, STRING))
        return weave_emit_string(build, graph, element->text);
    if (tag == '@' && weave_equal(descriptor, element->annotation->descriptor))
        return weave_emit_annotation(build, graph, element->annotation);
    if (tag == 'c' && weave_equal(descriptor, CLASS) && aotc_descriptor_type(build, element->text))
        return weave_emit_class(build, graph, aotc_descriptor_type(build, element->text));
    aotc_field *constant =
        tag == 'e' ? aotc_resolve_field(build, type, element->text, descriptor) : NULL;
    return constant ? aotc_emit_load_field(build, graph, constant, NULL)
                    : emit_mismatch(build, graph, descriptor);
}

/* ---- The methods ---- */

static const char *result_of(aotc_build *build, const aotc_method *method) {
    return weave_shape(build, aotc_method_descriptor(method))->result;
}

static void build_member(aotc_build *build, aotc_graph *graph, void *data) {
    const Constant *constant = data;
    const char *name = aotc_method_name(aotc_graph_method(graph));
    aotc_method *member = aotc_find_method(build, constant->interface, name, NULL);
    const aotc_element *element = aotc_annotation_element(constant->annotation, name);
    if (!element) element = aotc_method_default(build, member);
    aotc_emit_return(build, graph, emit_element(build, graph, element, result_of(build, member)));
}

static void build_type(aotc_build *build, aotc_graph *graph, void *data) {
    aotc_emit_return(build, graph, weave_emit_class(build, graph, ((Constant *)data)->interface));
}

static void build_names(aotc_build *build, aotc_graph *graph, void *data) {
    Methods members = ((const Constant *)data)->members;
    aotc_value *array = weave_emit_array(build, graph, "[" STRING, members.count);
    for (size_t index = 0; index < members.count; index++)
        weave_emit_element(build, graph, array, index,
                           weave_emit_string(build, graph, aotc_method_name(members.items[index])));
    aotc_emit_return(build, graph, array);
}

static void build_values(aotc_build *build, aotc_graph *graph, void *data) {
    const Constant *constant = data;
    aotc_value *other =
        aotc_emit_cast(build, graph, aotc_graph_argument(graph, 1), constant->interface);
    aotc_value *array = weave_emit_array(build, graph, "[" OBJECT, constant->members.count);
    for (size_t index = 0; index < constant->members.count; index++) {
        aotc_method *member = constant->members.items[index];
        aotc_value *value = aotc_emit_dispatch(build, graph, member, &other, 1);
        weave_emit_element(build, graph, array, index,
                           weave_emit_box(build, graph, value, result_of(build, member)));
    }
    aotc_emit_return(build, graph, array);
}

/* ---- The object ---- */

static aotc_value *build_object(aotc_build *build, aotc_graph *graph, void *data) {
    return aotc_emit_new(build, graph, ((const Constant *)data)->type);
}

static aotc_field *define(aotc_build *build, const aotc_annotation *annotation) {
    Constant *constant = NEW(build, Constant);
    constant->annotation = annotation;
    constant->interface = aotc_descriptor_type(build, annotation->descriptor);
    aotc_type *type = constant->type =
        weave_new_class(build, constant->interface, "Value", BASE, constant->interface);
    aotc_method *member;
    for (size_t index = 0; (member = aotc_type_method(constant->interface, index)); index++) {
        if (!(aotc_method_access(member) & AOTC_ACC_ABSTRACT)) continue;
        PUSH(build, constant->members, member);
        weave_add_method(build, type, aotc_method_name(member), aotc_method_descriptor(member),
                         AOTC_ACC_PUBLIC, build_member, constant);
    }
    weave_add_method(build, type, "annotationType", "()" CLASS, AOTC_ACC_PUBLIC, build_type,
                     constant);
    weave_add_method(build, type, "names$", "()[" STRING, AOTC_ACC_PUBLIC, build_names, constant);
    weave_add_method(build, type, "values$", "(" OBJECT ")[" OBJECT, AOTC_ACC_PUBLIC, build_values,
                     constant);
    return weave_lazy_constant(build, constant->interface, annotation->descriptor, build_object,
                               constant);
}

aotc_value *weave_emit_annotation(aotc_build *build, aotc_graph *graph,
                                  const aotc_annotation *annotation) {
    aotc_field *field = aotc_recall(build, annotation, "object");
    if (!field) aotc_remember(build, annotation, "object", field = define(build, annotation));
    return aotc_emit_load_field(build, graph, field, NULL);
}
