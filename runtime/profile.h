/* The profile that an instrumented image writes when it ends. */
#ifndef AOTC_RUNTIME_PROFILE_H
#define AOTC_RUNTIME_PROFILE_H

#include <stdint.h>

typedef struct InterpretedUsage {
    struct InterpretedUsage *next;
    _Atomic uint64_t calls, nanoseconds;
    char symbol[];
} InterpretedUsage;

/* The interpreter adds to the head of this list. */
extern _Atomic(InterpretedUsage *) profile_interpreted;

/* `path` is that of -Xprofile, or NULL. It is an error in an image that is not instrumented. */
void profile_start(const char *path);
/* Does nothing unless a profile was started, or the second time. A signal handler may call it. */
void profile_write(void);

#endif
