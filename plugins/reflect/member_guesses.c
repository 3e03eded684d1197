/* Keeps members for the lookups in classes that the application computes, on each class that such
 * a class is likely to be. */
#include "reflect.h"

#include <string.h>

/* What is looked up in the subtypes of a bound. */
typedef struct {
    aotc_type *bound;
    bool all[MEMBER_KIND_COUNT];
    List names[MEMBER_KIND_COUNT];
    bool plain_constructors, nesting, prototypes;
} Guesses;

/* Scripts and templates call the methods of these kinds of value by name. */
static const char *const value_types[] = {
    "java/lang/CharSequence", "java/lang/Comparable", "java/lang/Iterable",  "java/lang/Throwable",
    "java/util/Iterator",     "java/util/Map",        "java/util/Map$Entry", "java/util/Optional",
};

/* ---- What is looked up ---- */

static Guesses *guesses_within(aotc_build *build, aotc_type *bound) {
    State *state = aotc_state(build);
    Guesses *guesses = aotc_recall(build, bound, "guesses");
    if (guesses) return guesses;
    guesses = aotc_allocate(build, sizeof *guesses);
    guesses->bound = bound;
    aotc_remember(build, bound, "guesses", guesses);
    list_push(build, &state->guesses, guesses);
    return guesses;
}

static bool *flag_for(Guesses *guesses, const MemberLookup *lookup) {
    if (lookup->traits & LOOKS_AT_NESTING) return &guesses->nesting;
    if (lookup->traits & LOOKS_TO_ALLOCATE) return &guesses->prototypes;
    if (lookup->traits & LOOKS_FOR_PLAIN) return &guesses->plain_constructors;
    return lookups_wants_all(lookup) ? &guesses->all[lookup->kind] : NULL;
}

static void add_within(aotc_build *build, aotc_type *bound, const MemberLookup *lookup) {
    static const char *const kinds[] = {"fields", "methods", "constructors"};
    State *state = aotc_state(build);
    Guesses *guesses = guesses_within(build, bound);
    bool *flag = flag_for(guesses, lookup);
    if (flag && !*flag) {
        *flag = true;
        state->guess_count++;
        if (flag == &guesses->all[lookup->kind])
            aotc_report(build, AOTC_DETAIL, NULL, 0, "%s may look up all %s of any %s",
                        aotc_method_display_name(build, lookup->owner.caller), kinds[lookup->kind],
                        aotc_type_display_name(build, bound));
    }
    List *names = &guesses->names[lookup->kind];
    for (size_t i = 0; i < lookup->names.constants.count; i++) {
        const char *name = aotc_object_text(lookup->names.constants.items[i]);
        if (!reflect_mark(build, names, name)) continue;
        list_push(build, names, name);
        state->guess_count++;
    }
}

void member_guesses_add(aotc_build *build, const MemberLookup *lookup) {
    const Flow *owners = &lookup->owners;
    if (owners->unknown_in) add_within(build, aotc_find_type(build, "java/lang/Object"), lookup);
    for (size_t i = 0; !owners->unknown_in && i < owners->bounds.count; i++)
        add_within(build, owners->bounds.items[i], lookup);
}

/* ---- The application's classes ---- */

static bool has_sign_of_use(aotc_build *build, const Member *member) {
    return facts_has_mention(build, member->name) || facts_is_own(build, member->owner) ||
           aotc_has_visible_annotations(member->declaration) ||
           (member->name[0] == '<' && (classes_is_kept_by_name(build, member->owner) ||
                                       facts_is_literal(build, member->owner)));
}

/* Of the JDK's supertypes, only Object has its methods made usable, and those that are open their
 * fields. */
