/* Writes out chains, from an element back to the main method, with what plugins remarked on the
 * way.
 */
#include "driver/why.h"

#include "analysis/chains.h"
#include "support/glob.h"
#include "support/nearest.h"
#include "support/text.h"

#include <string.h>

enum { MATCH_LIMIT = 20, EXPLAINED_ERROR_LIMIT = 3 };

static const char *const phrases[] = {
    [REASON_ENTRY_POINT] = "an entry point",
    [REASON_DIRECT_CALL] = "called by",
    [REASON_VIRTUAL_CALL] = "called virtually by",
    [REASON_INITIALIZER] = "initialised by",
    [REASON_ALLOCATION] = "allocated by",
    [REASON_IMAGE_HEAP] = "in the image heap, for",
    [REASON_USE] = "used by",
    [REASON_PLUGIN] = "asked for by",
    [REASON_INTERPRETER] = "kept for the interpreter",
    [REASON_PROFILE] = "named by the profile",
};

typedef struct {
    const Build *build;
    Arena *arena;
    const Chains *chains;
    Buffer out;

    /* Of one --why. */
    uint32_t match_count;
    Nearest nearest;
} Explainer;

static Explainer start_explainer(const Build *build) {
    Arena *arena = build->arena;
    return (Explainer){build, arena, chains_find(build->analysis, build->main_method, arena),
                       .out = {.arena = arena}};
}

/* ---- Chains ---- */

static void write_place(Explainer *explainer, const JavaMethod *method, uint32_t line) {
    const ClassFile *file = method->body.kind == BODY_BYTECODE ? method->body.code->file : NULL;
    buffer_format(&explainer->out, " %s", method_body_name(explainer->arena, method));
    if (line && file && file->source_file)
        buffer_format(&explainer->out, " at %s:%u", file->source_file, line);
}

static void write_remark(Explainer *explainer, const Remark *remark) {
    Buffer *out = &explainer->out;
    buffer_format(out, "\n      (plugin %s: %s", remark->plugin, remark->said.text);
    if (remark->said.cause) {
        buffer_format(out, ", for");
        write_place(explainer, remark->said.cause, remark->said.line);
    }
    buffer_format(out, ")");
}

static void write_remarks_on(Explainer *explainer, const void *element) {
    VECTOR_EACH(remark, *plugins_remarks(explainer->build->plugins))
        if (remark->said.method == element || remark->said.type == element)
            write_remark(explainer, remark);
}

static void write_step(Explainer *explainer, Reason reason) {
    Buffer *out = &explainer->out;
    buffer_format(out, "\n    %s", phrases[reason.kind]);
    if (reason.method)
        write_place(explainer, reason.method, reason.line);
    else if (reason.kind != REASON_ENTRY_POINT && reason.kind <= REASON_PLUGIN)
        buffer_format(out, " %s%s", reason.plugin ? "the plugin " : "a plugin",
                      reason.plugin ? reason.plugin : "");
    if (reason.field)
        buffer_format(out, ", through %s", field_display_name(explainer->arena, reason.field));
    if (reason.receiver)
        buffer_format(out, ", on a %s", type_display_name(explainer->arena, reason.receiver));
    if (reason.method) write_remarks_on(explainer, reason.method);
}

/* It ends at the main method, which needs no reason. */
static void write_chain(Explainer *explainer, Reason reason) {
    write_step(explainer, reason);
    while (reason.method && reason.method != explainer->build->main_method) {
        reason = chains_to_method(explainer->chains, reason.method);
        write_step(explainer, reason);
    }
}

static void write_method_chain(Explainer *explainer, const JavaMethod *method) {
    write_remarks_on(explainer, method);
    write_chain(explainer, chains_to_method(explainer->chains, method));
}

/* ---- Questions ---- */

/* Writes the name if it matches, with or without its parameters. True when a chain should follow.
 */
static bool take_match(Explainer *explainer, const char *name) {
    const char *glob = explainer->nearest.typed;
    const char *bare = arena_substring(explainer->arena, name, strcspn(name, "("));
    if (!glob_matches(AOTC_GLOB_PLAIN, glob, name) && !glob_matches(AOTC_GLOB_PLAIN, glob, bare)) {
        nearest_offer_qualified(&explainer->nearest, bare);
        return false;
    }
    buffer_format(&explainer->out, "%s%s", explainer->match_count ? "\n" : "", name);
    return ++explainer->match_count <= MATCH_LIMIT;
}

static void explain_elements(Explainer *explainer) {
    const AnalysisUniverse *universe = explainer->build->analysis;
    VECTOR_EACH(type, universe->types) {
        if (!take_match(explainer, type_display_name(explainer->arena, type->source))) continue;
        write_remarks_on(explainer, type->source);
        write_chain(explainer, chains_to_type(explainer->chains, type->source));
    }
    VECTOR_EACH(method, universe->methods)
        if (take_match(explainer, method_display_name(explainer->arena, method->source)))
            write_method_chain(explainer, method->source);
}

/* Resources, and whatever else only a plugin knows of. */
static void explain_remarks(Explainer *explainer) {
    VECTOR_EACH(remark, *plugins_remarks(explainer->build->plugins)) {
        const aotc_remark *said = &remark->said;
        if (said->method || said->type || !take_match(explainer, said->name)) continue;
        write_remark(explainer, remark);
        if (said->cause && analysis_method(explainer->build->analysis, said->cause)->is_reachable)
            write_chain(explainer,
                        (Reason){.kind = REASON_USE, .method = said->cause, .line = said->line});
    }
}

void why_answer(const Build *build) {
    if (build->options.why.count == 0) return;
    Explainer explainer = start_explainer(build);
    VECTOR_EACH(glob, build->options.why) {
        explainer.match_count = 0;
        explainer.nearest = (Nearest){.arena = build->arena, .typed = glob};
        if (build->opening && take_match(&explainer, "open"))
            buffer_format(&explainer.out, "\n  %s\n", build->opening);
        explain_elements(&explainer);
        explain_remarks(&explainer);
        if (explainer.match_count == 0)
            buffer_format(&explainer.out, "Nothing named %s is in the image; %s.", glob,
                          nearest_advice(&explainer.nearest, "a * stands for any characters"));
        buffer_format(&explainer.out, "\n");
    }
    progress_hide(build->progress);
    progress_print_harmless(stdout, buffer_text(&explainer.out));
    fflush(stdout);
}

void why_explain_errors(const Build *build) {
    if (!build->analysis || build->analysis->blamed.count == 0) return;
    Explainer explainer = start_explainer(build);
    VECTOR_EACH(method, build->analysis->blamed) {
        if (method_index == EXPLAINED_ERROR_LIMIT) break;
        explainer.out = (Buffer){.arena = build->arena};
        write_method_chain(&explainer, method);
        diagnostics_report(build->diagnostics, SEVERITY_NOTE, "%s is needed:%s",
                           method_display_name(build->arena, method), buffer_text(&explainer.out));
    }
}
