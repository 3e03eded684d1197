/* Prints a graph, one node a line, in the form that the tests of passes also read:
 *
 *   graph @Box.get(v0: ref @Box non_null, v1: int): int
 *   b0:
 *       v2: int = load_field.byte volatile @Box.value v0 at 12
 *       v3: int = compare.lt v2, 5 at @Box.isSmall:31 in 13
 *       if v3 -> b1, b2
 */
#include "ir/print.h"

#include "support/text.h"

#include "classes/descriptor.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const IrGraph *graph;
    Buffer *out;
    Map names; /* of the nodes that have a result */
} Printer;

const char *ir_kind_name(Kind kind) {
    return kind == KIND_REFERENCE ? "ref" : descriptor_keyword(kind);
}

const char *ir_order_name(aotc_order order) {
    static const char *const names[] = {"plain", "opaque", "acquire", "release", "volatile"};
    return order < COUNT_OF(names) ? names[order] : "?";
}

const char *ir_outcomes_name(IrCondition condition) {
    static const char *const names[] = {"never", "lt", "eq", "le", "gt", "ne", "ge", "always"};
    return names[condition & (IR_LESS | IR_EQUAL | IR_GREATER)];
}

static void put(Printer *printer, const char *text) {
    buffer_append(printer->out, text, strlen(text));
}

static void print_element(Printer *printer, IrElementKind kind, IrId id) {
    const char *name = IR_ASK(printer->graph->oracle, name, printer->out->arena, kind, id);
    const char *quote = strpbrk(name, " ,:()") ? "\"" : "";
    buffer_format(printer->out, "@%s%s%s", quote, name, quote);
}

static void print_constant(Printer *printer, Kind kind, int64_t bits) {
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        int64_t bits;
        double value;
    } wide = {bits};
    switch (kind) {
    case KIND_INT: buffer_format(printer->out, "%" PRId64, bits); break;
    case KIND_LONG: buffer_format(printer->out, "%" PRId64 "L", bits); break;
    case KIND_FLOAT: buffer_format(printer->out, "%.9gF", narrow.value); break;
    case KIND_DOUBLE: buffer_format(printer->out, "%.17gD", wide.value); break;
    case KIND_REFERENCE:
        if (bits == 0) put(printer, "null");
        if (bits != 0) print_element(printer, IR_OBJECT, (IrId)bits);
        break;
    default: put(printer, ir_kind_name(kind));
    }
}

static void print_value(Printer *printer, const IrNode *node) {
    int64_t bits;
    const char *name = map_get(&printer->names, MAP_KEY(node, 0));
    if (node && ir_is_constant(node, &bits))
        print_constant(printer, node->kind, bits);
    else
        put(printer, name ? name : "?");
}

static void print_declaration(Printer *printer, const IrNode *node) {
    print_value(printer, node);
    buffer_format(printer->out, ": %s", ir_kind_name(node->kind));
    if (node->stamp.type) {
        put(printer, " ");
        print_element(printer, IR_TYPE, node->stamp.type);
    }
    if (node->stamp.exact) put(printer, " exact");
    if (node->stamp.non_null) put(printer, " non_null");
}

static void print_operation(Printer *printer, const IrNode *node) {
    put(printer, ir_ops[node->op].name);
    if (node->access) buffer_format(printer->out, ".%s", ir_kind_name(node->access));
    if (node->op == IR_COMPARE) {
        buffer_format(printer->out, ".%s", ir_outcomes_name((IrCondition)node->bits));
        if (node->bits & IR_UNORDERED) put(printer, " unordered");
        if (node->bits & IR_UNSIGNED) put(printer, " unsigned");
    } else if (node->bits) {
        buffer_format(printer->out, ".%" PRId64, node->bits);
    }
    if (node->order != AOTC_PLAIN) buffer_format(printer->out, " %s", ir_order_name(node->order));
    if (node->element) {
        put(printer, " ");
        print_element(printer, ir_ops[node->op].element, node->element);
    }
}

static void print_inputs(Printer *printer, const IrBlock *block, const IrNode *node) {
    VECTOR_EACH(input, node->inputs) {
        put(printer, input_index ? ", " : " ");
        if (node->op == IR_PHI && input_index < block->predecessors.count)
            buffer_format(printer->out, "b%u ", block->predecessors.items[input_index]->number);
        print_value(printer, input);
    }
}

static void print_successors(Printer *printer, const IrBlock *block) {
    VECTOR_EACH(to, block->successors) {
        put(printer, to_index ? ", " : " -> ");
        if (to_index < block->keys.count)
            buffer_format(printer->out, "%d ", block->keys.items[to_index]);
        buffer_format(printer->out, "b%u", to->number);
        if (to_index < block->chances.count)
            buffer_format(printer->out, " chance %.4g", block->chances.items[to_index]);
    }
}

