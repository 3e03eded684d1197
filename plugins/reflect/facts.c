/* Keeps track of the reachable types, packages and strings, and of what the application names.
 *
 * The JDK's own strings name many of its classes for other reasons than to load them. So only a
 * *mention* counts as a possible name: a reachable string that an application's class holds, or a
 * word in a resource that the application is likely to read. */
#include "reflect.h"

#include <ctype.h>
#include <string.h>

enum { SHORTEST_WORD = 3, LONGEST_WORD = 250 };

/* Handles for sets of names. */
static const char reachable, spelt_by_application, mentioned, words, packages, referred_to;

/* ---- Strings ---- */

static void mention(aotc_build *build, const char *text) {
    State *state = aotc_state(build);
    if (reflect_mark(build, &mentioned, text))
        list_push(build, &state->mentions, aotc_format(build, "%s", text));
}

void facts_note_spelling(aotc_build *build, const char *text) {
    if (reflect_is_exact(build) || !reflect_mark(build, &spelt_by_application, text)) return;
    if (facts_has_string(build, text)) mention(build, text);
}

/* A constant may be the recipe of a concatenation. */
static void note_constant(aotc_build *build, const char *text) {
    for (const char *value; (value = strstr(text, AOTC_ANY_TEXT)); text = value + 1)
        facts_note_spelling(build, aotc_format(build, "%.*s", (int)(value - text), text));
    facts_note_spelling(build, text);
}

static bool is_in_word(uint8_t byte) {
    return byte != '\0' && byte < 0x80 && (isalnum(byte) || strchr("_$./-", byte));
}

static void note_word(aotc_build *build, const uint8_t *bytes, size_t length) {
    if (length < SHORTEST_WORD || length > LONGEST_WORD || isdigit(bytes[0])) return;
    char word[LONGEST_WORD + 1] = "";
    mention(build, memcpy(word, bytes, length));
    /* An expression such as order.total names members. */
    for (char *rest = word, *part; (part = strsep(&rest, "."));)
        if (strlen(part) >= SHORTEST_WORD && reflect_mark(build, &words, part))
            mention(build, part);
}

void facts_note_words(aotc_build *build, aotc_bytes contents) {
    const uint8_t *bytes = contents.data;
    for (size_t start = 0, end = 0; start < contents.size; start = end + 1) {
        for (end = start; end < contents.size && is_in_word(bytes[end]);)
            end++;
        note_word(build, bytes + start, end - start);
        /* After DataOutput.writeUTF's length, which may look like a letter, any byte may follow. */
        for (size_t length = start > 0 ? start - 1 : 0; length <= start; length++)
            if (length > 0 && bytes[length - 1] == 0 && length + bytes[length] < end)
                note_word(build, bytes + length + 1, bytes[length]);
    }
}

void facts_note_object(aotc_build *build, aotc_object *object) {
    State *state = aotc_state(build);
    const char *text = aotc_object_text(object);
    if (!text || !reflect_mark(build, &reachable, text)) return;
    state->string_count++;
    if (aotc_recall(build, &spelt_by_application, text)) mention(build, text);
}

bool facts_has_string(aotc_build *build, const char *text) {
    return aotc_recall(build, &reachable, text) != NULL;
}

bool facts_has_mention(aotc_build *build, const char *text) {
    return aotc_recall(build, &mentioned, text) != NULL;
}

bool facts_has_word(aotc_build *build, const char *text) {
    return aotc_recall(build, &words, text) != NULL;
}

/* ---- Types ---- */

/* The class for a method reference calls its target without the invocation hook. */
static void note_handle(aotc_build *build, aotc_pool_entry handle) {
    if (handle.descriptor[0] != '(' || reflect_ends_with(handle.text, "/LambdaMetafactory") ||
        reflect_ends_with(handle.text, "/StringConcatFactory"))
        return;
    aotc_type *owner = aotc_find_type(build, handle.text);
    aotc_method *method =
        owner ? aotc_resolve_method(build, owner, handle.name, handle.descriptor) : NULL;
    if (method) lookups_note_unseen_call(build, method);
}

