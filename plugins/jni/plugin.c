/* The jni plugin: gives the application's native methods their stubs, and keeps what native code
 * looks up. A program that has no such method and loads no library gets nothing of it, unless its
 * image is open. */
#include "jni.h"

#include <string.h>

void chain_add(aotc_build *build, Chain *chain, void *item) {
    Link *link = aotc_allocate(build, sizeof *link);
    link->item = item;
    *(chain->last ? &chain->last->next : &chain->first) = link;
    chain->last = link;
}

void *chain_next(const Chain *chain, const Link **seen) {
    const Link *next = *seen ? (*seen)->next : chain->first;
    if (next) *seen = next;
    return next ? next->item : NULL;
}

bool jni_mark(aotc_build *build, const void *handle, const char *name) {
    if (aotc_recall(build, handle, name)) return false;
    aotc_remember(build, handle, name, build);
    return true;
}

aotc_type *jni_type(aotc_build *build, const char *name) {
    return aotc_find_type(build, aotc_format(build, "aotc/jni/%s", name));
}

aotc_method *jni_method(aotc_build *build, const char *owner, const char *name) {
    return aotc_find_method(build, jni_type(build, owner), name, NULL);
}

void jni_set_text(aotc_build *build, aotc_object *object, const char *field, const char *text) {
    aotc_field *found =
        aotc_resolve_field(build, aotc_object_type(object), field, "Ljava/lang/String;");
    aotc_set_field(build, object, found, (aotc_constant){.object = aotc_string(build, text)});
}

static void set_static(aotc_build *build, aotc_type *owner, const char *name, aotc_constant value) {
    aotc_initialize(build, owner);
    aotc_set_field(build, NULL, aotc_find_field(build, owner, name), value);
}

void jni_enlist(aotc_build *build, const char *owner, aotc_object *object) {
    aotc_type *type = jni_type(build, owner);
    aotc_initialize(build, type);
    aotc_constant first = aotc_get_field(build, NULL, aotc_find_field(build, type, "first"));
    aotc_set_field(build, object, aotc_find_field(build, type, "next"), first);
    set_static(build, type, "first", (aotc_constant){.object = object});
}

/* ---- Hooks ---- */

static void configure(aotc_build *build) {
    aotc_add_classes(build,
                     aotc_format(build, "%s/jni.jar", aotc_setting(build, "plugin-directory")));
}

/* Its Java code stands on those two. */
static bool can_work(aotc_build *build) {
    return aotc_plugin_is_loaded(build, "jdk") && aotc_plugin_is_loaded(build, "reflect");
}

static void note_type(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    aotc_method *method = NULL;
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION && !desktop_owns(type)) return;
    chain_add(build, &state->reachable, type);
    for (size_t i = 0; (method = aotc_type_method(type, i)) && !stubs_is_unbound(method);)
        i++;
    if (method)
        chain_add(build, desktop_owns(type) ? &state->desktop_owners : &state->owners, type);
}

static void note_instances(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    chain_add(build, &state->instantiated, type);
}

/* It comes this late so that any other plugin may implement the method first. */
static void bind_native(aotc_build *build, aotc_method *method) {
    State *state = aotc_state(build);
    if (!stubs_is_unbound(method) || aotc_recall(build, method, "throws") || !can_work(build))
        return;
    aotc_type *owner = aotc_method_owner(method);
    if (desktop_owns(owner))
        chain_add(build, &state->desktop_natives, method);
    else if (jni_mark(build, owner, "has stubs"))
        chain_add(build, &state->owners, owner);
    state->is_needed = true;
    stubs_build(build, method);
}

static aotc_value *note_load(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    State *state = aotc_state(build);
    const char *name = aotc_method_name(call->method);
    if (strcmp(name, "load") != 0 && strcmp(name, "loadLibrary") != 0) return NULL;
    const char *owner = aotc_type_name(aotc_method_owner(call->method));
    state->is_needed |=
        (strcmp(owner, "java/lang/System") == 0 || strcmp(owner, "java/lang/Runtime") == 0) &&
        aotc_type_origin(aotc_method_owner(aotc_graph_method(graph))) == AOTC_FROM_APPLICATION &&
        can_work(build);
    return NULL;
}

static void include_machinery(aotc_build *build) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(jni_type(build, "Callbacks"), i)); i++) {
        const aotc_annotation *found = aotc_method_annotation(build, method, "Laotc/jni/Callback;");
        if (found) aotc_export_method(build, method, aotc_annotation_element(found, "value")->text);
    }
    if (!aotc_setting(build, "static"))
        set_static(
            build, jni_type(build, "CarriedLibrary"), "machine",
            (aotc_constant){.object = carried_object(build, carried_find(build, "libjvm.so"))});
    aotc_type *loader = jni_type(build, "Libraries");
    aotc_initialize(build, loader);
    aotc_object *instance = aotc_new_instance(build, loader);
    set_static(build, aotc_type_super(loader), "included", (aotc_constant){.object = instance});
    archives_link(build);
    libraries_gather(build);
}

static void bind_on_load(aotc_build *build, aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_PLUGIN ||
        strcmp(aotc_type_name(type), "aotc/jni/Jni") != 0)
        return;
    aotc_bind_c_pointer(build, aotc_find_method(build, type, "callOnLoad", NULL));
    aotc_bind_c_pointer(build, aotc_find_method(build, type, "callPrelude", NULL));
}

static void bind_desktop(aotc_build *build) {
    State *state = aotc_state(build);
    for (aotc_method *method;
         (method = chain_next(&state->desktop_natives, &state->desktop_natives_seen));) {
        desktop_bind(build, method);
        lookups_keep_owner(build, aotc_method_owner(method));
    }
    for (const Link *link = state->desktop_owners.first; state->desktop_natives.first && link;
         link = link->next)
        desktop_introduce(build, link->item);
}

static void during_analysis(aotc_build *build) {
    State *state = aotc_state(build);
    const char *world = aotc_setting(build, "world");
    if (!state->is_needed && !(world && strcmp(world, "open") == 0)) return;
    if (!state->is_included) include_machinery(build);
    state->is_included = true;
    libraries_follow_loads(build);
    for (aotc_type *owner; (owner = chain_next(&state->owners, &state->owners_seen));) {
        if (!jni_mark(build, owner, "is owner")) continue;
        stubs_enlist(build, owner);
        lookups_keep_for(build, owner);
    }
    bind_desktop(build);
    lookups_keep(build);
}

static const aotc_option_declaration options[] = {
    {"archive", "FILE", "link a static library in, which System.loadLibrary then finds"},
    {"library", "FILE", "keep what this shared library names"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .allows_open_world = true,
    .is_repeatable = true,
    .name = "jni",
    .summary = "calls native methods, and keeps what their libraries look up",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .class_loaded = bind_on_load,
    .during_analysis = during_analysis,
    .type_reachable = note_type,
    .type_instantiated = note_instances,
    .method_reachable = bind_native,
    .invocation = note_load,
};
