/* What the files of the substitute plugin share. */
#ifndef AOTC_SUBSTITUTE_H
#define AOTC_SUBSTITUTE_H

#include "aotc/plugin.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The starts of the annotations' descriptors. */
#define OWN_PACKAGE "Laotc/substitute/"
#define GRAAL_PACKAGE "Lcom/oracle/svm/core/annotate/"

/* A class with @TargetClass. */
typedef struct Substitution {
    aotc_type *type;
    const char *target_name; /* NULL only if GraalVM would compute it */
    bool is_graals;          /* it uses GraalVM's annotations */
    bool is_optional;        /* and lies in a jar, so the program is taken to run without it */
    bool is_skipped;
    struct Substitution *next;            /* in the order of the class path */
    struct Substitution *next_for_target; /* likewise */
} Substitution;

/* ---- plugin.c ---- */

/* The substitution of this name, or NULL. */
const Substitution *substitute_named(aotc_build *build, const char *name);
/* Whether its mistakes count even if the program does not use its target. */
bool substitute_is_open(aotc_build *build);
bool substitute_is_checked(aotc_build *build, const Substitution *substitution);
/* A field or method descriptor, with each substitution class replaced by its target. */
const char *substitute_map_descriptor(aotc_build *build, const char *descriptor);
/* The descriptor of the annotation with this simple name, in the substitution's dialect. */
const char *substitute_annotation(aotc_build *build, const Substitution *substitution,
                                  const char *name);
/* The name of the class that an element gives, or NULL. */
const char *substitute_class_name(aotc_build *build, const aotc_element *element);

/* ---- members.c ---- */

/* Why the substitution cannot be applied, or NULL. */
const char *members_find_problem(aotc_build *build, aotc_type *target,
                                 const Substitution *substitution);
/* Changes `target` as its substitutions say, from the first of them on. */
void members_apply(aotc_build *build, aotc_type *target, const Substitution *first);

/* ---- applicability.c ---- */

/* One of these is set. */
typedef struct {
    aotc_type *type;
    aotc_field *field;
    aotc_method *method;
} Annotated;

/* Whether the JDK is as any @Since and @Before demand. */
bool applicability_fits_release(aotc_build *build, Annotated annotated);
/* And whether the target is as any @IfDeclared demands of a member that it would call `name`. */
bool applicability_fits_target(aotc_build *build, Annotated member, aotc_type *target,
                               const char *name);
/* The name that any @Renamed selects, or else `name`. A class has no `target`. */
const char *applicability_name(aotc_build *build, Annotated annotated, aotc_type *target,
                               const char *name);

/* ---- redirects.c: single calls and reads that are replaced ---- */

void redirects_read(aotc_build *build, const Substitution *substitution);
aotc_value *redirects_intercept(aotc_build *build, aotc_graph *graph,
                                const aotc_interception *site);
/* Reports those that match nothing in a class that was loaded. */
/* Tells the interpreter of them, once their targets have loaded. */
void redirects_divert(aotc_build *build);
void redirects_check(aotc_build *build);

/* ---- fields.c: fields whose uses are replaced ---- */

void fields_delete(aotc_build *build, aotc_field *field, const char *message);
/* The field stands for nothing, so each use of it is a mismatch with the JDK. */
void fields_report_uses(aotc_build *build, aotc_field *alias, const char *problem);
/* The static field takes its value from `alias`, whatever its own class's initialiser stores. */
void fields_take_from_alias(aotc_build *build, aotc_field *field, aotc_field *alias);
/* Uses of the field call the static `get` and `set` methods of a class. */
void fields_use_accessors(aotc_build *build, aotc_field *field, aotc_type *accessors);
aotc_value *fields_replace_access(aotc_build *build, aotc_graph *graph,
                                  const aotc_field_access *access);

/* ---- conditions.c: GraalVM's onlyWith ---- */

typedef enum { CONDITION_HOLDS, CONDITION_FAILS, CONDITION_UNKNOWN } Verdict;

/* Whether the class or one of its members has a condition. Those are decided in stage 2. */
bool conditions_are_present(const Substitution *substitution);
/* Decides the conditions of a @TargetClass or @TargetElement, which may be NULL. */
Verdict conditions_decide(aotc_build *build, const Substitution *substitution,
                          const aotc_annotation *annotation);

/* ---- graal.c ---- */

/* Skips those of GraalVM's substitutions that do not belong in this image. */
void graal_select(aotc_build *build, Substitution *first);

/* ---- nearest.c: messages for what does not exist, with the nearest match ---- */

const char *nearest_field(aotc_build *build, aotc_type *target, const char *name,
                          const char *descriptor);
const char *nearest_method(aotc_build *build, aotc_type *target, const char *name,
                           const char *descriptor);
const char *nearest_class(aotc_build *build, const char *name);

#endif
