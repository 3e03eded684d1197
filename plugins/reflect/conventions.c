/* Keeps what the JDK finds by a naming convention, on the application's behalf: management beans,
 * JavaBeans and their companion classes, the annotations of packages, and families of its own
 * classes. */
#include "reflect.h"

#include <string.h>

static bool is_accessor(const Member *member) {
    return members_public(member) &&
           (reflect_starts_with(member->name, "get") || reflect_starts_with(member->name, "is") ||
            reflect_starts_with(member->name, "set"));
}

/* Has the lookups guess as if the application called the methods of this name with anything. */
static void call_unseen(aotc_build *build, const char *owner, const char *name) {
    aotc_type *type = aotc_find_type(build, owner);
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        if (strcmp(aotc_method_name(method), name) == 0) lookups_note_unseen_call(build, method);
}

/* ---- Management beans ---- */

static void keep_open_types(aotc_build *build, const Member *member);

static bool is_open_part(const Member *member) {
    return members_public(member) && aotc_type_super(member->owner) &&
           (strcmp(member->name, "from") == 0 ||
            (is_accessor(member) && member->name[0] != 's' && members_without_parameters(member)) ||
            (is_accessor(member) && reflect_is_application(member->owner)));
}

/* An MXBean's values are taken apart with their getters, and put together again in several ways. */
static void keep_open_type(aotc_build *build, aotc_type *type) {
    const char *name = aotc_type_name(type);
    bool is_composite = reflect_is_application(type) || strstr(name, "/management/") ||
                        strcmp(name, "java/lang/StackTraceElement") == 0;
    if (!is_composite || reflect_starts_with(name, "javax/") ||
        !reflect_mark(build, type, "open type"))
        return;
    aotc_reach_type(build, type);
    members_keep(build, type, CONSTRUCTORS, NULL, members_public);
    members_keep_inherited(build, type, METHODS, NULL, is_open_part);
    proxies_wish_one(build, type);
    for (; type; type = aotc_type_super(type)) {
        const List *methods = &members_of(build, type)->members[METHODS];
        for (size_t i = 0; i < methods->count; i++)
            if (is_open_part(methods->items[i])) keep_open_types(build, methods->items[i]);
    }
}

static void keep_open_types(aotc_build *build, const Member *member) {
    const aotc_signature *generic = aotc_generic_signature(build, member->declaration);
    const char *text = generic ? generic->text : member->descriptor;
    while ((text = strchr(text, 'L'))) {
        size_t length = strcspn(++text, ";<");
        aotc_type *type = aotc_find_type(build, aotc_format(build, "%.*s", (int)length, text));
        if (type) keep_open_type(build, type);
        text += length;
    }
}

/* An MXBean's values become these, or arrays of them, or arrays of such arrays; and then again
 * collections. */
static void keep_open_classes(aotc_build *build) {
    static const char *const elements[] = {
        "java/lang/Boolean",
        "java/lang/Byte",
        "java/lang/Character",
        "java/lang/Double",
        "java/lang/Float",
        "java/lang/Integer",
        "java/lang/Long",
        "java/lang/Short",
        "java/lang/String",
        "java/lang/Void",
        "java/math/BigDecimal",
        "java/math/BigInteger",
        "java/util/Date",
        "javax/management/ObjectName",
        "javax/management/openmbean/CompositeData",
        "javax/management/openmbean/TabularData",
    };
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        aotc_reach_type(build, aotc_find_type(build, aotc_format(build, "[[L%s;", elements[i])));
        members_keep(build, aotc_find_type(build, elements[i]), FIELDS, "TYPE", members_public);
    }
    classes_keep_named(build, "java.util.ArrayList", "an MXBean may hold one");
    classes_keep_named(build, "java.util.HashSet", "an MXBean may hold one");
    classes_keep_named(build, "java.util.TreeSet", "an MXBean may hold one");
}

