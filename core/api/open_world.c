/* The API's calls for open images. */
#include "api/state.h"

static bool is_open(const aotc_build *build) {
    return build->host->universe->is_open;
}

static bool must_see_all_code(const aotc_plugin *plugin) {
    return !plugin->allows_open_world &&
           (plugin->class_loaded || plugin->method_entry || plugin->method_exit ||
            plugin->invocation || plugin->field_access || plugin->dynamic || plugin->intercept ||
            plugin->block || plugin->line || plugin->branch || plugin->graph_parsed ||
            plugin->optimize);
}

const char *plugins_needing_closed_world(const PluginHost *host) {
    VECTOR_EACH(build, host->plugins)
        if (must_see_all_code(&build->plugin) || build->has_defined_class)
            return build->plugin.name;
    return NULL;
}

const char *plugins_opening(const PluginHost *host) {
    return host->opening;
}

bool aotc_open_world(aotc_build *build, aotc_method *cause, const char *deed) {
    PluginHost *host = build->host;
    if (!ADMIT(build, PHASE_CONFIGURE | WHILE_LOADING, deed) || aotc_setting(build, "world") ||
        !aotc_plugin_is_loaded(build, "interpret") || plugins_needing_closed_world(host) ||
        diagnostics_failed(host->diagnostics))
        return false;
    host->opening = cause ? arena_format(host->arena, "%s %s", api_method_name(build, cause), deed)
                          : api_copy_text(host, deed);
    diagnostics_report(host->diagnostics, SEVERITY_NOTE,
                       "%s, so the build starts again for an open image", host->opening);
    diagnostics_abandon(host->diagnostics);
    return true;
}

void aotc_leave_as_bytecode(aotc_build *build, aotc_method *method) {
    if (!ADMIT(build, WHILE_LOADING, method) || !is_open(build) ||
        method->body.kind != BODY_BYTECODE ||
        !EXPECT(build, !analysis_method(build->host->universe, method)->is_parsed,
                "%s is parsed already", api_method_name(build, method)))
        return;
    method_leave_as_bytecode(method);
}

void aotc_interpret_instead(aotc_build *build, aotc_method *method, uint32_t offset,
                            aotc_method *call, aotc_field *read) {
    if (!ADMIT(build, WHILE_LOADING, method && (call || read)) || !is_open(build) ||
        !EXPECT(build, call ? method_is_static(call) : field_is_static(read),
                "what replaces an instruction of %s must be static",
                api_method_name(build, method)))
        return;
    Diversion diversion = {offset, call, call ? NULL : read, method->diversions};
    method->diversions = arena_copy(build->host->arena, &diversion, sizeof diversion);
}

void aotc_interpret_reads_as(aotc_build *build, aotc_field *field, aotc_method *getter) {
    if (ADMIT(build, WHILE_LOADING, field && getter) &&
        EXPECT(build, method_is_static(getter), "%s is not static", api_method_name(build, getter)))
        field->getter = getter;
}
