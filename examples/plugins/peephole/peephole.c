/* Rewrites two idioms into cheaper ones.
 *
 *     aotc -v --plugin=./peephole.so -jar app.jar
 *
 * Math.pow(x, 2) becomes x * x as soon as its method is parsed, so that pow need not be reachable.
 * n % 8 == 0 becomes (n & 7) == 0 in a pass of the optimiser, as the divisor is often a constant
 * only after inlining. */
#include <aotc/plugin.h>

/* True when it has rewritten the node. */
typedef bool Rule(aotc_build *build, aotc_graph *graph, aotc_value *node);

static bool square(aotc_build *build, aotc_graph *graph, aotc_value *node) {
    aotc_value *base;
    if (!aotc_match(build, graph, node, "call@java/lang/Math.pow($0, 2)", &base)) return false;
    aotc_move_before(build, graph, node);
    aotc_value *factors[] = {base, base};
    aotc_value *product =
        aotc_emit_operation(build, graph, "multiply", 'D', AOTC_PLAIN, factors, 2);
    aotc_replace_node(build, graph, node, product);
    return true;
}

/* The remainder of a negative number differs from its low bits, but is zero just when they are. */
static bool test_divisibility(aotc_build *build, aotc_graph *graph, aotc_value *node) {
    aotc_value *found[2];
    if (!aotc_match(build, graph, node, "compare(remainder($0, $1=constant), 0)", found))
        return false;
    unsigned outcomes = aotc_describe_node(build, graph, node).outcomes;
    char kind = aotc_value_kind(found[0]);
    aotc_constant divisor;
    aotc_value_constant(build, found[1], &divisor);
    if ((outcomes != AOTC_EQUAL && outcomes != AOTC_NOT_EQUAL) || (kind != 'I' && kind != 'J') ||
        divisor.integer <= 0 || (divisor.integer & (divisor.integer - 1)) != 0)
        return false;

    aotc_move_before(build, graph, node);
    aotc_value *inputs[] = {found[0], aotc_emit_integer(build, graph, kind, divisor.integer - 1)};
    aotc_value *low_bits = aotc_emit_operation(build, graph, "and", kind, AOTC_PLAIN, inputs, 2);
    aotc_set_input(build, graph, node, 0, low_bits);
    return true;
}

static void apply(aotc_build *build, aotc_graph *graph, Rule *rule, const char *idiom) {
    if (aotc_type_origin(aotc_method_owner(aotc_graph_method(graph))) != AOTC_FROM_APPLICATION)
        return;
    const aotc_block *block;
    for (size_t i = 0; (block = aotc_graph_block(graph, i)); i++) {
        aotc_value *node;
        for (size_t j = 0; (node = aotc_block_node(block, j)); j++) {
            if (!rule(build, graph, node)) continue;
            aotc_node old = aotc_describe_node(build, graph, node);
            aotc_report(build, AOTC_DETAIL, old.origin, old.line, "rewrote %s", idiom);
        }
    }
}

static void graph_parsed(aotc_build *build, aotc_graph *graph) {
    apply(build, graph, square, "a square");
}

static void optimize(aotc_build *build, aotc_graph *graph) {
    apply(build, graph, test_divisibility, "a test of divisibility");
}

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "peephole",
    .summary = "rewrites squares and tests of divisibility",
    .graph_parsed = graph_parsed,
    .optimize = optimize,
};
