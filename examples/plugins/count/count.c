/* Makes an image count the calls of the application's methods, and print the counts as it exits.
 *
 *     aotc --plugin=./count.so,classes='com.example.*' -jar app.jar
 *
 * Each method gets a static long in a class of the plugin's own, and adds to it on entry. */
#include <aotc/plugin.h>

typedef struct {
    aotc_type *holder; /* of the counters */
    size_t count;
    aotc_method *report;
    aotc_method *halt; /* the JDK's method that every exit ends in */
} Counters;

/* ---- Counting ---- */

static void add_counters(aotc_build *build, aotc_type *type, void *data) {
    Counters *counters = data;
    const char *pattern = aotc_option(build, "classes", 0);
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION) return;
    const char *class_name = aotc_type_display_name(build, type);
    if (pattern && !aotc_glob_matches(AOTC_GLOB_SHELL, pattern, class_name)) return;
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++) {
        if (aotc_method_access(method) & AOTC_ACC_BRIDGE) continue;
        const char *name = aotc_format(build, "calls%zu", counters->count++);
        aotc_field *counter =
            aotc_add_field(build, counters->holder, name, "J", AOTC_ACC_PUBLIC | AOTC_ACC_STATIC);
        aotc_remember(build, method, NULL, counter);
        aotc_remember(build, counter, NULL, method);
    }
}

/* An atomic addition, so that threads lose no counts. A null object makes the offset an address. */
static void emit_increment(aotc_build *build, aotc_graph *graph, aotc_field *counter) {
    aotc_value *inputs[] = {aotc_emit_object(build, graph, NULL),
                            aotc_emit_static_address(build, graph, counter),
                            aotc_emit_integer(build, graph, 'J', 1)};
    aotc_emit_operation(build, graph, "fetch_add", 'J', AOTC_OPAQUE, inputs, 3);
}

static void method_entry(aotc_build *build, aotc_graph *graph) {
    const Counters *counters = aotc_state(build);
    aotc_method *method = aotc_graph_method(graph);
    aotc_field *counter = aotc_recall(build, method, NULL);
    if (counter) emit_increment(build, graph, counter);
    if (method == counters->halt) aotc_emit_call(build, graph, counters->report, NULL, 0);
}

/* ---- Reporting ---- */

/* System.err.print(value). */
static void emit_print(aotc_build *build, aotc_graph *graph, const char *descriptor,
                       aotc_value *value) {
    aotc_type *system = aotc_find_type(build, "java/lang/System");
    aotc_type *stream = aotc_find_type(build, "java/io/PrintStream");
    aotc_field *err = aotc_find_field(build, system, "err");
    aotc_value *arguments[] = {aotc_emit_load_field(build, graph, err, NULL), value};
    aotc_emit_dispatch(build, graph, aotc_find_method(build, stream, "print", descriptor),
                       arguments, 2);
}

static void emit_line(aotc_build *build, aotc_graph *graph, aotc_field *counter) {
    aotc_label *called = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_value *calls = aotc_emit_load_field(build, graph, counter, NULL);
    aotc_value *zero = aotc_emit_integer(build, graph, 'J', 0);
    aotc_emit_branch(build, graph, aotc_emit_compare(build, graph, AOTC_GREATER, calls, zero),
                     called, done);

    aotc_bind_label(build, graph, called);
    const char *name = aotc_method_display_name(build, aotc_recall(build, counter, NULL));
    aotc_object *text = aotc_string(build, aotc_format(build, " %s\n", name));
    emit_print(build, graph, "(J)V", calls);
    emit_print(build, graph, "(Ljava/lang/String;)V", aotc_emit_object(build, graph, text));
    aotc_bind_label(build, graph, done);
}

static void build_report(aotc_build *build, aotc_graph *graph, void *data) {
    const Counters *counters = data;
    for (size_t index = 0; index < counters->count; index++)
        emit_line(build, graph, aotc_type_field(counters->holder, index));
    aotc_emit_return(build, graph, NULL);
}

static void setup(aotc_build *build) {
    Counters *counters = aotc_state(build);
    aotc_type *object = aotc_find_type(build, "java/lang/Object");
    aotc_type *shutdown = aotc_find_type(build, "java/lang/Shutdown");
    counters->halt = aotc_find_method(build, shutdown, "halt", "(I)V");
    counters->holder =
        aotc_new_class(build, "count/Counters", AOTC_ACC_PUBLIC, object, NULL, 0, NULL);
    counters->report = aotc_add_method(build, counters->holder, "report", "()V",
                                       AOTC_ACC_PUBLIC | AOTC_ACC_STATIC);
    aotc_build_body(build, counters->report, build_report, counters);
    aotc_add_method_flags(build, counters->report, AOTC_METHOD_COLD);
    aotc_scan_classes(build, "", add_counters, counters);
}

static const aotc_option_declaration options[] = {
    {"classes", "GLOB", "count only in the classes that match"},
    {NULL, NULL, NULL},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "count",
    .summary = "counts the calls of the application's methods",
    .options = options,
    .state_size = sizeof(Counters),
    .setup = setup,
    .method_entry = method_entry,
};
