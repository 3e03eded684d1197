/* What a call of a VarHandle asks for, whatever its coordinates are. */
#ifndef AOTC_JDK_INVOKE_VAR_HANDLES_H
#define AOTC_JDK_INVOKE_VAR_HANDLES_H

#include "jdk.h"

#define DIRECT_HANDLE "java/lang/invoke/DirectHandle"

/* DirectHandle.traits. Its low byte is the variable's kind. */
enum {
    TRAIT_COORDINATE_SHIFT = 8,
    TRAIT_SIGNATURE = 0x3ff,
    TRAIT_READ_ONLY = 1 << 10,
    TRAIT_VIEW = 1 << 11,
    TRAIT_SWAPPED = 1 << 12,
    TRAIT_EXACT = 1 << 13,
};

typedef struct {
    const char *prefix;   /* of the method's name; an ordering may follow */
    const char *constant; /* in DirectHandle.Operation */
    size_t value_count;
    char result; /* 'V', 'Z', or 0 for the variable's kind */
} JdkOperation;

typedef struct {
    const JdkOperation *operation;
    const char *ordering;
    bool is_plain; /* a get or set with no ordering */
    size_t coordinate_count;
    aotc_value *values[2];
    const char *value_descriptors[2];
    const char *result_descriptor;
    char kind; /* of the variable for which it needs no conversions, or 'V' */
} JdkAccess;

bool jdk_accesses_variable(const aotc_invocation *call);
/* False if the call has too few arguments. */
bool jdk_read_access(aotc_build *build, const aotc_invocation *call, JdkAccess *access);
/* The method of Unsafe that does it, or NULL. */
aotc_method *jdk_unsafe_method(aotc_build *build, const JdkAccess *access);
aotc_value *jdk_emit_unsafe(aotc_build *build, aotc_graph *graph);
/* The way that serves any handle and any call. */
aotc_value *jdk_emit_access_by_handle(aotc_build *build, aotc_graph *graph,
                                      const aotc_invocation *call);

#endif
