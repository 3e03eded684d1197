/* Decides which files an image holds.
 *
 * A jar is made to be shipped, so all of its resources are embedded. A directory may hold anything,
 * so a file in one needs its name to flow to a lookup. The JDK's need only a string that names
 * them. */
#include "reflect.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SEARCH_LIMIT = 1 << 20 }; /* a larger file is data, and no configuration */

static const char services_folder[] = "META-INF/services/";

static bool is_in_jdk(const File *file) {
    return aotc_entry_origin(file->entry) == AOTC_FROM_JDK;
}

typedef bool NameTest(aotc_build *build, const char *name);

static bool flows_to_class_resource(aotc_build *build, const char *name) {
    return flows_has_name(build, LOOKUP_RELATIVE, name);
}

/* Whether a name that passes the test leads Class.getResource to the file. */
static bool is_named_from_class(aotc_build *build, const char *name, NameTest *test) {
    if (test(build, aotc_format(build, "/%s", name))) return true;
    for (const char *rest = name;; rest++) {
        if (test(build, rest) &&
            facts_has_package(build, aotc_format(build, "%.*s", (int)(rest - name), name)))
            return true;
        rest = strchr(rest, '/');
        if (!rest) return false;
    }
}

static bool is_looked_up(aotc_build *build, const char *name) {
    return flows_has_name(build, LOOKUP_RESOURCE, name) ||
           flows_has_name(build, LOOKUP_RESOURCE, aotc_format(build, "/%s", name)) ||
           is_named_from_class(build, name, flows_to_class_resource);
}

/* Whether the file's own name is a string, and its folder lies in a package of the program's. */
static bool is_named_below_package(aotc_build *build, const char *name, const char *slash) {
    const char *parent = memrchr(name, '/', (size_t)(slash - name));
    return parent && facts_has_string(build, slash + 1) &&
           facts_has_package(build, aotc_format(build, "%.*s", (int)(parent + 1 - name), name));
}

/* The JDK also computes names from a constant folder. */
static bool is_named_by_string(aotc_build *build, const char *name) {
    const char *slash = strrchr(name, '/');
    return facts_has_string(build, name) || is_named_from_class(build, name, facts_has_string) ||
           (slash &&
            (is_named_below_package(build, name, slash) ||
             facts_has_string(build, aotc_format(build, "/%.*s/", (int)(slash - name), name))));
}

/* ---- Bundles ---- */

static bool flows_to_bundle(aotc_build *build, const char *name) {
    return flows_has_name(build, LOOKUP_BUNDLE, name);
}

/* The JDK hands the names of its bundles around in fields and lambdas, or takes them from classes.
 */
static bool may_name_jdk_bundle(aotc_build *build, const char *name) {
    aotc_type *type = aotc_loaded_type(build, name);
    return flows_to_bundle(build, name) || facts_has_string(build, name) ||
           (type && aotc_type_is_reachable(build, type));
}

static bool may_name_bundle(aotc_build *build, const char *name) {
    const State *state = aotc_state(build);
    return flows_to_bundle(build, name) ||
           (state->flows[LOOKUP_BUNDLE].computed_by_application && facts_has_mention(build, name));
}

/* Whether the file holds a bundle, in any locale, whose base name passes the test. */
static bool is_bundle(aotc_build *build, const char *name, const char *suffix, NameTest *test) {
    if (!reflect_ends_with(name, suffix)) return false;
    char *path = aotc_format(build, "%.*s", (int)(strlen(name) - strlen(suffix)), name);
    for (;;) {
        if (test(build, path) || test(build, aotc_replace_character(build, path, '/', '.')))
            return true;
        char *locale = strrchr(path, '_');
        if (!locale || strchr(locale, '/')) return false;
        *locale = '\0';
    }
}

/* The JDK has tens of thousands of classes, and its bundles have one of these in their names. */
static bool is_jdk_bundle_class(aotc_build *build, const char *name) {
    return (strstr(name, "esource") || strstr(name, "essage")) &&
           is_bundle(build, name, ".class", may_name_jdk_bundle);
}

static void keep_bundle_class(aotc_build *build, const File *file) {
    if (is_in_jdk(file) ? !is_jdk_bundle_class(build, file->name)
                        : !is_bundle(build, file->name, ".class", may_name_bundle))
        return;
    const char *name = files_class_name(build, file);
    aotc_type *type = classes_named(build, name);
    if (!is_in_jdk(file) ||
        (type && reflect_is_subtype(build, type, "java/util/ListResourceBundle")))
        classes_keep_named(build, name, "it may be a bundle");
}

/* ---- Choosing ---- */

static const char *service_of(const File *file) {
    return reflect_starts_with(file->name, services_folder) ? file->name + strlen(services_folder)
                                                            : NULL;
}

