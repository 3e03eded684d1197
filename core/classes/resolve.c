/* Resolves references to classes and members (JVMS 5.4.3), and selects methods (JVMS 5.4.6). */
#include "classes/resolve.h"

#include "classes/access.h"
#include "classes/descriptor.h"
#include "classes/link_error.h"

#include <string.h>

static JavaField *follow_field(JavaField *field) {
    return field && field->alias ? field->alias : field;
}

static JavaMethod *follow_method(JavaMethod *method) {
    return method && method->alias ? method->alias : method;
}

/* ---- Lookup ---- */

/* This comes before any lookup, as it is when a plugin ties the members of the two together. */
static JavaType *load_alias_target(Loader *loader, const JavaType *type) {
    return type->alias ? loader_find_type(loader, type->alias, NULL) : NULL;
}

/* An aliased class also inherits from one that it extends, if that is aliased too. */
static JavaType *aliased_super(Loader *loader, const JavaType *type) {
    JavaType *super = type->file ? loader_find_type(loader, type->file->super_name, NULL) : NULL;
    return super && super->alias ? super : NULL;
}

static bool has_field(const JavaType *type, Symbol name, Symbol descriptor) {
    VECTOR_EACH(supertype, type->supertypes)
        if (type_declared_field(supertype, name, descriptor)) return true;
    return false;
}

/* JVMS 5.4.3.2. Interfaces can have exponentially many paths, so only one that will do is entered.
 */
static JavaField *look_up_field(Loader *loader, JavaType *type, Symbol name, Symbol descriptor) {
    if (!type) return NULL;
    JavaType *target = load_alias_target(loader, type);
    JavaField *field = type_declared_field(type, name, descriptor);
    if (field) return field;
    if (target) {
        field = look_up_field(loader, target, name, descriptor);
        return field ? field : look_up_field(loader, aliased_super(loader, type), name, descriptor);
    }
    VECTOR_EACH(interface, type->interfaces)
        if (has_field(interface, name, descriptor))
            return look_up_field(loader, interface, name, descriptor);
    return look_up_field(loader, type->super, name, descriptor);
}

/* JVMS 2.9.3 */
bool method_is_signature_polymorphic(const JavaMethod *method) {
    static const char parameters[] = "([Ljava/lang/Object;)";
    return (method->access & ACC_NATIVE) && (method->access & ACC_VARARGS) &&
           strncmp(method->descriptor, parameters, strlen(parameters)) == 0 &&
           (strcmp(method->owner->name, "java/lang/invoke/MethodHandle") == 0 ||
            strcmp(method->owner->name, "java/lang/invoke/VarHandle") == 0);
}

static JavaMethod *match_declared(const JavaType *type, Symbol name, Symbol descriptor) {
    JavaMethod *method = type_declared_method(type, name, descriptor);
    if (method) return method;
    method = type_declared_method(type, name, NULL);
    return method && method_is_signature_polymorphic(method) ? method : NULL;
}

static JavaMethod *inheritable_method(const JavaType *type, Symbol name, Symbol descriptor) {
    JavaMethod *method = type_declared_method(type, name, descriptor);
    return method && !(method->access & (ACC_PRIVATE | ACC_STATIC)) ? method : NULL;
}

/* The method of the type's supertype at `index`, if it is one of the type's maximally-specific
 * superinterface methods (JVMS 5.4.3.3). A supertype is listed before those that extend it. */
static JavaMethod *maximally_specific(const JavaType *type, uint32_t index, Symbol name,
                                      Symbol descriptor) {
    const JavaType *interface = type->supertypes.items[index];
    if (!type_is_interface(interface)) return NULL;
    JavaMethod *method = inheritable_method(interface, name, descriptor);
    for (uint32_t i = index + 1; method && i < type->supertypes.count; i++) {
        const JavaType *other = type->supertypes.items[i];
        if (type_is_interface(other) && type_is_subtype(other, interface) &&
            inheritable_method(other, name, method->descriptor))
            return NULL;
    }
    return method;
}

/* Returns how many of the maximally-specific methods are not abstract. `found` is the first of
 * them, or else an abstract one, or else NULL. */
static uint32_t search_interfaces(const JavaType *type, Symbol name, Symbol descriptor,
                                  JavaMethod **found) {
    uint32_t default_count = 0;
    *found = NULL;
    for (uint32_t i = 0; i < type->supertypes.count; i++) {
        JavaMethod *method = maximally_specific(type, i, name, descriptor);
        if (!method) continue;
        bool is_first_default = !(method->access & ACC_ABSTRACT) && default_count++ == 0;
        if (is_first_default || !*found) *found = method;
    }
    return default_count;
}

