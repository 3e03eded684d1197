/* The eight stages of a build, and the table that orders them. */
#include "driver/build.h"

#include "driver/graph_dumps.h"
#include "driver/inputs.h"
#include "driver/linking.h"
#include "driver/main_class.h"
#include "driver/report.h"
#include "driver/settings.h"
#include "driver/why.h"
#include "heat/bytecode.h"
#include "heat/estimates.h"
#include "heat/failures.h"
#include "heat/feedback.h"
#include "heat/probes.h"
#include "heat/remoteness.h"
#include "heat/runs_once.h"
#include "image/data_object.h"
#include "image/frame_listings.h"
#include "image/stack_checks.h"
#include "opt/opt.h"

#include <inttypes.h>
#include <malloc.h>
#include <string.h>
#include <sys/resource.h>

static const char *size_text(Arena *arena, uint64_t size) {
    if (size < 1 << 20) return arena_format(arena, "%.0f KiB", (double)size / (1 << 10));
    return arena_format(arena, "%.1f MiB", (double)size / (1 << 20));
}

static IrInspection inspection_of(Build *build) {
    return (IrInspection){.verify = build->options.verify_graphs,
                          .dump_glob = build->options.dump_glob,
                          .dump = graph_dumps_add,
                          .context = build};
}

static bool is_small(const Build *build) {
    return build->options.level == 's';
}

/* Under -O0 -g, every line can be stopped at, and every variable shown. */
static bool serves_debugger(const Build *build) {
    return options_are_quick(&build->options) && build->options.debug_info;
}

/* ---- 1 ---- */

static bool check_world(Build *build) {
    if (!build->options.world || strcmp(build->options.world, "open") != 0) return true;
    build->opening = "--world=open asks for it";
    const char *plugin = plugins_needing_closed_world(build->plugins);
    return !plugin || diagnostics_error(build->diagnostics,
                                        "--world=open: plugin %s would not see the code that is "
                                        "interpreted; leave one of the two out",
                                        plugin);
}

static bool initialize(Build *build) {
    if (!check_world(build) || !settings_check_target(build) || !linking_check_toolchain(build) ||
        !inputs_open_class_path(build) || !main_class_choose(build) || !settings_read_paths(build))
        return false;
    build->output = inputs_name_output(build);
    if (!graph_dumps_start(build)) return false;
    build->is_restored = image_cache_restore(build->image_cache, build);
    if (build->is_restored) {
        buffer_format(&build->counts, "no input has changed, so the image is from the cache");
        return true;
    }
    settings_publish(build);
    build->loader = loader_new(build->arena, build->diagnostics, build->class_path);
    build->analysis = analysis_new(build->loader, inspection_of(build));
    build->analysis->thread_count = build->options.thread_count;
    build->analysis->is_open = build->opening != NULL;
    build->analysis->parsing.serves_debugger = serves_debugger(build);
    build->analysis->parsing.holds_locals = !serves_debugger(build);
    if (!plugins_start(build->plugins, build->analysis)) return false;
    if (!main_class_check(build) || !inputs_check_output(build)) return false;
    buffer_format(&build->counts, "JDK %s, %s, -O%c, %u plugins",
                  class_path_jdk_version(build->class_path), build->options.target->name,
                  build->options.level, plugins_count(build->plugins));
    return true;
}

/* ---- 2 ---- */

static bool prefers_bytecode(const Build *build) {
    const Options *options = &build->options;
    if (is_small(build)) return build->profile != NULL;
    return options_are_quick(options) && !options->debug_info && !options->is_instrumented;
}

static bool perform_analysis(Build *build) {
    const AnalysisUniverse *analysis = build->analysis;
    if (build->profile)
        VECTOR_EACH(symbol, build->profile->symbols)
            VECTOR_PUSH(build->arena, build->analysis->profiled, symbol);
    build->analysis->compiles_only_profiled = analysis->is_open && prefers_bytecode(build);
    if (!analysis_run(build->analysis)) return false;
    if (!options_are_quick(&build->options) && !analysis->is_open)
        analysis_follow_values(build->analysis);
    why_answer(build);
    buffer_format(&build->counts, "%u reachable methods, %u types, %u fields; %s",
                  analysis->methods.count, analysis->types.count, analysis->fields.count,
                  analysis->is_open ? "open" : "closed");
    return true;
}

/* ---- 3 to 5 ---- */

static bool build_universe(Build *build) {
    HostedHooks hooks = plugins_hosted_hooks(build->plugins);
    build->hosted = hosted_universe_new(build->analysis, &hooks);
    /* Loading and selecting are over, and the later stages need the room. */
    class_path_rest(build->class_path);
    map_clear(build->loader->arena, &build->loader->selections);
    buffer_format(&build->counts, "%u types, %u objects", build->hosted->types.count - 1,
                  build->hosted->objects.count - 1);
    return true;
}

