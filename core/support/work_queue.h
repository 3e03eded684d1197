/* Runs a batch of independent jobs on several threads. */
#ifndef AOTC_SUPPORT_WORK_QUEUE_H
#define AOTC_SUPPORT_WORK_QUEUE_H

#include "support/vector.h"

/* `worker` is below the thread count, and no two running jobs share one. */
typedef void WorkQueueJob(void *context, uint32_t index, uint32_t worker);

/* Starts jobs 0 to count - 1 in that order, and returns when all are done. */
void work_queue_run(uint32_t thread_count, uint32_t count, WorkQueueJob *job, void *context);

/* The same in two steps, between which the other threads work and the caller is free. */
typedef struct WorkQueue WorkQueue;
WorkQueue *work_queue_start(uint32_t thread_count, uint32_t count, WorkQueueJob *job,
                            void *context);
void work_queue_finish(WorkQueue *queue);

/* An arena for each worker. */
typedef VECTOR(Arena *) WorkerArenas;

/* Only the list is in `holder`. */
WorkerArenas worker_arenas_new(Arena *holder, uint32_t thread_count);
/* Leaves the list empty. */
void worker_arenas_free(WorkerArenas *arenas);

#endif
