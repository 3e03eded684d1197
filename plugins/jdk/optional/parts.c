/* Leaves out large parts of the library that only some arguments or calls need, unless the program
 * can pass such an argument or make such a call.
 *
 * A part is an abstract class with an empty static method `need`, a static field `included` and a
 * subclass `Included`, which does the work. The field stays null unless `need` is reachable. */
#include "arguments.h"

#include <string.h>

#define FORMAT JDK_STRING
#define LOCALE "Ljava/util/Locale;"

static const WatchedParameter formats[] = {
    {"java/io/Console", "format", FORMAT, 1},
    {"java/io/Console", "printf", FORMAT, 1},
    {"java/io/Console", "readLine", FORMAT, 1},
    {"java/io/Console", "readPassword", FORMAT, 1},
    {"java/io/PrintStream", "format", FORMAT, 1},
    {"java/io/PrintStream", "format", LOCALE FORMAT, 2},
    {"java/io/PrintStream", "printf", FORMAT, 1},
    {"java/io/PrintStream", "printf", LOCALE FORMAT, 2},
    {"java/io/PrintWriter", "format", FORMAT, 1},
    {"java/io/PrintWriter", "format", LOCALE FORMAT, 2},
    {"java/io/PrintWriter", "printf", FORMAT, 1},
    {"java/io/PrintWriter", "printf", LOCALE FORMAT, 2},
    {"java/lang/String", "format", FORMAT, 0},
    {"java/lang/String", "format", LOCALE FORMAT, 1},
    {"java/lang/String", "formatted", "", 0},
    {"java/util/Formatter", "format", FORMAT, 1},
    {"java/util/Formatter", "format", LOCALE FORMAT, 2},
    {0},
};

static const WatchedParameter pattern_flags[] = {
    {"java/util/regex/Pattern", "compile", JDK_STRING "I", 1},
    {0},
};

static const WatchedParameter opened_urls[] = {
    {"java/net/URL", "getContent", "", 0},
    {"java/net/URL", "openConnection", "", 0},
    {"java/net/URL", "openStream", "", 0},
    /* The resources of such a loader lie outside the image. */
    {"java/net/URLClassLoader", "<init>", "", 0},
    /* These open resources, which lie in the image. */
    {.owner = "aotc/"},
    {.owner = "java/lang/"},
    {.owner = "java/util/ResourceBundle"},
    {.owner = "java/util/ServiceLoader"},
    {.owner = "jdk/internal/loader/"},
    {.owner = "sun/net/www/protocol/"},
    {0},
};

/* Whether a URL, or a collection of them, comes straight from a lookup of the image's resources. */
static bool is_resource(aotc_build *build, aotc_value *value) {
    static const char *const lookups[] = {"getResource", "getResources", "getSystemResource",
                                          "getSystemResources", NULL};
    static const char *const steps[] = {"asIterator",  "iterator",       "list", "next",
                                        "nextElement", "requireNonNull", NULL};
    aotc_definition definition = aotc_value_definition(build, value);
    if (!definition.method || !definition.input_count) return false;
    const char *owner = aotc_type_name(aotc_method_owner(definition.method));
    const char *name = aotc_method_name(definition.method);
    if (jdk_starts_with(owner, "java/lang/Class")) return jdk_is_among(name, lookups);
    return jdk_starts_with(owner, "java/util/") && jdk_is_among(name, steps) &&
           is_resource(build, definition.inputs[0]);
}

static bool may_be_remote(aotc_build *build, aotc_value *url) {
    return !is_resource(build, url);
}

static bool may_have_date_conversion(aotc_build *build, aotc_value *value) {
    aotc_constant format;
    if (!aotc_value_constant(build, value, &format)) return true;
    const char *next = format.object ? jdk_string_text(build, format.object) : "";
    while ((next = strchr(next, '%'))) {
        next += 1 + strspn(next + 1, "0123456789$-#+ ,(<.");
        if (*next == 't' || *next == 'T') return true;
        if (*next) next++;
    }
    return false;
}

static bool may_have_canonical_equivalence(aotc_build *build, aotc_value *value) {
    enum { CANON_EQ = 0x80 };
    aotc_constant flags;
    return !aotc_value_constant(build, value, &flags) || (flags.integer & CANON_EQ) != 0;
}

typedef struct {
    const char *name;
    int since; /* the first release of the JDK that needs it */
    const WatchedParameter *parameters;
    bool (*is_needed_by)(aotc_build *build, aotc_value *argument);
    const char *callees; /* a glob of the classes whose use by the application needs it, or NULL */
} Part;

static const WatchedParameter no_parameters[] = {{0}};

static const Part parts[] = {
    {"java/lang/ExitLogging", 21, no_parameters, .callees = "java/*Logger"},
    {"java/lang/PinningRemedies", 21, no_parameters, .callees = NULL}, /* Java calls its `need` */
    {"java/net/ConnectingHandlers", 17, opened_urls, .is_needed_by = may_be_remote},
    {"java/text/FormatDescriptions", 25, no_parameters, .callees = "java/text/*Format"},
    {"java/util/DateConversions", 17, formats, .is_needed_by = may_have_date_conversion},
    {"java/util/regex/CanonicalEquivalence", 17, pattern_flags,
     .is_needed_by = may_have_canonical_equivalence},
};

static bool is_needed_by_call(aotc_build *build, const Part *part, aotc_graph *graph,
                              const aotc_invocation *call) {
    aotc_value *argument = arguments_find(part->parameters, graph, call);
    if (argument) return part->is_needed_by(build, argument);
    return part->callees &&
           aotc_type_origin(aotc_method_owner(aotc_graph_method(graph))) == AOTC_FROM_APPLICATION &&
           aotc_glob_matches(AOTC_GLOB_PLAIN, part->callees,
                             aotc_type_name(aotc_method_owner(call->method))) &&
           jdk_release(build) >= part->since;
}

static aotc_value *note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    for (const Part *part = parts; part < parts + JDK_COUNT(parts); part++)
        if (is_needed_by_call(build, part, graph, call))
            aotc_emit_call(build, graph, jdk_method(build, part->name, "need", NULL), NULL, 0);
    return NULL;
}

static void note_references(aotc_build *build, aotc_type *type) {
    for (const Part *part = parts; part < parts + JDK_COUNT(parts); part++)
        if (arguments_have_method_reference(part->parameters, type))
            aotc_reach_method(build, jdk_method(build, part->name, "need", NULL));
}

static void include_needed(aotc_build *build) {
    for (const Part *part = parts; part < parts + JDK_COUNT(parts); part++) {
        if (!aotc_reaches_method(build, part->name, "need")) continue;
        aotc_type *worker = jdk_type(build, aotc_format(build, "%s$Included", part->name));
        aotc_field *included = jdk_field(build, part->name, "included");
        if (jdk_initialize(build, worker) && !aotc_get_field(build, NULL, included).object)
            aotc_set_field(build, NULL, included,
                           (aotc_constant){.object = aotc_new_instance(build, worker)});
    }
}

static void setup(aotc_build *build) {
    for (const Part *part = parts; part < parts + JDK_COUNT(parts); part++)
        arguments_rely_on(build, part->parameters);
}

const JdkFeature jdk_parts_feature = {
    .setup = setup,
    .during_analysis = include_needed,
    .type_reachable = note_references,
    .invocation = note_call,
};
