/* Reads the aop.xml files of the class path, with expat, which fetches no DTD or entity. */
#include "advice.h"

#include <expat.h>
#include <limits.h>

typedef struct {
    aotc_build *build;
    Configuration *configuration;
    XML_Parser parser;
    const char *file;
    const char *path; /* of the open elements: "/aspectj/weaver" */
    const char **attributes;
} Reader;

static const char *place(const Reader *reader) {
    return aotc_format(reader->build, "%s:%lu", reader->file,
                       (unsigned long)XML_GetCurrentLineNumber(reader->parser));
}

static void fail(const Reader *reader, const char *fault) {
    aotc_report(reader->build, AOTC_ERROR, NULL, 0, "%s: %s", place(reader), fault);
    XML_StopParser(reader->parser, XML_FALSE);
}

static char *attribute(const Reader *reader, const char *name) {
    for (const char **each = reader->attributes; *each; each += 2)
        if (weave_equal(each[0], name)) return aotc_format(reader->build, "%s", each[1]);
    return NULL;
}

static char *required(const Reader *reader, const char *name) {
    char *value = attribute(reader, name);
    if (value && *value) return value;
    fail(reader, aotc_format(reader->build, "<%s> needs the attribute %s",
                             strrchr(reader->path, '/') + 1, name));
    return NULL;
}

/* `&&` is awkward in XML, so the file may say AND. */
static char *with_operators(char *text) {
    static const char *const spellings[] = {" AND ", " and "};
    for (size_t index = 0; text && index < COUNT(spellings); index++)
        for (char *found = text; (found = strstr(found, spellings[index]));) {
            found[1] = found[2] = '&';
            found[3] = ' ';
        }
    return text;
}

/* ---- The elements ---- */

static void read_filter(const Reader *reader) {
    Configuration *configuration = reader->configuration;
    TypeFilter *filter =
        strstr(reader->path, "/weaver/") ? &configuration->woven_types : &configuration->aspects;
    TypePatterns *list = strstr(reader->path, "/include") ? &filter->included : &filter->excluded;
    const char *text = with_operators(required(reader, "within"));
    const TypePattern *pattern = NULL;
    const char *fault = text ? weave_resolve_types(reader->build, text, NULL, &pattern) : NULL;
    if (fault) fail(reader, fault);
    for (; pattern; pattern = pattern->next)
        PUSH(reader->build, *list, pattern);
}

static void read_aspect(const Reader *reader) {
    AspectDeclaration declaration = {.place = place(reader),
                                     .name = required(reader, "name"),
                                     .parent = attribute(reader, "extends"),
                                     .precedence = attribute(reader, "precedence"),
                                     .is_concrete = strstr(reader->path, "/concrete") != NULL};
    const char *needed = attribute(reader, "requires");
    if (attribute(reader, "scope")) fail(reader, "the attribute scope is not supported");
    if (attribute(reader, "perclause")) fail(reader, "the attribute perclause is not supported");
    if (needed &&
        !aotc_find_type(reader->build, aotc_replace_character(reader->build, needed, '.', '/')))
        declaration.name = NULL;
    if (declaration.name) PUSH(reader->build, reader->configuration->declarations, declaration);
}

static void read_pointcut(const Reader *reader) {
    const Configuration *configuration = reader->configuration;
    PointcutDefinition definition = {required(reader, "name"),
                                     with_operators(required(reader, "expression"))};
    if (!definition.name || !definition.expression || !configuration->declarations.count) return;
    AspectDeclaration *last =
        &configuration->declarations.items[configuration->declarations.count - 1];
    PUSH(reader->build, last->definitions, definition);
}

/* The other options only tune ajc's messages and output. */
static void read_weaver(const Reader *reader) {
    const char *options = attribute(reader, "options");
    if (options && strstr(options, "-Xjoinpoints"))
        fail(reader, "the option -Xjoinpoints is not supported");
}

static const struct {
    const char *path;
    void (*read)(const Reader *reader);
} elements[] = {
    {"/aspectj", NULL},
    {"/aspectj/aspects", NULL},
    {"/aspectj/aspects/aspect", read_aspect},
    {"/aspectj/aspects/concrete-aspect", read_aspect},
    {"/aspectj/aspects/concrete-aspect/pointcut", read_pointcut},
    {"/aspectj/aspects/include", read_filter},
    {"/aspectj/aspects/exclude", read_filter},
    {"/aspectj/weaver", read_weaver},
    {"/aspectj/weaver/include", read_filter},
    {"/aspectj/weaver/exclude", read_filter},
    {"/aspectj/weaver/dump", NULL},
};

static void start_element(void *data, const char *name, const char **attributes) {
    Reader *reader = data;
    reader->path = aotc_format(reader->build, "%s/%s", reader->path, name);
    reader->attributes = attributes;
    for (size_t index = 0; index < COUNT(elements); index++) {
        if (!weave_equal(elements[index].path, reader->path)) continue;
        if (elements[index].read) elements[index].read(reader);
        return;
    }
    fail(reader, aotc_format(reader->build, "<%s> is not supported here", name));
}

static void end_element(void *data, const char *name) {
    Reader *reader = data;
    int length = (int)(strlen(reader->path) - strlen(name) - 1);
    reader->path = aotc_format(reader->build, "%.*s", length, reader->path);
}

/* ---- The files ---- */

static void read_file(aotc_build *build, Configuration *configuration, aotc_entry *entry,
                      const char *name) {
    aotc_bytes contents = aotc_entry_read(build, entry, name);
    if (!contents.data) return;
    configuration->exists = true;
    Reader reader = {.build = build,
                     .configuration = configuration,
                     .parser = XML_ParserCreate(NULL),
                     .file = aotc_format(build, "%s(%s)", aotc_entry_path(entry), name),
                     .path = ""};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    int size = contents.size < INT_MAX ? (int)contents.size : INT_MAX;
    if (XML_Parse(reader.parser, (const char *)contents.data, size, XML_TRUE) != XML_STATUS_OK &&
        XML_GetErrorCode(reader.parser) != XML_ERROR_ABORTED)
        fail(&reader, XML_ErrorString(XML_GetErrorCode(reader.parser)));
    XML_ParserFree(reader.parser);
}

Configuration weave_read_configuration(aotc_build *build) {
    static const char *const names[] = {"META-INF/aop.xml", "META-INF/aop-ajc.xml",
                                        "org/aspectj/aop.xml"};
    Configuration configuration = {0};
    aotc_entry *entry;
    for (size_t index = 0; (entry = aotc_entry_at(build, index)); index++)
        for (size_t name = 0; name < COUNT(names); name++)
            if (aotc_entry_origin(entry) == AOTC_FROM_APPLICATION)
                read_file(build, &configuration, entry, names[name]);
    return configuration;
}
