/* Makes the files of heap dumps. */
#ifndef AOTC_RUNTIME_HEAP_DUMP_H
#define AOTC_RUNTIME_HEAP_DUMP_H

/* For -XX:+HeapDumpOnOutOfMemoryError. Only the first call dumps, and the others wait for it. */
void heap_dump_for_error(const char *message);

#endif
