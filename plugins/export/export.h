/* What the files of the export plugin share. */
#ifndef AOTC_EXPORT_EXPORT_H
#define AOTC_EXPORT_EXPORT_H

#include "aotc/plugin.h"

/* How values of one Java type cross the boundary. */
typedef struct {
    const char *descriptor;  /* NULL for any other reference, which is a handle */
    const char *parameter;   /* in C. NULL for a handle, and the result's type too */
    const char *result;      /* NULL if it cannot be one */
    bool has_size;           /* which is a further parameter */
    const char *take, *give; /* methods of aotc.export.Boundary, unless it is a primitive */
} Crossing;

typedef struct EntryPoint {
    const char *name;
    aotc_method *method;
    struct EntryPoint *next; /* in the order of their names */
} EntryPoint;

typedef struct {
    const char *prefix; /* NAME, of libNAME.so */
    EntryPoint *first;
} State;

/* ---- wrappers.c ---- */

const Crossing *crossing_of(const char *descriptor);
aotc_method *boundary_method(aotc_build *build, const char *name);
/* Exports a method that converts the arguments, calls the entry point's, and catches all. */
void wrappers_export(aotc_build *build, EntryPoint *entry);

/* ---- header.c ---- */

/* Whether C and C++ can have a function or a parameter of this name. */
bool header_allows_name(const char *name);
void header_write(aotc_build *build);

#endif
