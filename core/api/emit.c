/* The API's calls that look at values, and that add instructions to a graph. */
#include "api/graphs.h"
#include "classes/resolve.h"

#include <string.h>

#define ADMIT_GRAPH(build, present) ADMIT_EMITTING(build, WHILE_ANALYZING, present)
/* For what an optimiser's pass may emit too. */
#define ADMIT_ARITHMETIC(build, present) ADMIT_EMITTING(build, WITH_GRAPHS, present)
#define EXPECT_KIND(build, value, expected) check_kind(build, __func__, #value, value, expected)
#define EXPECT_AMONG(build, kind, kinds)                                                           \
    EXPECT(build, (kind) && strchr(kinds, kind), "the kind must be one of %s", kinds)

static bool check_kind(aotc_build *build, const char *call, const char *name, const IrNode *value,
                       Kind expected) {
    return value->kind == kind_widened(expected) ||
           api_refuse(build, call, "%s is of kind %c, not %c", name, value->kind, expected);
}

static bool kinds_of(aotc_build *build, const char *call, IrNode *const *values, size_t count,
                     ArgumentKinds *kinds) {
    if (count > API_ARGUMENT_LIMIT) return api_refuse(build, call, "there are too many values");
    for (size_t i = 0; i < count; i++) {
        if (!values || !values[i]) {
            api_refuse_null(build, call, "each of its values");
            return false;
        }
        kinds->text[i] = (char)values[i]->kind;
    }
    kinds->text[count] = '\0';
    return true;
}

/* ---- Questions ---- */

aotc_method *aotc_graph_method(const aotc_graph *graph) {
    return graph->method;
}

uint32_t aotc_graph_line(const aotc_graph *graph) {
    return graph->builder.graph->positions.items[graph->builder.position].line;
}

aotc_value *aotc_graph_argument(const aotc_graph *graph, size_t index) {
    return ITEM_OR_NULL(graph->builder.graph->parameters, index);
}

aotc_value *aotc_graph_exception(const aotc_graph *graph) {
    return graph->caught;
}

char aotc_value_kind(const aotc_value *value) {
    return (char)value->kind;
}

bool aotc_value_constant(aotc_build *build, aotc_value *value, aotc_constant *constant) {
    int64_t bits = 0;
    if (!ADMIT(build, WITH_GRAPHS, value && constant) ||
        !ir_is_constant(ir_unrefined(value), &bits))
        return false;
    *constant = api_constant(build->host, value->kind, bits);
    return true;
}

bool aotc_same_value(aotc_value *first, aotc_value *second) {
    return first && second && ir_unrefined(first) == ir_unrefined(second);
}

aotc_type *aotc_value_type(aotc_build *build, aotc_value *value) {
    if (!ADMIT(build, WITH_GRAPHS, value) || value->kind != KIND_REFERENCE) return NULL;
    aotc_constant constant;
    if (aotc_value_constant(build, value, &constant)) return aotc_object_type(constant.object);
    return api_graph_type(build->host, ir_current(value)->stamp.type);
}

aotc_definition aotc_value_definition(aotc_build *build, aotc_value *value) {
    if (!ADMIT(build, WITH_GRAPHS, value)) return (aotc_definition){.operation = ""};
    const IrNode *node = ir_unrefined(value);
    const IrOpInfo *op = &ir_ops[node->op];
    return (aotc_definition){
        .operation = op->name,
        .method = op->element == IR_METHOD ? api_graph_method(build->host, node->element) : NULL,
        .field = op->element == IR_FIELD ? api_graph_field(build->host, node->element) : NULL,
        .inputs = node->inputs.items,
        .input_count = node->inputs.count,
    };
}

/* ---- Arithmetic ---- */

aotc_value *aotc_emit_constant(aotc_build *build, aotc_graph *graph, char kind,
                               aotc_constant value) {
    Phase phases = kind == 'L' && value.object ? WHILE_ANALYZING : WITH_GRAPHS;
    if (!ADMIT(build, phases, graph) || !EXPECT_AMONG(build, kind, "VZBCSIJFDL")) return NULL;
    return emit_constant(graph, kind_widened((Kind)kind), api_bits((Kind)kind, value));
}

aotc_value *aotc_emit_integer(aotc_build *build, aotc_graph *graph, char kind, int64_t value) {
    if (!ADMIT(build, WITH_GRAPHS, graph) || !EXPECT_AMONG(build, kind, "VZBCSIJ")) return NULL;
    return aotc_emit_constant(build, graph, kind, (aotc_constant){.integer = value});
}

