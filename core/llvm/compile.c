/* Stage 6: lowers and compiles the modules on all threads, or finds their objects in the cache. */
#include "llvm/compile.h"

#include "ir/encoding.h"
#include "support/work_queue.h"
#include "llvm/debug_types.h"
#include "llvm/lower.h"
#include "llvm/machine.h"

#include <stdlib.h>

#define INSTCOMBINE "instcombine<no-verify-fixpoint>"

static const Pipeline quick_pipeline = {.level = LLVMCodeGenLevelNone};

/* The first passes take invariant branches out of loops, which the rest can then vectorise. */
static const char all_passes[] =
    "function(early-cse<memssa>," INSTCOMBINE ",simplifycfg,"
    "loop-mssa(loop-rotate,licm,simple-loop-unswitch<nontrivial>)," INSTCOMBINE
    ",simplifycfg),default<O2>";

static const char few_passes[] = "function(early-cse,simplifycfg)";

static const Pipeline tuned_pipelines[TIER_COUNT] = {
    [TIER_HOT] = {all_passes, .level = LLVMCodeGenLevelDefault},
    [TIER_KERNELS] = {all_passes, .level = LLVMCodeGenLevelDefault},
    [TIER_ORDINARY] = {"function(early-cse<memssa>," INSTCOMBINE ",simplifycfg,"
                       "loop-mssa(loop-rotate,licm),simplifycfg)",
                       .level = LLVMCodeGenLevelDefault},
    /* Two fifths of the time, for code that is a tenth larger. */
    [TIER_COLD] = {few_passes, LLVMCodeGenLevelLess, .is_lean = true},
    [TIER_REMOTE] = {few_passes, LLVMCodeGenLevelLess, .is_lean = true},
    /* Each of the hundred passes that this lacks takes time even for a function that it skips. */
    [TIER_STUBS] = {.level = LLVMCodeGenLevelNone},
};

typedef struct {
    const LlvmOptions *options;
    Program *program;
    const WorkerArenas *object_arenas;
    CodeModule **modules; /* the slowest first, so that no thread is left with a long one */
} Compilation;

static void lower_module(const Compilation *compilation, CodeModule *module, const Machine *machine,
                         Arena *scratch, Arena *lasting) {
    const Program *program = compilation->program;
    Unit *unit = unit_start(compilation->options, program->universe, module, machine->module,
                            scratch, lasting);
    /* Functions are emitted in the order that they are declared. */
    VECTOR_EACH(task, module->tasks)
        unit_method(unit, task->method);
    Arena *graph_arena = arena_new();
    VECTOR_EACH(task, module->tasks) {
        lower_graph(unit, program, task, ir_decode(task->graph, graph_arena, &program->oracle));
        arena_reset(graph_arena);
    }
    arena_free(graph_arena);
    unit_finish(unit);
    if (program->inspection.verify) machine_verify(machine);
}

static void make_object(const Machine *machine, CodeModule *module, Arena *scratch,
                        Arena *lasting) {
    const LlvmOptions *options = machine->options;
    if (!options->cache || options->emit_directory) {
        machine_compile(machine, lasting, &module->object);
        return;
    }
    FileCacheKey key = machine_cache_key(machine, scratch);
    module->was_cached = file_cache_load(options->cache, key, lasting, &module->object);
    if (!module->was_cached && machine_compile(machine, lasting, &module->object))
        file_cache_store(options->cache, key, module->object);
}

/* The greedy register allocator takes quadratic time on a huge method, and scalar evolution cubic
 * time on a long series of loops. */
static Pipeline pipeline_for(const LlvmOptions *options, const CodeModule *module) {
    bool is_huge = module->tier >= TIER_COLD && module->node_count > MODULE_NODE_LIMIT;
    VECTOR_EACH(task, module->tasks)
        is_huge |= tiers_is_huge(task);
    return options->optimize && !is_huge ? tuned_pipelines[module->tier] : quick_pipeline;
}

static void compile_module(void *context, uint32_t index, uint32_t worker) {
    const Compilation *compilation = context;
    const LlvmOptions *options = compilation->options;
    if (diagnostics_failed(options->diagnostics)) return;
    CodeModule *module = compilation->modules[index];
    Arena *scratch = arena_new(), *lasting = compilation->program->worker_arenas.items[worker];
    Machine machine = machine_start(options, module->name, pipeline_for(options, module));
    lower_module(compilation, module, &machine, scratch, lasting);
    make_object(&machine, module, scratch, compilation->object_arenas->items[worker]);
    machine_finish(&machine);
    arena_free(scratch);
}

static int compare_costs(const void *first, const void *second) {
    const CodeModule *left = *(CodeModule *const *)first, *right = *(CodeModule *const *)second;
    if (left->tier != right->tier) return left->tier < right->tier ? -1 : 1;
    return (left->node_count < right->node_count) - (left->node_count > right->node_count);
}

bool llvm_compile_modules(const LlvmOptions *options, Program *program, const CodeModules *modules,
                          const WorkerArenas *object_arenas) {
    machine_initialize(options->target);
    CodeModule **order = ARENA_ARRAY(program->arena, CodeModule *, modules->count);
    VECTOR_EACH(module, *modules)
        order[module_index] = module;
    qsort((void *)order, modules->count, sizeof(CodeModule *), compare_costs);
    Compilation compilation = {options, program, object_arenas, order};
    work_queue_run(program->thread_count, modules->count, compile_module, &compilation);
    return !diagnostics_failed(options->diagnostics);
}

bool llvm_compile_types(const LlvmOptions *options, const Image *image, Bytes *object) {
    Machine machine = machine_start(options, "types", quick_pipeline);
    debug_types_define(&machine, image);
    bool is_done = machine_compile(&machine, image->arena, object);
    machine_finish(&machine);
    return is_done;
}