/* JVMS 5.4.3.3 and 5.4.3.4. An interface takes only the public instance methods of Object. */
static JavaMethod *look_up_method(Loader *loader, JavaType *type, Symbol name, Symbol descriptor) {
    if (!type) return NULL;
    JavaType *target = load_alias_target(loader, type);
    JavaMethod *method = match_declared(type, name, descriptor);
    if (method) return method;
    if (target) {
        method = look_up_method(loader, target, name, descriptor);
        return method ? method
                      : look_up_method(loader, aliased_super(loader, type), name, descriptor);
    }
    for (const JavaType *super = type->super; super && !method; super = super->super)
        method = match_declared(super, name, descriptor);
    if (method &&
        (!type_is_interface(type) || (method->access & (ACC_PUBLIC | ACC_STATIC)) == ACC_PUBLIC))
        return method;
    search_interfaces(type, name, descriptor, &method);
    return method;
}

JavaField *resolve_field_in(Loader *loader, JavaType *type, Symbol name, Symbol descriptor) {
    return follow_field(look_up_field(loader, type, name, descriptor));
}

JavaMethod *resolve_method_in(Loader *loader, JavaType *type, Symbol name, Symbol descriptor) {
    return follow_method(look_up_method(loader, type, name, descriptor));
}

/* ---- Resolution ---- */

/* JVMS 5.4.3.1, with aliases not followed. */
static JavaType *resolve_named(Loader *loader, const ClassFile *accessor, const Constant *reference,
                               LinkFailure *failure) {
    JavaType *type = loader_find_type(loader, reference->text, failure);
    if (!type || !access_check_class(loader, accessor, type, failure)) return NULL;
    return loader_follow_alias(loader, type, failure) ? type : NULL;
}

JavaType *resolve_class(Loader *loader, const ClassFile *accessor, const Constant *reference,
                        LinkFailure *failure) {
    JavaType *type = resolve_named(loader, accessor, reference, failure);
    return type ? loader_follow_alias(loader, type, failure) : NULL;
}

static void fail_missing_field(Loader *loader, const JavaType *named, const Constant *reference,
                               LinkFailure *failure) {
    Buffer message = {.arena = loader->arena};
    if (class_path_jdk_release(loader->class_path) >= 21) {
        buffer_format(&message, "Class %s does not have member field '",
                      link_type_name(loader->arena, named));
        descriptor_display_type(&message, reference->descriptor);
    }
    buffer_format(&message, message.size > 0 ? " %s'" : "%s", reference->name);
    link_fail(loader->arena, failure, NO_SUCH_FIELD_ERROR, "%s", buffer_text(&message));
}

JavaField *resolve_field(Loader *loader, const ClassFile *accessor, const Constant *reference,
                         LinkFailure *failure) {
    JavaType *named = resolve_named(loader, accessor, reference, failure);
    if (!named) return NULL;
    JavaField *field = look_up_field(loader, named, reference->name, reference->descriptor);
    if (!field) fail_missing_field(loader, named, reference, failure);
    if (!field || !access_check_field(loader, accessor, named, field, failure)) return NULL;
    return follow_field(field);
}

/* HotSpot words this differently for a static call. */
static bool check_reference_tag(Arena *arena, const JavaType *named, const Constant *reference,
                                const JavaMethod *method, LinkFailure *failure) {
    bool is_interface = type_is_interface(named);
    if (is_interface == (reference->tag == CONSTANT_INTERFACE_METHOD)) return true;
    if (method && (method->access & ACC_STATIC))
        return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                         "Method '%s' must be %s constant",
                         link_method_name(arena, named, reference->name, reference->descriptor),
                         is_interface ? "InterfaceMethodref" : "Methodref");
    return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                     "Found %s %s, but %s was expected", is_interface ? "interface" : "class",
                     link_type_name(arena, named), is_interface ? "class" : "interface");
}

/* Constructors are not inherited (JVMS 6.5, invokespecial). */
static bool check_found(Arena *arena, const JavaType *named, const Constant *reference,
                        const JavaMethod *method, LinkFailure *failure) {
    if (!method)
        return link_fail(arena, failure, NO_SUCH_METHOD_ERROR, "'%s'",
                         link_method_name(arena, named, reference->name, reference->descriptor));
    if (method->name[0] != '<' || method->owner == named || method->owner->name == named->alias)
        return true;
    return link_fail(arena, failure, NO_SUCH_METHOD_ERROR, "%s: method '%s' not found",
                     link_type_name(arena, named),
                     link_method_name(arena, NULL, method->name, method->descriptor));
}

JavaMethod *resolve_method(Loader *loader, const ClassFile *accessor, const Constant *reference,
                           LinkFailure *failure) {
    JavaType *named = resolve_named(loader, accessor, reference, failure);
    if (!named) return NULL;
    JavaMethod *method = look_up_method(loader, named, reference->name, reference->descriptor);
    if (!check_reference_tag(loader->arena, named, reference, method, failure)) return NULL;
    if (!check_found(loader->arena, named, reference, method, failure)) return NULL;
    if (!access_check_method(loader, accessor, named, method, failure)) return NULL;
    return follow_method(method);
}

