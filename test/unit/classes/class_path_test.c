/* The class path has the entries that `java` would search, in its order. */
#include "classes/jar.h"
#include "support/file.h"
#include "test/unit/classes/workshop.h"
#include "test/unit/unit.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#define MANIFEST "META-INF/MANIFEST.MF"
/* Takes pairs of a name and its contents. */
#define WRITE_JAR(workshop, name, ...)                                                             \
    write_jar(workshop, name, (const char *[]){__VA_ARGS__, NULL})

static const char *write_jar(Workshop *workshop, const char *name, const char *const *files) {
    const char *path = recorder_path(workshop->recorder, name);
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    for (; *files; files += 2)
        zip_file_add(archive, files[0], zip_source_buffer(archive, files[1], strlen(files[1]), 0),
                     0);
    CU_ASSERT_EQUAL(zip_close(archive), 0);
    return path;
}

static bool add_list(Workshop *workshop, const char *list) {
    CU_ASSERT_EQUAL(chdir(workshop->recorder->directory), 0);
    return class_path_add_list(workshop->loader->class_path, list);
}

/* The base names of the entries that come after the workshop's own directory. */
static const char *added_entries(Workshop *workshop) {
    ClassPath *path = workshop->loader->class_path;
    Buffer names = {.arena = workshop->loader->arena};
    for (uint32_t i = 0; i < class_path_entry_count(path); i++) {
        const ClassPathEntry *entry = class_path_entry(path, i);
        if (entry->origin == ORIGIN_APPLICATION &&
            !file_is_same(entry->path, workshop->recorder->directory))
            buffer_format(&names, "%s ", entry->is_directory ? "dir" : file_base_name(entry->path));
    }
    return buffer_text(&names);
}

static const ClassPathEntry *last_entry(Workshop *workshop) {
    ClassPath *path = workshop->loader->class_path;
    return class_path_entry(path, class_path_entry_count(path) - 1);
}

static const char *read_text(Workshop *workshop, const char *name) {
    Loader *loader = workshop->loader;
    Bytes contents;
    if (!class_path_read(loader->class_path, last_entry(workshop), name, loader->arena, &contents))
        return "absent";
    return arena_substring(loader->arena, (const char *)contents.data, contents.size);
}

static void append_name(void *context, const char *name) {
    buffer_format(context, "%s ", name);
}

static const char *listing(Workshop *workshop) {
    Buffer names = {.arena = workshop->loader->arena};
    class_path_list(workshop->loader->class_path, last_entry(workshop), append_name, &names);
    return buffer_text(&names);
}

