/* A plugin that was written for another JDK: what it assumes of java.util.Base64 is not so. */
#include <aotc/plugin.h>

#include <string.h>

#define ENCODER "java/util/Base64$Encoder"

static void configure(aotc_build *build) {
    aotc_add_classes(build, aotc_option(build, "classes", 0));
    aotc_rely_on(build, ENCODER, "namedInATable", "(I");
    aotc_rely_on(build, ENCODER, "encode", "([B");
}

/* As if an update had made the method native. */
static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_type *owner = aotc_method_owner(call->method);
    if (strcmp(aotc_type_name(owner), ENCODER) != 0 ||
        strcmp(aotc_method_name(call->method), "encodeToString") != 0)
        return NULL;
    aotc_emit_call(build, graph,
                   aotc_add_method(build, owner, "novel", "()V", AOTC_ACC_STATIC | AOTC_ACC_NATIVE),
                   NULL, 0);
    return NULL;
}

static const aotc_option_declaration options[] = {{"classes", "DIR", "its Java side"}, {0}};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER, .name = "misfit",       .summary = "does not fit the JDK",
    .options = options, .configure = configure, .invocation = invocation,
};