/* Only what can appear in a stack trace shows its position, innermost frame first. */
static void print_position(Printer *printer, const IrNode *node) {
    const IrGraph *graph = printer->graph;
    if (!(ir_ops[node->op].traits & IR_THROWS) || node->position >= graph->positions.count) return;
    IrPosition position = graph->positions.items[node->position];
    if (position.line == 0) return;
    put(printer, " at ");
    for (; position.caller < graph->positions.count;
         position = graph->positions.items[position.caller]) {
        print_element(printer, IR_METHOD, position.method);
        buffer_format(printer->out, ":%u in ", position.line);
    }
    buffer_format(printer->out, "%u", position.line);
}

static void print_node(Printer *printer, const IrBlock *block, const IrNode *node) {
    put(printer, "    ");
    if (node->kind != KIND_VOID) {
        print_declaration(printer, node);
        put(printer, " = ");
    }
    print_operation(printer, node);
    print_inputs(printer, block, node);
    if (ir_ops[node->op].traits & IR_TERMINATOR) print_successors(printer, block);
    print_position(printer, node);
    put(printer, "\n");
}

static void name_values(Printer *printer, IrNodes nodes) {
    Arena *arena = printer->out->arena;
    VECTOR_EACH(node, nodes) {
        if (node->kind == KIND_VOID) continue;
        char *name = arena_format(arena, "v%u", printer->names.count);
        map_put(arena, &printer->names, MAP_KEY(node, 0), name);
    }
}

static void print_heading(Printer *printer) {
    const IrGraph *graph = printer->graph;
    put(printer, "graph ");
    print_element(printer, IR_METHOD, graph->method);
    put(printer, "(");
    VECTOR_EACH(parameter, graph->parameters) {
        if (parameter_index) put(printer, ", ");
        print_declaration(printer, parameter);
    }
    buffer_format(printer->out, "): %s\n", ir_kind_name(graph->result));
}

static Printer start_printer(const IrGraph *graph, Buffer *out) {
    Printer printer = {.graph = graph, .out = out};
    name_values(&printer, graph->parameters);
    VECTOR_EACH(block, graph->blocks) {
        name_values(&printer, block->phis);
        name_values(&printer, block->nodes);
    }
    return printer;
}

static void print_block(Printer *printer, const IrBlock *block) {
    buffer_format(printer->out, "b%u:\n", block->number);
    VECTOR_EACH(phi, block->phis)
        print_node(printer, block, phi);
    VECTOR_EACH(node, block->nodes)
        print_node(printer, block, node);
}

void ir_print(const IrGraph *graph, Buffer *out) {
    Printer printer = start_printer(graph, out);
    print_heading(&printer);
    VECTOR_EACH(block, graph->blocks)
        print_block(&printer, block);
}

void ir_print_step(const IrGraph *graph, const char *step, Buffer *out) {
    buffer_format(out, "# after %s\n", step);
    ir_print(graph, out);
    buffer_format(out, "\n");
}

/* Moves the text into a label, set flush left. Graphviz limits a string, so each line is one. */
static void draw_label(Buffer *text, Buffer *out) {
    buffer_format(out, "label=\"");
    for (const char *next = text_to_valid_utf8(out->arena, buffer_text(text)); *next; next++) {
        if (*next == '"' || *next == '\\') buffer_format(out, "\\");
        if (*next == '\n')
            buffer_format(out, "\\l\" +\n    \"");
        else
            buffer_format(out, *next == '&' ? "%camp;" : "%c", (uint8_t)*next < ' ' ? '?' : *next);
    }
    buffer_format(out, "\"");
    *text = (Buffer){.arena = text->arena};
}

void ir_draw_step(const IrGraph *graph, const char *step, Buffer *out) {
    Buffer text = {.arena = out->arena};
    Printer printer = start_printer(graph, &text);
    buffer_format(out, "digraph {\n  node [shape=box, fontname=monospace];\n  labelloc=t; ");
    buffer_format(&text, "after %s\n", step);
    print_heading(&printer);
    draw_label(&text, out);
    VECTOR_EACH(block, graph->blocks) {
        buffer_format(out, ";\n  b%u [", block->number);
        print_block(&printer, block);
        draw_label(&text, out);
        buffer_format(out, "]");
        VECTOR_EACH(to, block->successors)
            buffer_format(out, ";\n  b%u -> b%u%s", block->number, to->number,
                          to_index > 0 && ir_terminator(block)->op == IR_TRY ? " [style=dashed]"
                                                                             : "");
    }
    buffer_format(out, ";\n}\n");
}