static void count_graphs(Build *build, const CompileRun *run) {
    buffer_format(&build->counts, "%u methods, %llu nodes", run->tasks.count,
                  (unsigned long long)run->node_count);
}

static bool parse_methods(Build *build) {
    HostedHooks hooks = plugins_hosted_hooks(build->plugins);
    build->program = program_new(build->hosted, build->options.thread_count, inspection_of(build));
    program_parse(build->program, &hooks);
    analysis_drop_graphs(build->analysis);
    runs_once_judge(build->program);
    count_graphs(build, &build->program->parsed);
    if (build->profile)
        buffer_format(&build->counts, ", %u of the profile's %u methods",
                      feedback_apply(build->program, build->profile),
                      build->profile->methods.count);
    if (build->options.is_instrumented) probes_insert(build->program);
    return true;
}

static OptLevel level_for(const Build *build, IrId method) {
    if (options_are_quick(&build->options)) return serves_debugger(build) ? OPT_NONE : OPT_QUICK;
    if (build->program->parsed.by_method[method]->is_remote) return OPT_FRUGAL;
    return is_small(build) && !build->profile ? OPT_COMPACT : OPT_TUNED;
}

static void optimize_graph(void *context, IrGraph *graph) {
    const Build *build = context;
    opt_optimize(graph, level_for(build, graph->method), build->plugin_passes,
                 &build->program->inspection);
}

/* A profile must count all code, and a debugger stop in it. */
static bool may_interpret_by_guess(const Build *build) {
    return build->hosted->is_open && !build->options.is_instrumented && !build->options.debug_info;
}

static bool inline_methods(Build *build) {
    if (!options_are_quick(&build->options)) {
        build->program->oracle.favours_size = is_small(build);
        failures_judge(build->program);
        feedback_apply_library(build->program, build->library_profile);
        estimates_make(build->program, build->profile != NULL);
        if (is_small(build) && build->profile)
            remoteness_follow_profile(build->program);
        else
            remoteness_judge(build->program, USUAL_NEAR_NODE_LIMIT);
        if (may_interpret_by_guess(build)) bytecode_choose(build->program);
    }
    build->plugin_passes = plugins_passes(build->plugins, build->hosted);
    program_optimize(build->program, optimize_graph, build, build->plugin_passes.run != NULL);
    program_drop_graphs(&build->program->parsed);
    stack_checks_prune(build->program);
    frame_listings_choose(build->program);
    count_graphs(build, &build->program->optimized);
    return true;
}

/* ---- 6 and 7 ---- */

static bool configure_llvm(Build *build) {
    const Options *options = &build->options;
    build->llvm = (LlvmOptions){.target = options->target,
                                .cpu = options->cpu,
                                .is_shared = options->is_shared,
                                .optimize = !options_are_quick(options),
                                .debug_info = options->debug_info,
                                .source_roots = build->llvm.source_roots,
                                .cache = options->no_cache ? NULL : file_cache_open(build->arena),
                                .diagnostics = build->diagnostics};
    if (!options->emit_llvm) return true;
    build->llvm.emit_directory = arena_format(build->arena, "%s.llvm", build->output);
    return inputs_make_folder(build, build->llvm.emit_directory);
}

static void report_tiers(const Build *build) {
    uint64_t nodes[TIER_COUNT] = {0};
    VECTOR_EACH(module, build->modules)
        nodes[module->tier] += module->node_count;
    diagnostics_report(build->diagnostics, SEVERITY_DETAIL,
                       "nodes by tier: %" PRIu64 " hot, %" PRIu64 " in kernels, %" PRIu64
                       " ordinary, %" PRIu64 " cold, %" PRIu64 " remote",
                       nodes[TIER_HOT], nodes[TIER_KERNELS], nodes[TIER_ORDINARY], nodes[TIER_COLD],
                       nodes[TIER_REMOTE] + nodes[TIER_STUBS]);
}

static bool compile_methods(Build *build) {
    if (!configure_llvm(build) || !plugins_before_compilation(build->plugins)) return false;
    build->modules = modules_partition(build->program);
    report_tiers(build);
    build->object_arenas = worker_arenas_new(build->arena, build->options.thread_count);
    if (!llvm_compile_modules(&build->llvm, build->program, &build->modules, &build->object_arenas))
        return false;
    program_drop_graphs(&build->program->optimized);
    uint32_t cached_count = 0;
    VECTOR_EACH(module, build->modules)
        cached_count += module->was_cached;
    buffer_format(&build->counts, "%u modules, %u from the cache", build->modules.count,
                  cached_count);
    file_cache_trim(build->llvm.cache, build->options.cache_limit);
    return plugins_after_compilation(build->plugins);
}

