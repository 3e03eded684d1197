/* Matches names against wildcards. Both matchers back up only to their last wildcard. */
#include "glob.h"

#include <string.h>

static const char *next_character(const char *text) {
    do
        text++;
    while ((*text & 0xc0) == 0x80);
    return text;
}

static bool glob_range(const char *pattern, const char *pattern_end, const char *name,
                       const char *name_end) {
    const char *after_star = NULL, *swallowed = NULL;
    while (name < name_end) {
        bool has_more = pattern < pattern_end;
        if (has_more && *pattern == '*') {
            after_star = ++pattern;
            swallowed = name;
        } else if (has_more && (*pattern == '?' || *pattern == *name)) {
            name = *pattern++ == '?' ? next_character(name) : name + 1;
        } else if (after_star) {
            pattern = after_star;
            name = swallowed = next_character(swallowed);
        } else {
            return false;
        }
    }
    while (pattern < pattern_end && *pattern == '*')
        pattern++;
    return pattern == pattern_end;
}

bool weave_glob(const char *pattern, const char *name) {
    return glob_range(pattern, strchr(pattern, '\0'), name, strchr(name, '\0'));
}

static const char *part_end(const char *part) {
    return part + strcspn(part, "./$");
}

static const char *next_part(const char *part) {
    const char *end = part_end(part);
    return *end ? end + 1 : end;
}

/* After the first dot of `..`, the second is an empty part. */
bool weave_dotted_glob(const char *pattern, const char *name) {
    const char *after_gap = NULL, *swallowed = NULL;
    while (*name) {
        if (*pattern == '.') {
            after_gap = ++pattern;
            swallowed = name;
        } else if (*pattern && glob_range(pattern, part_end(pattern), name, part_end(name))) {
            pattern = next_part(pattern);
            name = next_part(name);
        } else if (after_gap) {
            pattern = after_gap;
            name = swallowed = next_part(swallowed);
        } else {
            return false;
        }
    }
    return pattern[strspn(pattern, ".")] == '\0';
}