static void keep_bean_methods(aotc_build *build, aotc_type *interface, bool has_open_types) {
    aotc_type *type = NULL;
    for (size_t rank = 0; (type = aotc_type_supertype(interface, rank)); rank++) {
        if (!(aotc_type_access(type) & AOTC_ACC_INTERFACE)) continue;
        members_keep(build, type, METHODS, NULL, members_public);
        const List *methods = &members_of(build, type)->members[METHODS];
        for (size_t i = 0; has_open_types && i < methods->count; i++)
            keep_open_types(build, methods->items[i]);
    }
}

static bool is_mxbean(aotc_build *build, aotc_type *type) {
    return reflect_ends_with(aotc_type_name(type), "MXBean") ||
           aotc_type_annotation(build, type, "Ljavax/management/MXBean;");
}

/* StandardMBean takes an interface of any name. */
static bool is_bean_interface(aotc_build *build, aotc_type *type) {
    if (!(aotc_type_access(type) & AOTC_ACC_INTERFACE)) return false;
    return is_mxbean(build, type) ||
           (reflect_is_application(type) &&
            (reflect_ends_with(aotc_type_name(type), "MBean") || facts_is_literal(build, type)));
}

static bool implements_bean(aotc_build *build, aotc_type *type) {
    aotc_type *supertype = NULL;
    for (size_t i = 1; (supertype = aotc_type_supertype(type, i)); i++)
        if (is_bean_interface(build, supertype)) return true;
    return false;
}

static bool extends_any(aotc_build *build, aotc_type *type, const char *const *supertypes) {
    while (*supertypes && !reflect_is_subtype(build, type, *supertypes))
        supertypes++;
    return *supertypes != NULL;
}

static void keep_for_management(aotc_build *build, aotc_type *type) {
    if (is_bean_interface(build, type) && reflect_mark(build, type, "management interface")) {
        keep_bean_methods(build, type, is_mxbean(build, type));
        void *pair[] = {type, aotc_find_type(build, "javax/management/NotificationEmitter")};
        proxies_wish_one(build, type);
        proxies_wish(build, &(List){pair, 2, 2});
    }
    /* The server looks at which methods a subclass of these overrides. */
    static const char *const bases[] = {
        "javax/management/DescriptorRead", "javax/management/DynamicMBean",
        "javax/management/NotificationBroadcaster", "javax/management/openmbean/OpenType", NULL};
    if (extends_any(build, type, bases)) members_list(build, type, METHODS, NULL);
    if (!implements_bean(build, type)) return;
    members_list(build, type, CONSTRUCTORS, NULL);
    if (reflect_is_application(type)) members_keep(build, type, CONSTRUCTORS, NULL, members_public);
}

/* The values of the platform's beans turn into composite data without a server too. */
static void keep_platform_values(aotc_build *build) {
    static const char *const values[] = {
        "com/sun/management/GcInfo",        "java/lang/StackTraceElement",
        "java/lang/management/LockInfo",    "java/lang/management/MemoryNotificationInfo",
        "java/lang/management/MonitorInfo", "java/lang/management/ThreadInfo",
        "java/lang/management/MemoryUsage",
    };
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        aotc_type *type = aotc_find_type(build, values[i]);
        if (type && aotc_type_is_reachable(build, type)) keep_open_type(build, type);
    }
}

/* ---- JavaBeans ---- */

static void keep_companion(aotc_build *build, aotc_type *type, const char *suffix) {
    classes_keep_named(build,
                       aotc_format(build, "%s%s", aotc_type_display_name(build, type), suffix),
                       "it is the companion of a bean");
}

static void keep_for_beans(aotc_build *build, aotc_type *type) {
    if (reflect_is_application(type) && reflect_mark(build, type, "bean")) {
        keep_companion(build, type, "BeanInfo");
        keep_companion(build, type, "Customizer");
        keep_companion(build, type, "Editor");
        keep_companion(build, type, "PersistenceDelegate");
    } else if (facts_is_literal(build, type) ||
               reflect_is_subtype(build, type, "java/util/EventListener")) {
        members_keep_inherited(build, type, METHODS, NULL, is_accessor);
    }
}

