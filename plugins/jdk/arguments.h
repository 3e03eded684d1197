/* Watches the arguments of calls into the library that tell which of its parts a program needs,
 * such as the name of a charset or a format string. */
#ifndef AOTC_JDK_ARGUMENTS_H
#define AOTC_JDK_ARGUMENTS_H

#include "emit.h"

/* A parameter whose argument tells what a program needs. A list of them ends with no owner. A row
 * with no name exempts the calls in classes whose names start with its owner. */
typedef struct {
    const char *owner, *name;
    const char *parameters; /* the descriptors up to and including this one */
    size_t argument;        /* its place, where a receiver is first */
} WatchedParameter;

void arguments_rely_on(aotc_build *build, const WatchedParameter *list);
/* The argument that a call gives for one of the parameters, or NULL. The parameters' own classes
 * only hand on what they were given, so their calls do not count. */
aotc_value *arguments_find(const WatchedParameter *list, const aotc_graph *graph,
                           const aotc_invocation *call);
/* Whether an application's class has a reference, such as String::format, to one of the methods. */
bool arguments_have_method_reference(const WatchedParameter *list, const aotc_type *type);

/* A name that a method mentions. It counts once that method proves reachable. */
typedef struct PendingName {
    const char *name;
    aotc_method *method;
    struct PendingName *next;
} PendingName;

void arguments_add_pending(aotc_build *build, PendingName **pending, aotc_graph *graph,
                           const char *name);
/* Removes a name that counts and gives it, or NULL when none is left. */
const char *arguments_take_reached(aotc_build *build, PendingName **pending);

#endif
