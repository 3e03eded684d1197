/* Stages 4 and 5, as two kinds of work for the compile queue. */
#include "hosted/program.h"

#include "hosted/oracle.h"
#include "hosted/queue.h"
#include "hosted/transplant.h"
#include "ir/builder.h"
#include "ir/encoding.h"
#include "ir/fold.h"
#include "ir/heat.h"

Program *program_new(const HostedUniverse *universe, uint32_t thread_count,
                     IrInspection inspection) {
    Arena *arena = arena_new();
    Program *program = ARENA_NEW(arena, Program);
    program->universe = universe;
    program->thread_count = thread_count;
    program->inspection = inspection;
    program->oracle = hosted_oracle(program);
    program->arena = arena;
    program->worker_arenas = worker_arenas_new(arena, thread_count);
    return program;
}

void program_drop_graphs(CompileRun *run) {
    VECTOR_EACH(task, run->tasks)
        task->graph = (Bytes){0};
    worker_arenas_free(&run->graph_arenas);
}

void program_free(Program *program) {
    if (!program) return;
    program_drop_graphs(&program->parsed);
    program_drop_graphs(&program->optimized);
    worker_arenas_free(&program->worker_arenas);
    arena_free(program->arena);
}

typedef struct {
    const Program *program;
    const HostedHooks *hooks;
} Parsing;

static IrGraph *parse_graph(void *context, CompileTask *task, Arena *arena) {
    const Program *program = ((const Parsing *)context)->program;
    IrGraph *graph = transplant_graph(program->universe, &program->oracle, task->method, arena);
    ir_simplify(graph);
    ir_inspect(&program->inspection, graph, "transplanting");
    return graph;
}

static bool contains(const HostedMethods *methods, const HostedMethod *wanted) {
    VECTOR_EACH(method, *methods)
        if (method == wanted) return true;
    return false;
}

static void announce_graph(void *context, const CompileTask *task) {
    const Parsing *parsing = context;
    Arena *arena = parsing->program->arena;
    HostedMethods callees = {0};
    VECTOR_EACH(site, task->calls)
        if (!contains(&callees, site.callee)) VECTOR_PUSH(arena, callees, site.callee);
    parsing->hooks->graph_ready(parsing->hooks->context, task->method, &callees);
}

void program_parse(Program *program, const HostedHooks *hooks) {
    Parsing parsing = {program, hooks};
    QueueWork work = {&parsing, parse_graph, hooks->graph_ready ? announce_graph : NULL, false};
    program->parsed = queue_run(program, &work);
}

typedef struct {
    const Program *program;
    GraphTransform *transform;
    void *context;
} Optimizing;

static void reduce_to_stub(IrGraph *graph) {
    graph->blocks.count = 0;
    IrBuilder builder = ir_builder_start(graph);
    ir_build_stub(&builder, (IrStamp){0});
    ir_builder_finish(&builder);
}

static IrGraph *optimize_graph(void *context, CompileTask *task, Arena *arena) {
    const Optimizing *optimizing = context;
    const Program *program = optimizing->program;
    const CompileTask *parsed = program->parsed.by_method[task->method->id];
    if (!parsed)
        diagnostics_internal_error("%s came to need %s, which was not parsed",
                                   task->reason.caller->symbol, task->method->symbol);
    task->is_remote = parsed->is_remote;
    task->stays_bytecode = parsed->stays_bytecode;
    task->is_tepid = parsed->is_tepid;
    task->busy_programs = parsed->busy_programs;
    task->heat = parsed->heat;
    task->guessed_heat = parsed->guessed_heat;
    IrGraph *graph = ir_decode(parsed->graph, arena, &program->oracle);
    if (task->stays_bytecode) reduce_to_stub(graph);
    optimizing->transform(optimizing->context, graph);
    task->is_hot = parsed->heat > 0 && ir_highest_heat(graph, parsed->heat) >= 1;
    return graph;
}

void program_optimize(Program *program, GraphTransform *transform, void *context, bool is_serial) {
    Optimizing optimizing = {program, transform, context};
    program->optimized =
        queue_run(program, &(QueueWork){&optimizing, optimize_graph, NULL, is_serial});
}