static void keep_all(aotc_build *build, aotc_type *type, MemberKind kind) {
    const List *members = &members_of(build, type)->members[kind];
    bool is_applications = reflect_is_application(type);
    if (!reflect_mark(build, members, "all guessed")) return;
    members_list(build, type, kind, NULL);
    for (size_t i = 0; i < members->count; i++) {
        Member *member = members->items[i];
        if (is_applications && has_sign_of_use(build, member))
            members_use(build, member);
        else if (is_applications ||
                 (kind == FIELDS ? member->is_open
                                 : members_public(member) && !aotc_type_super(type)))
            members_use_in_case(build, member);
    }
    aotc_type *supertype = aotc_type_super(type);
    if (kind == CONSTRUCTORS || !supertype) return;
    keep_all(build, supertype, kind);
    for (size_t i = 0; (supertype = aotc_type_interface(type, i)); i++)
        keep_all(build, supertype, kind);
}

static void keep_on_application(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    members_of(build, type)->has_prototype |= guesses->prototypes;
    if (guesses->nesting) members_keep_nesting(build, type, true);
    if (guesses->plain_constructors)
        members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
    for (MemberKind kind = FIELDS; kind <= CONSTRUCTORS; kind++)
        if (guesses->all[kind]) keep_all(build, type, kind);
}

/* ---- The JDK's classes ---- */

static bool is_named(aotc_build *build, aotc_type *type) {
    return classes_is_kept_by_name(build, type) || facts_is_literal(build, type);
}

static bool is_collection(aotc_build *build, aotc_type *type) {
    return reflect_is_subtype(build, type, "java/util/Collection") ||
           reflect_is_subtype(build, type, "java/util/Map");
}

/* Whether the application may well hold an instance, though it need not name the class. */
static bool is_value(aotc_build *build, aotc_type *type) {
    const char *name = aotc_type_name(type);
    bool is_everyday = reflect_starts_with(name, "java/util/") && !strchr(name + 10, '/');
    if (!aotc_type_is_instantiated(build, type) ||
        !(is_everyday || facts_is_referred_to(build, type)))
        return false;
    for (size_t i = 0; i < COUNT_OF(value_types); i++)
        if (reflect_is_subtype(build, type, value_types[i])) return true;
    return false;
}

/* A package is opened so that a serializer can take its objects apart, and put them together. */
static void keep_on_opened(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    if (guesses->all[FIELDS]) keep_all(build, type, FIELDS);
    if (aotc_type_is_instantiated(build, type))
        members_of(build, type)->has_prototype |= guesses->prototypes;
}

static void keep_on_jdk(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    bool is_listed =
        is_named(build, type) || facts_is_referred_to(build, type) || is_value(build, type);
    for (MemberKind kind = FIELDS; is_listed && kind <= CONSTRUCTORS; kind++)
        if (guesses->all[kind]) members_list(build, type, kind, NULL);
    if (is_listed && members_of(build, type)->is_open) keep_on_opened(build, guesses, type);
    if (is_listed && guesses->nesting) members_keep_nesting(build, type, true);

    if (guesses->all[CONSTRUCTORS] && classes_is_kept_by_name(build, type))
        members_keep(build, type, CONSTRUCTORS, NULL, members_public);
    bool is_made = is_named(build, type) ||
                   (aotc_type_is_instantiated(build, type) &&
                    aotc_type_access(type) & AOTC_ACC_PUBLIC && is_collection(build, type));
    if (is_made && (guesses->all[CONSTRUCTORS] || guesses->plain_constructors))
        members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
}

/* Frameworks call a method through whichever public class or interface declares it. */
static void use_declarations(aotc_build *build, const Member *like) {
    aotc_type *type = NULL;
    for (size_t i = 0; (type = aotc_type_supertype(like->owner, i)); i++) {
        const List *members = &members_of(build, type)->members[METHODS];
        for (size_t j = 0; aotc_type_access(type) & AOTC_ACC_PUBLIC && j < members->count; j++) {
            Member *member = members->items[j];
            if (members_public(member) && strcmp(member->name, like->name) == 0 &&
                strcmp(member->descriptor, like->descriptor) == 0)
                members_use_in_case(build, member);
        }
    }
}

/* Code that is in the image anyway costs little more than its invoker. A class that is found by
 * name is there for a script or a configuration, which names the members too. */
