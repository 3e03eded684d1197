/* Reads a profile a line at a time. Each line is a keyword and its words. */
#include "heat/profile.h"

#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r"

typedef struct {
    Profile *profile;
    char *rest; /* of the line */
    ProfileMethod *method;
    bool is_open; /* a heading has come, and its end has not */
} Reader;

/* Each of these returns NULL, or what is wrong with the line. */
typedef const char *LineReader(Reader *reader);

Profile *profile_new(Arena *arena) {
    Profile *profile = ARENA_NEW(arena, Profile);
    *profile = (Profile){.arena = arena, .names = symbol_table_new(arena)};
    return profile;
}

static MapKey site_key(const ProfileMethod *method, ProfilePlace place) {
    return MAP_KEY(method,
                   (uint64_t)place.offset << 32 | (uint64_t)place.ordinal << 1 | place.is_dispatch);
}

const ProfileMethod *profile_method(Profile *profile, const char *symbol) {
    return map_get(&profile->methods_by_name, MAP_KEY(symbol_intern(profile->names, symbol), 0));
}

const ProfileSite *profile_site(const Profile *profile, const ProfileMethod *method,
                                ProfilePlace place) {
    return map_get(&profile->sites_by_place, site_key(method, place));
}

/* ---- Words ---- */

static bool has_word(Reader *reader) {
    reader->rest += strspn(reader->rest, SPACES);
    return *reader->rest != '\0';
}

/* Empty at the end of the line. */
static Symbol take_word(Reader *reader) {
    size_t length = has_word(reader) ? strcspn(reader->rest, SPACES) : 0;
    reader->rest += length;
    return symbol_intern_bytes(reader->profile->names, reader->rest - length, length);
}

static bool take_number(Reader *reader, double *number) {
    if (!has_word(reader) || !isdigit((unsigned char)*reader->rest)) return false;
    *number = (double)strtoull(reader->rest, &reader->rest, 10);
    return strchr(SPACES, *reader->rest) != NULL;
}

static ProfileSite *take_site(Reader *reader, bool is_dispatch) {
    double offset, ordinal;
    if (!reader->method || !take_number(reader, &offset) || !take_number(reader, &ordinal) ||
        offset > UINT32_MAX || ordinal > INT32_MAX)
        return NULL;
    Profile *profile = reader->profile;
    MapKey key =
        site_key(reader->method, (ProfilePlace){is_dispatch, (uint32_t)offset, (uint32_t)ordinal});
    ProfileSite *site = map_get(&profile->sites_by_place, key);
    if (site) return site;
    site = ARENA_NEW(profile->arena, ProfileSite);
    map_put(profile->arena, &profile->sites_by_place, key, site);
    VECTOR_PUSH(profile->arena, reader->method->sites, site);
    return site;
}

/* ---- Lines ---- */

static const char *read_heading(Reader *reader) {
    if (reader->is_open) return "the profile before this line is cut short";
    if (strcmp(take_word(reader), "profile") != 0) return "expected \"" PROFILE_HEADING "\"";
    if (strcmp(take_word(reader), "1") != 0) return "this profile is from a later aotc";
    reader->is_open = true;
    return NULL;
}

static const char *read_end(Reader *reader) {
    reader->is_open = false;
    reader->method = NULL;
    return NULL;
}

static const char *read_method(Reader *reader) {
    Profile *profile = reader->profile;
    Symbol symbol = take_word(reader);
    MapKey key = MAP_KEY(symbol, 0);
    double entries;
    if (!take_number(reader, &entries)) return "expected a method and its count";
    reader->method = map_get(&profile->methods_by_name, key);
    if (!reader->method) {
        reader->method = ARENA_NEW(profile->arena, ProfileMethod);
        map_put(profile->arena, &profile->methods_by_name, key, reader->method);
        VECTOR_PUSH(profile->arena, profile->methods, reader->method);
        VECTOR_PUSH(profile->arena, profile->symbols, symbol);
    }
    reader->method->entries += entries;
    return NULL;
}

/* Calls alone do not tell a hot loop from a cold method, so the build guesses as without them. */
static const char *read_interpreted(Reader *reader) {
    VECTOR_PUSH(reader->profile->arena, reader->profile->symbols, take_word(reader));
    reader->method = NULL;
    return take_number(reader, &(double){0}) ? NULL : "expected a method and its count";
}

static const char *read_branch(Reader *reader) {
    ProfileSite *site = take_site(reader, false);
    if (!site) return "expected the place of a branch, in a method";
    for (uint32_t edge = 0; has_word(reader); edge++) {
        double count;
        if (!take_number(reader, &count)) return "expected a count";
        if (edge == site->edges.count) VECTOR_PUSH(reader->profile->arena, site->edges, 0);
        site->edges.items[edge] += count;
    }
    return NULL;
}

static ProfileReceiver *receiver_of(Profile *profile, ProfileSite *site, Symbol type) {
    ProfileReceiver *receiver = map_get(&profile->receivers_by_type, MAP_KEY(site, type));
    if (receiver) return receiver;
    receiver = ARENA_NEW(profile->arena, ProfileReceiver);
    receiver->type = type;
    map_put(profile->arena, &profile->receivers_by_type, MAP_KEY(site, type), receiver);
    VECTOR_PUSH(profile->arena, site->receivers, receiver);
    return receiver;
}

static const char *read_dispatch(Reader *reader) {
    ProfileSite *site = take_site(reader, true);
    if (!site) return "expected the place of a dispatch, in a method";
    while (has_word(reader)) {
        Symbol type = take_word(reader);
        double count;
        if (!take_number(reader, &count)) return "expected a type and its count";
        receiver_of(reader->profile, site, type)->count += count;
    }
    return NULL;
}

static const struct {
    const char *keyword;
    LineReader *read;
} line_readers[] = {
    {"aotc", read_heading},      {"method", read_method},           {"branch", read_branch},
    {"dispatch", read_dispatch}, {"interpreted", read_interpreted}, {"end", read_end},
};

static const char *read_line(Reader *reader) {
    if (!has_word(reader)) return NULL;
    Symbol keyword = take_word(reader);
    if (!reader->is_open && strcmp(keyword, "aotc") != 0)
        return "expected \"" PROFILE_HEADING "\", in UTF-8";
    for (size_t i = 0; i < COUNT_OF(line_readers); i++) {
        if (strcmp(keyword, line_readers[i].keyword) != 0) continue;
        const char *fault = line_readers[i].read(reader);
        return !fault && has_word(reader) ? "expected the end of the line" : fault;
    }
    return "expected method, branch, dispatch, interpreted or end";
}

bool profile_read(Profile *profile, const char *path, Bytes contents, Diagnostics *diagnostics) {
    const char *whole = text_of_file(profile->arena, contents);
    char *text = arena_format(profile->arena, "%s", whole ? whole : "not text");
    Reader reader = {.profile = profile};
    const char *fault = text[strspn(text, SPACES "\n")] ? NULL : "the file is empty";
    uint32_t line = fault != NULL;
    for (; !fault && (reader.rest = strsep(&text, "\n")); line++)
        fault = read_line(&reader);
    if (!fault && reader.is_open) fault = "the profile is cut short";
    return !fault ||
           diagnostics_error(diagnostics,
                             "%s:%u: %s; an image built with --pgo-instrument writes a profile",
                             path, line, fault);
}
