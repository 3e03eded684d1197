/* Decides which charsets of sun.nio.cs.CharsetCatalog an image holds: those of java.base, which
 * a locale may select, and those that its code names, or all of them if it computes a name. An open
 * image compiles only those that its code names. */
#include "arguments.h"
#include "core/makers.h"
#include "core/objects.h"

#include <string.h>
#include <strings.h>

#define PACKAGE "sun/nio/cs/"
#define CATALOG PACKAGE "CharsetCatalog"
#define FILE_TYPE "Ljava/io/File;"
#define INPUT "Ljava/io/InputStream;"
#define OUTPUT "Ljava/io/OutputStream;"
#define READABLE "Ljava/nio/channels/ReadableByteChannel;"
#define WRITABLE "Ljava/nio/channels/WritableByteChannel;"
#define NAME JDK_STRING

/* Where the JDK takes the name of a charset. */
static const WatchedParameter lookups[] = {
    {"java/io/ByteArrayOutputStream", "toString", NAME, 1},
    {"java/io/InputStreamReader", "<init>", INPUT NAME, 2},
    {"java/io/OutputStreamWriter", "<init>", OUTPUT NAME, 2},
    {"java/io/PrintStream", "<init>", FILE_TYPE NAME, 2},
    {"java/io/PrintStream", "<init>", NAME NAME, 2},
    {"java/io/PrintStream", "<init>", OUTPUT "Z" NAME, 3},
    {"java/io/PrintWriter", "<init>", FILE_TYPE NAME, 2},
    {"java/io/PrintWriter", "<init>", NAME NAME, 2},
    {"java/lang/String", "<init>", "[B" NAME, 2},
    {"java/lang/String", "<init>", "[BII" NAME, 4},
    {"java/lang/String", "getBytes", NAME, 1},
    {"java/net/URLDecoder", "decode", NAME NAME, 1},
    {"java/net/URLEncoder", "encode", NAME NAME, 1},
    {"java/nio/channels/Channels", "newReader", READABLE NAME, 1},
    {"java/nio/channels/Channels", "newWriter", WRITABLE NAME, 1},
    {"java/nio/charset/Charset", "forName", NAME, 0},
    {"java/nio/charset/Charset", "isSupported", NAME, 0},
    {"java/util/Formatter", "<init>", FILE_TYPE NAME, 2},
    {"java/util/Formatter", "<init>", NAME NAME, 2},
    {"java/util/Formatter", "<init>", OUTPUT NAME, 2},
    {"java/util/Scanner", "<init>", FILE_TYPE NAME, 2},
    {"java/util/Scanner", "<init>", INPUT NAME, 2},
    {"java/util/Scanner", "<init>", "Ljava/nio/file/Path;" NAME, 2},
    {"java/util/Scanner", "<init>", READABLE NAME, 2},
    {"sun/nio/cs/StreamDecoder", "forInputStreamReader", INPUT "Ljava/lang/Object;" NAME, 2},
    {"sun/nio/cs/StreamEncoder", "forOutputStreamWriter", OUTPUT "Ljava/lang/Object;" NAME, 2},
    /* These ask only for the process's own charset, or for a standard one. */
    {.owner = "java/io/Console"},
    {.owner = "java/lang/ProcessImpl"},
    {.owner = "sun/net/"},
    {.owner = "sun/nio/cs/ThreadLocalCoders"},
    {0},
};

/* How the names of the classes start that code java.base's charsets of several bytes. */
static const char *const rare_coders[] = {"CESU_8",  "DoubleByte", "EUC_",
                                          "GB18030", "HKSCS",      "UTF_32"};

typedef struct Coder {
    aotc_type *type;
    struct Coder *next;
} Coder;

typedef struct {
    Coder *coders; /* the reachable ones of those */
    PendingName *pending;
    aotc_object *entries; /* once the catalog is reachable */
    bool holds_all;
    bool is_unusual; /* the program itself asks for more than the six standard charsets */
} State;

/* ---- Finding the lookups ---- */

static aotc_value *note_lookup(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_value *argument = arguments_find(lookups, graph, call);
    if (!argument) return NULL;
    State *state = jdk_state(build, &jdk_charsets_feature);
    aotc_constant name;
    if (!aotc_value_constant(build, argument, &name))
        aotc_emit_call(build, graph, jdk_method(build, CATALOG, "includeAll", NULL), NULL, 0);
    else if (name.object)
        arguments_add_pending(build, &state->pending, graph, jdk_string_text(build, name.object));
    return NULL;
}

