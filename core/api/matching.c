/* Matches nodes against the patterns of aotc_match. A pattern is parsed into a tree, and a search
 * then keeps a list of the pairs that must still fit, so that it can back up into either order of
 * an operation that commutes. */
#include "api/graphs.h"
#include "support/glob.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { CAPTURE_COUNT = 10, NO_CAPTURE = -1, DEPTH_LIMIT = 32 };

typedef struct Pattern {
    enum { ANYTHING, NUMBER, NULL_CONSTANT, OPERATION } sort;
    int capture;
    long double number; /* holds any long exactly */
    IrOp op;
    const char *glob; /* or NULL */
    bool has_inputs;
    VECTOR(const struct Pattern *) inputs;
} Pattern;

/* ---- Parsing ---- */

typedef struct {
    Arena *arena;
    const char *next;
} Scanner;

static bool accept(Scanner *scanner, char wanted) {
    scanner->next += strspn(scanner->next, " ");
    bool is_there = *scanner->next == wanted;
    scanner->next += is_there;
    return is_there;
}

static const char *take_word(Scanner *scanner, const char *terminators) {
    size_t length = strcspn(scanner->next, terminators);
    scanner->next += length;
    return arena_substring(scanner->arena, scanner->next - length, length);
}

static const Pattern *parse_pattern(Scanner *scanner, unsigned depth);

static bool parse_inputs(Scanner *scanner, Pattern *pattern, unsigned depth) {
    pattern->has_inputs = true;
    if (accept(scanner, ')')) return true;
    do {
        const Pattern *input = parse_pattern(scanner, depth + 1);
        if (!input) return false;
        VECTOR_PUSH(scanner->arena, pattern->inputs, input);
    } while (accept(scanner, ','));
    return accept(scanner, ')');
}

static bool parse_form(Scanner *scanner, Pattern *pattern, unsigned depth) {
    if (accept(scanner, '_')) return true;
    if (isdigit((unsigned char)*scanner->next) || *scanner->next == '-') {
        char *end;
        pattern->sort = NUMBER;
        pattern->number = strtold(scanner->next, &end);
        return end != scanner->next && (scanner->next = end);
    }
    const char *name = take_word(scanner, "@(,) ");
    pattern->sort = strcmp(name, "null") == 0 ? NULL_CONSTANT : OPERATION;
    if (pattern->sort == NULL_CONSTANT) return true;
    pattern->op = ir_op_named(name);
    if (accept(scanner, '@')) pattern->glob = take_word(scanner, "(,) ");
    return pattern->op != IR_OP_COUNT &&
           (!accept(scanner, '(') || parse_inputs(scanner, pattern, depth));
}

/* NULL for a malformed one, with the scanner at or just past the fault. */
static const Pattern *parse_pattern(Scanner *scanner, unsigned depth) {
    Pattern *pattern = ARENA_NEW(scanner->arena, Pattern);
    pattern->capture = NO_CAPTURE;
    if (accept(scanner, '$')) {
        if (!isdigit((unsigned char)*scanner->next)) return NULL;
        pattern->capture = *scanner->next++ - '0';
        if (!accept(scanner, '=')) return pattern;
    }
    return depth < DEPTH_LIMIT && parse_form(scanner, pattern, depth) ? pattern : NULL;
}

static const Pattern *pattern_of(aotc_build *build, const char *call, const char *text) {
    PluginHost *host = build->host;
    MapKey key = MAP_KEY(symbol_intern(host->symbols, text), 0);
    const Pattern *pattern = map_get(&host->patterns, key);
    if (pattern) return pattern;
    Scanner scanner = {host->arena, text};
    pattern = parse_pattern(&scanner, 0);
    if (!pattern || !accept(&scanner, '\0')) {
        if (!diagnostics_failed(host->diagnostics))
            api_refuse(build, call, "the pattern '%s' is malformed after %td characters", text,
                       scanner.next - text);
        return NULL;
    }
    map_put(host->arena, &host->patterns, key, (void *)pattern);
    return pattern;
}