aotc_value *aotc_emit_object(aotc_build *build, aotc_graph *graph, aotc_object *object) {
    if (!ADMIT(build, object ? WHILE_ANALYZING : WITH_GRAPHS, graph)) return NULL;
    return aotc_emit_constant(build, graph, 'L', (aotc_constant){.object = object});
}

aotc_value *aotc_emit_convert(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind) {
    if (!ADMIT_ARITHMETIC(build, graph && value) || !EXPECT_AMONG(build, kind, "ZBCSIJFD") ||
        !EXPECT_AMONG(build, (char)value->kind, "IJFD"))
        return NULL;
    return emit_convert(graph, value, (Kind)kind);
}

aotc_value *aotc_emit_compare(aotc_build *build, aotc_graph *graph, unsigned outcomes,
                              aotc_value *left, aotc_value *right) {
    _Static_assert((int)AOTC_LESS == (int)IR_LESS && (int)AOTC_EQUAL == (int)IR_EQUAL &&
                       (int)AOTC_GREATER == (int)IR_GREATER,
                   "outcomes are passed on as they are");
    if (!ADMIT_ARITHMETIC(build, graph && left && right) ||
        !EXPECT_KIND(build, right, left->kind) || !EXPECT_AMONG(build, (char)left->kind, "IJFDL"))
        return NULL;
    bool is_equality = outcomes == AOTC_EQUAL || outcomes == AOTC_NOT_EQUAL;
    bool is_order = outcomes <= (AOTC_LESS | AOTC_EQUAL | AOTC_GREATER);
    if (!EXPECT(build, left->kind == KIND_REFERENCE ? is_equality : is_order,
                "kind %c cannot be compared for the outcomes %u", left->kind, outcomes))
        return NULL;
    return emit_compare(graph, (IrCondition)outcomes, left, right);
}

aotc_value *aotc_emit_operation(aotc_build *build, aotc_graph *graph, const char *operation,
                                char kind, aotc_order order, aotc_value *const *inputs,
                                size_t count) {
    ArgumentKinds kinds;
    Kind result = KIND_VOID;
    if (!ADMIT_ARITHMETIC(build, graph && operation) ||
        !kinds_of(build, __func__, inputs, count, &kinds) ||
        !api_check_operation(build, __func__, operation, (Kind)kind, kinds.text, &result))
        return NULL;
    IrOp op = ir_op_named(operation);
    bool needs_analysis = (ir_ops[op].traits & IR_THROWS) || op == IR_AT_BUILD_TIME ||
                          op == IR_CLASS_OF || op == IR_CURRENT_THREAD;
    if (needs_analysis && !api_check_phase(build, __func__, WHILE_ANALYZING)) return NULL;
    return emit_operation(graph, op, result, (Kind)kind, order, inputs, (uint32_t)count);
}

/* ---- Objects ---- */

void aotc_emit_initialize(aotc_build *build, aotc_graph *graph, aotc_type *type) {
    if (ADMIT_GRAPH(build, graph && type)) emit_initialize(graph, type);
}

aotc_value *aotc_emit_new(aotc_build *build, aotc_graph *graph, aotc_type *type) {
    if (!ADMIT_GRAPH(build, graph && type) ||
        !EXPECT(build, api_is_concrete_class(type), "%s cannot have instances", type->name))
        return NULL;
    return emit_new(graph, type);
}

aotc_value *aotc_emit_new_array(aotc_build *build, aotc_graph *graph, aotc_type *array_type,
                                aotc_value *length) {
    if (!ADMIT_GRAPH(build, graph && array_type && length) ||
        !EXPECT(build, array_type->component, "%s is no array type", array_type->name) ||
        !EXPECT_KIND(build, length, KIND_INT))
        return NULL;
    return emit_new_array(graph, array_type, &length, 1);
}

aotc_value *aotc_emit_cast(aotc_build *build, aotc_graph *graph, aotc_value *object,
                           aotc_type *type) {
    if (!ADMIT_GRAPH(build, graph && object && type) ||
        !EXPECT_KIND(build, object, KIND_REFERENCE) || !EXPECT_AMONG(build, (char)type->kind, "L"))
        return NULL;
    return emit_cast(graph, object, type);
}

aotc_value *aotc_emit_instance_of(aotc_build *build, aotc_graph *graph, aotc_value *object,
                                  aotc_type *type) {
    if (!ADMIT_GRAPH(build, graph && object && type) ||
        !EXPECT_KIND(build, object, KIND_REFERENCE) || !EXPECT_AMONG(build, (char)type->kind, "L"))
        return NULL;
    return emit_instance_of(graph, object, type);
}

/* ---- Fields and elements ---- */

