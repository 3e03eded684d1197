/* Makes an image count the application's methods, lines and branches, and write lcov.info as it
 * exits.
 *
 *     aotc --plugin=./coverage.so,counters=counters.o -jar app.jar
 *
 * Each thing that is counted gets a number, and a call of coverage_count in image/counters.c. That
 * C knows nothing of lcov. It is given the file as a form, in which "\1 7\2" stands for counter 7.
 */
#include <aotc/plugin.h>

#include <stdlib.h>
#include <string.h>

typedef enum { FUNCTION, BRANCH, LINE } Sort;

typedef struct Probe {
    const char *file;
    Sort sort;
    uint32_t line, number;
    const char *name; /* of a function; or "BLOCK,BRANCH" */
    struct Probe *next;
} Probe;

typedef struct {
    Probe *probes;
    uint32_t probe_count, branch_count;
    aotc_method *count;
    aotc_field *form;
} Coverage;

/* ---- Numbering ---- */

static const char *source_of(aotc_build *build, const aotc_method *method) {
    const aotc_type *type = aotc_method_owner(method);
    const char *file = aotc_type_source_file(type), *name = aotc_type_name(type);
    const char *slash = strrchr(name, '/');
    if (!file || aotc_type_origin(type) != AOTC_FROM_APPLICATION) return NULL;
    return aotc_format(build, "%.*s%s", slash ? (int)(slash + 1 - name) : 0, name, file);
}

/* Methods may share a line, and then its counter. */
static const Probe *probe_for(aotc_build *build, const char *file, Sort sort, uint32_t line,
                              const char *name) {
    Coverage *coverage = aotc_state(build);
    const char *key = aotc_format(build, "%s %d %u %s", file, sort, line, name);
    Probe *probe = aotc_recall(build, NULL, key);
    if (probe) return probe;
    probe = aotc_allocate(build, sizeof *probe);
    *probe = (Probe){file, sort, line, coverage->probe_count++, name, coverage->probes};
    aotc_remember(build, NULL, key, coverage->probes = probe);
    return probe;
}

static const char *function_name(aotc_build *build, const aotc_method *method) {
    return aotc_format(build, "%s.%s%s", aotc_type_name(aotc_method_owner(method)),
                       aotc_method_name(method), aotc_method_descriptor(method));
}

/* Code that is never reached is never parsed, and must still be listed. */
static void list_code(aotc_build *build, aotc_type *type, void *data) {
    (void)data;
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++) {
        const char *file = source_of(build, method);
        aotc_instruction at = {.next = 0};
        while (file && aotc_method_instruction(method, at.next, &at) && at.line) {
            if (at.offset == 0)
                probe_for(build, file, FUNCTION, at.line, function_name(build, method));
            probe_for(build, file, LINE, at.line, "");
        }
    }
}

/* ---- Counting ---- */

static void emit_count(aotc_build *build, aotc_graph *graph, Sort sort, const char *name) {
    const Coverage *coverage = aotc_state(build);
    const char *file = source_of(build, aotc_graph_method(graph));
    if (!file || !aotc_graph_line(graph)) return;
    const Probe *probe = probe_for(build, file, sort, aotc_graph_line(graph), name);
    aotc_value *arguments[] = {aotc_emit_load_field(build, graph, coverage->form, NULL),
                               aotc_emit_integer(build, graph, 'I', probe->number)};
    aotc_emit_call(build, graph, coverage->count, arguments, 2);
}

static void method_entry(aotc_build *build, aotc_graph *graph) {
    emit_count(build, graph, FUNCTION, function_name(build, aotc_graph_method(graph)));
}

static void line(aotc_build *build, aotc_graph *graph) {
    emit_count(build, graph, LINE, "");
}

/* A way that the parser has found dead gets no hook, so the first that does lists them all. */
static void branch(aotc_build *build, aotc_graph *graph, const aotc_branch *way) {
    Coverage *coverage = aotc_state(build);
    aotc_method *method = aotc_graph_method(graph);
    const char *file = source_of(build, method), *key = aotc_format(build, "%u", way->offset);
    if (!file || !aotc_graph_line(graph)) return;
    const char *block = aotc_recall(build, method, key);
    if (!block) {
        block = aotc_format(build, "%u", coverage->branch_count++);
        aotc_remember(build, method, key, (void *)block);
        for (uint32_t index = 0; index < way->count; index++)
            probe_for(build, file, BRANCH, aotc_graph_line(graph),
                      aotc_format(build, "%s,%u", block, index));
    }
    emit_count(build, graph, BRANCH, aotc_format(build, "%s,%u", block, way->index));
}

