/* Finds the calls that look up members, and keeps the members of the classes that flow there. */
#include "reflect.h"

#include <string.h>

typedef struct {
    const char *name;
    MemberKind kind;
    unsigned traits;
    size_t owner; /* the position of the class. The name is next, or for an updater last */
} LookupMethod;

static const LookupMethod class_methods[] = {
    {"getField", FIELDS, .traits = LOOKS_BY_NAME | LOOKS_AT_INHERITED},
    {"getFields", FIELDS, .traits = LOOKS_AT_INHERITED},
    {"getDeclaredField", FIELDS, .traits = LOOKS_BY_NAME},
    {"getDeclaredFields", FIELDS, .traits = 0},
    {"getMethod", METHODS, .traits = LOOKS_BY_NAME | LOOKS_AT_INHERITED},
    {"getMethods", METHODS, .traits = LOOKS_AT_INHERITED},
    {"getDeclaredMethod", METHODS, .traits = LOOKS_BY_NAME},
    {"getDeclaredMethods", METHODS, .traits = 0},
    {"getConstructor", CONSTRUCTORS, .traits = LOOKS_BY_PARAMETERS},
    {"getConstructors", CONSTRUCTORS, .traits = 0},
    {"getDeclaredConstructor", CONSTRUCTORS, .traits = LOOKS_BY_PARAMETERS},
    {"getDeclaredConstructors", CONSTRUCTORS, .traits = 0},
    {"newInstance", CONSTRUCTORS, .traits = LOOKS_FOR_PLAIN},
    {"getClasses", .traits = LOOKS_AT_NESTING | LOOKS_AT_INHERITED},
    {"getDeclaredClasses", .traits = LOOKS_AT_NESTING},
    {"getNestMembers", .traits = LOOKS_AT_NESTING},
};

static const LookupMethod handle_methods[] = {
    {"findStatic", METHODS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findVirtual", METHODS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findSpecial", METHODS, LOOKS_BY_NAME | LOOKS_TO_LINK | LOOKS_FOR_SPECIAL, .owner = 1},
    {"bind", METHODS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"unreflectSpecial", .traits = LOOKS_FOR_SPECIAL, .owner = 1},
    {"findConstructor", CONSTRUCTORS, .owner = 1},
    {"findGetter", FIELDS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findSetter", FIELDS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findVarHandle", FIELDS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findStaticGetter", FIELDS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findStaticSetter", FIELDS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
    {"findStaticVarHandle", FIELDS, LOOKS_BY_NAME | LOOKS_TO_LINK, .owner = 1},
};

static const LookupMethod allocation = {"allocateInstance", .traits = LOOKS_TO_ALLOCATE,
                                        .owner = 1};
static const LookupMethod updater = {"newUpdater", FIELDS, .traits = LOOKS_BY_NAME};

#define CLASS "java/lang/Class"
#define LOOKUP "java/lang/invoke/MethodHandles$Lookup"
#define UNSAFE "jdk/internal/misc/Unsafe"

void lookups_rely_on_jdk(aotc_build *build) {
    for (size_t i = 0; i < COUNT_OF(class_methods); i++)
        aotc_rely_on(build, CLASS, class_methods[i].name, "(");
    for (size_t i = 0; i < COUNT_OF(handle_methods); i++)
        aotc_rely_on(build, LOOKUP, handle_methods[i].name, "(");
    aotc_rely_on(build, UNSAFE, allocation.name, "(");
}

static const LookupMethod *row_named(const LookupMethod *rows, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, rows[i].name) == 0) return &rows[i];
    return NULL;
}

static const LookupMethod *lookup_method(aotc_method *method) {
    const char *owner = aotc_type_name(aotc_method_owner(method)), *name = aotc_method_name(method);
    if (strcmp(owner, UNSAFE) == 0) return strcmp(name, allocation.name) == 0 ? &allocation : NULL;
    if (strcmp(owner, "sun/reflect/ReflectionFactory") == 0)
        return strcmp(name, "newConstructorForSerialization") == 0 ? &allocation : NULL;
    if (reflect_starts_with(owner, "java/util/concurrent/atomic/"))
        return strcmp(name, updater.name) == 0 ? &updater : NULL;
    if (strcmp(owner, LOOKUP) == 0)
        return row_named(handle_methods, COUNT_OF(handle_methods), name);
    if (strcmp(owner, CLASS) != 0) return NULL;
    return row_named(class_methods, COUNT_OF(class_methods), name);
}

static bool is_empty(aotc_build *build, aotc_graph *graph, aotc_value *array) {
    aotc_constant constant;
    if (aotc_value_constant(build, array, &constant))
        return aotc_array_length(constant.object) == 0;
    aotc_value *length = aotc_emit_operation(build, graph, "length", 'I', AOTC_PLAIN, &array, 1);
    return aotc_value_constant(build, length, &constant) && constant.integer == 0;
}

static MemberLookup *add_lookup(aotc_build *build, const LookupMethod *method, Source owner) {
    State *state = aotc_state(build);
    MemberLookup *lookup = aotc_allocate(build, sizeof *lookup);
    *lookup = (MemberLookup){.kind = method->kind, .traits = method->traits, .owner = owner};
    list_push(build, &state->lookups, lookup);
    return lookup;
}