static bool check_holder(aotc_build *build, const char *call, const JavaField *field,
                         const IrNode *object) {
    if (field_is_static(field) ? !object : object && object->kind == KIND_REFERENCE) return true;
    return api_refuse(build, call, "%s takes %s", aotc_field_display_name(build, field),
                      field_is_static(field) ? "NULL for the object" : "an object");
}

static TypeName type_name_of(const JavaType *type) {
    return (TypeName){KIND_REFERENCE, type->name};
}

static aotc_field_access fit_access(aotc_build *build, const char *call, Emitter *graph,
                                    aotc_field_access access) {
    const JavaField *field = access.field;
    if (access.object)
        access.object =
            api_fit(build, call, graph, access.object, type_name_of(field->owner), "the object");
    if (access.value)
        access.value = api_fit(build, call, graph, access.value, field->type, "the value");
    return access;
}

aotc_value *aotc_emit_load_field(aotc_build *build, aotc_graph *graph, aotc_field *field,
                                 aotc_value *object) {
    if (!ADMIT_GRAPH(build, graph && field) || !check_holder(build, __func__, field, object))
        return NULL;
    aotc_field_access load =
        fit_access(build, __func__, graph, (aotc_field_access){field, object, NULL});
    IrNode *replacement = api_offer_field_access(build->host, build, graph, &load);
    return replacement ? replacement : emit_load_field(graph, field, load.object);
}

void aotc_emit_store_field(aotc_build *build, aotc_graph *graph, aotc_field *field,
                           aotc_value *object, aotc_value *value) {
    if (!ADMIT_GRAPH(build, graph && field && value) ||
        !check_holder(build, __func__, field, object) ||
        !EXPECT_KIND(build, value, field->type.kind))
        return;
    aotc_field_access store =
        fit_access(build, __func__, graph, (aotc_field_access){field, object, value});
    if (!api_offer_field_access(build->host, build, graph, &store))
        emit_store_field(graph, field, store.object, store.value);
}

aotc_value *aotc_emit_static_address(aotc_build *build, aotc_graph *graph, aotc_field *field) {
    if (!ADMIT_GRAPH(build, graph && field) ||
        !EXPECT(build, field_is_static(field), "%s is not static; use aotc_field_offset",
                aotc_field_display_name(build, field)))
        return NULL;
    analysis_expose_field(build->host->universe, field);
    return ir_build(&graph->builder, IR_SHAPE(IR_STATIC_ADDRESS, KIND_LONG, .element = field->id),
                    NULL, 0);
}

/* The elements of a boolean array may be taken for bytes, as the bytecode does. */
static IrNode *fit_array(aotc_build *build, const char *call, Emitter *graph, IrNode *array,
                         char kind) {
    const JavaType *known = graph->loader->types.items[array->stamp.type];
    bool is_boolean = known && known->component && known->component->kind == KIND_BOOLEAN;
    if (kind == 'B' && is_boolean) return array;
    char name[] = {'[', kind, '\0'};
    TypeName type = {KIND_REFERENCE, symbol_intern(graph->loader->symbols,
                                                   kind == 'L' ? "[Ljava/lang/Object;" : name)};
    return api_fit(build, call, graph, array, type, "the array");
}

aotc_value *aotc_emit_load_element(aotc_build *build, aotc_graph *graph, char kind,
                                   aotc_value *array, aotc_value *index) {
    if (!ADMIT_GRAPH(build, graph && array && index) || !EXPECT_AMONG(build, kind, "ZBCSIJFDL") ||
        !EXPECT_KIND(build, array, KIND_REFERENCE) || !EXPECT_KIND(build, index, KIND_INT))
        return NULL;
    array = fit_array(build, __func__, graph, array, kind);
    return emit_load_element(graph, (Kind)kind, array, index);
}

void aotc_emit_store_element(aotc_build *build, aotc_graph *graph, char kind, aotc_value *array,
                             aotc_value *index, aotc_value *value) {
    if (ADMIT_GRAPH(build, graph && array && index && value) &&
        EXPECT_AMONG(build, kind, "ZBCSIJFDL") && EXPECT_KIND(build, array, KIND_REFERENCE) &&
        EXPECT_KIND(build, index, KIND_INT) && EXPECT_KIND(build, value, (Kind)kind))
        emit_store_element(graph, (Kind)kind, fit_array(build, __func__, graph, array, kind), index,
                           value);
}

/* ---- Calls ---- */

static bool check_arguments(aotc_build *build, const char *call, const JavaMethod *method,
                            IrNode *const *arguments, size_t count) {
    ArgumentKinds given, expected = api_argument_kinds(method);
    if (!kinds_of(build, call, arguments, count, &given)) return false;
    return strcmp(given.text, expected.text) == 0 ||
           api_refuse(build, call, "%s takes arguments of the kinds (%s), not (%s)",
                      api_method_name(build, method), expected.text, given.text);
}

