/* Creates and loads types (JVMS 5.3).
 *
 * A hook may ask for any class, even one whose supertypes are being loaded further up the stack.
 * That is no circularity: the inner request loads the class, and the outer one then finds it. */
#include "classes/loader.h"

#include "classes/access.h"
#include "classes/descriptor.h"
#include "classes/link_error.h"
#include "support/text.h"

#include <string.h>

/* Classes and interfaces that one type may inherit from. Much code recurses over them. */
enum { SUPERTYPE_LIMIT = 2000 };

/* The classes that wait for their supertypes, innermost first. */
typedef struct Waiting {
    Symbol name;
    const struct Waiting *outer;
    uint32_t depth;
} Waiting;

Loader *loader_new(Arena *arena, Diagnostics *diagnostics, ClassPath *class_path) {
    Loader *loader = ARENA_NEW(arena, Loader);
    loader->arena = arena;
    loader->symbols = symbol_table_new(arena);
    loader->diagnostics = diagnostics;
    loader->class_path = class_path;
    VECTOR_PUSH(arena, loader->types, NULL);
    VECTOR_PUSH(arena, loader->fields, NULL);
    VECTOR_PUSH(arena, loader->methods, NULL);
    return loader;
}

/* ---- Registering ---- */

static JavaType *registered(const Loader *loader, Symbol name) {
    return map_get(&loader->by_name, MAP_KEY(name, 0));
}

/* A primitive goes by its kind, because a class may be called "int". */
static MapKey key_of(const JavaType *type) {
    return type->kind == KIND_REFERENCE ? MAP_KEY(type->name, 0) : MAP_KEY(NULL, type->kind);
}

static void inherit(Loader *loader, JavaType *type, const JavaType *parent) {
    VECTOR_EACH(supertype, parent->supertypes) {
        if (supertype->last_heir != loader->heir_count)
            VECTOR_PUSH(loader->arena, type->supertypes, supertype);
        supertype->last_heir = loader->heir_count;
    }
}

static void gather_supertypes(Loader *loader, JavaType *type) {
    loader->heir_count++;
    if (type->super) inherit(loader, type, type->super);
    VECTOR_EACH(interface, type->interfaces)
        inherit(loader, type, interface);
}

static JavaType *register_type(Loader *loader, const JavaType *draft) {
    JavaType *type = arena_copy(loader->arena, draft, sizeof *draft);
    type->id = loader->types.count;
    if (type->supertypes.count == 0) gather_supertypes(loader, type);
    VECTOR_PUSH(loader->arena, type->supertypes, type);
    VECTOR_PUSH(loader->arena, loader->types, type);
    map_put(loader->arena, &loader->by_name, key_of(type), type);
    return type;
}

static JavaType draft_class(Symbol name, uint16_t access, const ClassPathEntry *entry,
                            Origin origin) {
    return (JavaType){
        .name = name, .kind = KIND_REFERENCE, .access = access, .origin = origin, .entry = entry};
}

static JavaType draft_beside(const JavaType *host, Symbol name, uint16_t access) {
    return host ? draft_class(name, access, host->entry, host->origin)
                : draft_class(name, access, NULL, ORIGIN_PLUGIN);
}

static void add_members(Loader *loader, JavaType *type) {
    const ClassFile *file = type->file;
    for (uint32_t i = 0; i < file->fields.count; i++) {
        const ClassMember *member = &file->fields.items[i];
        loader_add_field(loader, type, member->name, member->descriptor, member->access)->member =
            member;
    }
    for (uint32_t i = 0; i < file->methods.count; i++) {
        const ClassMember *member = &file->methods.items[i];
        JavaMethod *method =
            loader_add_method(loader, type, member->name, member->descriptor, member->access);
        method->member = member;
        method->body.kind = member->code ? BODY_BYTECODE : BODY_NONE;
        method->body.code = member->code;
    }
}

/* ---- Classes from files (JVMS 5.3.5) ---- */

static JavaType *find_type(Loader *loader, Symbol name, const Waiting *waiting,
                           LinkFailure *failure);

