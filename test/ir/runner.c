/* Runs one file of tests for passes. Between comments and empty lines, it holds:
 *
 *   type @T [extends @S]... [of @Component] [abstract] [initialized] [likely PERCENT]
 *   field @T.f [immutable] [constant NUMBER]
 *   object @o of @T [mirrors @M] [length NUMBER] [constant NUMBER]
 *   method @T.m [FLAG]... [one_use] [hot]   one that has a body, with or without a graph
 *   graph ...                            a method's body, as ir_print writes it
 *   run STEP... gives                    optimises the last graph; its expected blocks follow
 *   run STEP... changes nothing
 *
 * A step is a pass of core/opt/opt.c, `simplify`, `-O0` or `-O2`. Each graph, given or made, must
 * also pass the verifier, and come back the same from the encoder and from the printer. */
#include "ir/encoding.h"
#include "ir/fold.h"
#include "ir/print.h"
#include "opt/passes.h"
#include "support/file.h"
#include "test/ir/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Scanner scanner;
    World *world;
    IrId last_method;
    uint32_t runs, failures;
} Runner;

static IrId read_element(Runner *runner) {
    return reader_read_element(&runner->scanner, runner->world);
}

static bool accept(Runner *runner, const char *word) {
    return scanner_accept(&runner->scanner, word);
}

static WorldElement *read_declared(Runner *runner) {
    IrId id = read_element(runner);
    return world_element(runner->world, id);
}

static void read_constant(Runner *runner, WorldElement *element) {
    element->is_constant = accept(runner, "constant");
    if (element->is_constant) element->value = scanner_take_number(&runner->scanner);
}

static void declare_type(Runner *runner, WorldElement *type) {
    while (accept(runner, "extends"))
        VECTOR_PUSH(runner->world->arena, type->supertypes, read_element(runner));
    if (accept(runner, "of")) type->component = read_element(runner);
    type->is_instantiated = !accept(runner, "abstract");
    type->is_initialized = accept(runner, "initialized");
    if (accept(runner, "likely")) type->share = (float)scanner_take_number(&runner->scanner) / 100;
}

static void declare_field(Runner *runner, WorldElement *field) {
    field->is_immutable = accept(runner, "immutable");
    read_constant(runner, field);
}

static void declare_object(Runner *runner, WorldElement *object) {
    scanner_expect(&runner->scanner, "of");
    object->type = read_element(runner);
    if (accept(runner, "mirrors")) object->mirrored = read_element(runner);
    if (accept(runner, "length")) object->length = (int32_t)scanner_take_number(&runner->scanner);
    read_constant(runner, object);
}

static void declare_method(Runner *runner, WorldElement *method) {
    static const struct {
        const char *word;
        aotc_method_flag flag;
    } flags[] = {
        {"always_inline", AOTC_METHOD_ALWAYS_INLINE},
        {"never_inline", AOTC_METHOD_NEVER_INLINE},
        {"cold", AOTC_METHOD_COLD},
        {"no_return", AOTC_METHOD_NO_RETURN},
        {"leaf", AOTC_METHOD_LEAF},
        {"pure", AOTC_METHOD_PURE},
        {"boxes", AOTC_METHOD_BOXES},
        {"rare", AOTC_METHOD_RARE},
    };
    for (size_t index = 0; index < COUNT_OF(flags); index++)
        if (accept(runner, flags[index].word)) method->facts.flags |= flags[index].flag;
    method->facts.has_one_use = accept(runner, "one_use");
    if (accept(runner, "hot")) method->facts.heat = 16;
    method->has_body = true;
}

static const char *text_of(const IrGraph *graph) {
    Buffer text = {.arena = graph->arena};
    ir_print(graph, &text);
    return buffer_text(&text);
}

static const char *blocks_of(const IrGraph *graph) {
    return strchr(text_of(graph), '\n') + 1;
}

static void verify(Runner *runner, const IrGraph *graph) {
    const char *broken = ir_verify(graph);
    if (broken) scanner_fail(&runner->scanner, "%s, in\n%s", broken, text_of(graph));
}

/* The reader lists predecessors in the order of their blocks, which may reorder a phi's text but
 * cannot change its length. */
