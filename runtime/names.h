/* Reads the names of classes and threads from their objects. Safe in a signal handler. */
#ifndef AOTC_RUNTIME_NAMES_H
#define AOTC_RUNTIME_NAMES_H

#include "runtime/object.h"

/* In UTF-8, cut to fit, and "?" where there is none. */
typedef struct {
    char text[512];
} Name;

Name names_of_type(uint32_t type);
Name names_of_thread(Ref thread);

#endif
