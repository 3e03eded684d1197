/* Finds an installed JDK for a program that the configured one is too old for. */
#include "driver/jdk_choice.h"

#include "config.h"
#include "support/text.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static const uint32_t supported_releases[] = {AOTC_JDK_RELEASES};

/* Where distributions and vendors' packages put JDKs. */
static const char usual_folders[] = "/usr/lib/jvm:/usr/lib64/jvm:/usr/java:/opt/java";

typedef struct {
    const char *home;
    uint32_t release;
} Jdk;

/* The oldest supported release that meets the demand, or 0. */
static uint32_t release_for(JdkDemand demand) {
    for (size_t i = 0; i < COUNT_OF(supported_releases); i++) {
        uint32_t release = supported_releases[i];
        if (demand.is_exact ? release == demand.release : release >= demand.release) return release;
    }
    return 0;
}

/* The oldest is best, since it differs least from what the program was written for. */
static void offer(Arena *arena, const char *home, JdkDemand demand, Jdk *best) {
    uint32_t release = class_path_release_in(arena, home);
    bool is_supported = release_for((JdkDemand){.release = release, .is_exact = true}) != 0;
    bool fits = demand.is_exact ? release == demand.release : release >= demand.release;
    if (is_supported && fits && (!best->home || release < best->release))
        *best = (Jdk){arena_format(arena, "%s", home), release};
}

static Jdk find_jdk(Arena *arena, JdkDemand demand) {
    Jdk best = {0};
    const char *java_home = getenv("JAVA_HOME"), *folders = getenv("AOTC_JDK_PATH");
    if (java_home && *java_home) offer(arena, java_home, demand, &best);
    if (best.home) return best;

    char *rest = arena_format(arena, "%s", folders ? folders : usual_folders);
    for (const char *folder; (folder = strsep(&rest, ":"));) {
        glob_t homes;
        if (!*folder || glob(arena_format(arena, "%s/*", folder), 0, NULL, &homes) != 0) continue;
        for (size_t i = 0; i < homes.gl_pathc; i++)
            offer(arena, homes.gl_pathv[i], demand, &best);
        globfree(&homes);
    }
    return best;
}

/* Only a later JDK is taken, so the builds come to an end. */
static bool start_again(Build *build, JdkDemand demand) {
    if (build->options.jdk_home || demand.release <= class_path_jdk_release(build->class_path) ||
        diagnostics_failed(build->diagnostics))
        return false;
    Jdk jdk = find_jdk(build->arena, demand);
    if (!jdk.home) return false;
    diagnostics_report(build->diagnostics, SEVERITY_NOTE,
                       "%s is for Java %u, so the build takes JDK %u from %s", demand.location,
                       demand.release, jdk.release, jdk.home);
    diagnostics_abandon(build->diagnostics);
    build->next_jdk = jdk.home;
    return true;
}

static const char *meet_demand(void *context, JdkDemand demand) {
    Build *build = context;
    start_again(build, demand);
    uint32_t release = release_for(demand);
    if (release == 0 && demand.is_exact) return "compile it again without --enable-preview";
    if (release == 0)
        return arena_format(build->arena, "compile it with javac --release %u",
                            supported_releases[COUNT_OF(supported_releases) - 1]);
    return arena_format(build->arena,
                        build->options.jdk_home || demand.is_exact
                            ? "name a JDK %u with --jdk"
                            : "install JDK %u, or name one with --jdk or $JAVA_HOME",
                        release);
}

/* A packaged aotc may find its JDK removed, and another installed. */
static const char *usual_jdk(const Build *build) {
    if (class_path_release_in(build->arena, AOTC_JDK_HOME) != 0) return AOTC_JDK_HOME;
    Jdk jdk = find_jdk(build->arena, (JdkDemand){0});
    if (!jdk.home) return AOTC_JDK_HOME;
    diagnostics_report(build->diagnostics, SEVERITY_NOTE,
                       "%s has no JDK, so the build takes JDK %u from %s", AOTC_JDK_HOME,
                       jdk.release, jdk.home);
    return jdk.home;
}

bool jdk_choice_open(Build *build) {
    if (!build->jdk_home)
        build->jdk_home = build->options.jdk_home ? build->options.jdk_home : usual_jdk(build);
    build->class_path = class_path_open(build->arena, build->diagnostics, build->jdk_home);
    if (!build->class_path) return false;
    ClassVersions *versions = class_path_versions(build->class_path);
    *versions =
        (ClassVersions){versions->release, build->options.enables_preview, meet_demand, build};
    return true;
}

/* ---- Looking ahead ---- */

typedef struct {
    ClassPath *path;
    const ClassPathEntry *jar;
    Arena *arena;
    uint32_t oldest; /* of the major versions so far */
} Census;

static void count_version(void *context, const char *name) {
    Census *census = context;
    Bytes contents;
    if (census->oldest > class_path_jdk_release(census->path) + CLASS_FILE_VERSION_OFFSET &&
        text_ends_with(name, ".class") && !strchr(name, '-') &&
        class_path_read(census->path, census->jar, name, census->arena, &contents) &&
        class_file_major_version(contents) < census->oldest)
        census->oldest = class_file_major_version(contents);
}

static void drop_message(void *context, Severity severity, const char *message) {
    (void)context, (void)severity, (void)message;
}

/* The build's own class path starts with javac's output, so this reads another. What is wrong with
 * that is reported when the build's is read. */
bool jdk_choice_look_ahead(Build *build, const char *class_path) {
    if (build->options.jdk_home || !*class_path) return true;
    Arena *arena = arena_new();
    Diagnostics *unheard = diagnostics_new(drop_message, NULL);
    ClassPath *path = class_path_open(arena, unheard, build->jdk_home);
    JdkDemand demand = {0};
    uint32_t count =
        path && class_path_add_list(path, class_path) ? class_path_entry_count(path) : 0;
    for (uint32_t i = 0; i < count; i++) {
        Census census = {path, class_path_entry(path, i), arena, UINT32_MAX};
        if (census.jar->origin != ORIGIN_APPLICATION || census.jar->is_directory) continue;
        class_path_list(path, census.jar, count_version, &census);
        if (census.oldest != UINT32_MAX &&
            census.oldest > demand.release + CLASS_FILE_VERSION_OFFSET)
            demand =
                (JdkDemand){census.jar->path, census.oldest - CLASS_FILE_VERSION_OFFSET, false};
    }
    bool goes_on = !start_again(build, demand);
    class_path_close(path);
    diagnostics_free(unheard);
    arena_free(arena);
    return goes_on;
}
