/* Divides methods among LLVM's modules.
 *
 * Each tier's methods are sorted by name and cut where a hash of the names says. An edit then moves
 * no cut, or a few near it, and the other modules are found in the cache. */
#include "image/modules.h"

#include "classes/symbols.h"

#include <string.h>

static const char *const tier_names[TIER_COUNT] = {"hot",  "kernels", "ordinary",
                                                   "cold", "remote",  "stubs"};

typedef struct {
    Arena *arena;
    CodeTier tier;
    VECTOR(const CompileTask *) tasks;
    CodeModules *modules;
} Partition;

static uint64_t name_hash(const CompileTask *task) {
    return bytes_hash(task->method->symbol, strlen(task->method->symbol));
}

static void add_module(const Partition *partition, uint32_t start, uint32_t end, uint32_t nodes) {
    Arena *arena = partition->arena;
    const CompileTask *first = partition->tasks.items[start];
    CodeModule *module = ARENA_NEW(arena, CodeModule);
    module->name = arena_format(arena, "%.160s-%s-%016llx",
                                symbol_of_type(arena, first->method->source->owner),
                                tier_names[partition->tier], (unsigned long long)name_hash(first));
    module->table_symbol = arena_format(arena, "numbers:%s", module->name);
    module->tier = partition->tier;
    module->node_count = nodes;
    for (uint32_t i = start; i < end; i++)
        VECTOR_PUSH(arena, module->tasks, partition->tasks.items[i]);
    VECTOR_PUSH(arena, *partition->modules, module);
}

/* The method with the least hash in the middle half, which keeps the parts of similar size. */
static uint32_t choose_cut(const Partition *partition, uint32_t start, uint32_t end) {
    uint32_t margin = (end - start) / 4;
    uint32_t cut = start + (margin ? margin : 1);
    for (uint32_t i = cut + 1; i < end - margin; i++)
        if (name_hash(partition->tasks.items[i]) < name_hash(partition->tasks.items[cut])) cut = i;
    return cut;
}

static void divide(const Partition *partition, uint32_t start, uint32_t end) {
    uint64_t nodes = 0;
    for (uint32_t i = start; i < end; i++)
        nodes += partition->tasks.items[i]->node_count;
    if (nodes <= MODULE_NODE_LIMIT || end - start == 1) {
        add_module(partition, start, end, (uint32_t)nodes);
        return;
    }
    uint32_t cut = choose_cut(partition, start, end);
    divide(partition, start, cut);
    divide(partition, cut, end);
}

CodeModules modules_partition(Program *program) {
    const CodeTier *tiers = tiers_choose(program);
    CodeModules modules = {0};
    for (CodeTier tier = 0; tier < TIER_COUNT; tier++) {
        Partition partition = {.arena = program->arena, .tier = tier, .modules = &modules};
        /* Ids are in the order of names. */
        for (uint32_t id = 1; id < program->universe->methods.count; id++) {
            const CompileTask *task = program->optimized.by_method[id];
            if (task && tiers[id] == tier) VECTOR_PUSH(program->arena, partition.tasks, task);
        }
        if (partition.tasks.count) divide(&partition, 0, partition.tasks.count);
    }
    return modules;
}
