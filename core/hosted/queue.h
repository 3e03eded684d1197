/* The compile queue: makes a graph for each method that the entry points turn out to need. */
#ifndef AOTC_HOSTED_QUEUE_H
#define AOTC_HOSTED_QUEUE_H

#include "hosted/program.h"

typedef struct {
    void *context;
    /* Makes the task's clean graph in `arena`. It is called from many threads at once. */
    IrGraph *(*make_graph)(void *context, CompileTask *task, Arena *arena);
    /* Called for each finished task in the queue's order, between waves; or NULL. */
    void (*finished)(void *context, const CompileTask *task);
    bool is_serial; /* the calling thread does it all, in the queue's order */
} QueueWork;

CompileRun queue_run(Program *program, const QueueWork *work);

#endif
