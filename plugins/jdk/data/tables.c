/* Replaces the code of the JDK's message bundles and charset tables with packed data. The classes
 * stay, and unpack it when the code would have run. */
#include "data/literals.h"
#include "emit.h"

#include <string.h>

/* ---- Bundles ---- */

static void emit_contents(aotc_build *build, aotc_graph *graph, void *original) {
    Literal *contents = literals_of_bundle(build, aotc_method_owner(original), NULL);
    aotc_value *rows = contents ? packing_emit(build, graph, contents)
                                : aotc_emit_call(build, graph, original,
                                                 JDK_VALUES(aotc_graph_argument(graph, 0)));
    aotc_type *type = aotc_descriptor_type(build, "[[Ljava/lang/Object;");
    aotc_emit_return(build, graph, aotc_emit_cast(build, graph, rows, type));
}

static void replace_contents(aotc_build *build, aotc_type *bundle) {
    aotc_method *method = aotc_find_method(build, bundle, "getContents", NULL);
    if (!method || aotc_method_access(method) & AOTC_ACC_ABSTRACT) return;
    aotc_build_body(build, method, emit_contents, aotc_add_variant(build, method, "code"));
    aotc_add_method_flags(build, method, AOTC_METHOD_FAITHFUL);
}

/* ---- Charsets ---- */

/* An initialiser that starts with large tables. */
typedef struct {
    LiteralStatics statics;
    Literal *values;
    aotc_method *rest;
} Tables;

static void emit_initializer(aotc_build *build, aotc_graph *graph, void *data) {
    const Tables *tables = data;
    aotc_value *values = aotc_emit_cast(build, graph, packing_emit(build, graph, tables->values),
                                        aotc_descriptor_type(build, "[Ljava/lang/Object;"));
    for (size_t i = 0; i < tables->values->length; i++) {
        aotc_field *field =
            aotc_find_field(build, aotc_method_owner(tables->rest), tables->statics.names[i]);
        aotc_value *index = aotc_emit_integer(build, graph, 'I', (int64_t)i);
        aotc_value *value = aotc_emit_load_element(build, graph, 'L', values, index);
        aotc_emit_store_field(build, graph, field, NULL,
                              jdk_emit_adapt(build, graph, value, "Ljava/lang/Object;",
                                             aotc_field_descriptor(field)));
    }
    aotc_emit_call(build, graph, tables->rest, NULL, 0);
    aotc_emit_return(build, graph, NULL);
}

/* GB18030 first reads which edition of its standard to follow. An image has the current one. */
static uint32_t skip_edition(aotc_method *initializer, LiteralStatics *statics) {
    if (!jdk_is_type(aotc_method_owner(initializer), "sun/nio/cs/GB18030")) return 0;
    aotc_instruction each = {0};
    while (aotc_method_instruction(initializer, each.next, &each))
        if (strcmp(each.mnemonic, "putstatic") == 0) break;
    if (!each.constant.name || strcmp(each.constant.name, "IS_2000") != 0) return 0;
    statics->cleared = each.constant.name;
    return each.next;
}

static void replace_tables(aotc_build *build, aotc_type *type) {
    enum { WORTH_PACKING = 1024 };
    aotc_method *initializer = aotc_find_method(build, type, "<clinit>", NULL);
    if (!initializer) return;
    /* What a one-byte charset works out is seven times the size of what it starts from. */
    if (strstr(aotc_type_name(type), "$Holder"))
        aotc_add_method_flags(build, initializer, AOTC_METHOD_EVALUATED);

    Tables *tables = aotc_allocate(build, sizeof *tables);
    uint32_t start = skip_edition(initializer, &tables->statics);
    uint32_t rest = literals_run(build, initializer, start, &tables->statics).rest;
    tables->values = literal_new_array(build, NULL, LITERAL_OBJECTS, tables->statics.count);
    tables->values->items = tables->statics.values;
    if (packing_weight(tables->values) < WORTH_PACKING) return;
    tables->rest = aotc_add_tail_variant(build, initializer, "rest", rest);
    aotc_build_body(build, initializer, emit_initializer, tables);
    aotc_add_method_flags(build, initializer, AOTC_METHOD_FAITHFUL);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_JDK || !aotc_type_super(type)) return;
    if (jdk_is_type(aotc_type_super(type), "java/util/ListResourceBundle"))
        replace_contents(build, type);
    else if (jdk_starts_with(aotc_type_name(type), "sun/nio/cs/"))
        replace_tables(build, type);
}

const JdkFeature jdk_tables_feature = {.class_loaded = class_loaded};
