/* Matches AspectJ's patterns against types and members. */
#ifndef AOTC_WEAVE_PATTERNS_H
#define AOTC_WEAVE_PATTERNS_H

#include "advice.h"

/* The type that a name in source means, as seen from `scope`, which may be NULL; or NULL. */
aotc_type *weave_look_up_type(aotc_build *build, const char *name, const aotc_type *scope);
/* Gives a TYPE_NAMED its meaning. False when it is exact, and there is no such type. */
bool weave_resolve_name(aotc_build *build, TypePattern *pattern, const aotc_type *scope);
/* That of an exact name that has been resolved, with its dimensions; or NULL. */
const char *weave_exact_descriptor(aotc_build *build, const TypePattern *pattern);

/* What may be annotated. At most one is set. */
typedef struct {
    aotc_type *type;
    aotc_method *method;
    aotc_field *field;
} Annotated;

/* A type's may be inherited. */
const aotc_annotation *weave_annotation(aotc_build *build, Annotated subject,
                                        const char *descriptor);

/* A NULL pattern matches all, and a NULL type, which is one that is missing, only `*`. */
bool weave_type_matches(aotc_build *build, const TypePattern *pattern, aotc_type *type);
bool weave_annotations_match(aotc_build *build, const TypePattern *pattern, Annotated subject);
bool weave_filter_admits(aotc_build *build, const TypeFilter *filter, aotc_type *type);

/* `named` is the type that the method is called through. */
bool weave_method_matches(aotc_build *build, const MemberPattern *pattern, aotc_method *method,
                          aotc_type *named);
bool weave_field_matches(aotc_build *build, const MemberPattern *pattern, aotc_field *field,
                         aotc_type *named);
/* For AspectJ, an interface has a public constructor without parameters. */
bool weave_interface_initialization_matches(aotc_build *build, const MemberPattern *pattern,
                                            aotc_type *interface);
/* The method of this very type that `method` overrides, or NULL. */
aotc_method *weave_overridden_in(aotc_build *build, const aotc_type *type,
                                 const aotc_method *method);

#endif
