/* What the files of the substitute plugin share. */
#ifndef AOTC_SUBSTITUTE_H
#define AOTC_SUBSTITUTE_H

#include "aotc/plugin.h"

#define ANNOTATION(name) "Laotc/substitute/" name ";"

enum { ACC_STATIC = 0x0008, ACC_FINAL = 0x0010, ACC_ABSTRACT = 0x0400, ACC_SYNTHETIC = 0x1000 };

/* A class with @TargetClass. */
typedef struct Substitution {
    aotc_type *type;
    const char *target_name;
    struct Substitution *next;            /* in the order of the class path */
    struct Substitution *next_for_target; /* likewise */
} Substitution;

/* Changes `target` as its substitutions say, from the first of them on. */
void substitute_apply(aotc_build *build, aotc_type *target, const Substitution *first);
/* What code that uses a deleted field throws, or NULL for a field that is not deleted. */
const char *substitute_field_deletion(aotc_build *build, const aotc_field *field);

/* The substitution of this name, or NULL. */
const Substitution *substitute_named(aotc_build *build, const char *name);

/* A field or method descriptor, with each substitution class replaced by its target. */
const char *substitute_map_descriptor(aotc_build *build, const char *descriptor);

/* These report that the target lacks what `member` stands for, with its nearest match. */
void substitute_report_no_field(aotc_build *build, aotc_type *target, aotc_field *member,
                                const char *name);
void substitute_report_no_method(aotc_build *build, aotc_type *target, aotc_method *member,
                                 const char *name, const char *descriptor);
void substitute_report_no_target(aotc_build *build, const Substitution *substitution);

#endif