void lookups_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    const LookupMethod *method = lookup_method(call->method);
    if (!method) return;
    aotc_value *owner = call->arguments[method->owner];
    size_t name = method == &updater ? call->argument_count - 1 : method->owner + 1;
    MemberLookup *lookup = add_lookup(build, method, sources_describe(build, graph, owner));
    if (method->traits & LOOKS_BY_NAME)
        lookup->name = sources_describe(build, graph, call->arguments[name]);
    if (method->traits & LOOKS_BY_PARAMETERS && is_empty(build, graph, call->arguments[1]))
        lookup->traits |= LOOKS_FOR_PLAIN;
}

void lookups_note_unseen_call(aotc_build *build, aotc_method *method) {
    if (!reflect_mark(build, method, "called unseen")) return;
    sources_note_unseen_call(build, method);
    if (reflect_is_application(aotc_method_owner(method))) return;
    serialization_note_call(build, method);
    Source source = {.caller = method, .is_unseen = true};
    if (lookup_method(method)) add_lookup(build, lookup_method(method), source)->name = source;
}

/* ---- Classes that constants name ---- */

static bool is_accessible(const Member *member) {
    return member->is_open || members_public(member);
}

bool lookups_wants_all(const MemberLookup *lookup) {
    return !(lookup->traits & LOOKS_BY_NAME) || lookup->names.computed_by_application;
}

static void keep_on_constant(aotc_build *build, const MemberLookup *lookup, aotc_type *type) {
    void (*keep)(aotc_build *, aotc_type *, MemberKind, const char *, MemberTest *) =
        lookup->traits & (LOOKS_AT_INHERITED | LOOKS_TO_LINK) ? members_keep_inherited
                                                              : members_keep;
    bool is_by_jdk = !reflect_is_application(aotc_method_owner(lookup->owner.caller));
    facts_note_described(build, type);
    if (lookup->traits & LOOKS_AT_NESTING)
        members_keep_nesting(build, type, lookup->traits & LOOKS_AT_INHERITED);
    else if (lookup->traits & LOOKS_TO_ALLOCATE)
        members_of(build, type)->has_prototype = true;
    else if (lookup->traits & LOOKS_FOR_PLAIN)
        keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
    else if (lookups_wants_all(lookup))
        keep(build, type, lookup->kind, NULL, is_by_jdk ? members_any : is_accessible);
    for (size_t i = 0; i < lookup->names.constants.count; i++)
        keep(build, type, lookup->kind, aotc_object_text(lookup->names.constants.items[i]),
             lookup->traits & LOOKS_AT_INHERITED ? members_public : members_any);
}

/* ---- Calls without dispatch ---- */

/* Any usable method that the application can override may be what a special handle is for. */
static void keep_direct_calls(aotc_build *build, aotc_type *type) {
    if (!reflect_is_application(type) && !(aotc_type_access(type) & AOTC_ACC_INTERFACE)) return;
    const List *methods = &members_of(build, type)->members[METHODS];
    for (size_t i = 0; i < methods->count; i++) {
        Member *method = methods->items[i];
        method->is_directly_callable |=
            method->is_usable && !(method->access & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE |
                                                     AOTC_ACC_FINAL | AOTC_ACC_ABSTRACT));
    }
}

static void keep_special(aotc_build *build, aotc_type *type, const Flow *names) {
    for (; type; type = aotc_type_super(type)) {
        const List *methods = &members_of(build, type)->members[METHODS];
        for (size_t i = 0; i < methods->count; i++) {
            Member *method = methods->items[i];
            method->is_directly_callable |=
                method->is_usable && !(method->access & (AOTC_ACC_STATIC | AOTC_ACC_ABSTRACT)) &&
                aotc_recall(build, names, method->name);
        }
    }
}

static void keep_specials(aotc_build *build, const MemberLookup *lookup) {
    const State *state = aotc_state(build);
    for (size_t i = 0; i < lookup->owners.constants.count; i++)
        keep_special(build, aotc_object_mirrored_type(lookup->owners.constants.items[i]),
                     &lookup->names);
    if (lookup->owners.constants.count == 0 && !lookup->owners.computed_by_application) return;
    for (size_t i = 0; i < state->types.count; i++)
        keep_direct_calls(build, state->types.items[i]);
}

void lookups_keep(aotc_build *build) {
    State *state = aotc_state(build);
    for (size_t i = 0; i < state->lookups.count; i++) {
        MemberLookup *lookup = state->lookups.items[i];
        flows_trace(build, &lookup->owner, &lookup->owners);
        if (lookup->traits & LOOKS_BY_NAME) flows_trace(build, &lookup->name, &lookup->names);
        for (size_t j = 0; j < lookup->owners.constants.count; j++)
            keep_on_constant(build, lookup,
                             aotc_object_mirrored_type(lookup->owners.constants.items[j]));
        state->computes_owners |= lookup->owners.computed_by_application;
        if (reflect_guesses(build, &lookup->owners) && lookup->traits != LOOKS_FOR_SPECIAL)
            member_guesses_add(build, lookup);
        if (lookup->traits & LOOKS_FOR_SPECIAL) keep_specials(build, lookup);
    }
}
