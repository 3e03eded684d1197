/* Passes the events of stages 1 and 2 on to the plugins. */
#include "api/graphs.h"

/* Fires a hook that the parser or the evaluator may be waiting for. */
#define INTERRUPT(host, ...)                                                                       \
    do {                                                                                           \
        (host)->interruptions++;                                                                   \
        API_FIRE(host, __VA_ARGS__);                                                               \
        (host)->interruptions--;                                                                   \
    } while (0)

/* ---- Loading and analysis ---- */

static void class_loaded(void *context, JavaType *type) {
    INTERRUPT((PluginHost *)context, class_loaded, type);
}

static void string_created(void *context, HeapObject *string, const char *text) {
    INTERRUPT((PluginHost *)context, string_created, string, text);
}

static void class_object_created(void *context, HeapObject *object, JavaType *type) {
    INTERRUPT((PluginHost *)context, class_object_created, object, type);
}

static void before_analysis(void *context) {
    PluginHost *host = context;
    host->phase = PHASE_ANALYSIS;
    API_FIRE(host, before_analysis);
}

static void during_analysis(void *context) {
    API_FIRE((PluginHost *)context, during_analysis);
}

static void after_analysis(void *context) {
    PluginHost *host = context;
    host->phase = PHASE_AFTER_ANALYSIS;
    API_FIRE(host, after_analysis);
    api_check_bindings(host);
}

static void type_reachable(void *context, JavaType *type) {
    API_FIRE((PluginHost *)context, type_reachable, type);
}

static void type_instantiated(void *context, JavaType *type) {
    API_FIRE((PluginHost *)context, type_instantiated, type);
}

static void method_reachable(void *context, JavaMethod *method) {
    API_FIRE((PluginHost *)context, method_reachable, method);
}

static void object_reachable(void *context, HeapObject *object) {
    API_FIRE((PluginHost *)context, object_reachable, object);
}

static bool evaluate(void *context, JavaMethod *method, const int64_t *bits, int64_t *result_bits) {
    PluginHost *host = context;
    ArgumentKinds kinds = api_argument_kinds(method);
    aotc_constant arguments[API_ARGUMENT_LIMIT];
    for (size_t i = 0; kinds.text[i]; i++)
        arguments[i] = api_constant(host, (Kind)kinds.text[i], bits[i]);

    VECTOR_EACH(build, host->plugins) {
        if (!build->plugin.evaluate) continue;
        aotc_constant result = {0};
        host->interruptions++;
        bool is_done;
        API_ENTER(build, "its evaluate hook",
                  is_done = build->plugin.evaluate(build, method, arguments, &result));
        host->interruptions--;
        if (!is_done) continue;
        *result_bits = api_bits(method->signature->result.kind, result);
        return true;
    }
    return false;
}

/* ---- Parsing ---- */

static void method_entry(void *context, Emitter *emitter) {
    INTERRUPT((PluginHost *)context, method_entry, emitter);
}

static void method_exit(void *context, Emitter *emitter, IrNode *result) {
    INTERRUPT((PluginHost *)context, method_exit, emitter, result);
}

static void block(void *context, Emitter *emitter, uint32_t offset) {
    INTERRUPT((PluginHost *)context, block, emitter, offset);
}

static void line(void *context, Emitter *emitter) {
    INTERRUPT((PluginHost *)context, line, emitter);
}

static void branch(void *context, Emitter *emitter, const aotc_branch *way) {
    INTERRUPT((PluginHost *)context, branch, emitter, way);
}

static void rewrite(void *context, Emitter *emitter) {
    PluginHost *host = context;
    host->interruptions++;
    VECTOR_EACH(build, host->plugins)
        if (build->plugin.graph_parsed && !diagnostics_failed(host->diagnostics))
            api_rewrite(build, emitter, "its graph_parsed hook", build->plugin.graph_parsed);
    host->interruptions--;
}

static void link_failed(void *context, Emitter *emitter, const Constant *reference,
                        LinkFailure failure) {
    JavaMethod *method = emitter->method;
    api_note_link_failure(context, method, method->body.code->file, reference, failure);
}

/* What the parser gets for the instruction that a hook has replaced. */
static IrNode *replacement(aotc_build *build, const char *hook, Emitter *emitter, IrNode *result,
                           TypeName type) {
    Kind expected = kind_widened(type.kind);
    if (result->kind == expected) return api_fit(build, hook, emitter, result, type, "its result");
    if (emitter->builder.block)
        api_refuse(build, hook, "it returns kind %c for an instruction of kind %c in %s",
                   result->kind, expected, api_method_name(build, emitter->method));
    return emit_constant(emitter, expected, 0);
}

