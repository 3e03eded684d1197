/* Decides which of the JDK's security algorithms and certificate extensions an image
 * holds. An algorithm is there when the program asks for any of its kind, such as any digest. */
#include "core/makers.h"
#include "emit.h"

#include <string.h>

#define SECURE_RANDOM "java/security/SecureRandom"
#define EXTENSION_MAP "sun/security/x509/OIDMap"

/* Classes whose string constants name the implementations that they register. */
static const char *const registries[] = {
    "com/sun/crypto/provider/SunJCE",
    "sun/security/provider/SunEntries",
    "sun/security/rsa/SunRsaSignEntries",
    "sun/security/ssl/SunJSSE",
};

/* An implementation whose kind the program does not ask for yet. */
typedef struct Algorithm {
    aotc_type *type;
    const char *engine; /* such as "java/security/MessageDigest" */
    struct Algorithm *next;
} Algorithm;

typedef struct {
    Algorithm *left_out;
    bool has_extensions;
} State;

/* The class that a constant names, as a class or as a string, or NULL. */
static aotc_type *named_type(aotc_build *build, aotc_pool_entry entry) {
    enum { CLASS = 7, STRING = 8 };
    if (entry.tag != CLASS && entry.tag != STRING) return NULL;
    const char *name = jdk_internal_name(build, entry.text);
    bool is_in_jdk = jdk_starts_with(name, "sun/") || jdk_starts_with(name, "com/sun/");
    return is_in_jdk ? aotc_find_type(build, name) : NULL;
}

/* An implementation is a subtype of its engine's name with "Spi" after it. */
static const char *engine_of(aotc_build *build, const aotc_type *type) {
    const aotc_type *supertype;
    for (size_t i = 0; type && (supertype = aotc_type_supertype(type, i)); i++) {
        const char *name = aotc_type_name(supertype);
        size_t length = strlen(name) - strlen("Spi");
        if (jdk_starts_with(name, "java") && strcmp(name + length, "Spi") == 0)
            return aotc_format(build, "%.*s", (int)length, name);
    }
    return NULL;
}

static void read_registry(aotc_build *build, State *state, aotc_type *registry) {
    for (size_t i = 1; i < aotc_type_pool_size(registry); i++) {
        aotc_type *type = named_type(build, aotc_type_pool_entry(registry, i));
        const char *engine = engine_of(build, type);
        if (!engine) continue;
        Algorithm *algorithm = aotc_allocate(build, sizeof *algorithm);
        *algorithm = (Algorithm){type, engine, state->left_out};
        state->left_out = algorithm;
    }
}

/* A service is made with no argument, or with the parameters of its engine. */
static void include_algorithm(aotc_build *build, aotc_type *type) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        const char *descriptor = aotc_method_descriptor(method);
        if (strcmp(aotc_method_name(method), "<init>") != 0) continue;
        size_t count = jdk_parameter_count(build, descriptor);
        if (aotc_method_access(method) & AOTC_ACC_PUBLIC &&
            (count == 0 || (count == 1 && strstr(descriptor, "Parameters;)"))))
            makers_list(build, method);
    }
}

static bool is_asked_for(aotc_build *build, const char *engine) {
    return aotc_reaches_method(build, engine, "getInstance") ||
           (strcmp(engine, SECURE_RANDOM) == 0 &&
            aotc_reaches_method(build, engine, "getDefaultPRNG"));
}

static void include_algorithms(aotc_build *build, State *state) {
    for (size_t i = 0; i < JDK_COUNT(registries); i++) {
        aotc_type *registry = aotc_loaded_type(build, registries[i]);
        if (!registry || aotc_recall(build, registries, registries[i])) continue;
        aotc_remember(build, registries, registries[i], build);
        read_registry(build, state, registry);
    }
    for (Algorithm **link = &state->left_out; *link;) {
        Algorithm *algorithm = *link;
        if (is_asked_for(build, algorithm->engine)) {
            *link = algorithm->next;
            include_algorithm(build, algorithm->type);
        } else {
            link = &algorithm->next;
        }
    }
}

static void include_extensions(aotc_build *build, State *state) {
    if (state->has_extensions || !aotc_reaches_method(build, EXTENSION_MAP, "getClass")) return;
    state->has_extensions = true;
    aotc_type *map = jdk_type(build, EXTENSION_MAP);
    for (size_t i = 1; i < aotc_type_pool_size(map); i++) {
        aotc_type *type = named_type(build, aotc_type_pool_entry(map, i));
        if (type)
            makers_list(build, aotc_find_method(build, type, "<init>",
                                                "(Ljava/lang/Boolean;Ljava/lang/Object;)V"));
    }
}

static void include_wanted(aotc_build *build) {
    if (!aotc_reaches_method(build, "aotc/jdk/Maker", "find")) return;
    State *state = jdk_state(build, &jdk_security_feature);
    include_algorithms(build, state);
    include_extensions(build, state);
}

static void setup(aotc_build *build) {
    for (size_t i = 0; i < JDK_COUNT(registries); i++)
        aotc_rely_on(build, registries[i], NULL, NULL);
    aotc_rely_on(build, SECURE_RANDOM, "getDefaultPRNG", NULL);
    aotc_rely_on(build, EXTENSION_MAP, "getClass", NULL);
}

const JdkFeature jdk_security_feature = {
    .setup = setup,
    .state_size = sizeof(State),
    .during_analysis = include_wanted,
};
