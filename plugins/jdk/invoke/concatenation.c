/* Concatenates strings as StringConcatFactory specifies.
 *
 * A site is one call. All sites whose values and constant texts come in the same order share a
 * method, which measures the result, allocates it once, and fills it from the end. */
#include "emit.h"
#include "invoke/dynamic.h"

#include <string.h>

#define HELPER "java/lang/StringConcatHelper"
#define HOLDER "java/lang/Concatenations"
#define STRING "Ljava/lang/String;"

/* A method's shape has one letter for each parameter: a kind, or this for a text that is known not
 * to be null. */
enum { SHAPE_TEXT = 'T' };

/* The marks in a recipe. */
enum { RECIPE_VALUE = 1, RECIPE_CONSTANT = 2 };

/* Longer concatenations are done in steps, so that a method stays within 255 parameter slots. */
enum { PIECE_LIMIT = 64 };

static const char *parameter_of(aotc_build *build, char letter) {
    if (letter == SHAPE_TEXT) return STRING;
    return letter == 'L' ? "Ljava/lang/Object;" : aotc_format(build, "%c", letter);
}

/* The helper measures and writes the other kinds itself. */
static bool is_written_as_text(char letter) {
    return strchr("TLFD", letter) != NULL;
}

static aotc_value *prepare(aotc_build *build, aotc_graph *graph, aotc_value *value, char letter) {
    if (letter == 'L')
        return aotc_emit_call(build, graph, jdk_method(build, HELPER, "stringOf", NULL), &value, 1);
    if (letter != 'F' && letter != 'D') return value;
    const char *descriptor = aotc_format(build, "(%c)" STRING, letter);
    return aotc_emit_call(build, graph,
                          jdk_method(build, "java/lang/String", "valueOf", descriptor), &value, 1);
}

static const char *written_as(aotc_build *build, char letter) {
    return is_written_as_text(letter) ? STRING : parameter_of(build, letter);
}

static aotc_method *measurer_of(aotc_build *build, char letter) {
    return jdk_method(build, HELPER, "mix",
                      aotc_format(build, "(J%s)J", written_as(build, letter)));
}

/* Writes values[--*count] before `position`. From JDK 25 on, the helper writes a text with it. */
static aotc_value *emit_prepend(aotc_build *build, aotc_graph *graph, aotc_value *position,
                                aotc_value *bytes, const char *shape, aotc_value *const *values,
                                size_t *count) {
    const char *type = written_as(build, shape[--*count]);
    aotc_value *value = values[*count];
    aotc_method *plain = aotc_find_method(build, jdk_type(build, HELPER), "prepend",
                                          aotc_format(build, "(J[B%s)J", type));
    if (plain) return aotc_emit_call(build, graph, plain, JDK_VALUES(position, bytes, value));
    bool follows_text = *count > 0 && is_written_as_text(shape[*count - 1]);
    aotc_value *text = follows_text ? values[--*count] : jdk_emit_string(build, graph, "");
    aotc_method *with_text =
        jdk_method(build, HELPER, "prepend", aotc_format(build, "(J[B%s" STRING ")J", type));
    return aotc_emit_call(build, graph, with_text, JDK_VALUES(position, bytes, value, text));
}

static void build_shape(aotc_build *build, aotc_graph *graph, void *data) {
    const char *shape = data;
    size_t count = strlen(shape);
    aotc_value *values[JDK_ARGUMENT_LIMIT];
    aotc_value *position = aotc_emit_integer(build, graph, 'J', 0); /* a length, with a coder */
    for (size_t index = 0; index < count; index++) {
        values[index] = prepare(build, graph, aotc_graph_argument(graph, index), shape[index]);
        position = aotc_emit_call(build, graph, measurer_of(build, shape[index]),
                                  JDK_VALUES(position, values[index]));
    }
    aotc_value *bytes =
        aotc_emit_call(build, graph, jdk_method(build, HOLDER, "allocate", NULL), &position, 1);
    while (count > 0)
        position = emit_prepend(build, graph, position, bytes, shape, values, &count);
    aotc_method *finish = jdk_method(build, HOLDER, "finish", NULL);
    aotc_emit_return(build, graph,
                     aotc_emit_call(build, graph, finish, JDK_VALUES(bytes, position)));
}

