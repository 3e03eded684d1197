/* Fills in Class objects. Only the fields that reachable code reads cost room in an image. */
#include "core/objects.h"

#include <string.h>

#define CLASS "java/lang/Class"

enum {
    VISIBILITY = AOTC_ACC_PUBLIC | AOTC_ACC_PRIVATE | AOTC_ACC_PROTECTED,
    WRITTEN_FLAGS = 0x7fff
};

static aotc_inner_class nesting_of(const aotc_type *type) {
    aotc_inner_class row;
    for (size_t i = 0; aotc_type_inner_class(type, i, &row); i++)
        if (jdk_is_type(type, row.name)) return row;
    return (aotc_inner_class){.access = aotc_type_access(type)};
}

void jdk_hide_class(aotc_build *build, aotc_type *type, aotc_type *host) {
    char *name = aotc_replace_character(build, aotc_type_name(type), '/', '.');
    *strrchr(name, '$') = '/';
    aotc_remember(build, type, "hidden name", name);
    aotc_remember(build, type, "nestmate", host);
}

const char *jdk_nest_host(aotc_build *build, aotc_type *type) {
    aotc_type *nestmate = aotc_recall(build, type, "nestmate");
    aotc_type *member = nestmate ? nestmate : type;
    const char *host = aotc_type_nest_host(member);
    return host ? host : aotc_type_name(member);
}

static const char *binary_name(aotc_build *build, aotc_type *type) {
    const char *hidden = aotc_recall(build, type, "hidden name");
    return hidden ? hidden : aotc_replace_character(build, aotc_type_name(type), '/', '.');
}

const char *jdk_simple_name(aotc_build *build, aotc_type *type) {
    aotc_inner_class nesting = nesting_of(type);
    if (nesting.outer || aotc_type_enclosing_method(type).owner)
        return nesting.simple_name ? nesting.simple_name : "";
    const char *name = binary_name(build, type), *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

static const char *package_name(aotc_build *build, aotc_type *type) {
    if (aotc_type_kind(type) != 'L') return "java.lang";
    const char *name = aotc_type_name(type), *slash = strrchr(name, '/');
    return aotc_replace_character(
        build, aotc_format(build, "%.*s", slash ? (int)(slash - name) : 0, name), '/', '.');
}

static aotc_object *optional_string(aotc_build *build, const char *text) {
    return text ? aotc_string(build, text) : NULL;
}

static aotc_object *optional_class(aotc_build *build, const char *name) {
    aotc_type *type = name ? aotc_find_type(build, name) : NULL;
    return type ? aotc_class_object(build, type) : NULL;
}

static aotc_object *interfaces_of(aotc_build *build, aotc_type *type) {
    size_t count = 0;
    while (aotc_type_interface(type, count))
        count++;
    aotc_object *list = jdk_new_array(build, CLASS, count);
    for (size_t index = 0; index < count; index++)
        aotc_set_element(build, list, index,
                         aotc_class_object(build, aotc_type_interface(type, index)));
    return list;
}

static aotc_object *enclosing_method_of(aotc_build *build, aotc_type *type) {
    aotc_enclosing_method method = aotc_type_enclosing_method(type);
    if (!method.owner) return NULL;
    aotc_object *parts = jdk_new_array(build, "java/lang/Object", 3);
    aotc_set_element(build, parts, 0, optional_class(build, method.owner));
    aotc_set_element(build, parts, 1, optional_string(build, method.name));
    aotc_set_element(build, parts, 2, optional_string(build, method.descriptor));
    return parts;
}

/* The values that a jar gives a class's package, in the order of ClassLoader.definePackage. */
static aotc_object *manifest_of(aotc_build *build, aotc_type *type) {
    static const char *const keys[] = {
        "Specification-Title",
        "Specification-Version",
        "Specification-Vendor",
        "Implementation-Title",
        "Implementation-Version",
        "Implementation-Vendor",
        "Sealed",
    };
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION) return NULL;
    aotc_entry *entry = aotc_type_entry(type);
    if (aotc_entry_is_directory(entry) || aotc_entry_declaration(entry, &(aotc_module){0}))
        return NULL;
    const char *folder = aotc_format(
        build, "%s/", aotc_replace_character(build, package_name(build, type), '.', '/'));
    aotc_object *values = aotc_recall(build, entry, folder);
    if (values) return values;
    values = jdk_new_array(build, "java/lang/String", JDK_COUNT(keys));
    for (size_t index = 0; index < JDK_COUNT(keys); index++) {
        const char *value = aotc_entry_manifest_value(
            build, entry, aotc_format(build, "%s%s", folder, keys[index]));
        if (!value) value = aotc_entry_manifest_value(build, entry, keys[index]);
        aotc_set_element(build, values, index, optional_string(build, value));
    }
    aotc_remember(build, entry, folder, values);
    return values;
}

