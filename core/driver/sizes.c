/* Attributes an image's bytes to classes and packages.
 *
 * Code belongs to the class that it was compiled for, with all that is inlined into it. An object
 * belongs to the class whose initialiser made it, or else to its own class. */
#include "driver/sizes.h"

#include "link/code_sizes.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Build *build;
    Arena *arena;
    SymbolTable *symbols;
    Map owners; /* by a method's symbol */
    Map items;  /* by type, or by the object that holds a resource */
    SizeItems all;
} Ledger;

static SizeItem *add_item(Ledger *ledger, SizeItem item) {
    VECTOR_PUSH(ledger->arena, ledger->all, arena_copy(ledger->arena, &item, sizeof item));
    return VECTOR_LAST(ledger->all);
}

static const char *source_name(const Ledger *ledger, const ClassPathEntry *entry) {
    if (!entry) return "java.base";
    if (entry->origin == ORIGIN_PLUGIN) return "(plugins)";
    if (entry->module) return entry->module;
    const char *sources = ledger->build->compiled_sources.path;
    return sources && strcmp(entry->path, sources) == 0 ? "(sources)" : entry->path;
}

static SizeItem *add_named(Ledger *ledger, const void *key, const ClassPathEntry *entry,
                           const char *name, char separator) {
    const char *last = strrchr(name, separator);
    SizeItem *item =
        add_item(ledger, (SizeItem){.source = source_name(ledger, entry),
                                    .package = arena_substring(ledger->arena, name,
                                                               last ? (size_t)(last - name) : 0),
                                    .name = last ? last + 1 : name});
    map_put(ledger->arena, &ledger->items, MAP_KEY(key, 0), item);
    return item;
}

static SizeItem *item_of(Ledger *ledger, const JavaType *type) {
    SizeItem *item = map_get(&ledger->items, MAP_KEY(type, 0));
    return item ? item
                : add_named(ledger, type, type->entry, type_display_name(ledger->arena, type), '.');
}

/* A further copy of a method has more after its symbol. */
static void count_function(void *context, const char *symbol, uint64_t size) {
    Ledger *ledger = context;
    for (size_t length = strlen(symbol); length > 0; length--) {
        Symbol start = symbol_intern_bytes(ledger->symbols, symbol, length);
        const JavaType *owner = map_get(&ledger->owners, MAP_KEY(start, 0));
        if (!owner) continue;
        item_of(ledger, owner)->code += size;
        return;
    }
}

static void count_code(Ledger *ledger) {
    VECTOR_EACH(task, ledger->build->program->optimized.tasks)
        map_put(ledger->arena, &ledger->owners,
                MAP_KEY(symbol_intern(ledger->symbols, task->method->symbol), 0),
                task->method->source->owner);
    VECTOR_EACH(module, ledger->build->modules)
        code_sizes_list(module->object, count_function, ledger);
}

static void count_objects(Ledger *ledger) {
    VECTOR_EACH(remark, *plugins_remarks(ledger->build->plugins))
        if (remark->said.contents)
            add_named(ledger, remark->said.contents, (const ClassPathEntry *)remark->said.entry,
                      remark->said.name, '/');
    const Image *image = ledger->build->image;
    for (uint32_t i = 0; i < image->object_count; i++) {
        const HeapObject *object = image->objects[i]->source;
        const JavaType *maker = object->mirrored ? object->mirrored : object->creator;
        SizeItem *item = map_get(&ledger->items, MAP_KEY(object, 0));
        if (!item) item = item_of(ledger, maker ? maker : object->type);
        item->data += object->size;
    }
}

static void add_unowned(Ledger *ledger, const char *name, uint64_t data) {
    if (data > 0) add_item(ledger, (SizeItem){"(image)", "", name, .data = data});
}

/* The linker drops a table that nothing uses, so only those are named that every such image has. */
static void count_tables(Ledger *ledger) {
    static const struct {
        const char *name, *symbol_starts[3];
    } tables[] = {
        {"dispatch table", {"aotc_dispatch_table"}},
        {"type records", {"aotc_types", "aotc_compiled_", "aotc_reference_maps"}},
        {"names of fields", {"aotc_type_descriptions", "aotc_field_"}},
        {"member table", {"aotc_member"}},
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        uint64_t size = 0;
        VECTOR_EACH(datum, ledger->build->image->data)
            for (size_t j = 0; j < COUNT_OF(tables[i].symbol_starts) && tables[i].symbol_starts[j];
                 j++)
                if (text_starts_with(datum->symbol, tables[i].symbol_starts[j]))
                    size += datum->contents.size;
        add_unowned(ledger, tables[i].name, size);
    }
}

static void count_rest(Ledger *ledger) {
    LinkSizes sizes = ledger->build->sizes;
    add_unowned(ledger, "frame table", sizes.frame_table);
    add_unowned(ledger, "unwind tables", sizes.unwind_tables);
    add_unowned(ledger, "DWARF and symbols", sizes.debug_info);
    uint64_t code = 0, data = 0;
    VECTOR_EACH(item, ledger->all) {
        code += item->code;
        data += item->data;
    }
    add_item(ledger, (SizeItem){"(image)", "", "runtime and libraries", .code = sizes.code - code});
    add_unowned(ledger, "messages and other constants", sizes.file - sizes.code - data);
}

static int compare_items(const void *first, const void *second) {
    const SizeItem *left = *(SizeItem *const *)first, *right = *(SizeItem *const *)second;
    int order = strcmp(left->source, right->source);
    if (order == 0) order = strcmp(left->package, right->package);
    return order ? order : strcmp(left->name, right->name);
}

SizeItems sizes_measure(const Build *build) {
    Ledger ledger = {.build = build, .arena = build->arena};
    ledger.symbols = symbol_table_new(build->arena);
    count_code(&ledger);
    count_objects(&ledger);
    count_tables(&ledger);
    count_rest(&ledger);
    qsort((void *)ledger.all.items, ledger.all.count, sizeof(SizeItem *), compare_items);
    return ledger.all;
}