static aotc_method *method_for(aotc_build *build, const char *shape) {
    char *name = aotc_format(build, "join%s", shape);
    aotc_type *holder = jdk_type(build, HOLDER);
    aotc_method *method = aotc_recall(build, holder, name);
    if (method) return method;

    const char *parameters = "";
    for (const char *letter = shape; *letter; letter++)
        parameters = aotc_format(build, "%s%s", parameters, parameter_of(build, *letter));
    method = aotc_add_method(build, holder, name, aotc_format(build, "(%s)" STRING, parameters),
                             AOTC_ACC_STATIC | AOTC_ACC_SYNTHETIC);
    aotc_build_body(build, method, build_shape, name + strlen("join"));
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN | AOTC_METHOD_NEVER_INLINE);
    aotc_remember(build, holder, name, method);
    return method;
}

typedef struct {
    char shape[JDK_ARGUMENT_LIMIT];
    aotc_value *values[JDK_ARGUMENT_LIMIT];
    size_t count;
} Call;

static void add_value(Call *call, aotc_value *value, char letter) {
    call->shape[call->count] = letter;
    call->values[call->count++] = value;
}

static void add_text(aotc_build *build, aotc_graph *graph, Call *call, const char *text) {
    if (*text) add_value(call, jdk_emit_string(build, graph, text), SHAPE_TEXT);
}

static aotc_value *finish_call(aotc_build *build, aotc_graph *graph, Call *call) {
    call->shape[call->count] = '\0';
    size_t count = call->count;
    call->count = 0;
    return aotc_emit_call(build, graph, method_for(build, call->shape), call->values, count);
}

aotc_value *jdk_emit_concatenation(aotc_build *build, aotc_graph *graph, const JdkPiece *pieces,
                                   size_t count, const char *suffix) {
    Call call = {.count = 0};
    for (size_t index = 0; index < count; index++) {
        if (index > 0 && index % PIECE_LIMIT == 0)
            add_value(&call, finish_call(build, graph, &call), SHAPE_TEXT);
        char kind = jdk_descriptor_kind(pieces[index].descriptor);
        add_text(build, graph, &call, pieces[index].prefix);
        add_value(&call, pieces[index].value, (char)(strchr("BS", kind) ? 'I' : kind));
    }
    add_text(build, graph, &call, suffix);
    return finish_call(build, graph, &call);
}

/* The text up to the recipe's next value, or NULL when a constant is not a string. */
static const char *read_text(aotc_build *build, const aotc_dynamic_site *site, const char **recipe,
                             size_t *next_constant) {
    const char *text = "";
    for (;; (*recipe)++) {
        size_t length = strcspn(*recipe, (char[]){RECIPE_VALUE, RECIPE_CONSTANT, 0});
        text = aotc_format(build, "%s%.*s", text, (int)length, *recipe);
        *recipe += length;
        if (**recipe != RECIPE_CONSTANT) return text;
        const aotc_pool_entry *constant =
            jdk_bootstrap_argument(site, (*next_constant)++, JDK_TAG_STRING);
        if (!constant) return NULL;
        text = aotc_format(build, "%s%s", text, constant->text);
    }
}

static const char *recipe_of(aotc_build *build, const aotc_dynamic_site *site) {
    if (strcmp(site->bootstrap.name, "makeConcat") == 0)
        return memset(aotc_allocate(build, site->argument_count + 1), RECIPE_VALUE,
                      site->argument_count);
    const aotc_pool_entry *recipe = jdk_bootstrap_argument(site, 0, JDK_TAG_STRING);
    return recipe ? recipe->text : NULL;
}

aotc_value *jdk_link_concatenation(aotc_build *build, aotc_graph *graph,
                                   const aotc_dynamic_site *site) {
    const char *recipe = recipe_of(build, site);
    if (!recipe) return NULL;
    JdkPiece pieces[JDK_ARGUMENT_LIMIT];
    size_t next_constant = 1;
    for (size_t index = 0; index < site->argument_count; index++) {
        const char *prefix = read_text(build, site, &recipe, &next_constant);
        if (!prefix || *recipe++ != RECIPE_VALUE) return NULL;
        pieces[index] =
            (JdkPiece){prefix, site->arguments[index],
                       aotc_parameter_descriptor(build, site->constant.descriptor, index)};
    }
    const char *suffix = read_text(build, site, &recipe, &next_constant);
    if (!suffix || *recipe) return NULL;
    return jdk_emit_concatenation(build, graph, pieces, site->argument_count, suffix);
}
