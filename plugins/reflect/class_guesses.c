/* Guesses which classes of the class path are meant by the names that the application computes:
 * from the pieces of names, from what the instances are cast to, and from annotations. */
#include "reflect.h"

#include <ctype.h>
#include <string.h>

enum {
    SHORTEST_PREFIX = 3,
    SHORTEST_SUFFIX = 4,
    MATCH_LIMIT = 256, /* a rule that fits more classes of libraries says little about each */
    MAKER_DEPTH = 3,
};

/* A class file of the application. */
typedef struct {
    const char *name; /* binary */
    aotc_type *type;  /* once all are loaded, if it can have instances */
    bool is_in_directory, is_kept;
} Candidate;

static const List *all_classes(aotc_build *build) {
    State *state = aotc_state(build);
    if (state->all_classes.count) return &state->all_classes;
    const List *files = files_of_class_path(build);
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        if (aotc_entry_origin(file->entry) != AOTC_FROM_APPLICATION) continue;
        const char *name = files_class_name(build, file);
        if (!name || !name[0]) continue;
        Candidate *candidate = aotc_allocate(build, sizeof *candidate);
        *candidate =
            (Candidate){.name = name, .is_in_directory = aotc_entry_is_directory(file->entry)};
        list_push(build, &state->all_classes, candidate);
    }
    return &state->all_classes;
}

static void keep(aotc_build *build, Candidate *candidate, const char *reason) {
    candidate->is_kept = true;
    classes_keep_named(build, candidate->name, reason);
}

typedef bool Rule(aotc_build *build, const Candidate *candidate, const void *subject);

static void keep_matches(aotc_build *build, Rule *rule, const void *subject, const char *reason) {
    const List *classes = all_classes(build);
    List matches = {0};
    for (size_t i = 0; i < classes->count; i++)
        if (rule(build, classes->items[i], subject)) list_push(build, &matches, classes->items[i]);
    size_t count = 0;
    for (size_t i = 0; i < matches.count; i++) {
        Candidate *match = matches.items[i];
        if (match->is_kept || (matches.count > MATCH_LIMIT && !match->is_in_directory)) continue;
        keep(build, match,
             aotc_format(build, "a computed name may be that of any class %s", reason));
        count++;
    }
    if (count) aotc_report(build, AOTC_DETAIL, NULL, 0, "keeping %zu classes %s", count, reason);
}

/* ---- Pieces of names ---- */

static bool is_reachable_class(aotc_build *build, const char *name) {
    aotc_type *type = aotc_loaded_type(build, aotc_replace_character(build, name, '.', '/'));
    return type && aotc_type_is_reachable(build, type);
}

/* Whether a mention is the class's package, and perhaps the start of its own name. A mention of the
 * class around it is none. */
static bool has_mentioned_prefix(aotc_build *build, const char *name) {
    const char *dot = strrchr(name, '.');
    size_t shortest = dot ? (size_t)(dot + 1 - name) : SHORTEST_PREFIX;
    char *prefix = aotc_format(build, "%s", name);
    for (size_t length = strlen(name) - 1; length >= shortest; length--) {
        prefix[length] = '\0';
        if (name[length] != '$' && facts_has_mention(build, prefix)) return true;
    }
    return false;
}

/* Whether it is a mentioned package with a mentioned class, or a known class with a mentioned
 * ending, as in type.getName() + "Impl". */
static bool has_mentioned_halves(aotc_build *build, const char *name) {
    const char *dot = strrchr(name, '.'), *own = dot ? dot + 1 : name;
    if (dot && (facts_has_mention(build, dot) || facts_has_mention(build, own)) &&
        facts_has_mention(build, aotc_format(build, "%.*s", (int)(dot - name), name)))
        return true;
    for (const char *ending = own + (*own != '\0'); *ending; ending++) {
        if (!(isupper((unsigned char)*ending) || *ending == '$' || *ending == '_') ||
            !facts_has_mention(build, ending))
            continue;
        const char *start = aotc_format(build, "%.*s", (int)(ending - name), name);
        if (facts_has_mention(build, start) || is_reachable_class(build, start)) return true;
    }
    return false;
}

