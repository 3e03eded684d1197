/* The table of operations. */
#include "ir/ops.h"

#include <string.h>

const IrOpInfo ir_ops[IR_OP_COUNT] = {
#define IR_OP_ROW(constant, name, inputs, element, traits) {name, inputs, element, traits},
    IR_OPS(IR_OP_ROW)
#undef IR_OP_ROW
};

IrOp ir_op_named(const char *name) {
    IrOp op = 0;
    while (op < IR_OP_COUNT && strcmp(ir_ops[op].name, name) != 0)
        op++;
    return op;
}
