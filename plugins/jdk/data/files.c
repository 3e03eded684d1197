/* Embeds the JDK's data files in the images that reach their readers, or are open. */
#include "data/files.h"
#include "compression.h"
#include "core/objects.h"
#include "invoke/dynamic.h"
#include "security/roots.h"

#include <errno.h>
#include <string.h>

#define EMBEDDED "aotc/jdk/Embedded"
#define BREAKS "sun/text/resources/"
#define THAI_BREAKS BREAKS "ext/"
#define BREAK_READER "sun/util/locale/provider/LocaleResources", "getBreakIteratorResources"

typedef struct {
    const char *name; /* from the JDK's home if it starts with a slash, else within a module */
    const char *owner, *method; /* the reader */
    bool is_optional;           /* a JDK need not have it */
} DataFile;

#define CACERTS "/lib/security/cacerts"

static const DataFile data_files[] = {
    {"/conf/jaxp.properties", "jdk/xml/internal/SecuritySupport", "getFileInputStream", true},
    {"/conf/stax.properties", "javax/xml/stream/FactoryFinder", "find", true},
    {CACERTS, "sun/security/util/AnchorCertificates", "<clinit>", true},
    {"/lib/tzdb.dat", "java/time/zone/TzdbZoneRulesProvider", "<init>", false},
    {"/lib/tzdb.dat", "sun/util/calendar/ZoneInfoFile", "<clinit>", false},
    {"/conf/logging.properties", "java/util/logging/LogManager", "readConfiguration", false},
    {"/conf/security/java.security", "java/security/Security", "initialize", false},
    {"/conf/net.properties", "sun/net/NetProperties", "loadDefaultProperties", false},
    {"/lib/security/blocked.certs", "sun/security/util/UntrustedCertificates", "<clinit>", false},
    {"/lib/security/public_suffix_list.dat", "sun/security/util/DomainName$Rules", "createRules",
     false},
    {"java/time/chrono/hijrah-config-Hijrah-umalqura_islamic-umalqura.properties",
     "java/time/chrono/HijrahChronology", "readConfigProperties", false},
    {BREAKS "WordBreakIteratorData", "java/lang/ConditionalSpecialCasing", "isFinalCased", false},
    {BREAKS "CharacterBreakIteratorData", BREAK_READER, true},
    {BREAKS "LineBreakIteratorData", BREAK_READER, false},
    {BREAKS "SentenceBreakIteratorData", BREAK_READER, false},
    {BREAKS "WordBreakIteratorData", BREAK_READER, false},
    {THAI_BREAKS "LineBreakIteratorData_th", BREAK_READER, false},
    {THAI_BREAKS "WordBreakIteratorData_th", BREAK_READER, false},
    {THAI_BREAKS "thai_dict", BREAK_READER, false},
};

void files_embed(aotc_build *build, const char *name, aotc_bytes bytes) {
    aotc_type *type = jdk_type(build, EMBEDDED);
    if (!jdk_initialize(build, type)) return;
    aotc_object *contents = jdk_new_bytes(build, bytes);
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = "reachable code of the JDK reads it",
                                          .name = name,
                                          .contents = contents});

    aotc_field *first = jdk_field(build, EMBEDDED, "first");
    aotc_object *item = aotc_new_instance(build, type);
    jdk_set_own_object(build, item, "name", aotc_string(build, name));
    jdk_set_own_object(build, item, "bytes", contents);
    jdk_set_own_object(build, item, "next", aotc_get_field(build, NULL, first).object);
    aotc_set_field(build, NULL, first, (aotc_constant){.object = item});
}

static aotc_bytes read_home_file(aotc_build *build, const char *name) {
    return aotc_read_file(build, aotc_format(build, "%s%s", aotc_setting(build, "jdk-home"), name));
}

typedef struct {
    const char *home_files; /* the names of those that are embedded, each after a comma; or NULL */
} State;

static void note_home_file(aotc_build *build, const char *name) {
    State *state = jdk_state(build, &jdk_files_feature);
    state->home_files =
        aotc_format(build, "%s, %s", state->home_files ? state->home_files : "", name + 1);
}

