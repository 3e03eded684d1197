/* A plugin that uses each kind of hook on Probed.java, and that misuses the API when told to. */
#include "aotc/plugin.h"

#include <string.h>

#ifndef PROBE_API_MAJOR
#define PROBE_API_MAJOR AOTC_API_MAJOR
#endif
#ifndef PROBE_NAME
#define PROBE_NAME "probe"
#endif

typedef struct {
    aotc_type *probed;
} State;

static bool has_fault(aotc_build *build, const char *name) {
    const char *fault = aotc_option(build, "fault", 0);
    return fault && strcmp(fault, name) == 0;
}

/* Says once that a hook has run. */
#define TRACE(build) trace(build, __func__)
static void trace(aotc_build *build, const char *hook) {
    if (!aotc_option(build, "--trace-hooks", 0) || aotc_recall(build, NULL, hook)) return;
    aotc_remember(build, NULL, hook, build);
    aotc_report(build, AOTC_NOTE, NULL, 0, "hook %s", hook);
}

static aotc_method *probed_method(aotc_build *build, const char *name) {
    const State *state = aotc_state(build);
    return aotc_find_method(build, state->probed, name, NULL);
}

static bool is_probed(aotc_build *build, const aotc_method *method, const char *name) {
    const State *state = aotc_state(build);
    return aotc_method_owner(method) == state->probed &&
           strcmp(aotc_method_name(method), name) == 0;
}

static aotc_value *integer(aotc_build *build, aotc_graph *graph, int64_t value) {
    return aotc_emit_constant(build, graph, 'I', (aotc_constant){.integer = value});
}

static aotc_value *add(aotc_build *build, aotc_graph *graph, aotc_value *left, aotc_value *right) {
    return aotc_emit_operation(build, graph, "add", 'I', AOTC_PLAIN, (aotc_value *[]){left, right},
                               2);
}

/* ---- Bodies ---- */

/* 1 + 2 + ... + n */
static void build_triangle(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    size_t rest = aotc_new_variable(build, graph, aotc_graph_argument(graph, 0));
    size_t sum = aotc_new_variable(build, graph, integer(build, graph, 0));
    aotc_label *loop = aotc_new_label(build, graph, true);
    aotc_label *body = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);

    aotc_bind_label(build, graph, loop);
    aotc_value *n = aotc_get_variable(build, graph, rest);
    aotc_emit_branch(build, graph,
                     aotc_emit_compare(build, graph, AOTC_GREATER, n, integer(build, graph, 0)),
                     body, done);
    aotc_bind_label(build, graph, body);
    aotc_set_variable(build, graph, sum,
                      add(build, graph, aotc_get_variable(build, graph, sum), n));
    aotc_set_variable(build, graph, rest, add(build, graph, n, integer(build, graph, -1)));
    aotc_emit_goto(build, graph, loop);
    aotc_bind_label(build, graph, done);

    if (has_fault(build, "jump")) aotc_emit_goto(build, graph, body);
    if (has_fault(build, "kind")) aotc_emit_return(build, graph, NULL);
    if (has_fault(build, "count")) aotc_emit_call(build, graph, aotc_graph_method(graph), NULL, 0);
    if (!has_fault(build, "open-path"))
        aotc_emit_return(build, graph, aotc_get_variable(build, graph, sum));
}

static void call_variant(aotc_build *build, aotc_graph *graph, void *variant) {
    aotc_emit_call(build, graph, variant, NULL, 0);
}

/* Runs the method's old body, and returns what that throws. */
static void build_catcher(aotc_build *build, aotc_graph *graph, void *variant) {
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_emit_return(build, graph, aotc_emit_try(build, graph, call_variant, variant, done));
    aotc_bind_label(build, graph, done);
    aotc_emit_return(build, graph, aotc_emit_constant(build, graph, 'L', (aotc_constant){0}));
}

/* ---- Stages 1 and 2 ---- */

static void configure(aotc_build *build) {
    TRACE(build);
    if (has_fault(build, "early")) aotc_find_type(build, "Probed");
    const char *object = aotc_option(build, "link", 0);
    if (object) aotc_add_link_input(build, object);
}

#if AOTC_API_MINOR >= 1
static void square(void *squares, size_t index) {
    ((size_t *)squares)[index] = index * index;
}

static void try_jobs_and_peeking(aotc_build *build) {
    size_t squares[40] = {0};
    aotc_start_jobs(build, 40, square, squares);
    aotc_await_jobs(build);
    for (size_t i = 0; i < 40; i++)
        if (squares[i] != i * i) aotc_report(build, AOTC_ERROR, NULL, 0, "job %zu did not run", i);

    const char *name = "javax/sound/midi/Track";
    const aotc_type *peeked = aotc_peek_type(build, name);
    if (!peeked || !aotc_type_method(peeked, 0) || aotc_loaded_type(build, name) ||
        aotc_peek_type(build, "Absent"))
        aotc_report(build, AOTC_ERROR, NULL, 0, "peeking is wrong");
    aotc_stop_peeking(build);
}
#endif

