/* Links a small module that stands for compiled Java, and reads its frame table. */
#include "link/link.h"

#include "config.h"
#include "link/executable.h"
#include "runtime/layout.h"
#include "support/file.h"
#include "test/unit/link/table_reader.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

/* Outer.run inlines a hidden method, which inlines Inner.step. Nothing calls Outer.dead. */
static const char module[] =
    "@aotc_frame_table = constant i32 0, section \"" LAYOUT_FRAME_TABLE_SECTION "\"\n"
    "@target = global ptr @leaf\n"
    "define void @leaf(ptr %p) { ret void }\n"
    "define i32 @main() !dbg !10 {\n"
    "  call void @leaf(ptr @aotc_frame_table), !dbg !20\n"
    "  call void @leaf(ptr null), !dbg !23\n"
    "  %f = load ptr, ptr @target, !dbg !24\n"
    "  call void %f(ptr null), !dbg !24\n"
    "  call void @leaf(ptr null), !dbg !25\n"
    "  %never = icmp eq ptr %f, null, !dbg !20\n"
    "  br i1 %never, label %after_the_epilogue, label %end, !dbg !20\n"
    "end: ret i32 0, !dbg !20\n"
    "after_the_epilogue: call void @leaf(ptr null), !dbg !20\n"
    "  br label %end, !dbg !20\n"
    "}\n"
    "define void @dead() !dbg !13 { call void @leaf(ptr null), !dbg !26\n ret void }\n"
    "!llvm.dbg.cu = !{!0}\n"
    "!llvm.module.flags = !{!1, !2}\n"
    "!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !3, producer: \"aotc\","
    " emissionKind: FullDebug)\n"
    "!1 = !{i32 2, !\"Dwarf Version\", i32 4}\n"
    "!2 = !{i32 2, !\"Debug Info Version\", i32 3}\n"
    "!3 = !DIFile(filename: \"app/Outer.java\", directory: \"\")\n"
    "!4 = !DIFile(filename: \"<unknown>\", directory: \"\")\n"
    "!5 = !DISubroutineType(types: !{null})\n"
#define SUBPROGRAM(id, name, rest)                                                                 \
    "!" #id " = distinct !DISubprogram(name: \"" name "\", line: 1, type: !5, unit: !0,"           \
    " spFlags: DISPFlagDefinition, " rest ")\n"
    // clang-format off
    SUBPROGRAM(10, "app.Outer.run", "file: !3")
    SUBPROGRAM(11, "app.Hidden.get", "file: !3, flags: DIFlagArtificial")
    SUBPROGRAM(12, "app.Inner.step", "file: !4")
    SUBPROGRAM(13, "app.Outer.dead", "file: !3")
    // clang-format on
    "!20 = !DILocation(line: 10, scope: !10)\n"
    "!21 = !DILocation(line: 11, scope: !10)\n"
    "!22 = !DILocation(line: 20, scope: !11, inlinedAt: !21)\n"
    "!23 = !DILocation(line: 30, scope: !12, inlinedAt: !22)\n"
    "!24 = !DILocation(line: 21, scope: !11, inlinedAt: !21)\n"
    "!25 = !DILocation(line: 0, scope: !12, inlinedAt: !22)\n"
    "!26 = !DILocation(line: 40, scope: !13)\n";

typedef struct {
    Arena *arena;
    const char *directory, *message;
    Bytes object;
    LinkRequest request;
    LinkSizes sizes;
} Fixture;

static const char *const *no_messages(void *context, const char *module_name) {
    (void)context, (void)module_name;
    return NULL;
}

static uint32_t type_id(void *context, const char *name) {
    (void)context;
    return strcmp(name, "app.Outer") == 0 ? 1 : strcmp(name, "app.Inner") == 0 ? 2 : 0;
}

static void keep_message(void *context, Severity severity, const char *message) {
    (void)severity;
    Fixture *fixture = context;
    fixture->message = arena_format(fixture->arena, "%s", message);
}

static const char *put(Fixture *fixture, const char *name, const char *text) {
    const char *path = arena_format(fixture->arena, "%s/%s", fixture->directory, name);
    CU_ASSERT(file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}));
    return path;
}

