/* Makes a JoinPoint.StaticPart with the factory in the program's own aspectjrt.jar, as ajc's code
 * does, so its signatures and strings are AspectJ's. */
#include "emit.h"
#include "generics.h"
#include "site.h"

#define FACTORY "org/aspectj/runtime/reflect/Factory"
#define CODE_DETAILS CLASS "[" CLASS "[" STRING "[" CLASS
#define SIGNATURE(kind) ASPECTJ("reflect/" kind "Signature")

typedef struct {
    Shadow shadow;
    bool is_enclosing;
    size_t id; /* among the parts of its class */
} Part;

static aotc_value *emit_type(aotc_build *build, aotc_graph *graph, const char *descriptor) {
    return weave_emit_class(build, graph, aotc_descriptor_type(build, descriptor));
}

/* The three arrays of CODE_DETAILS. */
static void emit_details(aotc_build *build, aotc_graph *graph, aotc_method *method,
                         aotc_value **arrays) {
    Texts parameters =
        weave_shape(build, method ? aotc_method_descriptor(method) : "()V")->parameters;
    Texts exceptions = method ? weave_exceptions(build, method) : (Texts){0};
    arrays[0] = weave_emit_array(build, graph, "[" CLASS, parameters.count);
    arrays[1] = weave_emit_array(build, graph, "[" STRING, parameters.count);
    arrays[2] = weave_emit_array(build, graph, "[" CLASS, exceptions.count);
    for (size_t index = 0; index < parameters.count; index++) {
        const char *name = aotc_parameter_name(build, method, index);
        if (!name) name = aotc_format(build, "arg%zu", index);
        weave_emit_element(build, graph, arrays[0], index,
                           emit_type(build, graph, parameters.items[index]));
        weave_emit_element(build, graph, arrays[1], index, weave_emit_string(build, graph, name));
    }
    for (size_t index = 0; index < exceptions.count; index++)
        weave_emit_element(
            build, graph, arrays[2], index,
            weave_emit_class(build, graph, aotc_find_type(build, exceptions.items[index])));
}

static aotc_value *emit_field_signature(aotc_build *build, aotc_graph *graph, aotc_value *factory,
                                        const Shadow *shadow) {
    const aotc_field *field = shadow->field;
    aotc_method *maker = weave_method(build, FACTORY, "makeFieldSig",
                                      "(I" STRING CLASS CLASS ")" SIGNATURE("Field"));
    return aotc_emit_call(
        build, graph, maker,
        VALUES(factory, aotc_emit_integer(build, graph, 'I', aotc_field_access_flags(field)),
               weave_emit_string(build, graph, aotc_field_name(field)),
               weave_emit_class(build, graph, aotc_field_owner(field)),
               emit_type(build, graph, weave_field_seen_from(build, field, shadow->named))));
}

/* ajc gives the parameter no name. */
static aotc_value *emit_catch_signature(aotc_build *build, aotc_graph *graph, aotc_value *factory,
                                        const Shadow *shadow) {
    aotc_method *maker = weave_method(build, FACTORY, "makeCatchClauseSig",
                                      "(" CLASS CLASS STRING ")" SIGNATURE("CatchClause"));
    return aotc_emit_call(build, graph, maker,
                          VALUES(factory, weave_emit_class(build, graph, shadow->within),
                                 weave_emit_class(build, graph, shadow->named),
                                 weave_emit_string(build, graph, "<missing>")));
}

static aotc_value *emit_code_signature(aotc_build *build, aotc_graph *graph, aotc_value *factory,
                                       const Shadow *shadow) {
    aotc_method *method = shadow->method;
    aotc_value *access =
        aotc_emit_integer(build, graph, 'I', method ? aotc_method_access(method) : AOTC_ACC_PUBLIC);
    aotc_value *type = weave_emit_class(build, graph, shadow->named);
    if (shadow->kind == SHADOW_STATIC_INITIALIZATION)
        return aotc_emit_call(build, graph,
                              weave_method(build, FACTORY, "makeInitializerSig",
                                           "(I" CLASS ")" SIGNATURE("Initializer")),
                              VALUES(factory, access, type));

    aotc_value *arrays[3];
    emit_details(build, graph, method, arrays);
    if (!method || weave_is_constructor(method))
        return aotc_emit_call(build, graph,
                              weave_method(build, FACTORY, "makeConstructorSig",
                                           "(I" CODE_DETAILS ")" SIGNATURE("Constructor")),
                              VALUES(factory, access, type, arrays[0], arrays[1], arrays[2]));
    aotc_method *maker = shadow->kind == SHADOW_ADVICE_EXECUTION
                             ? weave_method(build, FACTORY, "makeAdviceSig",
                                            "(I" STRING CODE_DETAILS CLASS ")" SIGNATURE("Advice"))
                             : weave_method(build, FACTORY, "makeMethodSig",
                                            "(I" STRING CODE_DETAILS CLASS ")" SIGNATURE("Method"));
    aotc_value *name = weave_emit_string(build, graph, aotc_method_name(method));
    aotc_value *result = emit_type(build, graph, weave_shape(build, shadow->descriptor)->result);
    return aotc_emit_call(
        build, graph, maker,
        VALUES(factory, access, name, type, arrays[0], arrays[1], arrays[2], result));
}

