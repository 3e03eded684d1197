/* Where the strings and classes that reach a lookup come from. sources.c describes each value as
 * its method is parsed, and flows.c traces those descriptions backwards from a lookup. */
#ifndef AOTC_REFLECT_FLOWS_H
#define AOTC_REFLECT_FLOWS_H

#include "aotc/plugin.h"
#include "list.h"

/* What a value may be used for. The first four take a String, and the others a Class. */
typedef enum {
    LOOKUP_CLASS,
    LOOKUP_RESOURCE,
    LOOKUP_RELATIVE, /* a resource in the package of some class, unless it starts with a slash */
    LOOKUP_BUNDLE,
    LOOKUP_SERVICE,
    LOOKUP_ARRAY,
    LOOKUP_NESTED_ARRAY,
    LOOKUP_COUNT
} Lookup;

/* What can reach a lookup. Each list holds an item once. */
typedef struct {
    List constants; /* aotc_objects */
    List templates; /* of the names that are put together */
    List bounds;    /* the declared types of the objects whose classes are taken */
    bool computed_by_application, computed_by_jdk; /* there is more than the constants */
    aotc_method *computed_in; /* a method that computes what no constant or list bounds, or NULL */
    aotc_method *unknown_in;  /* a method that gives it what is in none of the lists, or NULL */
} Flow;

enum { TRACE_DEPTH_LIMIT = 4 };

/* A parameter, a field or a method's result. */
typedef struct {
    List sources;
    aotc_method *method;              /* of a parameter */
    size_t position;                  /* likewise; the receiver is first */
    Lookup lookup;                    /* if the method is one of the JDK's lookups */
    Flow *flow;                       /* once another plugin has asked what reaches the parameter */
    size_t traces[TRACE_DEPTH_LIMIT]; /* at each depth, the last trace that came here */
} Place;

typedef enum {
    SOURCE_UNKNOWN,
    SOURCE_CONSTANT,
    SOURCE_PLACE,
    SOURCE_INSTANCE, /* the class of an object */
    SOURCE_CHOICE,   /* any of its parts */
    SOURCE_JOINED,   /* its parts, one after the other */
    /* These are made from their first part. */
    SOURCE_FORMATTED,
    SOURCE_REPLACED, /* with its second part replaced by its third */
    SOURCE_CLASS_NAMED,
    SOURCE_NAME,
    SOURCE_SIMPLE_NAME,
    SOURCE_PACKAGE_NAME,
} SourceKind;

typedef struct {
    SourceKind kind;
    bool is_unseen; /* the caller stands for whoever calls it by reflection or a method reference */
    aotc_method *caller;
    union {
        aotc_object *constant;
        Place *place;
        aotc_type *bound;
        List parts;
    };
} Source;

/* ---- sources.c ---- */

void sources_rely_on_jdk(aotc_build *build);
/* Whether the values that are passed for this parameter are described. */
bool sources_has_parameter(const aotc_method *method, size_t position);
Place *sources_parameter(aotc_build *build, aotc_method *method, size_t position);
Source sources_describe(aotc_build *build, aotc_graph *graph, aotc_value *value);
void sources_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
void sources_note_unseen_call(aotc_build *build, aotc_method *method);
void sources_note_result(aotc_build *build, aotc_graph *graph, aotc_value *result);
/* A field_access hook that replaces nothing. */
aotc_value *sources_note_access(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access);

/* ---- flows.c ---- */

void flows_rely_on_jdk(aotc_build *build);
void flows_note_class(aotc_build *build, aotc_type *type);
/* Adds to the flow what can reach the source through the code that is reachable so far. */
void flows_trace(aotc_build *build, const Source *source, Flow *flow);
/* The trace_argument hook. */
bool flows_trace_argument(aotc_build *build, aotc_method *method, size_t position,
                          aotc_trace *trace);
/* Brings the state's flows up to date. */
void flows_propagate(aotc_build *build);
/* A method that flows_propagate will find to compute a name, whatever else is parsed; or NULL. */
aotc_method *flows_surely_computed_in(aotc_build *build, Lookup lookup);
bool flows_has_name(aotc_build *build, Lookup lookup, const char *name);
/* Grows with every change to the flow. */
size_t flows_size(const Flow *flow);

/* ---- templates.c ---- */

bool templates_fit(const char *template, const char *text);
/* The template of what String.format makes of a format. */
const char *templates_of_format(aotc_build *build, const char *format);
/* Requests the files that fit the templates of resource lookups. */
void templates_request_files(aotc_build *build);

#endif
