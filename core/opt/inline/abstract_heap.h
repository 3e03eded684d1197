/* What the inliner knows of the objects that it has seen made, as it follows a method's code into
 * its callees. It names no nodes, so that it can pass from one graph to another.
 *
 * An object is *private* while every reference to it is followed; then all its members are known.
 * After that, only the immutable ones are. It is *local* while it escapes only on rare paths, so
 * that escape analysis may yet remove it. */
#ifndef AOTC_OPT_INLINE_ABSTRACT_HEAP_H
#define AOTC_OPT_INLINE_ABSTRACT_HEAP_H

#include "ir/graph.h"

typedef struct {
    uint32_t depth; /* how many calls deep it was made */
    float heat;     /* there */
    int32_t length; /* of an array; else -1 */
    bool is_box;    /* which may be the same object as another */
} AbstractObject;

/* Of a value. */
typedef struct {
    IrStamp stamp;
    bool is_constant;
    int64_t bits;
    const AbstractObject *object; /* or NULL */
    uint32_t origin;              /* the least depth of calls whose code it takes to know this */
} AbstractValue;

/* What holds for a value that is either of two. */
AbstractValue abstract_value_join(const IrOracle *oracle, AbstractValue first,
                                  AbstractValue second);

/* The objects at one point of the code. One that is not here is not known, so a memory may be
 * emptied at any time. */
typedef struct {
    Arena *arena;
    VECTOR(const struct ObjectState *) objects;
} AbstractHeap;

/* A field by its id, or an element by its index. */
typedef struct {
    const AbstractObject *object;
    uint32_t id;
    bool is_immutable;
} AbstractMember;

AbstractHeap abstract_heap_copy(const AbstractHeap *memory);
/* A new object, full of zeros. One that `will_escape` is private, but not local. */
void abstract_heap_add(AbstractHeap *memory, const AbstractObject *object, bool will_escape);
bool abstract_heap_is_local(const AbstractHeap *memory, const AbstractObject *object);

/* False when nothing is known. */
bool abstract_heap_load(const AbstractHeap *memory, AbstractMember member, AbstractValue *value);
/* `heat` is that of the store. The member's object may be NULL. */
void abstract_heap_store(AbstractHeap *memory, AbstractMember member, AbstractValue value,
                         float heat);
/* Gives up following an object, or NULL, and all that it holds. It escapes as often as `heat`
 * says, which is 0 when only the inliner loses sight of it. */
void abstract_heap_escape(AbstractHeap *memory, const AbstractObject *object, float heat);
/* Keeps what holds in both. `other` is used up. */
void abstract_heap_merge(const IrOracle *oracle, AbstractHeap *memory, AbstractHeap *other);

#endif
