/* Finds what a graph needs from the rest of the image. */
#ifndef AOTC_HOSTED_USES_H
#define AOTC_HOSTED_USES_H

#include "hosted/program.h"

/* The service that a check calls when it fails; NULL for any other operation. */
const HostedMethod *uses_failure_service(const HostedUniverse *universe, IrOp op);

/* Fills in what the task says of its clean graph, with memory from `arena`. */
void uses_collect(const HostedUniverse *universe, const IrGraph *graph, CompileTask *task,
                  Arena *arena);

#endif
