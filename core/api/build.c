/* The API's calls about the build itself: memory, messages and link inputs. */
#include "api/state.h"
#include "support/file.h"
#include "support/glob.h"
#include "support/nearest.h"
#include "support/text.h"
#include "support/work_queue.h"

#include <errno.h>
#include <string.h>

void *aotc_state(aotc_build *build) {
    return build->state;
}

void *aotc_allocate(aotc_build *build, size_t size) {
    return arena_allocate(build->host->arena, size);
}

typedef struct {
    void (*job)(void *context, size_t index);
    void *context;
} Jobs;

static void run_job(void *context, uint32_t index, uint32_t worker) {
    (void)worker;
    const Jobs *jobs = context;
    jobs->job(jobs->context, index);
}

void aotc_start_jobs(aotc_build *build, size_t count, void (*job)(void *context, size_t index),
                     void *context) {
    if (!ADMIT(build, ALWAYS, job)) return;
    aotc_await_jobs(build);
    const AnalysisUniverse *analysis = build->host->universe;
    build->jobs =
        work_queue_start(analysis ? analysis->thread_count : 1, (uint32_t)count, run_job,
                         arena_copy(build->host->arena, &(Jobs){job, context}, sizeof(Jobs)));
}

void aotc_await_jobs(aotc_build *build) {
    if (build->jobs) work_queue_finish(build->jobs);
    build->jobs = NULL;
}

char *aotc_format(aotc_build *build, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(build->host->arena, format, arguments);
    va_end(arguments);
    return text;
}

char *aotc_replace_character(aotc_build *build, const char *text, char from, char to) {
    if (!ADMIT(build, ALWAYS, text)) return NULL;
    return text_replace_character(build->host->arena, text, from, to);
}

static MapKey memory_key(aotc_build *build, const void *handle, const char *name) {
    return MAP_KEY(handle, name ? symbol_intern(build->host->symbols, name) : NULL);
}

/* A map cannot hold NULL, so the map's own address stands for it. */
void aotc_remember(aotc_build *build, const void *handle, const char *name, void *value) {
    map_put(build->host->arena, &build->memory, memory_key(build, handle, name),
            value ? value : &build->memory);
}

void *aotc_recall(aotc_build *build, const void *handle, const char *name) {
    void *value = map_get(&build->memory, memory_key(build, handle, name));
    return value == &build->memory ? NULL : value;
}

static const char *source_position(aotc_build *build, const JavaMethod *method, uint32_t line) {
    const Code *code = method->member ? method->member->code : NULL;
    const ClassFile *file = method->owner->file;
    if (!line && code) line = code_line_at(code, 0);
    if (!file) return api_method_name(build, method);
    if (!file->source_file) return file->location;
    return line ? aotc_format(build, "%s:%u", file->source_file, line) : file->source_file;
}

void aotc_report(aotc_build *build, aotc_severity severity, aotc_method *method, uint32_t line,
                 const char *format, ...) {
    static const Severity severities[] = {[AOTC_DETAIL] = SEVERITY_DETAIL,
                                          [AOTC_NOTE] = SEVERITY_NOTE,
                                          [AOTC_WARNING] = SEVERITY_WARNING,
                                          [AOTC_ERROR] = SEVERITY_ERROR};
    if (!EXPECT(build, (size_t)severity < COUNT_OF(severities), "%d is no severity", severity))
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(build->host->arena, format, arguments);
    va_end(arguments);
    if (method)
        message = aotc_format(build, "%s: %s", source_position(build, method, line), message);
    diagnostics_report(build->host->diagnostics, severities[severity], "%s", message);
    if (method && severity == AOTC_ERROR) analysis_blame(build->host->universe, method);
}

bool aotc_wants_remarks(aotc_build *build) {
    return build->host->wants_remarks;
}

void aotc_add_remark(aotc_build *build, const aotc_remark *remark) {
    PluginHost *host = build->host;
    if (!ADMIT(build, ALWAYS,
               remark && remark->kind && remark->text &&
                   (remark->method || remark->type || remark->name)) ||
        !host->wants_remarks)
        return;
    Remark *copy = ARENA_NEW(host->arena, Remark);
    *copy = (Remark){.plugin = build->plugin.name, .said = *remark};
    copy->said.kind = symbol_intern(host->symbols, remark->kind);
    copy->said.text = symbol_intern(host->symbols, remark->text);
    copy->said.name = remark->method ? api_method_name(build, remark->method)
                      : remark->type ? type_display_name(host->arena, remark->type)
                                     : api_copy_text(host, remark->name);
    VECTOR_PUSH(host->arena, host->remarks, copy);
}

void plugins_want_remarks(PluginHost *host) {
    host->wants_remarks = true;
}

const Remarks *plugins_remarks(const PluginHost *host) {
    return &host->remarks;
}

size_t aotc_edit_distance(const char *first, const char *second) {
    return nearest_distance(first, second);
}

const uint16_t *aotc_to_utf16(aotc_build *build, const char *text, size_t *length) {
    if (!ADMIT(build, ALWAYS, text && length)) return NULL;
    Utf16 converted = text_to_utf16(build->host->arena, text);
    *length = converted.length;
    return converted.units;
}

const char *aotc_from_utf16(aotc_build *build, const uint16_t *units, size_t length) {
    if (!ADMIT(build, ALWAYS, units || !length)) return NULL;
    return text_from_utf16(build->host->arena, (Utf16){units, (uint32_t)length});
}

bool aotc_glob_matches(aotc_glob_syntax syntax, const char *glob, const char *text) {
    return glob && text && glob_matches(syntax, glob, text);
}