static void use_worthy(aotc_build *build, aotc_type *type, MemberKind kind) {
    bool is_found_by_name = classes_is_kept_by_name(build, type), is_held = is_value(build, type);
    bool is_held_by_name = is_held && facts_is_referred_to(build, type);
    for (; type && (is_found_by_name || is_held); type = aotc_type_super(type)) {
        const List *members = &members_of(build, type)->members[kind];
        for (size_t i = 0; i < members->count; i++) {
            Member *member = members->items[i];
            if (member->is_usable || !members_public(member)) continue;
            bool is_worthy =
                (is_held && member->method && aotc_method_is_reachable(build, member->method)) ||
                (is_found_by_name && facts_has_word(build, member->name)) ||
                (is_held_by_name && facts_has_mention(build, member->name));
            if (is_worthy && kind == FIELDS)
                members_use_in_case(build, member);
            else if (is_worthy && reflect_mark(build, member, "declarations used"))
                use_declarations(build, member);
        }
    }
}

/* ---- All classes ---- */

static bool is_exposed(const Member *member) {
    return member->is_open || member->access & aotc_type_access(member->owner) & AOTC_ACC_PUBLIC;
}

static void keep_by_names(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    size_t count = guesses->names[FIELDS].count + guesses->names[METHODS].count;
    if (count == 0 ||
        !reflect_mark(build, type,
                      aotc_format(build, "%zu names in %s", count, aotc_type_name(guesses->bound))))
        return;
    for (MemberKind kind = FIELDS; kind <= METHODS; kind++) {
        const List *members = &members_of(build, type)->members[kind];
        for (size_t i = 0; guesses->names[kind].count && i < members->count; i++) {
            const Member *member = members->items[i];
            if (aotc_recall(build, &guesses->names[kind], member->name))
                members_keep(build, type, kind, member->name, is_exposed);
        }
    }
}

static void keep_guessed(aotc_build *build, const Guesses *guesses, aotc_type *type) {
    bool is_applications = reflect_is_application(type);
    if (is_applications)
        keep_on_application(build, guesses, type);
    else
        keep_on_jdk(build, guesses, type);
    if (!is_applications && !is_named(build, type) && !aotc_type_is_instantiated(build, type))
        return;
    aotc_type *supertype = NULL;
    for (size_t i = 0; (supertype = aotc_type_supertype(type, i)); i++)
        keep_by_names(build, guesses, supertype);
}

static void keep_on(aotc_build *build, aotc_type *type) {
    const State *state = aotc_state(build);
    Description *class = members_of(build, type);
    size_t progress = state->guess_count + is_named(build, type) +
                      aotc_type_is_instantiated(build, type) + facts_is_referred_to(build, type);
    bool is_stale = class->guesses_seen != progress;
    class->guesses_seen = progress;
    for (size_t i = 0; i < state->guesses.count; i++) {
        const Guesses *guesses = state->guesses.items[i];
        if (!aotc_is_subtype(type, guesses->bound)) continue;
        if (is_stale) keep_guessed(build, guesses, type);
        if (reflect_is_application(type)) continue;
        for (MemberKind kind = FIELDS; kind <= METHODS; kind++)
            if (guesses->all[kind]) use_worthy(build, type, kind);
    }
}

/* Generated classes have no names, and a substitution class stands for another. */
static bool is_candidate(aotc_build *build, aotc_type *type) {
    if (aotc_type_component(type)) return false;
    if (reflect_is_application(type) && !facts_is_at_hand(build, type)) return false;
    return aotc_type_origin(type) != AOTC_FROM_PLUGIN &&
           (members_of(build, type)->guesses_seen ||
            aotc_descriptor_type(build, aotc_type_descriptor(build, type)) == type);
}

void member_guesses_keep(aotc_build *build) {
    const State *state = aotc_state(build);
    for (size_t i = 0; state->guess_count && i < state->types.count; i++)
        if (is_candidate(build, state->types.items[i])) keep_on(build, state->types.items[i]);
}