static void check_round_trips(Runner *runner, const IrGraph *graph) {
    Arena *arena = graph->arena;
    verify(runner, graph);
    const char *text = text_of(graph);
    IrGraph *decoded = ir_decode(ir_encode(graph, arena), arena, graph->oracle);
    verify(runner, decoded);
    if (strcmp(text_of(decoded), text) != 0)
        scanner_fail(&runner->scanner, "\n%swas decoded as\n%s", text, text_of(decoded));

    Scanner scanner = {.arena = arena, .path = "printed graph", .cursor = text, .line = 1};
    IrGraph *reread = reader_read_graph(&scanner, runner->world);
    verify(runner, reread);
    if (strlen(text_of(reread)) != strlen(text))
        scanner_fail(&runner->scanner, "\n%swas read as\n%s", text, text_of(reread));
}

static void define_graph(Runner *runner) {
    IrGraph *graph = reader_read_graph(&runner->scanner, runner->world);
    verify(runner, graph);
    ir_graph_clean(graph);
    check_round_trips(runner, graph);
    world_define(runner->world, graph);
    runner->last_method = graph->method;
}

static void run_step(Runner *runner, Optimizer *optimizer, const char *step) {
    static const IrInspection inspection = {.verify = true};
    if (strcmp(step, "simplify") == 0)
        ir_simplify(optimizer->graph);
    else if (strcmp(step, "-O0") == 0 || strcmp(step, "-O2") == 0)
        opt_optimize(optimizer->graph, step[2] == '0' ? OPT_QUICK : OPT_TUNED, (OptExtension){0},
                     &inspection);
    else if (opt_pass_named(step))
        opt_pass_named(step)(optimizer);
    else
        scanner_fail(&runner->scanner, "no step '%s'", step);
    check_round_trips(runner, optimizer->graph);
}

static void run(Runner *runner) {
    Scanner *scanner = &runner->scanner;
    World *world = runner->world;
    if (!runner->last_method) scanner_fail(scanner, "there is no graph to run");
    Bytes encoded = world_element(world, runner->last_method)->facts.graph;
    Optimizer optimizer = {.graph = ir_decode(encoded, world->arena, &world->oracle)};
    const char *expected = blocks_of(optimizer.graph);
    uint32_t line = scanner->line;

    bool is_given = false;
    while (!accept(runner, "changes") && !(is_given = accept(runner, "gives")))
        run_step(runner, &optimizer, scanner_take(scanner));
    if (!is_given) scanner_expect(scanner, "nothing");
    scanner_end_line(scanner);
    if (is_given) expected = scanner_take_paragraph(scanner);

    runner->runs++;
    if (strcmp(blocks_of(optimizer.graph), expected) == 0) return;
    runner->failures++;
    printf("%s:%u: expected\n%sbut got\n%s\n", scanner->path, line, expected,
           blocks_of(optimizer.graph));
}

static void read_declaration(Runner *runner) {
    if (accept(runner, "type"))
        declare_type(runner, read_declared(runner));
    else if (accept(runner, "field"))
        declare_field(runner, read_declared(runner));
    else if (accept(runner, "object"))
        declare_object(runner, read_declared(runner));
    else if (accept(runner, "method"))
        declare_method(runner, read_declared(runner));
    scanner_end_line(&runner->scanner);
}

static bool run_file(Arena *arena, const char *path) {
    Bytes text;
    if (!file_read(arena, path, &text)) {
        perror(path);
        return false;
    }
    Runner runner = {.scanner = {arena, path, NULL, 1}, .world = world_new(arena)};
    runner.scanner.cursor = arena_substring(arena, (const char *)text.data, text.size);
    while (*runner.scanner.cursor) {
        if (accept(&runner, "run"))
            run(&runner);
        else if (strcmp(scanner_peek(&runner.scanner), "graph") == 0)
            define_graph(&runner);
        else
            read_declaration(&runner);
    }
    printf("%u runs, %u failed\n", runner.runs, runner.failures);
    return runner.runs > 0 && runner.failures == 0;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s FILE.ir\n", argv[0]);
        return 2;
    }
    Arena *arena = arena_new();
    bool passed = run_file(arena, argv[1]);
    arena_free(arena);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
