/* Keeps what the JDK finds by a naming convention, on the application's behalf: management beans,
 * JavaBeans and their companion classes, the annotations of packages, and families of its own
 * classes. Conventions.java names the classes and methods of the JDK that are concerned. */
#include "reflect.h"

#include <string.h>

/* ---- Reading Conventions.java ---- */

typedef const aotc_annotation *Convention;

static Convention convention_of(aotc_build *build, aotc_field *field) {
    return aotc_field_annotation(build, field, "Laotc/reflect/Convention;");
}

static Convention convention_named(aotc_build *build, const char *name) {
    return convention_of(build, aotc_find_field(build, reflect_type(build, "Conventions"), name));
}

/* An item of one of its lists, or NULL past the end. */
static const char *listed(Convention convention, const char *list, size_t index) {
    const aotc_element *element = aotc_annotation_element(convention, list);
    return element && index < element->item_count ? element->items[index].text : NULL;
}

static const char *owner_in(aotc_build *build, const char *method) {
    return aotc_format(build, "%.*s", (int)strcspn(method, "."), method);
}

static bool applies(aotc_build *build, Convention convention) {
    const char *method;
    for (size_t i = 0; (method = listed(convention, "when", i)); i++)
        if (aotc_reaches_method(build, owner_in(build, method), strchr(method, '.') + 1))
            return true;
    return false;
}

static bool covers(aotc_build *build, Convention convention, aotc_type *type) {
    const char *supertype;
    for (size_t i = 0; (supertype = listed(convention, "classes", i)); i++)
        if (reflect_is_subtype(build, type, supertype)) return true;
    return false;
}

/* ---- Shared by both kinds of bean ---- */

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

static void keep_open_classes(aotc_build *build) {
    const char *name;
    for (size_t i = 0; (name = listed(convention_named(build, "openValues"), "classes", i)); i++) {
        aotc_reach_type(build, aotc_find_type(build, aotc_format(build, "[[L%s;", name)));
        members_keep(build, aotc_find_type(build, name), FIELDS, "TYPE", members_public);
    }
    Convention collections = convention_named(build, "openCollections");
    for (size_t i = 0; (name = listed(collections, "classes", i)); i++)
        classes_keep_named(build, aotc_replace_character(build, name, '/', '.'),
                           "an MXBean may hold one");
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

static void keep_for_management(aotc_build *build, Convention management, aotc_type *type) {
    if (is_bean_interface(build, type) && reflect_mark(build, type, "management interface")) {
        keep_bean_methods(build, type, is_mxbean(build, type));
        void *pair[] = {type, aotc_find_type(build, "javax/management/NotificationEmitter")};
        proxies_wish_one(build, type);
        proxies_wish(build, &(List){pair, 2, 2});
    }
    if (covers(build, management, type)) members_list(build, type, METHODS, NULL);
    if (!implements_bean(build, type)) return;
    members_list(build, type, CONSTRUCTORS, NULL);
    if (reflect_is_application(type)) members_keep(build, type, CONSTRUCTORS, NULL, members_public);
}

static void keep_platform_values(aotc_build *build, Convention values) {
    const char *name;
    for (size_t i = 0; (name = listed(values, "classes", i)); i++) {
        aotc_type *type = aotc_find_type(build, name);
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

static void keep_for_encoding(aotc_build *build, Convention encoding, aotc_type *type) {
    const char *name = aotc_type_name(type);
    if (!reflect_starts_with(name, "java/awt/") &&
        !(reflect_starts_with(name, "java/") && covers(build, encoding, type)))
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
    Convention factories = convention_named(build, "encodingFactories");
    const char *name;
    for (size_t i = 0; (name = listed(factories, "classes", i)); i++) {
        list_all(build, aotc_find_type(build, name));
        members_keep(build, aotc_find_type(build, name), METHODS, NULL, is_factory);
    }
    call_unseen(build, "java/lang/Class", "arrayType");
}

static void guess_bean_members(aotc_build *build) {
    call_unseen(build, "java/lang/Class", "getMethods");
    call_unseen(build, "java/lang/Class", "getConstructors");
    call_unseen(build, "java/lang/Class", "getFields");
}

/* ---- The JDK's own classes ---- */

static void keep_made(aotc_build *build, Convention convention) {
    const char *owner = owner_in(build, listed(convention, "when", 0)), *prefix;
    File file = {.entry = aotc_type_entry(aotc_find_type(build, owner))};
    for (size_t row = 0; (prefix = listed(convention, "makes", row)); row++) {
        const char *glob = aotc_format(build, "%s*", prefix);
        for (size_t i = 0; (file.name = aotc_entry_file(build, file.entry, i)); i++)
            if (aotc_glob_matches(AOTC_GLOB_PLAIN, glob, file.name))
                classes_keep_named(build, files_class_name(build, &file),
                                   "the JDK makes it by name");
    }
}

static void keep_probed(aotc_build *build, Convention convention, const char *method) {
    const State *state = aotc_state(build);
    for (size_t i = 0; i < state->types.count; i++)
        if (covers(build, convention, state->types.items[i]))
            members_keep(build, state->types.items[i], METHODS, method, members_public);
}

static void keep_made_and_probed(aotc_build *build) {
    aotc_field *field;
    for (size_t i = 0; (field = aotc_type_field(reflect_type(build, "Conventions"), i)); i++) {
        Convention convention = convention_of(build, field);
        const aotc_element *probed = aotc_annotation_element(convention, "probes");
        if (probed && applies(build, convention)) keep_probed(build, convention, probed->text);
        if (listed(convention, "makes", 0) && applies(build, convention) &&
            reflect_mark(build, convention, NULL))
            keep_made(build, convention);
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
    Convention management = convention_named(build, "management");
    Convention platform_values = convention_named(build, "platformValues");
    Convention encoding = convention_named(build, "encoding");
    bool manages = applies(build, management);
    bool maps = applies(build, platform_values);
    bool encodes = applies(build, encoding);
    bool introspects = encodes || applies(build, convention_named(build, "introspection"));
    bool reads_packages = applies(build, convention_named(build, "packageAnnotations"));
    keep_made_and_probed(build);
    if (introspects) guess_bean_members(build);
    if (manages || maps) keep_open_classes(build);
    if (maps) keep_platform_values(build, platform_values);
    if (encodes) keep_factories(build);
    for (size_t i = 0; (manages || introspects || reads_packages) && i < state->types.count; i++) {
        aotc_type *type = state->types.items[i];
        if (aotc_type_pool_size(type) == 0) continue;
        if (manages) keep_for_management(build, management, type);
        if (introspects) keep_for_beans(build, type);
        if (encodes) keep_for_encoding(build, encoding, type);
        if (reads_packages) keep_package_info(build, type);
    }
}
