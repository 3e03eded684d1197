/* Finds the resource names that are put together where they are looked up, as in
 * getResource("pages/" + name + ".html"), and requests the files that fit. */
#include "reflect.h"

#include <string.h>

/* The first argument of a call site's bootstrap method (JVMS 4.7.23), if it is a string. */
static const char *recipe_of(aotc_type *type, aotc_pool_entry site) {
    if (site.tag != CONSTANT_INVOKE_DYNAMIC || strcmp(site.name, "makeConcatWithConstants") != 0)
        return NULL;
    aotc_bytes methods = aotc_type_attribute(type, "BootstrapMethods");
    size_t position = 1;
    for (size_t i = 0; i < site.bootstrap; i++)
        position += 2 + reflect_u2(methods, position + 1);
    aotc_pool_entry recipe = aotc_type_pool_entry(type, reflect_u2(methods, position + 2));
    return recipe.tag == CONSTANT_STRING ? recipe.text : NULL;
}

static bool is_lookup(const aotc_instruction *call, const char *owner) {
    const aotc_pool_entry *method = &call->constant;
    return reflect_starts_with(call->mnemonic, "invoke") && method->text && method->name &&
           strcmp(method->text, owner) == 0 &&
           (reflect_starts_with(method->name, "getResource") ||
            reflect_starts_with(method->name, "getSystemResource"));
}

/* In a recipe, the characters 1 and 2 stand for values. Only one that spells out a folder counts,
 * or any file of a directory would fit. */
static void request_fitting(aotc_build *build, const char *package, const char *recipe) {
    State *state = aotc_state(build);
    size_t length = strcspn(recipe, "\1\2");
    if (!memchr(recipe, '/', length)) return;
    const char *start = aotc_format(build, "%s%.*s", package, (int)length, recipe);
    const char *end = recipe + length;
    while (strpbrk(end, "\1\2"))
        end = strpbrk(end, "\1\2") + 1;

    const List *files = files_of_class_path(build);
    for (size_t i = 0; i < files->count; i++) {
        File *file = files->items[i];
        if (aotc_entry_origin(file->entry) != AOTC_FROM_APPLICATION ||
            !reflect_starts_with(file->name, start) || !reflect_ends_with(file->name, end))
            continue;
        file->is_requested = true;
        state->request_count++;
    }
}

static void read_method(aotc_build *build, aotc_method *method) {
    aotc_type *owner = aotc_method_owner(method);
    const char *name = aotc_type_name(owner), *slash = strrchr(name, '/'), *recipe = NULL;
    for (aotc_instruction at = {0}; aotc_method_instruction(method, at.next, &at);) {
        bool is_of_class = recipe && is_lookup(&at, "java/lang/Class");
        if (is_of_class && recipe[0] == '/')
            request_fitting(build, "", recipe + 1);
        else if (is_of_class)
            request_fitting(build,
                            aotc_format(build, "%.*s", slash ? (int)(slash + 1 - name) : 0, name),
                            recipe);
        else if (recipe && is_lookup(&at, "java/lang/ClassLoader"))
            request_fitting(build, "", recipe);
        recipe = recipe_of(owner, at.constant);
    }
}

void templates_request(aotc_build *build) {
    State *state = aotc_state(build);
    if (!reflect_guesses(build, &state->flows[LOOKUP_RESOURCE]) &&
        !reflect_guesses(build, &state->flows[LOOKUP_RELATIVE]))
        return;
    for (; state->methods_seen_by_templates < state->methods.count;
         state->methods_seen_by_templates++)
        read_method(build, state->methods.items[state->methods_seen_by_templates]);
}
