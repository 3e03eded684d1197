/* Gives back the memory of a program that has gone quiet. */
#ifndef AOTC_RUNTIME_HEAP_IDLE_H
#define AOTC_RUNTIME_HEAP_IDLE_H

/* Starts the thread that watches, unless it has been started. Only while the world is stopped. */
void idle_watch(void);

#endif