/* Interpreters import the JDK's everyday packages, and scripts give the rest of the name. */
static void keep_imported(aotc_build *build, aotc_type *type) {
    const char *name = aotc_type_name(type), *slash = strrchr(name, '/');
    if (!reflect_starts_with(name, "java/") || !(aotc_type_access(type) & AOTC_ACC_PUBLIC) ||
        classes_is_kept_by_name(build, type) || !facts_has_word(build, slash + 1))
        return;
    char *package = aotc_replace_character(build, name, '/', '.');
    package[slash - name] = '\0';
    if (facts_has_mention(build, package) ||
        facts_has_mention(build, aotc_format(build, "%s.", package)))
        classes_keep_named(build, aotc_replace_character(build, name, '/', '.'),
                           "a resource holds its simple name");
}

static void keep_by_mentions(aotc_build *build) {
    State *state = aotc_state(build);
    size_t facts = state->mentions.count + state->types.count;
    if (state->facts_seen_by_names == facts) return;
    state->facts_seen_by_names = facts;
    for (size_t i = 0; i < state->types.count; i++)
        keep_imported(build, state->types.items[i]);
    const List *classes = all_classes(build);
    for (size_t i = 0; i < classes->count; i++) {
        Candidate *class = classes->items[i];
        if (!class->is_kept &&
            (has_mentioned_prefix(build, class->name) || has_mentioned_halves(build, class->name)))
            keep(build, class, "strings hold the pieces of its name");
    }
}

static bool fits(aotc_build *build, const Candidate *candidate, const void *template) {
    (void)build;
    return templates_fit(template, candidate->name);
}

static void keep_by_template(aotc_build *build, const char *template) {
    if (strcspn(template, AOTC_ANY_TEXT) < SHORTEST_PREFIX &&
        strlen(strrchr(template, AOTC_ANY_TEXT[0]) + 1) < SHORTEST_SUFFIX)
        return;
    keep_matches(build, fits, template,
                 aotc_format(build, "named %s",
                             aotc_replace_character(build, template, AOTC_ANY_TEXT[0], '*')));
}

/* ---- Classes that a configuration may name ---- */

static bool can_be_made(const aotc_type *type) {
    return type && reflect_is_application(type) &&
           !(aotc_type_access(type) &
             (AOTC_ACC_ABSTRACT | AOTC_ACC_INTERFACE | AOTC_ACC_ENUM | AOTC_ACC_SYNTHETIC)) &&
           !aotc_type_enclosing_method(type).owner;
}

static void load_all(aotc_build *build) {
    const List *classes = all_classes(build);
    if (!reflect_mark(build, classes, "loaded")) return;
    for (size_t i = 0; i < classes->count; i++) {
        Candidate *class = classes->items[i];
        aotc_type *type =
            aotc_find_type(build, aotc_replace_character(build, class->name, '.', '/'));
        if (can_be_made(type)) class->type = type;
    }
}

/* Libraries implement the JDK's interfaces for their own use, so only the program's classes count
 * for those. */
static bool implements(aotc_build *build, const Candidate *candidate, const void *supertype) {
    aotc_type *type = candidate->type;
    return type && aotc_is_subtype(type, supertype) &&
           (candidate->is_in_directory ||
            (aotc_type_access(type) & AOTC_ACC_PUBLIC &&
             (reflect_is_application(supertype) || facts_is_own(build, type))));
}

/* Libraries test for their own types all the time, for other reasons than to make an instance. */
static bool extends_in_program(aotc_build *build, const Candidate *candidate,
                               const void *supertype) {
    return reflect_is_application(supertype) && implements(build, candidate, supertype) &&
           !facts_is_own(build, supertype) && facts_is_own(build, candidate->type);
}

static void keep_subtypes(aotc_build *build, Rule *rule, const char *name) {
    aotc_type *type = aotc_find_type(build, name);
    if (!type || !aotc_type_super(type) ||
        !reflect_mark(build, type, rule == implements ? "cast to" : "tested for"))
        return;
    load_all(build);
    keep_matches(build, rule, type,
                 aotc_format(build, "of the type %s", aotc_type_display_name(build, type)));
}

