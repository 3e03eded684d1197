/* Makes the ClassData and MemberData objects of the image heap.
 *
 * Each part is made only once reachable code can use it, so asking for a member costs nothing in a
 * program that does not reflect. */
#include "reflect.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The parts of a class or member. */
enum {
    PART_SIGNATURE = 1 << 0,
    PART_ANNOTATIONS = 1 << 1,
    PART_USE = 1 << 2,
    PART_DIRECT_CALL = 1 << 3,
    PART_NAMES = 1 << 4,
    PART_MEMBER_CLASSES = 1 << 5,
    PART_NEST = 1 << 6,
    PART_PERMITTED = 1 << 7,
    PART_PROTOTYPE = 1 << 8,
    PART_ENCLOSING = 1 << 9,
    PART_FRAME_TYPES = 1 << 10,
    PART_UNSEEN_CALL = 1 << 11,
};

static const char *const list_fields[] = {"fields", "methods", "constructors", "components"};

/* What reachable code can use. */
typedef struct {
    bool lists[MEMBER_KIND_COUNT], uses[MEMBER_KIND_COUNT];
    unsigned parts;
} Demand;

static Demand current_demand(aotc_build *build) {
    static const struct {
        const char *owner, *field;
        unsigned part;
    } readers[] = {
        {"ClassData", "constants", PART_ANNOTATIONS},
        {"ClassData", "nameHashes", PART_NAMES},
        {"ClassData", "memberClasses", PART_MEMBER_CLASSES},
        {"ClassData", "nestMembers", PART_NEST},
        {"ClassData", "permittedSubclasses", PART_PERMITTED},
        {"ClassData", "prototype", PART_PROTOTYPE},
        {"MemberData", "directInvoker", PART_DIRECT_CALL},
    };
    Demand demand = {
        .uses = {
            [FIELDS] = aotc_reaches_method(build, "aotc/reflect/Members", "locate"),
            [METHODS] = aotc_reaches_method(build, "aotc/reflect/MethodCall", "invoke"),
            [CONSTRUCTORS] = aotc_reaches_method(build, "aotc/reflect/Construction", "newInstance"),
        }};
    for (MemberKind kind = METHODS; kind <= CONSTRUCTORS; kind++)
        demand.uses[kind] |= aotc_reaches_method(build, "aotc/reflect/ListedMember", "run");
    for (MemberKind kind = 0; kind < MEMBER_KIND_COUNT; kind++)
        demand.lists[kind] = reflect_is_read(build, "ClassData", list_fields[kind]);
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        if (reflect_is_read(build, readers[i].owner, readers[i].field))
            demand.parts |= readers[i].part;
    if (aotc_reaches_method(build, "sun/reflect/generics/repository/AbstractRepository", "<init>"))
        demand.parts |= PART_SIGNATURE;
    if (aotc_reaches_method(build, "java/lang/Class", "getEnclosingMethod") ||
        aotc_reaches_method(build, "java/lang/Class", "getEnclosingConstructor"))
        demand.parts |= PART_ENCLOSING;
    /* StackWalker finds the type of a frame's method by reflection. */
    if (aotc_reaches_method(build, "java/lang/WalkedFrame", "methodType"))
        demand.parts |= PART_FRAME_TYPES;
    return demand;
}

/* True once for a part that is wanted. */
static bool is_due(unsigned wanted, unsigned *done, unsigned part) {
    if (!(wanted & part) || *done & part) return false;
    *done |= part;
    return true;
}

static aotc_object *data_of(aotc_build *build, Description *class) {
    if (class->data) return class->data;
    class->data = aotc_new_instance(build, reflect_type(build, "ClassData"));
    aotc_method *initializer = aotc_find_method(build, class->type, "<clinit>", NULL);
    reflect_set_integer(build, class->data, "hasInitializer",
                        initializer && !aotc_method_is_added(initializer));
    reflect_set_object(build, aotc_class_object(build, class->type), "data", class->data);
    return class->data;
}

static void set_if_any(aotc_build *build, Description *class, const char *field,
                       aotc_object *value) {
    if (value) reflect_set_object(build, data_of(build, class), field, value);
}

/* ---- Members ---- */

static aotc_type *type_or_missing(aotc_build *build, const char *descriptor, const char **missing) {
    aotc_type *type = aotc_descriptor_type(build, descriptor);
    if (type) {
        facts_note_described(build, type);
        return type;
    }
    *missing = descriptor[0] == '['
                   ? descriptor
                   : aotc_format(build, "%.*s", (int)strlen(descriptor) - 2, descriptor + 1);
    return aotc_find_type(build, "java/lang/Object");
}

