/* Decides GraalVM's `onlyWith`. A condition's code runs as a class initialiser would at build time,
 * so one that depends on the machine or on a JVM is unknown. */
#include "substitute.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Substitution *substitution;
    aotc_method *constructor, *test;
    aotc_field *result;
    Verdict verdict;
} Question;

static Verdict verdict_of(bool holds) {
    return holds ? CONDITION_HOLDS : CONDITION_FAILS;
}

static bool is_built_in(const char *name) {
    return strncmp(name, "com/oracle/svm/", strlen("com/oracle/svm/")) == 0;
}

/* GraalVM's own conditions are known by their names, such as JDK11OrLater. */
static Verdict decide_built_in(aotc_build *build, const char *name) {
    const char *simple_name = strrchr(name, '/') + 1;
    if (strcmp(simple_name, "TargetClass$AlwaysIncluded") == 0) return CONDITION_HOLDS;
    if (strncmp(simple_name, "JDK", 3) != 0) return CONDITION_UNKNOWN;
    char *rest = NULL;
    long bound = strtol(simple_name + 3, &rest, 10);
    long release = strtol(aotc_setting(build, "jdk-release"), NULL, 10);
    if (strcmp(rest, "OrLater") == 0) return verdict_of(release >= bound);
    return strcmp(rest, "OrEarlier") == 0 ? verdict_of(release <= bound) : CONDITION_UNKNOWN;
}

/* A predicate of a class is given the target's name, and that of a member its class. */
static aotc_object *predicate_argument(aotc_build *build, const Question *question) {
    const char *target_name = question->substitution->target_name;
    aotc_type *type = aotc_method_owner(question->test);
    if (aotc_find_method(build, type, "test", "(Ljava/lang/Class;)Z")) {
        aotc_type *target = aotc_find_type(build, target_name);
        return target ? aotc_class_object(build, target) : NULL;
    }
    return aotc_string(build, aotc_replace_character(build, target_name, '/', '.'));
}

static void build_question(aotc_build *build, aotc_graph *graph, void *data) {
    const Question *question = data;
    aotc_value *arguments[2] = {
        aotc_emit_new(build, graph, aotc_method_owner(question->constructor))};
    size_t count = 1;
    aotc_emit_call(build, graph, question->constructor, arguments, 1);
    if (strcmp(aotc_method_name(question->test), "test") == 0)
        arguments[count++] = aotc_emit_object(build, graph, predicate_argument(build, question));
    aotc_emit_store_field(build, graph, question->result, NULL,
                          aotc_emit_dispatch(build, graph, question->test, arguments, count));
    aotc_emit_return(build, graph, NULL);
}

static Verdict run(aotc_build *build, Question *question, const char *name) {
    aotc_type *type = aotc_find_type(build, name);
    if (!type || aotc_type_access(type) & AOTC_ACC_ABSTRACT) return CONDITION_UNKNOWN;
    question->constructor = aotc_find_method(build, type, "<init>", "()V");
    question->test = aotc_resolve_method(build, type, "getAsBoolean", "()Z");
    if (!question->test)
        question->test = aotc_resolve_method(build, type, "test", "(Ljava/lang/Object;)Z");
    if (!question->constructor || !question->test) return CONDITION_UNKNOWN;

    aotc_type *asker = aotc_new_class(
        build,
        aotc_format(build, "%s$onlyWith/%s", aotc_type_name(question->substitution->type), name),
        AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC, aotc_find_type(build, "java/lang/Object"), NULL, 0,
        NULL);
    question->result = aotc_add_field(build, asker, "result", "Z", AOTC_ACC_STATIC);
    aotc_build_body(build, aotc_add_method(build, asker, "<clinit>", "()V", AOTC_ACC_STATIC),
                    build_question, question);
    if (aotc_initialize(build, asker)) return CONDITION_UNKNOWN;
    return verdict_of(aotc_get_field(build, NULL, question->result).integer);
}

static Verdict decide(aotc_build *build, const Substitution *substitution, const char *name) {
    if (!name) return CONDITION_UNKNOWN;
    if (is_built_in(name)) return decide_built_in(build, name);
    Question *question = aotc_recall(build, substitution, name);
    if (question) return question->verdict;
    question = aotc_allocate(build, sizeof *question);
    question->substitution = substitution;
    question->verdict = run(build, question, name);
    aotc_remember(build, substitution, name, question);
    return question->verdict;
}

/* The conditions, which older versions of GraalVM allowed only one of. */
static const aotc_element *condition_at(const aotc_annotation *annotation, size_t index) {
    const aotc_element *list = aotc_annotation_element(annotation, "onlyWith");
    if (list && list->tag != '[') return index == 0 ? list : NULL;
    return list && index < list->item_count ? &list->items[index] : NULL;
}

Verdict conditions_decide(aotc_build *build, const Substitution *substitution,
                          const aotc_annotation *annotation) {
    Verdict verdict = CONDITION_HOLDS;
    const aotc_element *condition = NULL;
    for (size_t i = 0; verdict != CONDITION_FAILS && (condition = condition_at(annotation, i));
         i++) {
        Verdict own = decide(build, substitution, substitute_class_name(build, condition));
        if (own != CONDITION_HOLDS) verdict = own;
    }
    return verdict;
}

bool conditions_are_present(const Substitution *substitution) {
    for (size_t i = 0; i < aotc_type_pool_size(substitution->type); i++) {
        const char *text = aotc_type_pool_entry(substitution->type, i).text;
        if (text && strcmp(text, "onlyWith") == 0) return substitution->is_graals;
    }
    return false;
}
