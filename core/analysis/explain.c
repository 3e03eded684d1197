/* Says why something is in the image, by following its reasons back to an entry point. */
#include "analysis/state.h"
#include "support/text.h"

#include <string.h>

enum { CHAIN_LIMIT = 200, MATCH_LIMIT = 20 };

static const char *const phrases[] = {
    [REASON_ENTRY_POINT] = "an entry point",
    [REASON_DIRECT_CALL] = "called by",
    [REASON_VIRTUAL_CALL] = "called virtually by",
    [REASON_INITIALIZER] = "initialised by",
    [REASON_ALLOCATION] = "allocated by",
    [REASON_IMAGE_HEAP] = "in the image heap, for",
    [REASON_USE] = "used by",
    [REASON_PLUGIN] = "asked for by",
};

static void write_step(Arena *arena, Reason reason, Buffer *out) {
    buffer_format(out, "    %s", phrases[reason.kind]);
    if (reason.method)
        buffer_format(out, " %s", method_display_name(arena, reason.method));
    else if (reason.kind != REASON_ENTRY_POINT)
        buffer_format(out, " %s%s", reason.plugin ? "the plugin " : "a plugin",
                      reason.plugin ? reason.plugin : "");
    if (reason.line) buffer_format(out, ", line %u", reason.line);
    if (reason.field) buffer_format(out, ", through %s", field_display_name(arena, reason.field));
    if (reason.receiver) buffer_format(out, ", on a %s", type_display_name(arena, reason.receiver));
    buffer_format(out, "\n");
}

static void write_chain(AnalysisUniverse *universe, const char *name, Reason reason, Buffer *out) {
    buffer_format(out, "%s\n", name);
    for (uint32_t step = 0; step < CHAIN_LIMIT; step++) {
        write_step(out->arena, reason, out);
        if (!reason.method) break;
        reason = analysis_method(universe, reason.method)->reason;
    }
}

/* A method matches with or without its parameters. */
static bool matches(Arena *arena, const char *name, const char *glob) {
    return text_matches_glob(name, glob) ||
           text_matches_glob(arena_substring(arena, name, strcspn(name, "(")), glob);
}

static void explain_match(AnalysisUniverse *universe, const char *name, Reason reason,
                          uint32_t *count, Buffer *out) {
    if (++*count <= MATCH_LIMIT)
        write_chain(universe, name, reason, out);
    else
        buffer_format(out, "%s\n", name);
}

void analysis_explain(AnalysisUniverse *universe, const char *glob, Buffer *out) {
    uint32_t count = 0;
    VECTOR_EACH(method, universe->methods) {
        const char *name = method_display_name(out->arena, method->source);
        if (matches(out->arena, name, glob))
            explain_match(universe, name, method->reason, &count, out);
    }
    VECTOR_EACH(type, universe->types) {
        const char *name = type_display_name(out->arena, type->source);
        if (matches(out->arena, name, glob))
            explain_match(universe, name, type->reason, &count, out);
    }
}
