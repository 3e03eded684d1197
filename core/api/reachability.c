/* The API's calls that put things into the image, and that ask what is there. */
#include "api/state.h"
#include "runtime/layout.h"

#include <string.h>

static AnalysisUniverse *universe_of(const aotc_build *build) {
    return build->host->universe;
}

static Reason plugin_reason(const aotc_build *build) {
    return (Reason){.kind = REASON_PLUGIN, .plugin = build->plugin.name};
}

void aotc_reach_type(aotc_build *build, aotc_type *type) {
    if (ADMIT(build, WHILE_REACHING, type))
        analysis_reach_type(universe_of(build), type, plugin_reason(build));
}

void aotc_reach_instances(aotc_build *build, aotc_type *type) {
    if (ADMIT(build, WHILE_REACHING, type) &&
        EXPECT(build, type->component || api_is_concrete_class(type), "%s cannot have instances",
               type->name))
        analysis_instantiate(universe_of(build), type, plugin_reason(build));
}

void aotc_reach_method(aotc_build *build, aotc_method *method) {
    if (ADMIT(build, WHILE_REACHING, method))
        analysis_reach_method(universe_of(build), method, plugin_reason(build));
}

void aotc_reach_initializer(aotc_build *build, aotc_type *type) {
    if (ADMIT(build, WHILE_REACHING, type))
        analysis_reach_initializer(universe_of(build), type, plugin_reason(build));
}

void aotc_export_method(aotc_build *build, aotc_method *method, const char *symbol) {
    if (ADMIT(build, WHILE_REACHING, method && symbol) &&
        EXPECT(build, *symbol && !strchr(symbol, '"'), "'%s' is no symbol", symbol) &&
        EXPECT(build, method_is_static(method), "%s is not static", api_method_name(build, method)))
        analysis_export_method(universe_of(build), method, api_copy_text(build->host, symbol));
}

void aotc_provide_service(aotc_build *build, const char *name, aotc_method *method) {
    if (!ADMIT(build, WHILE_REACHING, name && method)) return;
    size_t service = 0;
    while (service < SERVICE_COUNT && strcmp(service_table[service].name, name) != 0)
        service++;
    if (!EXPECT(build, service < SERVICE_COUNT, "there is no service '%s'", name)) return;

    const char *descriptor = service_table[service].descriptor;
    JavaMethod **provider = &universe_of(build)->services[service];
    if (EXPECT(build, method_is_static(method) && strcmp(method->descriptor, descriptor) == 0,
               "%s must be static and have the descriptor %s", api_method_name(build, method),
               descriptor) &&
        EXPECT(build, !*provider || *provider == method, "%s provides '%s' already",
               api_method_name(build, *provider), name))
        *provider = method;
}

uint32_t aotc_field_offset(aotc_build *build, aotc_field *field) {
    if (!ADMIT(build, WHILE_REACHING, field) ||
        !EXPECT(build, !field_is_static(field), "%s is static; use aotc_emit_static_address",
                aotc_field_display_name(build, field)))
        return 0;
    loader_lay_out(build->host->loader, field->owner);
    analysis_expose_field(universe_of(build), field);
    return field->offset;
}

uint32_t aotc_array_base_offset(aotc_build *build) {
    (void)build;
    return sizeof(ArrayHeader);
}

bool aotc_type_is_reachable(aotc_build *build, aotc_type *type) {
    return ADMIT(build, ALWAYS, type) && analysis_type(universe_of(build), type)->is_reachable;
}

bool aotc_type_is_instantiated(aotc_build *build, aotc_type *type) {
    return ADMIT(build, ALWAYS, type) && analysis_type(universe_of(build), type)->is_instantiated;
}

bool aotc_field_is_read(aotc_build *build, aotc_field *field) {
    return ADMIT(build, ALWAYS, field) && analysis_field(universe_of(build), field)->is_read;
}

bool aotc_method_is_reachable(aotc_build *build, aotc_method *method) {
    return ADMIT(build, ALWAYS, method) &&
           analysis_method(universe_of(build), method)->is_reachable;
}

/* Tracing takes knowledge of the JDK's strings and classes, so it is a plugin's work. */
aotc_trace aotc_trace_argument(aotc_build *build, aotc_method *method, size_t position) {
    aotc_trace trace = {.is_open = true};
    if (!ADMIT(build, WHILE_ANALYZING, method) ||
        !EXPECT(build, position < strlen(api_argument_kinds(method).text), "%s has no argument %zu",
                api_method_name(build, method), position))
        return trace;
    bool is_answered = false;
    VECTOR_EACH(tracer, build->host->plugins)
        if (!is_answered && tracer->plugin.trace_argument)
            API_ENTER(tracer, "its trace_argument hook",
                      is_answered =
                          tracer->plugin.trace_argument(tracer, method, position, &trace));
    return is_answered ? trace : (aotc_trace){.is_open = true};
}

void aotc_keep_for_lookup(aotc_build *build, aotc_type *type, aotc_field *field,
                          aotc_method *method) {
    if (ADMIT(build, WHILE_ANALYZING, type) &&
        EXPECT(build, (!field || field->owner == type) && (!method || method->owner == type),
               "%s does not declare that member", type->name))
        API_FIRE(build->host, keep_for_lookup, type, field, method);
}

const char *aotc_initialize(aotc_build *build, aotc_type *type) {
    if (!ADMIT(build, WHILE_ANALYZING, type) ||
        !EXPECT(build, build->host->interruptions == 0,
                "%s cannot be initialised while a method may be being parsed or evaluated; wait "
                "for during_analysis",
                type->name))
        return "the call was refused";
    if (analysis_initialize(universe_of(build), type)) return NULL;
    const char *deferral = analysis_type(universe_of(build), type)->deferral;
    return deferral ? deferral : "its initialiser has not finished";
}

aotc_type *aotc_evaluated_type(aotc_build *build) {
    if (!api_check_phase(build, __func__, WHILE_ANALYZING)) return NULL;
    return evaluator_current_type(universe_of(build));
}