static const char *source_file(const aotc_type *type) {
    const char *name = aotc_type_source_file(type);
    return name ? name : "<Unknown>";
}

static aotc_value *emit_factory(aotc_build *build, aotc_graph *graph, const Part *part) {
    aotc_type *type = aotc_find_type(build, FACTORY), *within = part->shadow.within;
    aotc_value *factory = aotc_emit_new(build, graph, type);
    aotc_emit_call(build, graph, weave_method(build, FACTORY, "<init>", "(" STRING CLASS ")V"),
                   VALUES(factory, weave_emit_string(build, graph, source_file(within)),
                          weave_emit_class(build, graph, within)));
    aotc_emit_store_field(build, graph, aotc_find_field(build, type, "count"), factory,
                          aotc_emit_integer(build, graph, 'I', (int64_t)part->id));
    return factory;
}

static aotc_value *build_part(aotc_build *build, aotc_graph *graph, void *data) {
    const Part *part = data;
    const Shadow *shadow = &part->shadow;
    aotc_value *factory = emit_factory(build, graph, part);
    aotc_value *signature =
        (shadow->field                    ? emit_field_signature
         : shadow->kind == SHADOW_HANDLER ? emit_catch_signature
                                          : emit_code_signature)(build, graph, factory, shadow);
    const char *descriptor =
        aotc_format(build, "(" STRING ASPECTJ("Signature") "I)" ASPECTJ("JoinPoint$%sStaticPart"),
                    part->is_enclosing ? "Enclosing" : "");
    aotc_method *maker =
        weave_method(build, FACTORY, part->is_enclosing ? "makeESJP" : "makeSJP", descriptor);
    aotc_value *kind = weave_emit_string(build, graph, weave_shadow_kind_name(shadow->kind));
    return aotc_emit_call(
        build, graph, maker,
        VALUES(factory, kind, signature, aotc_emit_integer(build, graph, 'I', shadow->line)));
}

static aotc_field *new_part(aotc_build *build, Shadow shadow, bool is_enclosing) {
    size_t *count = aotc_recall(build, shadow.within, "parts");
    if (!count) aotc_remember(build, shadow.within, "parts", count = NEW(build, size_t));
    Part *part = NEW(build, Part);
    *part = (Part){shadow, is_enclosing, (*count)++};
    return weave_lazy_constant(build, shadow.within, ASPECTJ("JoinPoint$StaticPart"), build_part,
                               part);
}

/* An execution's part is also the enclosing part of the join points inside it. */
static aotc_field *execution_part(aotc_build *build, aotc_method *method) {
    aotc_field *field = aotc_recall(build, method, "part");
    if (field) return field;
    field = new_part(build, weave_execution_shadow(build, method), true);
    aotc_remember(build, method, "part", field);
    return field;
}

aotc_value *weave_emit_static_part(aotc_build *build, aotc_graph *graph, Site *site) {
    const Shadow *shadow = &site->shadow;
    if (!site->static_part)
        site->static_part = weave_is_execution(shadow)
                                ? execution_part(build, shadow->method)
                                : new_part(build, *shadow, shadow->is_before_super);
    return aotc_emit_load_field(build, graph, site->static_part, NULL);
}

/* Before a constructor's execution has begun, ajc lets a join point enclose itself. */
aotc_value *weave_emit_enclosing_part(aotc_build *build, aotc_graph *graph, Site *site) {
    if (site->shadow.is_before_super) return weave_emit_static_part(build, graph, site);
    return aotc_emit_load_field(build, graph, execution_part(build, site->shadow.enclosing), NULL);
}
