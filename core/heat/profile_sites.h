/* The branches and dispatches of a graph, under the names that a profile has for them. */
#ifndef AOTC_HEAT_PROFILE_SITES_H
#define AOTC_HEAT_PROFILE_SITES_H

#include "heat/profile.h"
#include "hosted/program.h"

typedef struct {
    IrNode *node; /* an if, a switch or a dispatch */
    ProfilePlace place;
} GraphSite;

typedef VECTOR(GraphSite) GraphSites;

/* Changes a clean graph, which is then cleaned. */
typedef void SiteEdit(void *context, IrGraph *graph, GraphSites sites);

/* Puts the edited graph in the place of one that stage 4 has made. */
void profile_sites_edit(Program *program, CompileTask *task, SiteEdit *edit, void *context);

#endif
