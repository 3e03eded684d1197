/* Generates the subclasses of aotc.reflect.Invoker. Each has one method, which picks a member by
 * the invoker's index, and calls it with arguments that have been checked and converted. */
#include "primitives.h"
#include "reflect.h"

enum { BATCH_LIMIT = 32, ARGUMENT_LIMIT = 256, REFERENCE_SIZE = 4 };
enum { SELF, RECEIVER, ARGUMENTS, FIRST }; /* the arguments of Invoker.run */

typedef struct {
    Member *members[BATCH_LIMIT];
    size_t count;
    bool is_direct;
} Batch;

static aotc_value *emit_arithmetic(aotc_build *build, aotc_graph *graph, const char *operation,
                                   aotc_value *left, int64_t right) {
    aotc_value *inputs[] = {left, aotc_emit_integer(build, graph, 'J', right)};
    return aotc_emit_operation(build, graph, operation, 'J', AOTC_PLAIN, inputs, 2);
}

/* The array is known to be long enough. */
static aotc_value *emit_argument(aotc_build *build, aotc_graph *graph, size_t index,
                                 const char *descriptor) {
    aotc_value *first = aotc_graph_argument(graph, FIRST);
    first = aotc_emit_convert(build, graph, first, 'J');
    aotc_value *inputs[] = {
        aotc_graph_argument(graph, ARGUMENTS),
        emit_arithmetic(build, graph, "add",
                        emit_arithmetic(build, graph, "multiply", first, REFERENCE_SIZE),
                        aotc_array_base_offset(build) + (int64_t)index * REFERENCE_SIZE)};
    aotc_value *box = aotc_emit_operation(build, graph, "load_raw", 'L', AOTC_PLAIN, inputs, 2);
    return primitive_emit_unbox(build, graph, box, descriptor[0], NULL);
}

static void emit_result(aotc_build *build, aotc_graph *graph, aotc_value *result,
                        const char *descriptor) {
    aotc_emit_return(build, graph,
                     descriptor[0] == 'V'
                         ? aotc_emit_object(build, graph, NULL)
                         : primitive_emit_box(build, graph, result, descriptor[0]));
}

/* Other plugins bring in parts of the JDK when they see a call that needs them. */
static aotc_value *emit_call(aotc_build *build, aotc_graph *graph, const Member *member,
                             const aotc_invocation *call) {
    if (member->is_likely && aotc_type_origin(member->owner) == AOTC_FROM_JDK)
        return aotc_emit_invocation(build, graph, call);
    return (call->is_direct ? aotc_emit_call : aotc_emit_dispatch)(
        build, graph, call->method, call->arguments, call->argument_count);
}

static void emit_member(aotc_build *build, aotc_graph *graph, const Member *member,
                        bool is_direct) {
    if (member->field) {
        emit_result(build, graph, aotc_emit_static_address(build, graph, member->field), "J");
        return;
    }
    aotc_value *arguments[ARGUMENT_LIMIT];
    size_t count = 0;
    if (!(member->access & AOTC_ACC_STATIC))
        arguments[count++] = aotc_graph_argument(graph, RECEIVER);
    const char *parameter = NULL;
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, member->descriptor, i)); i++)
        arguments[count++] = emit_argument(build, graph, i, parameter);
    is_direct |= member->name[0] == '<' || member->access & AOTC_ACC_STATIC;
    aotc_invocation call = {member->method, member->owner, member->descriptor,
                            is_direct,      arguments,     count};
    aotc_value *result = emit_call(build, graph, member, &call);
    emit_result(build, graph, result, aotc_result_descriptor(build, member->descriptor));
}

static aotc_field *index_field(aotc_build *build) {
    return aotc_find_field(build, reflect_type(build, "Invoker"), "index");
}

static void build_run(aotc_build *build, aotc_graph *graph, void *data) {
    const Batch *batch = data;
    aotc_value *index =
        aotc_emit_load_field(build, graph, index_field(build), aotc_graph_argument(graph, SELF));
    for (size_t i = 0; i + 1 < batch->count; i++) {
        aotc_label *chosen = aotc_new_label(build, graph, false);
        aotc_label *next = aotc_new_label(build, graph, false);
        aotc_value *own = aotc_emit_integer(build, graph, 'I', (int64_t)i);
        aotc_emit_branch(build, graph, aotc_emit_compare(build, graph, AOTC_EQUAL, index, own),
                         chosen, next);
        aotc_bind_label(build, graph, chosen);
        emit_member(build, graph, batch->members[i], batch->is_direct);
        aotc_bind_label(build, graph, next);
    }
    emit_member(build, graph, batch->members[batch->count - 1], batch->is_direct);
}

static void define_invoker(aotc_build *build, Description *class, Batch *batch) {
    const char *name = aotc_format(build, "aotc/reflect/Invoker/%s$%zu",
                                   aotc_type_name(class->type), class->invokers++);
    aotc_type *type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                                     reflect_type(build, "Invoker"), NULL, 0, NULL);
    aotc_method *run = aotc_add_method(build, type, "run",
                                       "(Ljava/lang/Object;[Ljava/lang/Object;I)Ljava/lang/Object;",
                                       AOTC_ACC_PUBLIC);
    aotc_build_body(build, run, build_run, batch);
    aotc_add_method_flags(build, run, AOTC_METHOD_HIDDEN | AOTC_METHOD_NEVER_INLINE);
    if (!batch->members[0]->is_likely) aotc_add_method_flags(build, run, AOTC_METHOD_UNLIKELY);
    for (size_t i = 0; i < batch->count; i++) {
        aotc_object *invoker = aotc_new_instance(build, type);
        aotc_set_field(build, invoker, index_field(build), (aotc_constant){.integer = (int64_t)i});
        reflect_set_object(build, batch->members[i]->data,
                           batch->is_direct ? "directInvoker" : "invoker", invoker);
    }
}

void invokers_make(aotc_build *build, Description *class, const List *members, bool are_direct) {
    for (size_t next = 0; next < members->count;) {
        Batch *batch = aotc_allocate(build, sizeof *batch);
        batch->is_direct = are_direct;
        while (batch->count < BATCH_LIMIT && next < members->count)
            batch->members[batch->count++] = members->items[next++];
        define_invoker(build, class, batch);
    }
}
