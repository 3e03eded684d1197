/* The options that plugins declare, and the settings that the driver tells them. */
#include "host/state.h"
#include "support/text.h"

#include <string.h>

static bool is_standalone(const aotc_option_declaration *declaration) {
    return text_starts_with(declaration->key, "--");
}

static const aotc_option_declaration *find_declaration(const aotc_plugin *plugin,
                                                       const char *option) {
    size_t length = strcspn(option, "=");
    for (const aotc_option_declaration *each = plugin->options; each && each->key; each++)
        if (strlen(each->key) == length && memcmp(each->key, option, length) == 0) return each;
    return NULL;
}

static bool refuse_unknown(const aotc_build *build, const char *option) {
    Arena *arena = build->host->arena;
    Nearest nearest = {arena, .typed = arena_substring(arena, option, strcspn(option, "="))};
    Buffer known = {.arena = arena};
    for (const aotc_option_declaration *each = build->plugin.options; each && each->key; each++) {
        buffer_format(&known, "%s%s", known.size ? ", " : "it takes ", each->key);
        nearest_offer(&nearest, each->key);
    }
    return diagnostics_error(
        build->host->diagnostics, "plugin %s: unknown option '%s'; %s", build->plugin.name, option,
        nearest_advice(&nearest, known.size ? buffer_text(&known) : "it takes none"));
}

bool host_add_option(aotc_build *build, const char *option) {
    Host *host = build->host;
    const aotc_option_declaration *declaration = find_declaration(&build->plugin, option);
    if (!declaration) return refuse_unknown(build, option);

    const char *equals = strchr(option, '=');
    if (equals && !declaration->value_name)
        return diagnostics_error(host->diagnostics, "plugin %s: '%s' takes no value; write %s",
                                 build->plugin.name, option, declaration->key);
    if (!equals && declaration->value_name)
        return diagnostics_error(host->diagnostics, "plugin %s: '%s' needs a value; write %s=%s",
                                 build->plugin.name, option, option, declaration->value_name);
    KeyValue given = {declaration->key, equals ? host_copy_text(host, equals + 1) : ""};
    VECTOR_PUSH(host->arena, build->options, given);
    return true;
}

bool host_take_option(Host *host, const char *argument, Nearest nearest) {
    VECTOR_EACH(build, host->plugins) {
        if (find_declaration(&build->plugin, argument)) return host_add_option(build, argument);
        for (const aotc_option_declaration *each = build->plugin.options; each && each->key; each++)
            if (is_standalone(each)) nearest_offer(&nearest, each->key);
    }
    return diagnostics_error(host->diagnostics, "%s: unknown option; %s", argument,
                             nearest_advice(&nearest, "see --help"));
}

void host_describe_options(const aotc_plugin *plugin, bool only_standalone, Buffer *out) {
    for (const aotc_option_declaration *each = plugin->options; each && each->key; each++) {
        if (only_standalone && !is_standalone(each)) continue;
        const char *usage = each->value_name
                                ? arena_format(out->arena, "%s=%s", each->key, each->value_name)
                                : each->key;
        buffer_format(out, "  %-24s %s\n", usage, each->summary ? each->summary : "");
    }
}

void host_list_options(const Host *host, Buffer *out) {
    VECTOR_EACH(build, host->plugins)
        host_describe_options(&build->plugin, true, out);
}

const char *aotc_option(aotc_build *build, const char *key, size_t index) {
    if (!ADMIT(build, ALWAYS, key) || !EXPECT(build, find_declaration(&build->plugin, key),
                                              "the descriptor declares no option '%s'", key))
        return NULL;
    VECTOR_EACH(option, build->options)
        if (strcmp(option.key, key) == 0 && index-- == 0) return option.value;
    return NULL;
}

void host_set(Host *host, const char *name, const char *value) {
    KeyValue setting = {host_copy_text(host, name), value ? host_copy_text(host, value) : NULL};
    VECTOR_PUSH(host->arena, host->settings, setting);
}

const char *host_setting(const Host *host, const char *name) {
    const char *value = NULL;
    VECTOR_EACH(setting, host->settings)
        if (strcmp(setting.key, name) == 0) value = setting.value;
    return value;
}

const char *aotc_setting(aotc_build *build, const char *name) {
    if (!ADMIT(build, ALWAYS, name)) return NULL;
    return strcmp(name, "plugin-directory") == 0 ? build->directory
                                                 : host_setting(build->host, name);
}
