/* Records which members are asked for. descriptions.c acts on that. */
#include "reflect.h"

#include <string.h>

static void add_member(aotc_build *build, Description *class, MemberKind kind, Member member) {
    Member *copy = aotc_allocate(build, sizeof *copy);
    *copy = member;
    copy->owner = class->type;
    copy->is_open = class->is_open;
    list_push(build, &class->members[kind], copy);
}

/* What a plugin adds to a class file's members does not show. */
static void collect_members(aotc_build *build, Description *class) {
    bool has_file = aotc_type_pool_size(class->type) > 0;
    aotc_field *field = NULL;
    for (size_t i = 0; (field = aotc_type_field(class->type, i)); i++)
        if (!has_file || !aotc_field_is_added(field))
            add_member(build, class, FIELDS,
                       (Member){.field = field,
                                .declaration = aotc_field_declaration(field),
                                .name = aotc_field_name(field),
                                .descriptor = aotc_field_descriptor(field),
                                .access = aotc_field_access_flags(field)});
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(class->type, i)); i++) {
        const char *name = aotc_method_name(method);
        if ((has_file && aotc_method_is_added(method)) || strcmp(name, "<clinit>") == 0) continue;
        add_member(build, class, name[0] == '<' ? CONSTRUCTORS : METHODS,
                   (Member){.method = method,
                            .declaration = aotc_method_declaration(method),
                            .name = name,
                            .descriptor = aotc_method_descriptor(method),
                            .access = aotc_method_access(method)});
    }
}

static void collect_components(aotc_build *build, Description *class) {
    aotc_record_component component;
    for (size_t i = 0; aotc_type_record_component(class->type, i, &component); i++)
        add_member(build, class, COMPONENTS,
                   (Member){.declaration = component.declaration,
                            .name = component.name,
                            .descriptor = component.descriptor});
}

Description *members_of(aotc_build *build, aotc_type *type) {
    Description *class = aotc_recall(build, type, "description");
    if (class) return class;
    class = aotc_allocate(build, sizeof *class);
    class->type = type;
    class->is_open = reflect_is_open(build, type);
    aotc_remember(build, type, "description", class);
    collect_members(build, class);
    collect_components(build, class);
    return class;
}

/* ---- Asking ---- */

static void note_wish(aotc_build *build) {
    State *state = aotc_state(build);
    state->has_new_wishes = true;
}

static bool is_inherited(MemberKind kind) {
    return kind == FIELDS || kind == METHODS;
}

static bool has_name(const Member *member, const char *name) {
    return !name || strcmp(member->name, name) == 0;
}

void members_list(aotc_build *build, aotc_type *type, MemberKind kind, const char *name) {
    Description *class = members_of(build, type);
    const List *members = &class->members[kind];
    if (class->whole_kinds & 1U << kind || (name && !reflect_mark(build, members, name))) return;
    note_wish(build);
    class->has_names |= name != NULL;
    class->whole_kinds |= name ? 0 : 1U << kind;
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        member->is_listed |= has_name(member, name);
    }
    if (!is_inherited(kind)) return;
    aotc_type *supertype = aotc_type_super(type);
    if (supertype) members_list(build, supertype, kind, name);
    for (size_t i = 0; (supertype = aotc_type_interface(type, i)); i++)
        members_list(build, supertype, kind, name);
}

void members_use_in_case(aotc_build *build, Member *member) {
    if (member->is_usable) return;
    member->is_usable = true;
    note_wish(build);
}

void members_use(aotc_build *build, Member *member) {
    member->is_likely = true;
    members_use_in_case(build, member);
}

bool members_any(const Member *member) {
    return member != NULL;
}

bool members_public(const Member *member) {
    return member->access & AOTC_ACC_PUBLIC;
}

bool members_without_parameters(const Member *member) {
    return reflect_starts_with(member->descriptor, "()");
}

void members_keep(aotc_build *build, aotc_type *type, MemberKind kind, const char *name,
                  MemberTest *test) {
    members_list(build, type, kind, name);
    const List *members = &members_of(build, type)->members[kind];
    for (size_t i = 0; i < members->count; i++)
        if (has_name(members->items[i], name) && test(members->items[i]))
            members_use(build, members->items[i]);
}

void members_keep_inherited(aotc_build *build, aotc_type *type, MemberKind kind, const char *name,
                            MemberTest *test) {
    aotc_type *supertype = NULL;
    for (size_t i = 0; (supertype = aotc_type_supertype(type, i)); i++)
        if (supertype == type || is_inherited(kind))
            members_keep(build, supertype, kind, name, test);
}

/* The application's classes can be allocated too, and their methods called without dispatch. */
void members_keep_for_lookup(aotc_build *build, aotc_type *type, aotc_field *field,
                             aotc_method *method) {
    const unsigned undispatched = AOTC_ACC_STATIC | AOTC_ACC_PRIVATE | AOTC_ACC_FINAL;
    aotc_reach_type(build, type);
    if (aotc_type_component(type)) return;
    aotc_reach_initializer(build, type);
    Description *class = members_of(build, type);
    class->has_prototype |= reflect_is_application(type);
    /* No member has the empty name, but listing it lets the class tell which it has. */
    const char *name = field ? aotc_field_name(field) : method ? aotc_method_name(method) : "";
    MemberKind kind = !method ? FIELDS : name[0] == '<' ? CONSTRUCTORS : METHODS;
    members_list(build, type, kind, kind == CONSTRUCTORS ? NULL : name);
    for (size_t i = 0; i < class->members[kind].count; i++) {
        Member *member = class->members[kind].items[i];
        if (member->field != field || member->method != method) continue;
        members_use(build, member);
        member->is_directly_callable |= kind == METHODS && reflect_is_application(type) &&
                                        !(member->access & (undispatched | AOTC_ACC_ABSTRACT));
    }
}

void members_keep_nesting(aotc_build *build, aotc_type *type, bool is_inherited) {
    for (; type; type = is_inherited ? aotc_type_super(type) : NULL)
        members_of(build, type)->has_nesting = true;
}

void members_preserve(aotc_build *build, aotc_type *type) {
    for (MemberKind kind = FIELDS; kind <= CONSTRUCTORS; kind++)
        members_keep_inherited(build, type, kind, NULL, members_any);
    Description *class = members_of(build, type);
    class->has_nesting = class->has_prototype = true;
    serialization_keep(build, type);
    proxies_wish_one(build, type);
}
