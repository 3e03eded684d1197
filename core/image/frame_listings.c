/* Finds the methods that must list their live references: those from which direct calls reach
 * System.gc(). */
#include "image/frame_listings.h"

bool frame_listing_is_read_by(const Program *program, const HostedMethod *method) {
    const CompileTask *task = program->optimized.by_method[method->id];
    if (method->source->body.kind == BODY_C_FUNCTION) return method->flags & AOTC_METHOD_COLLECTS;
    return task && task->lists_frame;
}

static bool calls_a_reader(const Program *program, const CompileTask *task) {
    VECTOR_EACH(site, task->calls)
        if (!site.is_dispatch && frame_listing_is_read_by(program, site.callee)) return true;
    return false;
}

/* Callees come later in the queue than their first callers, so going backwards takes few rounds. */
void frame_listings_choose(Program *program) {
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = program->optimized.tasks.count; i-- > 0;) {
            CompileTask *task = program->optimized.tasks.items[i];
            if (task->lists_frame || (task->method->flags & AOTC_METHOD_COLD)) continue;
            task->lists_frame = calls_a_reader(program, task);
            grew |= task->lists_frame;
        }
    }
}
