/* Lets more of the JDK's class initialisers run at build time, by stating what does not change and
 * dropping what only a JVM needs. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/dynamic.h"

#include <string.h>

/* Classes, with their nested ones, whose static final arrays are complete when their initialiser
 * ends. There is no such rule for the whole JDK, which also keeps caches in such arrays. */
static const char *const table_holders[] = {
    "java/lang/Byte",
    "java/lang/Character",
    "java/lang/CharacterData00",
    "java/lang/CharacterData01",
    "java/lang/CharacterData02",
    "java/lang/CharacterData03",
    "java/lang/CharacterData0E",
    "java/lang/CharacterDataLatin1",
    "java/lang/Integer",
    "java/lang/Long",
    "java/lang/Short",
    "java/math/BigDecimal",
    "java/math/BigInteger",
    "java/time/DayOfWeek",
    "java/time/LocalTime",
    "java/time/Month",
    "java/util/Base64",
    "java/util/HexFormat",
    "java/util/regex/ASCII",
    "jdk/internal/math/FDBigInteger",
    "jdk/internal/math/FloatingDecimal",
    "sun/invoke/util/Wrapper",
};

static const struct {
    const char *owner, *name;
    aotc_field_flag flag;
} flagged_fields[] = {
    {"java/lang/String", "value", AOTC_FIELD_STABLE},
    {"java/lang/String", "hash", AOTC_FIELD_CACHE},
    {"java/lang/String", "hashIsZero", AOTC_FIELD_CACHE},
    {"java/math/BigInteger", "mag", AOTC_FIELD_STABLE},
    {"java/util/ImmutableCollections$ListN", "elements", AOTC_FIELD_STABLE},
    {"java/util/ImmutableCollections$MapN", "table", AOTC_FIELD_STABLE},
    {"java/util/ImmutableCollections$SetN", "elements", AOTC_FIELD_STABLE},
    {"jdk/internal/ref/CleanerImpl", "cleanerImplAccess", AOTC_FIELD_CACHE},
};

static bool holds_tables(const aotc_type *type) {
    const char *name = aotc_type_name(type);
    size_t length = strcspn(name, "$");
    for (size_t index = 0; index < JDK_COUNT(table_holders); index++)
        if (strncmp(name, table_holders[index], length) == 0 && !table_holders[index][length])
            return true;
    return false;
}

static bool has_access(const aotc_field *field, uint16_t access) {
    return (aotc_field_access_flags(field) & access) == access;
}

/* The arrays that compilers make for an enum's constants, and for a switch on them. */
static bool is_enum_table(const aotc_field *field) {
    const char *name = aotc_field_name(field);
    return has_access(field, AOTC_ACC_SYNTHETIC) &&
           (strcmp(name, "$VALUES") == 0 || strcmp(name, "ENUM$VALUES") == 0 ||
            jdk_starts_with(name, "$SwitchMap$"));
}

static bool names_references(const aotc_type *type) {
    for (size_t index = 1; type && index < aotc_type_pool_size(type); index++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, index);
        if (entry.tag == JDK_TAG_CLASS && (jdk_starts_with(entry.text, "java/lang/ref/") ||
                                           strcmp(entry.text, "java/util/WeakHashMap") == 0))
            return true;
    }
    return false;
}

static bool holds_objects(const aotc_type *type) {
    aotc_field *field;
    for (size_t index = 0; (field = aotc_type_field(type, index)); index++)
        if (has_access(field, AOTC_ACC_STATIC) && strchr("L[", aotc_field_descriptor(field)[0]) &&
            !is_enum_table(field))
            return true;
    return false;
}

/* Objects of the image never die, which code that uses references can see. No plugin evaluates an
 * initialiser, so the flag leaves it for run time. */
