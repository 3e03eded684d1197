/* Ranks the methods of a large program by how much optimising each is likely to gain. */
#ifndef AOTC_HEAT_CALL_FLOW_H
#define AOTC_HEAT_CALL_FLOW_H

#include "hosted/program.h"

/* How likely a dispatch is to run `target` on `type`, against its other receivers. */
typedef float ReceiverWeight(const Program *program, const HostedType *type,
                             const HostedMethod *target);

/* By method id: the nodes of all the methods that rank at least as high, or UINT64_MAX. */
uint64_t *call_flow_rank(const Program *program, ReceiverWeight *weight_of, Arena *arena);

#endif
