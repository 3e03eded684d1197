/* Applies the rules of GraalVM's metadata. Unknown keys and absent classes are passed over. */
#include "metadata.h"

#include <string.h>

/* Takes "a.B$C", "int", "a.B[]" and "[La.B;". */
static aotc_type *type_named(aotc_build *build, const char *name) {
    if (!name) return NULL;
    if (name[0] == '[') return aotc_find_type(build, aotc_replace_character(build, name, '.', '/'));
    if (reflect_ends_with(name, "[]")) {
        size_t length = strcspn(name, "["), dimensions = strlen(name + length) / 2;
        aotc_type *type = type_named(build, aotc_format(build, "%.*s", (int)length, name));
        if (dimensions > UINT8_MAX) return NULL;
        while (type && dimensions-- > 0)
            type = aotc_array_type(build, type);
        return type;
    }
    for (const char *kind = "ZBCSIJFD"; *kind; kind++) {
        aotc_type *primitive = aotc_descriptor_type(build, (char[]){*kind, '\0'});
        if (strcmp(name, aotc_type_name(primitive)) == 0) return primitive;
    }
    return classes_named(build, name);
}

static bool is_set(const json_t *json, const char *key) {
    return json_is_true(json_object_get(json, key));
}

/* A type is reached at run time only if it is reachable, so both conditions are the same here. */
static bool condition_holds(aotc_build *build, const json_t *json) {
    const json_t *condition = json_object_get(json, "condition");
    const char *name = metadata_text(condition, "typeReached");
    if (!name) name = metadata_text(condition, "typeReachable");
    if (!name) return true;
    aotc_type *type = aotc_loaded_type(build, aotc_replace_character(build, name, '.', '/'));
    return type && aotc_type_is_reachable(build, type);
}

static void keep_proxy(aotc_build *build, const json_t *names) {
    List interfaces = {0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        aotc_type *type = type_named(build, json_string_value(json_array_get(names, i)));
        if (!type) return;
        list_push(build, &interfaces, type);
    }
    if (json_is_array(names)) proxies_wish(build, &interfaces);
}

/* ---- Members ---- */

/* Without a list of types, every overload matches. */
static bool has_parameters(aotc_build *build, const Member *member, const json_t *types) {
    if (!json_is_array(types) || member->field) return true;
    for (size_t i = 0; i < json_array_size(types); i++) {
        aotc_type *type = type_named(build, json_string_value(json_array_get(types, i)));
        const char *own = aotc_parameter_descriptor(build, member->descriptor, i);
        if (!type || !own || strcmp(own, aotc_type_descriptor(build, type)) != 0) return false;
    }
    return !aotc_parameter_descriptor(build, member->descriptor, json_array_size(types));
}

/* Takes the nearest class that has such a member. */
static void keep_member(aotc_build *build, aotc_type *type, MemberKind kind, const json_t *json) {
    const char *name = metadata_text(json, "name");
    if (name && name[0] == '<') kind = CONSTRUCTORS;
    for (bool is_done = !name; type && !is_done; type = aotc_type_super(type)) {
        const List *members = &members_of(build, type)->members[kind];
        for (size_t i = 0; i < members->count; i++) {
            Member *member = members->items[i];
            if (strcmp(member->name, name) != 0 ||
                !has_parameters(build, member, json_object_get(json, "parameterTypes")))
                continue;
            members_use(build, member);
            is_done = true;
        }
        is_done |= kind == CONSTRUCTORS;
    }
}

static void keep_members(aotc_build *build, aotc_type *type, const json_t *json) {
    static const struct {
        const char *list, *declared, *public;
    } keys[] = {
        [FIELDS] = {"fields", "allDeclaredFields", "allPublicFields"},
        [METHODS] = {"methods", "allDeclaredMethods", "allPublicMethods"},
        [CONSTRUCTORS] = {"constructors", "allDeclaredConstructors", "allPublicConstructors"},
    };
    for (MemberKind kind = FIELDS; kind <= CONSTRUCTORS; kind++) {
        members_list(build, type, kind, NULL);
        if (is_set(json, keys[kind].declared)) members_keep(build, type, kind, NULL, members_any);
        if (is_set(json, keys[kind].public))
            members_keep_inherited(build, type, kind, NULL, members_public);
        const json_t *list = json_object_get(json, keys[kind].list);
        for (size_t i = 0; i < json_array_size(list); i++)
            keep_member(build, type, kind, json_array_get(list, i));
    }
    Description *class = members_of(build, type);
    class->has_nesting = true;
    class->has_prototype |= is_set(json, "unsafeAllocated");
}

static void keep_type(aotc_build *build, const Rule *rule) {
    const json_t *json = rule->json;
    const char *name = metadata_text(json, "type");
    aotc_type *type = type_named(build, name ? name : metadata_text(json, "name"));
    keep_proxy(build, json_object_get(json_object_get(json, "type"), "proxy"));
    if (!type) return;
    aotc_reach_type(build, type);
    if (aotc_type_pool_size(type) == 0) return;
    aotc_reach_initializer(build, type);
    if (rule->kind == RULE_SERIALIZATION || is_set(json, "serializable"))
        serialization_keep(build, type);
    if (rule->kind == RULE_TYPE) keep_members(build, type, json);
}

static void apply(aotc_build *build, const Rule *rule) {
    const json_t *json = rule->json;
    if (rule->kind == RULE_TYPE || rule->kind == RULE_SERIALIZATION)
        keep_type(build, rule);
    else if (rule->kind == RULE_PROXY)
        keep_proxy(build, json_is_array(json) ? json : json_object_get(json, "interfaces"));
    else if (rule->kind != RULE_EXCLUSION)
        patterns_apply(build, rule);
}

void rules_apply(aotc_build *build) {
    const State *state = aotc_state(build);
    aotc_type *class_type = aotc_find_type(build, "java/lang/Class");
    bool reads_files = reflect_is_read(build, "Tables", "resources");
    bool reflects = reflect_is_read(build, "Tables", "classes") ||
                    aotc_field_is_read(build, aotc_find_field(build, class_type, "data"));
    for (size_t i = 0; i < state->rules.count; i++) {
        Rule *rule = state->rules.items[i];
        bool is_needed = rule->kind >= RULE_RESOURCE ? reads_files : reflects;
        if (rule->is_applied || !is_needed || !condition_holds(build, rule->json)) continue;
        rule->is_applied = true;
        apply(build, rule);
    }
}
