/* Matches the names that code puts together, as in getResource("pages/" + name + ".html"). */
#include "reflect.h"

#include <string.h>

bool templates_fit(const char *template, const char *text) {
    const char *after_any = NULL, *retry = NULL;
    while (*text) {
        if (*template == AOTC_ANY_TEXT[0]) {
            after_any = ++template;
            retry = text;
        } else if (*template == *text) {
            template ++, text++;
        } else if (after_any) {
            template = after_any;
            text = ++retry;
        } else {
            return false;
        }
    }
    return template[strspn(template, AOTC_ANY_TEXT)] == '\0';
}

const char *templates_of_format(aotc_build *build, const char *format) {
    char *template = aotc_allocate(build, strlen(format) + 1), *end = template;
    while (*format) {
        if (*format != '%') {
            *end++ = *format++;
            continue;
        }
        format += 1 + strspn(format + 1, "0123456789$<-#+ ,(.");
        format += *format == 't' || *format == 'T';
        *end++ = (char)(*format == '%' ? '%' : AOTC_ANY_TEXT[0]);
        format += *format != '\0';
    }
    return template;
}

/* ---- Files ---- */

/* A directory may hold anything, so a template must spell out a folder, or both its ends. */
static bool is_narrow(const char *template) {
    size_t start = strcspn(template, AOTC_ANY_TEXT);
    return memchr(template, '/', start) ||
           (start > 0 && !reflect_ends_with(template, AOTC_ANY_TEXT));
}

/* Code that reads class files at all is mostly after those of the program that uses it. */
static bool is_own_class_file(aotc_build *build, const File *file) {
    aotc_type *type = aotc_loaded_type(
        build,
        aotc_format(build, "%.*s", (int)(strlen(file->name) - strlen(".class")), file->name));
    return type && aotc_type_is_reachable(build, type) && facts_is_own(build, type);
}

/* Class.getResource takes a name to be in the package of some class. */
static bool fits_in_package(aotc_build *build, const char *template, const char *name) {
    if (is_narrow(template) && templates_fit(template, name)) return true;
    if (!is_narrow(template) && reflect_ends_with(template, AOTC_ANY_TEXT)) return false;
    for (const char *rest = name; (rest = strchr(rest, '/')); rest++)
        if (templates_fit(template, rest + 1) &&
            facts_has_package(build, aotc_format(build, "%.*s", (int)(rest + 1 - name), name)))
            return true;
    return false;
}

static bool is_likely(aotc_build *build, const char *template, bool is_relative, const File *file) {
    if (template[0] == '/') return is_likely(build, template + 1, false, file);
    if (reflect_ends_with(file->name, ".class"))
        return reflect_ends_with(template, ".class") && templates_fit(template, file->name) &&
               is_own_class_file(build, file);
    return is_relative ? fits_in_package(build, template, file->name)
                       : is_narrow(template) && templates_fit(template, file->name);
}

void templates_request_files(aotc_build *build) {
    const State *state = aotc_state(build);
    const List *files = files_of_class_path(build);
    for (Lookup lookup = LOOKUP_RESOURCE; lookup <= LOOKUP_RELATIVE; lookup++) {
        const List *templates = &state->flows[lookup].templates;
        for (size_t i = 0; templates->count && i < files->count; i++) {
            File *file = files->items[i];
            if (aotc_entry_origin(file->entry) != AOTC_FROM_APPLICATION ||
                aotc_entry_is_implied(file->entry))
                continue;
            for (size_t j = 0; j < templates->count && !file->is_requested; j++)
                file->is_requested = file->is_guessed =
                    is_likely(build, templates->items[j], lookup == LOOKUP_RELATIVE, file);
        }
    }
}
