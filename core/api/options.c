/* The options that plugins declare, and the settings that the driver tells them. */
#include "api/state.h"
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

bool api_add_option(aotc_build *build, const char *option) {
    PluginHost *host = build->host;
    const aotc_option_declaration *declaration = find_declaration(&build->plugin, option);
    if (!declaration) return refuse_unknown(build, option);

    const char *equals = strchr(option, '=');
    if (equals && !declaration->value_name)
        return diagnostics_error(host->diagnostics, "plugin %s: '%s' takes no value; write %s",
                                 build->plugin.name, option, declaration->key);
    if (!equals && declaration->value_name)
        return diagnostics_error(host->diagnostics, "plugin %s: '%s' needs a value; write %s=%s",
                                 build->plugin.name, option, option, declaration->value_name);
    KeyValue given = {declaration->key, equals ? api_copy_text(host, equals + 1) : ""};
    VECTOR_PUSH(host->arena, build->options, given);
    return true;
}

bool plugins_take_option(PluginHost *host, const char *argument, Nearest nearest,
                         const char *advice) {
    VECTOR_EACH(build, host->plugins) {
        if (find_declaration(&build->plugin, argument)) return api_add_option(build, argument);
        for (const aotc_option_declaration *each = build->plugin.options; each && each->key; each++)
            if (is_standalone(each)) nearest_offer(&nearest, each->key);
    }
    if (advice) return diagnostics_error(host->diagnostics, "%s: %s", argument, advice);
    return diagnostics_error(host->diagnostics, "%s: unknown option; %s", argument,
                             nearest_advice(&nearest, "see --help"));
}

void api_describe_options(const aotc_plugin *plugin, bool only_standalone, Buffer *out) {
    for (const aotc_option_declaration *each = plugin->options; each && each->key; each++) {
        if (only_standalone && !is_standalone(each)) continue;
        const char *usage = each->value_name
                                ? arena_format(out->arena, "%s=%s", each->key, each->value_name)
                                : each->key;
        buffer_format(out, "  %-24s %s\n", usage, each->summary ? each->summary : "");
    }
}

void plugins_list_options(const PluginHost *host, Buffer *out) {
    VECTOR_EACH(build, host->plugins)
        api_describe_options(&build->plugin, true, out);
}

const char *aotc_option(aotc_build *build, const char *key, size_t index) {
    if (!ADMIT(build, ALWAYS, key) || !EXPECT(build, find_declaration(&build->plugin, key),
                                              "the descriptor declares no option '%s'", key))
        return NULL;
    VECTOR_EACH(option, build->options)
        if (strcmp(option.key, key) == 0 && index-- == 0) return option.value;
    return NULL;
}

void plugins_set(PluginHost *host, const char *name, const char *value) {
    KeyValue setting = {api_copy_text(host, name), value ? api_copy_text(host, value) : NULL};
    VECTOR_PUSH(host->arena, host->settings, setting);
}

const char *api_setting(const PluginHost *host, const char *name) {
    const char *value = NULL;
    VECTOR_EACH(setting, host->settings)
        if (strcmp(setting.key, name) == 0) value = setting.value;
    return value;
}

const char *aotc_setting(aotc_build *build, const char *name) {
    if (!ADMIT(build, ALWAYS, name)) return NULL;
    return strcmp(name, "plugin-directory") == 0 ? build->directory
                                                 : api_setting(build->host, name);
}
