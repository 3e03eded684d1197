/* A class-file writer that is just big enough for the tests of loading and linking. */
#include "test/unit/classes/workshop.h"

#include "config.h"
#include "support/file.h"
#include "test/unit/unit.h"

#include <string.h>

typedef struct {
    Buffer pool, body;
    uint32_t constant_count;
} Writer;

static void put(Buffer *out, uint32_t value, int size) {
    while (size-- > 0)
        buffer_append(out, &(uint8_t){(uint8_t)(value >> 8 * size)}, 1);
}

static uint32_t add_text(Writer *writer, const char *text) {
    put(&writer->pool, CONSTANT_UTF8, 1);
    put(&writer->pool, (uint32_t)strlen(text), 2);
    buffer_format(&writer->pool, "%s", text);
    return ++writer->constant_count;
}

static void put_class(Writer *writer, const char *name) {
    uint32_t text = add_text(writer, name);
    put(&writer->pool, CONSTANT_CLASS, 1);
    put(&writer->pool, text, 2);
    put(&writer->body, ++writer->constant_count, 2);
}

static void begin_attribute(Writer *writer, const char *name, uint32_t size) {
    put(&writer->body, add_text(writer, name), 2);
    put(&writer->body, size, 4);
}

static bool is_method(const MemberSketch *member) {
    return !member->descriptor || member->descriptor[0] == '(';
}

static void put_member(Writer *writer, const MemberSketch *member) {
    /* No stack, 8 locals, a return, no handlers and no attributes. */
    static const uint8_t code[] = {0, 0, 0, 8, 0, 0, 0, 1, 0xb1, 0, 0, 0, 0};
    bool has_code = is_method(member) && !(member->access & (ACC_ABSTRACT | ACC_NATIVE));
    put(&writer->body, member->access, 2);
    put(&writer->body, add_text(writer, member->name), 2);
    put(&writer->body, add_text(writer, member->descriptor ? member->descriptor : "()V"), 2);
    put(&writer->body, has_code, 2);
    if (!has_code) return;
    begin_attribute(writer, "Code", sizeof code);
    buffer_append(&writer->body, code, sizeof code);
}

static void put_members(Writer *writer, const MemberSketch *members, bool methods) {
    uint32_t count = 0;
    for (const MemberSketch *member = members; member->name; member++)
        count += is_method(member) == methods;
    put(&writer->body, count, 2);
    for (const MemberSketch *member = members; member->name; member++)
        if (is_method(member) == methods) put_member(writer, member);
}

static void put_class_attribute(Writer *writer, const char *name, const char *value, bool is_list) {
    if (!value) return;
    begin_attribute(writer, name, is_list ? 4 : 2);
    if (is_list) put(&writer->body, 1, 2);
    put_class(writer, value);
}

Bytes workshop_assemble(Arena *arena, const ClassSketch *sketch) {
    Writer writer = {{.arena = arena}, {.arena = arena}, 0};
    put(&writer.body, sketch->access, 2);
    put_class(&writer, sketch->name);
    put_class(&writer, sketch->super ? sketch->super : "java/lang/Object");
    uint32_t count = 0;
    while (sketch->interfaces[count])
        count++;
    put(&writer.body, count, 2);
    for (uint32_t i = 0; i < count; i++)
        put_class(&writer, sketch->interfaces[i]);
    put_members(&writer, sketch->members, false);
    put_members(&writer, sketch->members, true);
    put(&writer.body, !!sketch->nest_host + !!sketch->nest_member + !!sketch->permitted_subclass,
        2);
    put_class_attribute(&writer, "NestHost", sketch->nest_host, false);
    put_class_attribute(&writer, "NestMembers", sketch->nest_member, true);
    put_class_attribute(&writer, "PermittedSubclasses", sketch->permitted_subclass, true);

    Buffer file = {.arena = arena};
    put(&file, 0xcafebabe, 4);
    put(&file, 61, 4);
    put(&file, writer.constant_count + 1, 2);
    buffer_append(&file, writer.pool.data, writer.pool.size);
    buffer_append(&file, writer.body.data, writer.body.size);
    return (Bytes){file.data, file.size};
}

Workshop workshop_open(const ClassSketch *classes, size_t count) {
    Recorder *recorder = recorder_new();
    Arena *arena = recorder->arena;
    for (size_t i = 0; i < count; i++)
        CU_ASSERT(
            file_write(recorder_path(recorder, arena_format(arena, "%s.class", classes[i].name)),
                       workshop_assemble(arena, &classes[i])));
    ClassPath *path = class_path_open(arena, recorder->diagnostics, AOTC_JDK_HOME);
    CU_ASSERT_FATAL(path && class_path_add(path, recorder->directory, ORIGIN_APPLICATION));
    return (Workshop){recorder, loader_new(arena, recorder->diagnostics, path)};
}

void workshop_close(Workshop *workshop) {
    class_path_close(workshop->loader->class_path);
    recorder_free(workshop->recorder);
}

JavaType *workshop_type(Workshop *workshop, const char *name) {
    JavaType *type = loader_find_type(workshop->loader, name, NULL);
    if (!type)
        diagnostics_internal_error("cannot load %s. %s", name, workshop->recorder->last_error);
    return type;
}

JavaMethod *workshop_method(Workshop *workshop, const char *owner, const char *name) {
    JavaMethod *method = type_declared_method(workshop_type(workshop, owner),
                                              symbol_intern(workshop->loader->symbols, name), NULL);
    if (!method) diagnostics_internal_error("%s has no method %s", owner, name);
    return method;
}

const char *workshop_describe(Workshop *workshop, LinkFailure failure) {
    if (!failure.error_class) return "no failure";
    return arena_format(workshop->recorder->arena, "%s: %s", file_base_name(failure.error_class),
                        failure.message);
}
