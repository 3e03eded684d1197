/* The API's calls that give a method another body. */
#include "host/state.h"
#include "parse/emit.h"

typedef struct {
    aotc_build *build;
    aotc_body_builder *builder;
    void *data;
} BuiltBody;

aotc_method *aotc_find_variant(aotc_build *build, aotc_method *method, const char *key) {
    if (!ADMIT(build, ALWAYS, method && key)) return NULL;
    return method_variant(method, symbol_intern(build->host->loader->symbols, key));
}

aotc_method *aotc_add_variant(aotc_build *build, aotc_method *method, const char *key) {
    if (!ADMIT(build, WHILE_LOADING, method && key) ||
        !EXPECT(build, !aotc_find_variant(build, method, key), "%s has a variant '%s' already",
                host_method_name(build, method), key))
        return NULL;
    return loader_add_variant(build->host->loader, method, key);
}

static bool install_body(aotc_build *build, const char *call, JavaMethod *method, MethodBody body) {
    Host *host = build->host;
    const AnalysisMethod *facts = analysis_method(host->universe, method);
    if (facts->is_parsed || (facts->is_reachable && method->body.kind == BODY_C_FUNCTION))
        return host_refuse(build, call, "%s is parsed already; change it when its class loads",
                           host_method_name(build, method));
    const aotc_build *replacer = map_get(&host->replacers, MAP_KEY(method, 0));
    if (replacer && replacer != build)
        return host_refuse(build, call, "plugin %s has replaced %s already; drop one of the two",
                           replacer->plugin.name, host_method_name(build, method));
    if (body.kind == BODY_C_FUNCTION && (!method_is_static(method) || body.is_synchronized))
        return host_refuse(build, call, "%s must be static, and not synchronized, to be in C",
                           host_method_name(build, method));
    map_put(host->arena, &host->replacers, MAP_KEY(method, 0), build);
    method->body = body;
    return true;
}

void aotc_replace_body(aotc_build *build, aotc_method *method, aotc_method *donor) {
    const uint32_t promises = AOTC_METHOD_NO_RETURN | AOTC_METHOD_LEAF | AOTC_METHOD_PURE;
    if (ADMIT(build, WHILE_LOADING, method && donor) &&
        EXPECT(build, host_same_kinds(method, donor), "%s and %s differ in arguments or result",
               host_method_name(build, method), host_method_name(build, donor)) &&
        install_body(build, __func__, method, donor->body))
        method->flags = (method->flags & ~promises) | donor->flags;
}

static void run_builder(void *context, Emitter *emitter) {
    const BuiltBody *body = context;
    aotc_build *build = body->build;
    build->host->interruptions++;
    body->builder(build, emitter, body->data);
    build->host->interruptions--;
    if (!emitter->builder.block) return;

    if (!diagnostics_failed(build->host->diagnostics))
        host_refuse(build, "a body builder", "a path through %s ends without a return or a throw",
                    host_method_name(build, emitter->method));
    ir_build(&emitter->builder, IR_SHAPE(IR_UNREACHABLE, KIND_VOID), NULL, 0);
}

void aotc_build_body(aotc_build *build, aotc_method *method, aotc_body_builder *builder,
                     void *data) {
    if (!ADMIT(build, WHILE_LOADING, method && builder)) return;
    BuiltBody built = {build, builder, data};
    install_body(build, __func__, method,
                 (MethodBody){.kind = BODY_BUILT,
                              .is_synchronized = method->body.is_synchronized,
                              .build = run_builder,
                              .context = arena_copy(build->host->arena, &built, sizeof built)});
}

void aotc_bind_operation(aotc_build *build, aotc_method *method, const char *operation,
                         aotc_order order) {
    if (!ADMIT(build, WHILE_LOADING, method && operation)) return;
    const Signature *signature = method->signature;
    Kind kind = signature->result.kind, result = KIND_VOID;
    if (kind == KIND_VOID && signature->parameters.count)
        kind = VECTOR_LAST(signature->parameters).kind;
    const char *call = aotc_format(build, "%s of %s", __func__, host_method_name(build, method));
    ArgumentKinds inputs = host_argument_kinds(method);
    IrOp op = ir_op_named(operation);
    bool drops_receiver = !method_is_static(method) && op != IR_OP_COUNT &&
                          ir_ops[op].input_count == (int)signature->parameters.count;
    if (!host_check_operation(build, call, operation, kind, inputs.text + drops_receiver,
                              &result) ||
        !EXPECT(build, result == kind_widened(signature->result.kind),
                "%s gives kind %c, unlike %s", operation, result, host_method_name(build, method)))
        return;
    install_body(build, __func__, method,
                 (MethodBody){.kind = BODY_INTRINSIC,
                              .is_synchronized = method->body.is_synchronized,
                              .symbol = host_copy_text(build->host, operation),
                              .order = order});
}

void aotc_bind_c_function(aotc_build *build, aotc_method *method, const char *symbol) {
    if (!ADMIT(build, WHILE_LOADING, method && symbol)) return;
    install_body(build, __func__, method,
                 (MethodBody){.kind = BODY_C_FUNCTION,
                              .is_synchronized = method->body.is_synchronized,
                              .symbol = host_copy_text(build->host, symbol)});
}