static IrNode **fit_arguments(aotc_build *build, const char *call, Emitter *graph,
                              const JavaMethod *method, IrNode *const *arguments, size_t count) {
    IrNode **fitted = ARENA_ARRAY(graph->builder.graph->arena, IrNode *, count);
    size_t first = !method_is_static(method);
    for (size_t i = 0; i < count; i++)
        fitted[i] = i < first
                        ? api_fit(build, call, graph, arguments[i], type_name_of(method->owner),
                                  "the receiver")
                        : api_fit(build, call, graph, arguments[i],
                                  method->signature->parameters.items[i - first], "an argument");
    return fitted;
}

aotc_value *aotc_emit_call(aotc_build *build, aotc_graph *graph, aotc_method *method,
                           aotc_value *const *arguments, size_t count) {
    if (!ADMIT_GRAPH(build, graph && method) ||
        !check_arguments(build, __func__, method, arguments, count))
        return NULL;
    return emit_call(graph, method,
                     fit_arguments(build, __func__, graph, method, arguments, count));
}

aotc_value *aotc_emit_dispatch(aotc_build *build, aotc_graph *graph, aotc_method *method,
                               aotc_value *const *arguments, size_t count) {
    if (!ADMIT_GRAPH(build, graph && method) ||
        !check_arguments(build, __func__, method, arguments, count))
        return NULL;
    arguments = fit_arguments(build, __func__, graph, method, arguments, count);
    return method_is_static(method) ? emit_call(graph, method, arguments)
                                    : emit_dispatch(graph, method, arguments);
}

/* ---- Whole instructions ---- */

aotc_value *aotc_emit_invocation(aotc_build *build, aotc_graph *graph,
                                 const aotc_invocation *call) {
    if (!ADMIT_GRAPH(build, graph && call && call->method && call->named_type && call->descriptor))
        return NULL;
    JavaMethod called = *call->method;
    called.signature = loader_signature(build->host->loader, call->descriptor);
    const JavaMethod *method =
        method_is_signature_polymorphic(call->method) ? &called : call->method;
    if (!EXPECT(build, called.signature, "'%s' is no method descriptor", call->descriptor) ||
        !check_arguments(build, __func__, method, call->arguments, call->argument_count))
        return NULL;
    aotc_invocation fitted = *call;
    fitted.arguments =
        fit_arguments(build, __func__, graph, method, call->arguments, call->argument_count);
    return emit_invocation(graph, &fitted);
}

aotc_value *aotc_emit_field_access(aotc_build *build, aotc_graph *graph,
                                   const aotc_field_access *access) {
    if (!ADMIT_GRAPH(build, graph && access && access->field) ||
        !check_holder(build, __func__, access->field, access->object) ||
        (access->value && !EXPECT_KIND(build, access->value, access->field->type.kind)))
        return NULL;
    aotc_field_access fitted = fit_access(build, __func__, graph, *access);
    return emit_field_access(graph, &fitted);
}

/* ---- Leaving ---- */

void aotc_emit_return(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    if (!ADMIT_GRAPH(build, graph)) return;
    Kind expected = kind_widened(graph->method->signature->result.kind);
    Kind given = value ? value->kind : KIND_VOID;
    if (EXPECT(build, given == expected, "%s returns kind %c, not %c",
               api_method_name(build, graph->method), expected, given))
        emit_return(graph, given == KIND_VOID
                               ? NULL
                               : api_fit(build, __func__, graph, value,
                                         graph->method->signature->result, "the result"));
}

void aotc_emit_throw(aotc_build *build, aotc_graph *graph, aotc_value *exception) {
    if (!ADMIT_GRAPH(build, graph && exception) || !EXPECT_KIND(build, exception, KIND_REFERENCE))
        return;
    TypeName throwable = type_name_of(loader_core_type(graph->loader, "java/lang/Throwable"));
    emit_throw(graph, api_fit(build, __func__, graph, exception, throwable, "the exception"));
}

void aotc_emit_failure(aotc_build *build, aotc_graph *graph, const char *class_name,
                       const char *message) {
    if (!ADMIT_GRAPH(build, graph && class_name && message)) return;
    JavaType *type = aotc_find_type(build, class_name);
    JavaType *throwable = loader_core_type(build->host->loader, "java/lang/Throwable");
    if (EXPECT(build,
               type && type_is_subtype(type, throwable) &&
                   aotc_find_method(build, type, "<init>", "(Ljava/lang/String;)V"),
               "%s is no Throwable with a constructor that takes a String", class_name))
        emit_failure(graph, (LinkFailure){type->name, message});
}
