/* Answers the oracle's questions by searching a table of elements. */
#include "test/ir/world.h"

#include "ir/encoding.h"

#include <string.h>

static IrId find(const World *world, const char *name) {
    VECTOR_EACH(element, world->elements)
        if (strcmp(element->name, name) == 0) return element_index;
    return 0;
}

IrId world_id(World *world, const char *name) {
    IrId id = find(world, name);
    if (id) return id;
    WorldElement *element = ARENA_NEW(world->arena, WorldElement);
    *element = (WorldElement){.name = arena_format(world->arena, "%s", name), .length = -1};
    VECTOR_PUSH(world->arena, world->elements, element);
    return world->elements.count - 1;
}

void world_define(World *world, const IrGraph *graph) {
    WorldElement *method = world_element(world, graph->method);
    method->has_body = true;
    method->facts.graph = ir_encode(graph, world->arena);
    method->facts.node_count = graph->node_count;
}

static const char *name(void *world, Arena *arena, IrElementKind kind, IrId id) {
    (void)arena, (void)kind;
    return world_element(world, id)->name;
}

static bool is_subtype(void *world, IrId type, IrId supertype) {
    VECTOR_EACH(direct, world_element(world, type)->supertypes)
        if (is_subtype(world, direct, supertype)) return true;
    return type == supertype;
}

static bool has_instances_of(World *world, IrId type, IrId supertype) {
    return world_element(world, type)->is_instantiated && is_subtype(world, type, supertype);
}

static bool may_overlap(void *context, IrId first, IrId second) {
    World *world = context;
    for (IrId type = 1; type < world->elements.count; type++)
        if (has_instances_of(world, type, first) && is_subtype(world, type, second)) return true;
    return false;
}

static IrId only_subtype(void *context, IrId supertype) {
    World *world = context;
    IrId only = 0;
    for (IrId type = 1; type < world->elements.count; type++) {
        if (!has_instances_of(world, type, supertype)) continue;
        if (only) return 0;
        only = type;
    }
    return only;
}

static IrId component(void *world, IrId type) {
    return world_element(world, type)->component;
}

static bool is_initialized(void *world, IrId type) {
    return world_element(world, type)->is_initialized;
}

static IrId class_object(void *context, IrId type) {
    World *world = context;
    VECTOR_EACH(object, world->elements)
        if (object->mirrored == type) return object_index;
    return 0;
}

static IrId object_type(void *world, IrId object) {
    return world_element(world, object)->type;
}

static IrId mirrored_type(void *world, IrId object) {
    return world_element(world, object)->mirrored;
}

static int32_t array_length(void *world, IrId object) {
    return world_element(world, object)->length;
}

static bool constant_field(void *world, IrId field, IrId object, int64_t *bits) {
    (void)object;
    *bits = world_element(world, field)->value;
    return world_element(world, field)->is_constant;
}

static bool constant_element(void *world, IrId array, int32_t index, int64_t *bits) {
    (void)index;
    return constant_field(world, array, 0, bits);
}

static bool is_immutable(void *world, IrId field) {
    return world_element(world, field)->is_immutable;
}

static IrMethodFacts method(void *context, IrId id) {
    World *world = context;
    const WorldElement *element = world_element(world, id);
    IrMethodFacts facts = element->facts;
    size_t length = strcspn(element->name, ".");
    if (element->name[length])
        facts.owner = find(world, arena_substring(world->arena, element->name, length));
    return facts;
}

static IrId select_method(World *world, IrId type, const char *suffix) {
    const WorldElement *receiver = world_element(world, type);
    IrId own = find(world, arena_format(world->arena, "%s%s", receiver->name, suffix));
    if (own && world_element(world, own)->has_body) return own;
    VECTOR_EACH(supertype, receiver->supertypes) {
        IrId inherited = select_method(world, supertype, suffix);
        if (inherited) return inherited;
    }
    return 0;
}

static uint32_t targets(void *context, IrId id, IrStamp receiver, IrId *found, uint32_t capacity) {
    World *world = context;
    IrId owner = method(world, id).owner;
    if (!owner) return IR_MANY_TARGETS;
    uint32_t count = 0;
    for (IrId type = 1; type < world->elements.count; type++) {
        if (!has_instances_of(world, type, owner) || (receiver.exact && type != receiver.type) ||
            (receiver.type && !is_subtype(world, type, receiver.type)))
            continue;
        IrId target = select_method(world, type, strchr(world_element(world, id)->name, '.'));
        uint32_t index = 0;
        while (index < count && found[index] != target)
            index++;
        if (!target || index == capacity) return IR_MANY_TARGETS;
        found[index] = target;
        count += index == count;
    }
    return count;
}

static uint32_t guess_receivers(void *context, IrId id, IrStamp receiver, IrReceiver *found,
                                uint32_t capacity) {
    World *world = context;
    IrId bound = receiver.type ? receiver.type : method(world, id).owner;
    uint32_t count = 0;
    VECTOR_EACH(type, world->elements)
        if (type->share > 0 && count < capacity && is_subtype(world, type_index, bound))
            found[count++] = (IrReceiver){type_index, type->share};
    return count;
}

World *world_new(Arena *arena) {
    World *world = ARENA_NEW(arena, World);
    world->arena = arena;
    world->oracle = (IrOracle){
        .context = world,
        .at_run_time = true,
        .name = name,
        .is_subtype = is_subtype,
        .may_overlap = may_overlap,
        .only_subtype = only_subtype,
        .component = component,
        .is_initialized = is_initialized,
        .class_object = class_object,
        .object_type = object_type,
        .mirrored_type = mirrored_type,
        .array_length = array_length,
        .constant_field = constant_field,
        .constant_element = constant_element,
        .is_immutable = is_immutable,
        .method = method,
        .targets = targets,
        .guess_receivers = guess_receivers,
    };
    world_id(world, ""); /* 0 is no element */
    return world;
}
