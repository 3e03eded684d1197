/* Converts between the values of java.lang.foreign and their bits. */
#include "foreign/values.h"

#include <string.h>

aotc_value *foreign_emit_step(aotc_build *build, aotc_graph *graph, const char *name,
                              aotc_value *const *arguments, size_t count) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(jdk_type(build, FOREIGN "Segments"), i)); i++)
        if (strcmp(aotc_method_name(method), name) == 0 &&
            jdk_parameter_count(build, aotc_method_descriptor(method)) == count)
            break;
    return aotc_emit_call(build, graph, method, arguments, count);
}

aotc_value *foreign_emit_bits(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind) {
    if (kind == 'L') return foreign_emit_step(build, graph, "addressOf", &value, 1);
    if (kind == 'F' || kind == 'D')
        value = jdk_emit_operation(build, graph, "reinterpret", kind == 'F' ? 'I' : 'J', &value, 1);
    return aotc_emit_convert(build, graph, value, 'J');
}

aotc_value *foreign_emit_value(aotc_build *build, aotc_graph *graph, aotc_value *bits, char kind,
                               aotc_value *layout) {
    if (kind == 'L')
        return aotc_emit_cast(build, graph,
                              foreign_emit_step(build, graph, "pointer", JDK_VALUES(layout, bits)),
                              aotc_descriptor_type(build, FOREIGN_SEGMENT));
    if (kind != 'J' && kind != 'D') bits = aotc_emit_convert(build, graph, bits, 'I');
    if (kind == 'F' || kind == 'D')
        return jdk_emit_operation(build, graph, "reinterpret", kind, &bits, 1);
    if (kind != 'Z') return aotc_emit_convert(build, graph, bits, kind);
    return aotc_emit_compare(build, graph, AOTC_NOT_EQUAL,
                             aotc_emit_convert(build, graph, bits, 'B'),
                             aotc_emit_integer(build, graph, 'I', 0));
}
