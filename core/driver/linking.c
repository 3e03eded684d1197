/* Turns a build into a request for the linker, and answers what the link asks in return. */
#include "driver/linking.h"

#include "driver/depfile.h"

#include <malloc.h>

/* The part of a link that the options settle. */
static LinkRequest link_request(const Build *build) {
    const Options *options = &build->options;
    return (LinkRequest){
        .target = options->target,
        .runtime_library = arena_format(build->arena, "%s/%s/libaotc-runtime.a",
                                        build->installation.directory, options->target->name),
        .sysroot = options->sysroot,
        .is_static = options->is_static,
        .is_shared = options->is_shared,
        .keep_debug_info = options->debug_info,
        .thread_count = options->thread_count,
        .diagnostics = build->diagnostics,
    };
}

bool linking_check_toolchain(const Build *build) {
    LinkRequest request = link_request(build);
    return link_check_toolchain(&request);
}

/* What the link's callbacks need. */
typedef struct {
    Build *build;
    SymbolTable *names;
    Map types, modules; /* by their names */
} LinkContext;

static LinkContext index_names(Build *build) {
    LinkContext index = {.build = build, .names = symbol_table_new(build->arena)};
    VECTOR_EACH(type, build->hosted->types) {
        if (!type || type->source->kind != KIND_REFERENCE) continue;
        Symbol name = symbol_intern(index.names, type_display_name(build->arena, type->source));
        map_put(build->arena, &index.types, MAP_KEY(name, 0), type);
    }
    VECTOR_EACH(module, build->modules)
        map_put(build->arena, &index.modules, MAP_KEY(symbol_intern(index.names, module->name), 0),
                module);
    return index;
}

static uint32_t find_type_id(void *context, const char *class_name) {
    const LinkContext *index = context;
    Symbol name = symbol_intern(index->names, class_name);
    const HostedType *type = map_get(&index->types, MAP_KEY(name, 0));
    return type ? type->id : 0;
}

static const char *const *find_messages(void *context, const char *module_name) {
    const LinkContext *index = context;
    const CodeModule *module =
        map_get(&index->modules, MAP_KEY(symbol_intern(index->names, module_name), 0));
    return module ? module->null_messages.items : NULL;
}

static bool note_linked_files(void *context, const char *const *files, uint32_t count) {
    Build *build = ((const LinkContext *)context)->build;
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(build->arena, build->linked_files, arena_format(build->arena, "%s", files[i]));
    VECTOR_EACH(file, build->linked_files)
        plugins_note_linked(build->plugins, file);
    return !build->options.depfile || depfile_write(build);
}

/* A report reads the sizes of methods from them. */
static void release_objects(void *context) {
    Build *build = ((const LinkContext *)context)->build;
    if (build->options.reports.count) return;
    worker_arenas_free(&build->object_arenas);
    malloc_trim(0);
}

static const char *explain_failure(void *context, const char *log) {
    return plugins_explain_link(((const LinkContext *)context)->build->plugins, log);
}

static Words exported_symbols(const Build *build) {
    Words symbols = {0};
    VECTOR_EACH(method, build->hosted->methods)
        if (method && method->bridge_symbol)
            VECTOR_PUSH(build->arena, symbols, method->bridge_symbol);
    return symbols;
}

bool linking_write_image(Build *build) {
    LinkContext index = index_names(build);
    LinkRequest request = link_request(build);
    request.output = build->output;
    request.objects = build->objects.items;
    request.object_count = build->objects.count;
    Words exports = exported_symbols(build);
    request.exports = exports.items;
    request.export_count = exports.count;
    request.type_id = find_type_id;
    request.messages = find_messages;
    request.objects_written = release_objects;
    request.files_read = note_linked_files;
    request.explain = explain_failure;
    request.context = &index;
    request.inputs = plugins_link_inputs(build->plugins, &request.input_count);
    return link_image(&request, &build->sizes);
}