void facts_note_type(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    list_push(build, &state->types, type);
    if (aotc_type_pool_size(type) == 0) return;

    const char *name = aotc_type_name(type), *slash = strrchr(name, '/');
    reflect_mark(build, &packages,
                 aotc_format(build, "%.*s", slash ? (int)(slash + 1 - name) : 0, name));
    if (!reflect_is_application(type) || reflect_is_exact(build)) return;
    for (size_t i = 0; i < aotc_type_pool_size(type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, i);
        if (entry.tag == TAG_STRING) note_constant(build, entry.text);
        if (entry.tag == TAG_METHOD_HANDLE) note_handle(build, entry);
        if (entry.tag == TAG_CLASS) reflect_mark(build, &referred_to, entry.text);
    }
}

void facts_note_method(aotc_build *build, aotc_graph *graph) {
    State *state = aotc_state(build);
    aotc_method *method = aotc_graph_method(graph);
    if (!reflect_is_application(aotc_method_owner(method))) return;
    list_push(build, &state->methods, method);
    for (aotc_instruction at = {0}; aotc_method_instruction(method, at.next, &at);) {
        if (at.constant.tag != TAG_CLASS || !reflect_starts_with(at.mnemonic, "ldc")) continue;
        aotc_type *type = aotc_find_type(build, at.constant.text);
        while (type && aotc_type_component(type))
            type = aotc_type_component(type);
        if (type) reflect_mark(build, type, "literal");
    }
}

void facts_note_described(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    while (aotc_type_component(type))
        type = aotc_type_component(type);
    if (reflect_mark(build, type, "described")) state->has_new_wishes = true;
}

bool facts_is_literal(aotc_build *build, aotc_type *type) {
    return aotc_recall(build, type, "literal") != NULL;
}

bool facts_is_at_hand(aotc_build *build, aotc_type *type) {
    return aotc_type_is_instantiated(build, type) || facts_is_literal(build, type) ||
           classes_is_kept_by_name(build, type) || aotc_recall(build, type, "described") ||
           facts_is_own(build, type);
}

bool facts_is_referred_to(aotc_build *build, aotc_type *type) {
    return aotc_recall(build, &referred_to, aotc_type_name(type)) != NULL;
}

static void take_first(aotc_build *build, aotc_type *type, void *first) {
    (void)build;
    if (!*(aotc_type **)first && reflect_is_application(type)) *(aotc_type **)first = type;
}

aotc_type *facts_main_type(aotc_build *build) {
    const char *name = aotc_setting(build, "main-class");
    aotc_type *type = name ? aotc_find_type(build, name) : aotc_recall(build, NULL, "main type");
    if (!type) aotc_scan_classes(build, "Laotc/export/CEntryPoint;", take_first, (void *)&type);
    if (!type) type = aotc_find_type(build, "java/lang/Object");
    if (!name) aotc_remember(build, NULL, "main type", type);
    return type;
}

bool facts_is_own(aotc_build *build, const aotc_type *type) {
    return reflect_is_application(type) &&
           facts_is_own_file(build, aotc_type_entry(type), aotc_type_name(type));
}

bool facts_is_own_file(aotc_build *build, const aotc_entry *entry, const char *name) {
    if (aotc_entry_origin(entry) != AOTC_FROM_APPLICATION) return false;
    if (aotc_entry_is_directory(entry)) return true;
    const char *main = aotc_type_name(facts_main_type(build)), *slash = strrchr(main, '/');
    return slash ? strncmp(name, main, (size_t)(slash + 1 - main)) == 0 : !strchr(name, '/');
}

bool facts_has_package(aotc_build *build, const char *folder) {
    return aotc_recall(build, &packages, folder) != NULL;
}
