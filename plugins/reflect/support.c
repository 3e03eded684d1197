/* Lists, names, and the way to the plugin's Java classes. */
#include "reflect.h"

#include <string.h>

void list_push(aotc_build *build, List *list, const void *item) {
    if (list->count == list->capacity) {
        list->capacity = list->capacity ? 2 * list->capacity : 2;
        void **items = (void **)aotc_allocate(build, list->capacity * sizeof *items);
        for (size_t i = 0; i < list->count; i++)
            items[i] = list->items[i];
        list->items = items;
    }
    list->items[list->count++] = (void *)item;
}

List *reflect_list(aotc_build *build, const void *handle, const char *name) {
    if (!aotc_recall(build, handle, name))
        aotc_remember(build, handle, name, aotc_allocate(build, sizeof(List)));
    return aotc_recall(build, handle, name);
}

bool reflect_mark(aotc_build *build, const void *handle, const char *name) {
    if (aotc_recall(build, handle, name)) return false;
    aotc_remember(build, handle, name, build);
    return true;
}

bool reflect_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool reflect_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

bool reflect_option_matches(aotc_build *build, const char *option, const char *name) {
    const char *value = NULL;
    for (size_t i = 0; (value = aotc_option(build, option, i)); i++) {
        char *rest = aotc_format(build, "%s", value);
        for (const char *glob; (glob = strsep(&rest, ","));)
            if (strcmp(glob, name) == 0 || aotc_glob_matches(AOTC_GLOB_SHELL, glob, name))
                return true;
    }
    return false;
}

bool reflect_is_application(const aotc_type *type) {
    return aotc_type_origin(type) == AOTC_FROM_APPLICATION;
}

static bool find_openness(aotc_build *build, const aotc_type *type) {
    const char *name = aotc_type_name(type), *slash = strrchr(name, '/'), *opened = NULL;
    aotc_entry *entry = aotc_type_entry(type);
    if (!slash || !entry || !aotc_entry_module(entry)) return false;
    const char *folder = aotc_format(build, "%.*s", (int)(slash - name), name);
    for (size_t i = 0; (opened = aotc_entry_opened_package(build, entry, i)); i++)
        if (strcmp(opened, folder) == 0) return true;
    const char *added = aotc_setting(build, "add-opens");
    return added &&
           strstr(aotc_format(build, "%s ", added),
                  aotc_format(build, "/%s ", aotc_replace_character(build, folder, '/', '.')));
}

bool reflect_is_open(aotc_build *build, const aotc_type *type) {
    if (reflect_is_application(type)) return true;
    if (reflect_mark(build, type, "openness known") && find_openness(build, type))
        reflect_mark(build, type, "open");
    return aotc_recall(build, type, "open") != NULL;
}

bool reflect_is_exact(aotc_build *build) {
    return aotc_option(build, "exact", 0) != NULL;
}

bool reflect_guesses(aotc_build *build, const Flow *flow) {
    return flow->computed_by_application && !reflect_is_exact(build);
}

bool reflect_is_subtype(aotc_build *build, aotc_type *type, const char *supertype) {
    aotc_type *loaded = aotc_loaded_type(build, supertype);
    return loaded && aotc_is_subtype(type, loaded);
}

aotc_object *reflect_class_array(aotc_build *build, const List *types) {
    aotc_object *array =
        aotc_new_array(build, aotc_find_type(build, "[Ljava/lang/Class;"), types->count);
    for (size_t i = 0; i < types->count; i++) {
        facts_note_described(build, types->items[i]);
        aotc_set_element(build, array, i, aotc_class_object(build, types->items[i]));
    }
    return array;
}

aotc_type *reflect_type(aotc_build *build, const char *name) {
    return aotc_find_type(build, aotc_format(build, "aotc/reflect/%s", name));
}

static aotc_field *own_field(aotc_build *build, const char *owner, const char *name) {
    return aotc_find_field(build, reflect_type(build, owner), name);
}

bool reflect_is_read(aotc_build *build, const char *owner, const char *field) {
    return aotc_field_is_read(build, own_field(build, owner, field));
}

void reflect_set(aotc_build *build, aotc_object *object, aotc_type *owner, const char *field,
                 aotc_constant value) {
    aotc_set_field(build, object, aotc_find_field(build, owner, field), value);
}

void reflect_set_object(aotc_build *build, aotc_object *object, const char *field,
                        aotc_object *value) {
    reflect_set(build, object, aotc_object_type(object), field, (aotc_constant){.object = value});
}

void reflect_set_integer(aotc_build *build, aotc_object *object, const char *field, int64_t value) {
    reflect_set(build, object, aotc_object_type(object), field, (aotc_constant){.integer = value});
}

static aotc_type *table_type(aotc_build *build, const char *table) {
    return aotc_descriptor_type(build, aotc_field_descriptor(own_field(build, "Tables", table)));
}

bool reflect_prepare_table(aotc_build *build, const char *table) {
    if (!reflect_is_read(build, "Tables", table)) return false;
    aotc_reach_instances(build, table_type(build, table));
    return true;
}

aotc_object *reflect_new_table(aotc_build *build, const char *table, size_t length) {
    if (!reflect_is_read(build, "Tables", table)) return NULL;
    aotc_object *array = aotc_new_array(build, table_type(build, table), length);
    reflect_set(build, NULL, reflect_type(build, "Tables"), table,
                (aotc_constant){.object = array});
    return array;
}

void reflect_write_strings(aotc_build *build, const char *table, const List *texts) {
    aotc_object *array = reflect_new_table(build, table, texts->count);
    for (size_t i = 0; array && i < texts->count; i++)
        aotc_set_element(build, array, i, aotc_string(build, texts->items[i]));
}
