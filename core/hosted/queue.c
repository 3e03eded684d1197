/* Runs the compile queue.
 *
 * The queue runs in waves. A wave's tasks run in parallel, and what they use is then queued in
 * their order, so that neither the order nor the reasons depend on timing. */
#include "hosted/queue.h"

#include "hosted/uses.h"
#include "ir/encoding.h"
#include "support/work_queue.h"

typedef struct {
    Program *program;
    const QueueWork *work;
    CompileRun run;
    bool *is_dispatched; /* by method id */
    WorkerArenas scratch;
    uint32_t wave_start;
} Queue;

static void enqueue(Queue *queue, const HostedMethod *method, CompileReason reason) {
    if (!method || method->source->body.kind == BODY_C_FUNCTION) return;
    if (queue->run.by_method[method->id]) {
        queue->run.by_method[method->id]->has_one_use = false;
        return;
    }
    if (!method->analysis_graph.size)
        diagnostics_internal_error("%s is needed by %s, but analysis did not reach it",
                                   method->symbol,
                                   reason.caller ? reason.caller->symbol : "the runtime");
    CompileTask *task = ARENA_NEW(queue->program->arena, CompileTask);
    task->method = method;
    task->reason = reason;
    task->has_one_use = reason.kind == REASON_DIRECT_CALL;
    queue->run.by_method[method->id] = task;
    VECTOR_PUSH(queue->program->arena, queue->run.tasks, task);
}

/* Initialisers count, since the runtime finds them through their TypeRecords. */
static void enqueue_entry_points(Queue *queue) {
    const HostedUniverse *universe = queue->program->universe;
    VECTOR_EACH(method, universe->methods)
        if (method && method->is_entry_point)
            enqueue(queue, method, (CompileReason){REASON_ENTRY_POINT, NULL});
    for (Service service = 0; service < SERVICE_COUNT; service++)
        enqueue(queue, universe->services[service], (CompileReason){REASON_ENTRY_POINT, NULL});
    VECTOR_EACH(type, universe->types)
        if (type) enqueue(queue, type->initializer, (CompileReason){REASON_INITIALIZER, NULL});
}

static bool is_late_entry(const Program *program, const HostedMethod *method) {
    const CompileTask *parsed = program_parsed_task(program, method);
    if (!parsed) return method->is_late_entry;
    return !parsed->stays_bytecode && (method->is_late_entry || parsed->is_called_by_bytecode);
}

/* These come last, so that the program's own calls decide how a method is compiled. */
static void enqueue_late_entries(Queue *queue) {
    VECTOR_EACH(method, queue->program->universe->methods)
        if (method && is_late_entry(queue->program, method) && !queue->run.by_method[method->id])
            enqueue(queue, method, (CompileReason){REASON_INTERPRETER, NULL});
}

static void enqueue_callees(Queue *queue, const HostedMethod *caller, CallSite site) {
    if (!site.is_dispatch) {
        enqueue(queue, site.callee, (CompileReason){REASON_DIRECT_CALL, caller});
    } else if (!queue->is_dispatched[site.callee->id]) {
        queue->is_dispatched[site.callee->id] = true;
        VECTOR_PUSH(queue->program->arena, queue->run.dispatched, site.callee);
        VECTOR_EACH(target, site.callee->targets)
            enqueue(queue, target, (CompileReason){REASON_VIRTUAL_CALL, caller});
    }
}

static void run_task(void *context, uint32_t index, uint32_t worker) {
    const Queue *queue = context;
    CompileTask *task = queue->run.tasks.items[queue->wave_start + index];
    const Program *program = queue->program;
    Arena *scratch = queue->scratch.items[worker];
    IrGraph *graph = queue->work->make_graph(queue->work->context, task, scratch);
    uses_collect(program->universe, graph, task, program->worker_arenas.items[worker]);
    task->graph = ir_encode(graph, queue->run.graph_arenas.items[worker]);
    arena_reset(scratch);
}

static void run_wave(Queue *queue) {
    uint32_t end = queue->run.tasks.count;
    uint32_t thread_count = queue->work->is_serial ? 1 : queue->program->thread_count;
    work_queue_run(thread_count, end - queue->wave_start, run_task, queue);
    for (; queue->wave_start < end; queue->wave_start++) {
        const CompileTask *task = queue->run.tasks.items[queue->wave_start];
        queue->run.node_count += task->node_count;
        if (queue->work->finished) queue->work->finished(queue->work->context, task);
        VECTOR_EACH(site, task->calls)
            enqueue_callees(queue, task->method, site);
    }
}

CompileRun queue_run(Program *program, const QueueWork *work) {
    uint32_t method_count = program->universe->methods.count;
    Queue queue = {
        .program = program,
        .work = work,
        .run.by_method = ARENA_ARRAY(program->arena, CompileTask *, method_count),
        .is_dispatched = ARENA_ARRAY(program->arena, bool, method_count),
        .run.graph_arenas = worker_arenas_new(program->arena, program->thread_count),
        .scratch = worker_arenas_new(program->arena, program->thread_count),
    };
    enqueue_entry_points(&queue);
    while (queue.wave_start < queue.run.tasks.count)
        run_wave(&queue);
    enqueue_late_entries(&queue);
    while (queue.wave_start < queue.run.tasks.count)
        run_wave(&queue);
    worker_arenas_free(&queue.scratch);
    return queue.run;
}
