/* Forwards stored and loaded values to later loads of the same place.
 *
 * LLVM would find most of these, but could not then use the value's type, or drop its checks. Each
 * block hands a short list of known places to the next, so the work is linear. Only what is
 * immutable is carried into a loop: the rest is left to LLVM. */
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

enum { MOST_PLACES = 24 };

typedef struct {
    IrId field; /* 0 for an element */
    Kind access;
    IrNode *object, *index; /* NULL where there is none */
    IrNode *value;
    bool was_stored; /* the value is not yet cut to the size of the place */
    bool is_immutable;
} Place;

typedef VECTOR(Place) Places;

typedef struct {
    IrGraph *graph;
    Places *at_end;      /* by block number */
    Places known;        /* at the current node, oldest first */
    Map stored_in_loops; /* fields */
    bool changed;
} Forwarder;

static Place place_of(IrNode *node) {
    bool is_static = node->op == IR_LOAD_STATIC || node->op == IR_STORE_STATIC;
    return (Place){.field = node->element,
                   .access = node->access,
                   .object = is_static ? NULL : ir_unrefined(opt_input(node, 0)),
                   .index = node->element ? NULL : opt_input(node, 1)};
}

static bool is_same_place(const Place *first, const Place *second) {
    return first->field == second->field && first->access == second->access &&
           first->object == second->object && first->index == second->index;
}

static bool is_allocation(const IrNode *object) {
    return (ir_ops[object->op].traits & IR_FRESH) != 0;
}

static bool are_different_objects(const IrNode *first, const IrNode *second) {
    if (first == second) return false;
    return (is_allocation(first) || !first->block) && (is_allocation(second) || !second->block) &&
           (first->block || second->block);
}

static bool may_be_same_place(const Place *first, const Place *second) {
    if (first->field != second->field || kind_size(first->access) != kind_size(second->access))
        return false;
    if (!first->object || !second->object) return true;
    if (are_different_objects(first->object, second->object)) return false;
    if (!first->index || !second->index || first->index == second->index) return true;
    return first->index->op != IR_CONSTANT || second->index->op != IR_CONSTANT;
}

/* Keeps the known places for which `keeps`, an expression in `place`, holds. */
#define KEEP_PLACES(forwarder, place, keeps)                                                       \
    do {                                                                                           \
        uint32_t kept = 0;                                                                         \
        VECTOR_EACH(place, (forwarder)->known)                                                     \
            if (keeps) (forwarder)->known.items[kept++] = place;                                   \
        (forwarder)->known.count = kept;                                                           \
    } while (0)

static void remember(Forwarder *forwarder, Place added) {
    if (forwarder->known.count == MOST_PLACES) KEEP_PLACES(forwarder, place, place_index > 0);
    added.is_immutable = added.field && IR_ASK(forwarder->graph->oracle, is_immutable, added.field);
    forwarder->known.items[forwarder->known.count++] = added;
}

static void visit_load(Forwarder *forwarder, IrNode *load) {
    Place wanted = place_of(load);
    VECTOR_EACH(place, forwarder->known) {
        if (!is_same_place(&place, &wanted)) continue;
        if (place.was_stored)
            opt_forward_stored(forwarder->graph, load, place.value);
        else
            opt_forward(forwarder->graph, load, place.value);
        forwarder->changed = true;
        return;
    }
    wanted.value = load;
    remember(forwarder, wanted);
}

static void visit_store(Forwarder *forwarder, IrNode *store) {
    Place written = place_of(store);
    KEEP_PLACES(forwarder, place, !may_be_same_place(&place, &written));
    written.value = ir_current(VECTOR_LAST(store->inputs));
    written.was_stored = true;
    if (store->order == AOTC_PLAIN) remember(forwarder, written);
}

/* Whether memory may differ after the node, by its own stores or by those that it lets us see. */
static bool may_change_anything(const IrGraph *graph, const IrNode *node) {
    switch (node->op) {
    case IR_STORE_RAW:
    case IR_CATCH: return true;
    case IR_COPY_ELEMENTS:
    case IR_MONITOR_EXIT: return false;
    default:
        if (node->order != AOTC_PLAIN && node->order != AOTC_RELEASE) return true;
        return (ir_traits(graph, node) & IR_UPDATES) == IR_UPDATES;
    }
}

static void visit_node(Forwarder *forwarder, IrNode *node) {
    if (may_change_anything(forwarder->graph, node))
        KEEP_PLACES(forwarder, place, place.is_immutable);
    switch (node->op) {
    case IR_LOAD_FIELD:
    case IR_LOAD_STATIC:
    case IR_LOAD_ELEMENT:
        if (node->order == AOTC_PLAIN) visit_load(forwarder, node);
        break;
    case IR_STORE_FIELD:
    case IR_STORE_STATIC:
    case IR_STORE_ELEMENT: visit_store(forwarder, node); break;
    case IR_COPY_ELEMENTS: KEEP_PLACES(forwarder, place, place.field); break;
    default: break;
    }
}

static bool holds_in(Places places, const Place *wanted) {
    VECTOR_EACH(place, places)
        if (place.value == wanted->value && is_same_place(&place, wanted) &&
            place.was_stored == wanted->was_stored)
            return true;
    return false;
}

static bool survives_loops(const Forwarder *forwarder, const Place *place) {
    return place->is_immutable && !map_get(&forwarder->stored_in_loops, MAP_KEY(place->field, 0));
}

static void enter_block(Forwarder *forwarder, const IrBlock *block) {
    bool is_first = true, is_header = false;
    forwarder->known.count = 0;
    VECTOR_EACH(from, block->predecessors) {
        Places incoming = forwarder->at_end[from->number];
        if (ir_is_back_edge(from, block)) {
            is_header = true;
        } else if (is_first) {
            VECTOR_EACH(place, incoming)
                forwarder->known.items[forwarder->known.count++] = place;
            is_first = false;
        } else {
            KEEP_PLACES(forwarder, place, holds_in(incoming, &place));
        }
    }
    if (is_header) KEEP_PLACES(forwarder, place, survives_loops(forwarder, &place));
}

/* False for an irreducible graph: what comes in at a loop's header need not dominate its body. */
static bool survey_loops(Forwarder *forwarder) {
    Arena *arena = forwarder->graph->arena;
    IrLoops loops = ir_loops(forwarder->graph, arena);
    VECTOR_EACH(loop, loops.all) {
        if (loop->is_irreducible) return false;
        VECTOR_EACH(block, loop->blocks)
            VECTOR_EACH(node, block->nodes)
                if (node->op == IR_STORE_FIELD || node->op == IR_STORE_STATIC)
                    map_put(arena, &forwarder->stored_in_loops, MAP_KEY(node->element, 0), node);
    }
    return true;
}

bool opt_forward_loads(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    Place room[MOST_PLACES];
    Forwarder forwarder = {.graph = graph,
                           .at_end = ARENA_ARRAY(graph->arena, Places, graph->blocks.count),
                           .known = {room, 0, MOST_PLACES}};
    if (!survey_loops(&forwarder)) return false;
    VECTOR_EACH(block, graph->blocks) {
        enter_block(&forwarder, block);
        VECTOR_EACH(node, block->nodes)
            visit_node(&forwarder, node);
        uint32_t count = forwarder.known.count;
        forwarder.at_end[block->number] =
            (Places){arena_copy(graph->arena, room, count * sizeof(Place)), count, count};
    }
    if (forwarder.changed) opt_settle(graph);
    return forwarder.changed;
}
