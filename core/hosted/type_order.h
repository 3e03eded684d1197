/* Orders types so that the subtypes of a class, or of an array of classes, follow it directly. */
#ifndef AOTC_HOSTED_TYPE_ORDER_H
#define AOTC_HOSTED_TYPE_ORDER_H

#include "classes/elements.h"

typedef struct {
    const JavaType *type;
    uint32_t subtype_count; /* with itself; 0 for an interface, or an array of interfaces */
} TypePlace;

/* Returns a place for each of the types, in an order that follows from their names alone. */
TypePlace *type_order(Arena *arena, const JavaType *const *types, uint32_t count);

#endif
