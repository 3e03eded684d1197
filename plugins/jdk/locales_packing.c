/* Turns a bundle class of the JDK, which is code that builds a table, into bytes.
 *
 *   bundle = kind:u1 count:u2 (key:text value)*      kind is 'T', 'P' or 'O', after the superclass
 *   value  = 'S' text | 'A' count:u2 text* | 'R' row:u2, for the same array as an earlier row
 *   text   = size:u2 modified UTF-8
 *
 * Numbers are big-endian, as java.io.DataInput reads them. */
#include "library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TABLE "[[Ljava/lang/Object;"

/* ---- Evaluating ---- */

static void emit_holder_initializer(aotc_build *build, aotc_graph *graph, void *holder) {
    aotc_value *receiver = jdk_emit_string(build, graph, "");
    aotc_method *contents = aotc_find_method(build, holder, "contents", NULL);
    aotc_value *table = aotc_emit_call(build, graph, contents, &receiver, 1);
    aotc_emit_store_field(build, graph, aotc_find_field(build, holder, "table"), NULL, table);
    aotc_emit_return(build, graph, NULL);
}

/* getContents ignores its receiver, so a static copy of it can run without a bundle being made. */
static aotc_object *evaluate_contents(aotc_build *build, aotc_type *bundle) {
    aotc_method *original = jdk_method(build, aotc_type_name(bundle), "getContents", NULL);
    aotc_type *holder = aotc_new_class(
        build, aotc_format(build, "%s$Table", aotc_type_name(bundle)), JDK_FINAL | JDK_SYNTHETIC,
        jdk_type(build, "java/lang/Object"), NULL, 0, bundle);
    if (!original || !holder) return NULL;
    aotc_field *table = aotc_add_field(build, holder, "table", TABLE, JDK_STATIC);
    aotc_replace_body(
        build, aotc_add_method(build, holder, "contents", "(Ljava/lang/Object;)" TABLE, JDK_STATIC),
        original);
    aotc_build_body(build, aotc_add_method(build, holder, "<clinit>", "()V", JDK_STATIC),
                    emit_holder_initializer, holder);
    return library_initialize(build, holder) ? aotc_get_field(build, NULL, table).object : NULL;
}

/* A few legacy Chinese bundles choose their own parent. */
static bool sets_own_parent(const aotc_type *bundle) {
    for (size_t i = 1; i < aotc_type_pool_size(bundle); i++) {
        const char *name = aotc_type_pool_entry(bundle, i).name;
        if (name && strcmp(name, "setParent") == 0) return true;
    }
    return false;
}

static aotc_object *cell(aotc_build *build, aotc_object *table, size_t row, size_t column) {
    return aotc_get_element(build, aotc_get_element(build, table, row), column);
}

static bool is_for_numbers(aotc_build *build, aotc_object *table, size_t row) {
    const char *key = jdk_string_text(build, cell(build, table, row, 0));
    return strstr(key, "Number") && !strstr(key, "Compact");
}

static aotc_object *rows_for_numbers(aotc_build *build, aotc_object *table) {
    size_t count = 0;
    for (size_t row = 0; row < aotc_array_length(table); row++)
        count += is_for_numbers(build, table, row);
    aotc_object *kept = aotc_new_array(build, aotc_object_type(table), count);
    for (size_t row = 0, next = 0; next < count; row++)
        if (is_for_numbers(build, table, row))
            aotc_set_element(build, kept, next++, aotc_get_element(build, table, row));
    return kept;
}

/* ---- Writing ---- */

static void put_number(FILE *out, size_t number) {
    (void)fputc((int)(number >> 8), out);
    (void)fputc((int)(number & UINT8_MAX), out);
}

static void put_text(aotc_build *build, FILE *out, aotc_object *string) {
    const char *text = jdk_string_text(build, string);
    put_number(out, strlen(text));
    (void)fputs(text, out);
}

static void put_array(aotc_build *build, FILE *out, aotc_object *table, size_t row) {
    aotc_object *array = cell(build, table, row, 1);
    for (size_t earlier = 0; earlier < row; earlier++) {
        if (cell(build, table, earlier, 1) != array) continue;
        (void)fputc('R', out);
        put_number(out, earlier);
        return;
    }
    (void)fputc('A', out);
    put_number(out, aotc_array_length(array));
    for (size_t i = 0; i < aotc_array_length(array); i++)
        put_text(build, out, aotc_get_element(build, array, i));
}

static void put_table(aotc_build *build, FILE *out, aotc_object *table) {
    put_number(out, aotc_array_length(table));
    for (size_t row = 0; row < aotc_array_length(table); row++) {
        put_text(build, out, cell(build, table, row, 0));
        aotc_object *value = cell(build, table, row, 1);
        if (aotc_type_component(aotc_object_type(value))) {
            put_array(build, out, table, row);
        } else {
            (void)fputc('S', out);
            put_text(build, out, value);
        }
    }
}

static char kind_of(const aotc_type *bundle) {
    const aotc_type *super = aotc_type_super(bundle);
    if (jdk_is_type(super, "sun/util/resources/TimeZoneNamesBundle")) return 'T';
    return jdk_is_type(super, "sun/util/resources/ParallelListResourceBundle") ? 'P' : 'O';
}

aotc_bytes locales_pack_bundle(aotc_build *build, aotc_type *bundle, bool only_numbers) {
    aotc_object *table = aotc_recall(build, bundle, TABLE);
    if (!table && !sets_own_parent(bundle)) table = evaluate_contents(build, bundle);
    if (!table) return (aotc_bytes){0};
    aotc_remember(build, bundle, TABLE, table);
    if (only_numbers) table = rows_for_numbers(build, table);
    char *data = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&data, &size);
    (void)fputc(kind_of(bundle), out);
    put_table(build, out, table);
    (void)fclose(out);
    aotc_bytes packed = {memcpy(aotc_allocate(build, size), data, size), size};
    free(data);
    return packed;
}