static JavaType *find_supertype(Loader *loader, Symbol name, const Waiting *waiting,
                                LinkFailure *failure) {
    for (const Waiting *outer = waiting; outer; outer = outer->outer) {
        if (outer->name != name) continue;
        *failure = (LinkFailure){CLASS_CIRCULARITY_ERROR, name};
        return NULL;
    }
    JavaType *type = find_type(loader, name, waiting, failure);
    return type ? loader_follow_alias(loader, type, failure) : NULL;
}

static bool refuse_hierarchy(Loader *loader, const JavaType *draft, LinkFailure *failure) {
    *failure = (LinkFailure){CLASS_FORMAT_ERROR, draft->name};
    return diagnostics_error(loader->diagnostics,
                             "%s: its hierarchy is past the limit of %d supertypes; flatten it",
                             draft->file->location, SUPERTYPE_LIMIT);
}

/* HotSpot takes the interfaces first, which shows when more than one supertype is missing. */
static bool load_supertypes(Loader *loader, JavaType *draft, const Waiting *outer,
                            LinkFailure *failure) {
    Waiting waiting = {draft->name, outer, outer ? outer->depth + 1 : 0};
    if (waiting.depth > SUPERTYPE_LIMIT) return refuse_hierarchy(loader, draft, failure);
    VECTOR_EACH(name, draft->file->interfaces) {
        JavaType *interface = find_supertype(loader, name, &waiting, failure);
        if (!interface) return false;
        VECTOR_PUSH(loader->arena, draft->interfaces, interface);
    }
    if (!draft->file->super_name) return true;
    draft->super = find_supertype(loader, draft->file->super_name, &waiting, failure);
    return draft->super && access_check_supertypes(loader, draft, failure);
}

static JavaType *derive_class(Loader *loader, JavaType *draft, const Waiting *waiting,
                              LinkFailure *failure) {
    if (draft->access & ACC_MODULE) {
        link_fail(loader->arena, failure, NO_CLASS_DEF_FOUND_ERROR,
                  "%s is not a class because access_flag ACC_MODULE is set", draft->name);
        return NULL;
    }
    if (!load_supertypes(loader, draft, waiting, failure)) return NULL;
    JavaType *type = registered(loader, draft->name);
    if (type) return type;
    gather_supertypes(loader, draft);
    if (draft->supertypes.count > SUPERTYPE_LIMIT) {
        refuse_hierarchy(loader, draft, failure);
        return NULL;
    }
    type = register_type(loader, draft);
    add_members(loader, type);
    if (loader->hooks.class_loaded) loader->hooks.class_loaded(loader->hooks.context, type);
    return type;
}

static const ClassFile *read_class(Loader *loader, Bytes contents, const char *location) {
    ClassFileReader reader = {loader->arena, loader->symbols, loader->diagnostics,
                              *class_path_versions(loader->class_path)};
    return class_file_read(&reader, contents, location);
}

static bool find_contents(Loader *loader, const ClassPathEntry *entry, const char *name,
                          Bytes *contents, const char **location) {
    const char *file_name = arena_format(loader->arena, "%s.class", name);
    *location = class_path_location(entry, file_name, loader->arena);
    return class_path_read(loader->class_path, entry, file_name, loader->arena, contents);
}

#define AFTER_NEWER_NAME " has been compiled by a more recent version of the Java Runtime"

/* A jar may hold classes for a later Java, which its code does not use on this one. */
static const ClassFile *read_class_from(Loader *loader, const ClassPathEntry *entry, Symbol name,
                                        LinkFailure *failure) {
    Bytes contents;
    const char *location;
    if (!find_contents(loader, entry, name, &contents, &location)) return NULL;
    uint32_t version = class_file_major_version(contents);
    uint32_t newest = class_path_jdk_release(loader->class_path) + CLASS_FILE_VERSION_OFFSET;
    if (version <= newest) return read_class(loader, contents, location);
    link_fail(loader->arena, failure, UNSUPPORTED_CLASS_VERSION_ERROR,
              "%s" AFTER_NEWER_NAME " (class file version %u.0), this version of the Java Runtime "
              "only recognizes class file versions up to %u.0",
              name, version, newest);
    return NULL;
}