/* ---- Selection ---- */

/* The helpers of an aliased class are not members of the class that it stands for. */
static bool is_never_overridden(const JavaMethod *method) {
    return (method->access & (ACC_PRIVATE | ACC_STATIC)) || method->name[0] == '<' ||
           method->variant_key || method->owner->alias;
}

static bool is_unimplemented(const JavaMethod *method) {
    return !method || ((method->access & ACC_ABSTRACT) && method->body.kind == BODY_NONE);
}

/* The nearest method in the type's classes that can override `resolved` (JVMS 5.4.5). A package's
 * own method `is_open` to other packages below the class that makes it public or protected. */
static JavaMethod *find_override(const JavaType *type, JavaMethod *resolved, bool *is_open) {
    if (type == resolved->owner) return resolved;
    JavaMethod *method = inheritable_method(type, resolved->name, resolved->descriptor);
    if (method && *is_open) return method;
    JavaMethod *inherited = type->super ? find_override(type->super, resolved, is_open) : NULL;
    if (!method || !(*is_open || access_is_same_package(type, resolved->owner))) return inherited;
    *is_open |= (method->access & (ACC_PUBLIC | ACC_PROTECTED)) != 0;
    return method;
}

/* Sets `selected` to the type's one default method, if it has any. False when it has several. */
static bool select_default(Arena *arena, const JavaType *type, const JavaMethod *resolved,
                           JavaMethod **selected, LinkFailure *failure) {
    uint32_t count = search_interfaces(type, resolved->name, resolved->descriptor, selected);
    if (count == 0) *selected = NULL;
    if (count <= 1) return true;
    Buffer names = {.arena = arena};
    for (uint32_t i = 0; i < type->supertypes.count; i++) {
        const JavaMethod *method =
            maximally_specific(type, i, resolved->name, resolved->descriptor);
        if (method) buffer_format(&names, " %s.%s", method->owner->name, method->name);
    }
    return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                     "Conflicting default methods:%s", buffer_text(&names));
}

bool has_conflicting_defaults(Loader *loader, const JavaType *type, const JavaMethod *resolved,
                              LinkFailure *failure) {
    JavaMethod *selected;
    return !select_default(loader->arena, type, resolved, &selected, failure);
}

static const char *full_name(Arena *arena, const JavaMethod *method) {
    return link_method_name(arena, method->owner, method->name, method->descriptor);
}

static const char *sort_of_type(const JavaType *type) {
    if (type_is_interface(type)) return "interface";
    return type->access & ACC_ABSTRACT ? "abstract class" : "class";
}

static bool fail_abstract(Arena *arena, const JavaType *receiver, const JavaMethod *resolved,
                          const JavaMethod *selected, LinkFailure *failure) {
    const char *ending =
        selected && selected != resolved
            ? arena_format(arena, " Selected method is 'abstract %s'.", full_name(arena, selected))
            : "";
    return link_fail(arena, failure, ABSTRACT_METHOD_ERROR,
                     "Receiver class %s does not define or inherit an implementation of the "
                     "resolved method '%s%s' of %s %s.%s",
                     link_type_name(arena, receiver),
                     resolved->access & ACC_ABSTRACT ? "abstract " : "",
                     link_method_name(arena, NULL, resolved->name, resolved->descriptor),
                     sort_of_type(resolved->owner), link_type_name(arena, resolved->owner), ending);
}

static bool inherits_default_methods(const JavaType *type) {
    VECTOR_EACH(supertype, type->supertypes)
        VECTOR_EACH(method, supertype->methods)
            if (type_is_interface(supertype) && !(method->access & (ACC_ABSTRACT | ACC_STATIC)))
                return true;
    return false;
}

/* Where a class inherits default methods, HotSpot gives it one that throws for each that it lacks.
 * Interface calls reach those from JDK 25 on. */
static bool select_overpass(Arena *arena, const JavaType *receiver, const JavaMethod *resolved,
                            JavaMethod **selected, LinkFailure *failure) {
    return select_default(arena, receiver, resolved, selected, failure) &&
           (!is_unimplemented(*selected) ||
            link_fail(arena, failure, ABSTRACT_METHOD_ERROR, "Method %s.%s%s is abstract",
                      receiver->name, resolved->name, resolved->descriptor));
}

