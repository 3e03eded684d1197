/* Packs the families of locale data that an image can ask for, for sun.util.resources.BundleFamily.
 *
 *   directory = { String[] keys, String[] suffixes, char[] blockOfEach, char[] blockSizes }
 *   block     = { bundle... }
 *   bundle    = { String kind, String parent, char[] keyNumbers, Object[] values }
 *
 * Each is packed on its own, so that a run unpacks only the blocks of its locales. */
#include "data/files.h"
#include "data/literals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

/* These are as in BundleFamily.java. Numbers of keys lie past ASCII, so that they pack as
 * steps. */
enum { FIRST_KEY = 0x80, LEFT_OUT = UINT16_MAX };
/* Small bundles share a block until it has this much text. */
enum { BLOCK_WEIGHT = 8192 };
/* Keys, bundles and blocks are numbered by chars. */
enum { LIST_LIMIT = UINT16_MAX };

typedef struct {
    aotc_build *build;
    const Family *family;
    Literal *keys, *suffixes, *block_of_each, *block_sizes, *block; /* each grows to LIST_LIMIT */
    size_t block_weight;
    FILE *blocks;
    struct obstack directory, rows; /* hold the family's lists, and the block's bundles */
} Packing;

/* ---- Languages ---- */

static bool is_same_language(const char *first, const char *second) {
    size_t length = strcspn(first, "-_");
    return length == strcspn(second, "-_") && strncasecmp(first, second, length) == 0;
}

/* The Norwegian standards take their data from each other. */
static bool is_norwegian(const char *tag) {
    return is_same_language(tag, "no") || is_same_language(tag, "nb") ||
           is_same_language(tag, "nn");
}

/* What plain numbers need is small, and every printf asks for it in the user's locale. */
static bool is_wanted(const Packing *packing, const char *suffix) {
    if (!suffix[0] || packing->family->is_numbers || !aotc_option(packing->build, "language", 0))
        return true;
    const char *tag = suffix + 1, *language;
    for (size_t i = 0; (language = aotc_option(packing->build, "language", i)); i++)
        if (is_same_language(tag, language) || (is_norwegian(tag) && is_norwegian(language)))
            return true;
    return is_same_language(tag, "en");
}

/* ---- Bundles ---- */

static Literal *new_list(aotc_build *build, struct obstack *scratch, LiteralKind kind,
                         size_t capacity) {
    Literal *list = literal_new_array(build, scratch, kind, capacity);
    list->length = 0;
    return list;
}

static void add_item(Literal *list, Literal *item) {
    list->items[list->length++] = item;
}

static void add_unit(Literal *list, size_t unit) {
    list->units[list->length++] = (uint16_t)unit;
}

static Literal *new_four(Packing *packing, Literal *const items[4]) {
    Literal *four = literal_new_array(packing->build, &packing->rows, LITERAL_OBJECTS, 4);
    memcpy((void *)four->items, (const void *)items, 4 * sizeof(Literal *));
    return four;
}

static Literal *new_text(Packing *packing, const char *text) {
    return literal_new_text(packing->build, &packing->directory,
                            obstack_copy0(&packing->directory, text, (int)strlen(text)));
}

static size_t key_number(Packing *packing, Literal *key) {
    Literal **known = (Literal **)aotc_recall(packing->build, packing->family, key->text);
    if (!known) {
        known = packing->keys->items + packing->keys->length;
        aotc_remember(packing->build, packing->family, key->text, (void *)known);
        add_item(packing->keys, new_text(packing, key->text));
    }
    return FIRST_KEY + (size_t)(known - packing->keys->items);
}

static Literal *kind_of(Packing *packing, const aotc_type *bundle) {
    return new_text(packing, strrchr(aotc_type_name(aotc_type_super(bundle)), '/') + 1);
}

/* A few legacy Chinese bundles take the data of Locale.TAIWAN or CHINA for their parent. */
static Literal *parent_of(Packing *packing, aotc_type *bundle) {
    aotc_method *constructor = literals_method(bundle, "<init>");
    aotc_instruction each = {0};
    while (aotc_method_instruction(constructor, each.next, &each))
        if (strcmp(each.mnemonic, "getstatic") == 0) return new_text(packing, each.constant.name);
    return NULL;
}

static bool is_for_numbers(const char *key) {
    return strstr(key, "Number") && !strstr(key, "Compact");
}