UNIT_TEST(a_wildcard_is_the_sorted_jars_and_absent_entries_are_skipped) {
    Workshop workshop = workshop_open(NULL, 0);
    static const char *const names[] = {"lib/b.jar", "lib/a.JAR", "lib/c.zip", "lib/sub/d.jar"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        WRITE_JAR(&workshop, names[i], "x", "");
    CU_ASSERT(add_list(&workshop, "absent.jar:lib/*:absent/*:lib/c.zip:lib/b.jar:lib/sub"));
    ASSERT_MATCHES(added_entries(&workshop), "a.JAR b.jar c.zip dir ");
    workshop_close(&workshop);
}

UNIT_TEST(a_manifest_adds_entries_after_its_jar_and_relative_to_it) {
    Workshop workshop = workshop_open(NULL, 0);
    const char *real = WRITE_JAR(&workshop, "real/app.jar", MANIFEST,
                                 "class-path: one%20two.jar absent.jar files fi\r\n les/\r\n");
    WRITE_JAR(&workshop, "real/one two.jar", MANIFEST, "Class-Path: app.jar ../up.jar\n");
    WRITE_JAR(&workshop, "up.jar", "x", "");
    WRITE_JAR(&workshop, "last.jar", "x", "");
    recorder_write(workshop.recorder, "real/files/x", "");
    CU_ASSERT_EQUAL(symlink(real, recorder_path(workshop.recorder, "link.jar")), 0);
    CU_ASSERT(add_list(&workshop, "link.jar:last.jar"));
    ASSERT_MATCHES(added_entries(&workshop), "link.jar one two.jar up.jar dir last.jar ");
    workshop_close(&workshop);
}

UNIT_TEST(only_the_main_section_of_a_manifest_and_only_local_urls_count) {
    static const char text[] = "\xef\xbb\xbfMain-Class: a.\r B\rX: 1\n\nName: y\nZ: 2\n";
    Arena *arena = arena_new();
    Manifest manifest = manifest_parse(arena, (Bytes){(const uint8_t *)text, strlen(text)});
    ASSERT_MATCHES(manifest_value(&manifest, "MAIN-CLASS"), "a.B");
    ASSERT_MATCHES(manifest_value(&manifest, "X"), "1");
    CU_ASSERT_PTR_NULL(manifest_value(&manifest, "Z"));
    ASSERT_MATCHES(manifest_resolve_url(arena, "/a/b.jar", "."), "/a/./");
    ASSERT_MATCHES(manifest_resolve_url(arena, "/a/b.jar", "file:///c.jar"), "/c.jar");
    ASSERT_MATCHES(manifest_resolve_url(arena, "/a/b.jar", "file:c.jar"), "/a/c.jar");
    CU_ASSERT_PTR_NULL(manifest_resolve_url(arena, "/a/b.jar", "other:c.jar"));
    arena_free(arena);
}

static void add_versioned_jar(Workshop *workshop, const char *manifest) {
    WRITE_JAR(workshop, "a.jar", MANIFEST, manifest, "both", "base", "META-INF/versions/11/both",
              "11", "META-INF/versions/9/both", "9", "META-INF/versions/99/both", "99",
              "META-INF/versions/17/new", "17", "META-INF/versions/9/META-INF/x", "");
    CU_ASSERT(add_list(workshop, "a.jar"));
}

UNIT_TEST(a_multi_release_jar_shows_the_newest_version_that_fits) {
    Workshop workshop = workshop_open(NULL, 0);
    add_versioned_jar(&workshop, "Multi-Release: true\n");
    ASSERT_MATCHES(read_text(&workshop, "both"), "11");
    ASSERT_MATCHES(read_text(&workshop, "new"), "17");
    ASSERT_MATCHES(listing(&workshop), MANIFEST " both new ");
    workshop_close(&workshop);
}

UNIT_TEST(versions_mean_nothing_unless_the_manifest_says_so) {
    Workshop workshop = workshop_open(NULL, 0);
    add_versioned_jar(&workshop, "Multi-Release: false\n");
    ASSERT_MATCHES(read_text(&workshop, "both"), "base");
    ASSERT_MATCHES(read_text(&workshop, "new"), "absent");
    workshop_close(&workshop);
}

UNIT_TEST(a_directory_shows_what_is_under_it_and_no_more) {
    Workshop workshop = workshop_open(NULL, 0);
    recorder_write(workshop.recorder, "outside", "");
    recorder_write(workshop.recorder, "d/b/c", "text");
    recorder_write(workshop.recorder, "d/a", "");
    CU_ASSERT_EQUAL(symlink("..", recorder_path(workshop.recorder, "d/b/cycle")), 0);
    CU_ASSERT(add_list(&workshop, "d/"));
    ASSERT_MATCHES(listing(&workshop), "a b/c ");
    ASSERT_MATCHES(read_text(&workshop, "b/c"), "text");
    ASSERT_MATCHES(read_text(&workshop, "b"), "absent");
    ASSERT_MATCHES(read_text(&workshop, "../outside"), "absent");
    ASSERT_MATCHES(read_text(&workshop, "b/../../outside"), "absent");
    workshop_close(&workshop);
}

UNIT_TEST(the_jdk_owns_its_packages_but_plugins_come_before_it) {
    static const ClassSketch classes[] = {
        {.name = "javax/xml/Extra"}, {.name = "javax/Extra"}, {.name = "java/sql/Date"}};
    Workshop workshop = workshop_open(classes, COUNT_OF(classes));
    ClassPath *path = workshop.loader->class_path;
    CU_ASSERT_PTR_NULL(class_path_find_class(path, "javax/xml/Extra"));
    CU_ASSERT_EQUAL(class_path_find_class(path, "javax/Extra")->origin, ORIGIN_APPLICATION);
    ASSERT_MATCHES(class_path_find_class(path, "java/sql/Date")->module, "java.sql");
    CU_ASSERT(class_path_add(path, workshop.recorder->directory, ORIGIN_PLUGIN));
    CU_ASSERT_EQUAL(class_path_find_class(path, "java/sql/Date")->origin, ORIGIN_PLUGIN);
    workshop_close(&workshop);
}

/* Changes a four-byte field of the only file's headers, by its offset in the central one. */
static const char *error_after_changing(size_t offset, uint32_t value, Workshop *workshop) {
    const char *path =
        WRITE_JAR(workshop, "a.jar", "x", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa");
    Bytes jar = {0};
    CU_ASSERT_FATAL(file_read(workshop->loader->arena, path, &jar));
    uint8_t *field = (uint8_t *)memmem(jar.data, jar.size, "PK\1\2", 4) + offset;
    for (int i = 0; i < 4; i++)
        field[i] = (uint8_t)(value >> 8 * i);
    CU_ASSERT(file_write(path, jar) && add_list(workshop, "a.jar"));
    ASSERT_MATCHES(read_text(workshop, "x"), "absent");
    return workshop->recorder->last_error;
}

UNIT_TEST(a_file_must_have_its_stated_checksum_and_size) {
    enum { CHECKSUM = 16, SIZE = 24 };
    static const struct {
        size_t offset;
        uint32_t value;
        const char *error;
    } cases[] = {
        {CHECKSUM, 1, "a.jar(x): damaged jar: CRC error; *"},
        {SIZE, 5, "a.jar(x): damaged jar: *"},
        {SIZE, 500, "a.jar(x): damaged jar: *"},
        {SIZE, 1U << 30, "a.jar(x): larger than the limit of 512 MiB; *"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Workshop workshop = workshop_open(NULL, 0);
        ASSERT_MATCHES(error_after_changing(cases[i].offset, cases[i].value, &workshop),
                       cases[i].error);
        workshop_close(&workshop);
    }
}

UNIT_TEST(what_is_no_jar_and_is_not_named_so_is_passed_over) {
    Workshop workshop = workshop_open(NULL, 0);
    WRITE_JAR(&workshop, "a.jar", MANIFEST, "Class-Path: a.pom pipe /dev/zero\n");
    recorder_write(workshop.recorder, "a.pom", "<project/>");
    CU_ASSERT_EQUAL(mkfifo(recorder_path(workshop.recorder, "pipe"), S_IRWXU), 0);
    CU_ASSERT(add_list(&workshop, "a.jar"));
    ASSERT_MATCHES(added_entries(&workshop), "a.jar ");
    recorder_write(workshop.recorder, "empty.jar", "");
    CU_ASSERT_FALSE(add_list(&workshop, "empty.jar"));
    ASSERT_MATCHES(workshop.recorder->last_error, "empty.jar: cannot read the jar: *");
    workshop_close(&workshop);
}

UNIT_TEST(a_manifest_may_be_utf16) {
    static const uint8_t text[] = "\xff\xfe"
                                  "A\0:\0 \0\x40\xd8\0\xdc\r\0\n";
    Arena *arena = arena_new();
    Manifest manifest = manifest_parse(arena, (Bytes){text, sizeof text});
    ASSERT_MATCHES(manifest_value(&manifest, "A"), "𠀀");
    arena_free(arena);
}

/* The budget starts nearly spent, so that small files can stand for huge ones. */
UNIT_TEST(jars_share_a_limit_on_what_they_inflate_to) {
    Workshop workshop = workshop_open(NULL, 0);
    Recorder *recorder = workshop.recorder;
    const char *spaces = arena_format(recorder->arena, "%100000s", "");
    Bytes file = {0}, contents = {0};
    CU_ASSERT_FATAL(
        file_read(recorder->arena, WRITE_JAR(&workshop, "a.jar", "x", spaces, "y", spaces), &file));
    JarReader reader = {recorder->arena, recorder->diagnostics, 17, JAR_EXCESS_LIMIT - 250000};
    Jar *first = jar_open(&reader, "a.jar", file), *second = jar_open(&reader, "b.jar", file);
    for (int again = 0; again < 3; again++)
        CU_ASSERT(jar_read(first, "x", recorder->arena, &contents));
    CU_ASSERT(jar_read(first, "y", recorder->arena, &contents));
    CU_ASSERT_FALSE(jar_read(second, "x", recorder->arena, &contents));
    CU_ASSERT_FALSE(jar_read(second, "y", recorder->arena, &contents));
    ASSERT_MATCHES(recorder->last_error, "b.jar(x): the jar inflates past the limit *");
    CU_ASSERT_EQUAL(recorder->error_count, 1);
    jar_close(first);
    jar_close(second);
    workshop_close(&workshop);
}

UNIT_TEST(a_jar_may_be_zip64_behind_a_script_and_before_a_comment) {
    Workshop workshop = workshop_open(NULL, 0);
    Arena *arena = workshop.recorder->arena;
    const char *path = recorder_path(workshop.recorder, "a.jar");
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    for (int i = 0; i <= UINT16_MAX; i++) {
        const char *name = arena_format(arena, "%d", i);
        zip_file_add(archive, name, zip_source_buffer(archive, name, strlen(name), 0), 0);
        zip_set_file_compression(archive, (zip_uint64_t)i, ZIP_CM_STORE, 0);
    }
    zip_set_archive_comment(archive, "comment", 7);
    Bytes plain = {0};
    CU_ASSERT_FATAL(zip_close(archive) == 0 && file_read(arena, path, &plain));
    Buffer whole = {.arena = arena};
    buffer_format(&whole, "#!/bin/sh\n");
    buffer_append(&whole, plain.data, plain.size);
    CU_ASSERT(file_write(path, (Bytes){whole.data, whole.size}) && add_list(&workshop, "a.jar"));
    ASSERT_MATCHES(read_text(&workshop, "65535"), "65535");
    workshop_close(&workshop);
}

UNIT_TEST(links_that_double_a_directory_s_names_at_each_level_do_not_double_the_work) {
    Workshop workshop = workshop_open(NULL, 0);
    Recorder *recorder = workshop.recorder;
    recorder_write(recorder, "30/file", "");
    for (int i = 0; i < 60; i++) {
        const char *link = arena_format(recorder->arena, "%d/%c", i / 2, 'a' + i % 2);
        const char *target = arena_format(recorder->arena, "../%d", i / 2 + 1);
        CU_ASSERT_EQUAL(symlink(target, recorder_path(recorder, link)), 0);
    }
    CU_ASSERT(add_list(&workshop, "0"));
    CU_ASSERT_EQUAL(strlen(listing(&workshop)), 16 * (30 * strlen("a/") + strlen("file ")));
    workshop_close(&workshop);
}

UNIT_TEST(a_class_path_may_not_be_endless) {
    Workshop workshop = workshop_open(NULL, 0);
    Arena *arena = workshop.recorder->arena;
    Bytes jar = {0};
    CU_ASSERT_FATAL(file_read(arena, WRITE_JAR(&workshop, "a.jar", "x", ""), &jar));
    for (int i = 0; i < 10000; i++)
        file_write(arena_format(arena, "%s/%d.jar", workshop.recorder->directory, i), jar);
    CU_ASSERT_FALSE(add_list(&workshop, "*"));
    ASSERT_MATCHES(workshop.recorder->last_error, "*: the class path is past the limit of 10000 *");
    workshop_close(&workshop);
}

UNIT_TEST(a_manifest_may_not_be_huge) {
    Workshop workshop = workshop_open(NULL, 0);
    enum { SIZE = (16 << 20) + 1 };
    char *text = memset(arena_allocate(workshop.recorder->arena, SIZE + 1), '\n', SIZE);
    WRITE_JAR(&workshop, "a.jar", MANIFEST, text);
    CU_ASSERT_FALSE(add_list(&workshop, "a.jar"));
    ASSERT_MATCHES(workshop.recorder->last_error,
                   "a.jar(" MANIFEST "): larger than the limit of 16 MiB; *");
    workshop_close(&workshop);
}
