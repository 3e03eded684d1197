/* Writes libNAME.h. Of the program's own text, only identifiers get into it. */
#include "export.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* The keywords of C and C++ that Java lacks or that a name can spell, and some usual macros. */
static const char reserved_words[] =
    " NULL alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t"
    " char32_t char8_t class co_await co_return co_yield compl concept const const_cast consteval"
    " constexpr constinit continue decltype default delete do double dynamic_cast else enum errno"
    " explicit export extern false float for friend goto if inline int linux long main mutable"
    " namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires restrict return short signed sizeof static static_assert "
    "static_cast"
    " stderr stdin stdout struct switch template this thread_local throw true try typedef typeid"
    " typename typeof union unix unsigned using virtual void volatile wchar_t while xor xor_eq ";

static const char identifier_characters[] =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool header_allows_name(const char *name) {
    size_t length = strlen(name);
    if (length == 0 || strspn(name, identifier_characters) != length ||
        strchr("0123456789_", name[0]) || aotc_glob_matches(AOTC_GLOB_PLAIN, "*_t", name))
        return false;
    for (const char *found = reserved_words; (found = strstr(found, name)); found++)
        if (found[-1] == ' ' && found[length] == ' ') return false;
    return true;
}

static void put_declarator(FILE *out, const char *type, const char *name) {
    fprintf(out, "%s%s%s", type, type[strlen(type) - 1] == '*' || !*name ? "" : " ", name);
}

static const char *handle_type(aotc_build *build) {
    return aotc_format(build, "%s_handle", ((State *)aotc_state(build))->prefix);
}

/* Sizes are named with that ending, so a parameter that has it goes without a name. */
static const char *parameter_name(aotc_build *build, aotc_method *method, size_t index) {
    const char *name = aotc_parameter_name(build, method, index);
    return name && header_allows_name(name) &&
                   !aotc_glob_matches(AOTC_GLOB_PLAIN, "*_size", name) &&
                   strcmp(name, handle_type(build)) != 0
               ? name
               : "";
}

static void put_function(aotc_build *build, FILE *out, const EntryPoint *entry) {
    const char *descriptor = aotc_method_descriptor(entry->method), *parameter, *separator = "";
    const Crossing *result = crossing_of(aotc_result_descriptor(build, descriptor));
    put_declarator(out, result->descriptor ? result->result : handle_type(build), entry->name);
    fputc('(', out);
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++) {
        const Crossing *crossing = crossing_of(parameter);
        const char *name = parameter_name(build, entry->method, i);
        fputs(separator, out);
        put_declarator(out, crossing->descriptor ? crossing->parameter : handle_type(build), name);
        if (crossing->has_size) fprintf(out, *name ? ", size_t %s_size" : ", size_t%s", name);
        separator = ", ";
    }
    if (result->has_size) fprintf(out, "%ssize_t *size_of_result_", separator);
    fputs(*separator || result->has_size ? ");\n" : "void);\n", out);
}

static const char opening[] =
    "/* Written by aotc. Any thread may call these functions, and the first call starts Java. */\n"
    "#ifndef LIB@_H\n"
    "#define LIB@_H\n\n"
    "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n\n"
    "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
    "/* A Java object, which stays alive until each handle to it is released. 0 is null. */\n"
    "typedef uint64_t @_handle;\n"
    "void @_release(@_handle handle);\n\n"
    "/* A function that throws returns 0. This then gives the exception, until the thread's next\n"
    " * call. After a call that did not throw, it gives NULL. */\n"
    "const char *@_error(void);\n\n"
    "/* Strings are UTF-8. This frees the strings and bytes that a function has returned. */\n"
    "void @_free(void *result);\n\n";

static const char closing[] = "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

static void put_header(aotc_build *build, FILE *out) {
    const State *state = aotc_state(build);
    for (const char *next = opening; *next; next++)
        *next == '@' ? fputs(state->prefix, out) : fputc(*next, out);
    for (const EntryPoint *entry = state->first; entry; entry = entry->next)
        put_function(build, out, entry);
    fputs(closing, out);
}

/* "folder/libNAME.so.1" as "folder/libNAME.h". */
static const char *header_path(aotc_build *build) {
    const char *output = aotc_setting(build, "output"), *slash = strrchr(output, '/');
    const char *extension = strstr(slash ? slash : output, ".so");
    return aotc_format(build, "%.*s.h",
                       (int)(extension ? (size_t)(extension - output) : strlen(output)), output);
}

void header_write(aotc_build *build) {
    const char *path = header_path(build);
    FILE *out = fopen(path, "w");
    if (out) put_header(build, out);
    if (!out || (ferror(out) | fclose(out)) != 0)
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s: cannot write the header: %s", path,
                    strerror(errno));
}