/* The JDK never hands these arrays out, so members can share them. */
static aotc_object *shared_array(aotc_build *build, const List *types) {
    static const char arrays; /* a handle */
    enum { DIGITS = 2 * sizeof(uintptr_t) };
    char *key = aotc_allocate(build, DIGITS * types->count + 1);
    for (size_t i = 0; i < types->count; i++)
        (void)snprintf(key + DIGITS * i, DIGITS + 1, "%0*" PRIxPTR, DIGITS,
                       (uintptr_t)types->items[i]);
    if (!aotc_recall(build, &arrays, key))
        aotc_remember(build, &arrays, key, reflect_class_array(build, types));
    return aotc_recall(build, &arrays, key);
}

aotc_object *descriptions_parameter_types(aotc_build *build, const char *descriptor,
                                          const char **missing) {
    List types = {0};
    const char *parameter = NULL;
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++)
        list_push(build, &types, type_or_missing(build, parameter, missing));
    return shared_array(build, &types);
}

static void add_if_present(aotc_build *build, List *types, const char *name) {
    aotc_type *type = aotc_find_type(build, name);
    if (type) list_push(build, types, type);
}

static void describe(aotc_build *build, Member *member) {
    aotc_object *data = member->data = aotc_new_instance(build, reflect_type(build, "MemberData"));
    const char *missing = NULL, *descriptor = member->descriptor;
    if (member->method) {
        List thrown = {0};
        for (const char *name; (name = aotc_method_exception(member->method, thrown.count));) {
            aotc_type *type = aotc_find_type(build, name);
            if (!type) missing = name;
            if (!type) break;
            list_push(build, &thrown, type);
        }
        reflect_set_object(build, data, "exceptionTypes", shared_array(build, &thrown));
        reflect_set_object(build, data, "parameterTypes",
                           descriptions_parameter_types(build, descriptor, &missing));
        descriptor = aotc_result_descriptor(build, descriptor);
    }
    reflect_set_object(build, data, "name", aotc_string(build, member->name));
    reflect_set_integer(build, data, "modifiers", member->access);
    reflect_set_object(build, data, "type",
                       aotc_class_object(build, type_or_missing(build, descriptor, &missing)));
    if (!missing) return;
    reflect_set_object(build, data, "missingClass", aotc_string(build, missing));
    member->done |= PART_USE | PART_DIRECT_CALL;
}

static void write_list(aotc_build *build, Description *class, MemberKind kind, const List *listed) {
    aotc_type *type = aotc_array_type(build, reflect_type(build, "MemberData"));
    aotc_object *array = aotc_new_array(build, type, listed->count);
    for (size_t i = 0; i < listed->count; i++)
        aotc_set_element(build, array, i, ((const Member *)listed->items[i])->data);
    set_if_any(build, class, list_fields[kind], array);
}

static void update_list(aotc_build *build, Description *class, MemberKind kind) {
    const List *members = &class->members[kind];
    size_t count = class->whole_kinds >> kind & 1; /* so that an empty whole list is written too */
    for (size_t i = 0; i < members->count; i++)
        count += ((const Member *)members->items[i])->is_listed;
    if (count == class->written[kind]) return;
    class->written[kind] = count;

    List listed = {0};
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        if (member->is_listed && !member->data) describe(build, member);
        if (member->is_listed) list_push(build, &listed, member);
    }
    write_list(build, class, kind, &listed);
    reflect_set_integer(build, class->data, "wholeKinds", class->whole_kinds);
}

static void remark_on(aotc_build *build, const Member *member) {
    if (!aotc_wants_remarks(build)) return;
    aotc_remark remark = {.kind = member->field ? "field" : "method",
                          .text = member->is_likely ? "reflection is likely to use it"
                                                    : "a lookup in a computed class may find it",
                          .method = member->method};
    if (member->field) remark.name = aotc_field_display_name(build, member->field);
    aotc_add_remark(build, &remark);
}

static void make_usable(aotc_build *build, Description *class, Member *member, List *invoked) {
    bool is_constructor = member->name[0] == '<', is_static = member->access & AOTC_ACC_STATIC;
    remark_on(build, member);
    if (member->field && !is_static) {
        reflect_set_integer(build, member->data, "offset", aotc_field_offset(build, member->field));
        return;
    }
    if (is_constructor && aotc_type_access(class->type) & AOTC_ACC_ENUM) return;
    class->has_prototype |= is_constructor;
    if (is_static) aotc_reach_initializer(build, class->type);
    list_push(build, invoked, member);
}