static void keep_objects_mortal(aotc_build *build, aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION) return;
    aotc_method *initializer = aotc_find_method(build, type, "<clinit>", "()V");
    if (!initializer || !holds_objects(type) ||
        jdk_is_type(aotc_type_super(type), "java/lang/Enum"))
        return;
    if (names_references(type) ||
        names_references(aotc_loaded_type(build, jdk_nest_host(build, type))))
        aotc_add_method_flags(build, initializer, AOTC_METHOD_EVALUATED);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    keep_objects_mortal(build, type);
    bool are_tables = holds_tables(type);
    bool are_secrets = jdk_is_type(type, "jdk/internal/access/SharedSecrets");
    aotc_field *field;
    for (size_t index = 0; (field = aotc_type_field(type, index)); index++) {
        if (are_secrets) aotc_add_field_flags(build, field, AOTC_FIELD_CACHE);
        if (has_access(field, AOTC_ACC_STATIC | AOTC_ACC_FINAL) &&
            aotc_field_descriptor(field)[0] == '[' && (are_tables || is_enum_table(field)))
            aotc_add_field_flags(build, field, AOTC_FIELD_STABLE);
    }
    for (size_t index = 0; index < JDK_COUNT(flagged_fields); index++) {
        if (!jdk_is_type(type, flagged_fields[index].owner)) continue;
        field = aotc_find_field(build, type, flagged_fields[index].name);
        if (field) aotc_add_field_flags(build, field, flagged_fields[index].flag);
    }
}

static bool initializes_argument(const aotc_method *method) {
    return jdk_is_method(method, "jdk/internal/misc/Unsafe", "ensureClassInitialized") ||
           jdk_is_method(method, "jdk/internal/access/SharedSecrets", "ensureClassInitialized");
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    bool is_lookup =
        jdk_is_method(call->method, "java/lang/invoke/MethodHandles$Lookup", "ensureInitialized");
    if (!is_lookup && !initializes_argument(call->method)) return NULL;
    aotc_value *argument = call->arguments[call->argument_count - 1];
    aotc_type *type = jdk_constant_type(build, argument);
    if (!type || aotc_type_kind(type) != 'L' || aotc_type_component(type)) return NULL;
    aotc_emit_initialize(build, graph, type);
    return is_lookup ? argument : jdk_emit_default(build, graph, call->descriptor);
}

/* These fields are known while parsing, so that `assert` and the flight recorder's probes cost
 * nothing, and other hooks see `int.class` as a constant. */
static aotc_value *fold_field(aotc_build *build, aotc_graph *graph,
                              const aotc_field_access *access) {
    if (access->object || access->value) return NULL;
    aotc_type *owner = aotc_field_owner(access->field);
    const char *name = aotc_field_name(access->field);
    if (strcmp(name, "$assertionsDisabled") == 0 && has_access(access->field, AOTC_ACC_SYNTHETIC)) {
        bool are_enabled =
            aotc_setting(build, "assertions") && aotc_type_origin(owner) == AOTC_FROM_APPLICATION;
        return aotc_emit_integer(build, graph, 'Z', !are_enabled);
    }
    if (strcmp(name, "jfrTracing") == 0 && aotc_type_origin(owner) == AOTC_FROM_JDK)
        return aotc_emit_integer(build, graph, 'Z', false);
    const Primitive *primitive = strcmp(name, "TYPE") == 0 ? primitive_wrapped_by(owner) : NULL;
    if (!primitive) return NULL;
    return jdk_emit_class(build, graph, aotc_descriptor_type(build, (char[]){primitive->kind, 0}));
}

static void setup(aotc_build *build) {
    for (size_t index = 0; index < JDK_COUNT(table_holders); index++)
        aotc_rely_on(build, table_holders[index], NULL, NULL);
    for (size_t index = 0; index < JDK_COUNT(flagged_fields); index++)
        aotc_rely_on(build, flagged_fields[index].owner, flagged_fields[index].name, NULL);
    aotc_rely_on(build, "jdk/internal/misc/Unsafe", "ensureClassInitialized", NULL);
    aotc_rely_on(build, "jdk/internal/access/SharedSecrets", "ensureClassInitialized", NULL);
}

const JdkFeature jdk_initializers_feature = {
    .setup = setup,
    .class_loaded = class_loaded,
    .invocation = invocation,
    .field_access = fold_field,
};
