/* Chooses the methods that keep their stack checks.
 *
 * Every cycle of calls must keep a check. A cycle passes through a dispatch, or through C, or else
 * a depth-first search of the direct calls finds an edge that closes it.
 *
 * Dispatches are not followed, so that a new subclass changes no other module. */
#include "image/stack_checks.h"

/* Unchecked frames use the runtime's reserve of stack, so a chain of them is kept short. A frame's
 * size is estimated in words, as one for each node and some more for the saved registers. */
enum { FRAME_OVERHEAD = 16, UNCHECKED_WORD_LIMIT = 1024 };

typedef enum { UNSEEN, OPEN, CLOSED } Progress;

typedef struct {
    CompileTask *task;
    Progress progress;
    uint32_t next_call;
    uint32_t unchecked_words; /* the most that a call of it uses before there is a check */
} Vertex;

/* NULL for a dispatch or a C function. */
static Vertex *callee_of(Vertex *vertices, CallSite site) {
    Vertex *callee = &vertices[site.callee->id];
    return !site.is_dispatch && callee->task ? callee : NULL;
}

static void close_vertex(Vertex *vertices, Vertex *vertex) {
    CompileTask *task = vertex->task;
    uint32_t deepest = 0;
    VECTOR_EACH(site, task->calls) {
        const Vertex *callee = callee_of(vertices, site);
        if (site.is_dispatch && !site.is_late) task->omits_stack_check = false;
        if (callee && callee->unchecked_words > deepest) deepest = callee->unchecked_words;
    }
    uint32_t words = deepest + task->node_count + FRAME_OVERHEAD;
    if (words > UNCHECKED_WORD_LIMIT) task->omits_stack_check = false;
    vertex->unchecked_words = task->omits_stack_check ? words : 0;
    vertex->progress = CLOSED;
}

static void search(Vertex *vertices, Vertex **stack, Vertex *root) {
    uint32_t depth = 0;
    stack[depth++] = root;
    while (depth > 0) {
        Vertex *vertex = stack[depth - 1];
        vertex->progress = OPEN;
        if (vertex->next_call == vertex->task->calls.count) {
            close_vertex(vertices, stack[--depth]);
            continue;
        }
        Vertex *callee = callee_of(vertices, vertex->task->calls.items[vertex->next_call++]);
        if (callee && callee->progress == UNSEEN) stack[depth++] = callee;
        /* Both ends, since the optimiser gives no check to a caller of what never returns. */
        if (callee && callee->progress == OPEN)
            vertex->task->omits_stack_check = callee->task->omits_stack_check = false;
    }
}

void stack_checks_prune(Program *program) {
    uint32_t count = program->universe->methods.count;
    Vertex *vertices = ARENA_ARRAY(program->arena, Vertex, count);
    Vertex **stack = ARENA_ARRAY(program->arena, Vertex *, count);
    VECTOR_EACH(task, program->optimized.tasks) {
        vertices[task->method->id].task = task;
        task->omits_stack_check = task->reason.caller != NULL; /* or else C may call it */
    }
    for (uint32_t id = 1; id < count; id++)
        if (vertices[id].task && vertices[id].progress == UNSEEN)
            search(vertices, stack, &vertices[id]);
}