static void set_up(Fixture *fixture) {
    Arena *arena = arena_new();
    *fixture = (Fixture){.arena = arena, .directory = file_make_temporary_directory(arena)};
    const char *source = put(fixture, "module.ll", module), *object = put(fixture, "module.o", "");
    const char *command = arena_format(arena, "%s -w -c -fPIE -ffunction-sections '%s' -o '%s'",
                                       AOTC_CLANG, source, object);
    CU_ASSERT_FATAL(system(command) == 0 && file_read(arena, object, &fixture->object));
    fixture->request = (LinkRequest){
        .target = target_host(),
        .output = put(fixture, "an image", "earlier"),
        .objects = &fixture->object,
        .object_count = 1,
        .runtime_library = put(fixture, "empty, too.a", "!<arch>\n"),
        .type_id = type_id,
        .messages = no_messages,
        .diagnostics = diagnostics_new(keep_message, fixture),
    };
    setenv("TMPDIR", fixture->directory, true);
}

/* Checks that the directory holds nothing but ".", ".." and the four files above. */
static void tear_down(Fixture *fixture) {
    int count = 0;
    DIR *directory = opendir(fixture->directory);
    while (directory && readdir(directory))
        count++;
    if (directory) closedir(directory);
    CU_ASSERT_EQUAL(count, 6);
    unsetenv("TMPDIR");
    file_remove_tree(fixture->directory);
    diagnostics_free(fixture->request.diagnostics);
    arena_free(fixture->arena);
}

/* Links and runs the image, and checks the frames of all its return addresses. */
static Bytes check_link(Fixture *fixture) {
    Executable image;
    Arena *arena = fixture->arena;
    CU_ASSERT_FATAL(link_image(&fixture->request, &fixture->sizes));
    CU_ASSERT_FATAL(executable_read(fixture->request.output, &image));
    CU_ASSERT_EQUAL(system(arena_format(arena, "'%s'", image.path)), 0);

    load_table(image.table);
    const char *all = "";
    for (uint32_t offset = 0; offset < image.code.size; offset++) {
        const char *frames = frames_at(arena, (uint32_t)image.code_address + offset);
        if (*frames) all = arena_format(arena, "%s%s;", all, frames);
    }
    /* The linker drops a function only together with its entry in a real .eh_frame. */
    const char *expected = arena_format(
        arena,
        " 1.run(Outer.java:10); 2.step(?:30) 1.run(Outer.java:11); 1.run(Outer.java:11);"
        " 2.step(?:-1) 1.run(Outer.java:11); 1.run(Outer.java:10);%s",
        fixture->request.keep_debug_info ? "" : " 1.dead(Outer.java:40);");
    CU_ASSERT_STRING_EQUAL(all, expected);
    const FrameTable *table = (const FrameTable *)loaded_table;
    CU_ASSERT_EQUAL(table->functions.count, fixture->request.keep_debug_info ? 0 : 3);
    return image.file;
}

static bool mentions(Bytes file, const char *text) {
    return memmem(file.data, file.size, text, strlen(text));
}

UNIT_TEST(an_image_is_stripped_and_always_the_same) {
    Fixture fixture;
    set_up(&fixture);
    Bytes first = check_link(&fixture), second = check_link(&fixture);
    CU_ASSERT(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
    CU_ASSERT_FALSE(mentions(first, ".debug_info"));
    CU_ASSERT_FALSE(mentions(first, "libm.so"));
    tear_down(&fixture);
}

UNIT_TEST(a_static_image_with_debug_info_has_the_same_frames) {
    Fixture fixture;
    set_up(&fixture);
    fixture.request.is_static = fixture.request.keep_debug_info = true;
    Bytes image = check_link(&fixture);
    CU_ASSERT(mentions(image, ".debug_info"));
    CU_ASSERT_FALSE(mentions(image, ".interp"));
    tear_down(&fixture);
}

UNIT_TEST(a_failed_link_leaves_the_earlier_output) {
    Fixture fixture;
    set_up(&fixture);
    fixture.request.inputs = (const char *[]){"--version"};
    fixture.request.input_count = 1;
    CU_ASSERT_FALSE_FATAL(link_image(&fixture.request, &fixture.sizes));
    CU_ASSERT(strstr(fixture.message, "./--version") != NULL);
    Bytes output;
    CU_ASSERT(file_read(fixture.arena, fixture.request.output, &output) &&
              mentions(output, "earlier"));
    tear_down(&fixture);
}

UNIT_TEST(only_a_regular_file_is_replaced) {
    Fixture fixture;
    set_up(&fixture);
    CU_ASSERT(remove(fixture.request.output) == 0 && mkfifo(fixture.request.output, 0600) == 0);
    CU_ASSERT_FALSE_FATAL(link_image(&fixture.request, &fixture.sizes));
    CU_ASSERT(strstr(fixture.message, "not a regular file") != NULL);
    tear_down(&fixture);
}
