/* Names the branches and dispatches of a graph as a profile does.
 *
 * A site is named by its bytecode's offset, which edits of other methods leave alone. Several can
 * share one: a subroutine is copied, and a plugin may build any graph for an instruction. */
#include "heat/profile_sites.h"

#include "ir/encoding.h"

static GraphSite name_site(const IrGraph *graph, Map *counts, IrNode *node) {
    ProfilePlace place = {.is_dispatch = node->op == IR_DISPATCH,
                          .offset = graph->positions.items[node->position].offset};
    MapKey key = MAP_KEY(place.offset, place.is_dispatch);
    uint32_t *count = map_get(counts, key);
    if (!count) map_put(graph->arena, counts, key, count = ARENA_NEW(graph->arena, uint32_t));
    place.ordinal = (*count)++;
    return (GraphSite){node, place};
}

static GraphSites find_sites(const IrGraph *graph) {
    GraphSites sites = {0};
    Map counts = {0};
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_IF || node->op == IR_SWITCH || node->op == IR_DISPATCH)
                VECTOR_PUSH(graph->arena, sites, name_site(graph, &counts, node));
    return sites;
}

void profile_sites_edit(Program *program, CompileTask *task, SiteEdit *edit, void *context) {
    Arena *scratch = arena_new();
    IrGraph *graph = ir_decode(task->graph, scratch, &program->oracle);
    edit(context, graph, find_sites(graph));
    ir_graph_clean(graph);
    ir_inspect(&program->inspection, graph, "profiling");
    task->graph = ir_encode(graph, program->parsed.graph_arenas.items[0]);
    arena_free(scratch);
}
