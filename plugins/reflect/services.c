/* Keeps the providers of the services that a program looks up. */
#include "reflect.h"

#include <string.h>

bool services_is_looked_up(aotc_build *build, const char *service_name) {
    const State *state = aotc_state(build);
    const Flow *flow = &state->flows[LOOKUP_SERVICE];
    const char *name = aotc_replace_character(build, service_name, '.', '/');
    if (flows_has_name(build, LOOKUP_SERVICE, name)) return true;
    aotc_type *service = aotc_loaded_type(build, name);
    return service && aotc_type_is_reachable(build, service) &&
           (reflect_guesses(build, flow) || flow->computed_by_jdk);
}

/* A line that is not well formed names no class, and ServiceLoader reports it as usual. */
void services_keep_listed(aotc_build *build, aotc_bytes listing) {
    if (!listing.data) return;
    char *rest = aotc_format(build, "%.*s", (int)listing.size, (const char *)listing.data);
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        line += strspn(line, " \t\f");
        line[strcspn(line, " \t\f#")] = '\0';
        classes_keep_named(build, line, "it provides a service");
    }
}

/* Adds pairs of a reachable service and a provider that a module has for it. */
static void list_provisions(aotc_build *build, aotc_origin origin, List *provisions,
                            bool of_any_service) {
    aotc_entry *entry = NULL;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        if (aotc_entry_origin(entry) != origin) continue;
        const aotc_provision *provision = NULL;
        for (size_t j = 0; (provision = aotc_entry_provision(build, entry, j)); j++) {
            aotc_type *service = aotc_loaded_type(build, provision->service);
            if (!of_any_service && !(service && aotc_type_is_reachable(build, service))) continue;
            list_push(build, provisions,
                      aotc_replace_character(build, provision->service, '/', '.'));
            list_push(build, provisions,
                      aotc_replace_character(build, provision->provider, '/', '.'));
        }
    }
}

static void keep_program_providers(aotc_build *build) {
    List pairs = {0};
    list_provisions(build, AOTC_FROM_APPLICATION, &pairs, false);
    for (size_t i = 0; i < pairs.count; i += 2) {
        aotc_type *provider = classes_named(build, pairs.items[i + 1]);
        classes_keep_named(build, pairs.items[i + 1], "it provides a service");
        if (provider) members_keep(build, provider, METHODS, "provider", members_public);
    }
}

/* The JDK's providers are large, so these are kept only for a service that is named outright. */
void services_keep(aotc_build *build) {
    if (!reflect_prepare_table(build, "moduleProviders")) return;
    keep_program_providers(build);
    List pairs = {0};
    list_provisions(build, AOTC_FROM_JDK, &pairs, false);
    for (size_t i = 0; i < pairs.count; i += 2) {
        if (!flows_has_name(build, LOOKUP_SERVICE,
                            aotc_replace_character(build, pairs.items[i], '.', '/')))
            continue;
        aotc_type *provider = classes_named(build, pairs.items[i + 1]);
        classes_keep_named(build, pairs.items[i + 1], "it provides a service");
        /* Some of the JDK's factories choose among a provider's constructors. */
        if (provider) members_keep(build, provider, CONSTRUCTORS, NULL, members_public);
    }
}

void services_write_table(aotc_build *build) {
    if (!reflect_is_read(build, "Tables", "moduleProviders")) return;
    List pairs = {0};
    /* As on `java`, those of the application's loader come first. */
    list_provisions(build, AOTC_FROM_APPLICATION, &pairs, open_world_is_on(build));
    list_provisions(build, AOTC_FROM_JDK, &pairs, open_world_is_on(build));
    reflect_write_strings(build, "moduleProviders", &pairs);
}

static bool is_provided(aotc_build *build, const char *service) {
    List pairs = {0};
    list_provisions(build, AOTC_FROM_APPLICATION, &pairs, true);
    for (size_t i = 0; i < pairs.count; i += 2)
        if (strcmp(pairs.items[i], service) == 0) return true;
    const char *file = aotc_format(build, "META-INF/services/%s", service);
    aotc_entry *entry = NULL;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++)
        if (aotc_entry_read(build, entry, file).data) return true;
    return false;
}

/* Every lookup of a bundle asks for providers of its Control, with ServiceLoader and streams. Where
 * the class path has none, the answer is known. */
aotc_value *services_fold_bundle_control(aotc_build *build, aotc_graph *graph,
                                         const aotc_invocation *call) {
    if (strcmp(aotc_method_name(call->method), "getControl") != 0 ||
        strcmp(aotc_type_name(aotc_method_owner(call->method)),
               "java/util/ResourceBundle$ResourceBundleControlProviderHolder") != 0 ||
        is_provided(build, "java.util.spi.ResourceBundleControlProvider"))
        return NULL;
    aotc_type *control = aotc_find_type(build, "java/util/ResourceBundle$Control");
    return aotc_emit_load_field(build, graph, aotc_find_field(build, control, "INSTANCE"), NULL);
}
