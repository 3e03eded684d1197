/* The lattice of the verifier's types. Classes go by name, and are loaded only when two differ. */
#include "parse/slot_types.h"

#include "classes/descriptor.h"
#include "support/text.h"

#include <string.h>

static const char object_name[] = "java/lang/Object";

static SlotType named(SlotTypes *types, Symbol name) {
    if (types->classes->are_trusted) return (SlotType){.sort = SLOT_NULL};
    name = symbol_intern(types->classes->symbols, name);
    SlotType *type = map_get(&types->by_name, MAP_KEY(name, 0));
    if (type) return *type;
    type = ARENA_NEW(types->arena, SlotType);
    *type = (SlotType){SLOT_NAMED, types->names.count};
    VECTOR_PUSH(types->arena, types->names, name);
    map_put(types->arena, &types->by_name, MAP_KEY(name, 0), type);
    return *type;
}

TypeName slot_type_spelt(const SlotTypes *types, const char *descriptor) {
    if (types->classes->are_trusted) return (TypeName){descriptor_kind(descriptor), NULL};
    return descriptor_type_name(types->classes->symbols, descriptor);
}

SlotType slot_type_of(SlotTypes *types, TypeName name) {
    switch (name.kind) {
    case KIND_REFERENCE: return named(types, name.name);
    case KIND_LONG: return (SlotType){.sort = SLOT_LONG};
    case KIND_FLOAT: return (SlotType){.sort = SLOT_FLOAT};
    case KIND_DOUBLE: return (SlotType){.sort = SLOT_DOUBLE};
    default: return (SlotType){.sort = SLOT_INT};
    }
}

Symbol slot_type_name(const SlotTypes *types, SlotType type) {
    return type.sort == SLOT_NAMED ? types->names.items[type.detail] : NULL;
}

/* NULL unless it names an array of references. */
static Symbol component_name(const SlotTypes *types, Symbol name) {
    return name[0] == '[' ? slot_type_spelt(types, name + 1).name : NULL;
}

static const char *common_supertype(SlotTypes *types, Symbol first, Symbol second) {
    const ClassHierarchy *classes = types->classes;
    if (first == second) return first;
    if (first[0] != '[' && second[0] != '[')
        return classes->common_superclass(classes->context, first, second);
    Symbol one = component_name(types, first), other = component_name(types, second);
    if (!one || !other) return object_name;
    const char *common = common_supertype(types, one, other);
    return arena_format(types->arena, *common == '[' ? "[%s" : "[L%s;", common);
}

SlotType slot_type_merge(SlotTypes *types, SlotType first, SlotType second) {
    if (slot_types_equal(first, second)) return first;
    if (first.sort < SLOT_NULL || second.sort < SLOT_NULL) return (SlotType){0};
    if (first.sort == SLOT_NULL || second.sort == SLOT_NULL)
        return first.sort == SLOT_NULL ? second : first;
    return named(types, common_supertype(types, slot_type_name(types, first),
                                         slot_type_name(types, second)));
}

Fit slot_type_fit(SlotTypes *types, Symbol name, Symbol wanted) {
    if (strcmp(name, wanted) == 0 || strcmp(wanted, object_name) == 0) return FIT_ALWAYS;
    if (wanted[0] == '[') {
        Symbol component = component_name(types, name);
        Symbol wanted_component = component_name(types, wanted);
        return component && wanted_component ? slot_type_fit(types, component, wanted_component)
                                             : FIT_NEVER;
    }
    return types->classes->fit(types->classes->context, name, wanted);
}

const char *slot_type_phrase(const SlotTypes *types, SlotType type) {
    static const char *const phrases[] = {
        [SLOT_UNUSABLE] = "no value that all paths agree on",
        [SLOT_INT] = "an int",
        [SLOT_LONG] = "a long",
        [SLOT_FLOAT] = "a float",
        [SLOT_DOUBLE] = "a double",
        [SLOT_SECOND_HALF] = "half of a long or a double",
        [SLOT_RETURN_ADDRESS] = "a return address",
        [SLOT_NEW] = "an object that is not constructed yet",
        [SLOT_NEW_THIS] = "a receiver that is not constructed yet",
        [SLOT_NULL] = "a reference",
    };
    if (type.sort < SLOT_NAMED) return phrases[type.sort];
    Symbol name = types->names.items[type.detail];
    Buffer phrase = {.arena = types->arena};
    buffer_format(&phrase, "a reference to ");
    if (name[0] == '[')
        descriptor_display_type(&phrase, name);
    else
        buffer_format(&phrase, "%s", text_replace_character(types->arena, name, '/', '.'));
    return buffer_text(&phrase);
}
