/* What plugins bring to the link, and which of them a failed link is due to. */
#include "api/state.h"
#include "support/text.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool is_library_name(const char *name) {
    return *name && !strpbrk(name, "/ \t\n") && !strchr("-:=", *name);
}

static void note_cause(aotc_build *build, const char *symptom, const char *deed) {
    VECTOR_PUSH(build->host->arena, build->host->link_causes,
                (LinkCause){build, .symptom = symptom, .deed = deed});
}

void aotc_add_link_input(aotc_build *build, const char *path) {
    if (!ADMIT(build, BEFORE_LINKING, path)) return;
    bool is_library = text_starts_with(path, "-l");
    if (is_library ? !EXPECT(build, is_library_name(path + 2), "'%s' names no library", path)
                   : !EXPECT(build, access(path, R_OK) == 0, "%s: %s", path, strerror(errno)))
        return;
    /* The linker would read a leading '-' or '@' as an option. */
    const char *input = aotc_format(build, "%s%s", is_library || path[0] == '/' ? "" : "./", path);
    VECTOR_PUSH(build->host->arena, build->host->link_inputs, input);
    note_cause(build, is_library ? aotc_format(build, "library %s\n", input) : input,
               aotc_format(build, "added %s", path));
}

void api_note_c_function(aotc_build *build, const JavaMethod *method, const char *symbol) {
    VECTOR_PUSH(build->host->arena, build->host->link_causes,
                (LinkCause){build, method, symbol, NULL});
}

const char *const *plugins_link_inputs(const PluginHost *host, uint32_t *count) {
    *count = host->link_inputs.count;
    return host->link_inputs.items;
}

/* lld says "undefined symbol: NAME", and on the next lines what refers to it. */
static const char *first_undefined(Arena *arena, const char *log) {
    const char *complaint = strstr(log, "error: undefined ");
    const char *name = complaint ? strstr(complaint, "symbol: ") : NULL;
    if (!name) return NULL;
    name += strlen("symbol: ");
    return arena_substring(arena, name, strcspn(name, "\n"));
}

const char *plugins_explain_link(const PluginHost *host, const char *log) {
    Arena *arena = host->arena;
    const char *undefined = first_undefined(arena, log);
    VECTOR_EACH(cause, host->link_causes)
        if (cause.method && undefined && strcmp(cause.symptom, undefined) == 0)
            return arena_format(arena,
                                "plugin %s bound %s to the C function %s, which nothing defines; "
                                "add its object file or library to the link",
                                cause.build->plugin.name,
                                api_method_name(cause.build, cause.method), undefined);
    VECTOR_EACH(cause, host->link_causes) {
        if (cause.method || !strstr(log, cause.symptom)) continue;
        const char *deed =
            arena_format(arena, "plugin %s %s", cause.build->plugin.name, cause.deed);
        return undefined ? arena_format(arena, "%s, and nothing defines %s", deed, undefined)
                         : deed;
    }
    return NULL;
}