void loader_refuse_newer_class(Loader *loader, LinkFailure failure, const JavaType *user) {
    if (strcmp(failure.error_class, UNSUPPORTED_CLASS_VERSION_ERROR) != 0) return;
    size_t length = (size_t)(strstr(failure.message, AFTER_NEWER_NAME) - failure.message);
    const char *name = arena_substring(loader->arena, failure.message, length), *location;
    const ClassPathEntry *entry = class_path_find_class(loader->class_path, name);
    if (user && user->entry == entry && !entry->is_directory) return;
    Bytes contents;
    if (find_contents(loader, entry, name, &contents, &location))
        read_class(loader, contents, location);
}

static JavaType *load_class(Loader *loader, Symbol name, const Waiting *waiting,
                            LinkFailure *failure) {
    const ClassPathEntry *entry =
        descriptor_is_type_name(name) ? class_path_find_class(loader->class_path, name) : NULL;
    *failure = (LinkFailure){entry ? CLASS_FORMAT_ERROR : NO_CLASS_DEF_FOUND_ERROR, name};
    const ClassFile *file = entry ? read_class_from(loader, entry, name, failure) : NULL;
    if (!file) return NULL;
    if (file->name != name) {
        link_fail(loader->arena, failure, NO_CLASS_DEF_FOUND_ERROR, "%s (wrong name: %s)", name,
                  file->name);
        return NULL;
    }
    JavaType draft = draft_class(name, file->access, entry, entry->origin);
    draft.file = file;
    return derive_class(loader, &draft, waiting, failure);
}

/* ---- Primitives and arrays (JVMS 5.3.3) ---- */

JavaType *loader_primitive_type(Loader *loader, Kind kind) {
    JavaType *type = map_get(&loader->by_name, MAP_KEY(NULL, kind));
    if (type) return type;
    JavaType draft = {.name = symbol_intern(loader->symbols, descriptor_keyword(kind)),
                      .kind = kind,
                      .access = ACC_PUBLIC | ACC_FINAL | ACC_ABSTRACT,
                      .origin = ORIGIN_JDK};
    return register_type(loader, &draft);
}

static const char *array_name(Arena *arena, const JavaType *component) {
    if (component->kind != KIND_REFERENCE) return arena_format(arena, "[%c", component->kind);
    return arena_format(arena, component->component ? "[%s" : "[L%s;", component->name);
}

JavaType *loader_array_of(Loader *loader, JavaType *component) {
    if (component->array) return component->array;
    Symbol name = symbol_intern(loader->symbols, array_name(loader->arena, component));
    JavaType draft =
        draft_beside(component, name, (component->access & ACC_PUBLIC) | ACC_FINAL | ACC_ABSTRACT);
    draft.component = component;
    draft.super = loader_core_type(loader, "java/lang/Object");
    VECTOR_PUSH(loader->arena, draft.interfaces, loader_core_type(loader, "java/lang/Cloneable"));
    VECTOR_PUSH(loader->arena, draft.interfaces, loader_core_type(loader, "java/io/Serializable"));
    /* Loading those ran hooks, which may have made this very type. */
    if (!component->array) component->array = register_type(loader, &draft);
    return component->array;
}

static JavaType *load_array(Loader *loader, Symbol name, LinkFailure *failure) {
    *failure = (LinkFailure){NO_CLASS_DEF_FOUND_ERROR, name};
    if (!descriptor_is_field(name)) return NULL;
    const char *element = name + strspn(name, "[");
    JavaType *type = NULL;
    if (*element == 'L') {
        Symbol class_name = symbol_intern_bytes(loader->symbols, element + 1, strlen(element) - 2);
        LinkFailure cause;
        type = find_type(loader, class_name, NULL, &cause);
        /* When it is the element itself that is missing, HotSpot names the array. */
        if (!type && (cause.message != class_name ||
                      strcmp(cause.error_class, NO_CLASS_DEF_FOUND_ERROR) != 0))
            *failure = cause;
    } else {
        type = loader_primitive_type(loader, (Kind)*element);
    }
    for (; type && element > name; element--)
        type = loader_array_of(loader, type);
    return type;
}

/* ---- Finding ---- */

