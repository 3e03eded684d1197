/* Threads that take the next job from a shared counter. The caller is worker 0. */
#include "support/work_queue.h"

#include <pthread.h>
#include <stdatomic.h>

/* Walks of large graphs recurse deeply, whatever `ulimit -s` says. */
enum { WORKER_STACK_SIZE = 64 << 20 };

typedef struct {
    WorkQueueJob *job;
    void *context;
    uint32_t count;
    atomic_uint_fast64_t next;
} Batch;

typedef struct {
    Batch *batch;
    uint32_t number;
    pthread_t thread;
} Worker;

static void *work(void *argument) {
    const Worker *worker = argument;
    Batch *batch = worker->batch;
    for (uint64_t index = batch->next++; index < batch->count; index = batch->next++)
        batch->job(batch->context, (uint32_t)index, worker->number);
    return NULL;
}

void work_queue_run(uint32_t thread_count, uint32_t count, WorkQueueJob *job, void *context) {
    Batch batch = {job, context, count, 0};
    if (thread_count > count) thread_count = count;
    Arena *arena = arena_new();
    Worker *workers = ARENA_ARRAY(arena, Worker, thread_count);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_SIZE);

    /* When the system has no more threads to give, those that started do all the jobs. */
    uint32_t started = 1;
    for (; started < thread_count; started++) {
        Worker *worker = &workers[started];
        *worker = (Worker){.batch = &batch, .number = started};
        if (pthread_create(&worker->thread, &attributes, work, worker) != 0) break;
    }
    work(&(Worker){.batch = &batch});
    for (uint32_t i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    pthread_attr_destroy(&attributes);
    arena_free(arena);
}

WorkerArenas worker_arenas_new(Arena *holder, uint32_t thread_count) {
    WorkerArenas arenas = {0};
    while (arenas.count < thread_count)
        VECTOR_PUSH(holder, arenas, arena_new());
    return arenas;
}

void worker_arenas_free(WorkerArenas *arenas) {
    while (arenas->count > 0)
        arena_free(VECTOR_POP(*arenas));
}
