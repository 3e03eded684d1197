/* Works out which lists of interfaces need a proxy class. */
#include "reflect.h"

#include <string.h>

static const char wished; /* a handle for the set of lists */

static bool can_be_proxied(const aotc_type *type) {
    return aotc_type_access(type) & AOTC_ACC_INTERFACE && !aotc_type_permitted_subclass(type, 0);
}

void proxies_wish(aotc_build *build, const List *interfaces) {
    State *state = aotc_state(build);
    const char *key = ";";
    for (size_t i = 0; i < interfaces->count; i++) {
        const char *item = aotc_format(build, ";%s;", aotc_type_name(interfaces->items[i]));
        if (!can_be_proxied(interfaces->items[i]) || strstr(key, item)) return;
        key = aotc_format(build, "%s%s", key, item + 1);
    }
    if (!reflect_mark(build, &wished, key)) return;
    List *copy = aotc_allocate(build, sizeof *copy);
    for (size_t i = 0; i < interfaces->count; i++)
        list_push(build, copy, interfaces->items[i]);
    list_push(build, &state->proxy_wishes, copy);
    state->has_new_wishes = true;
}

static void wish_for_one(aotc_build *build, aotc_type *interface) {
    void *items[] = {interface};
    if (reflect_mark(build, interface, "proxy")) proxies_wish(build, &(List){items, 1, 1});
}

void proxies_wish_one(aotc_build *build, aotc_type *interface) {
    if (!open_world_is_on(build)) wish_for_one(build, interface);
}

/* An open image can define any proxy, but those that were compiled are several times as fast. So it
 * has those that the program spells out, and those of the annotations that compiled code reads. */
void proxies_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    State *state = aotc_state(build);
    const char *name = aotc_method_name(call->method);
    aotc_type *owner = aotc_method_owner(call->method);
    if (aotc_type_access(owner) & AOTC_ACC_ANNOTATION && reflect_is_application(owner) &&
        open_world_is_on(build))
        wish_for_one(build, owner);
    if ((strcmp(name, "newProxyInstance") == 0 || strcmp(name, "getProxyClass") == 0) &&
        strcmp(aotc_type_name(owner), "java/lang/reflect/Proxy") == 0 &&
        reflect_is_application(aotc_method_owner(aotc_graph_method(graph))))
        list_push(build, &state->proxy_makers, aotc_graph_method(graph));
}

/* ---- Arrays that are written out, as in `new Class<?>[] {A.class, B.class}` ---- */

static bool step(aotc_method *method, aotc_instruction *instruction, const char *mnemonic_start) {
    return aotc_method_instruction(method, instruction->next, instruction) &&
           reflect_starts_with(instruction->mnemonic, mnemonic_start);
}

/* Reads the stores that follow an anewarray. An element that is a variable's value gives NULL.
 * False if one is anything else but a class literal. */
static bool read_elements(aotc_build *build, aotc_method *method, aotc_instruction at,
                          List *types) {
    while (step(method, &at, "dup")) {
        if (!step(method, &at, "")) return false; /* to the index */
        if (!step(method, &at, "")) return false; /* to the element */
        bool is_literal = reflect_starts_with(at.mnemonic, "ldc") && at.constant.tag == TAG_CLASS;
        aotc_type *type = is_literal ? aotc_find_type(build, at.constant.text) : NULL;
        if (!type && !reflect_starts_with(at.mnemonic, "aload")) return false;
        if (!step(method, &at, "aastore")) return false;
        list_push(build, types, type);
    }
    return types->count > 0;
}

static size_t count_holes(const List *types) {
    size_t holes = 0;
    for (size_t i = 0; i < types->count; i++)
        holes += !types->items[i];
    return holes;
}

/* True when the method makes arrays of classes, and writes each of them out. Those with one
 * variable among literals are added to `open_lists`. */
static bool wish_for_literals(aotc_build *build, aotc_method *method, List *open_lists) {
    size_t arrays = 0, literal_arrays = 0;
    for (aotc_instruction at = {0}; step(method, &at, "");) {
        if (strcmp(at.mnemonic, "anewarray") != 0 || !at.constant.text ||
            strcmp(at.constant.text, "java/lang/Class") != 0)
            continue;
        List *types = aotc_allocate(build, sizeof *types);
        arrays++;
        if (!read_elements(build, method, at, types)) continue;
        if (count_holes(types) == 1 && types->count > 1) list_push(build, open_lists, types);
        if (count_holes(types) > 0) continue;
        literal_arrays++;
        proxies_wish(build, types);
    }
    return arrays > 0 && arrays == literal_arrays;
}

/* ---- Lists that are computed ---- */

/* Frameworks add markers of their own to an annotation, or to an interface that they are given. */
static void fill_open_lists(aotc_build *build, aotc_type *type) {
    const State *state = aotc_state(build);
    if (!can_be_proxied(type) ||
        !(facts_is_literal(build, type) || aotc_type_access(type) & AOTC_ACC_ANNOTATION))
        return;
    for (size_t i = 0; i < state->open_proxy_lists.count; i++) {
        const List *open = state->open_proxy_lists.items[i];
        if (!reflect_mark(build, open, aotc_type_name(type))) continue;
        List interfaces = {0};
        for (size_t j = 0; j < open->count; j++)
            list_push(build, &interfaces, open->items[j] ? open->items[j] : type);
        proxies_wish(build, &interfaces);
    }
}

static void guess_from_type(aotc_build *build, aotc_type *type) {
    fill_open_lists(build, type);
    bool is_own = reflect_is_application(type);
    if (is_own || facts_is_literal(build, type) || classes_is_kept_by_name(build, type))
        proxies_wish_one(build, type);
    if (!is_own || !aotc_type_is_instantiated(build, type) || !aotc_type_interface(type, 0) ||
        !reflect_mark(build, type, "proxy for its interfaces"))
        return;
    List interfaces = {0};
    while (aotc_type_interface(type, interfaces.count))
        list_push(build, &interfaces, aotc_type_interface(type, interfaces.count));
    proxies_wish(build, &interfaces);
}

void proxies_infer(aotc_build *build) {
    State *state = aotc_state(build);
    for (size_t i = 0; i < state->proxy_makers.count; i++) {
        aotc_method *maker = state->proxy_makers.items[i];
        if (aotc_method_is_reachable(build, maker) && reflect_mark(build, maker, "proxy maker"))
            state->computes_proxies |= !wish_for_literals(build, maker, &state->open_proxy_lists);
    }
    if (!state->computes_proxies || reflect_is_exact(build) || open_world_is_on(build)) return;
    for (; state->methods_seen_by_proxies < state->methods.count; state->methods_seen_by_proxies++)
        wish_for_literals(build, state->methods.items[state->methods_seen_by_proxies], &(List){0});
    for (size_t i = 0; i < state->types.count; i++)
        guess_from_type(build, state->types.items[i]);
}
