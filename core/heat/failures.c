/* A path that throws is known to be rare. So is one that calls a helper to throw for it:
 *
 *     if (next != ',') unexpected(next);
 *     ...
 *     void unexpected(int c) { fail("unexpected " + (char) c); }
 *     void fail(String message) { throw new ParseException(message); }
 *
 * This is only a guess of heat, so a handler or a late override that makes one return is no harm.
 */
#include "heat/failures.h"

#define NEARLY_ALWAYS 0.95F

enum { DEEPEST_HELPER = 4 };

/* A method that loops may do a program's work before it throws. */
static bool call_fails(const Program *program, const CompileTask *task) {
    if (task->loop_count > 0) return false;
    float chance = !task->returns;
    VECTOR_EACH(site, task->calls) {
        IrFailures callee = program->failures[site.callee->id];
        if (site.is_dispatch ? callee.of_dispatch : callee.of_call) chance += site.repeats;
    }
    return chance >= NEARLY_ALWAYS;
}

static bool dispatch_fails(const Program *program, const HostedMethod *method) {
    VECTOR_EACH(target, method->targets)
        if (!target || !program->failures[target->id].of_call) return false;
    return method->targets.count > 0;
}

void failures_judge(Program *program) {
    program->failures = ARENA_ARRAY(program->arena, IrFailures, program->universe->methods.count);
    for (uint32_t depth = 0; depth < DEEPEST_HELPER; depth++) {
        VECTOR_EACH(task, program->parsed.tasks)
            program->failures[task->method->id].of_call = call_fails(program, task);
        VECTOR_EACH(method, program->parsed.dispatched)
            program->failures[method->id].of_dispatch = dispatch_fails(program, method);
    }
}
