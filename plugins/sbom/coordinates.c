/* Maven puts a pom.properties into each jar that it builds, and shading keeps those. A jar that
 * another tool has built is known by its place in a repository, or else by its name and its
 * manifest. */
#include "coordinates.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *coordinates_property(aotc_build *build, aotc_bytes file, const char *key) {
    char *rest =
        aotc_format(build, "%.*s", (int)file.size, file.data ? (const char *)file.data : "");
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        char *value = line + strlen(key) + strspn(line + strlen(key), " \t");
        if (*value != '=') continue;
        value += 1 + strspn(value + 1, " \t\"");
        value[strcspn(value, "\"")] = '\0';
        return *value ? value : NULL;
    }
    return NULL;
}

static Coordinates *new_coordinates(aotc_build *build, Coordinates found) {
    return memcpy(aotc_allocate(build, sizeof found), &found, sizeof found);
}

/* Without .jar, and without the jar that it is nested in. */
static char *stem_of(aotc_build *build, const char *path) {
    char *stem = aotc_format(build, "%s", basename(path)), *extension = strrchr(stem, '.');
    if (extension) *extension = '\0';
    return stem;
}

static bool is_named_after(const char *stem, const char *artifact) {
    size_t length = strlen(artifact);
    return strncmp(stem, artifact, length) == 0 &&
           (!stem[length] || (stem[length] == '-' && isdigit((unsigned char)stem[length + 1])));
}

static Coordinates *read_poms(aotc_build *build, aotc_entry *jar) {
    Coordinates *first = NULL, **end = &first;
    const char *file;
    for (size_t i = 0; (file = aotc_entry_file(build, jar, i)); i++) {
        if (!aotc_glob_matches(AOTC_GLOB_PATH, "META-INF/maven/*/*/pom.properties", file)) continue;
        aotc_bytes pom = aotc_entry_read(build, jar, file);
        Coordinates found = {coordinates_property(build, pom, "groupId"),
                             coordinates_property(build, pom, "artifactId"),
                             coordinates_property(build, pom, "version"), NULL};
        if (!found.artifact) continue;
        *end = new_coordinates(build, found);
        end = &(*end)->next;
    }
    return first;
}

static char *cut_last(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
    return slash ? slash + 1 : path + strlen(path);
}

/* Maven has ROOT/GROUP/ARTIFACT/VERSION/FILE, with a folder for each part of the group. Gradle has
 * one for the whole group, and a digest before the file. */
static Coordinates *read_place(aotc_build *build, const char *path) {
    static const char *const roots[] = {"/files-2.1/", "/.m2/repository/", "/maven-repo/"};
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++) {
        const char *root = strstr(path, roots[i]);
        if (!root) continue;
        char *rest = aotc_format(build, "%s", root + strlen(roots[i]));
        const char *file = cut_last(rest);
        if (i == 0) cut_last(rest);
        const char *version = cut_last(rest), *artifact = cut_last(rest);
        const char *start = aotc_format(build, "%s-%s", artifact, version);
        if (*artifact && strncmp(file, start, strlen(start)) == 0)
            return new_coordinates(build,
                                   (Coordinates){aotc_replace_character(build, rest, '/', '.'),
                                                 artifact, version, NULL});
    }
    return NULL;
}

static Coordinates *read_name(aotc_build *build, aotc_entry *jar, char *stem) {
    char *dash = stem;
    while ((dash = strchr(dash, '-')) && !isdigit((unsigned char)dash[1]))
        dash++;
    if (dash) *dash = '\0';
    const char *version =
        dash ? dash + 1 : aotc_entry_manifest_value(build, jar, "Implementation-Version");
    if (!version) version = aotc_entry_manifest_value(build, jar, "Bundle-Version");
    return new_coordinates(build, (Coordinates){NULL, stem, version, NULL});
}

Coordinates *coordinates_of(aotc_build *build, aotc_entry *jar) {
    const char *path = aotc_entry_path(jar);
    char *stem = stem_of(build, path);
    Coordinates *poms = read_poms(build, jar), *own = NULL;
    Coordinates **link = &poms;
    while (*link && !is_named_after(stem, (*link)->artifact))
        link = &(*link)->next;
    if ((own = *link)) *link = own->next;
    if (!own) own = read_place(build, path);
    if (!own && poms && !poms->next) return poms; /* it has been renamed */
    if (!own) own = read_name(build, jar, stem);
    own->next = poms;
    return own;
}