static void embed_home_file(aotc_build *build, const char *name, aotc_bytes bytes) {
    bool is_cacerts = strcmp(name, CACERTS) == 0;
    if (is_cacerts) bytes = roots_of_jdk(build, bytes);
    if (is_cacerts && bytes.size == 0) return;
    if (is_cacerts)
        files_embed(build, "the JDK's roots", compression_apply(build, bytes));
    else
        files_embed(build, name, settings_filter(build, name, bytes));
    note_home_file(build, name);
}

static void embed_file(aotc_build *build, const DataFile *file) {
    const char *name = file->name;
    aotc_entry *module = jdk_module_entry(
        build, jdk_starts_with(name, THAI_BREAKS) ? "jdk.localedata" : "java.base");
    if (!module) return;
    aotc_bytes bytes =
        name[0] == '/' ? read_home_file(build, name) : aotc_entry_read(build, module, name);
    if (bytes.data && name[0] == '/')
        embed_home_file(build, name, bytes);
    else if (bytes.data)
        files_embed(build, name,
                    jdk_starts_with(name, BREAKS) ? compression_apply(build, bytes) : bytes);
    else if (!file->is_optional || (name[0] == '/' && errno != ENOENT))
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "cannot read %s of the JDK in %s; reinstall it, or name another with --jdk",
                    name, aotc_setting(build, "jdk-home"));
}

static void embed_reached_files(aotc_build *build) {
    for (const DataFile *file = data_files; file < data_files + JDK_COUNT(data_files); file++) {
        if (!(aotc_reaches_method(build, file->owner, file->method) || jdk_is_open(build)) ||
            aotc_recall(build, data_files, file->name))
            continue;
        aotc_remember(build, data_files, file->name, build);
        embed_file(build, file);
    }
}

/* ---- Those that the application reads itself ---- */

static const char *const readable_files[] = {
    CACERTS,    "/conf/logging.properties", "/conf/security/java.security", "/lib/tzdb.dat",
    "/release",
};

static bool has_string(const aotc_type *type, const char *glob) {
    for (size_t i = 1; i < aotc_type_pool_size(type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, i);
        if (entry.tag == JDK_TAG_STRING && aotc_glob_matches(AOTC_GLOB_PLAIN, glob, entry.text))
            return true;
    }
    return false;
}

static void note_named_files(aotc_build *build, aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION || !has_string(type, "java.home")) return;
    for (size_t i = 0; i < JDK_COUNT(readable_files); i++) {
        const char *name = readable_files[i];
        if (!has_string(type, aotc_format(build, "*%s*", strrchr(name, '/') + 1))) continue;
        aotc_remember(build, readable_files, name, build);
    }
}

/* The rules for the JDK's own roots have another copy, with only those. */
static void embed_wanted_files(aotc_build *build) {
    for (size_t i = 0; i < JDK_COUNT(readable_files); i++) {
        const char *name = readable_files[i];
        const char *key = strcmp(name, CACERTS) == 0 ? "trust store" : name;
        if (!aotc_recall(build, readable_files, name) || aotc_recall(build, data_files, key))
            continue;
        aotc_remember(build, data_files, key, build);
        aotc_bytes bytes = read_home_file(build, name);
        if (bytes.data) files_embed(build, name, settings_filter(build, name, bytes));
        if (bytes.data) note_home_file(build, name);
    }
    embed_reached_files(build);
}

static void report_home_files(aotc_build *build) {
    const State *state = jdk_state(build, &jdk_files_feature);
    if (state->home_files)
        aotc_report(build, AOTC_NOTE, NULL, 0, "%s: embedded what the image needs of %s",
                    aotc_setting(build, "jdk-home"), state->home_files + strlen(", "));
}

const JdkFeature jdk_files_feature = {
    .state_size = sizeof(State),
    .type_reachable = note_named_files,
    .during_analysis = embed_wanted_files,
    .after_analysis = report_home_files,
};
