/* Shorthands for building graphs and classes. */
#ifndef AOTC_WEAVE_EMIT_H
#define AOTC_WEAVE_EMIT_H

#include "support.h"

/* The last two arguments of a call that takes an array of values and its length. */
#define VALUES(...) (aotc_value *const[]){__VA_ARGS__}, COUNT(((aotc_value *const[]){__VA_ARGS__}))

/* A member that woven code relies on. A missing one is an error, and NULL. A NULL descriptor
 * matches any. */
aotc_method *weave_method(aotc_build *build, const char *owner, const char *name,
                          const char *descriptor);

/* A final class, named after another. `interface` may be NULL. */
aotc_type *weave_new_class(aotc_build *build, const aotc_type *beside, const char *role,
                           const char *super, aotc_type *interface);
/* A method with a built body, which stack traces do not show and advice does not match. */
aotc_method *weave_add_method(aotc_build *build, aotc_type *owner, const char *name,
                              const char *descriptor, uint16_t access, aotc_body_builder *builder,
                              void *data);

/* A static final field that gets its value on first use, once, whichever threads race for it. It
 * is in a class of its own, so that is at build time if nothing could tell. */
typedef aotc_value *ValueBuilder(aotc_build *build, aotc_graph *graph, void *data);
aotc_field *weave_lazy_constant(aotc_build *build, const aotc_type *beside, const char *descriptor,
                                ValueBuilder *builder, void *data);

aotc_value *weave_emit_default(aotc_build *build, aotc_graph *graph, const char *descriptor);
aotc_value *weave_emit_string(aotc_build *build, aotc_graph *graph, const char *text);
/* Object.class stands in for a class that is missing. */
aotc_value *weave_emit_class(aotc_build *build, aotc_graph *graph, aotc_type *type);
/* With its constructor that takes nothing. */
aotc_value *weave_emit_instance(aotc_build *build, aotc_graph *graph, aotc_type *type);
aotc_value *weave_emit_array(aotc_build *build, aotc_graph *graph, const char *descriptor,
                             size_t length);
void weave_emit_element(aotc_build *build, aotc_graph *graph, aotc_value *array, size_t index,
                        aotc_value *object);
/* JVMS 4.3.3, with a receiver and a NULL after the last. */
enum { ARGUMENT_LIMIT = 257 };
/* Lists the arguments of the graph's own method, and gives their count. */
size_t weave_own_arguments(const aotc_graph *graph, aotc_value **arguments);
void weave_emit_return(aotc_build *build, aotc_graph *graph, aotc_value *value);
aotc_value *weave_emit_is_set(aotc_build *build, aotc_graph *graph, aotc_value *object);

/* ajc unboxes null to zero, and any Number to any number. */
typedef enum { UNBOX_AS_JAVA, UNBOX_AS_AJC } Unboxing;

/* Converts between two descriptors by widening, boxing, unboxing or casting. */
aotc_value *weave_emit_adapt(aotc_build *build, aotc_graph *graph, aotc_value *value,
                             const char *from, const char *to, Unboxing unboxing);
aotc_value *weave_emit_box(aotc_build *build, aotc_graph *graph, aotc_value *value,
                           const char *from);
/* Never a cached integer, so that the optimiser can remove a box that is only opened again. */
aotc_value *weave_emit_new_box(aotc_build *build, aotc_graph *graph, aotc_value *value,
                               const char *from);

#endif
