/* What the interpreter and the linker, which is the Java package aotc.interpret, ask of each other.
 *
 * The linker decides what every name means. The interpreter reads, verifies and runs bytecode, and
 * asks once for each instruction that names something. Texts are addresses of modified UTF-8. */
#ifndef AOTC_RUNTIME_INTERPRETER_INTERFACE_H
#define AOTC_RUNTIME_INTERPRETER_INTERFACE_H

#include "runtime/layout.h"

/* ---- Exported from Java ---- */

/* What an instruction needs. The first ones are about an entry of the constant pool. */
typedef enum {
    REQUEST_VIRTUAL,
    REQUEST_SPECIAL,
    REQUEST_STATIC,
    REQUEST_INTERFACE,
    REQUEST_DYNAMIC,
    REQUEST_GET_FIELD,
    REQUEST_PUT_FIELD,
    REQUEST_GET_STATIC,
    REQUEST_PUT_STATIC,
    REQUEST_CONSTANT,
    REQUEST_CLASS,
    REQUEST_NEW,
    REQUEST_ARRAY,
    REQUEST_NESTED_ARRAY,    /* with the count of dimensions above the index's 16 bits */
    REQUEST_PRIMITIVE_ARRAY, /* about a Kind */
    REQUEST_OPERAND,         /* about the field descriptor that starts a text */
} Request;

/* An *object* is an index into those that the class keeps for its code. */
typedef enum {
    OUTCOME_NOTHING,
    OUTCOME_NUMBER,   /* the bits in `value` */
    OUTCOME_OBJECT,   /* `object` */
    OUTCOME_TYPE,     /* the id in `value` */
    OUTCOME_PLACE,    /* of `kind`, at the offset `value` from `object`, which may be a BASE_ */
    OUTCOME_VOLATILE, /* the same */
    OUTCOME_CALL,     /* of the method in `value` */
    OUTCOME_DISPATCH, /* likewise */
    OUTCOME_ROUTINE,  /* `object` is an aotc.interpret.Routine that does the work */
} Outcome;

enum { BASE_NONE = -1, BASE_OPERAND = -2 };

typedef struct {
    int64_t outcome, value, object, kind;
    int64_t is_provisional; /* a class is still being initialised, so ask again next time */
} Link;

/* For the instruction at `offset` of a type's member. Fills in the Link at `link`, or throws. */
void aotc_java_late_link(uint32_t type, int32_t number, int32_t offset, int32_t request,
                         int64_t subject, int64_t link);
/* The method that a call of that member runs: for this receiver, or for null the member itself. */
int64_t aotc_java_late_select(uint32_t type, int32_t number, Ref receiver);
/* Arguments and result are slots of 64 bits. A long or a double is followed by an unused one. */
void aotc_java_late_run(Ref routine, int64_t arguments, int64_t result);
/* Calls aotc_late_resume, and returns what that throws, or null. */
Ref aotc_java_late_guard(int64_t activation);

/* The verifier's questions, about names in the code of a type. The first gives a Fit, and the
 * second the name as a byte[] with a NUL. */
int32_t aotc_java_late_fit(uint32_t type, int64_t name, int64_t wanted);
Ref aotc_java_late_common_superclass(uint32_t type, int64_t first, int64_t second);

typedef enum {
    FAILURE_NULL,  /* with a text, or 0 */
    FAILURE_INDEX, /* with the index and the length */
    FAILURE_DIVISOR,
    FAILURE_SIZE,      /* with the size */
    FAILURE_CAST,      /* with the type's id, and the object */
    FAILURE_INTERFACE, /* likewise */
    FAILURE_STORE,     /* with the object */
    FAILURE_MONITOR,
    FAILURE_VERIFICATION, /* with a text */
} Failure;

_Noreturn void aotc_java_late_fail(int32_t failure, int64_t first, int32_t second, Ref object);

/* ---- Class files. The `describe` calls fill a long[], as aotc.interpret.ClassFile reads it. ----
 */