static bool is_exposed(const Member *member) {
    return member->access & aotc_type_access(member->owner) & AOTC_ACC_PUBLIC;
}

static bool is_encoded_part(const Member *member) {
    static const char *const names[] = {"<init>", "add",  "clear",  "put",
                                        "remove", "size", "valueOf"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(member->name, names[i]) == 0) return is_exposed(member);
    return is_accessor(member) && is_exposed(member) &&
           !reflect_starts_with(member->descriptor, "(Ljava/lang/String;");
}

static void list_all(aotc_build *build, aotc_type *type) {
    members_list(build, type, FIELDS, NULL);
    members_list(build, type, METHODS, NULL);
    for (; type; type = aotc_type_super(type))
        members_list(build, type, CONSTRUCTORS, NULL);
}

/* An encoder writes the JDK's values as the calls that make them again. */
static void keep_for_encoding(aotc_build *build, aotc_type *type) {
    static const char *const values[] = {
        "java/lang/Boolean",    "java/lang/Character", "java/lang/Number", "java/lang/String",
        "java/util/Collection", "java/util/Date",      "java/util/Map",    NULL,
    };
    const char *name = aotc_type_name(type);
    if (!reflect_starts_with(name, "java/awt/") &&
        !(reflect_starts_with(name, "java/") && extends_any(build, type, values)))
        return;
    list_all(build, type);
    if (!aotc_type_is_instantiated(build, type) || !reflect_mark(build, type, "encoded")) return;
    members_keep(build, type, FIELDS, NULL, members_public);
    members_keep(build, type, CONSTRUCTORS, NULL, is_encoded_part);
    members_keep_inherited(build, type, METHODS, NULL, is_encoded_part);
}

static bool is_factory(const Member *member) {
    static const char *const reflective[] = {"get", "getField", "getMethod", "newInstance", "set"};
    for (size_t i = 0; i < COUNT_OF(reflective); i++)
        if (strcmp(member->name, reflective[i]) == 0) return members_public(member);
    return members_public(member) && member->access & AOTC_ACC_STATIC;
}

static void keep_factories(aotc_build *build) {
    static const char *const owners[] = {
        "java/lang/Class",         "java/lang/Enum",        "java/lang/reflect/Array",
        "java/lang/reflect/Field", "java/util/Collections", "java/util/EnumSet",
    };
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        list_all(build, aotc_find_type(build, owners[i]));
        members_keep(build, aotc_find_type(build, owners[i]), METHODS, NULL, is_factory);
    }
    call_unseen(build, "java/lang/Class", "arrayType");
}

static void guess_bean_members(aotc_build *build) {
    call_unseen(build, "java/lang/Class", "getMethods");
    call_unseen(build, "java/lang/Class", "getConstructors");
    call_unseen(build, "java/lang/Class", "getFields");
}

/* ---- The JDK's own classes ---- */

#define LOGGING "java/util/logging/LogManager", "readConfiguration", "java/util/logging/"
#define XML "com/sun/org/apache/"

/* A method, and how the files start of the classes in its module that it makes by name. */
static const struct {
    const char *owner, *method, *prefix;
} families[] = {
    {"com/sun/beans/decoder/DocumentHandler", "startElement", "com/sun/beans/decoder/"},
    {"com/sun/beans/finder/PropertyEditorFinder", "find", "com/sun/beans/editors/"},
    {"java/beans/MetaData", "getPersistenceDelegate", "java/beans/MetaData$java_"},
    {LOGGING "ConsoleHandler."},
    {LOGGING "FileHandler."},
    {LOGGING "MemoryHandler."},
    {LOGGING "SimpleFormatter."},
    {LOGGING "XMLFormatter."},
    {"java/util/prefs/Preferences", "factory1", "java/util/prefs/FileSystemPreferencesFactory."},
    {"javax/management/MBeanServerFactory", "newBuilder", "javax/management/MBeanServerBuilder."},
    {XML "xpath/internal/compiler/FunctionTable", "getFunction",
     XML "xpath/internal/functions/Func"},
    {XML "xml/internal/serializer/SerializerFactory", "getSerializer",
     XML "xml/internal/serializer/To"},
    {XML "xml/internal/utils/StringBufferPool", "get", XML "xml/internal/utils/FastStringBuffer."},
    {"org/w3c/dom/bootstrap/DOMImplementationRegistry", "newInstance",
     XML "xerces/internal/dom/DOMXSImplementationSourceImpl"},
};

