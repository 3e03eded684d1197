/* Java's operations as IR, each with the checks and the initialisation that the JVM makes for it.
 * The bytecode parser and plugins both build graphs through these. */
#ifndef AOTC_PARSE_EMIT_H
#define AOTC_PARSE_EMIT_H

#include "ir/builder.h"
#include "parse/parse.h"

struct aotc_graph {
    IrBuilder builder;
    const ParseEnvironment *environment;
    Loader *loader;
    JavaMethod *method;
    IrNode *lock;           /* what a synchronized method holds, or NULL */
    IrNode *caught;         /* while the block hook runs at the start of a handler; or NULL */
    bool is_exiting;        /* an exit hook is running */
    bool doubts_interfaces; /* the verifier's verdict on the present instruction */

    /* Where emit_throw goes inside the method, with the exception in this variable; or NULL. */
    IrLabel *catcher;
    uint32_t exception_variable;

    VECTOR(const char *) authors; /* the plugins that have added to the graph */
    struct Rewriting *rewriting;  /* the API's, once the graph is whole */
};

/* Reports that what the authors have built is wrong, and returns false. */
bool emit_refuse(Emitter *emitter, const char *fault);
/* Verifies a clean graph if it has authors, whatever the options say. */
bool emit_verify_authors(Emitter *emitter);

IrNode *emit_constant(Emitter *emitter, Kind kind, int64_t bits);
IrNode *emit_string(Emitter *emitter, const char *text);
IrNode *emit_class_object(Emitter *emitter, JavaType *type);
IrNode *emit_compare(Emitter *emitter, IrCondition condition, IrNode *left, IrNode *right);
/* A primitive cast, to a narrow kind too. */
IrNode *emit_convert(Emitter *emitter, IrNode *value, Kind kind);
/* Applies an operation that names no element. `access` matters only to memory operations. */
IrNode *emit_operation(Emitter *emitter, IrOp op, Kind result, Kind access, aotc_order order,
                       IrNode *const *inputs, uint32_t count);

/* What a parameter, result or field of this type is known to be. */
IrStamp emit_declared_stamp(Emitter *emitter, TypeName type);
/* The value, with a stamp that the code before it has proved. */
IrNode *emit_refine(Emitter *emitter, IrNode *value, IrStamp stamp);
void emit_null_check(Emitter *emitter, IrNode *object);
void emit_initialize(Emitter *emitter, JavaType *type);
IrNode *emit_cast(Emitter *emitter, IrNode *object, JavaType *type);
/* Throws if the value is about to pass for an interface that its class does not implement. */
void emit_interface_check(Emitter *emitter, IrNode *value, TypeName declared);
IrNode *emit_instance_of(Emitter *emitter, IrNode *object, JavaType *type);
IrNode *emit_new(Emitter *emitter, JavaType *type);
/* `type` is the array's own type, and has at least `count` dimensions. */
IrNode *emit_new_array(Emitter *emitter, JavaType *type, IrNode *const *lengths, uint32_t count);

/* `object` is NULL for a static field. */
IrNode *emit_load_field(Emitter *emitter, JavaField *field, IrNode *object);
void emit_store_field(Emitter *emitter, JavaField *field, IrNode *object, IrNode *value);
IrNode *emit_array_length(Emitter *emitter, IrNode *array);
IrNode *emit_load_element(Emitter *emitter, Kind kind, IrNode *array, IrNode *index);
void emit_store_element(Emitter *emitter, Kind kind, IrNode *array, IrNode *index, IrNode *value);

/* The arguments begin with the receiver. A call runs exactly `method`; a dispatch selects. */
IrNode *emit_call(Emitter *emitter, JavaMethod *method, IrNode *const *arguments);
IrNode *emit_dispatch(Emitter *emitter, JavaMethod *method, IrNode *const *arguments);
/* Whole instructions, unless the hook of the same name replaces them. */
IrNode *emit_invocation(Emitter *emitter, const aotc_invocation *call);
IrNode *emit_field_access(Emitter *emitter, const aotc_field_access *access);
/* The operation that is a BODY_INTRINSIC method's body. */
IrNode *emit_intrinsic(Emitter *emitter, const JavaMethod *method, IrNode *const *arguments);

/* Runs the exit hooks and releases the method's lock first. `value` is NULL in a void method. */
void emit_return(Emitter *emitter, IrNode *value);
void emit_throw(Emitter *emitter, IrNode *exception);
/* The same, for an exception that is known not to be null. */
void emit_rethrow(Emitter *emitter, IrNode *exception);
/* Throws a new error, made by the constructor that takes a String. */
void emit_failure(Emitter *emitter, LinkFailure failure);
void emit_failure_unless(Emitter *emitter, IrNode *test, LinkFailure failure);

/* Exceptions between emit_try and emit_catch continue after emit_catch, which returns the
 * exception. The builder must be nowhere by then. */
typedef struct {
    IrLabel *outer_handler, *outer_catcher;
} EmitTry;
EmitTry emit_try(Emitter *emitter);
IrNode *emit_catch(Emitter *emitter, EmitTry scope);

#endif
