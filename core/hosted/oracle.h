/* Answers the IR's questions from the hosted universe, where the world is closed. */
#ifndef AOTC_HOSTED_ORACLE_H
#define AOTC_HOSTED_ORACLE_H

#include "hosted/program.h"

IrOracle hosted_oracle(Program *program);

#endif