static void fill_declared(aotc_build *build, aotc_object *object, aotc_type *type) {
    aotc_inner_class nesting = nesting_of(type);
    const char *host = jdk_nest_host(build, type);
    jdk_set_integer(build, object, CLASS, "declaredModifiers",
                    nesting.access & WRITTEN_FLAGS & ~AOTC_ACC_SUPER);
    jdk_set_integer(build, object, CLASS, "hidden", !!aotc_recall(build, type, "hidden name"));
    jdk_set_integer(build, object, CLASS, "record", aotc_type_is_record(type));
    jdk_set_object(build, object, CLASS, "declaringClass", optional_class(build, nesting.outer));
    jdk_set_object(build, object, CLASS, "enclosingMethod", enclosing_method_of(build, type));
    jdk_set_object(build, object, CLASS, "manifest", manifest_of(build, type));
    jdk_set_object(build, object, CLASS, "nestHost", optional_class(build, host));
    jdk_set_object(build, object, CLASS, "innerName", optional_string(build, nesting.simple_name));
}

void jdk_fill_class_object(aotc_build *build, aotc_object *object, aotc_type *type) {
    aotc_type *element = type;
    while (aotc_type_component(element))
        element = aotc_type_component(element);
    bool is_primitive = aotc_type_kind(type) != 'L';

    jdk_set_object(build, object, CLASS, "name", aotc_string(build, binary_name(build, type)));
    jdk_set_object(build, object, CLASS, "packageName",
                   aotc_string(build, package_name(build, element)));
    jdk_set_object(build, object, CLASS, "module", jdk_module_of(build, element));
    jdk_set_object(build, object, CLASS, "classLoader", jdk_loader_of(build, element));
    if (aotc_type_origin(element) == AOTC_FROM_APPLICATION)
        jdk_set_integer(build, object, CLASS, "entry",
                        (int64_t)jdk_entry_number(build, aotc_type_entry(element)));
    jdk_set_object(build, object, CLASS, "interfaces", interfaces_of(build, type));
    jdk_set_integer(build, object, CLASS, "kind", aotc_type_kind(type));
    jdk_set_integer(build, object, CLASS, "accessFlags", aotc_type_access(type) & WRITTEN_FLAGS);
    jdk_set_integer(build, object, CLASS, "majorVersion", aotc_type_major_version(build, element));
    if (aotc_type_super(type) && !(aotc_type_access(type) & AOTC_ACC_INTERFACE))
        jdk_set_object(build, object, CLASS, "superclass",
                       aotc_class_object(build, aotc_type_super(type)));
    if (element != type)
        jdk_set_object(build, object, CLASS, "componentType",
                       aotc_class_object(build, aotc_type_component(type)));

    if (element == type && !is_primitive) {
        fill_declared(build, object, type);
    } else {
        int access = aotc_type_kind(element) == 'L' ? nesting_of(element).access : AOTC_ACC_PUBLIC;
        jdk_set_integer(build, object, CLASS, "declaredModifiers",
                        (access & VISIBILITY) | AOTC_ACC_ABSTRACT | AOTC_ACC_FINAL);
    }
}

static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    if (!jdk_is_method(method, "aotc/jdk/Heap", "identityHash")) return false;
    result->integer = aotc_identity_hash(build, arguments[0].object);
    return true;
}

const JdkFeature jdk_class_objects_feature = {.evaluate = evaluate};