static bool is_rare_coder(const aotc_type *type) {
    const char *name = aotc_type_name(type);
    for (size_t i = 0; jdk_starts_with(name, PACKAGE) && i < JDK_COUNT(rare_coders); i++)
        if (jdk_starts_with(name + strlen(PACKAGE), rare_coders[i])) return true;
    return false;
}

static void note_type(aotc_build *build, aotc_type *type) {
    if (arguments_have_method_reference(lookups, type))
        aotc_reach_method(build, jdk_method(build, CATALOG, "includeAll", NULL));
    if (!is_rare_coder(type)) return;
    State *state = jdk_state(build, &jdk_charsets_feature);
    Coder *coder = aotc_allocate(build, sizeof *coder);
    *coder = (Coder){type, state->coders};
    state->coders = coder;
}

/* ---- Including charsets ---- */

static const char *text_field(aotc_build *build, aotc_object *entry, const char *field) {
    return jdk_string_text(build, jdk_get_own_object(build, entry, field));
}

static void include_entry(aotc_build *build, aotc_object *entry) {
    if (jdk_get_own_object(build, entry, "charset") || jdk_get_own_object(build, entry, "maker"))
        return;
    const char *name = aotc_format(build, "%s%s", text_field(build, entry, "packageName"),
                                   text_field(build, entry, "className"));
    aotc_method *constructor = jdk_method(build, name, "<init>", "()V");
    if (constructor) jdk_set_own_object(build, entry, "maker", makers_new(build, constructor));
}

static bool is_named(aotc_build *build, aotc_object *entry, const char *name) {
    aotc_object *names = jdk_get_own_object(build, entry, "names");
    for (size_t i = 0; i < aotc_array_length(names); i++)
        if (strcasecmp(jdk_string_text(build, aotc_get_element(build, names, i)), name) == 0)
            return true;
    return false;
}

/* Includes the charset with this name, or all for NULL. False when there is none. */
static bool include(aotc_build *build, State *state, const char *name) {
    bool is_found = false;
    for (size_t i = 0; i < aotc_array_length(state->entries); i++) {
        aotc_object *entry = aotc_get_element(build, state->entries, i);
        if (name && !is_named(build, entry, name)) continue;
        include_entry(build, entry);
        is_found = true;
        state->is_unusual |= jdk_get_own_object(build, entry, "maker") != NULL;
    }
    return is_found;
}

static void open_catalog(aotc_build *build, State *state) {
    if (!jdk_initialize(build, jdk_type(build, CATALOG))) return;
    state->entries = aotc_get_field(build, NULL, jdk_field(build, CATALOG, "ENTRIES")).object;
    for (size_t i = 0; !jdk_is_open(build) && i < aotc_array_length(state->entries); i++) {
        aotc_object *entry = aotc_get_element(build, state->entries, i);
        if (!strstr(text_field(build, entry, "packageName"), "/ext/")) include_entry(build, entry);
    }
    const char *name;
    for (size_t i = 0; (name = aotc_option(build, "charset", i)); i++)
        if (!include(build, state, strcmp(name, "all") == 0 ? NULL : name))
            aotc_report(build, AOTC_ERROR, NULL, 0,
                        "the JDK has no charset \"%s\"; give a name such as Shift_JIS, or all",
                        name);
}

static void include_wanted(aotc_build *build) {
    State *state = jdk_state(build, &jdk_charsets_feature);
    if (!state->entries && aotc_reaches_method(build, CATALOG, "entryNamed"))
        open_catalog(build, state);
    if (!state->entries || state->holds_all) return;
    state->holds_all = !jdk_is_open(build) && aotc_reaches_method(build, CATALOG, "includeAll");
    if (state->holds_all) include(build, state, NULL);
    for (const char *name; (name = arguments_take_reached(build, &state->pending));)
        include(build, state, name);
}

/* In most images only a rare locale leads to these, so they are not worth optimising. */
static void cool_coders(aotc_build *build) {
    const State *state = jdk_state(build, &jdk_charsets_feature);
    for (const Coder *each = state->coders; each && !state->is_unusual; each = each->next) {
        aotc_method *method;
        for (size_t i = 0; (method = aotc_type_method(each->type, i)); i++)
            aotc_add_method_flags(build, method, AOTC_METHOD_COLD);
    }
}

static void setup(aotc_build *build) {
    arguments_rely_on(build, lookups);
}

const JdkFeature jdk_charsets_feature = {
    .state_size = sizeof(State),
    .setup = setup,
    .during_analysis = include_wanted,
    .after_analysis = cool_coders,
    .type_reachable = note_type,
    .invocation = note_lookup,
};
