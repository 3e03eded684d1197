/* Opens the image of a program whose lookups cannot be bounded. There everything can be found, and
 * what the other parts ask for decides only what is compiled. */
#include "reflect.h"

#include <string.h>

bool open_world_is_on(aotc_build *build) {
    const char *world = aotc_setting(build, "world");
    return world && strcmp(world, "open") == 0;
}

/* Each guess reaches code that suggests more. On a Spring Boot jar they take the image from 61,000
 * methods to 261,000, while Derby, with 18,600 of its own, stays below this. */
enum { GUESSING_LIMIT = 20000 };

bool open_world_has_guessed_enough(aotc_build *build) {
    const State *state = aotc_state(build);
    return state->methods.count > GUESSING_LIMIT && open_world_is_on(build);
}

/* ---- Opening ---- */

static bool open_for_members(aotc_build *build) {
    const State *state = aotc_state(build);
    for (size_t i = 0; i < state->lookups.count; i++) {
        const MemberLookup *lookup = state->lookups.items[i];
        bool is_bounded = !lookup->owners.unknown_in && !lookups_wants_all(lookup);
        if (lookup->owners.computed_by_application && !is_bounded)
            return aotc_open_world(build, lookup->owner.caller,
                                   "reflects on a class that it computes");
    }
    return false;
}

static bool reads_class_files(const Flow *resources) {
    for (size_t i = 0; i < resources->constants.count; i++)
        if (reflect_ends_with(aotc_object_text(resources->constants.items[i]), ".class"))
            return true;
    for (size_t i = 0; i < resources->templates.count; i++)
        if (reflect_ends_with(resources->templates.items[i], ".class")) return true;
    return false;
}

static const char computes_name[] = "looks up a class by a name that it computes";

/* What a closed analysis has found is lost when the image opens, so the sooner the better. */
void open_world_decide_early(aotc_build *build, aotc_method *reached) {
    enum { METHODS_BETWEEN_LOOKS = 512 };
    (void)reached;
    State *state = aotc_state(build);
    if (++state->reached_count % METHODS_BETWEEN_LOOKS != 0 || aotc_setting(build, "world") ||
        reflect_is_exact(build))
        return;
    aotc_method *cause = flows_surely_computed_in(build, LOOKUP_CLASS);
    if (cause) aotc_open_world(build, cause, computes_name);
}

bool open_world_decide(aotc_build *build) {
    const State *state = aotc_state(build);
    const Flow *classes = &state->flows[LOOKUP_CLASS];
    if (reflect_is_exact(build)) return false;
    if (classes->computed_in) return aotc_open_world(build, classes->computed_in, computes_name);
    if (reads_class_files(&state->flows[LOOKUP_RESOURCE]) ||
        reads_class_files(&state->flows[LOOKUP_RELATIVE]))
        return aotc_open_world(build, NULL, "the program reads class files");
    if (state->computes_proxies)
        return aotc_open_world(build, NULL,
                               "the program makes proxies of interfaces that it computes");
    if (state->uses_streams &&
        aotc_reaches_method(build, "java/io/ObjectInputStream", "readOrdinaryObject"))
        return aotc_open_world(build, NULL, "the program reads objects from a stream");
    return open_for_members(build);
}

/* ---- Compiling ---- */

static void compile(aotc_build *build, aotc_method *method) {
    aotc_type *owner = aotc_method_owner(method);
    bool is_constructor = strcmp(aotc_method_name(method), "<init>") == 0;
    if (!aotc_method_has_body(method) || !reflect_mark(build, method, "compiled")) return;
    if (is_constructor || aotc_method_access(method) & AOTC_ACC_STATIC)
        aotc_reach_initializer(build, owner);
    if (is_constructor && !(aotc_type_access(owner) & AOTC_ACC_ABSTRACT))
        aotc_reach_instances(build, owner);
    aotc_reach_method(build, method);
}

/* An aliased class is no class of the program's. */
static void compile_class(aotc_build *build, aotc_type *type) {
    if (aotc_descriptor_type(build, aotc_type_descriptor(build, type)) != type) return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        if (!aotc_method_is_added(method) && strcmp(aotc_method_name(method), "<clinit>") != 0)
            compile(build, method);
}

/* A directory that the user did not name may hold any number of other programs. */
static void compile_own_classes(aotc_build *build) {
    const List *files = files_of_class_path(build);
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        const char *name = files_class_name(build, file);
        if (!name || aotc_entry_is_implied(file->entry) ||
            !facts_is_own_file(build, file->entry, file->name))
            continue;
        aotc_type *type = classes_named(build, name);
        if (type) compile_class(build, type);
    }
}

static void compile_likely_members(aotc_build *build, aotc_type *type) {
    const Description *class = aotc_recall(build, type, "description");
    for (MemberKind kind = METHODS; class && kind <= CONSTRUCTORS; kind++) {
        for (size_t i = 0; i < class->members[kind].count; i++) {
            const Member *member = class->members[kind].items[i];
            if (!member->is_likely || !reflect_mark(build, member, "likely")) continue;
            aotc_add_remark(build, &(aotc_remark){.kind = "method",
                                                  .text = "reflection is likely to use it",
                                                  .method = member->method});
            compile(build, member->method);
            lookups_note_unseen_call(build, member->method);
        }
    }
}

void open_world_compile(aotc_build *build) {
    const State *state = aotc_state(build);
    if (reflect_mark(build, state, "own classes")) compile_own_classes(build);
    for (size_t i = 0; i < state->types.count; i++)
        compile_likely_members(build, state->types.items[i]);
}
