/* Writes the build report, as JSON and as a page.
 *
 * The page is report.html, with the same JSON and with report.js put into it. */
#include "driver/report.h"

#include "config.h"
#include "driver/sizes.h"
#include "support/file.h"
#include "support/text.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };

static json_t *json_of(const Build *build, const char *text) {
    return json_string(text_to_valid_utf8(build->arena, text));
}

static json_t *describe_stages(const Build *build) {
    json_t *stages = json_array();
    VECTOR_EACH(stage, build->stages)
        json_array_append_new(stages,
                              json_pack("{ss sf so}", "name", stage.title, "seconds", stage.seconds,
                                        "counts", json_of(build, stage.counts)));
    return stages;
}

/* Adds the item's bytes to the parent's last child, which is a new one unless it has this name. */
static json_t *add_to_child(json_t *parent, json_t *name, const SizeItem *item) {
    json_t *children = json_object_get(parent, "children");
    if (!children) json_object_set_new(parent, "children", children = json_array());
    json_t *child = json_array_get(children, json_array_size(children) - 1);
    if (!json_equal(json_object_get(child, "name"), name))
        json_array_append_new(children,
                              child = json_pack("{sO si si}", "name", name, "code", 0, "data", 0));
    json_decref(name);
    json_t *code = json_object_get(child, "code"), *data = json_object_get(child, "data");
    json_integer_set(code, json_integer_value(code) + (json_int_t)item->code);
    json_integer_set(data, json_integer_value(data) + (json_int_t)item->data);
    return child;
}

static json_t *describe_sizes(const Build *build) {
    json_t *above = json_object();
    SizeItems items = sizes_measure(build);
    VECTOR_EACH(item, items) {
        const char *path[] = {file_base_name(build->output), item->source, item->package,
                              item->name};
        json_t *node = above;
        for (size_t i = 0; i < COUNT_OF(path) && item->code + item->data > 0; i++)
            node = add_to_child(node, json_of(build, path[i]), item);
    }
    json_t *root = json_incref(json_array_get(json_object_get(above, "children"), 0));
    json_decref(above);
    return root;
}

static json_t *describe_remarks(const Build *build) {
    json_t *remarks = json_array();
    VECTOR_EACH(remark, *plugins_remarks(build->plugins)) {
        const aotc_remark *said = &remark->said;
        if (said->method && !analysis_method(build->analysis, said->method)->is_reachable) continue;
        json_t *row =
            json_pack("{so so so so}", "plugin", json_of(build, remark->plugin), "kind",
                      json_of(build, said->kind), "name", json_of(build, remark->said.name), "why",
                      json_of(build, said->text));
        if (said->cause)
            json_object_set_new(row, "cause",
                                json_of(build, method_display_name(build->arena, said->cause)));
        if (said->line) json_object_set_new(row, "line", json_integer(said->line));
        /* The parts of one resource each have a remark. */
        if (!json_equal(row, json_array_get(remarks, json_array_size(remarks) - 1)))
            json_array_append(remarks, row);
        json_decref(row);
    }
    return remarks;
}

static const char *report_as_json(const Build *build) {
    json_t *report =
        json_pack("{si ss ss so so so}", "format", FORMAT_VERSION, "compiler", PACKAGE_STRING,
                  "target", build->options.target->name, "stages", describe_stages(build), "sizes",
                  describe_sizes(build), "remarks", describe_remarks(build));
    char *text = json_dumps(report, JSON_COMPACT | JSON_REAL_PRECISION(4));
    if (!text) diagnostics_internal_error("the report cannot be written as JSON");
    const char *copy = arena_format(build->arena, "%s\n", text);
    free(text);
    json_decref(report);
    return copy;
}

static const char *read_own_file(const Build *build, const char *name) {
    const char *path = arena_format(build->arena, "%s/%s", build->installation.directory, name);
    Bytes contents;
    if (file_read(build->arena, path, &contents)) return (const char *)contents.data;
    diagnostics_error(build->diagnostics, "%s: %s; install aotc again", path, strerror(errno));
    return NULL;
}

/* Within a script element only a < can start markup, and in JSON that stands only in strings. */
static const char *report_as_page(const Build *build, const char *json) {
    const char *page = read_own_file(build, "report.html");
    const char *script = page ? read_own_file(build, "report.js") : NULL;
    if (!script) return NULL;
    Buffer out = {.arena = build->arena};
    buffer_format(&out, "%s<script id=\"report\" type=\"application/json\">", page);
    for (; *json; json++)
        buffer_append(&out, *json == '<' ? "\\u003c" : json, *json == '<' ? strlen("\\u003c") : 1);
    buffer_format(&out, "</script>\n<script>\n%s</script>\n", script);
    return buffer_text(&out);
}

bool report_write(const Build *build) {
    if (build->options.reports.count == 0) return true;
    const char *json = report_as_json(build);
    VECTOR_EACH(path, build->options.reports) {
        const char *text = text_ends_with(path, ".json") ? json : report_as_page(build, json);
        if (!text) return false;
        if (!file_replace(build->arena, path, (Bytes){(const uint8_t *)text, strlen(text)}, 0666))
            return diagnostics_error(build->diagnostics,
                                     "%s: cannot write it: %s; name another --report", path,
                                     strerror(errno));
    }
    return true;
}