/* A program that looks a folder up may list it. That of all files is no such folder. */
static bool is_in_looked_up_folder(aotc_build *build, const File *file) {
    if (aotc_entry_is_implied(file->entry) || reflect_ends_with(file->name, ".class")) return false;
    for (const char *slash = file->name; (slash = strchr(slash, '/')); slash++)
        for (int end = 0; end <= 1; end++)
            if (is_looked_up(
                    build, aotc_format(build, "%.*s", (int)(slash - file->name) + end, file->name)))
                return true;
    return false;
}

/* A ResourceBundle.Control may read any format. */
static bool is_controlled_bundle(aotc_build *build, const char *name) {
    const char *suffix = strrchr(name, '.');
    if (!suffix || strcmp(suffix, ".class") == 0 ||
        !is_bundle(build, name, suffix, flows_to_bundle))
        return false;
    const State *state = aotc_state(build);
    for (size_t i = 0; i < state->types.count; i++)
        if (reflect_is_application(state->types.items[i]) &&
            reflect_is_subtype(build, state->types.items[i], "java/util/ResourceBundle$Control"))
            return true;
    return false;
}

static bool is_wanted(aotc_build *build, const File *file) {
    const char *name = file->name;
    bool is_class = reflect_ends_with(name, ".class");
    if (file->is_requested || reflect_option_matches(build, "resources", name)) return true;
    bool leads_to_code = is_class || reflect_starts_with(name, services_folder);
    if (leads_to_code && !is_in_jdk(file) && open_world_is_on(build)) return true;
    if (is_in_jdk(file))
        return !is_class && (is_named_by_string(build, name) ||
                             is_bundle(build, name, ".properties", may_name_jdk_bundle));
    if (!is_class && !aotc_entry_is_directory(file->entry) && !reflect_is_exact(build)) return true;
    return is_looked_up(build, name) || is_bundle(build, name, ".properties", flows_to_bundle) ||
           is_in_looked_up_folder(build, file) || is_controlled_bundle(build, name) ||
           (service_of(file) && services_is_looked_up(build, service_of(file)));
}

/* Whether mentions give the file's name, or that without its ending, or its folder. */
static bool is_mentioned(aotc_build *build, const char *name) {
    const char *slash = strrchr(name, '/'), *own = slash ? slash + 1 : name;
    const char *folder = aotc_format(build, "/%.*s", (int)(own - name), name);
    const char *stem = aotc_format(build, "/%.*s", (int)(own - name + strcspn(own, ".")), name);
    return facts_has_mention(build, own) || facts_has_mention(build, stem + 1) ||
           facts_has_mention(build, stem) || facts_has_mention(build, name) ||
           is_named_from_class(build, name, facts_has_mention) ||
           (slash && (facts_has_mention(build, folder) || facts_has_mention(build, folder + 1)));
}

/* What is beside the main class may be named from outside. A manifest is about the jar. */
static bool is_likely_read(aotc_build *build, const File *file) {
    const char *name = file->name;
    if (is_in_jdk(file) || reflect_is_exact(build) || reflect_ends_with(name, ".class") ||
        strcmp(name, "META-INF/MANIFEST.MF") == 0)
        return false;
    aotc_type *main = facts_main_type(build);
    return file->is_requested || aotc_entry_is_directory(file->entry) ||
           (file->entry == aotc_type_entry(main) && !strchr(name, '/')) ||
           is_looked_up(build, name) || is_mentioned(build, name);
}

/* A configuration names classes, members and other resources. */
static void search(aotc_build *build, File *file) {
    file->is_searched = true;
    aotc_bytes contents = aotc_entry_read(build, file->entry, file->name);
    if (contents.size <= SEARCH_LIMIT) facts_note_words(build, contents);
}

static size_t count_facts(const State *state) {
    size_t count =
        state->string_count + state->mentions.count + state->types.count + state->request_count;
    for (const Flow *flow = state->flows; flow < state->flows + LOOKUP_COUNT; flow++)
        count += flows_size(flow);
    return count;
}

static void choose_files(aotc_build *build) {
    const List *files = files_of_class_path(build);
    for (size_t i = 0; i < files->count; i++) {
        File *file = files->items[i];
        keep_bundle_class(build, file);
        file->is_embedded = file->is_embedded || is_wanted(build, file);
        if (file->is_embedded && !file->is_searched && is_likely_read(build, file))
            search(build, file);
        if (service_of(file) && !is_in_jdk(file) &&
            (file->is_requested || services_is_looked_up(build, service_of(file))) &&
            reflect_mark(build, file, "providers"))
            services_keep_listed(build, aotc_entry_read(build, file->entry, file->name));
    }
}