/* ---- The form ---- */

static int compare_probes(const void *left, const void *right) {
    const Probe *first = left, *second = right;
    int order = strcmp(first->file, second->file);
    if (order != 0) return order;
    if (first->sort != second->sort) return first->sort < second->sort ? -1 : 1;
    if (first->line != second->line) return first->line < second->line ? -1 : 1;
    return first->number < second->number ? -1 : first->number > second->number;
}

static const char *record_of(aotc_build *build, const Probe *probe) {
    const char *count = aotc_format(build, "\1%u\2", probe->number);
    if (probe->sort == LINE) return aotc_format(build, "DA:%u,%s\n", probe->line, count);
    if (probe->sort == BRANCH)
        return aotc_format(build, "BRDA:%u,%s,%s\n", probe->line, probe->name, count);
    return aotc_format(build, "FN:%u,%s\nFNDA:%s,%s\n", probe->line, probe->name, count,
                       probe->name);
}

/* The form starts with the number of counters, and a line feed. */
static void after_analysis(aotc_build *build) {
    const Coverage *coverage = aotc_state(build);
    size_t count = coverage->probe_count;
    Probe *probes = aotc_allocate(build, count * sizeof *probes);
    for (const Probe *probe = coverage->probes; probe; probe = probe->next)
        probes[probe->number] = *probe;
    qsort(probes, count, sizeof *probes, compare_probes);

    const char **parts = aotc_allocate(build, (count + 1) * sizeof *parts);
    size_t size = strlen(parts[0] = aotc_format(build, "%zu\n", count));
    for (size_t i = 0; i < count; i++) {
        bool is_first = i == 0 || strcmp(probes[i - 1].file, probes[i].file) != 0;
        bool is_last = i + 1 == count || strcmp(probes[i + 1].file, probes[i].file) != 0;
        const char *heading = is_first ? aotc_format(build, "SF:%s\n", probes[i].file) : "";
        parts[i + 1] = aotc_format(build, "%s%s%s", heading, record_of(build, &probes[i]),
                                   is_last ? "end_of_record\n" : "");
        size += strlen(parts[i + 1]);
    }
    aotc_object *form = aotc_new_array(build, aotc_find_type(build, "[B"), size + 1);
    char *end = aotc_array_data(form);
    for (size_t i = 0; i <= count; end += strlen(parts[i++]))
        memcpy(end, parts[i], strlen(parts[i]));
    aotc_set_field(build, NULL, coverage->form, (aotc_constant){.object = form});
}

static void setup(aotc_build *build) {
    enum { ACCESS = AOTC_ACC_PUBLIC | AOTC_ACC_STATIC };
    Coverage *coverage = aotc_state(build);
    const char *counters = aotc_option(build, "counters", 0);
    aotc_add_link_input(build, counters ? counters : "counters.o");

    aotc_type *object = aotc_find_type(build, "java/lang/Object");
    aotc_type *holder =
        aotc_new_class(build, "coverage/Counters", AOTC_ACC_PUBLIC, object, NULL, 0, NULL);
    coverage->form = aotc_add_field(build, holder, "form", "[B", ACCESS);
    coverage->count = aotc_add_method(build, holder, "count", "([BI)V", ACCESS | AOTC_ACC_NATIVE);
    aotc_bind_c_function(build, coverage->count, "coverage_count");
    aotc_add_method_flags(build, coverage->count, AOTC_METHOD_LEAF);
    aotc_scan_classes(build, "", list_code, NULL);
}

static const aotc_option_declaration options[] = {
    {"counters", "FILE", "image/counters.c, compiled for the target; by default counters.o"},
    {NULL, NULL, NULL},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "coverage",
    .summary = "makes the image write lcov.info",
    .options = options,
    .state_size = sizeof(Coverage),
    .setup = setup,
    .after_analysis = after_analysis,
    .method_entry = method_entry,
    .line = line,
    .branch = branch,
};
