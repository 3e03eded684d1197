/* The API's calls that give a method another body. */
#include "api/state.h"
#include "parse/emit.h"

#include <string.h>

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
                api_method_name(build, method), key))
        return NULL;
    return loader_add_variant(build->host->loader, method, key);
}

aotc_method *aotc_add_tail_variant(aotc_build *build, aotc_method *method, const char *key,
                                   uint32_t offset) {
    if (!ADMIT(build, WHILE_LOADING, method && key)) return NULL;
    const Code *whole = method->body.kind == BODY_BYTECODE ? method->body.code : NULL;
    if (!EXPECT(build, whole && offset < whole->bytes.size, "%s has no bytecode at offset %u",
                api_method_name(build, method), offset))
        return NULL;
    JavaMethod *variant = aotc_add_variant(build, method, key);
    if (!variant) return NULL;

    /* With nop for the head, all offsets stay true. */
    Code *tail = arena_copy(build->host->arena, whole, sizeof *whole);
    uint8_t *bytes = arena_copy(build->host->arena, whole->bytes.data, whole->bytes.size);
    tail->bytes.data = memset(bytes, 0, offset);
    tail->is_constructor &= offset == 0; /* the head has called the other constructor */
    variant->body.code = tail;
    return variant;
}

static bool check_unparsed(aotc_build *build, const char *call, JavaMethod *method) {
    const AnalysisMethod *facts = analysis_method(build->host->universe, method);
    if (facts->is_parsed || (facts->is_reachable && method->body.kind == BODY_C_FUNCTION))
        return api_refuse(build, call, "%s is parsed already; change it when its class loads",
                          api_method_name(build, method));
    return true;
}

static bool install_body(aotc_build *build, const char *call, JavaMethod *method, MethodBody body) {
    PluginHost *host = build->host;
    JavaMethod *innermost = method_unwrapped(method);
    if (!check_unparsed(build, call, innermost)) return false;
    const aotc_build *replacer = map_get(&host->replacers, MAP_KEY(method, 0));
    if (replacer && replacer != build)
        return api_refuse(build, call, "plugin %s has replaced %s already; drop one of the two",
                          replacer->plugin.name, api_method_name(build, method));
    if (body.kind == BODY_C_FUNCTION && (!method_is_static(method) || body.is_synchronized))
        return api_refuse(build, call, "%s must be static, and not synchronized, to be in C",
                          api_method_name(build, method));
    map_put(host->arena, &host->replacers, MAP_KEY(method, 0), build);
    innermost->body = body;
    return true;
}

void aotc_replace_body(aotc_build *build, aotc_method *method, aotc_method *donor) {
    const uint32_t promises =
        AOTC_METHOD_NO_RETURN | AOTC_METHOD_LEAF | AOTC_METHOD_PURE | AOTC_METHOD_BOXES;
    if (ADMIT(build, WHILE_LOADING, method && donor) &&
        EXPECT(build, api_same_kinds(method, donor), "%s and %s differ in arguments or result",
               api_method_name(build, method), api_method_name(build, donor)) &&
        install_body(build, __func__, method, method_unwrapped(donor)->body)) {
        JavaMethod *replaced = method_unwrapped(method);
        replaced->flags = (replaced->flags & ~promises) | method_unwrapped(donor)->flags;
        if (aotc_wants_remarks(build))
            aotc_add_remark(build,
                            &(aotc_remark){.kind = "substituted",
                                           .method = method,
                                           .text = aotc_format(build, "it has the body of %s",
                                                               api_method_name(build, donor))});
    }
}

static void run_builder(void *context, Emitter *emitter) {
    const BuiltBody *body = context;
    aotc_build *build = body->build;
    build->host->interruptions++;
    API_ENTER(build, "a body builder", body->builder(build, emitter, body->data));
    build->host->interruptions--;
    if (!emitter->builder.block) return;

    if (!diagnostics_failed(build->host->diagnostics))
        api_refuse(build, "a body builder", "a path through %s ends without a return or a throw",
                   api_method_name(build, emitter->method));
    ir_build(&emitter->builder, IR_SHAPE(IR_UNREACHABLE, KIND_VOID), NULL, 0);
}

