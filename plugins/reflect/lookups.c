/* Works out which members the program's lookups need.
 *
 * Where constants say which class is meant, that class's members are kept. Where the application
 * computes the class, they are kept on each class that it is likely to be. */
#include "reflect.h"

#include <string.h>

enum {
    BY_NAME = 1 << 0,       /* it takes the name */
    BY_PARAMETERS = 1 << 1, /* its second argument is the parameter types */
    PLAIN = 1 << 2,         /* it needs only the constructor without parameters */
    INHERITED = 1 << 3,
    NESTING = 1 << 4,
    ALLOCATION = 1 << 5,
    LINKED = 1 << 6,  /* it resolves as the JVM does, so inherited members need not be public */
    SPECIAL = 1 << 7, /* it calls without dispatch */
};

typedef struct {
    const char *name;
    MemberKind kind;
    unsigned traits;
    size_t owner; /* the position of the class. The name is next, or for an updater last */
} LookupMethod;

static const LookupMethod class_methods[] = {
    {"getField", FIELDS, .traits = BY_NAME | INHERITED},
    {"getFields", FIELDS, .traits = INHERITED},
    {"getDeclaredField", FIELDS, .traits = BY_NAME},
    {"getDeclaredFields", FIELDS, .traits = 0},
    {"getMethod", METHODS, .traits = BY_NAME | INHERITED},
    {"getMethods", METHODS, .traits = INHERITED},
    {"getDeclaredMethod", METHODS, .traits = BY_NAME},
    {"getDeclaredMethods", METHODS, .traits = 0},
    {"getConstructor", CONSTRUCTORS, .traits = BY_PARAMETERS},
    {"getConstructors", CONSTRUCTORS, .traits = 0},
    {"getDeclaredConstructor", CONSTRUCTORS, .traits = BY_PARAMETERS},
    {"getDeclaredConstructors", CONSTRUCTORS, .traits = 0},
    {"newInstance", CONSTRUCTORS, .traits = PLAIN},
    {"getClasses", .traits = NESTING | INHERITED},
    {"getDeclaredClasses", .traits = NESTING},
    {"getNestMembers", .traits = NESTING},
};

static const LookupMethod handle_methods[] = {
    {"findStatic", METHODS, BY_NAME | LINKED, .owner = 1},
    {"findVirtual", METHODS, BY_NAME | LINKED, .owner = 1},
    {"findSpecial", METHODS, BY_NAME | LINKED | SPECIAL, .owner = 1},
    {"bind", METHODS, BY_NAME | LINKED, .owner = 1},
    {"unreflectSpecial", .traits = SPECIAL, .owner = 1},
    {"findConstructor", CONSTRUCTORS, .owner = 1},
    {"findGetter", FIELDS, BY_NAME | LINKED, .owner = 1},
    {"findSetter", FIELDS, BY_NAME | LINKED, .owner = 1},
    {"findVarHandle", FIELDS, BY_NAME | LINKED, .owner = 1},
    {"findStaticGetter", FIELDS, BY_NAME | LINKED, .owner = 1},
    {"findStaticSetter", FIELDS, BY_NAME | LINKED, .owner = 1},
    {"findStaticVarHandle", FIELDS, BY_NAME | LINKED, .owner = 1},
};

static const LookupMethod allocation = {"allocateInstance", .traits = ALLOCATION, .owner = 1};
static const LookupMethod updater = {"newUpdater", FIELDS, .traits = BY_NAME};

/* A call of one of those. */
typedef struct {
    MemberKind kind;
    unsigned traits;
    Source owner, name;
    Flow owners, names;
} MemberLookup;

static const LookupMethod *row_named(const LookupMethod *rows, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, rows[i].name) == 0) return &rows[i];
    return NULL;
}

