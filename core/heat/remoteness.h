/* Keeps the build of a large program short, by finding the code that is least likely to run. */
#ifndef AOTC_HEAT_REMOTENESS_H
#define AOTC_HEAT_REMOTENESS_H

#include "hosted/program.h"

/* After estimates_make: sets `is_remote` in the parsed tasks. The application's own code is not
 * remote, unless only a guess of reflection keeps it. Of the rest, the likeliest `near_node_limit`
 * nodes or so are not, so a small program has no remote code. */
void remoteness_judge(Program *program, uint64_t near_node_limit);

/* In its place: all is remote that the profile saw seldom or never, but for loops that ran. */
void remoteness_follow_profile(Program *program);

enum { USUAL_NEAR_NODE_LIMIT = 160000 };

#endif
