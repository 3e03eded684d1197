/* A preorder walk of the superclass tree, which is extended to arrays as in JLS 4.10.3. */
#include "hosted/type_order.h"

#include "support/map.h"

#include <stdlib.h>
#include <string.h>

typedef struct TreeNode TreeNode;
struct TreeNode {
    const JavaType *type;
    TreeNode *first_child, *next_sibling;
};

static const JavaType *innermost_element(const JavaType *type, uint32_t *dimensions) {
    for (*dimensions = 0; type->component; type = type->component)
        ++*dimensions;
    return type;
}

/* NULL when the array type was never loaded. */
static const JavaType *with_dimensions(const JavaType *type, uint32_t dimensions) {
    for (; type && dimensions > 0; dimensions--)
        type = type->array;
    return type;
}

/* The nearest ancestor that is in the tree. Object and the primitive types have none. */
static TreeNode *find_parent(const Map *nodes, const JavaType *type) {
    uint32_t dimensions;
    const JavaType *element = innermost_element(type, &dimensions);
    while (element->super || dimensions > 0) {
        if (element->super) {
            element = element->super;
        } else {
            element = type->super; /* Object, since this is an array */
            dimensions--;
        }
        TreeNode *parent = map_get(nodes, MAP_KEY(with_dimensions(element, dimensions), 0));
        if (parent) return parent;
    }
    return NULL;
}

static int compare_names(const void *first, const void *second) {
    const JavaType *left = ((const TreeNode *)first)->type;
    const JavaType *right = ((const TreeNode *)second)->type;
    int order = strcmp(left->name, right->name);
    return order ? order : (int)left->kind - (int)right->kind; /* a class may be called "int" */
}

/* Fills places from `place` on, and returns the next free one. */
static TypePlace *place_children(const TreeNode *parent, TypePlace *place) {
    for (const TreeNode *node = parent->first_child; node; node = node->next_sibling) {
        uint32_t dimensions;
        bool is_range = !type_is_interface(innermost_element(node->type, &dimensions));
        TypePlace *end = place_children(node, place + 1);
        *place = (TypePlace){node->type, is_range ? (uint32_t)(end - place) : 0};
        place = end;
    }
    return place;
}

TypePlace *type_order(Arena *arena, const JavaType *const *types, uint32_t count) {
    TreeNode *nodes = ARENA_ARRAY(arena, TreeNode, count);
    for (uint32_t i = 0; i < count; i++)
        nodes[i].type = types[i];
    qsort(nodes, count, sizeof *nodes, compare_names);

    Map by_type = {0};
    for (uint32_t i = 0; i < count; i++)
        map_put(arena, &by_type, MAP_KEY(nodes[i].type, 0), &nodes[i]);

    TreeNode root = {0};
    for (uint32_t i = count; i-- > 0;) {
        TreeNode *parent = find_parent(&by_type, nodes[i].type);
        if (!parent) parent = &root;
        nodes[i].next_sibling = parent->first_child;
        parent->first_child = &nodes[i];
    }

    TypePlace *places = ARENA_ARRAY(arena, TypePlace, count);
    place_children(&root, places);
    return places;
}
