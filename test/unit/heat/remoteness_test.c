/* Which methods are remote, on small call graphs whose first method is the application's entry. */
#include "heat/remoteness.h"

#include "ir/encoding.h"
#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

enum { NODES_PER_METHOD = 100 };

static IrMethodFacts no_facts(void *context, IrId method) {
    (void)context;
    (void)method;
    return (IrMethodFacts){0};
}

static void add_node(IrGraph *body, IrOp op, IrId element) {
    IrNode shape = {.op = op, .kind = KIND_VOID, .element = element};
    ir_append(body, body->blocks.items[0], ir_node_new(body, &shape, NULL, 0));
}

/* A straight line of its calls. */
static void give_body(Program *program, CompileTask *task) {
    IrGraph *body = ir_graph_new(program->arena, NULL, task->method->id, KIND_VOID);
    ir_add_position(body, (IrPosition){.method = body->method, .caller = IR_NO_CALLER});
    ir_add_block(body);
    VECTOR_EACH(site, task->calls)
        add_node(body, IR_CALL, site.callee->id);
    add_node(body, IR_RETURN, 0);
    ir_graph_clean(body);
    task->graph = ir_encode(body, program->arena);
    task->node_count = NODES_PER_METHOD;
    task->reason.kind = task->method->id == 1 ? REASON_ENTRY_POINT : REASON_DIRECT_CALL;
}

static CallGraph *new_library(void) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 2; id < METHOD_LIMIT; id++)
        graph->owners[id].is_application = false;
    return graph;
}

/* `expected` has a letter for each method: near or remote. */
static void expect_remote(CallGraph *graph, uint32_t near_methods, const char *expected) {
    Program *program = &graph->program;
    program->parsed = program->optimized;
    program->oracle.method = no_facts;
    graph->universe.methods.items = ARENA_ARRAY(program->arena, HostedMethod *, METHOD_LIMIT);
    for (uint32_t id = 1; id < METHOD_LIMIT; id++) {
        graph->universe.methods.items[id] = &graph->methods[id];
        give_body(program, &graph->tasks[id]);
    }
    remoteness_judge(program, (uint64_t)near_methods * NODES_PER_METHOD);
    char actual[METHOD_LIMIT] = {0};
    for (uint32_t id = 1; id < METHOD_LIMIT; id++)
        actual[id - 1] = "nr"[graph->tasks[id].is_remote];
    CU_ASSERT_STRING_EQUAL(actual, expected);
    arena_free(program->arena);
}

static CallGraph *new_chain(void) {
    CallGraph *graph = new_library();
    for (uint32_t id = 2; id < METHOD_LIMIT; id++)
        call(graph, id - 1, id, CALLED_ONCE);
    return graph;
}

UNIT_TEST(the_far_end_of_a_chain_is_remote_unless_all_fits) {
    expect_remote(new_chain(), 2, "nnnrrrr");
    expect_remote(new_chain(), 6, "nnnnnnn");
}

UNIT_TEST(what_many_call_comes_first) {
    CallGraph *graph = new_library();
    call(graph, 1, 2, CALLED_ONCE);
    for (uint32_t i = 0; i < 8; i++)
        call(graph, 1, 3, CALLED_ONCE);
    call(graph, 3, 4, CALLED_ONCE);
    expect_remote(graph, 2, "nrnnrrr");
}

UNIT_TEST(the_application_and_the_profiled_are_near_but_not_what_a_guess_keeps) {
    CallGraph *graph = new_chain();
    graph->owners[4].is_application = graph->owners[6].is_application = true;
    graph->methods[5].flags = AOTC_METHOD_UNLIKELY;
    graph->tasks[7].heat = 0.001F;
    expect_remote(graph, 0, "nrrnrrn");
}
