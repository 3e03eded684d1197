/* Passes the events of stages 3 to 8 on to the plugins. */
#include "host/state.h"

static void before_universe(void *context) {
    Host *host = context;
    host->phase = PHASE_UNIVERSE;
    HOST_FIRE(host, before_universe);
}

static void hosted_type(void *context, const HostedType *type) {
    HOST_FIRE((Host *)context, hosted_type, type);
}

static void hosted_field(void *context, const HostedField *field) {
    HOST_FIRE((Host *)context, hosted_field, field);
}

static void hosted_method(void *context, const HostedMethod *method) {
    HOST_FIRE((Host *)context, hosted_method, method);
}

static void after_universe(void *context) {
    HOST_FIRE((Host *)context, after_universe);
}

static void graph_ready(void *context, const HostedMethod *method, const HostedMethods *callees) {
    Host *host = context;
    host->phase = PHASE_GRAPHS;
    host->ready_method = method;
    host->ready_callees = callees;
    HOST_FIRE(host, graph_ready, method);
    host->ready_method = NULL;
}

HostedHooks host_hosted_hooks(Host *host) {
    return (HostedHooks){.context = host,
                         .before = before_universe,
                         .type = hosted_type,
                         .field = hosted_field,
                         .method = hosted_method,
                         .after = after_universe,
                         .graph_ready = graph_ready};
}

bool host_before_compilation(Host *host) {
    host->phase = PHASE_COMPILATION;
    HOST_FIRE(host, before_compilation);
    return !diagnostics_failed(host->diagnostics);
}

bool host_after_compilation(Host *host) {
    HOST_FIRE(host, after_compilation);
    return !diagnostics_failed(host->diagnostics);
}

bool host_before_write(Host *host) {
    host->phase = PHASE_BEFORE_WRITE;
    HOST_FIRE(host, before_write);
    return !diagnostics_failed(host->diagnostics);
}

bool host_after_write(Host *host) {
    host->phase = PHASE_AFTER_WRITE;
    HOST_FIRE(host, after_write);
    return !diagnostics_failed(host->diagnostics);
}

bool host_runs_after_write(const Host *host) {
    VECTOR_EACH(build, host->plugins)
        if (build->plugin.after_write) return true;
    return false;
}
