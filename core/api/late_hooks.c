/* Passes the events of stages 3 to 8 on to the plugins. */
#include "api/state.h"

static void before_universe(void *context) {
    PluginHost *host = context;
    host->phase = PHASE_UNIVERSE;
    arena_free(host->scanned);
    host->scanned = NULL;
    API_FIRE(host, before_universe);
}

static void hosted_type(void *context, const HostedType *type) {
    API_FIRE((PluginHost *)context, hosted_type, type);
}

static void hosted_field(void *context, const HostedField *field) {
    API_FIRE((PluginHost *)context, hosted_field, field);
}

static void hosted_method(void *context, const HostedMethod *method) {
    API_FIRE((PluginHost *)context, hosted_method, method);
}

static void after_universe(void *context) {
    API_FIRE((PluginHost *)context, after_universe);
}

static void graph_ready(void *context, const HostedMethod *method, const HostedMethods *callees) {
    PluginHost *host = context;
    host->phase = PHASE_GRAPHS;
    host->ready_method = method;
    host->ready_callees = callees;
    API_FIRE(host, graph_ready, method);
    host->ready_method = NULL;
}

HostedHooks plugins_hosted_hooks(PluginHost *host) {
    return (HostedHooks){.context = host,
                         .before = before_universe,
                         .type = hosted_type,
                         .field = hosted_field,
                         .method = hosted_method,
                         .after = after_universe,
                         .graph_ready = graph_ready};
}

bool plugins_before_compilation(PluginHost *host) {
    host->phase = PHASE_COMPILATION;
    host->hosted = NULL;
    API_FIRE(host, before_compilation);
    return !diagnostics_failed(host->diagnostics);
}

bool plugins_after_compilation(PluginHost *host) {
    API_FIRE(host, after_compilation);
    return !diagnostics_failed(host->diagnostics);
}

bool plugins_before_write(PluginHost *host) {
    host->phase = PHASE_BEFORE_WRITE;
    API_FIRE(host, before_write);
    return !diagnostics_failed(host->diagnostics);
}

bool plugins_after_write(PluginHost *host) {
    host->phase = PHASE_AFTER_WRITE;
    API_FIRE(host, after_write);
    return !diagnostics_failed(host->diagnostics);
}

bool plugins_runs_after_write(const PluginHost *host) {
    VECTOR_EACH(build, host->plugins)
        if (build->plugin.after_write) return true;
    return false;
}
