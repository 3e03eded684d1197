/* What the parts of the jdk plugin share. Each part is a feature: a set of hooks with its own
 * state. */
#ifndef AOTC_JDK_JDK_H
#define AOTC_JDK_JDK_H

#include "aotc/plugin.h"

#define JDK_STRING "Ljava/lang/String;"
#define JDK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The hooks are those of aotc_plugin, and any may be NULL. Of those with a result, the first
 * feature that answers is the last that is asked. */
typedef struct {
    size_t state_size;
    void (*configure)(aotc_build *build);
    void (*setup)(aotc_build *build);
    void (*class_loaded)(aotc_build *build, aotc_type *type);
    void (*before_analysis)(aotc_build *build);
    void (*during_analysis)(aotc_build *build);
    void (*after_analysis)(aotc_build *build);
    void (*cleanup)(aotc_build *build);
    void (*type_reachable)(aotc_build *build, aotc_type *type);
    void (*method_reachable)(aotc_build *build, aotc_method *method);
    void (*object_reachable)(aotc_build *build, aotc_object *object);
    bool (*evaluate)(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result);
    aotc_value *(*invocation)(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
    aotc_value *(*field_access)(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access);
} JdkFeature;

/* The features, in the order in which their hooks run. X(name) is `jdk_name_feature`. */
// clang-format off
#define JDK_FEATURES(X)                                                                            \
    X(annotations)                                                                                 \
    X(build_facts)                                                                                 \
    X(strings)                                                                                     \
    X(class_objects)                                                                               \
    X(modules)                                                                                     \
    X(natives)                                                                                     \
    X(initializers)                                                                                \
    X(arrays)                                                                                      \
    X(plain_messages)                                                                              \
    X(finalizers)                                                                                  \
    X(hints)                                                                                       \
    X(throwables)                                                                                  \
    X(unsafe)                                                                                      \
    X(field_handles)                                                                               \
    X(method_types)                                                                                \
    X(downcalls)                                                                                   \
    X(method_handles)                                                                              \
    X(forwarders)                                                                                  \
    X(segments)                                                                                    \
    X(var_handles)                                                                                 \
    X(class_path)                                                                                  \
    X(comparables)                                                                                 \
    X(parts)                                                                                       \
    X(zlib)                                                                                        \
    X(makers)                                                                                      \
    X(security)                                                                                    \
    X(desktop)                                                                                     \
    X(tables)                                                                                      \
    X(charsets)                                                                                    \
    X(locales)                                                                                     \
    X(unwoven)                                                                                     \
    X(open_world) \
    X(store) \
    X(settings)                                                                                    \
    X(files)
// clang-format on

#define JDK_DECLARE_FEATURE(name) extern const JdkFeature jdk_##name##_feature;
JDK_FEATURES(JDK_DECLARE_FEATURE)
#undef JDK_DECLARE_FEATURE

/* The feature's own `state_size` bytes, zeroed at the start. */
void *jdk_state(aotc_build *build, const JdkFeature *feature);

/* Elements that the plugin relies on. One that is missing is reported as an error, and is NULL. A
 * NULL descriptor matches any. */
aotc_type *jdk_type(aotc_build *build, const char *name);
aotc_field *jdk_field(aotc_build *build, const char *owner, const char *name);
aotc_method *jdk_method(aotc_build *build, const char *owner, const char *name,
                        const char *descriptor);

bool jdk_is_type(const aotc_type *type, const char *name);
bool jdk_is_method(const aotc_method *method, const char *owner, const char *name);
bool jdk_starts_with(const char *text, const char *prefix);
/* The list ends with NULL. */
bool jdk_is_among(const char *name, const char *const *names);

/* Hashes for the names of generated classes. That of a method depends only on the method itself, so
 * other edits leave compiled code valid. */
#define JDK_HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t jdk_hash_text(uint64_t hash, const char *text);
uint64_t jdk_hash_method(const aotc_method *method);

/* The feature release of the build's JDK, such as 17. */
int jdk_release(aotc_build *build);

/* Whether the image will interpret what is not compiled. */
bool jdk_is_open(aotc_build *build);

/* The text of any String that was made at build time. */
const char *jdk_string_text(aotc_build *build, aotc_object *string);

/* Whether it has any from the module path. */
bool jdk_has_modules(aotc_build *build);

/* NULL past the last. */
aotc_entry *jdk_application_entry(aotc_build *build, size_t number);
/* The place of one of the application's entries among them. */
size_t jdk_entry_number(aotc_build *build, const aotc_entry *entry);

/* A module of the JDK, or NULL. */
aotc_entry *jdk_module_entry(aotc_build *build, const char *name);

/* Evaluates an initialiser that must run at build time, and reports it if it cannot. */
bool jdk_initialize(aotc_build *build, aotc_type *type);

/* "a.b.C" as "a/b/C". */
char *jdk_internal_name(aotc_build *build, const char *binary_name);

#endif
