/* Embeds the JDK's data files in the images that reach their readers. */
#include "literals.h"

#include <string.h>

#define EMBEDDED "aotc/jdk/Embedded"
#define BREAKS "sun/text/resources/"
#define THAI_BREAKS BREAKS "ext/"
#define BREAK_READER "sun/util/locale/provider/LocaleResources", "getBreakIteratorResources"

typedef struct {
    const char *name; /* from the JDK's home if it starts with a slash, else within a module */
    const char *owner, *method; /* the reader */
} DataFile;

static const DataFile data_files[] = {
    {"/lib/tzdb.dat", "java/time/zone/TzdbZoneRulesProvider", "<init>"},
    {"/lib/tzdb.dat", "sun/util/calendar/ZoneInfoFile", "<clinit>"},
    {"/conf/logging.properties", "java/util/logging/LogManager", "readConfiguration"},
    {"/conf/security/java.security", "java/security/Security", "initialize"},
    {"/conf/net.properties", "sun/net/NetProperties", "loadDefaultProperties"},
    {"/lib/security/blocked.certs", "sun/security/util/UntrustedCertificates", "<clinit>"},
    {"/lib/security/public_suffix_list.dat", "sun/security/util/DomainName$Rules", "createRules"},
    {"java/time/chrono/hijrah-config-Hijrah-umalqura_islamic-umalqura.properties",
     "java/time/chrono/HijrahChronology", "readConfigProperties"},
    {BREAKS "WordBreakIteratorData", "java/lang/ConditionalSpecialCasing", "isFinalCased"},
    {BREAKS "CharacterBreakIteratorData", BREAK_READER},
    {BREAKS "LineBreakIteratorData", BREAK_READER},
    {BREAKS "SentenceBreakIteratorData", BREAK_READER},
    {BREAKS "WordBreakIteratorData", BREAK_READER},
    {THAI_BREAKS "LineBreakIteratorData_th", BREAK_READER},
    {THAI_BREAKS "WordBreakIteratorData_th", BREAK_READER},
    {THAI_BREAKS "thai_dict", BREAK_READER},
};

aotc_object *library_new_bytes(aotc_build *build, aotc_bytes bytes) {
    aotc_object *array = aotc_new_array(build, aotc_descriptor_type(build, "[B"), bytes.size);
    memcpy(aotc_array_data(array), bytes.data, bytes.size);
    return array;
}

void library_embed(aotc_build *build, const char *name, aotc_bytes bytes) {
    aotc_type *type = jdk_type(build, EMBEDDED);
    if (!library_initialize(build, type)) return;
    aotc_object *contents = library_new_bytes(build, bytes);
    aotc_add_remark(build, &(aotc_remark){.kind = "resource",
                                          .text = "reachable code of the JDK reads it",
                                          .name = name,
                                          .contents = contents});

    aotc_field *first = jdk_field(build, EMBEDDED, "first");
    aotc_object *item = aotc_new_instance(build, type);
    library_set(build, item, "name", aotc_string(build, name));
    library_set(build, item, "bytes", contents);
    library_set(build, item, "next", aotc_get_field(build, NULL, first).object);
    aotc_set_field(build, NULL, first, (aotc_constant){.object = item});
}

static aotc_bytes read_home_file(aotc_build *build, const char *name) {
    return aotc_read_file(build, aotc_format(build, "%s%s", aotc_setting(build, "jdk-home"), name));
}

static void embed_file(aotc_build *build, const char *name) {
    aotc_entry *module =
        library_module(build, jdk_starts_with(name, THAI_BREAKS) ? "jdk.localedata" : "java.base");
    if (!module) return;
    aotc_bytes bytes =
        name[0] == '/' ? read_home_file(build, name) : aotc_entry_read(build, module, name);
    if (bytes.data)
        library_embed(build, name,
                      jdk_starts_with(name, BREAKS) ? packing_compress(build, bytes) : bytes);
    else
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "cannot read %s of the JDK in %s; reinstall it, or name another with --jdk",
                    name, aotc_setting(build, "jdk-home"));
}

static void embed_reached_files(aotc_build *build) {
    for (size_t i = 0; i < JDK_COUNT(data_files); i++) {
        const DataFile *file = &data_files[i];
        if (aotc_recall(build, data_files, file->name) ||
            !aotc_reaches_method(build, file->owner, file->method))
            continue;
        aotc_remember(build, data_files, file->name, build);
        embed_file(build, file->name);
    }
}

const JdkFeature jdk_files_feature = {.during_analysis = embed_reached_files};
