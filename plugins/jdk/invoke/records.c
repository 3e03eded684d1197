/* Builds the toString, hashCode and equals of records, as ObjectMethods does. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/dynamic.h"

#include <string.h>

typedef struct {
    aotc_type *type;
    const char *names; /* separated by semicolons */
    aotc_field *fields[JDK_ARGUMENT_LIMIT];
    size_t count;
} Record;

static bool read_record(aotc_build *build, const aotc_dynamic_site *site, Record *record) {
    const aotc_pool_entry *type = jdk_bootstrap_argument(site, 0, JDK_TAG_CLASS);
    const aotc_pool_entry *names = jdk_bootstrap_argument(site, 1, JDK_TAG_STRING);
    if (!type || !names || site->bootstrap_argument_count > JDK_ARGUMENT_LIMIT) return false;
    record->type = aotc_find_type(build, type->text);
    record->names = names->text;
    record->count = site->bootstrap_argument_count - 2;
    for (size_t index = 0; record->type && index < record->count; index++) {
        const aotc_pool_entry *getter =
            jdk_bootstrap_argument(site, index + 2, JDK_TAG_METHOD_HANDLE);
        if (!getter || getter->handle_kind != JDK_HANDLE_GET_FIELD) return false;
        record->fields[index] =
            aotc_resolve_field(build, record->type, getter->name, getter->descriptor);
        if (!record->fields[index]) return false;
    }
    return record->type != NULL;
}

static aotc_value *emit_to_string(aotc_build *build, aotc_graph *graph, const Record *record,
                                  aotc_value *object) {
    JdkPiece pieces[JDK_ARGUMENT_LIMIT];
    const char *opening = aotc_format(build, "%s[", jdk_simple_name(build, record->type));
    const char *names = record->names;
    for (size_t index = 0; index < record->count; index++) {
        size_t length = strcspn(names, ";");
        aotc_field *field = record->fields[index];
        pieces[index] = (JdkPiece){
            aotc_format(build, "%s%.*s=", index ? ", " : opening, (int)length, names),
            aotc_emit_load_field(build, graph, field, object), aotc_field_descriptor(field)};
        names += length + (names[length] == ';');
    }
    const char *closing = aotc_format(build, "%s]", record->count ? "" : opening);
    return jdk_emit_concatenation(build, graph, pieces, record->count, closing);
}

static aotc_method *hasher_of(aotc_build *build, const aotc_field *field) {
    const Primitive *primitive = primitive_of(aotc_field_descriptor(field)[0]);
    if (!primitive) return jdk_method(build, "java/util/Objects", "hashCode", NULL);
    return jdk_method(build, primitive->wrapper, "hashCode",
                      aotc_format(build, "(%c)I", primitive->kind));
}

static aotc_value *emit_hash_code(aotc_build *build, aotc_graph *graph, const Record *record,
                                  aotc_value *object) {
    aotc_value *hash = aotc_emit_integer(build, graph, 'I', 0);
    aotc_value *factor = aotc_emit_integer(build, graph, 'I', 31);
    for (size_t index = 0; index < record->count; index++) {
        aotc_field *field = record->fields[index];
        aotc_value *part = aotc_emit_load_field(build, graph, field, object);
        part = aotc_emit_call(build, graph, hasher_of(build, field), &part, 1);
        hash = jdk_emit_operation(build, graph, "multiply", 'I', JDK_VALUES(hash, factor));
        hash = jdk_emit_operation(build, graph, "add", 'I', JDK_VALUES(hash, part));
    }
    return hash;
}

static aotc_value *emit_field_equals(aotc_build *build, aotc_graph *graph, aotc_field *field,
                                     aotc_value *object, aotc_value *other) {
    aotc_value *left = aotc_emit_load_field(build, graph, field, object);
    aotc_value *right = aotc_emit_load_field(build, graph, field, other);
    const Primitive *primitive = primitive_of(aotc_field_descriptor(field)[0]);
    if (!primitive)
        return aotc_emit_call(build, graph, jdk_method(build, "java/util/Objects", "equals", NULL),
                              JDK_VALUES(left, right));
    if (strchr("FD", primitive->kind)) {
        aotc_method *compare = jdk_method(build, primitive->wrapper, "compare", NULL);
        left = aotc_emit_call(build, graph, compare, JDK_VALUES(left, right));
        right = aotc_emit_integer(build, graph, 'I', 0);
    }
    return aotc_emit_compare(build, graph, AOTC_EQUAL, left, right);
}

static aotc_value *emit_equals(aotc_build *build, aotc_graph *graph, const Record *record,
                               aotc_value *object, aotc_value *other) {
    aotc_label *equal = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);
    size_t result = aotc_new_variable(build, graph, aotc_emit_integer(build, graph, 'Z', false));
    aotc_emit_guard(build, graph, aotc_emit_compare(build, graph, AOTC_NOT_EQUAL, object, other),
                    equal);
    aotc_emit_guard(build, graph, aotc_emit_instance_of(build, graph, other, record->type), done);
    other = aotc_emit_cast(build, graph, other, record->type);
    /* The JDK compares the last component first, which a component's equals can observe. */
    for (size_t index = record->count; index-- > 0;)
        aotc_emit_guard(build, graph,
                        emit_field_equals(build, graph, record->fields[index], object, other),
                        done);
    aotc_bind_label(build, graph, equal);
    aotc_set_variable(build, graph, result, aotc_emit_integer(build, graph, 'Z', true));
    aotc_bind_label(build, graph, done);
    return aotc_get_variable(build, graph, result);
}

aotc_value *jdk_link_record_method(aotc_build *build, aotc_graph *graph,
                                   const aotc_dynamic_site *site) {
    Record record;
    if (!read_record(build, site, &record)) return NULL;
    const char *name = site->constant.name;
    if (site->argument_count == 1 && strcmp(name, "toString") == 0)
        return emit_to_string(build, graph, &record, site->arguments[0]);
    if (site->argument_count == 1 && strcmp(name, "hashCode") == 0)
        return emit_hash_code(build, graph, &record, site->arguments[0]);
    if (site->argument_count == 2 && strcmp(name, "equals") == 0)
        return emit_equals(build, graph, &record, site->arguments[0], site->arguments[1]);
    return NULL;
}
