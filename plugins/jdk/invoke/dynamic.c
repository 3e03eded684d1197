/* Chooses what stands in for the bootstrap method of a dynamic site. */
#include "invoke/dynamic.h"
#include "invoke/handles.h"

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
    {"java/lang/runtime/SwitchBootstraps", "typeSwitch", jdk_link_switch},
    {"java/lang/runtime/SwitchBootstraps", "enumSwitch", jdk_link_switch},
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

aotc_value *jdk_link_dynamic_site(aotc_build *build, aotc_graph *graph,
                                  const aotc_dynamic_site *site) {
    bool is_call = site->constant.tag == JDK_TAG_INVOKE_DYNAMIC;
    JdkBootstrap *link = is_call ? find_bootstrap(&site->bootstrap) : NULL;
    aotc_value *result = link ? link(build, graph, site) : NULL;
    return result ? result : jdk_link_at_run_time(build, graph, site);
}