/* Returns from the calling function with the first replacement that a plugin offers, or NULL. */
#define RETURN_REPLACEMENT(host, asker, hook, emitter, site, type)                                 \
    VECTOR_EACH(build, (host)->plugins) {                                                          \
        if (!build->plugin.hook || build == (asker)) continue;                                     \
        (host)->interruptions++;                                                                   \
        IrNode *result;                                                                            \
        API_ENTER(build, "its " #hook " hook", result = build->plugin.hook(build, emitter, site)); \
        (host)->interruptions--;                                                                   \
        if (result) return replacement(build, "the " #hook " hook", emitter, result, type);        \
    }                                                                                              \
    return NULL

static const TypeName no_result = {KIND_VOID, NULL}, any_reference = {KIND_REFERENCE, NULL};

static TypeName result_of(const PluginHost *host, const char *descriptor) {
    return loader_signature(host->loader, descriptor)->result;
}

static TypeName result_of_access(const aotc_field_access *access) {
    return access->value ? no_result : access->field->type;
}

static IrNode *invocation(void *context, Emitter *emitter, const aotc_invocation *call) {
    PluginHost *host = context;
    RETURN_REPLACEMENT(host, NULL, invocation, emitter, call, result_of(host, call->descriptor));
}

static IrNode *ask_for_field_access(PluginHost *host, const aotc_build *asker, Emitter *emitter,
                                    const aotc_field_access *access) {
    RETURN_REPLACEMENT(host, asker, field_access, emitter, access, result_of_access(access));
}

/* A hook that emits an access to its own field means the field itself. */
IrNode *api_offer_field_access(PluginHost *host, const aotc_build *asker, Emitter *emitter,
                               const aotc_field_access *access) {
    const JavaField *outer = host->hooked_field;
    if (asker && outer == access->field) return NULL;
    host->hooked_field = access->field;
    IrNode *result = ask_for_field_access(host, asker, emitter, access);
    host->hooked_field = outer;
    return result;
}

static IrNode *field_access(void *context, Emitter *emitter, const aotc_field_access *access) {
    return api_offer_field_access(context, NULL, emitter, access);
}

static TypeName intercepted_type(const PluginHost *host, const aotc_interception *site,
                                 const IrNode *result) {
    if (site->access) return result_of_access(site->access);
    if (!site->call || (site->call->method->name[0] == '<' && result->kind == KIND_REFERENCE))
        return any_reference;
    return result_of(host, site->call->descriptor);
}

static IrNode *intercept(void *context, Emitter *emitter, const aotc_interception *site) {
    PluginHost *host = context;
    RETURN_REPLACEMENT(host, NULL, intercept, emitter, site, intercepted_type(host, site, result));
}

static void describe_bootstrap(aotc_dynamic_site *described, const BootstrapMethod *bootstrap,
                               Arena *arena) {
    aotc_pool_entry *arguments = ARENA_ARRAY(arena, aotc_pool_entry, bootstrap->arguments.count);
    VECTOR_EACH(argument, bootstrap->arguments)
        arguments[argument_index] = api_pool_entry(argument);
    described->bootstrap = api_pool_entry(bootstrap->handle);
    described->bootstrap_arguments = arguments;
    described->bootstrap_argument_count = bootstrap->arguments.count;
}

static IrNode *dynamic(void *context, Emitter *emitter, const DynamicSite *site) {
    PluginHost *host = context;
    const Constant *constant = site->constant;
    aotc_dynamic_site described = {.caller = loader_find_type(host->loader, site->file->name, NULL),
                                   .offset = site->offset,
                                   .constant = api_pool_entry(constant),
                                   .arguments = site->arguments,
                                   .argument_count = site->argument_count};
    TypeName type = any_reference;
    if (constant->tag == CONSTANT_INVOKE_DYNAMIC) type = result_of(host, constant->descriptor);
    if (constant->tag == CONSTANT_DYNAMIC)
        type = result_of(host, arena_format(host->arena, "()%s", constant->descriptor));
    if (constant->tag == CONSTANT_INVOKE_DYNAMIC || constant->tag == CONSTANT_DYNAMIC)
        describe_bootstrap(&described, &site->file->bootstrap_methods.items[constant->index],
                           host->arena);
    RETURN_REPLACEMENT(host, NULL, dynamic, emitter, &described, type);
}

/* ---- Starting ---- */

static void connect_hooks(PluginHost *host) {
    host->loader->hooks = (LoaderHooks){.context = host, .class_loaded = class_loaded};
    host->heap->hooks = (HeapHooks){.context = host,
                                    .string_created = string_created,
                                    .class_object_created = class_object_created};
    host->universe->hooks = (AnalysisHooks){.context = host,
                                            .before = before_analysis,
                                            .during = during_analysis,
                                            .after = after_analysis,
                                            .type_reachable = type_reachable,
                                            .type_instantiated = type_instantiated,
                                            .method_reachable = method_reachable,
                                            .object_reachable = object_reachable,
                                            .evaluate = evaluate};
    host->universe->parsing.hooks = (ParseHooks){.context = host,
                                                 .method_entry = method_entry,
                                                 .method_exit = method_exit,
                                                 .invocation = invocation,
                                                 .field_access = field_access,
                                                 .dynamic = dynamic,
                                                 .intercept = intercept,
                                                 .link_failed = link_failed};
    /* These change the graph or cost time even when they do nothing. */
    ParseHooks *hooks = &host->universe->parsing.hooks;
    VECTOR_EACH(build, host->plugins) {
        if (build->plugin.block) hooks->block = block;
        if (build->plugin.line) hooks->line = line;
        if (build->plugin.branch) hooks->branch = branch;
        if (build->plugin.graph_parsed) hooks->rewrite = rewrite;
    }
}

bool plugins_start(PluginHost *host, AnalysisUniverse *universe) {
    host->universe = universe;
    host->loader = universe->loader;
    host->heap = universe->heap;
    connect_hooks(host);

    host->phase = PHASE_CONFIGURE;
    API_FIRE(host, configure);
    if (diagnostics_failed(host->diagnostics)) return false;
    host->phase = PHASE_SETUP;
    API_FIRE(host, setup);
    return !diagnostics_failed(host->diagnostics);
}
