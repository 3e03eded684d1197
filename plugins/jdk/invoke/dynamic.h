/* Links invokedynamic at build time, for the bootstrap methods that javac uses. */
#ifndef AOTC_JDK_INVOKE_DYNAMIC_H
#define AOTC_JDK_INVOKE_DYNAMIC_H

#include "jdk.h"

/* JVMS 4.4. */
enum {
    JDK_TAG_INTEGER = 3,
    JDK_TAG_FLOAT = 4,
    JDK_TAG_LONG = 5,
    JDK_TAG_DOUBLE = 6,
    JDK_TAG_CLASS = 7,
    JDK_TAG_STRING = 8,
    JDK_TAG_FIELD = 9,
    JDK_TAG_METHOD_HANDLE = 15,
    JDK_TAG_METHOD_TYPE = 16,
    JDK_TAG_DYNAMIC = 17,
    JDK_TAG_INVOKE_DYNAMIC = 18,
};

/* JVMS 5.4.3.5. */
enum {
    JDK_HANDLE_GET_FIELD = 1,
    JDK_HANDLE_GET_STATIC = 2,
    JDK_HANDLE_VIRTUAL = 5,
    JDK_HANDLE_STATIC = 6,
    JDK_HANDLE_SPECIAL = 7,
    JDK_HANDLE_CONSTRUCTOR = 8,
    JDK_HANDLE_INTERFACE = 9,
};

/* The `dynamic` hook. Any other site is linked when it first runs. */
aotc_value *jdk_link_dynamic_site(aotc_build *build, aotc_graph *graph,
                                  const aotc_dynamic_site *site);

/* Each gives the site's result, or NULL, with nothing emitted, when its arguments are malformed. */
typedef aotc_value *JdkBootstrap(aotc_build *build, aotc_graph *graph,
                                 const aotc_dynamic_site *site);
JdkBootstrap jdk_link_lambda, jdk_link_concatenation, jdk_link_record_method, jdk_link_switch;

/* The bootstrap argument at `index` if it has this tag, or NULL. */
const aotc_pool_entry *jdk_bootstrap_argument(const aotc_dynamic_site *site, size_t index,
                                              uint8_t tag);

/* A value of a string concatenation, with the constant text before it. */
typedef struct {
    const char *prefix;
    aotc_value *value;
    const char *descriptor;
} JdkPiece;

aotc_value *jdk_emit_concatenation(aotc_build *build, aotc_graph *graph, const JdkPiece *pieces,
                                   size_t count, const char *suffix);

#endif