/* JVMS 5.4.6, with the run-time exceptions of invokevirtual and invokeinterface (JVMS 6.5). */
static bool select_virtual(Loader *loader, const JavaType *receiver, JavaMethod *resolved,
                           JavaMethod **selected, LinkFailure *failure) {
    Arena *arena = loader->arena;
    bool is_interface_call = type_is_interface(resolved->owner);
    if (is_interface_call && !type_is_subtype(receiver, resolved->owner))
        return link_fail(arena, failure, INCOMPATIBLE_CLASS_CHANGE_ERROR,
                         "Class %s does not implement the requested interface %s",
                         link_type_name(arena, receiver), link_type_name(arena, resolved->owner));
    bool is_open = (resolved->access & (ACC_PUBLIC | ACC_PROTECTED)) != 0;
    *selected = find_override(receiver, resolved, &is_open);
    if (!*selected && class_path_jdk_release(loader->class_path) >= 25 &&
        inherits_default_methods(receiver))
        return select_overpass(arena, receiver, resolved, selected, failure);
    /* Otherwise it takes conflicting defaults for a missing implementation. */
    if (!*selected &&
        search_interfaces(receiver, resolved->name, resolved->descriptor, selected) != 1)
        *selected = NULL;
    if (is_interface_call && *selected && !((*selected)->access & ACC_PUBLIC))
        return link_fail(arena, failure, ILLEGAL_ACCESS_ERROR, "'%s'",
                         link_method_name(arena, receiver, resolved->name, resolved->descriptor));
    return !is_unimplemented(*selected) ||
           fail_abstract(arena, receiver, resolved, *selected, failure);
}

/* JVMS 6.5, invokespecial: the search starts in `start` and takes no account of overriding. */
static bool select_special(Arena *arena, const JavaType *start, JavaMethod *resolved,
                           JavaMethod **selected, LinkFailure *failure) {
    bool is_interface = type_is_interface(start);
    for (const JavaType *type = start; type && !*selected; type = type->super) {
        JavaMethod *method = type_declared_method(type, resolved->name, resolved->descriptor);
        bool is_hidden = method && is_interface && !(method->access & ACC_PUBLIC);
        if (method && !method_is_static(method) && !is_hidden) *selected = method;
    }
    if (!*selected && !select_default(arena, start, resolved, selected, failure)) return false;
    return !is_unimplemented(*selected) ||
           link_fail(arena, failure, ABSTRACT_METHOD_ERROR, "'%s'",
                     link_method_name(arena, start, resolved->name, resolved->descriptor));
}

typedef enum { CALL_VIRTUAL, CALL_SPECIAL } CallKind;

/* Its key sets it apart from a real method of the type, and from the type's other failures. */
static JavaMethod *new_failing_method(Loader *loader, JavaType *type, const JavaMethod *resolved,
                                      CallKind kind, LinkFailure failure) {
    const char *key =
        arena_format(loader->arena, "failed %s call of %s",
                     kind == CALL_VIRTUAL ? "virtual" : "special", resolved->owner->name);
    JavaMethod method = {.owner = type,
                         .name = resolved->name,
                         .descriptor = resolved->descriptor,
                         .signature = resolved->signature,
                         .access = ACC_PUBLIC | ACC_SYNTHETIC,
                         .flags = AOTC_METHOD_HIDDEN | AOTC_METHOD_COLD | AOTC_METHOD_NO_RETURN,
                         .body = {.kind = BODY_FAILURE, .failure = failure},
                         .variant_key = symbol_intern(loader->symbols, key)};
    return loader_copy_method(loader, &method);
}

static JavaMethod *select_once(Loader *loader, JavaType *type, JavaMethod *resolved,
                               CallKind kind) {
    if (is_never_overridden(resolved)) return resolved;
    MapKey key = MAP_KEY(type, (uint64_t)resolved->id << 1 | kind);
    JavaMethod *selected = map_get(&loader->selections, key);
    if (selected) return selected;
    LinkFailure failure = {0};
    bool is_selected = kind == CALL_VIRTUAL
                           ? select_virtual(loader, type, resolved, &selected, &failure)
                           : select_special(loader->arena, type, resolved, &selected, &failure);
    selected = is_selected ? follow_method(selected)
                           : new_failing_method(loader, type, resolved, kind, failure);
    map_put(loader->arena, &loader->selections, key, selected);
    return selected;
}

JavaMethod *select_method(Loader *loader, JavaType *receiver, JavaMethod *resolved) {
    return select_once(loader, receiver, resolved, CALL_VIRTUAL);
}

JavaMethod *select_special_method(Loader *loader, JavaType *caller, JavaType *named,
                                  JavaMethod *resolved) {
    caller = loader_follow_alias(loader, caller, NULL);
    named = loader_follow_alias(loader, named, NULL);
    if (!caller || !named) return resolved;
    bool is_super_call =
        !type_is_interface(named) && named != caller && type_is_subtype(caller, named);
    return select_once(loader, is_super_call ? caller->super : named, resolved, CALL_SPECIAL);
}
