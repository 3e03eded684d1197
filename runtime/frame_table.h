/* The frame table: the Java frames behind each return address of an image. The link stage makes
 * it from the image's DWARF, and stack traces read it.
 *
 * Every offset counts from the table's start, and 0 stands for none. Hidden frames are left out.
 *
 * A frame is three numbers: an index into the methods, a line or 0, and the offset of the frame
 * that it is inlined into. Those outer frames are shared, and stored as three ULEB128.
 *
 * Return addresses are sorted, and grouped in blocks. Each is stored with its innermost frame, as
 * differences from the one before. A ULEB128 has that of the address, above the flags that say
 * which others follow, each as an SLEB128. The first of a block differs from the block's address
 * and zeros.
 *
 * The call that a failed null check makes has the number of its message, from 1. The messages are C
 * strings in the order of their numbers, and each page of them is deflated.
 *
 * A second list of the same form serves samples, which may land on any instruction. It has the
 * addresses at which a method's code, or a long inlined stretch of it, starts or ends.
 *
 * A third list tells how to unwind Java's functions, unless .eh_frame does. All is in LEB128:
 *
 *     function = gap from the last one's end,  size,  index of its plan * 2 + has call sites,
 *                [difference in the address of those],  advance...
 *     plan     = count of advances,  code factor,  data factor,
 *                size and initial instructions,  size and instructions
 *
 * The factors and the instructions are DWARF's, and FRAME_TABLE_NEXT_ADVANCE takes its operand from
 * the function. So functions that differ only in their lengths have one plan. */
#ifndef AOTC_RUNTIME_FRAME_TABLE_H
#define AOTC_RUNTIME_FRAME_TABLE_H

#include <stdint.h>

enum {
    FRAME_TABLE_BLOCK_SIZE = 32,
    FRAME_TABLE_PAGE_SIZE = 128,
    FRAME_TABLE_NATIVE_LINE = 1 << 16, /* past any of a class file */
};

enum {
    FRAME_TABLE_NEW_SCOPE = 1 << 0, /* the method, and then the caller */
    FRAME_TABLE_NEW_LINE = 1 << 1,
    FRAME_TABLE_HAS_MESSAGE = 1 << 2, /* which differs from the last of the block that had one */
    FRAME_TABLE_FLAG_BITS = 3,
};

enum { FRAME_TABLE_NEXT_ADVANCE = 0x1c }; /* the first opcode that DWARF leaves to its users */

#define FRAME_TABLE_NO_METHOD UINT32_MAX /* for a stretch of hidden code, or of C */

typedef struct {
    uint32_t count;
    uint32_t blocks; /* offset of the FrameTableBlock array */
} FrameTableList;

typedef struct {
    uint32_t address; /* the table's own, as linked */
    FrameTableList calls, stretches, functions;
    uint32_t plans;   /* offset of the array of their offsets */
    uint32_t methods; /* offset of the FrameTableMethod array */
    uint32_t pages;   /* offset of the FrameTablePage array */
} FrameTable;

typedef struct {
    uint32_t deflated, deflated_size, size;
} FrameTablePage;

typedef struct {
    uint32_t address; /* its first, as linked */
    uint32_t entries; /* offset */
} FrameTableBlock;

typedef struct {
    uint32_t type;
    uint32_t name, file; /* offsets of C strings */
} FrameTableMethod;

typedef struct {
    uint32_t method, line, caller;
} FrameTableFrame;

typedef struct {
    uint32_t address, size;
    uint32_t call_sites; /* the address of its part of .gcc_except_table, or 0 */
} FrameTableFunction;

extern const FrameTable aotc_frame_table;

#endif
