/* Matches the files of the class path against the globs, regular expressions and bundle names of
 * GraalVM's metadata. */
#include "metadata.h"

#include <ctype.h>
#include <string.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

typedef struct {
    const char *glob; /* or else */
    pcre2_code *code;
    const char *module; /* the JDK's module that it is for, or NULL */
    bool is_bundle;
    bool is_one_name;
} Pattern;

static char *append_literal(char *end, char character) {
    if (ispunct((unsigned char)character)) *end++ = '\\';
    *end++ = character;
    return end;
}

static const char *bundle_expression(aotc_build *build, const char *name) {
    char *path = aotc_allocate(build, 2 * strlen(name) + 1), *end = path;
    for (; *name; name++)
        end = append_literal(end, (char)(*name == '.' ? '/' : *name));
    return aotc_format(build, "%s(?:_[^/]*)?\\.(?:properties|class)", path);
}

/* Takes "MODULE:" from the start of the text. */
static const char *without_module(aotc_build *build, const char *text, const char **module) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("._-", text[length])))
        length++;
    if (length == 0 || text[length] != ':') return text;
    *module = aotc_format(build, "%.*s", (int)length, text);
    return text + length + 1;
}

static const char *expression_of(aotc_build *build, const Rule *rule, Pattern *pattern) {
    const char *glob = metadata_text(rule->json, "glob");
    const char *expression = metadata_text(rule->json, "pattern");
    const char *bundle = metadata_text(rule->json, rule->kind == RULE_BUNDLE ? "name" : "bundle");
    pattern->module = metadata_text(rule->json, "module");
    pattern->is_bundle = bundle != NULL;
    if (bundle) return bundle_expression(build, without_module(build, bundle, &pattern->module));
    pattern->is_one_name = glob && !strchr(glob, '*');
    if (glob) pattern->glob = glob + (glob[0] == '/');
    return expression && !glob ? without_module(build, expression, &pattern->module) : NULL;
}

static Pattern compile(aotc_build *build, const Rule *rule) {
    Pattern pattern = {0};
    const char *expression = expression_of(build, rule, &pattern);
    if (!expression) return pattern;
    int error = 0;
    size_t offset = 0;
    pattern.code = pcre2_compile((PCRE2_SPTR)expression, PCRE2_ZERO_TERMINATED,
                                 PCRE2_ANCHORED | PCRE2_ENDANCHORED | PCRE2_MATCH_INVALID_UTF,
                                 &error, &offset, NULL);
    if (!pattern.code && reflect_mark(build, rule, "refused")) {
        PCRE2_UCHAR message[128];
        pcre2_get_error_message(error, message, sizeof message);
        aotc_report(build, AOTC_WARNING, NULL, 0, "%s: ignoring the pattern '%s': %s",
                    rule->origin.path, expression, (const char *)message);
    }
    return pattern;
}

static bool matches(const Pattern *pattern, const File *file, pcre2_match_data *match) {
    if (pattern->glob) return aotc_glob_matches(AOTC_GLOB_PATH, pattern->glob, file->name);
    return pattern->code && pcre2_match(pattern->code, (PCRE2_SPTR)file->name,
                                        PCRE2_ZERO_TERMINATED, 0, 0, match, NULL) >= 0;
}

/* A library's patterns must not sweep up the files that lie in the user's directories. */
static bool may_request(const Rule *rule, const Pattern *pattern, const File *file) {
    const char *module = aotc_entry_module(file->entry);
    if (module)
        return pattern->module ? strcmp(pattern->module, module) == 0
                               : pattern->is_bundle || pattern->is_one_name;
    return !aotc_entry_is_directory(file->entry) || !rule->origin.entry ||
           rule->origin.entry == file->entry;
}

static void drop_excluded(aotc_build *build, List *files, pcre2_match_data *match) {
    const State *state = aotc_state(build);
    for (size_t i = 0; files->count && i < state->rules.count; i++) {
        const Rule *rule = state->rules.items[i];
        if (rule->kind != RULE_EXCLUSION) continue;
        Pattern pattern = compile(build, rule);
        size_t count = 0;
        for (size_t j = 0; j < files->count; j++)
            if (!matches(&pattern, files->items[j], match)) files->items[count++] = files->items[j];
        files->count = count;
        pcre2_code_free(pattern.code);
    }
}

static void request(aotc_build *build, const Pattern *pattern, File *file) {
    State *state = aotc_state(build);
    if (pattern->is_bundle && reflect_ends_with(file->name, ".class")) {
        classes_keep_named(build, files_class_name(build, file), "metadata names it as a bundle");
    } else {
        file->is_requested = true;
        state->request_count++;
    }
}

void patterns_apply(aotc_build *build, const Rule *rule) {
    Pattern pattern = compile(build, rule);
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    const List *files = files_of_class_path(build);
    List found = {0};
    for (size_t i = 0; i < files->count; i++)
        if (may_request(rule, &pattern, files->items[i]) &&
            matches(&pattern, files->items[i], match))
            list_push(build, &found, files->items[i]);
    drop_excluded(build, &found, match);
    for (size_t i = 0; i < found.count; i++)
        request(build, &pattern, found.items[i]);
    pcre2_match_data_free(match);
    pcre2_code_free(pattern.code);
}
