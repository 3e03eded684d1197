/* Unrolls, by peeling off one trip after another, the inner loops that make a few constant trips.
 *
 * LLVM would too, but only after the loop around has got its poll and kept its checks. */
#include "opt/counted.h"
#include "opt/edit.h"
#include "opt/loop_edit.h"
#include "opt/passes.h"
#include "opt/weight.h"

enum { MOST_TRIPS = 8, HEAVIEST_UNROLLED = 240, MOST_PEELS = 32 };

static void peel(IrGraph *graph, const IrLoop *loop) {
    IrBlock *header = loop->header, *preheader = opt_new_preheader(graph, loop);
    opt_divert_entries(loop, preheader);
    IrBlock *first = opt_copy_loop(graph, loop).blocks[header->number];
    while (first->predecessors.count > 0) {
        IrBlock *latch = VECTOR_POP(first->predecessors);
        VECTOR_EACH(to, latch->successors)
            if (to == first) latch->successors.items[to_index] = header;
        VECTOR_PUSH(graph->arena, header->predecessors, latch);
        VECTOR_EACH(phi, first->phis)
            VECTOR_PUSH(graph->arena, header->phis.items[phi_index]->inputs,
                        VECTOR_POP(phi->inputs));
    }
    opt_jump_with(graph, preheader, preheader->phis, first);
    opt_settle(graph);
}

/* The last peel is of the test that fails. */
static const IrLoop *choose_loop(const IrGraph *graph, uint32_t peels_left) {
    IrLoops loops = ir_loops(graph, graph->arena);
    if (loops.all.count < 2) return NULL;
    IrDominators dominators = ir_dominators(graph, graph->arena);
    VECTOR_EACH(loop, loops.all) {
        OptCountedLoop counted;
        if (!loop->parent || !opt_is_counted(&dominators, &loops, loop, &counted)) continue;
        int64_t trips = opt_most_trips(&counted);
        if (trips <= MOST_TRIPS && trips < peels_left &&
            trips * opt_loop_weight(loop) <= HEAVIEST_UNROLLED && opt_can_copy_loop(&loops, loop))
            return loop;
    }
    return NULL;
}

bool opt_unroll_loops(Optimizer *optimizer) {
    uint32_t peels = 0;
    for (const IrLoop *loop; (loop = choose_loop(optimizer->graph, MOST_PEELS - peels)); peels++)
        peel(optimizer->graph, loop);
    return peels > 0;
}
