/* Matches globs.
 *
 * A glob has stars, which stay within one part of the text, and gaps, which cross parts. On a
 * mismatch only the last of each ever needs to take more text, so no glob takes exponential time.
 */
#include "support/glob.h"

#include <fnmatch.h>
#include <string.h>

/* A wildcard that may yet take more. */
typedef struct {
    const char *glob; /* what follows it; NULL when there is none */
    const char *text; /* what follows that which it has taken */
} Retry;

typedef struct {
    aotc_glob_syntax syntax;
    const char *separators;
    const char *whole_glob, *glob, *text;
    Retry star, gap;
    bool gap_takes_whole_parts;
} Match;

static const char *after_character(const char *text) {
    do
        text++;
    while (((uint8_t)*text & 0xc0) == 0x80);
    return text;
}

static bool is_separator(const Match *match, char character) {
    return character && strchr(match->separators, character);
}

/* The length of the gap that the glob goes on with, or 0. Of `..` it is the second dot. */
static size_t gap_length(const Match *match) {
    const char *glob = match->glob;
    if (match->syntax == AOTC_GLOB_DOTTED)
        return glob[0] == '.' && (glob == match->whole_glob || glob[-1] == '.');
    if (match->syntax != AOTC_GLOB_PATH || glob[0] != '*' || glob[1] != '*') return 0;
    return glob[2] == '/' ? 3 : 2;
}

static bool take_wildcard(Match *match) {
    size_t length = gap_length(match);
    if (length > 0) {
        match->glob += length;
        match->gap = (Retry){match->glob, match->text};
        match->gap_takes_whole_parts =
            match->syntax == AOTC_GLOB_DOTTED ? *match->glob != '\0' : length == 3;
        match->star = (Retry){0};
    } else if (*match->glob == '*') {
        match->star = (Retry){++match->glob, match->text};
        length = 1;
    }
    return length > 0;
}

static bool take_character(Match *match) {
    const char *glob = match->glob;
    char found = *match->text;
    if (match->syntax == AOTC_GLOB_PATH && glob[0] == '\\' && glob[1]) glob++;
    bool is_any = *glob == '?' && match->syntax != AOTC_GLOB_PATH;
    bool fits = is_separator(match, found) ? is_separator(match, *glob) : is_any || *glob == found;
    if (!found || !fits) return false;
    match->glob = glob + 1;
    match->text = is_any ? after_character(match->text) : match->text + 1;
    return true;
}

static bool retry(Match *match) {
    Retry *wildcard = &match->star;
    if (!wildcard->glob || !*wildcard->text || is_separator(match, *wildcard->text)) {
        match->star = (Retry){0};
        wildcard = &match->gap;
        if (wildcard->glob && match->gap_takes_whole_parts)
            wildcard->text += strcspn(wildcard->text, match->separators);
        if (!wildcard->glob || !*wildcard->text) return false;
    }
    wildcard->text = after_character(wildcard->text);
    match->glob = wildcard->glob;
    match->text = wildcard->text;
    return true;
}

static bool is_complete(const Match *match) {
    const char *optional = match->syntax == AOTC_GLOB_DOTTED ? "." : "";
    return !*match->text && !match->glob[strspn(match->glob, optional)];
}

bool glob_matches(aotc_glob_syntax syntax, const char *glob, const char *text) {
    if (syntax == AOTC_GLOB_SHELL) return fnmatch(glob, text, FNM_NOESCAPE) == 0;
    const char *separators = syntax == AOTC_GLOB_DOTTED ? "./$"
                             : syntax == AOTC_GLOB_PATH ? "/"
                                                        : "";
    Match match = {syntax, separators, .whole_glob = glob, .glob = glob, .text = text};
    while (!is_complete(&match))
        if (!take_wildcard(&match) && !take_character(&match) && !retry(&match)) return false;
    return true;
}
