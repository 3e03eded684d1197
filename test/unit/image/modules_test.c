/* The partition into modules, on a program of many like methods. */
#include "image/modules.h"

#include "test/unit/unit.h"

#include <string.h>

enum { METHOD_COUNT = 5000 };

static CompileTask *new_task(Arena *arena, uint32_t id) {
    JavaType *owner = ARENA_NEW(arena, JavaType);
    owner->name = arena_format(arena, "a/C%04u", id / 10);
    HostedType *type = ARENA_NEW(arena, HostedType);
    type->is_application = true;
    JavaMethod *source = ARENA_NEW(arena, JavaMethod);
    source->owner = owner;
    HostedMethod *method = ARENA_NEW(arena, HostedMethod);
    method->id = id;
    method->source = source;
    method->owner = type;
    method->symbol = arena_format(arena, "a.C%04u.m%u()V", id / 10, id % 10);
    CompileTask *task = ARENA_NEW(arena, CompileTask);
    *task = (CompileTask){.method = method, .node_count = 50 + id % 100};
    task->loop_count = id % 50 != 0;
    task->kernel_weight = id % 5 == 1 ? task->node_count : 0;
    return task;
}

static Program *new_program(Arena *arena) {
    HostedUniverse *universe = ARENA_NEW(arena, HostedUniverse);
    universe->methods.count = METHOD_COUNT + 1;
    Program *program = ARENA_NEW(arena, Program);
    *program = (Program){.universe = universe, .arena = arena};
    program->optimized.by_method = ARENA_ARRAY(arena, CompileTask *, METHOD_COUNT + 1);
    for (uint32_t id = 1; id <= METHOD_COUNT; id++) {
        program->optimized.by_method[id] = new_task(arena, id);
        VECTOR_PUSH(arena, program->optimized.tasks, program->optimized.by_method[id]);
    }
    return program;
}

UNIT_TEST(each_method_is_in_one_module_and_cold_code_comes_last) {
    Arena *arena = arena_new();
    CodeModules modules = modules_partition(new_program(arena));
    Map seen = {0};
    CodeTier tier = 0;
    VECTOR_EACH(module, modules) {
        CU_ASSERT(module->tier >= tier);
        tier = module->tier;
        VECTOR_EACH(task, module->tasks) {
            CU_ASSERT_PTR_NULL(map_get(&seen, MAP_KEY(task, 0)));
            map_put(arena, &seen, MAP_KEY(task, 0), module);
            CU_ASSERT_EQUAL(tier == TIER_COLD, !task->loop_count);
        }
    }
    CU_ASSERT_EQUAL(seen.count, METHOD_COUNT);
    arena_free(arena);
}

static bool has_twin(const CodeModules *modules, const CodeModule *wanted) {
    VECTOR_EACH(module, *modules)
        if (strcmp(module->name, wanted->name) == 0)
            return module->node_count == wanted->node_count;
    return false;
}

UNIT_TEST(removing_a_method_changes_few_modules) {
    Arena *arena = arena_new();
    Program *program = new_program(arena);
    CodeModules before = modules_partition(program);
    CU_ASSERT(before.count > 30);
    uint32_t changed = 0, edits = 0;
    for (uint32_t id = 3; id <= METHOD_COUNT; id += 97, edits++) {
        CompileTask *removed = program->optimized.by_method[id];
        program->optimized.by_method[id] = NULL;
        CodeModules after = modules_partition(program);
        program->optimized.by_method[id] = removed;
        VECTOR_EACH(module, after)
            changed += !has_twin(&before, module);
    }
    CU_ASSERT(changed >= edits && changed < 2 * edits);
    arena_free(arena);
}
