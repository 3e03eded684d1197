/* Threads that take the next job from a shared counter. The caller is worker 0. */
#include "support/work_queue.h"

#include <pthread.h>
#include <stdatomic.h>

/* Walks of large graphs recurse deeply, whatever `ulimit -s` says. */
enum { WORKER_STACK_SIZE = 64 << 20 };

typedef struct {
    WorkQueue *queue;
    uint32_t number;
    pthread_t thread;
} Worker;

struct WorkQueue {
    WorkQueueJob *job;
    void *context;
    uint32_t count;
    atomic_uint_fast64_t next;
    Arena *arena;
    uint32_t helper_count;
    Worker helpers[];
};

static void *work(void *argument) {
    const Worker *worker = argument;
    WorkQueue *queue = worker->queue;
    for (uint64_t index = queue->next++; index < queue->count; index = queue->next++)
        queue->job(queue->context, (uint32_t)index, worker->number);
    return NULL;
}

WorkQueue *work_queue_start(uint32_t thread_count, uint32_t count, WorkQueueJob *job,
                            void *context) {
    if (thread_count > count) thread_count = count;
    Arena *arena = arena_new();
    WorkQueue *queue = arena_allocate(arena, sizeof *queue + thread_count * sizeof(Worker));
    *queue = (WorkQueue){job, context, count, .arena = arena};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_SIZE);

    /* When the system has no more threads to give, those that started do all the jobs. */
    for (; queue->helper_count + 1 < thread_count; queue->helper_count++) {
        Worker *helper = &queue->helpers[queue->helper_count];
        *helper = (Worker){.queue = queue, .number = queue->helper_count + 1};
        if (pthread_create(&helper->thread, &attributes, work, helper) != 0) break;
    }
    pthread_attr_destroy(&attributes);
    return queue;
}

void work_queue_finish(WorkQueue *queue) {
    work(&(Worker){.queue = queue});
    for (uint32_t i = 0; i < queue->helper_count; i++)
        pthread_join(queue->helpers[i].thread, NULL);
    arena_free(queue->arena);
}

void work_queue_run(uint32_t thread_count, uint32_t count, WorkQueueJob *job, void *context) {
    work_queue_finish(work_queue_start(thread_count, count, job, context));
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
