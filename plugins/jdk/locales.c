/* Decides which of the JDK's locale data an image holds: the families of bundles that it can ask
 * for, in English and in the languages that its code or the options name. What plain numbers need
 * is small, and every printf asks for it in the user's locale, so that is held for all. */
#include "library.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOCALE "java/util/Locale"
#define TEXT "sun/text/resources/"
#define UTIL "sun/util/resources/"

#define DATA UTIL "LocaleData"
#define NUMBERS UTIL "LocaleBundles", "numberData", true

/* The bundles of a package whose names differ only in their locale. */
typedef struct {
    const char *package, *name;
    const char *owner, *reader; /* the method that asks for them */
    bool is_numbers;            /* only their symbols and patterns of numbers, as "NumberData" */
} Family;

static const Family families[] = {
    {TEXT "cldr/", "FormatData", NUMBERS},
    {TEXT "cldr/", "FormatData", DATA, "getDateFormatData", false},
    {TEXT "cldr/", "FormatData", DATA, "getNumberFormatData", false},
    {UTIL "cldr/", "CalendarData", DATA, "getCalendarData", false},
    {UTIL "cldr/", "CurrencyNames", DATA, "getCurrencyNames", false},
    {UTIL "cldr/", "LocaleNames", DATA, "getLocaleNames", false},
    {UTIL "cldr/", "TimeZoneNames", DATA, "getTimeZoneNames", false},
    {TEXT, "BreakIteratorInfo", DATA, "getBreakIteratorInfo", false},
    {TEXT, "CollationData", DATA, "getCollationData", false},
    {TEXT, "FormatData", NUMBERS},
    {TEXT, "FormatData", DATA, "getDateFormatData", false},
    {TEXT, "FormatData", DATA, "getNumberFormatData", false},
    {TEXT, "JavaTimeSupplementary", DATA, "setSupplementary", false},
    {UTIL, "CalendarData", DATA, "getCalendarData", false},
    {UTIL, "CurrencyNames", DATA, "getCurrencyNames", false},
    {UTIL, "LocaleNames", DATA, "getLocaleNames", false},
    {UTIL, "TimeZoneNames", DATA, "getTimeZoneNames", false},
};

/* A bundle of a reachable family that is not in the image yet. */
typedef struct Bundle {
    const char *class_name;
    const Family *family;
    const char *suffix; /* "" for the root, or such as "_de_AT" */
    struct Bundle *next;
} Bundle;

typedef struct {
    LibraryWish *wishes;
    Bundle *left_out;
} State;

/* ---- Languages ---- */

