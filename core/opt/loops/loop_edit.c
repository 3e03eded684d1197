/* Gives loops preheaders, and peels them. */
#include "opt/loops/loop_edit.h"

#include "opt/copying.h"

/* ---- Entries ---- */

static bool is_latch(const IrLoop *loop, const IrBlock *block) {
    VECTOR_EACH(latch, loop->latches)
        if (latch == block) return true;
    return false;
}

IrBlock *opt_new_preheader(IrGraph *graph, const IrLoop *loop) {
    const IrBlock *header = loop->header;
    IrBlock *preheader = ir_add_block(graph);
    VECTOR_EACH(phi, header->phis)
        ir_append(graph, preheader, ir_node_new(graph, phi, NULL, 0));
    VECTOR_EACH(from, header->predecessors) {
        if (is_latch(loop, from)) continue;
        VECTOR_PUSH(graph->arena, preheader->predecessors, from);
        VECTOR_EACH(phi, preheader->phis)
            VECTOR_PUSH(graph->arena, phi->inputs,
                        header->phis.items[phi_index]->inputs.items[from_index]);
    }
    return preheader;
}

void opt_divert_entries(const IrLoop *loop, IrBlock *preheader) {
    IrBlock *header = loop->header;
    VECTOR_EACH(from, preheader->predecessors) {
        VECTOR_EACH(to, from->successors)
            if (to == header) from->successors.items[to_index] = preheader;
        uint32_t index = ir_predecessor_index(header, from);
        header->predecessors.items[index] = VECTOR_POP(header->predecessors);
        VECTOR_EACH(phi, header->phis)
            phi->inputs.items[index] = VECTOR_POP(phi->inputs);
    }
}

void opt_jump_with(IrGraph *graph, IrBlock *from, IrNodes values, IrBlock *to) {
    ir_append(graph, from,
              ir_node_new(graph, &(IrNode){.op = IR_GOTO, .kind = KIND_VOID}, NULL, 0));
    ir_add_edge(graph, from, to);
    VECTOR_EACH(value, values)
        VECTOR_PUSH(graph->arena, to->phis.items[value_index]->inputs, value);
}

IrBlocks opt_loop_body(const IrGraph *graph, const IrLoops *loops, const IrLoop *loop) {
    IrBlocks body = {0};
    for (uint32_t number = loop->header->number; body.count < loop->blocks.count; number++)
        if (loops->of_block[number] == loop)
            VECTOR_PUSH(graph->arena, body, graph->blocks.items[number]);
    return body;
}

/* ---- Copies ---- */

/* A try's normal successor cannot take a second edge. */
bool opt_can_copy_loop(const IrLoops *loops, const IrLoop *loop) {
    VECTOR_EACH(block, loop->blocks)
        if (ir_terminator(block)->op == IR_TRY &&
            !ir_loop_contains(loops, loop, block->successors.items[0]))
            return false;
    return !loop->has_inner_loop && !loop->is_irreducible &&
           loop->header->nodes.items[0]->op != IR_CATCH;
}

void opt_peel_loop(IrGraph *graph, const IrLoop *loop) {
    OptCopier copier = {.graph = graph};
    opt_copy_region(&copier, loop->blocks, loop->entries);
    opt_finish_copies(&copier);
}
