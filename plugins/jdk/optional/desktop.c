/* Makes java.desktop headless, and cuts what is for a screen, a printer or a loudspeaker at the
 * root: code may mention those classes, but each of their methods throws, and so reaches nothing.
 */
#include "emit.h"

#include <string.h>

#define HEADLESS "java/awt/HeadlessException"

/* How the names of the classes start that are cut. */
static const char *const cut_prefixes[] = {
    "com/sun/java/",
    "com/sun/media/",
    "java/applet/",
    "java/awt/dnd/",
    "java/awt/im/",
    "javax/accessibility/",
    "javax/print/",
    "javax/sound/",
    "javax/swing/",
    "sun/awt/X11/",
    "sun/awt/X11GraphicsConfig",
    "sun/awt/X11GraphicsDevice",
    "sun/awt/X11InputMethod",
    "sun/awt/datatransfer/",
    "sun/awt/dnd/",
    "sun/awt/im/",
    "sun/awt/screencast/",
    "sun/awt/shell/",
    "sun/font/X11Text",
    "sun/font/XR",
    "sun/java2d/opengl/",
    "sun/java2d/x11/",
    "sun/java2d/xr/",
    "sun/print/",
    "sun/swing/",
    NULL,
};

/* And these, with their subclasses. */
static const char *const cut_roots[] = {"java/awt/Component", "java/awt/KeyboardFocusManager",
                                        "java/awt/MenuComponent", NULL};

/* A headless `java` refuses to make one of these. */
static const char *const heavy_roots[] = {
    "java/applet/Applet", "java/awt/Button",        "java/awt/Checkbox",      "java/awt/Choice",
    "java/awt/Label",     "java/awt/List",          "java/awt/MenuComponent", "java/awt/ScrollPane",
    "java/awt/Scrollbar", "java/awt/TextComponent", "java/awt/Window",        NULL,
};

static bool is_of_desktop(const aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_JDK || aotc_type_component(type)) return false;
    const aotc_entry *entry = aotc_type_entry(type);
    return entry && aotc_entry_module(entry) &&
           strcmp(aotc_entry_module(entry), "java.desktop") == 0;
}

static bool descends_from(const aotc_type *type, const char *const *roots) {
    while (type && !jdk_is_among(aotc_type_name(type), roots))
        type = aotc_type_super(type);
    return type != NULL;
}

static bool is_cut(const aotc_type *type) {
    if (!is_of_desktop(type)) return false;
    for (const char *const *prefix = cut_prefixes; *prefix; prefix++)
        if (jdk_starts_with(aotc_type_name(type), *prefix)) return true;
    return descends_from(type, cut_roots);
}

/* ---- Bodies ---- */

static void emit_refusal(aotc_build *build, aotc_graph *graph, void *type) {
    jdk_emit_unsupported(
        build, graph,
        aotc_format(build, "the desktop class %s", aotc_type_display_name(build, type)));
}

static void emit_headless(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_value *exception = aotc_emit_new(build, graph, jdk_type(build, HEADLESS));
    aotc_emit_call(build, graph, jdk_method(build, HEADLESS, "<init>", "()V"), &exception, 1);
    aotc_emit_throw(build, graph, exception);
}

static void emit_nothing(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph, NULL);
}

/* The headless toolkit wraps X11's, for what that inherits. */
static void emit_super_constructor(aotc_build *build, aotc_graph *graph, void *type) {
    aotc_method *constructor = aotc_find_method(build, aotc_type_super(type), "<init>", "()V");
    aotc_emit_call(build, graph, constructor, JDK_VALUES(aotc_graph_argument(graph, 0)));
    aotc_emit_return(build, graph, NULL);
}

static void emit_true(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph, aotc_emit_integer(build, graph, 'Z', 1));
}

static bool declares_headless(const aotc_method *method) {
    const char *name;
    for (size_t i = 0; (name = aotc_method_exception(method, i)); i++)
        if (strcmp(name, HEADLESS) == 0) return true;
    return false;
}

/* A main class may extend a window that it never makes, so initialisers do not throw. */
static aotc_body_builder *body_of(const aotc_method *method) {
    const char *name = aotc_method_name(method);
    if (strcmp(name, "<clinit>") == 0) return emit_nothing;
    if (jdk_is_method(method, "sun/awt/X11/XToolkit", "<init>")) return emit_super_constructor;
    bool makes_window =
        strcmp(name, "<init>") == 0 && descends_from(aotc_method_owner(method), heavy_roots);
    return makes_window || declares_headless(method) ? emit_headless : emit_refusal;
}

static bool is_of_toolkit(const aotc_type *type) {
    return jdk_is_type(type, "sun/awt/X11/XToolkit");
}

/* An open image interprets them instead. */
static void cut_methods(aotc_build *build, aotc_type *type) {
    if (jdk_is_type(type, "java/awt/GraphicsEnvironment"))
        aotc_build_body(build, aotc_find_method(build, type, "isHeadless", NULL), emit_true, NULL);
    if (!is_cut(type)) return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        if (aotc_method_access(method) & AOTC_ACC_ABSTRACT) continue;
        aotc_body_builder *body = body_of(method);
        if (jdk_is_open(build) && !is_of_toolkit(type)) {
            aotc_leave_as_bytecode(build, method);
            continue;
        }
        aotc_build_body(build, method, body, type);
        if (body == emit_refusal || body == emit_headless)
            aotc_add_method_flags(build, method, AOTC_METHOD_NO_RETURN | AOTC_METHOD_COLD);
    }
}

/* ---- Code that stays ---- */

/* With no initialiser to set it, a static field would be null in silence. */
static aotc_value *cut_static_field(aotc_build *build, aotc_graph *graph,
                                    const aotc_field_access *access) {
    aotc_type *owner = aotc_field_owner(access->field);
    if (!access->object && is_cut(owner) && !jdk_is_open(build)) emit_refusal(build, graph, owner);
    return NULL;
}

/* A library is loaded when one of its natives is first called. */
static bool loads_library(const aotc_method *method) {
    return jdk_is_method(method, "java/lang/System", "loadLibrary") ||
           (strcmp(aotc_method_name(method), "loadLibraries") == 0 &&
            is_of_desktop(aotc_method_owner(method)));
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (jdk_is_method(call->method, "java/awt/GraphicsEnvironment", "isHeadless"))
        return aotc_emit_integer(build, graph, 'Z', 1);
    return loads_library(call->method) && is_of_desktop(aotc_method_owner(aotc_graph_method(graph)))
               ? jdk_emit_default(build, graph, call->descriptor)
               : NULL;
}

/* Interpreted code must not get these as they are. */
static void before_analysis(aotc_build *build) {
    if (!jdk_is_open(build)) return;
    aotc_find_type(build, "java/awt/GraphicsEnvironment");
    aotc_type *toolkit = aotc_find_type(build, "sun/awt/X11/XToolkit");
    if (toolkit)
        aotc_leave_as_bytecode(build,
                               aotc_find_method(build, aotc_type_super(toolkit), "<init>", "()V"));
}

const JdkFeature jdk_desktop_feature = {
    .before_analysis = before_analysis,
    .class_loaded = cut_methods,
    .invocation = invocation,
    .field_access = cut_static_field,
};
