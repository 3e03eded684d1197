/* Lists, and small questions about classes, that the whole plugin uses. */
#ifndef AOTC_WEAVE_SUPPORT_H
#define AOTC_WEAVE_SUPPORT_H

#include <aotc/plugin.h>

#include <string.h>

#define OWN(name) "Laotc/weave/" name ";"
#define ASPECTJ(name) "Lorg/aspectj/lang/" name ";"
#define OBJECT "Ljava/lang/Object;"
#define STRING "Ljava/lang/String;"
#define CLASS "Ljava/lang/Class;"
#define THROWABLE "Ljava/lang/Throwable;"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define NEW(build, Type) ((Type *)aotc_allocate(build, sizeof(Type)))

/* A list in the build's memory. It starts zeroed. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
    }
/* The item is computed first, since that may add to the same list. */
#define PUSH(build, list, ...)                                                                     \
    do {                                                                                           \
        __typeof__(*(list).items) pushed = __VA_ARGS__;                                            \
        (list).items = (__typeof__((list).items))weave_make_room(                                  \
            build, (void *)(list).items, (list).count, sizeof(__typeof__(pushed)));                \
        (list).items[(list).count++] = pushed;                                                     \
    } while (0)
/* Gives a pointer to each item that the list has at the start. */
#define EACH(item, list)                                                                           \
    for (__typeof__(*(list).items) *item = (list).items,                                           \
                                   *item##_end = item ? item + (list).count : item;                \
         item != item##_end; item++)

void *weave_make_room(aotc_build *build, void *items, size_t count, size_t item_size);

typedef LIST(const char *) Texts;
typedef LIST(aotc_type *) Types;

static inline bool weave_equal(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

static inline bool weave_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

typedef struct {
    char kind;
    const char *keyword, *wrapper; /* "int", "Ljava/lang/Integer;" */
} Primitive;

/* NULL for a reference, and for any other word. Void counts. */
const Primitive *weave_primitive(const char *descriptor);
const Primitive *weave_primitive_named(const char *keyword);
char weave_kind(const char *descriptor);

/* A method descriptor, taken apart. */
typedef struct {
    Texts parameters;
    const char *result;
} Shape;

const Shape *weave_shape(aotc_build *build, const char *descriptor);
/* As in source, but with binary names: "int[]", "a.B$C". */
const char *weave_descriptor_name(aotc_build *build, const char *descriptor);

bool weave_is_static(const aotc_method *method);
bool weave_is_constructor(const aotc_method *method);
/* The names in its `throws` clause. */
Texts weave_exceptions(aotc_build *build, const aotc_method *method);
/* The class whose source holds this one, or NULL. */
aotc_type *weave_enclosing_type(aotc_build *build, const aotc_type *type);
/* The variable that holds a parameter on entry. */
int32_t weave_parameter_local(aotc_build *build, const aotc_method *method, size_t index);
/* False only when its bytecode never loads the parameter. */
bool weave_reads_parameter(aotc_build *build, const aotc_method *method, size_t index);

/* An element that is a string or an enum constant, or else `absent`. */
const char *weave_element_text(const aotc_annotation *annotation, const char *name,
                               const char *absent);

/* A message that starts with the method's file, line, class and name. */
void weave_report(aotc_build *build, aotc_severity severity, aotc_method *method, const char *text);

#endif