static void keep_families(aotc_build *build) {
    for (size_t row = 0; row < COUNT_OF(families); row++) {
        if (!aotc_reaches_method(build, families[row].owner, families[row].method) ||
            !reflect_mark(build, &families[row], NULL))
            continue;
        File file = {.entry = aotc_type_entry(aotc_find_type(build, families[row].owner))};
        for (size_t i = 0; (file.name = aotc_entry_file(build, file.entry, i)); i++)
            if (reflect_starts_with(file.name, families[row].prefix))
                classes_keep_named(build, files_class_name(build, &file),
                                   "the JDK makes it by name");
    }
}

/* A method that asks whether an object of a type has a method of some name. */
static const struct {
    const char *owner, *method, *type, *name;
} probes[] = {
    {"javax/xml/transform/TransformerException", "printStackTrace", "java/lang/Throwable",
     "getException"},
    {XML "xml/internal/serialize/DOMSerializerImpl", "prepareForSerialization",
     "org/w3c/dom/Document", "isXMLVersionChanged()"},
};

static void keep_probed(aotc_build *build) {
    const State *state = aotc_state(build);
    for (size_t row = 0; row < COUNT_OF(probes); row++) {
        if (!aotc_reaches_method(build, probes[row].owner, probes[row].method)) continue;
        for (size_t i = 0; i < state->types.count; i++)
            if (reflect_is_subtype(build, state->types.items[i], probes[row].type))
                members_keep(build, state->types.items[i], METHODS, probes[row].name,
                             members_public);
    }
}

/* ---- Packages ---- */

static void keep_package_info(aotc_build *build, aotc_type *type) {
    const char *name = aotc_type_name(type), *slash = strrchr(name, '/');
    if (!slash || !reflect_is_application(type) || !reflect_mark(build, type, "package info"))
        return;
    aotc_type *info =
        aotc_find_type(build, aotc_format(build, "%.*s/package-info", (int)(slash - name), name));
    if (info) aotc_reach_type(build, info);
}

void conventions_keep(aotc_build *build) {
    const State *state = aotc_state(build);
    bool manages = aotc_reaches_method(build, "com/sun/jmx/mbeanserver/MBeanAnalyzer", "<init>");
    bool maps = aotc_reaches_method(build, "sun/management/MappedMXBeanType", "getMappedType");
    bool encodes = aotc_reaches_method(build, "java/beans/Statement", "invokeInternal");
    bool introspects =
        encodes || aotc_reaches_method(build, "java/beans/FeatureDescriptor", "<init>") ||
        aotc_reaches_method(build, "com/sun/beans/finder/PropertyEditorFinder", "find");
    bool reads_packages = aotc_reaches_method(build, "java/lang/Package", "getPackageInfo");
    keep_families(build);
    keep_probed(build);
    if (introspects) guess_bean_members(build);
    if (manages || maps) keep_open_classes(build);
    if (maps) keep_platform_values(build);
    if (encodes) keep_factories(build);
    for (size_t i = 0; (manages || introspects || reads_packages) && i < state->types.count; i++) {
        aotc_type *type = state->types.items[i];
        if (aotc_type_pool_size(type) == 0) continue;
        if (manages) keep_for_management(build, type);
        if (introspects) keep_for_beans(build, type);
        if (encodes) keep_for_encoding(build, type);
        if (reads_packages) keep_package_info(build, type);
    }
}
