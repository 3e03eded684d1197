/* SSA construction: a label merges the variables of the edges into it, one edge at a time. */
#include "ir/builder.h"

#include "ir/fold.h"

struct aotc_label {
    IrBlock *block; /* NULL until something jumps here */
    IrNodes values; /* of the variables */
    bool is_loop, is_bound;
};

IrBuilder ir_builder_resume(IrGraph *graph) {
    IrNode unset = {.op = IR_CONSTANT, .kind = KIND_VOID};
    return (IrBuilder){.graph = graph, .unset = ir_node_new(graph, &unset, NULL, 0)};
}

IrBuilder ir_builder_start(IrGraph *graph) {
    IrBuilder builder = ir_builder_resume(graph);
    builder.block = ir_add_block(graph);
    return builder;
}

/* Marks, by number, the phis that some path leaves unset. Returns whether there are any. */
static bool find_unset_phis(const IrBuilder *builder, bool *is_unset) {
    bool has_any = false;
    for (bool grew = true; grew; has_any |= grew) {
        grew = false;
        VECTOR_EACH(block, builder->graph->blocks) {
            VECTOR_EACH(phi, block->phis) {
                VECTOR_EACH(input, phi->inputs) {
                    if (is_unset[phi->number]) break;
                    if (input == builder->unset || is_unset[input->number])
                        grew = is_unset[phi->number] = true;
                }
            }
        }
    }
    return has_any;
}

/* To keep a variable alive is no use of it, so there it may be unset. */
bool ir_builder_finish(IrBuilder *builder) {
    IrGraph *graph = builder->graph;
    ir_graph_clean(graph);
    bool *is_unset = ARENA_ARRAY(graph->arena, bool, graph->node_count);
    if (!find_unset_phis(builder, is_unset)) return true;

    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if ((node->op == IR_KEEP_ALIVE || node->op == IR_HOLD_LOCAL) &&
                is_unset[node->inputs.items[0]->number])
                ir_replace(node, ir_constant(graph, KIND_VOID, 0));
    ir_graph_clean(graph);
    return !find_unset_phis(builder, ARENA_ARRAY(graph->arena, bool, graph->node_count));
}

void ir_build_stub(IrBuilder *builder, IrStamp result) {
    const IrGraph *graph = builder->graph;
    IrNode shape = IR_SHAPE(IR_INTERPRET, graph->result, .element = graph->method, .stamp = result);
    IrNode *value = ir_build(builder, shape, graph->parameters.items, graph->parameters.count);
    ir_build(builder, IR_SHAPE(IR_RETURN, KIND_VOID), &value, shape.kind != KIND_VOID);
}

uint32_t ir_add_variable(IrBuilder *builder, IrNode *value) {
    VECTOR_PUSH(builder->graph->arena, builder->variables, {.value = value});
    return builder->variables.count - 1;
}

/* ---- Labels ---- */

IrLabel *ir_label_new(IrBuilder *builder, bool is_loop) {
    IrLabel *label = ARENA_NEW(builder->graph->arena, IrLabel);
    label->is_loop = is_loop;
    return label;
}

bool ir_label_is_reached(const IrLabel *label) {
    return label->block != NULL;
}

bool ir_label_is_bound(const IrLabel *label) {
    return label->is_bound;
}

bool ir_label_takes_jumps(const IrLabel *label) {
    return label->is_loop || !label->is_bound;
}

static bool is_phi_of(const IrNode *node, const IrBlock *block) {
    return node->op == IR_PHI && node->block == block;
}

/* A phi that has `value` on each edge so far. */
static IrNode *new_phi(IrGraph *graph, IrBlock *block, IrNode *value) {
    IrNode *phi = ir_node_new(graph, &IR_SHAPE(IR_PHI, value->kind), NULL, 0);
    for (uint32_t i = 0; i < block->predecessors.count; i++)
        VECTOR_PUSH(graph->arena, phi->inputs, value);
    ir_append(graph, block, phi);
    return phi;
}

/* What a variable that is `merged` at the label becomes, once an edge brings `value`. */
static IrNode *merge_value(IrBuilder *builder, IrLabel *label, IrNode *merged, IrNode *value) {
    if (!merged) return NULL;
    bool fits = value && value->kind == merged->kind;
    if (!is_phi_of(merged, label->block)) {
        if (label->is_bound || value == merged) return merged;
        if (!fits) return NULL;
        merged = new_phi(builder->graph, label->block, merged);
    }
    if (fits) VECTOR_PUSH(builder->graph->arena, merged->inputs, value);
    return fits || label->is_bound ? merged : NULL;
}