/* The members of a class that need new invokers. */
typedef struct {
    List likely, unlikely, direct;
} Invoked;

static void update_members(aotc_build *build, Description *class, MemberKind kind,
                           const Demand *demand, Invoked *invoked) {
    update_list(build, class, kind);
    for (size_t i = 0; class->written[kind] && i < class->members[kind].count; i++) {
        Member *member = class->members[kind].items[i];
        if (!member->data) continue;
        if (is_due(demand->parts, &member->done, PART_SIGNATURE))
            reflect_set_object(build, member->data, "signature",
                               attributes_signature(build, class, member));
        if (is_due(demand->parts, &member->done, PART_ANNOTATIONS))
            reflect_set_object(build, member->data, "attributes",
                               attributes_annotations(build, class, member));
        if (member->is_usable && demand->uses[kind] && is_due(PART_USE, &member->done, PART_USE))
            make_usable(build, class, member,
                        member->is_likely ? &invoked->likely : &invoked->unlikely);
        if (member->method && member->is_likely && demand->uses[kind] &&
            is_due(PART_UNSEEN_CALL, &member->done, PART_UNSEEN_CALL))
            lookups_note_unseen_call(build, member->method);
        if (member->is_directly_callable && is_due(demand->parts, &member->done, PART_DIRECT_CALL))
            list_push(build, &invoked->direct, member);
    }
}

/* ---- Classes ---- */

static uint32_t string_hash(aotc_build *build, const char *text) {
    size_t length = 0;
    const uint16_t *units = aotc_to_utf16(build, text, &length);
    uint32_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = 31 * hash + units[i];
    return hash;
}

/* A constructor goes by the names of its parameters' classes, as Class.getName gives them. */
static uint32_t member_hash(aotc_build *build, const Member *member) {
    if (member->name[0] != '<') return string_hash(build, member->name);
    uint32_t hash = 0;
    const char *parameter = NULL;
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, member->descriptor, i)); i++) {
        if (parameter[0] == 'L')
            parameter = aotc_format(build, "%.*s", (int)strlen(parameter) - 2, parameter + 1);
        else if (parameter[0] != '[')
            parameter = aotc_type_name(aotc_descriptor_type(build, parameter));
        hash = 31 * hash + string_hash(build, aotc_replace_character(build, parameter, '/', '.'));
    }
    return hash;
}

/* As ClassData.mayHave expects. */
static aotc_object *name_hashes(aotc_build *build, const Description *class) {
    size_t count = 0;
    for (MemberKind kind = FIELDS; kind <= CONSTRUCTORS; kind++)
        count += class->members[kind].count;
    aotc_object *array = aotc_new_array(build, aotc_find_type(build, "[I"), count);
    uint32_t *hashes = aotc_array_data(array);
    for (MemberKind kind = FIELDS; kind <= CONSTRUCTORS; kind++)
        for (size_t i = 0; i < class->members[kind].count; i++)
            *hashes++ = 3 * member_hash(build, class->members[kind].items[i]) + kind;
    return array;
}

static aotc_object *member_classes(aotc_build *build, aotc_type *type) {
    List types = {0};
    aotc_inner_class row;
    for (size_t i = 0; aotc_type_inner_class(type, i, &row); i++)
        if (row.outer && strcmp(row.outer, aotc_type_name(type)) == 0)
            add_if_present(build, &types, row.name);
    return reflect_class_array(build, &types);
}

static aotc_object *nest_members(aotc_build *build, aotc_type *host) {
    List types = {0};
    list_push(build, &types, host);
    const char *name = NULL;
    for (size_t i = 0; (name = aotc_type_nest_member(host, i)); i++)
        add_if_present(build, &types, name);
    return reflect_class_array(build, &types);
}

static aotc_object *permitted_subclasses(aotc_build *build, aotc_type *type) {
    if (!aotc_type_permitted_subclass(type, 0)) return NULL;
    List types = {0};
    const char *name = NULL;
    for (size_t i = 0; (name = aotc_type_permitted_subclass(type, i)); i++)
        add_if_present(build, &types, name);
    return reflect_class_array(build, &types);
}

static aotc_object *prototype(aotc_build *build, aotc_type *type) {
    if (aotc_type_access(type) & (AOTC_ACC_ABSTRACT | AOTC_ACC_INTERFACE) ||
        strcmp(aotc_type_name(type), "java/lang/Class") == 0)
        return NULL;
    aotc_reach_initializer(build, type);
    return aotc_new_instance(build, type);
}

