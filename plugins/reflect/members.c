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
                                .name = aotc_field_name(field),
                                .descriptor = aotc_field_descriptor(field),
                                .access = aotc_field_access_flags(field)});
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(class->type, i)); i++) {
        const char *name = aotc_method_name(method);
        if ((has_file && aotc_method_is_added(method)) || strcmp(name, "<clinit>") == 0) continue;
        add_member(build, class, name[0] == '<' ? CONSTRUCTORS : METHODS,
                   (Member){.method = method,
                            .name = name,
                            .descriptor = aotc_method_descriptor(method),
                            .access = aotc_method_access(method)});
    }
}

/* ---- Record components (JVMS 4.7.30) ---- */

static aotc_bytes skip(aotc_bytes bytes, size_t size) {
    return size <= bytes.size ? (aotc_bytes){bytes.data + size, bytes.size - size}
                              : (aotc_bytes){0};
}

/* Takes the first attribute from the bytes, and gives its contents. */
static aotc_bytes take_attribute(aotc_bytes *bytes) {
    size_t size = (size_t)reflect_u2(*bytes, 1) << 16 | reflect_u2(*bytes, 2);
    aotc_bytes contents = skip(*bytes, 6);
    *bytes = skip(contents, size);
    return (aotc_bytes){contents.data, bytes->data ? size : 0};
}

static const char *text_at(const aotc_type *type, aotc_bytes bytes, size_t index) {
    aotc_pool_entry entry = aotc_type_pool_entry(type, reflect_u2(bytes, index));
    return entry.tag == TAG_UTF8 ? entry.text : NULL;
}

static void collect_components(aotc_build *build, Description *class) {
    aotc_bytes rest = aotc_type_attribute(class->type, "Record");
    size_t count = reflect_u2(rest, 0);
    for (rest = skip(rest, 2); count > 0 && rest.data; count--) {
        Member component = {.name = text_at(class->type, rest, 0),
                            .descriptor = text_at(class->type, rest, 1),
                            .component = skip(rest, 4)};
        if (component.name && component.descriptor) add_member(build, class, COMPONENTS, component);
        size_t attributes = reflect_u2(rest, 2);
        for (rest = skip(rest, 6); attributes > 0; attributes--)
            take_attribute(&rest);
    }
}

aotc_bytes members_attribute(const Member *member, const char *name) {
    if (member->field) return aotc_field_attribute(member->field, name);
    if (member->method) return aotc_method_attribute(member->method, name);
    aotc_bytes rest = skip(member->component, 2);
    for (size_t count = reflect_u2(member->component, 0); count > 0; count--) {
        const char *own_name = text_at(member->owner, rest, 0);
        aotc_bytes contents = take_attribute(&rest);
        if (own_name && strcmp(own_name, name) == 0) return contents;
    }
    return (aotc_bytes){0};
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
