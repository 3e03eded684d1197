/* Counts each method's entries, each edge of its branches, and the receivers of its dispatches.
 * The text of the profile is written here too, with blanks that the image fills in. */
#include "heat/probes.h"

#include "heat/profile_sites.h"
#include "runtime/layout.h"

typedef struct {
    Probes *probes;
    const HostedMethod *method;
    IrGraph *graph;
    uint32_t first_counter;
} Instrumenting;

const char *probes_counters_symbol(Arena *arena, const HostedMethod *method) {
    return arena_format(arena, "counters:%s", method->symbol);
}

static IrNode *new_probe(const Instrumenting *work, IrNode *receiver) {
    Probes *probes = work->probes;
    buffer_format(&probes->form, "%c",
                  receiver ? PROFILE_BLANK_FOR_TYPES : PROFILE_BLANK_FOR_COUNT);
    IrNode shape = {.op = receiver ? IR_COUNT_TYPE : IR_COUNT,
                    .kind = KIND_VOID,
                    .element = work->method->id,
                    .bits = probes->counter_count++ - work->first_counter};
    return ir_node_new(work->graph, &shape, &receiver, receiver != NULL);
}

static void insert_before(IrGraph *graph, const IrNode *successor, IrNode *probe) {
    IrNodes *nodes = &successor->block->nodes;
    ir_append(graph, successor->block, probe);
    uint32_t place = nodes->count - 1;
    do
        nodes->items[place] = nodes->items[place - 1];
    while (nodes->items[place--] != successor);
    nodes->items[place] = probe;
}

static void count_edge(const Instrumenting *work, IrBlock *from, uint32_t index) {
    IrGraph *graph = work->graph;
    IrBlock *to = from->successors.items[index], *between = ir_add_block(graph);
    IrNode jump = {.op = IR_GOTO, .kind = KIND_VOID, .position = ir_terminator(from)->position};
    ir_append(graph, between, new_probe(work, NULL));
    ir_append(graph, between, ir_node_new(graph, &jump, NULL, 0));
    from->successors.items[index] = between;
    to->predecessors.items[ir_predecessor_index(to, from)] = between;
    VECTOR_PUSH(graph->arena, between->predecessors, from);
    VECTOR_PUSH(graph->arena, between->successors, to);
}

static void instrument_site(const Instrumenting *work, GraphSite site) {
    buffer_format(&work->probes->form, "\n%s %u %u", site.place.is_dispatch ? "dispatch" : "branch",
                  site.place.offset, site.place.ordinal);
    IrNode *node = site.node;
    if (site.place.is_dispatch)
        insert_before(work->graph, node, new_probe(work, node->inputs.items[0]));
    else
        for (uint32_t index = 0; index < node->block->successors.count; index++)
            count_edge(work, node->block, index);
}

static void instrument(void *context, IrGraph *graph, GraphSites sites) {
    Instrumenting *work = context;
    work->graph = graph;
    Buffer *form = &work->probes->form;
    buffer_format(form, "method %s", work->method->symbol);
    insert_before(graph, graph->blocks.items[0]->nodes.items[0], new_probe(work, NULL));
    VECTOR_EACH(site, sites)
        instrument_site(work, site);
    buffer_append(form, "\n", sizeof "\n");
}

void probes_insert(Program *program) {
    Probes *probes = &program->probes;
    probes->form.arena = program->arena;
    buffer_append(&probes->form, PROFILE_HEADING "\n", sizeof(PROFILE_HEADING "\n"));
    VECTOR_EACH(task, program->parsed.tasks) {
        Instrumenting work = {probes, task->method, NULL, probes->counter_count};
        VECTOR_PUSH(program->arena, probes->methods,
                    (ProbedMethod){task->method, probes->counter_count});
        profile_sites_edit(program, task, instrument, &work);
    }
}