/* ---- Matching ---- */

typedef struct Goal {
    const Pattern *pattern;
    IrNode *node;
    const struct Goal *next;
} Goal;

typedef struct {
    const PluginHost *host;
    Arena *arena;
    IrNode *captures[CAPTURE_COUNT];
} Search;

static bool is_number(const Search *search, const IrNode *node, long double number) {
    if (node->op != IR_CONSTANT || node->kind == KIND_REFERENCE) return false;
    aotc_constant value = api_constant(search->host, node->kind, node->bits);
    if (node->kind == KIND_FLOAT) return value.real == (float)number;
    return node->kind == KIND_DOUBLE ? value.real == (double)number : value.integer == number;
}

static const char *name_of_element(const Search *search, const IrNode *node) {
    IrElementKind kind = ir_ops[node->op].element;
    if (kind == IR_TYPE) return api_graph_type(search->host, node->element)->name;
    if (kind == IR_FIELD) {
        const JavaField *field = api_graph_field(search->host, node->element);
        return arena_format(search->arena, "%s.%s", field->owner->name, field->name);
    }
    if (kind != IR_METHOD) return "";
    const JavaMethod *method = api_graph_method(search->host, node->element);
    return arena_format(search->arena, "%s.%s", method->owner->name, method->name);
}

static bool fits_alone(const Search *search, const Pattern *pattern, const IrNode *node) {
    switch (pattern->sort) {
    case ANYTHING: return true;
    case NUMBER: return is_number(search, node, pattern->number);
    case NULL_CONSTANT: return node->op == IR_CONSTANT && node->kind == KIND_REFERENCE;
    default:
        return node->op == pattern->op &&
               (!pattern->has_inputs || node->inputs.count == pattern->inputs.count) &&
               (!pattern->glob ||
                glob_matches(AOTC_GLOB_PLAIN, pattern->glob, name_of_element(search, node)));
    }
}

static const Goal *with_inputs(const Search *search, const Goal *goal, const IrNode *node,
                               bool is_swapped) {
    const Goal *rest = goal->next;
    VECTOR_EACH(pattern, goal->pattern->inputs) {
        Goal added = {pattern, node->inputs.items[pattern_index ^ is_swapped], rest};
        rest = arena_copy(search->arena, &added, sizeof added);
    }
    return rest;
}

static bool solve(Search *search, const Goal *goal) {
    if (!goal) return true;
    const Pattern *pattern = goal->pattern;
    IrNode *value = ir_current(goal->node), *unused = NULL;
    const IrNode *node =
        pattern->sort == OPERATION && pattern->op == IR_REFINE ? value : ir_unrefined(value);
    IrNode **capture =
        pattern->capture == NO_CAPTURE ? &unused : &search->captures[pattern->capture];
    IrNode *earlier = *capture;
    if (!fits_alone(search, pattern, node) || (earlier && !aotc_same_value(earlier, value)))
        return false;
    if (!earlier) *capture = value;
    bool commutes = pattern->has_inputs && (ir_ops[node->op].traits & IR_COMMUTES);
    if (solve(search, with_inputs(search, goal, node, false)) ||
        (commutes && solve(search, with_inputs(search, goal, node, true))))
        return true;
    *capture = earlier;
    return false;
}

bool aotc_match(aotc_build *build, aotc_graph *graph, aotc_value *node, const char *pattern,
                aotc_value **captures) {
    if (!ADMIT(build, WITH_GRAPHS, graph && node && pattern)) return false;
    Goal goal = {pattern_of(build, __func__, pattern), node, NULL};
    Search search = {.host = build->host, .arena = graph->builder.graph->arena};
    bool is_root_itself = !node->replacement &&
                          (node->op != IR_REFINE || !goal.pattern || goal.pattern->op == IR_REFINE);
    if (!goal.pattern || !is_root_itself || !solve(&search, &goal)) return false;
    for (size_t i = 0; captures && i < CAPTURE_COUNT; i++)
        if (search.captures[i]) captures[i] = search.captures[i];
    return true;
}
