/* Shorthands for building graphs, and the conversions of Java's values. */
#ifndef AOTC_JDK_EMIT_H
#define AOTC_JDK_EMIT_H

#include "jdk.h"
#include "primitives.h"

/* The last two arguments of a call that takes an array of values and its length. */
#define JDK_VALUES(...)                                                                            \
    (aotc_value *const[]){__VA_ARGS__}, JDK_COUNT(((aotc_value *const[]){__VA_ARGS__}))

/* JVMS 4.3.3, with room for a receiver. */
enum { JDK_ARGUMENT_LIMIT = 256 };

char jdk_descriptor_kind(const char *descriptor);
size_t jdk_parameter_count(aotc_build *build, const char *descriptor);

/* What a value is known to be while its method is parsed, or NULL. */
aotc_type *jdk_constant_type(aotc_build *build, aotc_value *value);
const char *jdk_constant_text(aotc_build *build, aotc_value *value);

aotc_value *jdk_emit_string(aotc_build *build, aotc_graph *graph, const char *text);
aotc_value *jdk_emit_class(aotc_build *build, aotc_graph *graph, aotc_type *type);
/* Zero, null or no value: the default result of a method with this descriptor. */
aotc_value *jdk_emit_default(aotc_build *build, aotc_graph *graph, const char *method_descriptor);
aotc_value *jdk_emit_operation(aotc_build *build, aotc_graph *graph, const char *operation,
                               char kind, aotc_value *const *inputs, size_t count);

/* Converts between two field descriptors by casting, boxing, unboxing and widening. */
aotc_value *jdk_emit_adapt(aotc_build *build, aotc_graph *graph, aotc_value *value,
                           const char *from, const char *to);

/* From an Object that is known to be of a field descriptor's type, or its wrapper. */
aotc_value *jdk_emit_unbox(aotc_build *build, aotc_graph *graph, aotc_value *value, const char *to);

/* Replaces a call with a quick way where some tests allow it, and else with a general one:
 *
 *     JdkChoice choice = jdk_begin_choice(build, graph, call->descriptor);
 *     jdk_require(&choice, test);
 *     jdk_otherwise(&choice, emit_quick_way());
 *     return jdk_end_choice(&choice, emit_general_way());
 */
typedef struct {
    aotc_build *build;
    aotc_graph *graph;
    aotc_label *general, *done;
    aotc_value *nothing; /* the result, if that is void; or NULL */
    size_t result;
} JdkChoice;

JdkChoice jdk_begin_choice(aotc_build *build, aotc_graph *graph, const char *method_descriptor);
void jdk_require(const JdkChoice *choice, aotc_value *test);
/* Returns the object as that type. */
aotc_value *jdk_require_instance(const JdkChoice *choice, aotc_value *object, aotc_type *type);
void jdk_otherwise(const JdkChoice *choice, aotc_value *quick_result);
aotc_value *jdk_end_choice(const JdkChoice *choice, aotc_value *general_result);

/* Throws the error for something that images cannot do. */
void jdk_emit_unsupported(aotc_build *build, aotc_graph *graph, const char *what);

#endif
