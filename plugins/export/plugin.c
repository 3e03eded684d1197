/* The export plugin: makes the methods that have @CEntryPoint the functions of a shared library. */
#include "export.h"

#include <ctype.h>
#include <dlfcn.h>
#include <string.h>

#define ENTRY_POINT "Laotc/export/CEntryPoint;"

static void configure(aotc_build *build) {
    if (!aotc_setting(build, "shared"))
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "the export plugin makes libraries; give --shared instead");
    aotc_add_classes(build,
                     aotc_format(build, "%s/export.jar", aotc_setting(build, "plugin-directory")));
}

/* "folder/libmy-codec.so.1" as "my_codec". */
static const char *library_prefix(aotc_build *build) {
    const char *output = aotc_setting(build, "output"), *slash = strrchr(output, '/');
    const char *file = slash ? slash + 1 : output, *extension = strstr(file, ".so");
    if (strncmp(file, "lib", 3) == 0 && isalpha((unsigned char)file[3])) file += 3;
    char *prefix = aotc_format(build, "%s%.*s", isalpha((unsigned char)*file) ? "" : "lib",
                               (int)(extension ? (size_t)(extension - file) : strlen(file)), file);
    for (char *next = prefix; *next; next++)
        if (*next < 0 || !isalnum((unsigned char)*next)) *next = '_';
    return prefix;
}

/* The library's own calls of such a function would come to the entry point, and so may its host's.
 */
static bool is_in_c_library(const char *name) {
    void *library = dlopen("libm.so.6", RTLD_LAZY);
    bool is_there = library && dlsym(library, name);
    if (library) dlclose(library);
    return is_there;
}

static bool is_generated(aotc_build *build, const char *name) {
    static const char *const endings[] = {"error", "free", "handle", "release"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (strcmp(name, aotc_format(build, "%s_%s", ((State *)aotc_state(build))->prefix,
                                     endings[i])) == 0)
            return true;
    return false;
}

static const char *missing_type(aotc_build *build, const char *descriptor) {
    const char *parameter;
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++)
        if (!aotc_descriptor_type(build, parameter)) return parameter;
    return NULL;
}

static const char *fault_of(aotc_build *build, const char *name, aotc_method *method) {
    const char *descriptor = aotc_method_descriptor(method);
    const Crossing *result = crossing_of(aotc_result_descriptor(build, descriptor));
    aotc_method *earlier = aotc_recall(build, NULL, name);
    if (!(aotc_method_access(method) & AOTC_ACC_STATIC))
        return "an entry point must be static; take the object as a parameter";
    if (!header_allows_name(name) || strncmp(name, "aotc_", strlen("aotc_")) == 0)
        return aotc_format(build, "\"%s\" cannot name a function in C; choose another name", name);
    if (is_generated(build, name) || is_in_c_library(name))
        return aotc_format(build, "%s has %s already; choose another name",
                           is_generated(build, name) ? "the header" : "the C library", name);
    if (earlier)
        return aotc_format(build, "%s is called %s too; choose another name",
                           aotc_method_display_name(build, earlier), name);
    if (missing_type(build, descriptor))
        return aotc_format(build, "%s cannot be loaded; add it to the class path",
                           missing_type(build, descriptor));
    return result->descriptor && !result->result
               ? "a ByteBuffer cannot be a result; return a byte[]"
               : NULL;
}

static EntryPoint *new_entry(aotc_build *build, const char *name, aotc_method *method) {
    EntryPoint *entry = aotc_allocate(build, sizeof *entry);
    *entry = (EntryPoint){name, method, NULL};
    return entry;
}

static void add_entry(aotc_build *build, const char *name, aotc_method *method) {
    const char *fault = fault_of(build, name, method);
    if (fault) {
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s: %s", aotc_method_display_name(build, method),
                    fault);
        return;
    }
    aotc_remember(build, NULL, name, method);
    EntryPoint *entry = new_entry(build, name, method),
               **place = &((State *)aotc_state(build))->first;
    while (*place && strcmp((*place)->name, name) < 0)
        place = &(*place)->next;
    entry->next = *place;
    *place = entry;
    wrappers_export(build, entry);
}

static void add_entries(aotc_build *build, aotc_type *type, void *count) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        const aotc_annotation *found = aotc_method_annotation(build, method, ENTRY_POINT);
        const aotc_element *name = aotc_annotation_element(found, "value");
        if (!found) continue;
        add_entry(build, name && name->tag == 's' ? name->text : "", method);
        ++*(size_t *)count;
    }
}

static void before_analysis(aotc_build *build) {
    State *state = aotc_state(build);
    const char *prefix = state->prefix = library_prefix(build);
    size_t count = 0;
    aotc_scan_classes(build, ENTRY_POINT, add_entries, &count);
    if (count == 0)
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "no method on the class path has @aotc.export.CEntryPoint; mark those that C "
                    "is to call");
    aotc_export_method(build, boundary_method(build, "error"),
                       aotc_format(build, "%s_error", prefix));
    aotc_export_method(build, boundary_method(build, "free"),
                       aotc_format(build, "%s_free", prefix));
    wrappers_export(build, new_entry(build, aotc_format(build, "%s_release", prefix),
                                     boundary_method(build, "release")));
}

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .allows_open_world = true,
    .name = "export",
    .summary = "with --shared, exports the methods that have @CEntryPoint, and writes their header",
    .state_size = sizeof(State),
    .configure = configure,
    .before_analysis = before_analysis,
    .after_write = header_write,
};