static void setup(aotc_build *build) {
    TRACE(build);
#if AOTC_API_MINOR >= 1
    try_jobs_and_peeking(build);
#endif
    if (has_fault(build, "null")) aotc_reach_type(build, aotc_find_type(build, "Absent"));
    aotc_find_type(build, "Probed");
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    if (strcmp(aotc_type_name(type), "Probed") != 0) return;
    TRACE(build);
    state->probed = type;
    aotc_build_body(build, probed_method(build, "triangle"), build_triangle, NULL);
    aotc_method *thrower = probed_method(build, "caught");
    aotc_build_body(build, thrower, build_catcher, aotc_add_variant(build, thrower, PROBE_NAME));
    aotc_bind_operation(build, probed_method(build, "ones"), "count_ones", AOTC_PLAIN);
    aotc_bind_c_function(build, probed_method(build, "inC"), "probe_triple");
}

static void before_analysis(aotc_build *build) {
    const State *state = aotc_state(build);
    TRACE(build);
    const char *deferral = aotc_initialize(build, state->probed);
    if (deferral) aotc_report(build, AOTC_ERROR, NULL, 0, "Probed: %s", deferral);
    aotc_set_field(build, NULL, aotc_find_field(build, state->probed, "planted"),
                   (aotc_constant){.object = aotc_string(build, "by the plugin")});
}

static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    if (!is_probed(build, method, "halve")) return false;
    result->real = arguments[0].real / 2;
    return true;
}

static void method_reachable(aotc_build *build, aotc_method *method) {
    if (!is_probed(build, method, "main")) return;
    TRACE(build);
    aotc_report(build, AOTC_NOTE, method, 0, "main is reachable");
}

static void during_analysis(aotc_build *build) {
    TRACE(build);
    if (has_fault(build, "parsed"))
        aotc_build_body(build, probed_method(build, "main"), build_triangle, NULL);
}

static void method_entry(aotc_build *build, aotc_graph *graph) {
    aotc_value *argument = aotc_graph_argument(graph, 0);
    if (is_probed(build, aotc_graph_method(graph), "advised"))
        aotc_emit_call(build, graph, probed_method(build, "say"), &argument, 1);
}

static void method_exit(aotc_build *build, aotc_graph *graph, aotc_value *result) {
    if (is_probed(build, aotc_graph_method(graph), "advised"))
        aotc_emit_call(build, graph, probed_method(build, "say"), &result, 1);
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!is_probed(build, call->method, "line")) return NULL;
    return integer(build, graph, aotc_graph_line(graph));
}

static aotc_value *field_access(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access) {
    const State *state = aotc_state(build);
    if (aotc_field_owner(access->field) != state->probed || access->value ||
        strcmp(aotc_field_name(access->field), "intercepted") != 0)
        return NULL;
    return integer(build, graph, 77);
}

/* ---- Later stages ---- */

static void hosted_type(aotc_build *build, const aotc_hosted_type *type) {
    const State *state = aotc_state(build);
    if (aotc_hosted_type_source(type) != state->probed) return;
    TRACE(build);
    if (has_fault(build, "late")) aotc_reach_type(build, state->probed);
}

static void graph_ready(aotc_build *build, const aotc_hosted_method *method) {
    if (!is_probed(build, aotc_hosted_method_source(method), "advised")) return;
    const aotc_hosted_method *callee = NULL;
    for (size_t i = 0; (callee = aotc_hosted_method_callee(build, method, i)); i++)
        if (is_probed(build, aotc_hosted_method_source(callee), "say")) TRACE(build);
}

#define TRACED(hook)                                                                               \
    static void hook(aotc_build *build) {                                                          \
        TRACE(build);                                                                              \
    }
TRACED(after_analysis)
TRACED(before_universe)
TRACED(after_universe)
TRACED(before_compilation)
TRACED(after_compilation)
TRACED(before_write)
TRACED(after_write)
TRACED(cleanup)

static const aotc_option_declaration options[] = {
    {"--trace-hooks", NULL, "name each hook when it first runs"},
    {"fault", "NAME", "misuse the API"},
    {"link", "FILE", "the object that defines probe_triple"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    .api_major = PROBE_API_MAJOR,
    .size = sizeof(aotc_plugin),
    .name = PROBE_NAME,
    .summary = "tries the hooks",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .setup = setup,
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .during_analysis = during_analysis,
    .after_analysis = after_analysis,
    .method_reachable = method_reachable,
    .evaluate = evaluate,
    .method_entry = method_entry,
    .method_exit = method_exit,
    .invocation = invocation,
    .field_access = field_access,
    .before_universe = before_universe,
    .hosted_type = hosted_type,
    .after_universe = after_universe,
    .graph_ready = graph_ready,
    .before_compilation = before_compilation,
    .after_compilation = after_compilation,
    .before_write = before_write,
    .after_write = after_write,
    .cleanup = cleanup,
};
