/* The API's view of the hosted universe. Sources lose their `const`, which is safe because every
 * call that would change one is refused by now. */
#include "api/state.h"

aotc_type *aotc_hosted_type_source(const aotc_hosted_type *type) {
    return (aotc_type *)type->source;
}

uint32_t aotc_hosted_type_id(const aotc_hosted_type *type) {
    return type->id;
}

uint32_t aotc_hosted_type_size(const aotc_hosted_type *type) {
    return type->size;
}

aotc_field *aotc_hosted_field_source(const aotc_hosted_field *field) {
    return (aotc_field *)field->source;
}

aotc_method *aotc_hosted_method_source(const aotc_hosted_method *method) {
    return (aotc_method *)method->source;
}

const aotc_hosted_method *
aotc_hosted_method_callee(aotc_build *build, const aotc_hosted_method *method, size_t index) {
    const PluginHost *host = build->host;
    if (!ADMIT(build, PHASE_GRAPHS, method) ||
        !EXPECT(build, method == host->ready_method, "graph_ready is not running for %s",
                api_method_name(build, method->source)))
        return NULL;
    return ITEM_OR_NULL(*host->ready_callees, index);
}