static bool lay_out_methods(Build *build) {
    Words defaults = settings_built_in_options(build);
    ImageOptions options = {defaults.items, defaults.count, build->options.debug_info,
                            build->options.target->largest_page};
    const Image *image = build->image =
        image_lay_out(build->program, build->analysis, &build->modules, &options);
    buffer_format(&build->counts, "%u objects in a heap of %s", image->object_count,
                  size_text(build->arena, image->heap_size));
    VECTOR_EACH(module, build->modules)
        VECTOR_PUSH(build->arena, build->objects, module->object);
    VECTOR_PUSH(build->arena, build->objects,
                data_object_write(image, build->options.target, build->object_arenas.items[0]));
    if (!build->options.debug_info) return true;
    VECTOR_PUSH(build->arena, build->objects, {0});
    return llvm_compile_types(&build->llvm, image, &VECTOR_LAST(build->objects));
}

/* ---- 8 ---- */

/* An image alone is replaced in one step, after which nothing can fail. */
static void prepare_rollback(Build *build) {
    Words paths = {0};
    VECTOR_PUSH(build->arena, paths, build->output);
    VECTOR_EACH(report, build->options.reports)
        VECTOR_PUSH(build->arena, paths, report);
    if (build->options.depfile) VECTOR_PUSH(build->arena, paths, build->options.depfile);
    const char *path;
    for (uint32_t i = 0; (path = plugins_output(build->plugins, i)); i++)
        VECTOR_PUSH(build->arena, paths, path);
    if (paths.count > 1 || plugins_runs_after_write(build->plugins))
        rollback_prepare(&build->rollback, build->arena, paths);
}

static bool create_image(Build *build) {
    if (!plugins_before_write(build->plugins)) return false;
    prepare_rollback(build);
    if (!linking_write_image(build)) return false;
    LinkSizes sizes = build->sizes;
    buffer_format(&build->counts, "%s, with %s of code and %s of frame table",
                  size_text(build->arena, sizes.file), size_text(build->arena, sizes.code),
                  size_text(build->arena, sizes.frame_table));
    return plugins_after_write(build->plugins);
}

/* ---- The pipeline ---- */

// clang-format off
static const struct {
    const char *title;
    bool (*run)(Build *build);
} stages[] = {
    {"Initializing",        initialize},
    {"Performing analysis", perform_analysis},
    {"Building universe",   build_universe},
    {"Parsing methods",     parse_methods},
    {"Inlining methods",    inline_methods},
    {"Compiling methods",   compile_methods},
    {"Laying out methods",  lay_out_methods},
    {"Creating image",      create_image},
};
// clang-format on

static void report_memory(const Build *build) {
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) == 0)
        diagnostics_report(build->diagnostics, SEVERITY_DETAIL, "peak memory so far: %s",
                           size_text(build->arena, (uint64_t)usage.ru_maxrss << 10));
}

bool build_run(Build *build) {
    for (uint32_t i = 0; i < COUNT_OF(stages) && !build->is_restored; i++) {
        progress_begin_stage(build->progress, i + 1, COUNT_OF(stages), stages[i].title);
        if (build->options.dump_glob) progress_hide(build->progress);
        build->counts = (Buffer){.arena = build->arena};
        if (!stages[i].run(build) || diagnostics_failed(build->diagnostics)) {
            progress_hide(build->progress);
            if (!build->next_jdk && !plugins_opening(build->plugins)) why_explain_errors(build);
            return false;
        }
        const char *counts = buffer_text(&build->counts);
        double seconds = progress_end_stage(build->progress, counts);
        VECTOR_PUSH(build->arena, build->stages, (FinishedStage){stages[i].title, counts, seconds});
        report_memory(build);
        malloc_trim(0); /* other threads cannot use what this one has freed */
    }
    if (!report_write(build)) return false;
    if (!build->is_restored) image_cache_store(build->image_cache, build);
    progress_finish(build->progress, arena_format(build->arena, "Built %s", build->output));
    return true;
}

void build_release(Build *build) {
    plugins_free(build->plugins);
    rollback_end(&build->rollback, diagnostics_failed(build->diagnostics));
    worker_arenas_free(&build->object_arenas);
    if (build->program) program_free(build->program);
    if (build->hosted) hosted_universe_free(build->hosted);
    if (build->analysis) analysis_free(build->analysis);
    class_path_close(build->class_path);
    scratch_directory_remove(&build->compiled_sources);
}
