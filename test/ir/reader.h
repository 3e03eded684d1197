/* Reads graphs in the form that ir_print writes. */
#ifndef AOTC_TEST_IR_READER_H
#define AOTC_TEST_IR_READER_H

#include "test/ir/scanner.h"
#include "test/ir/world.h"

/* Reads from the word `graph` to the next `run` or empty line. Values and blocks may have any names
 * that start with a letter. The graph is as written: neither cleaned nor verified. */
IrGraph *reader_read_graph(Scanner *scanner, World *world);
/* Reads `@name`. */
IrId reader_read_element(Scanner *scanner, World *world);

/* The one graph in this text, in a world of its own. */
IrGraph *reader_graph_of(Arena *arena, const char *text);

#endif
