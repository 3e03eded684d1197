/* What runs of an instrumented image counted, as read from the files that docs/profiles.md
 * describes. It names methods and types by their symbols, so it outlives edits of the program. */
#ifndef AOTC_HEAT_PROFILE_H
#define AOTC_HEAT_PROFILE_H

#include "support/bytes.h"
#include "support/diagnostics.h"
#include "support/map.h"
#include "support/symbol.h"
#include "support/vector.h"

#define PROFILE_HEADING "aotc profile 1"

/* Names a branch or a dispatch within its method. */
typedef struct {
    bool is_dispatch;
    uint32_t offset;  /* in the bytecode */
    uint32_t ordinal; /* among the sites of its kind at that offset */
} ProfilePlace;

/* Counts are doubles, so that no sum of them overflows. */
typedef struct {
    Symbol type;
    double count;
} ProfileReceiver;

typedef struct {
    VECTOR(double) edges;                /* of a branch, by successor */
    VECTOR(ProfileReceiver *) receivers; /* of a dispatch, each type once */
} ProfileSite;

typedef struct {
    double entries;
    VECTOR(ProfileSite *) sites;
} ProfileMethod;

typedef struct {
    Arena *arena;
    SymbolTable *names;
    VECTOR(ProfileMethod *) methods;
    VECTOR(Symbol) symbols; /* of those, and of the methods that were interpreted */
    Map methods_by_name, sites_by_place, receivers_by_type;
} Profile;

Profile *profile_new(Arena *arena);
/* Adds a file's counts to those read so far. False after an error, which names `path`. */
bool profile_read(Profile *profile, const char *path, Bytes contents, Diagnostics *diagnostics);

/* These give NULL for what the profile does not have. */
const ProfileMethod *profile_method(Profile *profile, const char *symbol);
const ProfileSite *profile_site(const Profile *profile, const ProfileMethod *method,
                                ProfilePlace place);

#endif
