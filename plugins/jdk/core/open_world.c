/* Opens the image of a program that defines classes or has the JDK find them by name, and gives
 * interpreted code what this plugin's hooks give to compiled code. */
#include "emit.h"
#include "jdk.h"

#include <string.h>

bool jdk_is_open(aotc_build *build) {
    const char *world = aotc_setting(build, "world");
    return world && strcmp(world, "open") == 0;
}

/* ---- Calls that define or find a class ---- */

/* These parts of the JDK take the names of classes from files, properties or the network. */
static const char *const finders[] = {
    "java/beans/XMLDecoder",
    "java/rmi/Naming",
    "java/rmi/registry/",
    "java/rmi/server/",
    "javax/management/remote/",
    "javax/naming/InitialContext",
    "javax/naming/directory/InitialDirContext",
    "javax/naming/ldap/InitialLdapContext",
    "javax/security/auth/login/LoginContext",
    "javax/sql/rowset/",
    "javax/xml/crypto/",
    "org/ietf/jgss/",
};

static const struct {
    const char *owner, *name_start;
} definers[] = {
    {"java/lang/ClassLoader", "defineClass"},
    {"java/lang/invoke/MethodHandles$Lookup", "defineClass"},
    {"java/lang/invoke/MethodHandles$Lookup", "defineHiddenClass"},
    {"java/security/SecureClassLoader", "defineClass"},
    {"java/net/URLClassLoader", "<init>"},
    {"java/net/URLClassLoader", "newInstance"},
    {"javax/xml/transform/TransformerFactory", "newTemplates"},
};

typedef struct Call {
    aotc_method *caller, *callee;
    uint32_t line;
    struct Call *next;
} Call;

typedef struct {
    Call *definitions, *findings; /* the application's, the last first */
    bool has_scanned_for_logging;
} State;

static bool finds_classes(const aotc_method *method) {
    for (size_t i = 0; i < JDK_COUNT(finders); i++)
        if (jdk_starts_with(aotc_type_name(aotc_method_owner(method)), finders[i])) return true;
    return false;
}

static bool defines_class(const aotc_method *method) {
    for (size_t i = 0; i < JDK_COUNT(definers); i++)
        if (jdk_starts_with(aotc_method_name(method), definers[i].name_start) &&
            jdk_is_type(aotc_method_owner(method), definers[i].owner))
            return true;
    return jdk_is_method(method, "javax/xml/transform/TransformerFactory", "newTransformer") &&
           !jdk_starts_with(aotc_method_descriptor(method), "()");
}

static aotc_value *note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_method *caller = aotc_graph_method(graph);
    if (aotc_type_origin(aotc_method_owner(caller)) != AOTC_FROM_APPLICATION) return NULL;
    State *state = jdk_state(build, &jdk_open_world_feature);
    Call **list = defines_class(call->method)   ? &state->definitions
                  : finds_classes(call->method) ? &state->findings
                                                : NULL;
    if (!list) return NULL;
    Call *noted = aotc_allocate(build, sizeof *noted);
    *noted = (Call){caller, call->method, aotc_graph_line(graph), *list};
    *list = noted;
    return NULL;
}

static aotc_method *first_reachable_caller(aotc_build *build, const Call *calls) {
    aotc_method *first = NULL;
    for (const Call *each = calls; each; each = each->next)
        if (aotc_method_is_reachable(build, each->caller)) first = each->caller;
    return first;
}

static bool reaches_refusal(aotc_build *build) {
    return aotc_reaches_method(build, "aotc/jdk/Definitions", "refusal");
}

static void open_for_logging(aotc_build *build, aotc_type *type, void *data) {
    (void)data;
    static const char *const parts[] = {"java/util/logging/Handler", "java/util/logging/Formatter",
                                        "java/util/logging/Filter"};
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION || aotc_type_is_instantiated(build, type))
        return;
    for (size_t i = 0; i < JDK_COUNT(parts); i++)
        if (aotc_is_subtype(type, jdk_type(build, parts[i])))
            aotc_open_world(build, NULL, "a logging configuration may name a class of the program");
}

