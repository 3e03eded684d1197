/* Members as a subtype sees them. In `class Names extends Box<String>`, the `put(T)` that Names
 * inherits is `put(String)`, and AspectJ's patterns match that as well as the erased `put(Object)`.
 */
#ifndef AOTC_WEAVE_GENERICS_H
#define AOTC_WEAVE_GENERICS_H

#include "support.h"

/* The erased descriptor of a method or a field, after the type arguments that `heir` passes to its
 * owner have been put in. `heir` is the owner or a subtype. */
const char *weave_method_seen_from(aotc_build *build, const aotc_method *method, aotc_type *heir);
const char *weave_field_seen_from(aotc_build *build, const aotc_field *field, aotc_type *heir);

/* The generic types of a parameter and of the result, likewise; or NULL where there is none. */
const aotc_generic_type *weave_generic_parameter(aotc_build *build, const aotc_method *method,
                                                 aotc_type *heir, size_t index);
const aotc_generic_type *weave_generic_result(aotc_build *build, const aotc_method *method,
                                              aotc_type *heir);
const aotc_generic_type *weave_generic_field(aotc_build *build, const aotc_field *field,
                                             aotc_type *heir);

/* Whether type arguments show that no object is of both types, as for List<String> and
 * Collection<Integer> (JLS 4.5). Either may be NULL. */
bool weave_are_distinct(aotc_build *build, const aotc_generic_type *first,
                        const aotc_generic_type *second);

#endif