static const LookupMethod *lookup_method(aotc_method *method) {
    const char *owner = aotc_type_name(aotc_method_owner(method)), *name = aotc_method_name(method);
    if (strcmp(owner, "jdk/internal/misc/Unsafe") == 0)
        return strcmp(name, allocation.name) == 0 ? &allocation : NULL;
    if (reflect_starts_with(owner, "java/util/concurrent/atomic/"))
        return strcmp(name, updater.name) == 0 ? &updater : NULL;
    if (strcmp(owner, "java/lang/invoke/MethodHandles$Lookup") == 0)
        return row_named(handle_methods, COUNT_OF(handle_methods), name);
    if (strcmp(owner, "java/lang/Class") != 0) return NULL;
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
    MemberLookup *lookup = add_lookup(build, method, flows_source_of(build, graph, owner));
    if (method->traits & BY_NAME)
        lookup->name = flows_source_of(build, graph, call->arguments[name]);
    if (method->traits & BY_PARAMETERS && is_empty(build, graph, call->arguments[1]))
        lookup->traits |= PLAIN;
}

void lookups_note_unseen_call(aotc_build *build, aotc_method *method) {
    if (!reflect_mark(build, method, "called unseen")) return;
    flows_note_unseen_call(build, method);
    Source source = {.caller = method, .is_unseen = true};
    if (lookup_method(method)) add_lookup(build, lookup_method(method), source)->name = source;
}

/* ---- Classes that constants name ---- */

/* The application cannot use the JDK's other members, short of --add-opens. */
static bool is_accessible(const Member *member) {
    return reflect_is_application(member->owner) || members_public(member);
}

static bool is_applications_or_objects(const Member *member) {
    return reflect_is_application(member->owner) ||
           (members_public(member) && !aotc_type_super(member->owner));
}

static bool wants_all(const MemberLookup *lookup) {
    return !(lookup->traits & BY_NAME) || lookup->names.computed_by_application;
}

static void keep_nesting(aotc_build *build, aotc_type *type, bool is_inherited) {
    for (; type; type = is_inherited ? aotc_type_super(type) : NULL)
        members_of(build, type)->has_nesting = true;
}

static void keep_on_constant(aotc_build *build, const MemberLookup *lookup, aotc_type *type) {
    void (*keep)(aotc_build *, aotc_type *, MemberKind, const char *, MemberTest *) =
        lookup->traits & (INHERITED | LINKED) ? members_keep_inherited : members_keep;
    bool is_by_jdk = !reflect_is_application(aotc_method_owner(lookup->owner.caller));
    if (lookup->traits & NESTING)
        keep_nesting(build, type, lookup->traits & INHERITED);
    else if (lookup->traits & ALLOCATION)
        members_of(build, type)->has_prototype = true;
    else if (lookup->traits & PLAIN)
        keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
    else if (wants_all(lookup))
        keep(build, type, lookup->kind, NULL, is_by_jdk ? members_any : is_accessible);
    for (size_t i = 0; i < lookup->names.constants.count; i++)
        keep(build, type, lookup->kind, aotc_object_text(lookup->names.constants.items[i]),
             lookup->traits & INHERITED ? members_public : members_any);
}

/* ---- Classes that the application computes ---- */

static void guess(Guesses *guesses, bool *flag) {
    guesses->count += !*flag;
    *flag = true;
}

static void add_guesses(aotc_build *build, Guesses *guesses, const MemberLookup *lookup) {
    if (lookup->traits == SPECIAL) return;
    if (lookup->traits & NESTING)
        guess(guesses, &guesses->nesting);
    else if (lookup->traits & ALLOCATION)
        guess(guesses, &guesses->prototypes);
    else if (lookup->traits & PLAIN)
        guess(guesses, &guesses->plain_constructors);
    else if (wants_all(lookup))
        guess(guesses, &guesses->all[lookup->kind]);

    List *names = &guesses->names[lookup->kind];
    for (size_t i = 0; i < lookup->names.constants.count; i++) {
        const char *name = aotc_object_text(lookup->names.constants.items[i]);
        if (!reflect_mark(build, names, name)) continue;
        list_push(build, names, name);
        guesses->count++;
    }
}

static void keep_on_application(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    members_of(build, type)->has_prototype |= guesses->prototypes;
    if (guesses->nesting) keep_nesting(build, type, true);
    if (guesses->plain_constructors)
        members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
    for (MemberKind kind = FIELDS; kind <= CONSTRUCTORS; kind++)
        if (guesses->all[kind])
            members_keep_inherited(build, type, kind, NULL, is_applications_or_objects);
}