static void decide(aotc_build *build) {
    State *state = jdk_state(build, &jdk_open_world_feature);
    aotc_method *definer = first_reachable_caller(build, state->definitions);
    aotc_method *finder = first_reachable_caller(build, state->findings);
    if (reaches_refusal(build))
        aotc_open_world(build, definer, definer ? "defines a class" : "the JDK may define a class");
    else if (finder)
        aotc_open_world(build, finder, "calls a part of the JDK that finds classes by name");
    else if (!state->has_scanned_for_logging && !aotc_setting(build, "world") &&
             aotc_reaches_method(build, "java/util/logging/LogManager", "createLoggerHandlers")) {
        state->has_scanned_for_logging = true;
        aotc_scan_classes(build, "java/util/logging/", open_for_logging, NULL);
    }
}

/* All that a closed analysis finds is lost when the image opens. */
static void decide_early(aotc_build *build, aotc_method *reached) {
    if (!jdk_is_method(reached, "aotc/jdk/Definitions", "refusal")) return;
    const State *state = jdk_state(build, &jdk_open_world_feature);
    if (first_reachable_caller(build, state->definitions)) decide(build);
}

static void warn_of_definitions(aotc_build *build) {
    const State *state = jdk_state(build, &jdk_open_world_feature);
    for (const Call *each = state->definitions; each && reaches_refusal(build); each = each->next)
        if (aotc_method_is_reachable(build, each->caller))
            aotc_report(build, AOTC_WARNING, each->caller, each->line,
                        "%s needs an open image, and will throw when it comes to define a class",
                        aotc_method_display_name(build, each->callee));
}

/* ---- Natives whose calls are folded ---- */

static const char *const folded_owners[] = {"aotc/jdk/Build", "aotc/jdk/ClassPath", NULL};

static void build_folded(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_method *method = aotc_graph_method(graph);
    aotc_invocation call = {method, aotc_method_owner(method), aotc_method_descriptor(method),
                            .is_direct = true};
    aotc_emit_return(build, graph, aotc_emit_invocation(build, graph, &call));
}

static bool calls(const aotc_method *caller, const aotc_method *callee) {
    for (aotc_instruction at = {0}; aotc_method_instruction(caller, at.next, &at);)
        if (at.constant.name && at.constant.text &&
            jdk_is_method(callee, at.constant.text, at.constant.name))
            return true;
    return false;
}

static void compile_callers(aotc_build *build, aotc_type *type, void *callee) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        if (!calls(method, callee)) continue;
        aotc_method *caller = aotc_resolve_method(build, type, aotc_method_name(method),
                                                  aotc_method_descriptor(method));
        aotc_reach_initializer(build, aotc_method_owner(caller));
        aotc_reach_method(build, caller);
    }
}

/* One that takes a constant can have no body, so its callers are never interpreted. */
static void implement_folded(aotc_build *build, aotc_type *owner) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(owner, i)); i++) {
        if (aotc_method_has_body(method)) continue;
        if (jdk_starts_with(aotc_method_descriptor(method), "()"))
            aotc_build_body(build, method, build_folded, NULL);
        else
            aotc_scan_classes(build, aotc_method_name(method), compile_callers, method);
    }
}

/* The linker opens jars, and checks no signatures. Without this it would bring all that does. */
static void class_loaded(aotc_build *build, aotc_type *type) {
    if (!jdk_is_type(type, "java/util/jar/JarVerifier") || !jdk_is_open(build)) return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        aotc_leave_as_bytecode(build, method);
}

static void before_analysis(aotc_build *build) {
    if (!jdk_is_open(build)) return;
    for (const char *const *owner = folded_owners; *owner; owner++)
        implement_folded(build, jdk_type(build, *owner));
    /* The initialisers that set TYPE rely on its reads being folded. */
    for (const char *kind = "ZBCSIJFDV"; *kind; kind++)
        jdk_initialize(build, jdk_type(build, primitive_of(*kind)->wrapper));
    if (jdk_release(build) >= 21)
        aotc_reach_method(build, jdk_method(build, "java/lang/PinningRemedies", "need", NULL));
}

const JdkFeature jdk_open_world_feature = {
    .state_size = sizeof(State),
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .during_analysis = decide,
    .after_analysis = warn_of_definitions,
    .method_reachable = decide_early,
    .invocation = note_call,
};