static char *language_of(aotc_build *build, const char *tag) {
    char *language = aotc_format(build, "%.*s", (int)strcspn(tag, "-_"), tag);
    for (char *letter = language; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return language;
}

static void want_language(aotc_build *build, const char *tag) {
    const char *language = language_of(build, tag);
    aotc_remember(build, families, language, build);
    /* The Norwegian standards take their data from each other. */
    if (strcmp(language, "nb") == 0 || strcmp(language, "nn") == 0 || strcmp(language, "no") == 0) {
        aotc_remember(build, families, "nb", build);
        aotc_remember(build, families, "no", build);
    }
}

static bool is_wanted(aotc_build *build, const Bundle *bundle) {
    if (!bundle->suffix[0] || bundle->family->is_numbers || aotc_recall(build, families, "all"))
        return true;
    return aotc_recall(build, families, language_of(build, bundle->suffix + 1));
}

static void read_options(aotc_build *build) {
    want_language(build, "en");
    const char *language;
    for (size_t i = 0; (language = aotc_option(build, "language", i)); i++)
        want_language(build, language);
}

static bool is_in_application(const aotc_graph *graph) {
    return aotc_type_origin(aotc_method_owner(aotc_graph_method(graph))) == AOTC_FROM_APPLICATION;
}

static aotc_value *note_locale_made(aotc_build *build, aotc_graph *graph,
                                    const aotc_invocation *call) {
    bool is_constructor = jdk_is_method(call->method, LOCALE, "<init>");
    if (!is_constructor && !jdk_is_method(call->method, LOCALE, "forLanguageTag")) return NULL;
    if (!is_in_application(graph)) return NULL;
    State *state = jdk_state(build, &jdk_locales_feature);
    const char *tag = jdk_constant_text(build, call->arguments[is_constructor ? 1 : 0]);
    if (tag) library_add_wish(build, &state->wishes, graph, tag);
    return NULL;
}

static aotc_value *note_locale_constant(aotc_build *build, aotc_graph *graph,
                                        const aotc_field_access *access) {
    static const char *const languages[][2] = {
        {"CANADA_FRENCH", "fr"},
        {"CHIN", "zh"},
        {"FR", "fr"},
        {"GERMAN", "de"},
        {"ITAL", "it"},
        {"JAPAN", "ja"},
        {"KOREA", "ko"},
        {"PRC", "zh"},
        {"SIMPLIFIED_CHINESE", "zh"},
        {"TAIWAN", "zh"},
        {"TRADITIONAL_CHINESE", "zh"},
    };
    if (!jdk_is_type(aotc_field_owner(access->field), LOCALE) || !is_in_application(graph))
        return NULL;
    State *state = jdk_state(build, &jdk_locales_feature);
    for (size_t i = 0; i < JDK_COUNT(languages); i++)
        if (jdk_starts_with(aotc_field_name(access->field), languages[i][0]))
            library_add_wish(build, &state->wishes, graph, languages[i][1]);
    return NULL;
}

/* ---- Bundles ---- */

/* The name under which a bundle, or the family's index, is embedded. */
static const char *item_name(aotc_build *build, const Family *family, const char *suffix) {
    return aotc_format(build, "%s%s%s", family->package,
                       family->is_numbers ? "NumberData" : family->name, suffix);
}

/* Adds the bundles whose classes' names start with `stem`, and their suffixes to the index. */
static void list_bundles(aotc_build *build, aotc_entry *module, const char *stem,
                         const Family *family, FILE *index) {
    State *state = jdk_state(build, &jdk_locales_feature);
    const char *file;
    for (size_t i = 0; module && (file = aotc_entry_file(build, module, i)); i++) {
        if (!jdk_starts_with(file, stem)) continue;
        const char *rest = file + strlen(stem);
        if (*rest != '_' && *rest != '.') continue;
        const char *suffix = aotc_format(build, "%.*s", (int)strcspn(rest, "."), rest);
        Bundle *bundle = aotc_allocate(build, sizeof *bundle);
        *bundle =
            (Bundle){aotc_format(build, "%s%s", stem, suffix), family, suffix, state->left_out};
        state->left_out = bundle;
        (void)fprintf(index, " %s ", suffix);
    }
}

static void open_family(aotc_build *build, const Family *family, const char *index_name) {
    char *text = NULL;
    size_t size = 0;
    FILE *index = open_memstream(&text, &size);
    list_bundles(build, library_module(build, "java.base"),
                 aotc_format(build, "%s%s", family->package, family->name), family, index);
    list_bundles(build, library_module(build, "jdk.localedata"),
                 aotc_format(build, "%sext/%s", family->package, family->name), family, index);
    (void)fclose(index);
    library_embed(build, index_name, (aotc_bytes){(uint8_t *)text, size});
    free(text);
}

static void open_reached_families(aotc_build *build) {
    for (size_t i = 0; i < JDK_COUNT(families); i++) {
        const Family *family = &families[i];
        if (!library_reaches(build, family->owner, family->reader)) continue;
        const char *name = item_name(build, family, ".index");
        if (aotc_recall(build, &jdk_locales_feature, name)) continue;
        aotc_remember(build, &jdk_locales_feature, name, build);
        open_family(build, family, name);
    }
}

static void embed_bundle(aotc_build *build, const Bundle *bundle) {
    aotc_type *type = jdk_type(build, bundle->class_name);
    aotc_bytes packed =
        type ? locales_pack_bundle(build, type, bundle->family->is_numbers) : (aotc_bytes){0};
    if (packed.data) library_embed(build, item_name(build, bundle->family, bundle->suffix), packed);
}

static void embed_wanted(aotc_build *build) {
    State *state = jdk_state(build, &jdk_locales_feature);
    open_reached_families(build);
    for (const char *tag; (tag = library_take_wish(build, &state->wishes));)
        want_language(build, tag);
    for (Bundle **link = &state->left_out; *link;) {
        Bundle *bundle = *link;
        if (is_wanted(build, bundle)) {
            *link = bundle->next;
            embed_bundle(build, bundle);
        } else {
            link = &bundle->next;
        }
    }
}

const JdkFeature jdk_locales_feature = {
    .state_size = sizeof(State),
    .setup = read_options,
    .during_analysis = embed_wanted,
    .invocation = note_locale_made,
    .field_access = note_locale_constant,
};
