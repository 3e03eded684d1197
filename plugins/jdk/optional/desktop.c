/* Cuts AWT, Swing and the rest of java.desktop at the root: code may mention their classes, but
 * each of their methods throws, and so reaches nothing. */
#include "emit.h"

#include <string.h>

/* Plain values and algorithms, which need no display. An entry that ends in '/' is a package. */
static const char *const kept_classes[] = {
    "com/sun/beans/", "java/awt/Color",   "java/awt/Dimension", "java/awt/Insets",
    "java/awt/Point", "java/awt/Polygon", "java/awt/Rectangle", "java/awt/Shape",
    "java/awt/geom/", "java/beans/",      "sun/awt/geom/",
};

static bool is_cut(const aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_JDK || aotc_type_component(type)) return false;
    const aotc_entry *entry = aotc_type_entry(type);
    if (!entry || strcmp(aotc_entry_module(entry), "java.desktop") != 0) return false;
    for (size_t i = 0; i < JDK_COUNT(kept_classes); i++) {
        const char *kept = kept_classes[i];
        if (!jdk_starts_with(aotc_type_name(type), kept)) continue;
        char next = aotc_type_name(type)[strlen(kept)];
        if (kept[strlen(kept) - 1] == '/' || next == '\0' || next == '$') return false;
    }
    return true;
}

static void emit_refusal(aotc_build *build, aotc_graph *graph, void *type) {
    jdk_emit_unsupported(
        build, graph,
        aotc_format(build, "the desktop class %s", aotc_type_display_name(build, type)));
}

static void emit_nothing(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph, NULL);
}

static void emit_true(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph, aotc_emit_integer(build, graph, 'Z', 1));
}

/* A main class may extend a window that it never makes, so initialisers do not throw. */
static aotc_body_builder *body_of(const aotc_method *method) {
    if (jdk_is_method(method, "java/awt/GraphicsEnvironment", "isHeadless")) return emit_true;
    if (jdk_is_method(method, "java/awt/Toolkit", "loadLibraries")) return emit_nothing;
    return strcmp(aotc_method_name(method), "<clinit>") == 0 ? emit_nothing : emit_refusal;
}

static void cut_methods(aotc_build *build, aotc_type *type) {
    if (!is_cut(type)) return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        if (aotc_method_access(method) & AOTC_ACC_ABSTRACT) continue;
        aotc_build_body(build, method, body_of(method), type);
        if (body_of(method) == emit_refusal)
            aotc_add_method_flags(build, method, AOTC_METHOD_NO_RETURN | AOTC_METHOD_COLD);
    }
}

/* With no initialiser to set it, a static field would be null in silence. */
static aotc_value *cut_static_field(aotc_build *build, aotc_graph *graph,
                                    const aotc_field_access *access) {
    aotc_type *owner = aotc_field_owner(access->field);
    if (!access->object && is_cut(owner)) emit_refusal(build, graph, owner);
    return NULL;
}

static void setup(aotc_build *build) {
    aotc_rely_on(build, "java/awt/Toolkit", "loadLibraries", "()V");
}

const JdkFeature jdk_desktop_feature = {
    .setup = setup,
    .class_loaded = cut_methods,
    .field_access = cut_static_field,
};