/* A class that failed once fails the same way each time (JVMS 5.4.3). */
static JavaType *find_type(Loader *loader, Symbol name, const Waiting *waiting,
                           LinkFailure *failure) {
    JavaType *type = registered(loader, name);
    if (type) return type;
    if (name[0] == '[') return load_array(loader, name, failure);
    /* A name may come from a file system or the command line. */
    const char *modified = text_to_modified_utf8(loader->arena, name);
    if (modified != name)
        return find_type(loader, symbol_intern(loader->symbols, modified), waiting, failure);
    const LinkFailure *earlier = map_get(&loader->failures, MAP_KEY(name, 0));
    if (earlier) {
        *failure = *earlier;
        return NULL;
    }
    type = load_class(loader, name, waiting, failure);
    if (!type)
        map_put(loader->arena, &loader->failures, MAP_KEY(name, 0),
                arena_copy(loader->arena, failure, sizeof *failure));
    return type;
}

JavaType *loader_find_type(Loader *loader, const char *name, LinkFailure *failure) {
    LinkFailure cause = {0};
    JavaType *type = find_type(loader, symbol_intern(loader->symbols, name), NULL, &cause);
    if (!type && failure) *failure = cause;
    return type;
}

JavaType *loader_loaded_type(Loader *loader, const char *name) {
    return registered(loader, symbol_intern(loader->symbols, name));
}

JavaType *loader_follow_alias(Loader *loader, JavaType *type, LinkFailure *failure) {
    if (type->alias) return loader_find_type(loader, type->alias, failure);
    if (!type->component) return type;
    JavaType *component = loader_follow_alias(loader, type->component, failure);
    return component ? loader_array_of(loader, component) : NULL;
}

JavaType *loader_resolve_type(Loader *loader, const char *name, LinkFailure *failure) {
    JavaType *type = loader_find_type(loader, name, failure);
    return type ? loader_follow_alias(loader, type, failure) : NULL;
}

JavaType *loader_core_type(Loader *loader, const char *name) {
    JavaType *type = loader_find_type(loader, name, NULL);
    if (!type) diagnostics_internal_error("the JDK has no usable class %s", name);
    return type;
}

/* ---- Classes from plugins ---- */

JavaType *loader_define_class(Loader *loader, Bytes contents, const JavaType *host) {
    contents.data = arena_copy(loader->arena, contents.data, contents.size);
    const ClassFile *file = read_class(loader, contents, "a class that a plugin defines");
    if (!file) return NULL;
    JavaType draft = draft_beside(host, file->name, file->access);
    draft.file = file;
    LinkFailure failure = {"java/lang/LinkageError", "the name is taken"};
    JavaType *type =
        registered(loader, file->name) ? NULL : derive_class(loader, &draft, NULL, &failure);
    if (!type)
        diagnostics_error(loader->diagnostics, "%s: cannot define %s: %s: %s", file->location,
                          file->name, failure.error_class, failure.message);
    return type;
}

JavaType *loader_synthesize_class(Loader *loader, const char *name, uint16_t access,
                                  JavaType *super, JavaType *const *interfaces,
                                  uint32_t interface_count, const JavaType *host) {
    JavaType draft = draft_beside(host, symbol_intern(loader->symbols, name), access);
    draft.super = super ? super : loader_core_type(loader, "java/lang/Object");
    if (registered(loader, draft.name) || class_path_find_class(loader->class_path, name))
        return NULL;
    for (uint32_t i = 0; i < interface_count; i++)
        VECTOR_PUSH(loader->arena, draft.interfaces, interfaces[i]);
    return register_type(loader, &draft);
}

/* In the order of their ids, the subtypes each come after those that they inherit from. */
void loader_add_interface(Loader *loader, JavaType *type, JavaType *interface) {
    VECTOR_PUSH(loader->arena, type->interfaces, interface);
    VECTOR_EACH(heir, loader->types) {
        if (!heir || heir->component || heir->kind != KIND_REFERENCE ||
            !type_is_subtype(heir, type))
            continue;
        heir->supertypes.count = 0;
        gather_supertypes(loader, heir);
        VECTOR_PUSH(loader->arena, heir->supertypes, heir);
    }
}