static void add_bundle(Packing *packing, aotc_type *type, const Literal *rows) {
    aotc_build *build = packing->build;
    Literal *keys = new_list(build, &packing->rows, LITERAL_CHARS, rows->length);
    Literal *values = new_list(build, &packing->rows, LITERAL_OBJECTS, rows->length);
    for (size_t i = 0; i < rows->length; i++) {
        Literal *key = rows->items[i]->items[0];
        if (packing->family->is_numbers && !is_for_numbers(key->text)) continue;
        add_unit(keys, key_number(packing, key));
        add_item(values, rows->items[i]->items[1]);
    }
    Literal *parts[] = {kind_of(packing, type), parent_of(packing, type), keys, values};
    add_item(packing->block, new_four(packing, parts));
    packing->block_weight += packing_weight(values);
}

static void start_scratch(struct obstack *scratch) {
    obstack_specify_allocation(scratch, 0, 0, malloc, free);
}

static void end_block(Packing *packing) {
    if (!packing->block->length) return;
    aotc_bytes packed = packing_pack(packing->build, packing->block);
    (void)fwrite(packed.data, 1, packed.size, packing->blocks);
    add_unit(packing->block_sizes, packed.size);
    packing->block->length = packing->block->packed_as = packing->block_weight = 0;
    obstack_free(&packing->rows, NULL);
    start_scratch(&packing->rows);
    aotc_stop_peeking(packing->build);
}

static void add_class(Packing *packing, const char *stem, const char *suffix) {
    aotc_build *build = packing->build;
    bool is_included = is_wanted(packing, suffix);
    add_item(packing->suffixes, new_text(packing, suffix));
    add_unit(packing->block_of_each, is_included ? packing->block_sizes->length : LEFT_OUT);
    if (!is_included) return;

    aotc_type *type = aotc_peek_type(build, aotc_format(build, "%s%s", stem, suffix));
    const Literal *rows = type ? literals_of_bundle(build, type, &packing->rows) : NULL;
    if (rows)
        add_bundle(packing, type, rows);
    else
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "the JDK's %s%s is no plain table; name another JDK with --jdk", stem, suffix);
    if (packing->block_weight >= BLOCK_WEIGHT) end_block(packing);
}

/* ---- Families ---- */

static void add_module(Packing *packing, const char *name, const char *folder) {
    aotc_build *build = packing->build;
    const char *stem =
        aotc_format(build, "%s%s%s", packing->family->package, folder, packing->family->name);
    aotc_entry *module = jdk_module_entry(build, name);
    const char *file;
    for (size_t i = 0; module && (file = aotc_entry_file(build, module, i)); i++) {
        if (!jdk_starts_with(file, stem)) continue;
        const char *rest = file + strlen(stem);
        if (*rest == '_' || *rest == '.')
            add_class(packing, stem, aotc_format(build, "%.*s", (int)strcspn(rest, "."), rest));
    }
    end_block(packing);
}

static void embed_family(aotc_build *build, const Family *family, const char *name) {
    char *blocks = NULL;
    size_t size = 0;
    Packing packing = {.build = build, .family = family, .blocks = open_memstream(&blocks, &size)};
    start_scratch(&packing.directory);
    start_scratch(&packing.rows);
    packing.keys = new_list(build, &packing.directory, LITERAL_STRINGS, LIST_LIMIT);
    packing.suffixes = new_list(build, &packing.directory, LITERAL_STRINGS, LIST_LIMIT);
    packing.block_of_each = new_list(build, &packing.directory, LITERAL_CHARS, LIST_LIMIT);
    packing.block_sizes = new_list(build, &packing.directory, LITERAL_CHARS, LIST_LIMIT);
    packing.block = new_list(build, &packing.directory, LITERAL_OBJECTS, LIST_LIMIT);
    add_module(&packing, "java.base", "");
    add_module(&packing, "jdk.localedata", "ext/");
    (void)fclose(packing.blocks);

    Literal *directory =
        new_four(&packing, (Literal *[]){packing.keys, packing.suffixes, packing.block_of_each,
                                         packing.block_sizes});
    files_embed(build, name, packing_pack(build, directory));
    files_embed(build, aotc_format(build, "%s.blocks", name),
                (aotc_bytes){(uint8_t *)blocks, size});
    aotc_report(build, AOTC_DETAIL, NULL, 0, "%s: %zu bytes of locale data", name, size);
    obstack_free(&packing.rows, NULL);
    obstack_free(&packing.directory, NULL);
    free(blocks);
}

static void embed_reached_families(aotc_build *build) {
    for (const Family *family = families; family < families + JDK_COUNT(families); family++) {
        if (!aotc_reaches_method(build, family->owner, family->reader) && !jdk_is_open(build))
            continue;
        const char *name = aotc_format(build, "%s%s", family->package,
                                       family->is_numbers ? "NumberData" : family->name);
        if (aotc_recall(build, families, name)) continue;
        aotc_remember(build, families, name, build);
        embed_family(build, family, name);
    }
}

const JdkFeature jdk_locales_feature = {.during_analysis = embed_reached_families};
