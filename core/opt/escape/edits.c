/* Makes the changes that the last run of escape analysis has noted. */
#include "opt/edit.h"
#include "opt/escape/escape.h"

static void relist(IrBlock *block, IrNodes nodes) {
    block->nodes = nodes;
    VECTOR_EACH(node, nodes)
        node->block = block;
}

static void insert_on_edge(IrGraph *graph, const EscapeEdge *edge) {
    IrBlock *block = edge->place.block;
    if (ir_terminator(block)->op != IR_GOTO) {
        IrBlock *from = block;
        block = ir_add_block(graph);
        opt_insert(graph, block, 0, IR_GOTO, edge->place.position);
        from->successors.items[from->successors.items[0] != edge->to] = block;
        edge->to->predecessors.items[edge->index] = block;
        VECTOR_PUSH(graph->arena, block->predecessors, from);
        VECTOR_PUSH(graph->arena, block->successors, edge->to);
    }
    IrNode *jump = VECTOR_POP(block->nodes);
    VECTOR_EACH(node, edge->place.code)
        ir_append(graph, block, node);
    ir_append(graph, block, jump);
}

/* The allocations before a block's covered node get tries of their own, with its handler. */
static void cover_allocations(IrGraph *graph, IrBlock *block) {
    if (ir_terminator(block)->op != IR_TRY) return;
    IrBlock *handler = block->successors.items[1];
    uint32_t model = ir_predecessor_index(handler, block);
    for (uint32_t index = block->nodes.count - 2; index-- > 0;)
        if (block->nodes.items[index]->covered) opt_cover(graph, block, index, handler, model);
}

static IrNode *append(IrGraph *graph, IrBlock *block, IrNode shape, IrNode *first, IrNode *second) {
    IrNode *node = ir_node_new(graph, &shape, (IrNode *[]){first, second}, second ? 2 : 1);
    ir_append(graph, block, node);
    return node;
}

/* The value's low byte, in the value's own kind. */
static IrNode *append_low_byte(IrGraph *graph, IrBlock *block, IrNode *value) {
    Kind kind = value->kind;
    IrNode narrow = {.op = IR_NARROW, .kind = KIND_INT, .access = KIND_BYTE};
    if (kind == KIND_INT) return append(graph, block, narrow, value, NULL);
    value = append(graph, block, (IrNode){.op = IR_CONVERT, .kind = KIND_INT}, value, NULL);
    value = append(graph, block, narrow, value, NULL);
    return append(graph, block, (IrNode){.op = IR_CONVERT, .kind = kind}, value, NULL);
}

/* A box that nothing has seen is another object only if its number has a shared box. Boxing such a
 * number allocates nothing, so it needs no handler. The comparison becomes a phi. */
static void compare_box(IrGraph *graph, EscapeEdit edit) {
    IrNode *comparison = edit.node;
    IrBlock *head = comparison->block, *shared = ir_add_block(graph);
    uint32_t index = 0, position = comparison->position;
    while (head->nodes.items[index] != comparison)
        index++;
    IrBlock *rest = ir_split_block(graph, head, index + 1);
    head->nodes.count--;
    IrNode *small = append_low_byte(graph, head, edit.value);
    IrNode *is_small =
        append(graph, head, (IrNode){.op = IR_COMPARE, .kind = KIND_INT, .bits = IR_EQUAL}, small,
               edit.value);
    append(graph, head, (IrNode){.op = IR_IF, .kind = KIND_VOID, .position = position}, is_small,
           NULL);
    ir_add_edge(graph, head, shared);
    ir_add_edge(graph, head, rest);

    IrNode boxing = *edit.boxing;
    boxing.covered = false;
    boxing.bits = IR_LAST_RESORT;
    IrNode *box = append(graph, shared, boxing, small, NULL);
    IrNode *outcome =
        append(graph, shared, *comparison, box, comparison->inputs.items[!edit.index]);
    opt_insert(graph, shared, shared->nodes.count, IR_GOTO, position);
    ir_add_edge(graph, shared, rest);

    comparison->inputs.items[0] = ir_constant(graph, KIND_INT, comparison->bits != IR_EQUAL);
    comparison->inputs.items[1] = outcome;
    comparison->op = IR_PHI;
    comparison->bits = 0;
    ir_append(graph, rest, comparison);
}

static void apply_edit(IrGraph *graph, EscapeEdit edit) {
    switch (edit.kind) {
    case EDIT_INPUT: edit.node->inputs.items[edit.index] = edit.value; break;
    case EDIT_REPLACE: ir_replace(edit.node, edit.value); break;
    case EDIT_FORWARD: opt_forward_stored(graph, edit.node, edit.value); break;
    case EDIT_COMPARE_BOX: compare_box(graph, edit); break;
    }
}

/* Edges go first, while they are as the run saw them, and the edits that split blocks last. */
void escape_apply(Escape *escape) {
    IrGraph *graph = escape->graph;
    const EscapeRun *run = &escape->run;
    uint32_t block_count = graph->blocks.count;
    VECTOR_EACH(block, graph->blocks)
        relist(block, run->ends[block->number].code);
    VECTOR_EACH(phi, run->phis)
        ir_append(graph, phi->block, phi);
    VECTOR_EACH(edge, run->edges)
        if (edge->place.code.count > 0) insert_on_edge(graph, edge);
    VECTOR_EACH(edit, run->edits)
        if (edit.kind != EDIT_COMPARE_BOX) apply_edit(graph, edit);
    for (uint32_t number = 0; number < block_count; number++)
        cover_allocations(graph, graph->blocks.items[number]);
    VECTOR_EACH(edit, run->edits)
        if (edit.kind == EDIT_COMPARE_BOX) apply_edit(graph, edit);
    VECTOR_EACH(object, escape->candidates)
        VECTOR_EACH(alias, object->aliases)
            ir_replace(alias, ir_constant(graph, KIND_REFERENCE, 0));
}
