/* Chooses what stands in for the bootstrap method of a dynamic site. */
#include "dynamic.h"
#include "emit.h"

#include <string.h>

static const struct {
    const char *owner, *name;
    JdkBootstrap *link;
} bootstraps[] = {
    {"java/lang/invoke/LambdaMetafactory", "metafactory", jdk_link_lambda},
    {"java/lang/invoke/LambdaMetafactory", "altMetafactory", jdk_link_lambda},
    {"java/lang/invoke/StringConcatFactory", "makeConcat", jdk_link_concatenation},
    {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants", jdk_link_concatenation},
    {"java/lang/runtime/ObjectMethods", "bootstrap", jdk_link_record_method},
};

const aotc_pool_entry *jdk_bootstrap_argument(const aotc_dynamic_site *site, size_t index,
                                              uint8_t tag) {
    if (index >= site->bootstrap_argument_count) return NULL;
    return site->bootstrap_arguments[index].tag == tag ? &site->bootstrap_arguments[index] : NULL;
}

static JdkBootstrap *find_bootstrap(const aotc_pool_entry *handle) {
    for (size_t index = 0; index < JDK_COUNT(bootstraps); index++)
        if (strcmp(handle->text, bootstraps[index].owner) == 0 &&
            strcmp(handle->name, bootstraps[index].name) == 0)
            return bootstraps[index].link;
    return NULL;
}

static aotc_value *link_call_site(aotc_build *build, aotc_graph *graph,
                                  const aotc_dynamic_site *site) {
    JdkBootstrap *link = find_bootstrap(&site->bootstrap);
    aotc_value *result = link ? link(build, graph, site) : NULL;
    if (result) return result;
    const char *name = aotc_format(build, "%s.%s", site->bootstrap.text, site->bootstrap.name);
    if (link)
        aotc_emit_failure(build, graph, "java/lang/BootstrapMethodError",
                          aotc_format(build, "malformed arguments for %s", name));
    else
        jdk_emit_unsupported(build, graph, aotc_format(build, "the bootstrap method %s", name));
    return jdk_emit_default(build, graph, site->constant.descriptor);
}

aotc_value *jdk_link_dynamic_site(aotc_build *build, aotc_graph *graph,
                                  const aotc_dynamic_site *site) {
    switch (site->constant.tag) {
    case JDK_TAG_INVOKE_DYNAMIC: return link_call_site(build, graph, site);
    case JDK_TAG_METHOD_HANDLE:
    case JDK_TAG_METHOD_TYPE:
        jdk_emit_unsupported(build, graph, "a constant method handle or method type");
        return jdk_emit_object(build, graph, NULL);
    default:
        jdk_emit_unsupported(build, graph, "a dynamically computed constant");
        return jdk_emit_default(build, graph,
                                aotc_format(build, "()%s", site->constant.descriptor));
    }
}
