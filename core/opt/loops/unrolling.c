/* Unrolls, by peeling off one trip after another, the inner loops that make a few constant trips.
 *
 * LLVM would too, but only after the loop around has got its poll and kept its checks. */
#include "opt/edit.h"
#include "opt/loops/counted.h"
#include "opt/loops/loop_edit.h"
#include "opt/passes.h"
#include "opt/weight.h"

enum { MOST_TRIPS = 8, HEAVIEST_UNROLLED = 240, MOST_PEELS = 32 };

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
    for (const IrLoop *loop; (loop = choose_loop(optimizer->graph, MOST_PEELS - peels)); peels++) {
        opt_peel_loop(optimizer->graph, loop);
        opt_settle(optimizer->graph);
    }
    return peels > 0;
}
