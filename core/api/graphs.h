/* What the API's calls on graphs share. */
#ifndef AOTC_API_GRAPHS_H
#define AOTC_API_GRAPHS_H

#include "api/state.h"
#include "parse/emit.h"

/* What an id in a graph names: the loader's ids in stage 2, and the hosted ones in stage 5. */
JavaType *api_graph_type(const PluginHost *host, IrId id);
JavaField *api_graph_field(const PluginHost *host, IrId id);
JavaMethod *api_graph_method(const PluginHost *host, IrId id);

/* Notes the plugin as an author of the graph. False if it has not said where to emit. */
bool api_begin_emitting(aotc_build *build, const char *call, Emitter *graph);
/* As ADMIT, for a call that adds to the variable `graph`. */
#define ADMIT_EMITTING(build, phases, present)                                                     \
    (ADMIT(build, phases, present) && api_begin_emitting(build, __func__, graph))

/* The value, for a place of this type: a reference gets a cast unless it is known to fit. One that
 * cannot fit is reported. `place` is for that message. */
IrNode *api_fit(aotc_build *build, const char *call, Emitter *graph, IrNode *value, TypeName type,
                const char *place);

/* The replacement that the `field_access` hook of a plugin other than `asker` offers, or NULL. */
IrNode *api_offer_field_access(PluginHost *host, const aotc_build *asker, Emitter *emitter,
                               const aotc_field_access *access);

/* Lets a plugin rewrite a clean graph with `hook`, and leaves that clean. True if it was changed.
 */
bool api_rewrite(aotc_build *build, Emitter *emitter, const char *what,
                 void (*hook)(aotc_build *build, aotc_graph *graph));

#endif
