/* Keeps the members that object streams use, as the serialization specification names them. */
#include "reflect.h"

#include <string.h>

#define SERIALIZABLE "java/io/Serializable"

static const char *const own_hooks[] = {"writeObject", "readObject", "readObjectNoData"};
static const char *const inherited_hooks[] = {"writeReplace", "readResolve"};

static bool is_serial_field(const Member *member) {
    if (member->access & AOTC_ACC_STATIC)
        return strcmp(member->name, "serialVersionUID") == 0 ||
               strcmp(member->name, "serialPersistentFields") == 0;
    return !(member->access & AOTC_ACC_TRANSIENT);
}

static bool is_instance_field(const Member *member) {
    return !(member->access & AOTC_ACC_STATIC);
}

static bool is_private(const Member *member) {
    return member->access & AOTC_ACC_PRIVATE;
}

/* What it takes to describe a class in a stream, and to read and write its own part of an object.
 */
static void keep_own_part(aotc_build *build, aotc_type *type) {
    members_of(build, type)->is_kept_for_streams = true;
    members_keep(build, type, FIELDS, NULL, is_serial_field);
    if (aotc_find_field(build, type, "serialPersistentFields"))
        members_keep(build, type, FIELDS, NULL, is_instance_field);
    for (size_t i = 0; i < COUNT_OF(own_hooks); i++)
        members_keep(build, type, METHODS, own_hooks[i], is_private);
    for (size_t i = 0; i < COUNT_OF(inherited_hooks); i++)
        members_keep_inherited(build, type, METHODS, inherited_hooks[i],
                               members_without_parameters);
    members_list(build, type, CONSTRUCTORS, NULL);
    /* The default version is a digest of the members. */
    if (!aotc_find_field(build, type, "serialVersionUID")) members_list(build, type, METHODS, NULL);
}

static void keep_now(aotc_build *build, aotc_type *type) {
    members_of(build, type)->has_prototype = true;
    if (aotc_type_is_record(type))
        members_keep(build, type, CONSTRUCTORS, NULL, members_any);
    else if (reflect_is_subtype(build, type, "java/io/Externalizable"))
        members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
    for (; reflect_is_subtype(build, type, SERIALIZABLE); type = aotc_type_super(type))
        keep_own_part(build, type);
    members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
}

void serialization_keep(aotc_build *build, aotc_type *type) {
    reflect_mark(build, type, "wanted for streams");
}

void serialization_note_call(aotc_build *build, aotc_method *method) {
    /* Each is the start of a class's name, and of a method's. */
    static const char *const entrances[][2] = {
        {"java/io/ObjectInputStream", "<init>"}, {"java/io/ObjectOutputStream", "<init>"},
        {"java/io/ObjectStreamClass", "lookup"}, {"java/security/SignedObject", ""},
        {"javax/crypto/SealedObject", ""},       {"java/rmi/", ""},
        {"java/beans/Beans", "instantiate"},     {"sun/reflect/ReflectionFactory", ""},
    };
    State *state = aotc_state(build);
    const char *owner = aotc_type_name(aotc_method_owner(method));
    for (size_t i = 0; i < COUNT_OF(entrances); i++)
        state->uses_streams |= reflect_starts_with(owner, entrances[i][0]) &&
                               reflect_starts_with(aotc_method_name(method), entrances[i][1]);
}

/* Key stores are all that the JDK streams of its own accord. */
static bool is_part_of_key_store(aotc_build *build, aotc_type *type) {
    return reflect_is_subtype(build, type, "javax/crypto/SecretKey") ||
           reflect_is_subtype(build, type, "javax/crypto/SealedObject") ||
           reflect_is_subtype(build, type, "java/security/KeyRep");
}

/* A class that is only ever read from a stream has no instances yet. */
static bool is_likely_streamed(aotc_build *build, aotc_type *type, bool reads_streams) {
    const State *state = aotc_state(build);
    if (aotc_type_origin(type) == AOTC_FROM_PLUGIN) return false;
    if (!state->uses_streams) return is_part_of_key_store(build, type);
    return aotc_type_is_instantiated(build, type) || facts_is_literal(build, type) ||
           (reads_streams && reflect_is_application(type));
}

void serialization_infer(aotc_build *build) {
    const State *state = aotc_state(build);
    if (!reflect_is_read(build, "ClassData", "isKeptForStreams")) return;
    bool reads_streams =
        aotc_reaches_method(build, "java/io/ObjectInputStream", "readOrdinaryObject");
    bool reads_lambdas =
        reads_streams &&
        aotc_reaches_method(build, "java/lang/invoke/SerializedLambda", "readResolve");
    for (size_t i = 0; i < state->types.count; i++) {
        aotc_type *type = state->types.items[i];
        if (reads_lambdas && aotc_find_method(build, type, "$deserializeLambda$", NULL))
            members_keep(build, type, METHODS, "$deserializeLambda$", members_any);
        if (!reflect_is_subtype(build, type, SERIALIZABLE) || aotc_type_component(type) ||
            reflect_is_subtype(build, type, "java/lang/Enum"))
            continue;
        /* Any stream may describe String. */
        bool is_wanted =
            aotc_recall(build, type, "wanted for streams") ||
            strcmp(aotc_type_name(type), "java/lang/String") == 0 ||
            (!reflect_is_exact(build) && is_likely_streamed(build, type, reads_streams));
        if (is_wanted && reflect_mark(build, type, "kept for streams")) keep_now(build, type);
    }
}
