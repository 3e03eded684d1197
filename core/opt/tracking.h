/* What the inliner knows of the objects that it has seen made, as it follows a method's code into
 * its callees. It names no nodes, so that it can pass from one graph to another.
 *
 * An object is *private* while every reference to it is followed; then all its members are known.
 * After that, only the immutable ones are. It is *local* while it has seldom been let out, so that
 * escape analysis may yet remove it. */
#ifndef AOTC_OPT_TRACKING_H
#define AOTC_OPT_TRACKING_H

#include "ir/graph.h"

typedef struct {
    uint32_t depth; /* how many calls deep it was made */
    float heat;     /* there */
    int32_t length; /* of an array; else -1 */
    bool is_box;    /* which may be the same object as another */
} OptObject;

/* Of a value. */
typedef struct {
    IrStamp stamp;
    bool is_constant;
    int64_t bits;
    const OptObject *object; /* or NULL */
    uint32_t origin;         /* the least depth of calls whose code it takes to know this */
} OptKnown;

/* What holds for a value that is either of two. */
OptKnown opt_known_union(const IrOracle *oracle, OptKnown first, OptKnown second);

/* The objects at one point of the code. One that is not here is not known, so a memory may be
 * emptied at any time. */
typedef struct {
    Arena *arena;
    VECTOR(const struct OptContents *) objects;
} OptMemory;

/* A field by its id, or an element by its index. */
typedef struct {
    const OptObject *object;
    uint32_t id;
    bool is_immutable;
} OptMember;

OptMemory opt_memory_copy(const OptMemory *memory);
/* A new object, full of zeros. One that `will_escape` is private, but not local. */
void opt_memory_add(OptMemory *memory, const OptObject *object, bool will_escape);
bool opt_memory_is_local(const OptMemory *memory, const OptObject *object);

/* False when nothing is known. */
bool opt_memory_load(const OptMemory *memory, OptMember member, OptKnown *value);
/* `heat` is that of the store. The member's object may be NULL. */
void opt_memory_store(OptMemory *memory, OptMember member, OptKnown value, float heat);
/* Gives up following an object, or NULL, and all that it holds. It is let out as often as `heat`
 * says, which is 0 when only the inliner loses sight of it. */
void opt_memory_release(OptMemory *memory, const OptObject *object, float heat);
/* Keeps what holds in both. `other` is used up. */
void opt_memory_merge(const IrOracle *oracle, OptMemory *memory, OptMemory *other);

#endif
