/* A wrong guess here costs far more than one of a tier, so the choice is wary. Far code is
 * interpreted only if none of the application's loops is likely to lead to it. Its arithmetic is
 * not: a cipher's rounds stay compiled, however its provider is found. */
#include "heat/bytecode.h"

static bool only_computes(const CompileTask *task) {
    enum { NODES_OF_ACCESSOR = 40 };
    return task->kernel_weight > 0 ||
           (task->node_count > NODES_OF_ACCESSOR && !program_task_makes_calls(task));
}

static bool is_worth_compiling(const CompileTask *task) {
    if (task->method->flags & AOTC_METHOD_UNLIKELY) return false;
    return !task->is_far || task->may_be_hot || only_computes(task);
}

static void note_callee(const Program *program, const HostedMethod *callee) {
    CompileTask *task = program_parsed_task(program, callee);
    if (task) task->is_called_by_bytecode = is_worth_compiling(task);
}

/* What is not worth compiling gets no code unless compiled code calls it, even if it cannot stay
 * bytecode in that case. So the interpreter may make any of its calls. */
void bytecode_choose(Program *program) {
    bool *is_noted = ARENA_ARRAY(program->arena, bool, program->universe->methods.count);
    VECTOR_EACH(task, program->parsed.tasks) {
        if (is_worth_compiling(task)) continue;
        task->stays_bytecode = task->method->can_stay_bytecode;
        VECTOR_EACH(site, task->calls) {
            if (!site.is_dispatch) note_callee(program, site.callee);
            if (!site.is_dispatch || is_noted[site.callee->id]) continue;
            is_noted[site.callee->id] = true;
            VECTOR_EACH(target, site.callee->targets)
                note_callee(program, target);
        }
    }
}
