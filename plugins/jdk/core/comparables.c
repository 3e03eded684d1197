/* Lists the classes C that implement Comparable<C>, for aotc.jdk.SelfComparable. Hash maps ask that
 * of their keys, and would otherwise need generic reflection. */
#include "jdk.h"

#include <string.h>

typedef struct Comparable {
    aotc_type *type;
    struct Comparable *next;
} Comparable;

typedef struct {
    Comparable *comparables;
} State;

static bool is_comparable_of(const aotc_generic_type *interface, const aotc_type *type) {
    if (interface->arguments.count != 1 || strcmp(interface->name, "java/lang/Comparable") != 0)
        return false;
    const aotc_generic_type *argument = interface->arguments.items[0];
    return argument->tag == 'L' && argument->arguments.count == 0 && !argument->outer &&
           jdk_is_type(type, argument->name);
}

static bool is_self_comparable(aotc_build *build, aotc_type *type) {
    const aotc_signature *signature = aotc_generic_signature(build, aotc_type_declaration(type));
    for (size_t i = 1; signature && i < signature->types.count; i++)
        if (is_comparable_of(signature->types.items[i], type)) return true;
    return false;
}

static void note_comparable(aotc_build *build, aotc_type *type) {
    if (!is_self_comparable(build, type)) return;
    State *state = jdk_state(build, &jdk_comparables_feature);
    Comparable *comparable = aotc_allocate(build, sizeof *comparable);
    *comparable = (Comparable){type, state->comparables};
    state->comparables = comparable;
}

static void list_comparables(aotc_build *build) {
    if (!aotc_reaches_method(build, "aotc/jdk/SelfComparable", "classOf")) return;
    State *state = jdk_state(build, &jdk_comparables_feature);
    size_t count = 0;
    for (Comparable *each = state->comparables; each; each = each->next)
        count += aotc_type_is_instantiated(build, each->type);

    aotc_field *field = jdk_field(build, "aotc/jdk/SelfComparable", "classes");
    aotc_type *array_type = aotc_object_type(aotc_get_field(build, NULL, field).object);
    aotc_object *classes = aotc_new_array(build, array_type, count);
    for (Comparable *each = state->comparables; each; each = each->next)
        if (aotc_type_is_instantiated(build, each->type))
            aotc_set_element(build, classes, --count, aotc_class_object(build, each->type));
    aotc_set_field(build, NULL, field, (aotc_constant){.object = classes});
}

const JdkFeature jdk_comparables_feature = {
    .state_size = sizeof(State),
    .type_reachable = note_comparable,
    .after_analysis = list_comparables,
};
