/* -Xgc:verify. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_VERIFY_H
#define AOTC_RUNTIME_HEAP_VERIFY_H

/* Checks every object, reference and card, and aborts with a description of the first fault. */
void verify_heap(const char *moment);

#endif