/* Of a JDK class that the application names, it may list all, and call the public constructors. */
static void keep_on_named(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    for (MemberKind kind = FIELDS; kind <= METHODS; kind++)
        if (guesses->all[kind]) members_list(build, type, kind, NULL);
    if (guesses->all[CONSTRUCTORS] || guesses->plain_constructors)
        members_keep(build, type, CONSTRUCTORS, NULL,
                     guesses->all[CONSTRUCTORS] && classes_is_kept_by_name(build, type)
                         ? members_public
                         : members_without_parameters);
}

static bool is_public_collection(aotc_build *build, aotc_type *type) {
    return aotc_type_access(type) & ACC_PUBLIC &&
           (reflect_is_subtype(build, type, "java/util/Collection") ||
            reflect_is_subtype(build, type, "java/util/Map"));
}

static bool is_exposed(const Member *member) {
    return reflect_is_application(member->owner) ||
           member->access & aotc_type_access(member->owner) & ACC_PUBLIC;
}

static void keep_guessed(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    bool is_own = reflect_is_application(type);
    bool is_named = classes_is_kept_by_name(build, type) || flows_is_literal(build, type);
    bool is_instantiated = aotc_type_is_instantiated(build, type);
    Description *class = members_of(build, type);
    size_t progress = guesses->count + is_named + is_instantiated;
    if (class->guesses_seen == progress) return;
    class->guesses_seen = progress;

    /* A substitution class stands for another. */
    if (aotc_descriptor_type(build, aotc_type_descriptor(build, type)) != type) return;
    if (is_own)
        keep_on_application(build, guesses, type);
    else if (is_named)
        keep_on_named(build, guesses, type);
    if ((guesses->plain_constructors || guesses->all[CONSTRUCTORS]) && is_instantiated &&
        is_public_collection(build, type))
        members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);

    for (MemberKind kind = FIELDS; kind <= METHODS; kind++) {
        const List *names = &guesses->names[kind];
        class->has_names |= names->count > 0;
        for (size_t i = 0; (is_own || is_named || is_instantiated) && i < names->count; i++)
            members_keep_inherited(build, type, kind, names->items[i], is_exposed);
    }
}

/* ---- Calls without dispatch ---- */

/* Any usable method that the application can override may be what a special handle is for. */
static void keep_direct_calls(aotc_build *build, aotc_type *type) {
    if (!reflect_is_application(type) && !(aotc_type_access(type) & ACC_INTERFACE)) return;
    const List *methods = &members_of(build, type)->members[METHODS];
    for (size_t i = 0; i < methods->count; i++) {
        Member *method = methods->items[i];
        method->is_directly_callable |=
            method->is_usable &&
            !(method->access & (ACC_STATIC | ACC_PRIVATE | ACC_FINAL | ACC_ABSTRACT));
    }
}

static void keep_special(aotc_build *build, aotc_type *type, const Flow *names) {
    for (; type; type = aotc_type_super(type)) {
        const List *methods = &members_of(build, type)->members[METHODS];
        for (size_t i = 0; i < methods->count; i++) {
            Member *method = methods->items[i];
            method->is_directly_callable |= method->is_usable &&
                                            !(method->access & (ACC_STATIC | ACC_ABSTRACT)) &&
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
        if (lookup->traits & BY_NAME) flows_trace(build, &lookup->name, &lookup->names);
        for (size_t j = 0; j < lookup->owners.constants.count; j++)
            keep_on_constant(build, lookup,
                             aotc_object_mirrored_type(lookup->owners.constants.items[j]));
        if (reflect_guesses(build, &lookup->owners)) add_guesses(build, &state->guesses, lookup);
        if (lookup->traits & SPECIAL) keep_specials(build, lookup);
    }
    for (size_t i = 0; state->guesses.count && i < state->types.count; i++)
        if (aotc_type_origin(state->types.items[i]) != AOTC_FROM_PLUGIN)
            keep_guessed(build, &state->guesses, state->types.items[i]);
}
