/* GraalVM's metadata, as a list of rules. metadata.c finds and parses the files, rules.c applies
 * what they say, and patterns.c matches resources. */
#ifndef AOTC_REFLECT_METADATA_H
#define AOTC_REFLECT_METADATA_H

#include "reflect.h"

#include <jansson.h>

typedef enum {
    RULE_TYPE,
    RULE_PROXY,
    RULE_SERIALIZATION,
    RULE_RESOURCE,
    RULE_EXCLUSION,
    RULE_BUNDLE,
} RuleKind;

typedef struct {
    aotc_entry *entry; /* NULL for the user's own directory */
    const char *path;  /* for messages */
} Origin;

typedef struct {
    RuleKind kind;
    json_t *json; /* of any shape, since real files stray from the schemas */
    Origin origin;
    bool is_applied;
} Rule;

/* The text under a key, or NULL. */
static inline const char *metadata_text(const json_t *json, const char *key) {
    return json_string_value(json_object_get(json, key));
}

/* Requests the files that a rule for resources or a bundle matches. */
void patterns_apply(aotc_build *build, const Rule *rule);

#endif