static aotc_type *optional_class(aotc_build *build, const char *name) {
    return name ? aotc_find_type(build, name) : NULL;
}

static void list_code(aotc_build *build, aotc_type *type) {
    members_list(build, type, METHODS, NULL);
    members_list(build, type, CONSTRUCTORS, NULL);
}

/* Asks for what the class's own parts lead to. */
static void follow_parts(aotc_build *build, Description *class, const Demand *demand) {
    aotc_type *type = class->type, *other = NULL;
    if (reflect_is_application(type) && is_due(demand->parts, &class->done, PART_ENCLOSING) &&
        (other = optional_class(build, aotc_type_enclosing_method(type).owner)))
        list_code(build, other);
    if (reflect_is_application(type) && is_due(demand->parts, &class->done, PART_FRAME_TYPES))
        list_code(build, type);
    if (class->has_nesting && demand->parts & PART_NEST &&
        (other = optional_class(build, aotc_type_nest_host(type))) &&
        !members_of(build, other)->has_nesting) {
        State *state = aotc_state(build);
        state->has_new_wishes = members_of(build, other)->has_nesting = true;
    }
    if (!demand->lists[COMPONENTS] || !aotc_type_is_record(type)) return;
    const List *components = &class->members[COMPONENTS];
    members_list(build, type, COMPONENTS, NULL);
    for (size_t i = 0; i < components->count; i++)
        members_keep(build, type, METHODS, ((const Member *)components->items[i])->name,
                     members_without_parameters);
}

static void update_parts(aotc_build *build, Description *class, unsigned parts) {
    const State *state = aotc_state(build);
    aotc_type *type = class->type;
    if (is_due(parts, &class->done, PART_SIGNATURE))
        set_if_any(build, class, "signature", attributes_signature(build, class, NULL));
    if (is_due(parts, &class->done, PART_ANNOTATIONS))
        set_if_any(build, class, "attributes", attributes_annotations(build, class, NULL));
    if (is_due(parts, &class->done, PART_PERMITTED))
        set_if_any(build, class, "permittedSubclasses", permitted_subclasses(build, type));
    if ((class->has_names || state->computes_owners || reflect_is_application(type)) &&
        is_due(parts, &class->done, PART_NAMES))
        set_if_any(build, class, "nameHashes", name_hashes(build, class));
    if (class->has_nesting && is_due(parts, &class->done, PART_MEMBER_CLASSES))
        set_if_any(build, class, "memberClasses", member_classes(build, type));
    if (class->has_nesting && is_due(parts, &class->done, PART_NEST))
        set_if_any(build, class, "nestMembers", nest_members(build, type));
    if (class->has_prototype && is_due(parts, &class->done, PART_PROTOTYPE))
        set_if_any(build, class, "prototype", prototype(build, type));
    if (class->is_proxy) reflect_set_integer(build, data_of(build, class), "isProxy", true);
    if (class->is_kept_for_streams)
        reflect_set_integer(build, data_of(build, class), "isKeptForStreams", true);
}

static void update_constants(aotc_build *build, Description *class) {
    const List *constants = &class->constants;
    if (constants->count == class->constants_written) return;
    class->constants_written = constants->count;
    aotc_object *array =
        aotc_new_array(build, aotc_find_type(build, "[Ljava/lang/Object;"), constants->count);
    for (size_t i = 0; i < constants->count; i++)
        aotc_set_element(build, array, i, constants->items[i]);
    set_if_any(build, class, "constants", array);
}

void descriptions_update(aotc_build *build) {
    const State *state = aotc_state(build);
    aotc_type *class_type = aotc_find_type(build, "java/lang/Class");
    if (!aotc_field_is_read(build, aotc_find_field(build, class_type, "data"))) return;
    Demand demand = current_demand(build);
    for (size_t i = 0; i < state->types.count; i++) {
        aotc_type *type = state->types.items[i];
        if (aotc_type_kind(type) != 'L' || aotc_type_component(type)) continue;
        Description *class = members_of(build, type);
        follow_parts(build, class, &demand);
        Invoked invoked = {0};
        for (MemberKind kind = 0; kind < MEMBER_KIND_COUNT; kind++)
            if (demand.lists[kind]) update_members(build, class, kind, &demand, &invoked);
        invokers_make(build, class, &invoked.likely, false);
        invokers_make(build, class, &invoked.unlikely, false);
        invokers_make(build, class, &invoked.direct, true);
        update_parts(build, class, demand.parts);
        update_constants(build, class);
    }
}
