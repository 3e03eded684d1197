/* Spares an open image the compiling of code that is all but sure not to run. */
#ifndef AOTC_HEAT_BYTECODE_H
#define AOTC_HEAT_BYTECODE_H

#include "hosted/program.h"

/* After remoteness_judge: sets `stays_bytecode` and `is_called_by_bytecode` in the parsed tasks. */
void bytecode_choose(Program *program);

#endif
