/* Words the errors of linking as HotSpot does, because programs print them. */
#include "classes/link_error.h"

#include "classes/descriptor.h"
#include "support/text.h"

#include <string.h>

bool link_fail(Arena *arena, LinkFailure *failure, const char *error_class, const char *format,
               ...) {
    if (!failure) return false;
    va_list arguments;
    va_start(arguments, format);
    *failure = (LinkFailure){error_class, arena_vformat(arena, format, arguments)};
    va_end(arguments);
    return false;
}

const char *link_type_name(Arena *arena, const JavaType *type) {
    return text_replace_character(arena, type->name, '/', '.');
}

const char *link_method_name(Arena *arena, const JavaType *owner, const char *name,
                             const char *descriptor) {
    Buffer text = {.arena = arena};
    descriptor_display_type(&text, descriptor_result(descriptor));
    buffer_format(&text, " ");
    if (owner) buffer_format(&text, "%s.", link_type_name(arena, owner));
    buffer_format(&text, "%s", name);
    descriptor_display_parameters(&text, descriptor);
    return buffer_text(&text);
}

static const char *home_of(Arena *arena, const JavaType *type) {
    const JavaModule *own = type->entry ? type->entry->declaration : NULL;
    if (type->origin == ORIGIN_APPLICATION)
        return own ? arena_format(arena, "module %s of loader 'app'", own->name)
                   : "unnamed module of loader 'app'";
    const char *module = type->entry && type->entry->module ? type->entry->module : "java.base";
    return arena_format(arena, "module %s of loader 'bootstrap'", module);
}

const char *link_whereabouts(Arena *arena, const JavaType *type) {
    return arena_format(arena, "%s is in %s", link_type_name(arena, type), home_of(arena, type));
}

const char *link_joint_whereabouts(Arena *arena, const JavaType *first, const JavaType *second) {
    const char *home = home_of(arena, first);
    if (strcmp(home, home_of(arena, second)) != 0)
        return arena_format(arena, "%s; %s", link_whereabouts(arena, first),
                            link_whereabouts(arena, second));
    return arena_format(arena, "%s and %s are in %s", link_type_name(arena, first),
                        link_type_name(arena, second), home);
}