void resources_keep(aotc_build *build) {
    State *state = aotc_state(build);
    if (!reflect_prepare_table(build, "resources")) return;
    aotc_reach_instances(build, reflect_type(build, "Resource"));
    aotc_reach_instances(build, aotc_find_type(build, "[B"));
    while (state->facts_seen_by_resources != count_facts(state)) {
        state->facts_seen_by_resources = count_facts(state);
        if (!reflect_is_exact(build)) templates_request_files(build);
        choose_files(build);
    }
}

/* ---- Embedding ---- */

typedef struct {
    const char *name; /* in modified UTF-8, which sorts as Java's strings do */
    const File *file;
} Embedded;

static int compare_embedded(const void *first, const void *second) {
    const Embedded *left = first, *right = second;
    int order = strcmp(left->name, right->name);
    return order ? order : (int)left->file->entry_index - (int)right->file->entry_index;
}

static bool is_loadable(aotc_build *build, const File *file) {
    return open_world_is_on(build) && reflect_ends_with(file->name, ".class");
}

/* An open image has the JDK's files in its store, and each jar whole. */
static bool is_held_elsewhere(aotc_build *build, const File *file) {
    return open_world_is_on(build) && (is_in_jdk(file) || aotc_entry_archive(file->entry).data);
}

static const char *reason_for(aotc_build *build, const File *file) {
    if (file->is_requested) return "it fits metadata, or a name that is put together";
    if (reflect_option_matches(build, "resources", file->name)) return "resources= matches it";
    if (is_in_jdk(file)) return "a string names it";
    if (is_loadable(build, file)) return "an open image may load it";
    return aotc_entry_is_directory(file->entry) ? "its name flows to a lookup" : "it is in a jar";
}

static bool is_working_directory(const aotc_entry *entry) {
    struct stat one, other;
    return stat(aotc_entry_path(entry), &one) == 0 && stat(".", &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

/* The working directory holds more than the program, so a guess there is shown even under -q. */
static void report_embedding(aotc_build *build, const File *file) {
    const char *directory = aotc_entry_path(file->entry);
    if (file->is_guessed && is_working_directory(file->entry))
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "%s/%s: embedded as a resource, as it fits a name that the program puts "
                    "together; if it is private, move it off the class path",
                    directory, file->name);
    else
        aotc_report(build, AOTC_NOTE, NULL, 0, "%s/%s: embedded as a resource", directory,
                    file->name);
}

static void remark_on(aotc_build *build, const File *file, aotc_object *contents) {
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = reason_for(build, file),
                                          .name = file->name,
                                          .contents = contents,
                                          .entry = file->entry});
}

static aotc_object *new_contents(aotc_build *build, const File *file) {
    if (!reflect_is_read(build, "Resource", "contents")) return NULL;
    if (aotc_entry_is_directory(file->entry) && !is_loadable(build, file))
        report_embedding(build, file);
    aotc_bytes bytes = aotc_entry_read(build, file->entry, file->name);
    aotc_object *array = aotc_new_array(build, aotc_find_type(build, "[B"), bytes.size);
    if (array && bytes.data) memcpy(aotc_array_data(array), bytes.data, bytes.size);
    remark_on(build, file, array);
    return array;
}

static aotc_object *new_resource(aotc_build *build, Embedded embedded) {
    const File *file = embedded.file;
    const char *module = aotc_entry_module(file->entry);
    aotc_type *type = reflect_type(build, "Resource");
    aotc_object *resource = aotc_new_instance(build, type);
    reflect_set(build, resource, type, "name",
                (aotc_constant){.object = aotc_string(build, embedded.name)});
    reflect_set(build, resource, type, "module",
                (aotc_constant){.object = module ? aotc_string(build, module) : NULL});
    reflect_set(build, resource, type, "entry",
                (aotc_constant){.integer = (int64_t)file->entry_index});
    reflect_set(build, resource, type, "contents",
                (aotc_constant){.object = new_contents(build, file)});
    return resource;
}

void resources_write_table(aotc_build *build) {
    if (!reflect_is_read(build, "Tables", "resources")) return;
    const List *files = files_of_class_path(build);
    Embedded *embedded = aotc_allocate(build, files->count * sizeof *embedded);
    size_t count = 0;
    for (size_t i = 0; i < files->count; i++) {
        const File *file = files->items[i];
        if (!file->is_embedded) continue;
        if (is_held_elsewhere(build, file)) {
            if (!is_loadable(build, file)) remark_on(build, file, NULL);
            continue;
        }
        size_t length = 0;
        const uint16_t *units = aotc_to_utf16(build, file->name, &length);
        embedded[count++] = (Embedded){aotc_from_utf16(build, units, length), file};
    }
    qsort(embedded, count, sizeof *embedded, compare_embedded);

    aotc_object *table = reflect_new_table(build, "resources", count);
    for (size_t i = 0; i < count; i++)
        aotc_set_element(build, table, i, new_resource(build, embedded[i]));
}
