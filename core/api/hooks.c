/* Passes the events of stages 1 and 2 on to the plugins. */
#include "api/state.h"
#include "parse/emit.h"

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

static void link_failed(void *context, Emitter *emitter, const Constant *reference,
                        LinkFailure failure) {
    JavaMethod *method = emitter->method;
    api_note_link_failure(context, method, method->body.code->file, reference, failure);
}

/* What the parser gets for the instruction that a hook has replaced. */
static IrNode *replacement(aotc_build *build, const char *hook, Emitter *emitter, IrNode *result,
                           char kind) {
    Kind expected = kind == '[' ? KIND_REFERENCE : kind_widened((Kind)kind);
    if (result->kind == expected) return result;
    if (emitter->builder.block)
        api_refuse(build, hook, "it returns kind %c for an instruction of kind %c in %s",
                   result->kind, expected, api_method_name(build, emitter->method));
    return emit_constant(emitter, expected, 0);
}

/* Returns from the calling function with the first replacement that a plugin offers, or NULL. */
#define RETURN_REPLACEMENT(host, hook, emitter, site, kind)                                        \
    VECTOR_EACH(build, (host)->plugins) {                                                          \
        if (!build->plugin.hook) continue;                                                         \
        (host)->interruptions++;                                                                   \
        IrNode *result;                                                                            \
        API_ENTER(build, "its " #hook " hook", result = build->plugin.hook(build, emitter, site)); \
        (host)->interruptions--;                                                                   \
        if (result) return replacement(build, "the " #hook " hook", emitter, result, kind);        \
    }                                                                                              \
    return NULL

static char result_kind(const PluginHost *host, const char *descriptor) {
    return (char)loader_signature(host->loader, descriptor)->result.kind;
}

static IrNode *invocation(void *context, Emitter *emitter, const aotc_invocation *call) {
    PluginHost *host = context;
    RETURN_REPLACEMENT(host, invocation, emitter, call, result_kind(host, call->descriptor));
}

static IrNode *field_access(void *context, Emitter *emitter, const aotc_field_access *access) {
    PluginHost *host = context;
    RETURN_REPLACEMENT(host, field_access, emitter, access,
                       access->value ? 'V' : access->field->descriptor[0]);
}

static char intercepted_kind(const PluginHost *host, const aotc_interception *site,
                             const IrNode *result) {
    if (site->access)
        return (char)(site->access->value ? KIND_VOID : site->access->field->type.kind);
    if (!site->call || (site->call->method->name[0] == '<' && result->kind == KIND_REFERENCE))
        return 'L';
    return result_kind(host, site->call->descriptor);
}

static IrNode *intercept(void *context, Emitter *emitter, const aotc_interception *site) {
    PluginHost *host = context;
    RETURN_REPLACEMENT(host, intercept, emitter, site, intercepted_kind(host, site, result));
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
    char kind = 'L';
    if (constant->tag == CONSTANT_INVOKE_DYNAMIC) kind = result_kind(host, constant->descriptor);
    if (constant->tag == CONSTANT_DYNAMIC) kind = constant->descriptor[0];
    if (constant->tag == CONSTANT_INVOKE_DYNAMIC || constant->tag == CONSTANT_DYNAMIC)
        describe_bootstrap(&described, &site->file->bootstrap_methods.items[constant->index],
                           host->arena);
    RETURN_REPLACEMENT(host, dynamic, emitter, &described, kind);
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