/* As class_coding_extract, with a byte[] for each. */
int32_t aotc_late_extract(Ref block, Ref name, Ref file);
/* Reads a byte[], which is null for a class that has no file. Even a damaged one must be closed,
 * unless a type has taken it. A hidden class has a `serial` that is not 0. One that the program
 * defines is checked as strictly as by `java`, and the others as by the build. */
int64_t aotc_late_open(Ref bytes, int32_t release, int32_t allows_preview, int32_t is_defined,
                       int64_t serial);
void aotc_late_close(int64_t handle);
void aotc_late_describe_class(int64_t class, Ref slots);
/* The fields come first, then the methods, and then a record's components. */
void aotc_late_describe_member(int64_t class, int32_t index, Ref slots);
void aotc_late_describe_constant(int64_t class, int32_t index, Ref slots);
/* `name` is a byte[] with a NUL. */
void aotc_late_describe_attribute(int64_t attributes, Ref name, Ref slots);
/* The index of a bootstrap method's handle, and from 1 those of its arguments. 0 past the end. */
int32_t aotc_late_bootstrap(int64_t class, int32_t row, int32_t position);

/* The member table's row for a name, or 0; and the rest of what the row says. */
int64_t aotc_late_find_listed(Ref name);
int64_t aotc_late_listed_member(int32_t index);
int64_t aotc_late_listed_change(int32_t index);
int64_t aotc_late_listed_text(int32_t offset);
int64_t aotc_late_listed_static(int32_t place, int32_t is_reference);
int64_t aotc_late_listed_code(int32_t place);

/* ---- Types and methods. One thread at a time makes types. ---- */

/* Comes before all below. A Class has the Object[] of its code's objects at this offset. */
void aotc_late_start(int32_t objects_offset, uint32_t boolean_array);
/* Takes an int[] of offsets, and returns what a TypeRecord names it by, or -1 if there is no room.
 */
int32_t aotc_late_add_map(Ref offsets);
/* These return the id, or 0 when none is left. `supertypes` is an int[], which starts with the
 * nearest class that was compiled. A `size` of 0 is for a class without instances. */
uint32_t aotc_late_add_class(Ref mirror, Ref supertypes, int32_t size, int32_t map,
                             int32_t is_twin);
uint32_t aotc_late_add_array(Ref mirror, Ref supertypes, uint32_t component, int32_t element_size);
int32_t aotc_late_has_instances(uint32_t type);
Ref aotc_late_allocate(uint32_t type);
/* Gives a class file to its type, which has that many members. */
void aotc_late_attach(int64_t handle, uint32_t type, int32_t member_count);
/* For a late class, after that: the offsets of its instance fields, by the numbers of members. */
void aotc_late_name_fields(uint32_t type, Ref offsets);

enum {
    METHOD_IS_STATIC = 1 << 0,
    METHOD_IS_SYNCHRONIZED = 1 << 1,
    METHOD_IS_HIDDEN = 1 << 2,
    METHOD_IS_TRUSTED = 1 << 3, /* the verifier need not check the classes of its references */
};

/* `shape` is a byte[] of kinds, with a NUL: the result's, and then each argument's. The body is the
 * compiled `entry`, or else the object `routine` unless that is negative, or else `code`. */
int64_t aotc_late_add_method(uint32_t type, int32_t number, int64_t name, Ref shape, int32_t flags,
                             int64_t entry, int32_t routine, int64_t code);
/* Throws if the method's code is not valid. */
void aotc_late_verify(int64_t method);

/* ---- Running ---- */

/* As aotc.reflect.Invoker.run, but the first gives a primitive's bits. The second serves void. */
int64_t aotc_late_invoke(int64_t handle, int32_t dispatches, Ref receiver, Ref arguments,
                         int32_t first);
Ref aotc_late_invoke_for_object(int64_t handle, int32_t dispatches, Ref receiver, Ref arguments,
                                int32_t first);
/* Fills the long[] of a ForeignFrame, from a long[] of values whose kinds a byte[] has. */
void aotc_late_arrange(Ref kinds, Ref values, Ref frame);
void aotc_late_resume(int64_t address);
/* The type of an interpreted frame in a trace. */
uint32_t aotc_late_type_of_frame(int64_t identity);

#endif
