/* Method handles at build time. A handle runs a java.lang.invoke.Code on its boxed arguments. */
#ifndef AOTC_JDK_INVOKE_HANDLES_H
#define AOTC_JDK_INVOKE_HANDLES_H

#include "invoke/dynamic.h"

#define JDK_INVOKE "java/lang/invoke/"

/* The one MethodType of a descriptor. NULL if a class in it cannot be loaded. */
aotc_object *jdk_method_type(aotc_build *build, const char *descriptor);
/* The name of the first class in a field or method descriptor that cannot be loaded, or NULL. */
const char *jdk_missing_class(aotc_build *build, const char *descriptor);
/* The method descriptor of an array of Class objects and a result. */
const char *jdk_descriptor_of(aotc_build *build, aotc_object *parameters, aotc_object *result);

/* The Linkage of the member that a pool entry for a method handle names in a class, or NULL. */
aotc_object *jdk_linkage(aotc_build *build, aotc_type *named, const aotc_pool_entry *handle);

/* An Object[] of values that have the types of a method descriptor's parameters. */
aotc_value *jdk_emit_boxes(aotc_build *build, aotc_graph *graph, const char *descriptor,
                           aotc_value *const *values);
/* Whether it is a call of invoke or invokeExact; and then the Code that it runs. */
bool jdk_invokes_handle(const aotc_invocation *call);
aotc_value *jdk_emit_code(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
/* Runs a Code whose handle is of the descriptor's type. */
aotc_value *jdk_emit_run(aotc_build *build, aotc_graph *graph, aotc_value *code,
                         const char *descriptor, aotc_value *const *arguments);
/* The descriptor's MethodType, or else the NoClassDefFoundError. */
aotc_value *jdk_emit_method_type(aotc_build *build, aotc_graph *graph, const char *descriptor);

/* Leaves a site, or an ldc, to be resolved when it first runs. */
JdkBootstrap jdk_link_at_run_time;

#endif