static bool is_call_of(const aotc_instruction *at, const char *owner, const char *name) {
    return reflect_starts_with(at->mnemonic, "invoke") && at->constant.text &&
           strcmp(at->constant.text, owner) == 0 && strcmp(at->constant.name, name) == 0;
}

/* Whether the call gives an instance that reflection has made, as an Object. */
static bool makes_instance(aotc_build *build, const aotc_instruction *at, size_t depth) {
    if (is_call_of(at, "java/lang/Class", "newInstance") ||
        is_call_of(at, "java/lang/reflect/Constructor", "newInstance"))
        return true;
    const aotc_pool_entry *call = &at->constant;
    if (depth == MAKER_DEPTH || !reflect_starts_with(at->mnemonic, "invoke") || !call->text ||
        !reflect_ends_with(call->descriptor, ")Ljava/lang/Object;") ||
        !(strstr(call->descriptor, "Ljava/lang/String;") ||
          strstr(call->descriptor, "Ljava/lang/Class;")))
        return false;
    aotc_type *owner = aotc_loaded_type(build, call->text);
    aotc_method *method = owner && reflect_is_application(owner)
                              ? aotc_resolve_method(build, owner, call->name, call->descriptor)
                              : NULL;
    for (aotc_instruction inner = {0};
         method && aotc_method_instruction(method, inner.next, &inner);)
        if (makes_instance(build, &inner, depth + 1)) return true;
    return false;
}

/* Takes the first cast after each instance is made, and the literals that classes are tested
 * against. */
static void keep_by_casts(aotc_build *build, aotc_method *method) {
    bool has_instance = false;
    const char *literal = NULL;
    for (aotc_instruction at = {0}; aotc_method_instruction(method, at.next, &at);) {
        if (literal && is_call_of(&at, "java/lang/Class", "asSubclass"))
            keep_subtypes(build, implements, literal);
        if (literal && is_call_of(&at, "java/lang/Class", "isAssignableFrom"))
            keep_subtypes(build, extends_in_program, literal);
        bool is_literal = at.constant.tag == TAG_CLASS && reflect_starts_with(at.mnemonic, "ldc");
        if (!reflect_starts_with(at.mnemonic, "aload"))
            literal = is_literal ? at.constant.text : NULL;
        if (has_instance && strcmp(at.mnemonic, "checkcast") == 0) {
            keep_subtypes(build, implements, at.constant.text);
            has_instance = false;
        }
        has_instance |= makes_instance(build, &at, 0);
    }
}

static bool is_annotated(aotc_build *build, const Candidate *candidate, const void *descriptor) {
    if (!candidate->type) return false;
    if (aotc_has_visible_annotations(aotc_type_declaration(candidate->type)) &&
        aotc_type_annotation(build, candidate->type, descriptor))
        return true;
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(candidate->type, i)); i++)
        if (aotc_has_visible_annotations(aotc_method_declaration(method)) &&
            aotc_method_annotation(build, method, descriptor))
            return true;
    return false;
}

/* A framework that asks for an annotation is after the classes that bear it. */
static void keep_by_annotation(aotc_build *build, aotc_type *type) {
    if (!(aotc_type_access(type) & AOTC_ACC_ANNOTATION) || !reflect_is_application(type) ||
        !facts_is_literal(build, type) || !reflect_mark(build, type, "asked for"))
        return;
    load_all(build);
    keep_matches(build, is_annotated, aotc_type_descriptor(build, type),
                 aotc_format(build, "with @%s", aotc_type_display_name(build, type)));
}

void class_guesses_keep(aotc_build *build) {
    State *state = aotc_state(build);
    const Flow *flow = &state->flows[LOOKUP_CLASS];
    for (size_t i = 0; i < flow->templates.count; i++)
        if (reflect_mark(build, &state->all_classes, flow->templates.items[i]))
            keep_by_template(build, flow->templates.items[i]);
    keep_by_mentions(build);
    if (!flow->unknown_in) return;
    for (; state->methods_seen_by_casts < state->methods.count; state->methods_seen_by_casts++)
        keep_by_casts(build, state->methods.items[state->methods_seen_by_casts]);
    for (size_t i = 0; i < state->types.count; i++)
        keep_by_annotation(build, state->types.items[i]);
}