static void add_edge(IrBuilder *builder, IrLabel *label) {
    IrGraph *graph = builder->graph;
    if (!label->block) {
        label->block = ir_add_block(graph);
        VECTOR_RESERVE(graph->arena, label->values, builder->variables.count);
        VECTOR_EACH(variable, builder->variables)
            label->values.items[label->values.count++] = variable.value;
    } else {
        VECTOR_EACH(merged, label->values) {
            bool exists = merged_index < builder->variables.count;
            IrNode *value = exists ? builder->variables.items[merged_index].value : NULL;
            label->values.items[merged_index] = merge_value(builder, label, merged, value);
        }
    }
    ir_add_edge(graph, builder->block, label->block);
    VECTOR_EACH(phi, label->block->phis)
        if (phi->inputs.count < label->block->predecessors.count)
            VECTOR_PUSH(graph->arena, phi->inputs, builder->unset);
}

/* A loop's later edges are not known yet, so whatever could change on them needs a phi now. */
static IrNode *value_on_entry(IrBuilder *builder, IrLabel *label, uint32_t variable) {
    IrNode *value = variable < label->values.count ? label->values.items[variable] : NULL;
    if (!value || value->kind == KIND_VOID) return value;
    if (is_phi_of(value, label->block)) {
        if (!label->is_loop) value->stamp = ir_stamp_of_phi(builder->graph->oracle, value);
    } else if (label->is_loop && !builder->variables.items[variable].is_fixed) {
        value = label->values.items[variable] = new_phi(builder->graph, label->block, value);
    }
    return value;
}

void ir_bind(IrBuilder *builder, IrLabel *label) {
    ir_goto(builder, label);
    label->is_bound = true;
    builder->block = label->block;
    if (!label->block) return;
    for (uint32_t i = 0; i < builder->variables.count; i++)
        builder->variables.items[i].value = value_on_entry(builder, label, i);
}

IrNode *ir_bind_handler(IrBuilder *builder, IrLabel *label) {
    ir_bind(builder, label);
    return ir_build(builder, IR_SHAPE(IR_CATCH, KIND_REFERENCE, .stamp.non_null = true), NULL, 0);
}

/* ---- Nodes ---- */

static uint32_t take_position(const IrBuilder *builder) {
    if (builder->handler) builder->graph->positions.items[builder->position].is_guarded = true;
    return builder->position;
}

static void add_terminator(IrBuilder *builder, IrOp op, IrNode *input) {
    IrNode shape = IR_SHAPE(op, KIND_VOID, .position = take_position(builder));
    IrNode *node = ir_node_new(builder->graph, &shape, &input, input ? 1 : 0);
    ir_append(builder->graph, builder->block, node);
}

static void cover(IrBuilder *builder, IrNode *node) {
    node->covered = true;
    add_terminator(builder, IR_TRY, NULL);
    IrBlock *next = ir_add_block(builder->graph);
    ir_add_edge(builder->graph, builder->block, next);
    add_edge(builder, builder->handler);
    builder->block = next;
}

IrNode *ir_build(IrBuilder *builder, IrNode shape, IrNode *const *inputs, uint32_t count) {
    IrGraph *graph = builder->graph;
    if (!builder->block) return ir_constant(graph, shape.kind, 0);

    shape.position = take_position(builder);
    IrNode *node = ir_node_new(graph, &shape, inputs, count);
    if (ir_ops[node->op].traits & IR_TERMINATOR) {
        ir_append(graph, builder->block, node);
        builder->block = NULL;
        return node;
    }

    IrNode *folded = ir_fold(graph, node);
    if (folded != node) return folded;
    ir_append(graph, builder->block, node);
    if (builder->handler && (ir_traits(graph, node) & IR_THROWS)) cover(builder, node);
    return node;
}

void ir_goto(IrBuilder *builder, IrLabel *target) {
    if (!builder->block) return;
    add_terminator(builder, IR_GOTO, NULL);
    add_edge(builder, target);
    builder->block = NULL;
}

void ir_branch(IrBuilder *builder, IrNode *test, IrLabel *nonzero, IrLabel *zero) {
    if (!builder->block) return;
    int64_t bits = 0;
    if (nonzero == zero || ir_is_constant(test, &bits)) {
        ir_goto(builder, bits ? nonzero : zero);
        return;
    }
    add_terminator(builder, IR_IF, test);
    add_edge(builder, nonzero);
    add_edge(builder, zero);
    builder->block = NULL;
}

void ir_switch(IrBuilder *builder, IrNode *value, const int32_t *keys, IrLabel *const *targets,
               uint32_t key_count) {
    if (!builder->block) return;
    IrLabel *otherwise = targets[key_count];
    int64_t bits;
    if (ir_is_constant(value, &bits)) {
        uint32_t taken = 0;
        while (taken < key_count && keys[taken] != bits)
            taken++;
        ir_goto(builder, targets[taken]);
        return;
    }
    for (uint32_t i = 0; i < key_count; i++) {
        if (targets[i] == otherwise) continue;
        VECTOR_PUSH(builder->graph->arena, builder->block->keys, keys[i]);
        add_edge(builder, targets[i]);
    }
    bool has_keys = builder->block->keys.count > 0;
    add_terminator(builder, has_keys ? IR_SWITCH : IR_GOTO, has_keys ? value : NULL);
    add_edge(builder, otherwise);
    builder->block = NULL;
}
