/* Writes small class files into a directory, and loads them beside the real JDK. */
#ifndef AOTC_TEST_WORKSHOP_H
#define AOTC_TEST_WORKSHOP_H

#include "classes/resolve.h"
#include "test/unit/support/recorder.h"

typedef struct {
    uint16_t access;
    const char *name;
    const char *descriptor; /* NULL for "()V" */
} MemberSketch;

/* Lists end at a NULL name. The superclass is Object unless it is given. */
typedef struct {
    const char *name;
    uint16_t access;
    const char *super;
    const char *interfaces[4];
    MemberSketch members[10];
    const char *nest_host, *nest_member, *permitted_subclass;
} ClassSketch;

enum { PUBLIC_INTERFACE = ACC_PUBLIC | ACC_INTERFACE | ACC_ABSTRACT };

typedef struct {
    Recorder *recorder;
    Loader *loader;
} Workshop;

Workshop workshop_open(const ClassSketch *classes, size_t count);
void workshop_close(Workshop *workshop);
Bytes workshop_assemble(Arena *arena, const ClassSketch *sketch);

/* Both abort when there is no such thing. */
JavaType *workshop_type(Workshop *workshop, const char *name);
JavaMethod *workshop_method(Workshop *workshop, const char *owner, const char *name);
/* "Error: message", without the error's package. */
const char *workshop_describe(Workshop *workshop, LinkFailure failure);

#endif