static MethodBody built_body(const JavaMethod *method, BuiltBody built) {
    return (MethodBody){.kind = BODY_BUILT,
                        .is_synchronized = method->body.is_synchronized,
                        .build = run_builder,
                        .context = arena_copy(built.build->host->arena, &built, sizeof built)};
}

void aotc_build_body(aotc_build *build, aotc_method *method, aotc_body_builder *builder,
                     void *data) {
    if (ADMIT(build, WHILE_LOADING, method && builder))
        install_body(build, __func__, method,
                     built_body(method, (BuiltBody){build, builder, data}));
}

aotc_method *aotc_wrap_body(aotc_build *build, aotc_method *method, const char *key,
                            aotc_body_builder *builder, void *data) {
    if (!ADMIT(build, WHILE_LOADING, method && key && builder) ||
        !EXPECT(build, !(method->access & ACC_ABSTRACT), "%s is abstract",
                api_method_name(build, method)) ||
        !check_unparsed(build, __func__, method))
        return NULL;
    JavaMethod *variant = aotc_add_variant(build, method, key);
    if (!variant) return NULL;
    variant->body.is_synchronized = false;
    method->body = built_body(method, (BuiltBody){build, builder, data});
    method->flags = AOTC_METHOD_HIDDEN | (method->flags & AOTC_METHOD_COLD);
    return method->wrapped = variant;
}

void aotc_bind_operation(aotc_build *build, aotc_method *method, const char *operation,
                         aotc_order order) {
    if (!ADMIT(build, WHILE_LOADING, method && operation)) return;
    const Signature *signature = method->signature;
    Kind kind = signature->result.kind, result = KIND_VOID;
    if (kind == KIND_VOID && signature->parameters.count)
        kind = VECTOR_LAST(signature->parameters).kind;
    const char *call = aotc_format(build, "%s of %s", __func__, api_method_name(build, method));
    ArgumentKinds inputs = api_argument_kinds(method);
    IrOp op = ir_op_named(operation);
    bool drops_receiver = !method_is_static(method) && op != IR_OP_COUNT &&
                          ir_ops[op].input_count == (int)signature->parameters.count;
    if (!api_check_operation(build, call, operation, kind, inputs.text + drops_receiver, &result) ||
        !EXPECT(build, result == kind_widened(signature->result.kind),
                "%s gives kind %c, unlike %s", operation, result, api_method_name(build, method)))
        return;
    install_body(build, __func__, method,
                 (MethodBody){.kind = BODY_INTRINSIC,
                              .is_synchronized = method->body.is_synchronized,
                              .symbol = api_copy_text(build->host, operation),
                              .order = order});
}

static bool bind_to_c(aotc_build *build, const char *call, JavaMethod *method, CBinding binding,
                      const char *symbol) {
    symbol = api_copy_text(build->host, symbol);
    if (binding != BINDING_POINTER) api_note_c_function(build, method, symbol);
    return install_body(build, call, method,
                        (MethodBody){.kind = BODY_C_FUNCTION,
                                     .is_synchronized = method->body.is_synchronized,
                                     .symbol = symbol,
                                     .binding = binding});
}

void aotc_bind_c_function(aotc_build *build, aotc_method *method, const char *symbol) {
    if (ADMIT(build, WHILE_LOADING, method && symbol))
        bind_to_c(build, __func__, method, BINDING_FUNCTION, symbol);
}

void aotc_bind_c_pointer(aotc_build *build, aotc_method *method) {
    if (ADMIT(build, WHILE_LOADING, method) &&
        EXPECT(build, method->descriptor[1] == 'J' && !strpbrk(method->descriptor, "L["),
               "%s must take a long first, and neither take nor return a reference",
               api_method_name(build, method)))
        bind_to_c(build, __func__, method, BINDING_POINTER, method->descriptor);
}

void aotc_bind_c_address(aotc_build *build, aotc_method *method, const char *symbol) {
    if (ADMIT(build, WHILE_LOADING, method && symbol) &&
        EXPECT(build, strcmp(method->descriptor, "()J") == 0, "%s must be of the type ()J",
               api_method_name(build, method)) &&
        bind_to_c(build, __func__, method, BINDING_ADDRESS, symbol))
        aotc_add_method_flags(build, method, AOTC_METHOD_LEAF);
}
