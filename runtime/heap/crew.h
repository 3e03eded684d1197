/* The threads that help with long collections. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_CREW_H
#define AOTC_RUNTIME_HEAP_CREW_H

/* Workers are numbered. The thread that collects leads, and the others help it. */
enum { CREW_LEADER = 0, CREW_SIZE_LIMIT = 8 };

/* How many workers there can be, with the leader. */
unsigned crew_size(void);

typedef void CrewJob(unsigned worker, void *context);

/* Runs the job as the leader, and on each helper that wakes before that is done. Returns when all
 * those have finished. So the leader must be able to do the whole job alone. */
void crew_run(CrewJob *job, void *context);

#endif
