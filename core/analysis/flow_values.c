/* The lattice of the flow analysis, and how its values are joined.
 *
 * A list of types that outgrows its limit becomes the cone of a common supertype. Places that many
 * types reach would gain little from knowing which, and would take most of the time. */
#include "analysis/flow_values.h"

static JavaType *common_supertype(JavaType *first, JavaType *second) {
    if (type_is_subtype(first, second)) return second;
    while (first->super && !type_is_subtype(second, first))
        first = first->super;
    return first;
}

static const TypeSet *intern(TypeSets *sets, MapKey key, TypeSet shape) {
    TypeSet *set = arena_copy(sets->arena, &shape, sizeof shape);
    map_put(sets->arena, &sets->interned, key, set);
    return set;
}

static const TypeSet *prepend(TypeSets *sets, JavaType *first, const TypeSet *rest) {
    const TypeSet *known = map_get(&sets->interned, MAP_KEY(first, rest));
    if (known) return known;
    return intern(sets, MAP_KEY(first, rest),
                  (TypeSet){rest ? common_supertype(first, rest->cover) : first,
                            rest ? rest->count + 1 : 1, first, rest});
}

const TypeSet *type_set_exactly(TypeSets *sets, JavaType *type) {
    return prepend(sets, type, NULL);
}

const TypeSet *type_set_cone(TypeSets *sets, JavaType *type) {
    const TypeSet *known = map_get(&sets->interned, MAP_KEY(NULL, type));
    return known ? known : intern(sets, MAP_KEY(NULL, type), (TypeSet){.cover = type});
}

bool type_set_is_within(const TypeSet *set, const JavaType *type) {
    for (; set && !type_is_subtype(set->cover, type); set = set->rest)
        if (set->count == 0 || !type_is_subtype(set->first, type)) return false;
    return true;
}

const TypeSet *type_set_filter(TypeSets *sets, const TypeSet *list, const JavaType *type) {
    if (!list) return NULL;
    const TypeSet *rest = type_set_filter(sets, list->rest, type);
    if (!type_is_subtype(list->first, type)) return rest;
    return rest == list->rest ? list : prepend(sets, list->first, rest);
}

static const TypeSet *merge(TypeSets *sets, const TypeSet *left, const TypeSet *right) {
    if (!left || !right || left == right) return left ? left : right;
    if (right->first->id < left->first->id) return merge(sets, right, left);
    const TypeSet *rest =
        merge(sets, left->rest, right->first == left->first ? right->rest : right);
    return rest == left->rest ? left : prepend(sets, left->first, rest);
}

static const TypeSet *merge_once(TypeSets *sets, const TypeSet *left, const TypeSet *right) {
    const TypeSet *merged = map_get(&sets->unions, MAP_KEY(left, right));
    if (merged) return merged;
    merged = merge(sets, left, right);
    map_put(sets->arena, &sets->unions, MAP_KEY(left, right), (void *)merged);
    return merged;
}

/* A cone only ever moves up to a supertype, and stops at the bound. */
static const TypeSet *join_types(TypeSets *sets, const TypeSet *old, const TypeSet *added,
                                 JavaType *bound) {
    if (!added || old == added) return old;
    if (old && old->count == 0 && (old->cover == bound || type_set_is_within(added, old->cover)))
        return old;
    if (added->count && !old) return added;
    if (added->count && old->count) {
        const TypeSet *merged = merge_once(sets, old, added);
        if (merged->count <= TYPE_SET_LIMIT) return merged;
    }
    JavaType *cover = !old || type_set_is_within(old, added->cover)
                          ? added->cover
                          : common_supertype(old->cover, added->cover);
    return type_set_cone(sets, bound && !type_is_subtype(cover, bound) ? bound : cover);
}

bool flow_value_join(TypeSets *sets, FlowValue *value, FlowValue other, JavaType *bound) {
    FlowValue old = *value;
    if (old.count == FLOW_NONE) {
        value->count = other.count;
        value->bits = other.bits;
    } else if (other.count == FLOW_MANY || (other.count == FLOW_ONE && other.bits != old.bits)) {
        value->count = FLOW_MANY;
    }
    value->may_be_null |= other.may_be_null;
    value->types = join_types(sets, old.types, other.types, bound);
    return value->count != old.count || value->may_be_null != old.may_be_null ||
           value->types != old.types;
}
